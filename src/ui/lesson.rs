//! A row of a game's table of lessons, and the measure of what each row is worth.

use super::console::Console;
use super::text::Lang;
use crate::common::{Mean, Pupil, Seed, Series};
use crate::store::Kind;
use crate::{conecta4, domino};

#[derive(Clone, Copy)]
pub struct Lesson {
    /// What follows `aprender`. Scripts rely on it, so a new lesson takes the next free one.
    pub number: usize,
    /// False for an extra lesson, which is only suggested after the core.
    pub is_core: bool,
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
    /// The end of a course, whose puzzles come from its core and from the extras that are passed.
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

/// `--pupil`: prints the score of an exact and of a fallible pupil against `rival`, after each
/// lesson of `table`. `play(pupil, index)` gives a pupil's points in one game of `series`.
pub fn teach(
    console: &mut Console,
    table: &[Lesson],
    rival: &str,
    series: Series,
    play: impl Fn(Pupil, usize) -> f64 + Sync,
) {
    let (games, seed) = (console.lang.games(series.length), series.seed.0);
    console.say(format!(
        "The pupil, moving first, against {rival}; {games} per row; seed {seed}.\n\
         Its score after each lesson, what that adds, and the same for a fallible pupil:"
    ));
    let taught = table.iter().filter(|lesson| !matches!(lesson.topic, Topic::Mixed(_)));
    let mut before = [Vec::new(), Vec::new()];
    for (lessons, key) in ["-"].into_iter().chain(taught.map(|lesson| lesson.key)).enumerate() {
        let mut row = format!("{key:<12}");
        for (is_fallible, before) in [false, true].into_iter().zip(&mut before) {
            let pupil = Pupil { lessons, is_fallible };
            let points = console.play(["pupil", rival], series, |index| play(pupil, index));
            let gains = points.iter().zip(&*before).map(|(now, before)| now - before);
            let gain = if lessons == 0 { String::new() } else { Mean::of(gains).to_string() };
            row += &format!(" {}   {gain:14}", Mean::of(points.iter().copied()));
            *before = points;
        }
        console.say(row.trim_end());
    }
}
