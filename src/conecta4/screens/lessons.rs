//! The table of lessons, and their principles in words: as reasons, and as puzzles.

use std::sync::LazyLock;

use super::picture;
use crate::common::{Course, Level, Name, Seed};
use crate::conecta4::advice::principle::{open_lines, weighted_lines};
use crate::conecta4::advice::{Mistake, Principle, Puzzle, Reason, Threat};
use crate::conecta4::rules::{Board, Column, Direction, Game, Player, Strength};
use crate::conecta4::solver::Position;
use crate::store::{Kind, Record};
use crate::ui::Topic::{Conecta4, Mixed};
use crate::ui::{Console, Lang, Lesson, WordedPuzzle, join_lines};

/// In the order of study.
#[rustfmt::skip]
pub const LESSONS: &[Lesson] = &[
    Lesson { number: 8, key: "win-now", topic: Conecta4(Principle::WinNow), example: Seed(20),
        name: Lang::win_now, tip: Lang::win_now_tip, idea: Lang::win_now_lesson },
    Lesson { number: 9, key: "block", topic: Conecta4(Principle::Block), example: Seed(5),
        name: Lang::block, tip: Lang::block_tip, idea: Lang::block_lesson },
    Lesson { number: 10, key: "not-under", topic: Conecta4(Principle::NotUnder), example: Seed(38),
        name: Lang::not_under, tip: Lang::not_under_tip, idea: Lang::not_under_lesson },
    Lesson { number: 11, key: "open-lines", topic: Conecta4(Principle::OpenLines), example: Seed(16),
        name: Lang::open_lines, tip: Lang::open_lines_tip, idea: Lang::open_lines_lesson },
    Lesson { number: 12, key: "make-two", topic: Conecta4(Principle::MakeTwo), example: Seed(29),
        name: Lang::make_two, tip: Lang::make_two_tip, idea: Lang::make_two_lesson },
    Lesson { number: 13, key: "stop-two", topic: Conecta4(Principle::StopTwo), example: Seed(4),
        name: Lang::stop_two, tip: Lang::stop_two_tip, idea: Lang::stop_two_lesson },
    Lesson { number: 14, key: "forced-run", topic: Conecta4(Principle::ForcedRun), example: Seed(19),
        name: Lang::forced_run, tip: Lang::forced_run_tip, idea: Lang::forced_run_lesson },
    Lesson { number: 15, key: "keep-threat", topic: Conecta4(Principle::KeepThreat), example: Seed(9),
        name: Lang::keep_threat, tip: Lang::keep_threat_tip, idea: Lang::keep_threat_lesson },
    Lesson { number: 16, key: "odd-even", topic: Conecta4(Principle::OddEven), example: Seed(90),
        name: Lang::odd_even, tip: Lang::odd_even_tip, idea: Lang::odd_even_lesson },
    Lesson { number: 17, key: "row-gaps", topic: Conecta4(Principle::RowGaps), example: Seed(13),
        name: Lang::row_gaps, tip: Lang::row_gaps_tip, idea: Lang::row_gaps_lesson },
    Lesson { number: 18, key: "mixed", topic: Mixed(Kind::Conecta4), example: Seed(1),
        name: Lang::mixed, tip: Lang::mixed_tip, idea: Lang::mixed_lesson },
];

/// The principles, in the order of their lessons.
pub static COURSE: LazyLock<Vec<Principle>> = LazyLock::new(|| {
    let principle = |lesson: &Lesson| if let Conecta4(it) = lesson.topic { Some(it) } else { None };
    LESSONS.iter().filter_map(principle).collect()
});

pub fn lesson_on(principle: Principle) -> Lesson {
    Lesson::find(LESSONS, Conecta4(principle))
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
        Puzzle::find(&COURSE, principle, grade, seed);
    let mut players = [Player::Person(name), Player::Machine(Strength::Level(Level::Hard))];
    players.rotate_left(moves.len() % 2);
    let (lang, game) = (console.lang, Game::after(players, Board::default(), &moves));

    let counted = || by_counting(principle, position, answer, &decoys, lang);
    let fact = why.as_ref().map(|why| fact(why, lang)).or_else(counted);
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
            line(why, lang),
        ],
        None => [picture::with_answer(console, &game, answer), String::new(), String::new()],
    };
    let text = join_lines(&[&lang.example_column(disc, answer.number()), &fact, &legend]);
    WordedPuzzle {
        task: lang.find_the_column(disc),
        reason: fact + "\n" + &theme(principle, lang),
        example: console.beside(&boards, &picture::in_words(&game, lang), &text, &line),
        is_combination,
        game: Record::Conecta4(game),
    }
}

