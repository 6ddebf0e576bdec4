//! Exact play once the boneyard is empty, when every unseen tile is the rival's.
//!
//! The numbers here were chosen by judgement, and no command makes them. None of them can change a
//! move's payoff.

use super::minimax::{Minimax, Position};
use super::{Goal, Outlook, Payoff, Policy, Public, Rated, Skill, World};
use crate::domino::rules::{Move, Showdown, View};
use crate::random::Seed;

/// Games played against fallible rivals, to tell apart moves that are equal against a perfect one.
const TRIALS: usize = 200;
/// Turns the network's worth into an integer that keeps its order.
const WORTH_SCALE: f32 = 1e4;

/// A legal move and what is known of it.
struct Candidate {
    play: Move,
    payoff: Payoff,
    /// The sum of the chances that it reached in the trials.
    trial_score: f64,
}

/// Every move with its result against perfect play, best first. Among equal moves that do not reach
/// the goal, the first is the one that does best against a rival who errs.
///
/// `None` while the boneyard has tiles, or if the hands are too long to solve in time.
pub fn rate(view: &View, seed: Seed) -> Option<Vec<Rated>> {
    let (public, goal) = (Public::of(view), Goal::of(view));
    if public.boneyard > 0 {
        return None;
    }
    let world = World::new(public, view.hand, view.unseen(), &mut seed.random());
    let mut minimax = Minimax::new(goal);
    let candidate = |play| {
        let payoff = minimax.payoff_of(position_of(&world)?, play)?;
        Some(Candidate { play, payoff, trial_score: 0.0 })
    };
    let mut moves: Vec<Candidate> = view.moves().map(candidate).collect::<Option<_>>()?;

    let best = moves.iter().map(|each| each.payoff).max()?;
    let mut tied: Vec<_> = moves.iter_mut().filter(|each| each.payoff == best).collect();
    if tied.len() > 1 && best < goal.limits().1 {
        for index in 0..TRIALS {
            if minimax.is_spent() {
                break;
            }
            for each in &mut tied {
                let ending = trial(&mut minimax, world, each.play, seed.branch(index));
                each.trial_score += goal.chance(goal.payoff(ending));
            }
        }
    }
    // Among wins, the one that sheds most ends the game soonest.
    moves.sort_by(|a, b| {
        (b.payoff.cmp(&a.payoff))
            .then(b.trial_score.total_cmp(&a.trial_score))
            .then(b.play.size().cmp(&a.play.size()))
    });
    let rated = |Candidate { play, payoff, .. }| Rated {
        play,
        chance: goal.chance(payoff),
        proven: Some(payoff),
    };
    Some(moves.into_iter().map(rated).collect())
}

fn position_of(world: &World) -> Option<Position> {
    let rival = world.hands[world.public.turn.other()];
    Some(Position { hand: world.hand(), rival, ends: world.public.ends? })
}

/// How a game ends after `play`, when the rival is fallible and we punish any mistake.
fn trial(minimax: &mut Minimax, world: World, play: Move, seed: Seed) -> Showdown {
    let (seat, policy, mut random) = (world.public.turn, Policy::tuned(), seed.random());
    let skill = Skill::of_a_stranger(&mut random);
    world.after(play).finish(seat, |world| {
        let (public, hand) = (&world.public, world.hand());
        if public.turn != seat {
            return policy.sample(public, hand, skill, &mut random);
        }
        let outlook = Outlook::new(public, hand);
        let priority = |play| (policy.worth(&outlook, play) * WORTH_SCALE) as i32;
        minimax.best_move(position_of(world)?, priority).or_else(|| policy.best(public, hand))
    })
}
