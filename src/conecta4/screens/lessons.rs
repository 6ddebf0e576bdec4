//! The table of lessons, and their puzzles in words: the task, the answer, and each wrong column.

use std::sync::LazyLock;

use super::{picture, reason};
use crate::common::{Level, Name, Seed};
use crate::conecta4::advice::{Principle, Solution, puzzle};
use crate::conecta4::machine::{BUDGET, Prover};
use crate::conecta4::rules::{Board, Column, Disc, Game, Player, Strength};
use crate::conecta4::solver::Position;
use crate::store::{Kind, Record};
use crate::ui::Topic::{Conecta4, Mixed};
use crate::ui::{Console, Lang, Lesson, Verdict, WordedPuzzle, join_lines};

/// In the order of study: the core, and then the extras.
#[rustfmt::skip]
pub const LESSONS: &[Lesson] = &[
    Lesson { number: 8, is_core: true, key: "win-now", topic: Conecta4(Principle::WinNow),
        example: Seed(5), name: Lang::win_now, tip: Lang::win_now_tip, idea: Lang::win_now_lesson },
    Lesson { number: 9, is_core: true, key: "block", topic: Conecta4(Principle::Block),
        example: Seed(5), name: Lang::block, tip: Lang::block_tip, idea: Lang::block_lesson },
    Lesson { number: 10, is_core: true, key: "not-under", topic: Conecta4(Principle::NotUnder),
        example: Seed(31), name: Lang::not_under, tip: Lang::not_under_tip, idea: Lang::not_under_lesson },
    Lesson { number: 11, is_core: true, key: "open-lines", topic: Conecta4(Principle::OpenLines),
        example: Seed(54), name: Lang::open_lines, tip: Lang::open_lines_tip, idea: Lang::open_lines_lesson },
    Lesson { number: 12, is_core: true, key: "make-two", topic: Conecta4(Principle::MakeTwo),
        example: Seed(4), name: Lang::make_two, tip: Lang::make_two_tip, idea: Lang::make_two_lesson },
    Lesson { number: 13, is_core: true, key: "stop-two", topic: Conecta4(Principle::StopTwo),
        example: Seed(64), name: Lang::stop_two, tip: Lang::stop_two_tip, idea: Lang::stop_two_lesson },
    Lesson { number: 15, is_core: true, key: "keep-threat", topic: Conecta4(Principle::KeepThreat),
        example: Seed(1), name: Lang::keep_threat, tip: Lang::keep_threat_tip, idea: Lang::keep_threat_lesson },
    Lesson { number: 16, is_core: true, key: "odd-even", topic: Conecta4(Principle::OddEven),
        example: Seed(68), name: Lang::odd_even, tip: Lang::odd_even_tip, idea: Lang::odd_even_lesson },
    Lesson { number: 14, is_core: false, key: "forced-run", topic: Conecta4(Principle::ForcedRun),
        example: Seed(35), name: Lang::forced_run, tip: Lang::forced_run_tip, idea: Lang::forced_run_lesson },
    Lesson { number: 17, is_core: false, key: "row-gaps", topic: Conecta4(Principle::RowGaps),
        example: Seed(34), name: Lang::row_gaps, tip: Lang::row_gaps_tip, idea: Lang::row_gaps_lesson },
    Lesson { number: 18, is_core: false, key: "mixed", topic: Mixed(Kind::Conecta4),
        example: Seed(1), name: Lang::mixed, tip: Lang::mixed_tip, idea: Lang::mixed_lesson },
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
    let (lang, (moves, answer, why)) =
        (console.lang, puzzle::find(&COURSE, principle, grade, seed));
    let mut players = [Player::Person(name), Player::Machine(Strength::Level(Level::Hard))];
    players.rotate_left(moves.len() % 2);
    let game = Game::after(players, Board::default(), &moves);
    let (disc, avoids) = (game.turn().symbol(), principle.only_forbids());
    let side = match principle {
        Principle::ForcedRun => lang.run_side(why.is_praise),
        Principle::OddEven => lang.rows_side(why.is_praise, game.turn() == Disc::Black),
        _ => String::new(),
    };
    let position = lang.recap(picture::in_words(&game, lang));
    let lead = join_lines(&[
        lang.example_with(disc),
        position,
        lang.the_answer_is(avoids, answer.number()),
    ]);
    WordedPuzzle {
        topic: Conecta4(principle),
        task: lang.find_the_column(disc, avoids),
        side,
        example: reason::beside(console, &game, answer, &why, &lead),
        is_combination: why.is_praise && why.is_near,
        game: Record::Conecta4(game),
    }
}

fn solve(game: &Game, principle: Principle) -> (Solution, Prover) {
    let mut prover = Prover::default();
    prover.begin(0);
    (Solution::of(&mut prover, principle, Position::new(game.board(), game.turn()), BUDGET), prover)
}

/// `H` in a puzzle. With a column that is `asked` about, it sets the answer beside that one.
pub fn hint(console: &Console, game: &Game, principle: Principle, asked: Option<Column>) -> String {
    let ((solution, mut prover), avoids) = (solve(game, principle), principle.only_forbids());
    let asked = asked.filter(|&column| !solution.accepts(column) && !avoids);
    let why = asked
        .and_then(|it| solution.refute(&mut prover, it))
        .or_else(|| solution.reason(&mut prover));
    let why = why.map(|why| reason::above(console, game, solution.answer.column, &why));
    join_lines(&[
        console.lang.best_column(avoids, solution.answer.column.number()),
        why.unwrap_or_default(),
    ])
}

/// The verdict on `column`, as the answer to the puzzle at `game`.
pub fn verdict(console: &Console, game: &Game, column: Column, principle: Principle) -> Verdict {
    let (lang, (solution, mut prover)) = (console.lang, solve(game, principle));
    let (answer, avoids) = (solution.answer.column, principle.only_forbids());
    if solution.accepts(column) {
        let text = solution.reason(&mut prover).map(|why| match why.is_praise {
            // A combination is played out on the board itself, so its moves are not given away.
            true if why.is_near => reason::words(&why, lang),
            false if !avoids => {
                lang.see_what_you_avoid() + "\n" + &reason::above(console, game, answer, &why)
            }
            _ => reason::above(console, game, answer, &why),
        });
        return Verdict::Good(text.unwrap_or_default());
    }
    let text = if avoids {
        let lead = lang.another_to_avoid(column.number());
        solution.reason(&mut prover).map(|why| reason::beside(console, game, answer, &why, &lead))
    } else {
        solution
            .refute(&mut prover, column)
            .map(|why| reason::beside(console, game, column, &why, ""))
    };
    Verdict::Mistake(text.unwrap_or_default())
}
