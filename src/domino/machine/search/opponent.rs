//! The search's model of the other player: a stranger, a user whose games were studied, or one of
//! the machine's own levels.

use std::sync::LazyLock;

use super::equity::MatchEquity;
use crate::common::{Level, Random};
use crate::domino::machine::public::Public;
use crate::domino::machine::style::learning::{self, Example};
use crate::domino::machine::style::{Style, Trait};
use crate::domino::rules::HAND_SIZE;

/// One who plays anything, a casual player and two good ones. They were chosen by judgement.
/// `tapicu tune` plays with them, so a change needs a new `policy.bin`.
const STRANGERS: [Style; 4] = [
    Style::AIMLESS,
    Style::AIMLESS.liking(Trait::Network, 15.0),
    Style::AIMLESS.liking(Trait::Network, 35.0),
    Style::AIMLESS.liking(Trait::Network, 70.0),
];

/// The machine takes the later hands of a match to be between equals: a sharp player and an edge
/// that make them about even. Both were chosen by judgement, and the hint has no part in them.
static EVEN_MATCH: LazyLock<MatchEquity> = LazyLock::new(|| {
    let equal = Style::AIMLESS.liking(Trait::Network, 40.0).liking(Trait::BlockingByMemory, 0.3);
    MatchEquity::against(&equal, 0.94)
});

/// One of the machine's levels, as met by a user who follows the hint.
#[derive(Clone, Copy)]
pub struct LevelModel {
    pub style: Style,
    /// `Opponent` tells what these two do.
    pub edge: f64,
    pub slope: f64,
    /// Multiplies the user's odds of winning each later hand of a match.
    pub match_edge: f64,
}

/// In the order of `Level::ALL`.
const LEVELS: [LevelModel; 3] = include!("levels.in");
static LEVEL_MATCHES: [LazyLock<MatchEquity>; 3] = [
    LazyLock::new(|| LEVELS[0].equity()),
    LazyLock::new(|| LEVELS[1].equity()),
    LazyLock::new(|| LEVELS[2].equity()),
];

impl LevelModel {
    fn equity(&self) -> MatchEquity {
        MatchEquity::against(&self.style, self.match_edge)
    }
}

/// How the other player is taken to move once the boneyard is empty.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum EndgamePlay {
    /// By the rule of `easy`, which a style only comes near: no trait stands for a tapicú.
    Heaviest,
    ByStyle,
    Perfect,
}

pub struct Opponent {
    /// Each starts equally likely. The moves of the current game then weigh them.
    pub styles: Vec<Style>,
    pub endgame: EndgamePlay,
    /// Multiplies our odds of winning a whole hand, since neither side searches in a play-out.
    edge: f64,
    /// Multiplies the log odds that the search gives of winning a single game, since whoever is
    /// behind finds more ways out than the play-outs do.
    slope: f64,
    pub equity: &'static LazyLock<MatchEquity>,
}

impl Opponent {
    pub fn stranger() -> Self {
        Self::learnt_from(&[])
    }

    /// The player of `examples`. The strangers stay among the styles, since anyone may sit at the
    /// keyboard.
    pub fn learnt_from(examples: &[Example]) -> Self {
        Self {
            styles: STRANGERS.into_iter().chain(learning::styles(examples)).collect(),
            endgame: EndgamePlay::Perfect,
            edge: 1.0,
            slope: 1.0,
            equity: &EVEN_MATCH,
        }
    }

    /// The machine at `level`, as the hint sees it.
    pub fn level(level: Level) -> Self {
        let index = level as usize;
        Self { equity: &LEVEL_MATCHES[index], ..Self::modelled(level, &LEVELS[index]) }
    }

    /// A level by any `model`, for fitting one. The later hands of a match are taken to be even.
    pub fn modelled(level: Level, &LevelModel { style, edge, slope, .. }: &LevelModel) -> Self {
        let endgame = match level {
            Level::Easy => EndgamePlay::Heaviest,
            Level::Normal => EndgamePlay::ByStyle,
            Level::Hard => EndgamePlay::Perfect,
        };
        Self { styles: vec![style], endgame, edge, slope, equity: &EVEN_MATCH }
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
