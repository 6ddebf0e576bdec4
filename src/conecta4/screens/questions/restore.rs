//! Option B: a board typed in cell by cell, or as a line of moves.

use super::names::LastNames;
use super::{players, words};
use crate::conecta4::notation;
use crate::conecta4::rules::{Board, Cell, Column, Disc, Ending, Game, Player};
use crate::console::{Answer, Console, Question};
use crate::session::Session;
use crate::text::Lang;

const EMPTY: &[&str] = &["v", "vacia", "vacio", ".", "empty"];
/// A screen reader may skip `<`.
const SPOKEN_STEP_BACK: &[&str] = &["atras", "back"];

enum CellAnswer {
    /// `None` is an empty one.
    Cell(Option<Disc>),
    StepBack,
    /// The moves that follow the cells given so far. Nothing more is asked after them.
    Moves(Vec<Column>),
}

pub fn ask_game(session: &mut Session, last: &LastNames) -> Option<Game> {
    session.console.say_once(session.console.lang.restore_help());
    // The content of each cell asked so far, `None` being empty.
    let mut contents = Vec::new();
    loop {
        let (board, next_cell) = fill(&contents);
        let answer = match next_cell {
            Some(cell) => ask_cell(session, cell, contents.is_empty())?,
            None => CellAnswer::Moves(Vec::new()),
        };
        match answer {
            CellAnswer::Cell(content) => contents.push(content),
            CellAnswer::StepBack => drop(contents.pop()),
            CellAnswer::Moves(moves) => match players::for_restored(session, last)? {
                Some(players) => return Some(set_up(players, board, &moves)),
                None => drop(contents.pop()),
            },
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

/// The line may keep the label that the review gives it.
pub fn read_moves(answer: &Answer, lang: Lang) -> Result<Vec<Column>, String> {
    let moves = answer.key().trim_start_matches("jugadas:").trim_start_matches("moves:");
    Ok(notation::read(&moves.replace([' ', ','], ""), lang).map_err(|cause| cause + ".")?.0)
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
