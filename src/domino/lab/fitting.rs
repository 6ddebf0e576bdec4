//! `tapicu calibrate --fit`: the hint's model of each level, from games against that level.
//!
//! With its defaults, the command writes exactly the `levels.in` of this repository.

use std::array::from_fn;

use super::rival::Rival;
use super::{play, watch};
use crate::console::Progress;
use crate::domino::machine::public::Public;
use crate::domino::machine::search::monte_carlo::Effort;
use crate::domino::machine::search::opponent::{LevelModel, Opponent};
use crate::domino::machine::solve_or_search;
use crate::domino::machine::style::learning;
use crate::domino::machine::style::softmax::Style;
use crate::domino::rules::{Seat, Standing};
use crate::level::Level;
use crate::random::Seed;
use crate::statistics::Mean;
use crate::text::Lang;

/// A style shows in every move, so it needs only one game for this many of the others.
const GAMES_A_LESSON: usize = 5;
/// A match takes several hands, so there is one for this many single games.
const GAMES_A_MATCH: usize = 2;
/// Edges and slopes are whole hundredths in this range.
const HUNDREDTHS: std::ops::Range<u16> = 50..250;
/// The edge and the slope are fitted in turn, this many times.
const ROUNDS: usize = 4;

pub struct Fitting {
    /// The single games against each level.
    pub games: usize,
    pub seed: Seed,
    pub threads: usize,
    pub lang: Lang,
}

/// A single game or a match, played by a user who follows the search.
struct Played {
    /// At each choice that was rated by play-outs, the state and the chance of the move made.
    ratings: Vec<(Public, f64)>,
    /// 1 for a win, a half for a draw, and 0 for a loss.
    result: f64,
}

impl Fitting {
    /// The text of `levels.in`.
    pub fn run(&self) -> String {
        let entry = |level: Level| {
            let LevelModel { style, edge, slope, match_edge } = self.fit(level);
            format!(
                "    // {}\n    LevelModel {{\n        style: {style:?},\n        edge: {edge:?},\n        \
                 slope: {slope:?},\n        match_edge: {match_edge:?},\n    }},\n",
                level.flag()
            )
        };
        format!("// Written by `tapicu calibrate --fit`.\n[\n{}]\n", Level::ALL.map(entry).concat())
    }

    fn fit(&self, level: Level) -> LevelModel {
        let seed = self.seed.branch(level as usize);
        let style = self.style(level, seed.branch(0));
        let mut model = LevelModel { style, edge: 1.0, slope: 1.0, match_edge: 1.0 };
        let plain = Opponent::modelled(level, &model);

        let games = self.play(level, &plain, None, self.games, seed.branch(1));
        let error = |model| squared_error(&Opponent::modelled(level, &model), &games);
        for _ in 0..ROUNDS {
            model.edge = best_number(&|edge| error(LevelModel { edge, ..model }));
            model.slope = best_number(&|slope| error(LevelModel { slope, ..model }));
        }

        let count = self.games.div_ceil(GAMES_A_MATCH);
        let matches = self.play(level, &plain, Some(Standing::START), count, seed.branch(2));
        let real = Mean::of(matches.iter().map(|played| played.result)).value;
        let foreseen = |match_edge| LevelModel { match_edge, ..model }.equity().at_the_start();
        model.match_edge = best_number(&|match_edge| (foreseen(match_edge) - real).abs());
        model
    }

    /// The median of the styles that explain the level's choices, to two decimals.
    fn style(&self, level: Level, seed: Seed) -> Style {
        let players = [Rival::Network, Rival::Machine(level)];
        let label = self.lang.playing(players[0].name(), level.flag());
        let lesson = |index| watch(players, Seat::Machine, index, seed.branch(index));
        let lessons =
            Progress::map(label, self.threads, self.games.div_ceil(GAMES_A_LESSON), lesson);
        let styles = learning::sample_posterior(&lessons, 1.0);
        let median = |of: &dyn Fn(&Style) -> f32| {
            let mut values = Vec::from_iter(styles.iter().map(|style| f64::from(of(style))));
            values.sort_by(f64::total_cmp);
            (values[values.len() / 2] * 100.0).round() as f32 / 100.0
        };
        Style {
            weights: from_fn(|index| median(&|style| style.weights[index])),
            lapse: median(&|style| style.lapse),
        }
    }

    /// The user searches as `hard` does, which picks the hint's moves in less than half the time.
    fn play(
        &self,
        level: Level,
        assumed: &Opponent,
        standing: Option<Standing>,
        count: usize,
        seed: Seed,
    ) -> Vec<Played> {
        let label = self.lang.playing("hint", level.flag());
        Progress::map(label, self.threads, count, |index| {
            let (stranger, mut ratings) = (Opponent::stranger(), Vec::new());
            let outcome = play(seed.branch(index), standing, Seat::User, |game, seed| {
                let (view, seed) = (&game.view(), seed.branch(game.turn() as usize));
                if game.turn() == Seat::Machine || !view.moves().is_choice() {
                    return Rival::Machine(level).choose(view, &stranger, index, seed);
                }
                let seed = seed.branch(view.history.len());
                let best = solve_or_search(view, assumed, Effort::FULL, seed, 1).remove(0);
                ratings.extend(best.proven.is_none().then(|| (Public::of(view), best.chance)));
                Some(best.play)
            });
            Played { ratings, result: f64::from(outcome.halves()) / 2.0 }
        })
    }
}

/// How far the chances that `opponent` would give are from the results: the Brier score.
fn squared_error(opponent: &Opponent, games: &[Played]) -> f64 {
    let mut sum = 0.0;
    for Played { ratings, result } in games {
        for (public, plain) in ratings {
            let won = plain * opponent.edge_from(public);
            sum += (opponent.temper(won / (won + 1.0 - plain)) - result).powi(2);
        }
    }
    sum
}

/// The number with the least `error`, which has to fall and then rise.
fn best_number(error: &dyn Fn(f64) -> f64) -> f64 {
    let number = |hundredths: u16| f64::from(hundredths) / 100.0;
    let is_still_falling = |&at: &u16| error(number(at + 1)) < error(number(at));
    number(HUNDREDTHS.start + Vec::from_iter(HUNDREDTHS).partition_point(is_still_falling) as u16)
}
