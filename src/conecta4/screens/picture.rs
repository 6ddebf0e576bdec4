//! Draws the board, and words the state of the game.

use super::stakes;
use crate::conecta4::rules::{Cell, Column, Disc, Ending, Game, Line, Player, ROWS, Strength};
use crate::console::{Console, Style};
use crate::text::Lang;

/// The board, the names, the last disc, and whose turn it is or how it ended.
pub fn game(console: &Console, game: &Game) -> String {
    let lang = console.lang;
    let mut lines = grid(console, game);
    let machine = |level: String| format!("{} ({level})", lang.the_machine());
    let [black, white] = Disc::BOTH.map(|disc| match game.players[disc] {
        Player::Machine(Strength::Level(level)) => machine(lang.level(level)),
        Player::Machine(Strength::Ladder(_)) => machine(lang.ladder()),
        Player::Person(_) => name(game, disc, lang),
    });
    lines.push(lang.colours(&black, &white));
    let last = game.moves().last().map(|last| {
        lang.last_disc(last.disc.symbol(), last.cell.column().number(), last.cell.row() + 1)
    });
    if game.is_over() {
        lines.extend(last);
        lines.push(verdict(console, game));
        lines.extend(stakes::why_unscored(game, lang));
    } else {
        let turn = lang.turn_of(&name(game, game.turn(), lang), game.turn().symbol());
        let note = last.or_else(|| game.either_may_open().then(|| lang.either_may_open()));
        lines.push(match note {
            Some(note) => format!("{turn} {note}"),
            None => turn,
        });
    }
    lines.join("\n")
}

pub fn grid(console: &Console, game: &Game) -> Vec<String> {
    let board = game.board();
    let winning: Vec<Cell> =
        Disc::BOTH.into_iter().flat_map(|disc| board.lines(disc)).flatten().collect();
    let last = game.moves().last().map(|last| last.cell);
    let palette = console.palette;
    let colored = |disc: Disc| palette.paint([Style::BlackDisc, Style::WhiteDisc][disc], disc);
    let symbol = |cell| match board.at(cell).map(colored) {
        Some(disc) if winning.contains(&cell) => palette.paint(Style::WinningLine, disc),
        Some(disc) if last == Some(cell) => palette.paint(Style::LastMove, disc),
        Some(disc) => disc,
        None => ".".into(),
    };
    let row = |row| {
        format!(
            "{} | {} |",
            row + 1,
            Column::ALL.map(|column| symbol(Cell::new(column, row))).join(" ")
        )
    };
    let numbers = format!("    {}", Column::ALL.map(|column| column.to_string()).join(" "));
    (0..ROWS).rev().map(row).chain([numbers]).collect()
}

/// What option E says.
pub fn verdict(console: &Console, game: &Game) -> String {
    let lang = console.lang;
    let strong = |text: String| console.palette.paint(Style::Strong, text);
    let cells =
        |line: Line| line.map(|cell| format!("({}, {})", cell.column(), cell.row() + 1)).join(" ");
    match game.board().ending() {
        None => lang.not_finished(),
        Some(Ending::Draw) => format!("{}\n{}", strong(lang.drawn()), lang.board_is_full()),
        Some(Ending::Won(disc, line)) => {
            format!(
                "{}\n{}",
                strong(lang.won(&name(game, disc, lang))),
                lang.winning_line(&cells(line))
            )
        }
        Some(Ending::BothWon(lines)) => {
            let [black, white] = Disc::BOTH
                .map(|disc| format!("{}: {}", name(game, disc, lang), cells(lines[disc])));
            format!("{}\n{black}\n{white}", strong(lang.both_won()))
        }
    }
}

pub fn name(game: &Game, disc: Disc, lang: Lang) -> String {
    match &game.players[disc] {
        Player::Person(name) => name.as_str().to_owned(),
        Player::Machine(_) => lang.the_machine(),
    }
}
