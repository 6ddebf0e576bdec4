//! Option B: a board typed in cell by cell, or as a line of moves.

use super::names::LastNames;
use super::{players, words};
use crate::conecta4::notation;
use crate::conecta4::rules::{Board, COLUMNS, Cell, Column, Disc, Ending, Game, Player};
use crate::ui::{Answer, Console, Lang, Question, Session};

const EMPTY: &[&str] = &["v", "vacia", "vacio", ".", "empty"];
/// A screen reader may skip `<`.
const SPOKEN_STEP_BACK: &[&str] = &["atras", "back"];

enum CellAnswer {
    /// `None` is an empty one.
    Cell(Option<Disc>),
    StepBack,
    /// The moves that follow the cells given so far, with a note. Nothing more is asked after them.
    Moves((Vec<Column>, String)),
}

pub fn ask_game(session: &mut Session, last: &LastNames) -> Option<Game> {
    session.console.say_once(session.console.lang.restore_help());
    // The content of each cell asked so far, `None` being empty.
    let mut contents = Vec::new();
    loop {
        let (board, next_cell) = fill(&contents);
        let answer = match next_cell {
            Some(cell) => ask_cell(session, cell, contents.is_empty())?,
            None => CellAnswer::Moves(Default::default()),
        };
        match answer {
            CellAnswer::Cell(content) => contents.push(content),
            CellAnswer::StepBack => drop(contents.pop()),
            CellAnswer::Moves((moves, note)) => {
                session.say(note);
                match players::for_restored(session, last)? {
                    Some(players) => return Some(set_up(players, board, &moves)),
                    None => drop(contents.pop()),
                }
            }
        }
    }
}

/// The moves stay in the game, so that it can be reviewed.
fn set_up(players: [Player; 2], start: Board, moves: &[Column]) -> Game {
    let mut game = Game::after(players, start, moves);
    game.set_up = game.has_machine() || (game.is_over() && !moves.is_empty());
    game
}

/// The board that `contents` describe, and the next cell to ask for unless it is complete.
fn fill(contents: &[Option<Disc>]) -> (Board, Option<Cell>) {
    let (mut board, mut contents) = (Board::default(), contents.iter());
    for column in Column::ALL {
        while let Some(cell) = board.landing(column) {
            match contents.next() {
                Some(Some(disc)) => board.place(*disc, cell),
                Some(None) => break,
                None => return (board, Some(cell)),
            }
        }
    }
    (board, None)
}

fn ask_cell(session: &mut Session, cell: Cell, is_first: bool) -> Option<CellAnswer> {
    let lang = session.console.lang;
    let prompt = lang.cell_prompt(cell.column().number(), cell.row() + 1);
    let question = Question::new(prompt, lang.restore_help()).with_default(lang.empty_cell());
    session.ask_or_cancel(&question, |answer| {
        let steps_back = answer.is(words::STEP_BACK) || answer.is(SPOKEN_STEP_BACK);
        let has_moves = answer.key().contains(|c: char| c.is_ascii_digit());
        match answer.pick(words::COLOURS) {
            Some(disc) => Ok(CellAnswer::Cell(Some(disc))),
            None if answer.is(EMPTY) => Ok(CellAnswer::Cell(None)),
            None if steps_back && is_first => Err(lang.no_earlier_cell()),
            None if steps_back => Ok(CellAnswer::StepBack),
            None if has_moves && is_first => read_moves(answer, lang).map(CellAnswer::Moves),
            None if has_moves => Err(lang.moves_come_first()),
            None => Err(lang.not_a_cell()),
        }
    })
}

/// The columns of a typed or pasted line, and a note on what was left out of it, if anything was.
/// The line may keep the label that the review gives it, or the scores that `solve` prints.
pub fn read_moves(answer: &Answer, lang: Lang) -> Result<(Vec<Column>, String), String> {
    let line = answer.key().trim_start_matches("jugadas:").trim_start_matches("moves:");
    let (moves, note) = match Vec::from_iter(line.split_whitespace())[..] {
        [moves, ref rest @ ..] if is_a_run(moves) && are_scores(rest) => {
            (moves, lang.score_left_out())
        }
        _ => (line, String::new()),
    };
    let moves = moves.replace([' ', ',', '[', ']', '(', ')', '{', '}'], "");
    if !moves.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(lang.not_a_line_of_moves());
    }
    Ok((notation::read(&moves, lang).map_err(|cause| cause + ".")?.0, note))
}

/// A number after fewer than three moves, as in `33 44`, is more likely to be further moves.
fn is_a_run(word: &str) -> bool {
    word.len() >= 3 && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// `solve` prints one score, or one for each column, with -1000 for a full one.
fn are_scores(words: &[&str]) -> bool {
    let is_score = |word: &&str| matches!(word.parse(), Ok(-1000 | -99..=99_i32));
    [1, COLUMNS].contains(&words.len()) && words.iter().all(is_score)
}

/// Names whatever alternating play could not have given in a game's first board.
pub fn warn(console: &mut Console, game: &Game) {
    let (lang, board) = (console.lang, game.start());
    if !board.is_balanced() {
        console.say(lang.unbalanced_warning(board.count(Disc::Black), board.count(Disc::White)));
    }
    if let Some(Ending::BothWon(_)) = board.ending() {
        console.say(lang.both_won_warning());
    }
}
