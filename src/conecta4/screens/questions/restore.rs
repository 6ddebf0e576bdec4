//! Option B: a board typed in cell by cell, or as a line of moves.

use super::dialogue::{Stop, ask};
use super::names::{LastNames, NameQuestion, Seated};
use super::{setup, words};
use crate::conecta4::notation;
use crate::conecta4::rules::{Board, Cell, Column, Disc, Game, Oddity, Player};
use crate::console::{Answer, Console, Question};
use crate::random::GameId;
use crate::session::Session;
use crate::text::Lang;

const EMPTY: &[&str] = &["v", "vacia", "vacio", ".", "empty"];
/// A screen reader may skip `<`.
const STEP_BACK: &[&str] = &["atras", "back"];

enum Reply {
    /// `None` is an empty one.
    Cell(Option<Disc>),
    StepBack,
    Moves(Vec<Column>),
}

pub fn ask_game(session: &mut Session, last: &LastNames) -> Result<Game, Stop> {
    session.console.say_once(session.console.lang.restore_help());
    // The content of each cell asked so far, `None` being empty.
    let mut contents = Vec::new();
    loop {
        let (start, moves) = match fill(&contents) {
            (board, None) => (board, Vec::new()),
            (_, Some(cell)) => match ask_cell(&mut session.console, cell, contents.is_empty())? {
                Reply::Moves(moves) => (Board::default(), moves),
                Reply::Cell(content) => {
                    contents.push(content);
                    continue;
                }
                Reply::StepBack => {
                    contents.pop();
                    continue;
                }
            },
        };
        match ask_players(session, last)? {
            Some(players) => return Ok(set_up(players, start, &moves)),
            None => drop(contents.pop()),
        }
    }
}

/// The moves stay in the game, so that it can be reviewed.
fn set_up(players: [Player; 2], start: Board, moves: &[Column]) -> Game {
    let mut game = Game::new(GameId::fresh(), players, start);
    for &column in moves {
        assert_eq!(game.play(game.turn(), column), Ok(()), "`notation` has checked the moves");
    }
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

/// Both players, or `None` to step back to the last cell. White's name steps back to black's.
fn ask_players(session: &mut Session, last: &LastNames) -> Result<Option<[Player; 2]>, Stop> {
    let (lang, console) = (session.console.lang, &mut session.console);
    console.say_once(lang.machine_can_be_seated());
    let (name, disc) = loop {
        let black = match NameQuestion::black(lang, last).ask_restoring(console, true)? {
            Seated::Person(name) => Some(name),
            Seated::Machine => None,
            Seated::StepBack => return Ok(None),
        };
        let question = NameQuestion::white(lang, last, black.as_ref());
        match (question.ask_restoring(console, black.is_some())?, black) {
            (Seated::Person(white), Some(black)) => {
                return Ok(Some([black, white].map(Player::Person)));
            }
            (Seated::Person(white), None) => break (white, Disc::White),
            (Seated::Machine, Some(black)) => break (black, Disc::Black),
            (Seated::Machine | Seated::StepBack, _) => {}
        }
    };
    let strength = setup::ask_strength(session, &name)?;
    Ok(Some(setup::seat(name, disc, strength)))
}

fn ask_cell(console: &mut Console, cell: Cell, is_first: bool) -> Result<Reply, Stop> {
    let lang = console.lang;
    let question = Question {
        prompt: lang.cell_prompt(cell.column().number(), cell.row() + 1),
        help: lang.restore_help(),
        default: Some(lang.empty_cell()),
        ..Question::default()
    };
    ask(console, &question, |answer| {
        let steps_back = words::steps_back(answer) || answer.is(STEP_BACK);
        let has_moves = answer.key().contains(|c: char| c.is_ascii_digit());
        match words::colour(answer) {
            Some(disc) => Ok(Reply::Cell(Some(disc))),
            None if answer.is(EMPTY) => Ok(Reply::Cell(None)),
            None if steps_back && is_first => Err(lang.no_earlier_cell()),
            None if steps_back => Ok(Reply::StepBack),
            None if has_moves && is_first => read_moves(answer, lang).map(Reply::Moves),
            None if has_moves => Err(lang.moves_come_first()),
            None => Err(lang.not_a_cell()),
        }
    })
}

/// The line may keep the label that the review gives it.
fn read_moves(answer: &Answer, lang: Lang) -> Result<Vec<Column>, String> {
    let moves = answer.key().trim_start_matches("jugadas:").trim_start_matches("moves:");
    let (columns, _) =
        notation::read(&moves.replace([' ', ','], ""), lang).map_err(|cause| cause + ".")?;
    Ok(columns)
}

/// Names whatever alternating play could not have given in a game's first board.
pub fn warn(console: &mut Console, game: &Game) {
    for oddity in game.start().oddities() {
        console.say(match oddity {
            Oddity::Unbalanced { black, white } => console.lang.unbalanced_warning(black, white),
            Oddity::BothWon => console.lang.both_won_warning(),
        });
    }
}
