//! Endings that can be solved: the boneyard is empty, or its last tile makes no difference.

use crate::domino::machine::{Goal, Minimax, Payoff, Public, Rated, Sampler, World, position_of};
use crate::domino::rules::{Move, Sighting, TileSet, View};
use crate::random::Seed;

/// How near to its payoff the play-outs of a move must come, as a share of the goal's spread.
const AGREEMENT: f64 = 0.05;

/// Perfect play from a move on.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    /// The two players' turns, without their draws. A closed game ends with a pass of each.
    pub turns: Vec<Sighting>,
    /// The tile that the line supposes to be in the boneyard, if there is one.
    pub boneyard: TileSet,
}

/// The payoffs of perfect play after the two moves, if they are known and the first is greater.
pub fn payoffs(view: &View, goal: Goal, best: &Rated, other: &Rated) -> Option<[Payoff; 2]> {
    let [better, worse] = [payoff(view, goal, best)?, payoff(view, goal, other)?];
    (better > worse).then_some([better, worse])
}

/// With a tile in the boneyard, minimax peeks at it. So its payoff counts only if it is the same
/// whichever tile that is, and if the play-outs, which do not peek, come to it too.
fn payoff(view: &View, goal: Goal, rated: &Rated) -> Option<Payoff> {
    if Public::of(view).boneyard != 1 {
        return rated.proven;
    }
    let solve = |world: World| Minimax::new(goal).payoff_of(position_of(&world)?, rated.play);
    let mut payoffs = worlds(view).into_iter().map(solve);
    let first = payoffs.next()??;
    let is_reached = (goal.chance(first) - rated.chance).abs() <= AGREEMENT * goal.spread();
    (is_reached && payoffs.all(|other| other == Some(first))).then_some(first)
}

/// Every place that the unseen tiles may have, when the boneyard has at most one.
fn worlds(view: &View) -> Vec<World> {
    let (public, unseen) = (Public::of(view), view.unseen());
    let mut hands = vec![unseen];
    if public.boneyard == 1 {
        hands = unseen.iter().map(|tile| unseen - tile).collect();
        hands.retain(|&hand| Sampler::count_ways(view, hand) > 0.0);
    }
    hands
        .into_iter()
        .map(|hand| World::new(public, view.hand, hand, &mut Seed(0).random()))
        .collect()
}

/// The line after `play`, in an ending that `payoffs` has solved.
pub fn line(view: &View, goal: Goal, play: Move) -> Line {
    let world = worlds(view)[0];
    let (seat, mut turns) = (world.public.turn, Vec::new());
    let mut next = Some((world, play));
    while let Some((before, play)) = next {
        let world = before.after(play);
        let pass = (world.public.turn == before.public.turn).then_some(Sighting::Passed);
        turns.push(Sighting::Played(play));
        turns.extend(pass);
        if world.showdown(seat).is_some() {
            turns.extend(pass);
            break;
        }
        let reply = |position| Minimax::new(goal).natural_move(position, world.public.turn == seat);
        next = position_of(&world).and_then(reply).map(|play| (world, play));
    }
    Line { turns, boneyard: view.unseen() - world.hands[seat.other()] }
}
