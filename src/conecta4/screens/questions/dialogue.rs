//! Questions that can be cancelled.

use crate::console::{Answer, Console, Question, Quit};

/// Why a series of questions ended early.
pub enum Stop {
    Cancelled,
    Quit,
}

impl From<Quit> for Stop {
    fn from(Quit: Quit) -> Self {
        Self::Quit
    }
}

/// Asks a question. The answer `cancelar` gives `Stop::Cancelled`.
pub fn ask<T>(
    console: &mut Console,
    question: &Question,
    mut accept: impl FnMut(&Answer) -> Result<T, String>,
) -> Result<T, Stop> {
    let reply =
        console.ask(question, |answer| (!answer.cancels()).then(|| accept(answer)).transpose());
    reply?.ok_or(Stop::Cancelled)
}
