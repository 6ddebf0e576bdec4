//! Exact play once the boneyard is empty and both hands are known.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::{Outlook, Policy, Public, Rated, Skill, Table};
use crate::domino::rules::{Ends, Move, Moves, Tile, TileSet, View, closed_outcome};
use crate::outcome::Outcome;
use crate::random::Seed;

/// Games played against fallible rivals, to tell apart moves that are equal against a perfect one.
const TRIALS: usize = 200;
/// The trials stop early once this many positions are solved, which only very long hands reach.
const MOST_POSITIONS: usize = 150_000;

/// Outcomes for the player on turn, by both hands and the ends in either order.
#[derive(Default)]
struct Endgame(HashMap<u64, Outcome>);

/// Every move with its result against perfect play, best first. Among moves that do not win, the
/// first is the one that does best against a rival who errs.
pub fn rate(view: &View, seed: Seed) -> Vec<Rated> {
    let table = Table::new(Public::of(view), view.hand, view.unseen(), &mut seed.random());
    let mut endgame = Endgame::default();
    // Each move, its outcome, and the half-points that it won in the trials.
    let mut moves: Vec<_> =
        view.moves().map(|play| (play, endgame.after(&table, play), 0_u32)).collect();
    let best = moves.iter().map(|entry| entry.1).max().filter(|&best| best != Outcome::Win);
    let is_contested = moves.iter().filter(|entry| Some(entry.1) == best).count() > 1;
    for trial in 0..TRIALS {
        if !is_contested || endgame.0.len() > MOST_POSITIONS {
            break;
        }
        for (play, _, hope) in moves.iter_mut().filter(|entry| Some(entry.1) == best) {
            *hope += u32::from(endgame.trial(table, *play, seed.branch(trial)).halves());
        }
    }
    // Among wins, the one that sheds most ends the game soonest.
    moves.sort_by_key(|&(play, outcome, hope)| Reverse((outcome, hope, play.size())));
    let chance = |outcome: Outcome| f64::from(outcome.halves()) / 2.0;
    moves.into_iter().map(|(play, outcome, _)| Rated { play, chance: chance(outcome) }).collect()
}

impl Endgame {
    /// The outcome for the player on turn, who makes `play`.
    fn after(&mut self, table: &Table, play: Move) -> Outcome {
        let rival = table.hands[table.public.turn.other()];
        self.after_move(table.hand(), rival, table.public.ends, play)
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
        let key = (pair << 28 | u64::from(hand.bits())) << 28 | u64::from(rival.bits());
        if let Some(&known) = self.0.get(&key) {
            return known;
        }
        // Moves that leave the rival few answers and us many settle the matter soonest.
        let promise = |play: Move| {
            let fitting = play.ends_after(Some(ends)).fitting();
            ((hand - play.tiles()) & fitting).len() as i32 - 4 * (rival & fitting).len() as i32
        };
        let (best, _) = self.best(hand, rival, Some(ends), promise);
        self.0.insert(key, best);
        best
    }

    /// The best outcome, and the most promising of the moves that give it.
    fn best(
        &mut self,
        hand: TileSet,
        rival: TileSet,
        ends: Option<Ends>,
        promise: impl Fn(Move) -> i32,
    ) -> (Outcome, Option<Move>) {
        let mut moves = [None; Moves::MOST];
        moves
            .iter_mut()
            .zip(Moves::of(hand, ends))
            .for_each(|(slot, play)| *slot = Some((promise(play), play)));
        let count = moves.iter().flatten().count();
        moves[..count].sort_by_key(|entry| entry.map(|(promise, _)| -promise));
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
    fn trial(&mut self, table: Table, play: Move, seed: Seed) -> Outcome {
        let (seat, policy, mut random) = (table.public.turn, Policy::tuned(), seed.random());
        let skill = Skill::of_a_stranger(&mut random);
        table.after(play).finish(seat, |table| {
            let (public, hand) = (&table.public, table.hand());
            if public.turn != seat {
                return policy.sample(public, hand, skill, &mut random);
            }
            let outlook = Outlook::new(public, hand);
            let promise = |play| (policy.worth(&outlook, play) * 1e4) as i32;
            self.best(hand, table.hands[seat.other()], public.ends, promise).1
        })
    }
}
