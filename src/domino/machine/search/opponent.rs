//! The search's model of the other player: a stranger, a user whose games were studied, or one of
//! the machine's own levels.

use std::sync::LazyLock;

use super::equity::MatchEquity;
use crate::domino::machine::public::Public;
use crate::domino::machine::style::learning::{self, Lesson};
use crate::domino::machine::style::softmax::Style;
use crate::domino::machine::style::traits::Trait;
use crate::domino::rules::HAND_SIZE;
use crate::level::Level;
use crate::random::Random;

/// One who plays anything, a casual player and two good ones. They were chosen by judgement.
/// `tapicu tune` plays with them, so a change needs a new `policy.bin`.
const STRANGERS: [Style; 4] = [
    Style::AIMLESS,
    Style::AIMLESS.liking(Trait::Network, 15.0),
    Style::AIMLESS.liking(Trait::Network, 35.0),
    Style::AIMLESS.liking(Trait::Network, 70.0),
];

// The machine's levels. They are rounded from the styles that `learning::fit` finds when it is
// given hundreds of games of each, all counting alike. No command repeats that.
const EASY: Style = Style::AIMLESS.liking(Trait::Points, 5.0).liking(Trait::Doubles, 2.0);
const NORMAL: Style = Style::AIMLESS.liking(Trait::Network, 12.0);
const HARD: Style =
    Style::AIMLESS.liking(Trait::Network, 40.0).liking(Trait::BlockingByMemory, 0.3);

// These edges, and the numbers in `Opponent::level`, make `tapicu calibrate` come out even.
// `docs/domino-hint.md` tells how to set them again.
static EASY_MATCH: LazyLock<MatchEquity> = LazyLock::new(|| MatchEquity::against(&EASY, 1.6));
static NORMAL_MATCH: LazyLock<MatchEquity> = LazyLock::new(|| MatchEquity::against(&NORMAL, 0.84));
static HARD_MATCH: LazyLock<MatchEquity> = LazyLock::new(|| MatchEquity::against(&HARD, 0.94));

pub struct Opponent {
    /// Each starts equally likely. The moves of the current game then weigh them.
    pub styles: Vec<Style>,
    /// Whether to assume that it makes no mistake once the boneyard is empty.
    pub is_exact_in_endgames: bool,
    /// Multiplies our odds of winning a whole hand, since neither side searches in a play-out.
    edge: f64,
    /// Multiplies the log odds that the search gives of winning a single game.
    slope: f64,
    pub equity: &'static LazyLock<MatchEquity>,
}

impl Opponent {
    pub fn stranger() -> Self {
        Self::learnt_from(&[])
    }

    /// The player of `lessons`. The strangers stay among the styles, since anyone may sit at the
    /// keyboard.
    pub fn learnt_from(lessons: &[Lesson]) -> Self {
        Self {
            styles: STRANGERS.into_iter().chain(learning::styles(lessons)).collect(),
            is_exact_in_endgames: true,
            edge: 1.0,
            slope: 1.0,
            // The later hands of a match are taken to be between equals.
            equity: &HARD_MATCH,
        }
    }

    /// The machine at `level`, as met by a user who follows the hint.
    pub fn level(level: Level) -> Self {
        let (style, edge, slope, equity) = match level {
            Level::Easy => (EASY, 1.32, 1.0, &EASY_MATCH),
            Level::Normal => (NORMAL, 0.96, 1.0, &NORMAL_MATCH),
            Level::Hard => (HARD, 0.86, 0.87, &HARD_MATCH),
        };
        Self {
            styles: vec![style],
            is_exact_in_endgames: level == Level::Hard,
            edge,
            slope,
            equity,
        }
    }

    /// The edge, shrunk towards 1 as tiles are played: late in a hand, searching matters less.
    pub fn edge_from(&self, public: &Public) -> f64 {
        let tiles_to_play = public.held.into_iter().fold(HAND_SIZE, usize::min);
        1.0 + (self.edge - 1.0) * tiles_to_play as f64 / HAND_SIZE as f64
    }

    /// Platt scaling of a single game's `chance`. Between two players who search, the one who is
    /// behind finds more ways out than play-outs do.
    pub fn temper(&self, chance: f64) -> f64 {
        let (won, lost) = (chance.powf(self.slope), (1.0 - chance).max(0.0).powf(self.slope));
        won / (won + lost)
    }

    pub fn draw_style(&self, random: &mut Random) -> &Style {
        Style::draw(&self.styles, random)
    }
}
