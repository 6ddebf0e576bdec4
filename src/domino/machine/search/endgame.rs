//! Exact play once the boneyard is empty, when every unseen tile is the rival's.
//!
//! The numbers here were chosen by judgement, and no command makes them. None of them can change a
//! move's payoff.

use super::goal::{Goal, Payoff, Rated};
use super::minimax::{Minimax, Position};
use super::opponent::{EndgamePlay, Opponent};
use super::playout::World;
use crate::common::Seed;
use crate::domino::machine::network::features::Outlook;
use crate::domino::machine::public::Public;
use crate::domino::machine::style::policy::Policy;
use crate::domino::rules::{Move, Moves, Showdown, View};

/// Games played against a rival who errs: to tell apart moves that are equal against a perfect one,
/// and to put a figure on each move's chance.
const TRIALS_FOR_A_TIE: usize = 200;
const TRIALS_FOR_A_CHANCE: usize = 1000;
/// Turns the network's worth into an integer that keeps its order.
const WORTH_SCALE: f32 = 1e4;

/// Every move with its payoff against perfect play, best first. Its chance is that of the payoff if
/// the opponent is perfect, and else what it reaches in trials. Trials also break ties.
///
/// `None` while the boneyard has tiles, or if the hands are too long to solve in time.
pub fn rate(view: &View, opponent: &Opponent, seed: Seed) -> Option<Vec<Rated>> {
    let (public, goal) = (Public::of(view), Goal::of(view, opponent));
    if public.boneyard > 0 {
        return None;
    }
    let world = World::new(public, view.hand, view.unseen(), &mut seed.random());
    let mut minimax = Minimax::new(goal);
    let solve = |play| Some((play, minimax.payoff_of(position_of(&world)?, play)?));
    let solved: Vec<(Move, Payoff)> = view.moves().map(solve).collect::<Option<_>>()?;
    let best = solved.iter().map(|&(_, payoff)| payoff).max()?;
    let is_tied = solved.iter().filter(|&&(_, payoff)| payoff == best).count() > 1;

    let mut mean_of_trials = |play, count| {
        let trial = |index| trial(&mut minimax, world, play, opponent, seed.branch(index));
        (0..count).map(trial).map(|end| goal.chance(goal.payoff(end))).sum::<f64>() / count as f64
    };
    let rate_with_tie_break = |(play, payoff)| {
        let (sure, can_improve) = (goal.chance(payoff), payoff < goal.limits().1);
        let mut rated = Rated { play, chance: sure, proven: Some(payoff) };
        let mut tie_break = sure;
        if can_improve && opponent.endgame != EndgamePlay::Perfect {
            rated.chance = mean_of_trials(play, TRIALS_FOR_A_CHANCE).max(sure);
        } else if can_improve && is_tied && payoff == best {
            tie_break = mean_of_trials(play, TRIALS_FOR_A_TIE);
        }
        (rated, tie_break)
    };
    let mut moves: Vec<(Rated, f64)> = solved.into_iter().map(rate_with_tie_break).collect();
    // Among wins, the one that sheds most ends the game soonest.
    moves.sort_by(|(a, a_tie_break), (b, b_tie_break)| {
        (b.chance.total_cmp(&a.chance))
            .then(b_tie_break.total_cmp(a_tie_break))
            .then(b.play.size().cmp(&a.play.size()))
    });
    Some(moves.into_iter().map(|(rated, _)| rated).collect())
}

fn position_of(world: &World) -> Option<Position> {
    let rival = world.hands[world.public.turn.other()];
    Some(Position { hand: world.hand(), rival, ends: world.public.ends? })
}

/// The ending after `play`, when the rival is fallible and we punish any mistake.
fn trial(
    minimax: &mut Minimax,
    world: World,
    play: Move,
    opponent: &Opponent,
    seed: Seed,
) -> Showdown {
    let (seat, policy, mut random) = (world.public.turn, Policy::tuned(), seed.random());
    let style = opponent.draw_style(&mut random);
    world.after(play).finish(seat, |world| {
        let (public, hand) = (&world.public, world.hand());
        if public.turn != seat {
            return match opponent.endgame {
                EndgamePlay::Heaviest => Moves::of(hand, public.ends).heaviest(),
                _ => policy.sample(public, hand, style, &mut random),
            };
        }
        let outlook = Outlook::new(public, hand);
        let priority = |play| (policy.worth(&outlook, play) * WORTH_SCALE) as i32;
        minimax.best_move(position_of(world)?, priority).or_else(|| policy.best(public, hand))
    })
}
