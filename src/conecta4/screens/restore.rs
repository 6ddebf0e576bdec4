//! Option B: a board typed in cell by cell.

use super::dialogue::{Stop, ask};
use super::setup::{LastNames, ask_black, ask_white};
use crate::conecta4::rules::{Board, Cell, Column, Disc, Game, Oddity};
use crate::console::{Console, Question};

const STEP_BACK: &str = "<";
const EMPTY: &[&str] = &["v", "vacia", "vacio", ".", "empty"];

enum Entry {
    Disc(Disc, Column),
    Empty,
    StepBack,
}

pub fn ask_game(console: &mut Console, last: &LastNames) -> Result<Game, Stop> {
    console.say(console.lang.restore_help());
    // The board, and the column being filled. `earlier` holds them as they were before each answer.
    let (mut board, mut place) = (Board::default(), 0);
    let mut earlier = Vec::new();
    loop {
        let entry = match Column::ALL.get(place).map(|&column| board.landing(column)) {
            Some(Some(cell)) => ask_cell(console, cell, !earlier.is_empty())?,
            Some(None) => {
                place += 1;
                continue;
            }
            // The last cell too can be corrected, from the question that follows it.
            None => match ask_black(console, last)? {
                name if name.as_str() == STEP_BACK => Entry::StepBack,
                name => return Ok(Game::new(ask_white(console, last, name)?, board)),
            },
        };
        let before = (board, place);
        match entry {
            Entry::Disc(disc, column) => board = board.with(disc, column).unwrap_or(board),
            Entry::Empty => place += 1,
            Entry::StepBack => {
                (board, place) = earlier.pop().unwrap_or(before);
                continue;
            }
        }
        earlier.push(before);
    }
}

fn ask_cell(console: &mut Console, cell: Cell, can_step_back: bool) -> Result<Entry, Stop> {
    let lang = console.lang;
    let question = Question {
        prompt: lang.cell_prompt(cell.column.number(), cell.row + 1),
        help: lang.restore_help(),
        default: Some(lang.empty_cell()),
        ..Question::default()
    };
    ask(console, &question, |answer| match answer.pick(Disc::WORDS) {
        Some(disc) => Ok(Entry::Disc(disc, cell.column)),
        None if answer.is(EMPTY) => Ok(Entry::Empty),
        None if answer.is(&[STEP_BACK]) && can_step_back => Ok(Entry::StepBack),
        None if answer.is(&[STEP_BACK]) => Err(lang.no_earlier_cell()),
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
