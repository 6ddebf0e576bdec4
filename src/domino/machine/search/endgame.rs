//! Exact play once the boneyard is empty, when every unseen tile is the rival's: negamax with
//! alpha-beta pruning and a transposition table.
//!
//! The numbers here were chosen by judgement, and no command makes them. None of them can change a
//! move's payoff.

use std::collections::HashMap;

use super::goal::{Goal, Payoff, Rated};
use super::opponent::{EndgamePlay, Opponent};
use super::playout::World;
use crate::common::{Seed, sort};
use crate::domino::machine::network::features::Outlook;
use crate::domino::machine::public::Public;
use crate::domino::machine::style::Policy;
use crate::domino::rules::{Ends, Move, Moves, Showdown, Tile, TileSet, View};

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
    sort::by(&mut moves, |(a, a_tie_break), (b, b_tie_break)| {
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

/// The positions that one turn may search. It was chosen by judgement, to keep the wait short.
const MOST_POSITIONS: usize = 150_000;
/// In the move ordering, the penalty for each tile that the rival can answer with. Each tile that
/// we can follow with is a bonus of 1.
const RIVAL_ANSWER: i32 = 4;

/// Bounds on a payoff: those that are proven, or the alpha and beta of a search.
#[derive(Clone, Copy)]
struct Window {
    low: Payoff,
    high: Payoff,
}

impl Window {
    const UNBOUNDED: Self = Self { low: -Payoff::MAX, high: Payoff::MAX };

    fn for_the_rival(self) -> Self {
        Self { low: -self.high, high: -self.low }
    }
}

/// From the side of the player on turn.
#[derive(Clone, Copy)]
pub struct Position {
    pub hand: TileSet,
    pub rival: TileSet,
    pub ends: Ends,
}

impl Position {
    /// The key does not depend on the order of the two ends.
    fn key(self) -> u64 {
        let pair = Tile::new(self.ends.left, self.ends.right).index() as u64;
        let hands = (u64::from(self.hand.bits()) << Tile::COUNT) | u64::from(self.rival.bits());
        (pair << (2 * Tile::COUNT)) | hands
    }

    /// Moves that leave the rival few answers and us many settle the matter soonest.
    fn promise_of(self, play: Move) -> i32 {
        let fitting = play.ends_after(Some(self.ends)).fitting();
        let (followers, answers) = ((self.hand - play.tiles()) & fitting, self.rival & fitting);
        followers.len() as i32 - RIVAL_ANSWER * answers.len() as i32
    }
}

/// Every method gives `None` once the positions allowed are spent.
pub struct Minimax {
    goal: Goal,
    known: HashMap<u64, Window>,
    positions_left: usize,
}

impl Minimax {
    /// Unless it is told otherwise, it takes the holder of `goal` to be on turn.
    pub fn new(goal: Goal) -> Self {
        Self { goal, known: HashMap::new(), positions_left: MOST_POSITIONS }
    }

    /// The payoff of `play`, held within the goal's limits.
    pub fn payoff_of(&mut self, position: Position, play: Move) -> Option<Payoff> {
        let limits = self.limits();
        Some(self.after(position, play, limits)?.clamp(limits.low, limits.high))
    }

    /// The move of highest `priority` among those with the best payoff.
    pub fn best_move(
        &mut self,
        position: Position,
        priority: impl Fn(Move) -> i32,
    ) -> Option<Move> {
        self.best(position, self.limits(), priority)?.1
    }

    fn limits(&self) -> Window {
        let (low, high) = self.goal.limits();
        Window { low, high }
    }

    /// Here and below, a payoff at or beyond an edge of `window` is only a bound.
    fn after(&mut self, position: Position, play: Move, window: Window) -> Option<Payoff> {
        let rival = position.rival;
        let (hand, ends) = (position.hand - play.tiles(), play.ends_after(Some(position.ends)));
        if hand.is_empty() || !(hand | rival).meets(ends.fitting()) {
            Some(self.goal.payoff(Showdown { hand, rival }))
        } else if rival.meets(ends.fitting()) {
            let rivals_turn = Position { hand: rival, rival: hand, ends };
            Some(-self.solve(rivals_turn, window.for_the_rival())?)
        } else {
            // The rival passes.
            self.solve(Position { hand, rival, ends }, window)
        }
    }

    fn solve(&mut self, position: Position, window: Window) -> Option<Payoff> {
        let mut known = self.known.get(&position.key()).copied().unwrap_or(Window::UNBOUNDED);
        if known.high <= window.low {
            return Some(known.high);
        }
        if known.low >= window.high || known.low == known.high {
            return Some(known.low);
        }
        self.positions_left = self.positions_left.checked_sub(1)?;
        let (payoff, _) = self.best(position, window, |play| position.promise_of(play))?;
        if payoff > window.low {
            known.low = payoff;
        }
        if payoff < window.high {
            known.high = payoff;
        }
        self.known.insert(position.key(), known);
        Some(payoff)
    }

    fn best(
        &mut self,
        position: Position,
        mut window: Window,
        priority: impl Fn(Move) -> i32,
    ) -> Option<(Payoff, Option<Move>)> {
        let mut moves = [None; Moves::MOST];
        moves
            .iter_mut()
            .zip(Moves::of(position.hand, Some(position.ends)))
            .for_each(|(slot, play)| *slot = Some((priority(play), play)));
        let count = moves.iter().flatten().count();
        highest_first(&mut moves[..count]);
        let (mut best, mut best_move) = (Window::UNBOUNDED.low, None);
        for (_, play) in moves.into_iter().flatten() {
            let payoff = self.after(position, play, window)?;
            best = best.max(payoff);
            if payoff > window.low || best_move.is_none() {
                best_move = Some(play);
                window.low = window.low.max(payoff);
            }
            if payoff >= window.high {
                break;
            }
        }
        Some((best, best_move))
    }
}

/// Uses the standard sort, since `common::sort` allocates and this is the inner loop.
fn highest_first(moves: &mut [Option<(i32, Move)>]) {
    moves.sort_by_key(|entry| entry.map(|(priority, _)| -priority));
}
