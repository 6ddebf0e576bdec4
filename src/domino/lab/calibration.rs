//! `tapicu calibrate`: do moves that the hint rates 70% win 70% of the time?

use super::play;
use super::rival::Rival;
use crate::console::{Console, Progress};
use crate::domino::advice::rating::advise;
use crate::domino::machine::search::opponent::Opponent;
use crate::domino::rules::{Game, Move, Seat, Standing};
use crate::random::Seed;
use crate::statistics::Mean;
use crate::text::Lang;

/// The user follows the hint against `rival`, to whom the user stays a stranger. The hint models a
/// level as it does in play, and takes any other rival for a stranger.
pub struct Calibration {
    pub rival: Rival,
    pub plays_matches: bool,
    pub games: usize,
    pub seed: Seed,
    pub threads: usize,
}

/// In percent: the hint's chance for the move played at each choice, and the result.
struct Played {
    chances: Vec<f64>,
    points: f64,
}

impl Calibration {
    /// Sets the chances against the results: in bands ten points wide, for each game's first
    /// choice, and for all.
    pub fn run(&self, console: &mut Console) {
        let (lang, rival) = (console.lang, self.rival.name());
        let title = if self.plays_matches {
            Lang::calibration_match_title
        } else {
            Lang::calibration_title
        };
        console.say(title(lang, rival, self.games, self.seed.0));
        if !console.flush() {
            return;
        }
        let label = lang.playing("hint", rival);
        let games = Progress::map(label, self.threads, self.games, |index| self.play(index));
        for band in (0..=10).map(|tenth| f64::from(tenth) * 10.0) {
            let is_in_band = |_, chance: f64| (chance / 10.0).round() * 10.0 == band;
            if let Some(row) = row(&games, is_in_band, lang) {
                console.say(row);
            }
        }
        if let Some(row) = row(&games, |index, _| index == 0, lang) {
            console.say(lang.first_moves(&row));
        }
        if let Some(row) = row(&games, |_, _| true, lang) {
            console.say(lang.all_moves(&row));
        }
    }

    /// The hint's model of the rival.
    pub(super) fn assumed(&self) -> Opponent {
        match self.rival {
            Rival::Machine(level) => Opponent::level(level),
            _ => Opponent::stranger(),
        }
    }

    pub(super) fn standing(&self) -> Option<Standing> {
        self.plays_matches.then_some(Standing::START)
    }

    /// `index` is the game's place in the series, and `seed` is that of the game or hand.
    pub(super) fn rivals_move(&self, game: &Game, index: usize, seed: Seed) -> Option<Move> {
        self.rival.choose(&game.view(), &Opponent::stranger(), index, seed.branch(1))
    }

    fn play(&self, index: usize) -> Played {
        let (assumed, seed) = (self.assumed(), self.seed.branch(index));
        let (mut advice, mut chances) = (seed.branch(0), Vec::new());
        let outcome = play(seed, self.standing(), Seat::User, |game, seed| match game.turn() {
            Seat::Machine => self.rivals_move(game, index, seed),
            seat if !game.moves(seat).is_choice() => game.moves(seat).next(),
            Seat::User => {
                let best = advise(&game.view(), &assumed, advice.advance(), 1).remove(0);
                chances.push(100.0 * best.chance);
                Some(best.play)
            }
        });
        Played { chances, points: 50.0 * f64::from(outcome.halves()) }
    }
}

/// The line for the choices that `counts` picks, by their place in the game and their chance.
fn row(games: &[Played], counts: impl Fn(usize, f64) -> bool, lang: Lang) -> Option<String> {
    let picked = |game: &Played| -> Vec<f64> {
        let chances = game.chances.iter().copied().enumerate();
        chances.filter(|&(index, chance)| counts(index, chance)).map(|(_, chance)| chance).collect()
    };
    let chances: Vec<f64> = games.iter().flat_map(picked).collect();
    // The moves of one game share its result, so the interval counts games and not moves.
    let won = Mean::weighted(games.iter().map(|game| (game.points, picked(game).len() as f64)));
    let rated = Mean::of(chances.iter().copied()).value;
    (!chances.is_empty()).then(|| lang.calibration_row(rated, won, chances.len()))
}
