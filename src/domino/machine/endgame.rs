//! Exact play once the boneyard is empty and both hands are known.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::{Outlook, Policy, Public, Rated, Skill, Table};
use crate::domino::rules::{Ends, Move, Moves, Tile, TileSet, View, closed_outcome};
use crate::random::Seed;
use crate::score::Outcome;

/// Games played against fallible rivals, to tell apart moves that are equal against a perfect one.
const TRIALS: usize = 200;

/// Outcomes for the player on turn, by both hands and the ends in either order.
#[derive(Default)]
pub struct Endgame(HashMap<u64, Outcome>);

/// Every move with its result against perfect play, best first. Among moves that do not win, the
/// first is the one that does best against a rival who errs.
pub fn rate(view: &View, seed: Seed) -> Vec<Rated> {
    let table = Table::new(Public::of(view), view.hand, view.unseen(), &mut seed.random());
    let mut endgame = Endgame::default();
    let mut moves: Vec<_> = view.moves().map(|play| (play, endgame.after(&table, play))).collect();
    let best = moves.iter().map(|&(_, outcome)| outcome).max();
    moves.sort_by_cached_key(|&(play, outcome)| {
        let contested = Some(outcome) == best && outcome != Outcome::Win;
        let hope = if contested { endgame.room_to_err(table, play, seed) } else { 0 };
        // Among wins, the one that sheds most ends the game soonest.
        Reverse((outcome, hope, play.size()))
    });
    let rated = |(play, outcome): (Move, Outcome)| Rated {
        play,
        chance: f64::from(outcome.halves()) / 2.0,
    };
    moves.into_iter().map(rated).collect()
}

impl Endgame {
    /// The outcome for the player on turn, who makes `play`.
    pub fn after(&mut self, table: &Table, play: Move) -> Outcome {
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
        let mut best = Outcome::Loss;
        for play in Moves::of(hand, Some(ends)) {
            best = best.max(self.after_move(hand, rival, Some(ends), play));
            if best == Outcome::Win {
                break;
            }
        }
        self.0.insert(key, best);
        best
    }

    /// Half-points won in `TRIALS` games after `play`, in which we punish any mistake.
    fn room_to_err(&mut self, table: Table, play: Move, seed: Seed) -> u32 {
        let (seat, policy) = (table.public.turn, Policy::tuned());
        let trial = |index| {
            let mut random = seed.branch(index).random();
            let skill = Skill::of_a_stranger(&mut random);
            let outcome = table.after(play).finish(seat, |table| {
                let (public, hand) = (&table.public, table.hand());
                if public.turn != seat {
                    return policy.sample(public, hand, skill, &mut random);
                }
                let outlook = Outlook::new(public, hand);
                let rated = Moves::of(hand, public.ends)
                    .map(|play| (self.after(table, play), policy.worth(&outlook, play), play));
                rated.max_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1))).map(|best| best.2)
            });
            u32::from(outcome.halves())
        };
        (0..TRIALS).map(trial).sum()
    }
}
