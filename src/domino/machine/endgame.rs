//! Exact play once the boneyard is empty and both hands are known: memoised minimax.
//!
//! The numbers here were chosen by judgement, and no command makes them. None of them can change a
//! move's outcome.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::{Outlook, Policy, Public, Rated, Skill, World};
use crate::domino::rules::{Ends, Move, Moves, Tile, TileSet, View, closed_outcome};
use crate::outcome::Outcome;
use crate::random::Seed;

/// Games played against fallible rivals, to tell apart moves that are equal against a perfect one.
const TRIALS: usize = 200;
/// The trials stop early once this many positions are solved, which only very long hands reach.
const MOST_POSITIONS: usize = 150_000;

/// In the move ordering, how many tiles that we can follow with weigh as one answer of the rival's.
const RIVAL_ANSWER: i32 = 4;
/// Turns the network's worth into an integer that keeps its order.
const WORTH_SCALE: f32 = 1e4;

/// A legal move and what is known of it.
struct Candidate {
    play: Move,
    outcome: Outcome,
    /// The half-points that it won in the trials.
    trial_score: u32,
}

/// A transposition table of outcomes for the player on turn, by both hands and the ends in either
/// order.
#[derive(Default)]
struct Endgame(HashMap<u64, Outcome>);

/// Every move with its result against perfect play, best first. Among moves that do not win, the
/// first is the one that does best against a rival who errs.
pub fn rate(view: &View, seed: Seed) -> Vec<Rated> {
    let world = World::new(Public::of(view), view.hand, view.unseen(), &mut seed.random());
    let mut endgame = Endgame::default();
    let candidate = |play| Candidate { play, outcome: endgame.after(&world, play), trial_score: 0 };
    let mut moves: Vec<Candidate> = view.moves().map(candidate).collect();

    let best = moves.iter().map(|each| each.outcome).max();
    let mut tied: Vec<_> = moves.iter_mut().filter(|each| Some(each.outcome) == best).collect();
    if tied.len() > 1 && best != Some(Outcome::Win) {
        for trial in 0..TRIALS {
            if endgame.0.len() > MOST_POSITIONS {
                break;
            }
            for each in &mut tied {
                let outcome = endgame.trial(world, each.play, seed.branch(trial));
                each.trial_score += u32::from(outcome.halves());
            }
        }
    }
    // Among wins, the one that sheds most ends the game soonest.
    moves.sort_by_key(|each| Reverse((each.outcome, each.trial_score, each.play.size())));
    let chance = |outcome: Outcome| f64::from(outcome.halves()) / 2.0;
    moves.into_iter().map(|each| Rated { play: each.play, chance: chance(each.outcome) }).collect()
}

impl Endgame {
    /// The outcome for the player on turn, who makes `play`.
    fn after(&mut self, world: &World, play: Move) -> Outcome {
        let rival = world.hands[world.public.turn.other()];
        self.after_move(world.hand(), rival, world.public.ends, play)
    }

    fn after_move(
        &mut self,
        hand: TileSet,
        rival: TileSet,
        ends: Option<Ends>,
        play: Move,
    ) -> Outcome {
        match hand - play.tiles() {
            TileSet::EMPTY => Outcome::Win,
            kept => self.solve(rival, kept, play.ends_after(ends)).reversed(),
        }
    }

    fn solve(&mut self, hand: TileSet, rival: TileSet, ends: Ends) -> Outcome {
        match (hand.meets(ends.fitting()), rival.meets(ends.fitting())) {
            (false, false) => return closed_outcome(hand, rival),
            (false, true) => return self.solve(rival, hand, ends).reversed(),
            (true, _) => {}
        }
        let pair = Tile::new(ends.left, ends.right).index() as u64;
        let hands = (u64::from(hand.bits()) << Tile::COUNT) | u64::from(rival.bits());
        let key = (pair << (2 * Tile::COUNT)) | hands;
        if let Some(&known) = self.0.get(&key) {
            return known;
        }
        // Moves that leave the rival few answers and us many settle the matter soonest.
        let priority = |play: Move| {
            let fitting = play.ends_after(Some(ends)).fitting();
            let (followers, answers) = ((hand - play.tiles()) & fitting, rival & fitting);
            followers.len() as i32 - RIVAL_ANSWER * answers.len() as i32
        };
        let (best, _) = self.best(hand, rival, Some(ends), priority);
        self.0.insert(key, best);
        best
    }

    /// The best outcome, and the move of highest priority among those that give it.
    fn best(
        &mut self,
        hand: TileSet,
        rival: TileSet,
        ends: Option<Ends>,
        priority: impl Fn(Move) -> i32,
    ) -> (Outcome, Option<Move>) {
        let mut moves = [None; Moves::MOST];
        moves
            .iter_mut()
            .zip(Moves::of(hand, ends))
            .for_each(|(slot, play)| *slot = Some((priority(play), play)));
        let count = moves.iter().flatten().count();
        moves[..count].sort_by_key(|entry| entry.map(|(priority, _)| -priority));
        let mut best = (Outcome::Loss, None);
        for (_, play) in moves.into_iter().flatten() {
            let outcome = self.after_move(hand, rival, ends, play);
            if outcome > best.0 || best.1.is_none() {
                best = (outcome, Some(play));
            }
            if outcome == Outcome::Win {
                break;
            }
        }
        best
    }

    /// How a game ends after `play`, when the rival is fallible and we punish any mistake.
    fn trial(&mut self, world: World, play: Move, seed: Seed) -> Outcome {
        let (seat, policy, mut random) = (world.public.turn, Policy::tuned(), seed.random());
        let skill = Skill::of_a_stranger(&mut random);
        world.after(play).finish(seat, |world| {
            let (public, hand) = (&world.public, world.hand());
            if public.turn != seat {
                return policy.sample(public, hand, skill, &mut random);
            }
            let outlook = Outlook::new(public, hand);
            let priority = |play| (policy.worth(&outlook, play) * WORTH_SCALE) as i32;
            self.best(hand, world.hands[seat.other()], public.ends, priority).1
        })
    }
}
