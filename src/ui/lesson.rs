//! A row of a game's table of lessons, and the measure of what each row is worth.

use super::console::Console;
use super::text::Lang;
use crate::common::{Mean, Seed, Series};
use crate::store::Kind;
use crate::{conecta4, domino};

#[derive(Clone, Copy)]
pub struct Lesson {
    /// What follows `aprender`. Scripts rely on it, so a new lesson takes the next free one.
    pub number: usize,
    /// The lesson's name in `history.dat`, for its marks and for the mistakes against it.
    pub key: &'static str,
    pub topic: Topic,
    /// The seed of the worked example, picked for a position that is easy to read.
    pub example: Seed,
    pub name: fn(Lang) -> String,
    /// What to look for at the table.
    pub tip: fn(Lang) -> String,
    /// The text of the lesson's screen.
    pub idea: fn(Lang) -> String,
}

/// Topics compare as their principles do: the one to apply first is the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    Domino(domino::advice::Principle),
    Conecta4(conecta4::advice::Principle),
    /// The end of a course, whose puzzles come from all its other lessons.
    Mixed(Kind),
}

impl Lesson {
    /// The row of `table` that teaches `topic`. Panics if there is none.
    pub fn find(table: &[Self], topic: Topic) -> Self {
        let found = table.iter().find(|lesson| lesson.topic == topic);
        *found.unwrap_or_else(|| panic!("{topic:?} has no lesson"))
    }

    pub fn kind(self) -> Kind {
        match self.topic {
            Topic::Domino(_) => Kind::Domino,
            Topic::Conecta4(_) => Kind::Conecta4,
            Topic::Mixed(kind) => kind,
        }
    }

    pub fn name(self, lang: Lang) -> String {
        (self.name)(lang)
    }

    pub fn tip(self, lang: Lang) -> String {
        (self.tip)(lang)
    }
}

/// `--pupil`: prints a scripted pupil's score against `rival`, after each lesson of `table`.
/// `play(learnt, index)` gives its points in one game of `series`, with so many lessons learnt.
pub fn teach(
    console: &mut Console,
    table: &[Lesson],
    rival: &str,
    series: Series,
    play: impl Fn(usize, usize) -> f64 + Sync,
) {
    let (games, seed) = (console.lang.games(series.length), series.seed.0);
    console.say(format!(
        "The pupil, moving first, against {rival}; {games} per row; seed {seed}.\n\
         Its score after each lesson, and what that lesson adds, with 95% intervals:"
    ));
    let mut before = console.play(["pupil", rival], series, |index| play(0, index));
    console.say(format!("{:<12} {}", "-", Mean::of(before.iter().copied())));
    let lessons = table.iter().filter(|lesson| !matches!(lesson.topic, Topic::Mixed(_)));
    for (lesson, learnt) in lessons.zip(1..) {
        let points = console.play(["pupil", rival], series, |index| play(learnt, index));
        let score = Mean::of(points.iter().copied());
        let gain = Mean::of(points.iter().zip(before).map(|(now, before)| now - before));
        console.say(format!("{:<12} {score}   {gain}", lesson.key));
        before = points;
    }
}
