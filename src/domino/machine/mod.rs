//! Chooses and rates moves, given only a `View` and whom it plays. `docs/machines.md` tells
//! how it thinks.
//!
//! Each part uses only those listed before it.
//!
//! - `public`: the state of a game that both players can see.
//! - `network`: a small neural network that rates a move without search.
//! - `style`: how a player chooses moves, and how that is learnt from past games.
//! - `belief`: which tiles the rival may hold.
//! - `search`: determinised Monte Carlo, and exact play once the boneyard is empty.

pub mod belief;
pub mod network;
pub mod public;
pub mod search;
pub mod style;
#[cfg(test)]
pub mod tests;

pub use belief::{Sampler, pick};
pub use network::Network;
pub use network::features::Outlook;
pub use public::Public;
use search::endgame;
pub use search::goal::{Goal, Payoff, Rated};
pub use search::opponent::{EndgamePlay, LevelModel, Opponent};
pub use search::playout::World;
pub use search::{Effort, Settled};
pub use style::habit::{Habit, Theme, portrait};
pub use style::learning::{Choice, Example, MEMORY};
pub use style::{Policy, Style};

use super::rules::{Move, View};
use crate::common::{Level, Seed};

/// The move to play, or `None` if no tile fits. It does not depend on `threads`. Only `hard` makes
/// use of `opponent`.
pub fn choose(
    view: &View,
    level: Level,
    opponent: &Opponent,
    seed: Seed,
    threads: usize,
) -> Option<Move> {
    let mut moves = view.moves();
    if !moves.is_choice() {
        return moves.next();
    }
    let rated = match level {
        Level::Easy => return moves.heaviest(),
        Level::Normal => {
            search::rate(view, &Opponent::stranger(), Effort::SHORT, seed, threads, None)
        }
        Level::Hard => solve_or_search(view, opponent, Effort::FULL, seed, threads, None),
    };
    rated.first().map(|best| best.play)
}

/// The moves, best first. Without `settled`, the search leaves out the hopeless ones.
pub fn solve_or_search(
    view: &View,
    opponent: &Opponent,
    effort: Effort,
    seed: Seed,
    threads: usize,
    settled: Option<Settled>,
) -> Vec<Rated> {
    endgame::rate(view, opponent, seed)
        .unwrap_or_else(|| search::rate(view, opponent, effort, seed, threads, settled))
}
