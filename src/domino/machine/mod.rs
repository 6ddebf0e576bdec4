//! Chooses and rates moves, given only a `View` and whom it plays. `docs/domino-machine.md` tells
//! how it thinks.
//!
//! - `public`: the state of a game that both players can see.
//! - `features`, `encoding`, `counting`: the state after a move, as input for the network.
//! - `network`: a small neural network that rates a move without search.
//! - `traits`, `style`: what a player may like in a move, and how much.
//! - `policy`: moves made without search, by the network or by a style.
//! - `opponent`: the styles that the other player may have, and those of the machine's levels.
//! - `learning`, `habit`: the styles that explain past games, and what can be said of them.
//! - `playout`: a determinisation, which places every hidden tile, played to the end.
//! - `sampler`: hands that agree with what the rival's draws revealed.
//! - `belief`: those hands, with importance weights from the rival's choices.
//! - `deduction`: the suits that the rival lacks, and the chance of lacking both ends.
//! - `goal`, `equity`: what an ending is worth, in a single game and in a match.
//! - `search`: determinised Monte Carlo, which averages play-outs over the belief.
//! - `endgame`, `minimax`: exact play once the boneyard is empty.
//! - `reason`: the fact that sets a better move apart from another.

mod belief;
mod counting;
mod deduction;
mod encoding;
mod endgame;
mod equity;
mod features;
mod goal;
mod habit;
mod learning;
mod minimax;
mod network;
mod opponent;
mod playout;
mod policy;
mod public;
mod reason;
mod sampler;
mod search;
mod style;
#[cfg(test)]
mod tests;
mod traits;

pub use deduction::{lacked_before_drawing, surely_lacks};
pub use features::Outlook;
use goal::Goal;
pub use goal::Payoff;
pub use habit::{Habit, Theme, portrait};
pub use learning::{Choice, Lesson, MEMORY, learn};
pub use network::Network;
pub use opponent::Opponent;
pub use playout::World;
pub use policy::Policy;
pub use public::Public;
pub use reason::{Reason, are_even, reason};
pub use sampler::pick;
use search::Effort;
pub use style::Style;

use super::rules::{Move, View};
use crate::level::Level;
use crate::random::Seed;

/// A move and its chance of winning the single game, a draw being half, or the match.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rated {
    pub play: Move,
    pub chance: f64,
    /// Its payoff against perfect play, if the endgame was solved.
    pub proven: Option<Payoff>,
}

/// The move to play, or `None` if no tile fits. It does not depend on `threads`. Only `hard` makes
/// use of `opponent`.
pub fn choose(
    view: &View,
    level: Level,
    opponent: &Opponent,
    seed: Seed,
    threads: usize,
) -> Option<Move> {
    let mut moves = view.moves();
    if !moves.is_choice() {
        return moves.next();
    }
    let rated = match level {
        Level::Easy => return greedy(view),
        Level::Normal => search::rate(view, &Opponent::stranger(), Effort::SHORT, seed, threads),
        Level::Hard => solve_or_search(view, opponent, Effort::FULL, seed, threads),
    };
    rated.first().map(|best| best.play)
}

/// Every legal move with its chance against `opponent`, best first.
pub fn advise(view: &View, opponent: &Opponent, seed: Seed, threads: usize) -> Vec<Rated> {
    let mut rated = solve_or_search(view, opponent, Effort::ADVICE, seed, threads);
    if view.standing.is_none() {
        rated.iter_mut().for_each(|each| each.chance = opponent.temper(each.chance));
    }
    rated
}

fn solve_or_search(
    view: &View,
    opponent: &Opponent,
    effort: Effort,
    seed: Seed,
    threads: usize,
) -> Vec<Rated> {
    endgame::rate(view, opponent, seed)
        .unwrap_or_else(|| search::rate(view, opponent, effort, seed, threads))
}

/// Sheds the most tiles, and then the most points.
pub fn greedy(view: &View) -> Option<Move> {
    view.moves().max_by_key(|play| (play.size(), play.tiles().points()))
}
