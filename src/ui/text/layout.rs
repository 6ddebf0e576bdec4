//! The parts of a screen, put together for the eye or for the ear, alike in both languages.

use std::fmt::Display;

use super::{Lang, join_lines};

impl Lang {
    fn choose<T>(self, drawn: T, spoken: T) -> T {
        if self.is_spoken { spoken } else { drawn }
    }

    /// A picture, or the words that stand for it.
    pub fn drawing<T>(self, picture: T, words: T) -> T {
        self.choose(picture, words)
    }

    /// After a move, the eye gets the whole game again, and the ear only what is new.
    pub fn update(self, whole: String, news: String) -> String {
        self.choose(whole, news)
    }

    /// What the eye gets at every turn anyway, and the ear only on entry or on request.
    pub fn recap(self, text: String) -> String {
        self.choose(String::new(), text)
    }

    /// A spoken line needs a full stop, or it runs into the next.
    pub fn sentence(self, line: String) -> String {
        line + self.choose("", ".")
    }

    /// `text` with a short note on it.
    pub fn aside(self, text: &str, note: &str) -> String {
        self.choose(format!("{text} ({note})"), format!("{text}, {note}"))
    }

    pub fn tile(self, left: impl Display, right: impl Display) -> String {
        self.choose(format!("[{left} | {right}]"), format!("{left}-{right}"))
    }

    pub fn tile_in_hand(self, number: usize, tile: String, fits: bool) -> String {
        self.choose(format!("{number}:{tile}{}", if fits { "*" } else { "" }), tile)
    }

    /// A series of percentages. Each bar is ten points taller than the one before, from 30 up.
    pub fn bars(self, percents: &[u32]) -> String {
        const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
        let bar = |percent: &u32| BARS[(percent / 10).clamp(3, 10) as usize - 3];
        let drawn = Vec::from_iter(percents.iter().map(|each| format!("{}{each}", bar(each))));
        let spoken = self.series(percents.iter().map(|each| format!("{each}%")), Self::and);
        self.choose(drawn.join(" "), spoken + ".")
    }

    /// The eye finds a `conclusion` at the foot of its `evidence`. The ear should not wait for it.
    pub fn conclude(self, evidence: &str, conclusion: &str) -> String {
        join_lines(&self.choose([evidence, conclusion], [conclusion, evidence]))
    }

    /// The moves of a hint, of which `best` is the first.
    pub fn hint(self, preamble: &str, best: &str, others: &str, reason: &str) -> String {
        join_lines(&self.choose([preamble, best, others, reason], [best, reason, others, preamble]))
    }
}