pub fn theme(principle: Principle, lang: Lang) -> String {
    lang.theme(&lesson_on(principle).name(lang))
}

/// The threats of a reason, and then what they lead to.
pub fn fact(reason: &Reason, lang: Lang) -> String {
    let Reason { principle, ref line, ref threats, is_own, is_near, .. } = *reason;
    let (column, at, turns) = (line[0].number(), &threat(threats[0], lang), reason.turns());
    let fact = match principle {
        Principle::WinNow => return lang.you_make_four(at),
        Principle::Block => return lang.rival_threatens(at),
        Principle::NotUnder => return lang.rival_wins_above(column, at),
        Principle::KeepThreat => lang.spends_threat(column, at),
        Principle::OddEven if is_own && !is_near => lang.makes_a_threat_stand(column, at),
        Principle::OddEven if !is_near => lang.lets_a_threat_stand(column, line[1].number(), at),
        Principle::OddEven if is_own => lang.rival_runs_out(column, at),
        Principle::OddEven => lang.you_run_out(column, at),
        _ => return lang.in_turns(&two_threats(reason, lang), turns),
    };
    if reason.is_on_owners_row() {
        format!("{fact}. {}", lang.row_falls_to(threats[0].cell.row() + 1, is_own))
    } else {
        fact
    }
}

fn two_threats(Reason { principle, line, threats, is_own, .. }: &Reason, lang: Lang) -> String {
    let (column, reply) = (line[0].number(), line[1].number());
    let opening =
        if *is_own { lang.with_column(column) } else { lang.rival_replies(column, reply) };
    let how = match principle {
        Principle::ForcedRun => lang.forces_blocks(&opening, *is_own),
        _ => lang.makes(&opening, *is_own, line.len() > 4),
    };
    let cells = lang.series(threats.iter().map(|&each| threat(each, lang)), Lang::and);
    let is_stacked = threats.iter().all(|each| each.cell.column() == threats[0].cell.column());
    lang.two_threats(&how, &cells, is_stacked, *is_own)
}

/// Why one of the two principles that count lines picks `column`, unless `others` all tie with it.
pub fn by_counting(
    principle: Principle,
    position: Position,
    column: Column,
    others: &[Column],
    lang: Lang,
) -> Option<String> {
    let merit = |column| principle.merit(&position, column);
    let worse = others.iter().copied().filter(|&other| merit(other) < merit(column));
    let other = worse.max_by_key(|&other| (open_lines(position, other), other))?;
    let [most, fewer] = [column, other].map(|it| weighted_lines(position, it));
    Some(match Principle::RowGaps.cells(position, other).first().map(picture::numbers) {
        _ if principle == Principle::OpenLines => {
            lang.most_open_lines(merit(column), other.number(), merit(other))
        }
        Some((gap, row)) if !principle.applies(position, column) => {
            lang.gives_a_gap(&lang.cell(gap, row), gap, column.number())
        }
        _ => lang.most_lines_by_rows(most, other.number(), fewer),
    })
}

/// What follows a mistake. It names no cell outside the column played, since the rival's threat is
/// often in the better column.
pub fn without_the_answer(Mistake { played, reason, .. }: &Mistake, lang: Lang) -> String {
    let (column, turns) = (played.column.number(), reason.turns());
    match reason.principle {
        Principle::NotUnder | Principle::KeepThreat => fact(reason, lang),
        _ if !reason.is_near => lang.lets_some_threat_stand(column),
        _ if reason.is_own => lang.in_turns(&lang.passes_up_a_win(column), turns),
        _ => lang.in_turns(&lang.rival_wins_after(column), turns),
    }
}

/// The reason's line of play, under its label.
pub fn line(reason: &Reason, lang: Lang) -> String {
    let moves = Vec::from_iter(reason.line.iter().map(ToString::to_string)).join(", ");
    let is_a_win = reason.is_own && reason.is_near;
    lang.sentence(if is_a_win { lang.winning_moves(&moves) } else { lang.goes_on(&moves) })
}

pub fn threat(Threat { cell, direction }: Threat, lang: Lang) -> String {
    let direction = match direction {
        Direction::Up => lang.vertical(),
        Direction::Right => lang.horizontal(),
        Direction::DownRight | Direction::UpRight => lang.diagonal(),
    };
    let (column, row) = picture::numbers(cell);
    lang.aside(&lang.cell(column, row), &direction)
}
