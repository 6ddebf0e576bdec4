//! The text of each lesson, and a fresh puzzle in words.

use super::{picture, reason};
use crate::common::{Level, Name, Seed};
use crate::conecta4::advice::{Principle, Puzzle};
use crate::conecta4::rules::{Board, Game, Player, Strength};
use crate::store::Record;
use crate::ui::{Console, Lang, WordedPuzzle, join_lines};

pub fn lesson(principle: Principle, lang: Lang) -> String {
    match principle {
        Principle::WinNow => lang.win_now_lesson(),
        Principle::Block => lang.block_lesson(),
        Principle::NotUnder => lang.not_under_lesson(),
        Principle::MakeTwo => lang.make_two_lesson(),
        Principle::StopTwo => lang.stop_two_lesson(),
        Principle::ForcedRun => lang.forced_run_lesson(),
        Principle::KeepThreat => lang.keep_threat_lesson(),
        Principle::OddEven => lang.odd_even_lesson(),
        Principle::RowGaps => lang.row_gaps_lesson(),
        Principle::OpenLines => lang.open_lines_lesson(),
    }
}

/// The player called `name` is on turn in it, against the best defence.
pub fn puzzle(
    console: &Console,
    principle: Principle,
    name: Name,
    grade: usize,
    seed: Seed,
) -> WordedPuzzle {
    let Puzzle { moves, position, answer, decoys, reason: why } =
        Puzzle::find(principle, grade, seed);
    let mut players = [Player::Person(name), Player::Machine(Strength::Level(Level::Hard))];
    players.rotate_left(moves.len() % 2);
    let (lang, game) = (console.lang, Game::after(players, Board::default(), &moves));

    let counted = || reason::by_counting(principle, position, answer, &decoys, lang);
    let fact = why.as_ref().map(|why| reason::fact(why, lang)).or_else(counted);
    let (mut fact, disc) = (lang.because(&fact.unwrap_or_default()), game.turn().symbol());
    let is_combination = why.as_ref().is_some_and(|why| why.is_own && why.is_near);
    if why.as_ref().is_some_and(|why| why.first.column != answer && principle != Principle::Block) {
        fact = format!("{} {fact}", lang.see_what_you_avoid());
    }
    if !is_combination && decoys.len() + 1 < position.columns().count() {
        fact += &format!(" {}", lang.others_break_earlier_lessons());
    }
    let [boards, legend, line] = match why.as_ref().filter(|why| why.line.len() > 1) {
        Some(why) => [
            picture::before_and_after(console, &game, why),
            lang.numbers_follow(why.line[0].number()),
            reason::line(why, lang),
        ],
        None => [picture::with_answer(console, &game, answer), String::new(), String::new()],
    };
    let text = join_lines(&[&lang.example_column(disc, answer.number()), &fact, &legend]);
    WordedPuzzle {
        task: lang.find_the_column(disc),
        reason: fact + "\n" + &reason::theme(principle, lang),
        example: console.beside(&boards, &picture::in_words(&game, lang), &text, &line),
        is_combination,
        game: Record::Conecta4(game),
    }
}
