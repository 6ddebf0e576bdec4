//! Positions from real play with one right move, which a principle finds and the search confirms.

use super::judgement::Judgement;
use super::principle::{Principle, lacked_suits};
use crate::common::{Course, Level, Seed, find_puzzle, parallel, toss};
use crate::domino::machine::{Opponent, Outlook, Policy, Public};
use crate::domino::rules::{Action, Deal, Game, Move, Seat, Tile, View};

/// The level of the machine in every puzzle.
pub const LEVEL: Level = Level::Hard;
/// The answer's lead over every other move, as a chance of winning.
const LEAD: f64 = 0.1;
/// The answer's lead by the network's rating, without which a search would seldom find `LEAD`.
const PROMISE: f32 = 0.04;

/// A game at the user's turn. `course` has the principles in the order of study.
pub fn find(course: &[Principle], lesson: Principle, grade: usize, seed: Seed) -> Game {
    let [not_first, no_double] = toss(seed);
    // These are the other sides of two lessons. What makes a double wait is the count.
    let keeps_open = lesson == Principle::Close && no_double;
    let double_waits = lesson == Principle::LayDouble && no_double;
    let principle = if double_waits { Principle::FewAnswers } else { lesson };
    // A tapicú is rare, so it is asked for whenever the habits allow it.
    let needs_tapicu = lesson == Principle::GoOut && not_first && !no_double;
    // The opening is left out, since it has seven moves to count.
    let tiles_down = match (lesson, grade) {
        (Principle::FewAnswers | Principle::LayDouble, 0) => 1..=8,
        (Principle::Close, _) | (_, 2..) => 6..=Tile::COUNT,
        _ => 1..=16,
    };
    // A guess between two moves is right too often, and five moves do not fit a screen.
    let choices = if grade == 0 || keeps_open { 2..=3 } else { 3..=4 };
    let answer_to = |game: &Game| {
        let (view, moves) = (&game.view(), game.moves(Seat::User));
        let is_sized = tiles_down.contains(&game.board().chain().len())
            && choices.contains(&moves.clone().count());
        let answer = is_sized.then(|| principle.decides(course, view))??;
        let lays_a_double = |play| Principle::LayDouble.merit(view, play) > 0;
        // Of two tiles, the answer is the first or else the heavier, so no puzzle defeats both.
        let habit = match not_first {
            true => moves.playable().iter().next().map(Into::into),
            false => moves.clone().heaviest().map(Move::tiles),
        };
        let is_blind = habit == Some(answer.tiles()) || (no_double && lays_a_double(answer));
        // A game to keep open is too rare to be chosen any further.
        let is_unfit = (is_blind && !keeps_open)
            || (double_waits && !moves.clone().any(lays_a_double))
            || (needs_tapicu && moves.tapicu().is_none())
            || (lesson == Principle::Close && view.closed_by(answer).is_some() == keeps_open);
        (!is_unfit && is_count_clear(&lesson.taught(course), view, answer, grade)).then_some(answer)
    };
    let machine = &Opponent::level(LEVEL);
    let confirm =
        |(game, answer): (Game, Move)| leads(game.view(), answer, machine).then_some(game);
    find_puzzle(seed, |seed| play_until(&answer_to, machine, seed), confirm)
}

/// Whether each move that the count rules out leaves clearly more answers than `answer`. The last
/// of the `taught` principles is the lesson's.
fn is_count_clear(taught: &[Principle], view: &View, answer: Move, grade: usize) -> bool {
    let (count, margin) = (Principle::FewAnswers, if grade == 0 { 3 } else { 2 });
    let is_close = |play| count.merit(view, answer) - count.merit(view, play) < margin;
    let is_counted = |play| Course::ruling_out(taught, view, play) == Some(count);
    // A suit that the machine lacks is one thing too many for a first puzzle. The two lessons that
    // look a turn ahead do not leave it out, since its tiles may be drawn.
    let needs_all_suits = match taught.last() {
        Some(Principle::Close) => false,
        Some(Principle::GoOut | Principle::KeepReply) => true,
        _ => grade == 0,
    };
    let is_narrow = view.moves().any(|play| is_counted(play) && is_close(play));
    let lacks_too_much = needs_all_suits && lacked_suits(view).next().is_some();
    !is_narrow && !lacks_too_much
}

/// Plays a game between two players like the machine, up to a turn of the user's that has an answer
/// which the network would play too.
fn play_until(
    answer_to: &impl Fn(&Game) -> Option<Move>,
    machine: &Opponent,
    seed: Seed,
) -> Option<(Game, Move)> {
    let (random, policy) = (&mut seed.random(), Policy::tuned());
    let mut game = Game::new(Deal::shuffled(random), None);
    while !game.is_over() {
        let view = &game.view();
        let public = &Public::of(view);
        if game.turn() == Seat::User
            && let Some(answer) = answer_to(&game)
            && clear_favourite(view, public) == Some(answer)
        {
            return Some((game, answer));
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

/// Whether the search puts `answer` ahead of every other move by `LEAD`.
fn leads(view: View, answer: Move, machine: &Opponent) -> bool {
    let lead = |all: &Judgement| {
        let second = all.moves.iter().find(|each| each.play != answer);
        second.map_or(0.0, |second| all.rated(answer).chance - second.chance)
    };
    // The search gives up as soon as the lead is unlikely to get there.
    let give_up = |so_far: &Judgement, doubt: f64| {
        so_far.view.moves().filter(|_| lead(so_far) + doubt / 4.0 < LEAD).collect()
    };
    lead(&Judgement::until(view, machine, parallel::cores(), give_up)) >= LEAD
}
