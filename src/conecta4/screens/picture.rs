//! The board and the state of the game, drawn and in words.

use std::fmt::Display;

use crate::common::sort;
use crate::conecta4::rules::{
    Board, Cell, Column, Disc, Ending, Game, Line, Player, ROWS, Strength,
};
use crate::ui::{Console, Lang, Style, join, join_lines};

/// The board, the names, the last disc, and whose turn it is or how it ended.
pub fn whole(console: &Console, game: &Game) -> String {
    let lang = console.lang;
    let columns = Column::ALL.map(|each| column(game.board(), each, lang));
    let last = last_disc(game, lang);
    let state = if game.is_over() {
        join_lines(&[last.unwrap_or_default(), verdict(console, game)])
    } else {
        let may_choose = game.either_may_open() && !game.set_up;
        let note = last.or_else(|| may_choose.then(|| lang.either_may_open()));
        join([turn(game, lang)].into_iter().chain(note), " ")
    };
    [lang.drawing(grid(console, game), columns.join("\n")), colours(game, lang), state].join("\n")
}

/// `update` for a puzzle, whose task has said whose turn it is.
pub fn in_a_puzzle(console: &Console, game: &Game) -> String {
    if game.is_over() {
        return update(console, game);
    }
    let lang = console.lang;
    lang.update(format!("{}\n{}", grid(console, game), colours(game, lang)), String::new())
}

fn last_disc(game: &Game, lang: Lang) -> Option<String> {
    let last = game.moves().last()?;
    let (column, row) = numbers(last.cell);
    Some(lang.last_disc(last.disc.symbol(), column, row))
}

/// Where the last disc has landed. A drawn board shows a person's own disc well enough.
pub fn landing(game: &Game, lang: Lang) -> String {
    let Some(last) = game.moves().last() else { return String::new() };
    let (column, row) = numbers(last.cell);
    match game.players[last.disc] {
        Player::Machine(_) => lang.machine_drops(column, row),
        Player::Person(_) => lang.update(String::new(), lang.person_drops(column, row)),
    }
}

/// The game after a move. The ear gets only the result, or the turn if two people are playing.
pub fn update(console: &Console, game: &Game) -> String {
    let turn = if game.has_machine() { String::new() } else { turn(game, console.lang) };
    let news = if game.is_over() { verdict(console, game) } else { turn };
    console.lang.update(whole(console, game), news)
}

/// The names, whose turn it is and the discs, for a listener who comes to the game.
pub fn summary(game: &Game, lang: Lang) -> String {
    // `update` follows, and has the turn between two people.
    let turn = (game.has_machine() && !game.is_over()).then(|| turn(game, lang));
    join_lines(&[colours(game, lang), in_words(game, lang), turn.unwrap_or_default()])
}

/// The last disc, and the columns that have any.
pub fn in_words(game: &Game, lang: Lang) -> String {
    let used = Column::ALL.into_iter().filter(|&each| game.board().discs(each).next().is_some());
    let columns = join(used.map(|each| column(game.board(), each, lang)), "\n");
    let discs = if columns.is_empty() { lang.empty_board() } else { columns };
    join_lines(&[last_disc(game, lang).unwrap_or_default(), discs])
}

fn colours(game: &Game, lang: Lang) -> String {
    let [black, white] = Disc::BOTH.map(|disc| lang.sentence(with_level(game, disc, lang)));
    lang.colours(&black, &white)
}

/// The name, and for the machine its level.
pub fn with_level(game: &Game, disc: Disc, lang: Lang) -> String {
    let machine = |level: String| lang.aside(&lang.the_machine(), &level);
    match game.players[disc] {
        Player::Machine(Strength::Level(level)) => machine(lang.level(level)),
        Player::Machine(Strength::Ladder(_)) => machine(lang.ladder()),
        Player::Person(_) => name(game, disc, lang),
    }
}

pub fn turn(game: &Game, lang: Lang) -> String {
    lang.turn_of(&player(game, game.turn(), lang))
}

/// The number of a cell's column and of its row.
pub fn numbers(cell: Cell) -> (usize, usize) {
    (cell.column().number(), cell.row() + 1)
}

/// A column's discs, from the bottom up.
pub fn column(board: Board, column: Column, lang: Lang) -> String {
    let discs = join(board.discs(column).map(|disc| disc.to_string()), ", ");
    lang.column_holds(column.number(), &if discs.is_empty() { lang.empty_cell() } else { discs })
}

/// The rows and the columns, with their numbers.
fn grid(console: &Console, game: &Game) -> String {
    let board = game.board();
    let winning: Vec<Cell> =
        Disc::BOTH.into_iter().flat_map(|disc| board.lines(disc)).flatten().collect();
    let last = game.moves().last().map(|last| last.cell);
    let symbol = |cell| match board.at(cell).map(|disc| in_colour(console, disc, disc)) {
        None => ".".into(),
        Some(disc) if winning.contains(&cell) => console.paint(Style::WinningLine, disc),
        Some(disc) if last == Some(cell) => console.paint(Style::LastMove, disc),
        Some(disc) => disc,
    };
    let row = |row| {
        let cells = Column::ALL.map(|column| symbol(Cell::new(column, row)));
        format!("{} | {} |", row + 1, cells.join(" "))
    };
    let numbers = format!("    {}", Column::ALL.map(|column| column.to_string()).join(" "));
    join((0..ROWS).rev().map(row).chain([numbers]), "\n")
}

pub fn in_colour(console: &Console, disc: Disc, text: impl Display) -> String {
    console.paint([Style::BlackDisc, Style::WhiteDisc][disc], text)
}

/// What option E says.
pub fn verdict(console: &Console, game: &Game) -> String {
    let lang = console.lang;
    let strong = |text: String| console.paint(Style::Strong, text);
    let cells = |line: Line| {
        let cells = line.map(numbers);
        let pairs = cells.map(|(column, row)| format!("({column}, {row})"));
        lang.drawing(pairs.join(" "), lang.line_between(cells[0], cells[3]))
    };
    match game.board().ending() {
        None => lang.not_finished(),
        Some(Ending::Draw) => format!("{}\n{}", strong(lang.nobody_won()), lang.board_is_full()),
        Some(Ending::Won(disc, line)) => {
            let winner = strong(lang.won(&name(game, disc, lang)));
            format!("{winner}\n{}", lang.winning_line(&cells(line)))
        }
        Some(Ending::BothWon(lines)) => {
            let [black, white] = Disc::BOTH
                .map(|disc| format!("{}: {}", name(game, disc, lang), cells(lines[disc])));
            format!("{}\n{black}\n{white}", strong(lang.both_won()))
        }
    }
}

/// Who is playing whom.
pub fn whose(game: &Game, lang: Lang) -> String {
    let mut discs = Disc::BOTH;
    sort::by_key(&mut discs, |&disc| game.players[disc].name().is_none());
    let [first, second] = discs.map(|disc| name(game, disc, lang));
    lang.versus(&first, &second)
}

/// The name, with its disc.
pub fn player(game: &Game, disc: Disc, lang: Lang) -> String {
    lang.player(&name(game, disc, lang), disc.symbol())
}

pub fn name(game: &Game, disc: Disc, lang: Lang) -> String {
    match &game.players[disc] {
        Player::Person(name) => lang.person(Some(name)),
        Player::Machine(_) => lang.the_machine(),
    }
}
