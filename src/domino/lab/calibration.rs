//! `tapicu calibrate`: do moves that the hint rates 70% win 70% of the time? And with `--reasons`,
//! do costly moves get a principle?

use super::rival::{Rival, play, points};
use crate::common::{Mean, Seed, Series};
use crate::domino::advice::{Judgement, advise};
use crate::domino::machine::Opponent;
use crate::domino::rules::{Game, Move, Seat, Standing};
use crate::ui::{Console, Lang};

/// The user follows the hint against `rival`, to whom the user stays a stranger. The hint models a
/// level as it does in play, and takes any other rival for a stranger.
pub struct Calibration {
    pub rival: Rival,
    pub plays_matches: bool,
    pub series: Series,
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
        let Series { length, seed, .. } = self.series;
        let games = if self.plays_matches { lang.matches(length) } else { lang.games(length) };
        console.say(lang.calibration_title(rival, &games, seed.0));
        let games = console.run(lang.playing("hint", rival), self.series, |index| self.play(index));
        for band in (0..=10).map(|tenth| f64::from(tenth) * 10.0) {
            let is_in_band = |_, chance: f64| (chance / 10.0).round() * 10.0 == band;
            console.say(row(&games, is_in_band, lang).unwrap_or_default());
        }
        let first_moves = row(&games, |index, _| index == 0, lang).map(|it| lang.first_moves(&it));
        let all_moves = row(&games, |_, _| true, lang).map(|it| lang.all_moves(&it));
        first_moves.into_iter().chain(all_moves).for_each(|line| console.say(line));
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
        let (assumed, seed) = (self.assumed(), self.series.seed.branch(index));
        let (mut advice, mut chances) = (seed.branch(0), Vec::new());
        let game = play(seed, self.standing(), |game, seed| match game.turn() {
            Seat::Machine => self.rivals_move(game, index, seed),
            seat if !game.moves(seat).is_choice() => game.moves(seat).next(),
            Seat::User => {
                let best =
                    advise(&game.view(), &assumed, advice.advance(), 1, &mut |_, _| Vec::new())
                        .remove(0);
                chances.push(100.0 * best.chance);
                Some(best.play)
            }
        });
        Played { chances, points: points(&game, Seat::User) }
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

impl Calibration {
    /// Counts the moves of `user` that cost 10 points or more, and those of them that are mistakes.
    pub fn reasons(&self, console: &mut Console, user: Rival) {
        let lang = console.lang;
        let label = lang.playing(user.name(), self.rival.name());
        let Series { length, seed, .. } = self.series;
        console.say(lang.reasons_title(&label, &lang.games(length), seed.0));
        let costly =
            console.run(label, self.series, |index| self.costly_moves(user, index)).concat();
        let explained = costly.iter().filter(|&&is_a_mistake| is_a_mistake).count();
        console.say(lang.costly_with_a_principle(explained, costly.len()));
    }

    /// Whether each costly move of one game is a mistake.
    fn costly_moves(&self, user: Rival, index: usize) -> Vec<bool> {
        let (assumed, mut costly) = (self.assumed(), Vec::new());
        play(self.series.seed.branch(index), self.standing(), |game, seed| {
            if game.turn() == Seat::Machine {
                return self.rivals_move(game, index, seed);
            }
            let play = user.choose(&game.view(), &Opponent::stranger(), index, seed.branch(0))?;
            if game.moves(Seat::User).is_choice() {
                let judgement = Judgement::of(game.view(), &assumed, 1);
                costly.extend(judgement.is_costly(play).then(|| judgement.mistake(play).is_some()));
            }
            Some(play)
        });
        costly
    }
}
