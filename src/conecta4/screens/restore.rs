//! Option B: a board typed in cell by cell.

use super::dialogue::{Stop, ask};
use super::names::{LastNames, NameQuestion, Seated};
use super::{setup, words};
use crate::conecta4::rules::{Board, Cell, Column, Disc, Game, Oddity, Origin, Player};
use crate::console::{Console, Question};
use crate::random::GameId;
use crate::session::Session;

const EMPTY: &[&str] = &["v", "vacia", "vacio", ".", "empty"];

enum Reply {
    Disc(Disc),
    Empty,
    StepBack,
}

pub fn ask_game(session: &mut Session, last: &LastNames) -> Result<Game, Stop> {
    session.console.say(session.console.lang.restore_help());
    // The content of each cell asked so far, `None` being empty.
    let mut contents = Vec::new();
    loop {
        match fill(&contents) {
            (_, Some(cell)) => match ask_cell(&mut session.console, cell, !contents.is_empty())? {
                Reply::Disc(disc) => contents.push(Some(disc)),
                Reply::Empty => contents.push(None),
                Reply::StepBack => drop(contents.pop()),
            },
            (board, None) => match ask_players(session, last)? {
                Some(players) => {
                    let mut game = Game::new(GameId::fresh(), players, board);
                    game.origin = if game.has_machine() { Origin::SetUp } else { Origin::Ordinary };
                    return Ok(game);
                }
                None => drop(contents.pop()),
            },
        }
    }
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
    console.say(lang.machine_can_be_seated());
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

fn ask_cell(console: &mut Console, cell: Cell, can_step_back: bool) -> Result<Reply, Stop> {
    let lang = console.lang;
    let question = Question {
        prompt: lang.cell_prompt(cell.column().number(), cell.row() + 1),
        help: lang.restore_help(),
        default: Some(lang.empty_cell()),
        ..Question::default()
    };
    ask(console, &question, |answer| match words::colour(answer) {
        Some(disc) => Ok(Reply::Disc(disc)),
        None if answer.is(EMPTY) => Ok(Reply::Empty),
        None if words::steps_back(answer) && can_step_back => Ok(Reply::StepBack),
        None if words::steps_back(answer) => Err(lang.no_earlier_cell()),
        None => Err(lang.not_a_cell()),
    })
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
