//! `tapicu calibrate`: do moves that the hint rates 70% win 70% of the time? And with `--reasons`,
//! do costly moves get a principle?

use super::rival::{Rival, games_or_matches, play, points};
use crate::common::{Mean, Seed, Series};
use crate::domino::advice::{Judgement, advise};
use crate::domino::machine::Opponent;
use crate::domino::rules::{Game, Move, Seat, Standing};
use crate::ui::Console;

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
        let (rival, Series { length, seed: Seed(seed), .. }) = (self.rival.name(), self.series);
        let games = games_or_matches(length, self.plays_matches);
        console.say(format!("Following the hint against {rival}; {games}; seed {seed}."));
        let games = console.play(["hint", rival], self.series, |index| self.play(index));
        for band in (0..=10).map(|tenth| f64::from(tenth) * 10.0) {
            let is_in_band = |_, chance: f64| (chance / 10.0).round() * 10.0 == band;
            console.say(row("", &games, &is_in_band));
        }
        console.say(row("First moves: ", &games, &|index, _| index == 0));
        console.say(row("All moves:   ", &games, &|_, _| true));
    }

    /// Counts the moves of `user` that cost 10 points or more, and those of them that are mistakes.
    pub fn reasons(&self, console: &mut Console, user: Rival) {
        let (players, Seed(seed)) = ([user, self.rival].map(Rival::name), self.series.seed);
        let games = games_or_matches(self.series.length, self.plays_matches);
        console.say(format!("Reasons in {}; {games}; seed {seed}.", players.join(" against ")));
        let costly =
            console.play(players, self.series, |index| self.costly_moves(user, index)).concat();
        let explained = costly.iter().filter(|&&is_a_mistake| is_a_mistake).count();
        console.say(format!(
            "Moves that cost 10 points or more, with a principle: {explained} of {}",
            costly.len()
        ));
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

    /// The hint's model of the rival.
    fn assumed(&self) -> Opponent {
        match self.rival {
            Rival::Machine(level) => Opponent::level(level),
            _ => Opponent::stranger(),
        }
    }

    fn standing(&self) -> Option<Standing> {
        self.plays_matches.then_some(Standing::START)
    }

    /// `index` is the game's place in the series, and `seed` is that of the game or hand.
    fn rivals_move(&self, game: &Game, index: usize, seed: Seed) -> Option<Move> {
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

/// The line for the choices that `counts` picks, by their place in the game and their chance. It
/// is empty if there are none.
fn row(label: &str, games: &[Played], counts: &dyn Fn(usize, f64) -> bool) -> String {
    let picked = |game: &Played| -> Vec<f64> {
        let chances = game.chances.iter().copied().enumerate();
        chances.filter(|&(index, chance)| counts(index, chance)).map(|(_, chance)| chance).collect()
    };
    let chances: Vec<f64> = games.iter().flat_map(picked).collect();
    // The moves of one game share its result, so the interval counts games and not moves.
    let won =
        Mean::weighted(&mut games.iter().map(|game| (game.points, picked(game).len() as f64)));
    let rated = Mean::of(chances.iter().copied()).value;
    match chances.len() {
        0 => String::new(),
        1 => format!("{label}rated {rated:5.1}%   won {won}   1 move"),
        moves => format!("{label}rated {rated:5.1}%   won {won}   {moves} moves"),
    }
}
