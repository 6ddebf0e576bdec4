//! `columna 3`, `fila 1`, `diagonal 3 2` and `jugadas`: parts of the position that was last shown.

use super::moves::read_number;
use super::picture;
use crate::conecta4::rules::{Board, Cell, Column, Game, ROWS};
use crate::ui::{Answer, Lang, join};

/// What `answer` asks about `shown`, or `None` if it is no query, or the cause of its refusal.
pub fn query(answer: &Answer, shown: Option<&Game>, lang: Lang) -> Result<Option<String>, String> {
    let after = |words: &[&str]| {
        words.iter().find_map(|word| answer.key().strip_prefix(word)).map(str::trim_start)
    };
    let game = shown.ok_or_else(|| lang.no_game());
    Ok(if let Some(number) = after(&["columna", "column"]) {
        Some(picture::column(game?.board(), read_number(number, lang)?, lang))
    } else if let Some(number) = after(&["fila", "row"]) {
        Some(row(game?.board(), read_row(number, lang)?, lang))
    } else if let Some(numbers) = after(&["diagonales", "diagonals", "diagonal"]) {
        Some(diagonals(game?.board(), read_cell(numbers, lang)?, lang))
    } else if answer.is(&["jugadas", "moves"]) {
        Some(moves(game?, lang))
    } else {
        None
    })
}

/// Rows count from 0.
fn read_row(number: &str, lang: Lang) -> Result<usize, String> {
    let row = number.parse().ok().filter(|row| (1..=ROWS).contains(row));
    row.map(|row| row - 1).ok_or_else(|| lang.no_such_row())
}

fn read_cell(numbers: &str, lang: Lang) -> Result<Cell, String> {
    let digits = numbers.replace([' ', ',', '-'], "");
    let both = digits.split_at_checked(1).filter(|(_, row)| !row.is_empty());
    let (column, row) = both.ok_or_else(|| lang.diagonal_needs_a_cell())?;
    Ok(Cell::new(read_number(column, lang)?, read_row(row, lang)?))
}

fn contents(board: Board, cells: &[Cell], lang: Lang) -> String {
    let content = |&cell| board.at(cell).map_or(lang.empty_cell(), |disc| disc.to_string());
    join(cells.iter().map(content), ", ")
}

fn row(board: Board, row: usize, lang: Lang) -> String {
    lang.row_holds(row + 1, &contents(board, &Column::ALL.map(|it| Cell::new(it, row)), lang))
}

/// The diagonal that rises to the right through `cell`, and the one that falls.
fn diagonals(board: Board, cell: Cell, lang: Lang) -> String {
    let diagonal = |slope: isize| {
        let cells = Vec::from_iter(Column::ALL.into_iter().filter_map(|column| {
            let steps = column.index() as isize - cell.column().index() as isize;
            let row = cell.row().checked_add_signed(slope * steps).filter(|&row| row < ROWS)?;
            Some(Cell::new(column, row))
        }));
        let (column, row) = picture::numbers(cells[0]);
        lang.diagonal_holds(slope > 0, &lang.cell(column, row), &contents(board, &cells, lang))
    };
    [1, -1].map(diagonal).join("\n")
}

fn moves(game: &Game, lang: Lang) -> String {
    match game.line_of_moves() {
        moves if moves.is_empty() => lang.no_moves_yet(),
        moves if game.start() == Board::default() => lang.line_of_moves(&moves),
        moves => lang.aside(&lang.line_of_moves(&moves), &lang.since_it_was_copied()),
    }
}
