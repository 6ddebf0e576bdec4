//! Chooses and rates moves, given only a `View`. `docs/domino-machine.md` tells how it thinks.
//!
//! - `public`: the state of a game that both players can see.
//! - `features`, `encoding`, `counting`: the state after a move, as input for the network.
//! - `network`: a small neural network that rates a move without search.
//! - `policy`: players of several skills, each a softmax over those ratings.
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
mod minimax;
mod network;
mod playout;
mod policy;
mod public;
mod reason;
mod sampler;
mod search;
#[cfg(test)]
mod tests;

pub use deduction::{lacked_before_drawing, surely_lacks};
pub use features::Outlook;
use goal::Goal;
pub use goal::Payoff;
pub use network::Network;
pub use playout::World;
pub use policy::{Policy, Skill};
pub use public::Public;
pub use reason::{Reason, are_even, reason};
pub use sampler::pick;
use search::Effort;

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

/// The move to play, or `None` if no tile fits. It does not depend on `threads`.
pub fn choose(view: &View, level: Level, seed: Seed, threads: usize) -> Option<Move> {
    let mut moves = view.moves();
    if !moves.is_choice() {
        return moves.next();
    }
    let rated = match level {
        Level::Easy => return greedy(view),
        Level::Normal => search::rate(view, Effort::SHORT, seed, threads),
        Level::Hard => solve_or_search(view, Effort::FULL, seed, threads),
    };
    rated.first().map(|best| best.play)
}

/// Every legal move with its chance, best first.
pub fn advise(view: &View, seed: Seed, threads: usize) -> Vec<Rated> {
    solve_or_search(view, Effort::ADVICE, seed, threads)
}

fn solve_or_search(view: &View, effort: Effort, seed: Seed, threads: usize) -> Vec<Rated> {
    endgame::rate(view, seed).unwrap_or_else(|| search::rate(view, effort, seed, threads))
}

/// Sheds the most tiles, and then the most points.
pub fn greedy(view: &View) -> Option<Move> {
    view.moves().max_by_key(|play| (play.size(), play.tiles().points()))
}
