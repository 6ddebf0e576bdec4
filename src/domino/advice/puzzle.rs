//! Positions from real play with one right move, which a principle finds and the search confirms.

use super::judgement::{Judgement, Mistake};
use super::principle::Principle;
use super::reason::Reason;
use crate::common::{Course, Level, Seed, find_puzzle, habits_to_defeat, parallel};
use crate::domino::machine::{Opponent, Outlook, Policy, Public};
use crate::domino::rules::{Action, Deal, Game, Move, Seat, View};

/// The level of the machine in every puzzle.
pub const LEVEL: Level = Level::Hard;
/// The answer's lead over every other move, as a chance of winning.
const LEAD: f64 = 0.1;
/// The answer's lead by the network's rating, without which a search would seldom find `LEAD`.
const PROMISE: f32 = 0.04;

/// A game at the user's turn, a principle's move, and the others that only it rules out.
type Candidate = (Game, Move, Vec<Move>);

/// A game at the user's turn, and the likeliest mistake there. Its better move is the answer.
/// `course` has the principles in the order of their lessons.
pub fn find(course: &[Principle], lesson: Principle, grade: usize, seed: Seed) -> (Game, Mistake) {
    let [not_first, not_heaviest, no_double] = habits_to_defeat(seed);
    // What makes a double wait is the count.
    let double_waits = lesson == Principle::LayDouble && no_double;
    let principle = if double_waits { Principle::FewAnswers } else { lesson };
    // A tapicú is rare, so it is asked for whenever the habits allow it.
    let needs_tapicu = lesson == Principle::GoOut && !not_heaviest && !no_double;
    let lays_a_double = |play: Move| play.tiles().iter().any(|tile| tile.is_double());
    let machine = &Opponent::level(LEVEL);
    let candidate = |seed| {
        let (game, answer, mut decoys) = play_until(course, principle, machine, seed)?;
        let (moves, tiles) = (game.moves(Seat::User), Some(answer.tiles()));
        decoys.retain(|&play| !double_waits || lays_a_double(play));
        let is_unfit = (not_first && moves.playable().iter().next().map(Into::into) == tiles)
            || (not_heaviest && moves.clone().heaviest().map(Move::tiles) == tiles)
            || (no_double && lays_a_double(answer))
            || (needs_tapicu && moves.tapicu().is_none());
        // A position looks harder with more moves.
        (!is_unfit && !decoys.is_empty()).then(|| (moves.count(), (game, answer, decoys)))
    };
    find_puzzle(seed, grade, candidate, |each| confirm(each, principle, machine))
}

/// Plays a game between two players like the machine, up to a turn that `principle` decides as the
/// network would. The opening is left out: it has seven moves to count, and is mostly a double.
fn play_until(
    course: &[Principle],
    principle: Principle,
    machine: &Opponent,
    seed: Seed,
) -> Option<Candidate> {
    let (random, policy) = (&mut seed.random(), Policy::tuned());
    let mut game = Game::new(Deal::shuffled(random), None);
    while !game.is_over() {
        let view = &game.view();
        let public = &Public::of(view);
        if game.turn() == Seat::User
            && view.ends.is_some()
            && let Some(favourite) = clear_favourite(view, public)
            && let Some((answer, decoys)) = principle.decides(course, view)
            && answer == favourite
        {
            return Some((game, answer, decoys));
        }
        let play = policy.sample(public, view.hand, machine.draw_style(random), random);
        game.act_legally(play.map_or(Action::Draw, Action::Play));
    }
    None
}

/// The move that the network rates above every other by `PROMISE`, if there is a choice.
fn clear_favourite(view: &View, public: &Public) -> Option<Move> {
    let outlook = view.moves().is_choice().then(|| Outlook::new(public, view.hand))?;
    let rated = Vec::from_iter(view.moves().map(|it| (Policy::tuned().worth(&outlook, it), it)));
    let &(most, best) = rated.iter().max_by(|a, b| a.0.total_cmp(&b.0))?;
    rated.iter().all(|&(worth, play)| play == best || most - worth >= PROMISE).then_some(best)
}

fn confirm(
    (game, answer, decoys): Candidate,
    principle: Principle,
    machine: &Opponent,
) -> Option<(Game, Mistake)> {
    let lead = |all: &Judgement| {
        let second = all.moves.iter().find(|each| each.play != answer);
        second.map_or(0.0, |second| all.rated(answer).chance - second.chance)
    };
    // The search gives up as soon as the lead is unlikely to get there.
    let give_up = |so_far: &Judgement, doubt: f64| {
        so_far.view.moves().filter(|_| lead(so_far) + doubt / 4.0 < LEAD).collect()
    };
    let all = Judgement::until(game.view(), machine, parallel::cores(), give_up);
    let played = *all.moves.iter().find(|each| decoys.contains(&each.play))?;
    let facts = [answer, played.play].map(|play| principle.fact(&all.view, play));
    let reason = Reason { principle, facts, exception: None };
    (lead(&all) >= LEAD).then(|| (game, Mistake { played, better: all.best(), reason }))
}
