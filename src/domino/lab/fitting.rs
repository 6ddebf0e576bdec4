//! `tapicu calibrate --fit`: the hint's model of each level, from games against that level.
//!
//! With its defaults, the command writes exactly the `levels.in` of this repository.

use std::array::from_fn;

use super::rival::{Rival, play, points, watch};
use crate::common::{Level, Mean, Seed, Series, sort};
use crate::domino::machine::search::equity::MatchEquity;
use crate::domino::machine::style::learning;
use crate::domino::machine::{
    Choice, Effort, LevelModel, Opponent, Public, Style, solve_or_search,
};
use crate::domino::rules::{Action, Game, Seat, Standing};
use crate::ui::Console;

/// A style shows in every move, so it needs only one game for this many of the others.
const GAMES_AN_EXAMPLE: usize = 5;
/// A match takes several hands, so there is one for this many single games.
const GAMES_A_MATCH: usize = 2;
/// Edges and slopes are whole hundredths in this range.
const HUNDREDTHS: std::ops::Range<u16> = 50..250;
/// The edge and the slope are fitted in turn, this many times.
const ROUNDS: usize = 4;

/// A single game or a match, played by a user who follows the search.
struct Played {
    /// At each choice that was rated by play-outs, the state and the chance of the move made.
    ratings: Vec<(Public, f64)>,
    /// 1 for a win, a half for a draw, and 0 for a loss.
    result: f64,
}

/// The text of `levels.in`. `series` is that of the single games against each level.
pub fn fit_levels(console: &mut Console, series: Series) -> String {
    let entry = |level: Level| {
        let LevelModel { style, edge, slope, match_edge } = fit(console, level, series);
        let (weights, lapse) = (style.weights.map(|it| format!("{it:.2}")).join(", "), style.lapse);
        format!(
            "    // {}\n    LevelModel {{\n        \
             style: Style {{ weights: [{weights}], lapse: {lapse:.2} }},\n        \
             edge: {edge:.2},\n        slope: {slope:.2},\n        \
             match_edge: {match_edge:.2},\n    }},\n",
            level.flag()
        )
    };
    format!("// Written by `tapicu calibrate --fit`.\n[\n{}]\n", Level::ALL.map(entry).concat())
}

fn fit(console: &mut Console, level: Level, series: Series) -> LevelModel {
    let part = |branch: usize, share: usize| Series {
        length: series.length.div_ceil(share),
        seed: series.seed.branch(level as usize).branch(branch),
        ..series
    };
    let style = style(console, level, part(0, GAMES_AN_EXAMPLE));
    let mut model = LevelModel { style, edge: 1.0, slope: 1.0, match_edge: 1.0 };
    let plain = Opponent::modelled(level, &model);
    let mut play = |series: Series, standing| {
        let game = |index| follow(level, &plain, standing, series.seed.branch(index));
        console.play(["hint", level.flag()], series, game)
    };

    let games = play(part(1, 1), None);
    let error = |model| squared_error(&Opponent::modelled(level, &model), &games);
    for _ in 0..ROUNDS {
        model.edge = best_number(&|edge| error(LevelModel { edge, ..model }));
        model.slope = best_number(&|slope| error(LevelModel { slope, ..model }));
    }

    let matches = play(part(2, GAMES_A_MATCH), Some(Standing::START));
    let real = Mean::of(matches.iter().map(|played| played.result)).value;
    let hands = MatchEquity::hands_against(&style);
    let foreseen = |match_edge| MatchEquity::new(&hands, match_edge).at_the_start();
    model.match_edge = best_number(&|match_edge| (foreseen(match_edge) - real).abs());
    model
}

/// The median of the styles that explain the level's choices, to two decimals.
fn style(console: &mut Console, level: Level, series: Series) -> Style {
    let players = [Rival::Network, Rival::Machine(level)];
    let choice = |(before, action): (Game, Action)| match (before.turn(), action) {
        (Seat::Machine, Action::Play(play)) => Choice::new(&before.view(), play),
        _ => None,
    };
    let game = |index| watch(players, index, series.seed.branch(index));
    let example = |index| game(index).replay().filter_map(choice).collect();
    let examples = console.play(players.map(Rival::name), series, example);
    let styles = learning::sample_posterior(&examples, 1.0);
    let median = |of: &dyn Fn(&Style) -> f32| {
        let mut values = Vec::from_iter(styles.iter().map(|style| f64::from(of(style))));
        sort::by(&mut values, f64::total_cmp);
        (values[values.len() / 2] * 100.0).round() as f32 / 100.0
    };
    let weights = from_fn(|index| median(&|style| style.weights[index]));
    Style { weights, lapse: median(&|style| style.lapse) }
}

/// The user follows the search of `hard`, which picks the hint's moves in less than half the time.
fn follow(level: Level, assumed: &Opponent, standing: Option<Standing>, seed: Seed) -> Played {
    let (stranger, mut ratings) = (Opponent::stranger(), Vec::new());
    let game = play(seed, standing, |game, seed| {
        let (view, seed) = (&game.view(), seed.branch(game.turn() as usize));
        if game.turn() == Seat::Machine || !view.moves().is_choice() {
            return Rival::Machine(level).choose(view, &stranger, 0, seed);
        }
        let seed = seed.branch(view.history.len());
        let best = solve_or_search(view, assumed, Effort::FULL, seed, 1, None).remove(0);
        ratings.extend(best.proven.is_none().then(|| (Public::of(view), best.chance)));
        Some(best.play)
    });
    Played { ratings, result: points(&game, Seat::User) / 100.0 }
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
