//! A board with marks, for a hint, a review, a step, a lesson or a verdict.
//!
//! ```text
//! Mala: columna 1
//! 2 | . . x . . . |   * is the move, and the digits are the moves after it.
//! 1 | *(! o o 2 !)|   + is a threat of the player's, and ! is one of the rival's.
//!     1 2 3 4 5 6     The lines that matter are in brackets.
//! ```

use super::picture::{in_colour, numbers};
use crate::conecta4::advice::principle::{open_lines, open_lines_along};
use crate::conecta4::advice::{Principle, Reason, Threat};
use crate::conecta4::rules::{Board, Cell, CellSet, Column, Direction, Disc, Game};
use crate::conecta4::solver::Position;
use crate::ui::{Console, GAP, Lang, Style, join, join_lines, side_by_side};

/// Empty rows above this many are left out, so that a diagram and a board fit one screen.
const FEWEST_ROWS: usize = 6;

pub struct Diagram<'a> {
    console: &'a Console,
    title: String,
    board: Board,
    /// The player's colour.
    disc: Disc,
    /// The signs on empty cells. Of two on one cell, the first is drawn.
    marks: Vec<(Cell, String)>,
    /// The cells of the lines that matter.
    lines: CellSet,
    /// The row of each column's open lines, or nothing.
    counts: String,
    legend: Vec<String>,
    /// The same as the marks, in sentences for the ear.
    told: Vec<String>,
}

impl<'a> Diagram<'a> {
    pub fn new(console: &'a Console, title: String, board: Board, disc: Disc) -> Self {
        let (lines, counts) = (CellSet::EMPTY, String::new());
        Self {
            console,
            title,
            board,
            disc,
            marks: Vec::new(),
            lines,
            counts,
            legend: Vec::new(),
            told: Vec::new(),
        }
    }

    /// The reason's move at `game`, and its line of play for as long as the threats stand.
    fn of_reason(console: &'a Console, game: &Game, reason: &Reason) -> Self {
        let (position, column) = (reason.first.position, reason.first.column);
        let title = console.lang.diagram_title(reason.is_praise, column.number());
        let diagram = Self::new(console, title, game.board(), game.turn());
        let diagram = diagram.with_moves(&reason.line, &reason.threats);
        let mut diagram = match reason.principle {
            Principle::OpenLines => diagram.with_open_lines(position, column),
            Principle::RowGaps => diagram.with_line(Principle::RowGaps.cells(position, column)),
            Principle::WinNow if reason.is_praise => diagram.with_line(reason.threats[0].line),
            _ => diagram.with_threats(&reason.threats, reason.is_own),
        };
        if reason.line.len() > 1 {
            diagram.legend.push(console.lang.legend_best_play());
            diagram.told.push(console.lang.legend_best_play());
        }
        diagram
    }

    /// The `right` column at `game`, and beside it the worse one, if `reason` is about that.
    pub fn compared(
        console: &'a Console,
        game: &Game,
        right: Column,
        reason: &Reason,
    ) -> Vec<Self> {
        let shown = Self::of_reason(console, game, reason);
        if reason.first.column == right || reason.principle == Principle::OpenLines {
            return vec![shown];
        }
        let title = console.lang.diagram_title(true, right.number());
        let mut first =
            Self::new(console, title, game.board(), game.turn()).with_moves(&[right], &[]);
        let cut =
            reason.threats.iter().filter(|it| it.line.meets(reason.first.position.landing(right)));
        first.lines = cut.fold(CellSet::EMPTY, |all, threat| all | threat.line);
        let mut both = vec![first, shown];
        both.iter_mut().for_each(|it| it.told.insert(0, format!("{}.", it.title)));
        both
    }

    /// Marks the moves of `line`, up to the first reply that lands on one of the `threats`.
    pub fn with_moves(mut self, line: &[Column], threats: &[Threat]) -> Self {
        let (lang, mut board, mut disc) = (self.console.lang, self.board, self.disc);
        for (&column, order) in line.iter().zip(1..) {
            let is_free = |&cell: &Cell| order == 1 || threats.iter().all(|it| it.cell != cell);
            let Some(cell) = board.landing(column).filter(is_free) else { break };
            self.mark(cell, disc, &if order == 1 { "*".into() } else { order.to_string() });
            self.told.push(lang.disc_falls(disc.symbol(), &cell_in_words(cell, lang)));
            board.place(disc, cell);
            self.lines = self.lines | board.cells(disc).in_lines();
            disc = disc.other();
        }
        let [own, rivals] = [self.disc, self.disc.other()].map(Disc::symbol);
        self.legend.push(lang.legend_move(own));
        match self.marks.len() {
            1 => {}
            2 => self.legend.push(lang.legend_reply(rivals)),
            last => self.legend.push(lang.legend_order(last, rivals, own)),
        }
        self
    }

    pub fn with_threats(mut self, threats: &[Threat], is_own: bool) -> Self {
        let lang = self.console.lang;
        let (owner, sign) = if is_own { (self.disc, "+") } else { (self.disc.other(), "!") };
        for &Threat { cell, line, direction } in threats {
            let direction = match direction {
                Direction::Up => lang.vertical(),
                Direction::Right => lang.horizontal(),
                Direction::DownRight | Direction::UpRight => lang.diagonal(),
            };
            self.mark(cell, owner, sign);
            self.lines = self.lines | line;
            self.told.push(lang.threat_at(is_own, &cell_in_words(cell, lang), &direction));
        }
        if !threats.is_empty() {
            self.legend.extend([lang.legend_threat(is_own), lang.legend_line()]);
        }
        self
    }

    fn with_line(mut self, line: CellSet) -> Self {
        let (lang, cells) = (self.console.lang, Vec::from_iter(line.iter().map(numbers)));
        self.lines = line;
        self.legend.push(lang.legend_line());
        self.told.push(lang.the_line_is(&lang.line_between(cells[0], cells[3])));
        self
    }

    /// Draws the open lines of `column`, and counts those of every column.
    fn with_open_lines(mut self, position: Position, column: Column) -> Self {
        let lang = self.console.lang;
        for (direction, sign) in Direction::ALL.into_iter().zip(["|", "\\", "-", "/"]) {
            let cells = open_lines_along(position, column, direction).iter().flatten();
            self.marks.extend(cells.map(|cell| (cell, sign.to_owned())));
        }
        let counts = Column::ALL.map(|each| format!("{:3}", open_lines(position, each)));
        self.counts = format!("{:7}{}", lang.lines_label(), counts.concat());
        self.legend.push(lang.legend_rays());
        let counts =
            position.columns().map(|it| lang.count_in(open_lines(position, it), it.number()));
        self.told.push(format!("{} {}.", lang.lines_label(), lang.series(counts, Lang::and)));
        self
    }

    fn mark(&mut self, cell: Cell, owner: Disc, sign: &str) {
        let sign = self.console.paint(Style::LastMove, in_colour(self.console, owner, sign));
        self.marks.push((cell, sign));
    }

    /// One or two `diagrams` with `text` beside them, the legend where it takes least room, and
    /// then a `line` of best play. The ear gets the text, each diagram in words, and the line.
    pub fn show(diagrams: &[Self], text: &str, line: &str) -> String {
        // The last diagram has every mark that is in use.
        let Some(Self { console, legend, .. }) = diagrams.last() else { return text.into() };
        let legend = &legend.join(GAP);
        let rows = diagrams.iter().map(Self::rows_used).fold(FEWEST_ROWS, usize::max);
        let boards = diagrams.iter().map(|diagram| diagram.draw(rows));
        let boards = boards.reduce(|left, right| side_by_side(&left, &right)).unwrap_or_default();
        let beside = console.beside(&boards, &join_lines(&[text, legend]));
        let under = join_lines(&[&console.beside(&boards, text), legend]);
        let drawn = if console.rows_of(&under) < console.rows_of(&beside) { under } else { beside };
        let told = join(diagrams.iter().map(|diagram| diagram.told.join("\n")), "\n");
        join_lines(&[&*console.lang.drawing(drawn, join_lines(&[text, &told])), line])
    }

    fn rows_used(&self) -> usize {
        let cells =
            (self.board.filled() | self.lines).iter().chain(self.marks.iter().map(|it| it.0));
        cells.map(|cell| cell.row() + 1).max().unwrap_or(0)
    }

    fn draw(&self, rows: usize) -> String {
        // The counts need a wider margin for their label, and wider columns for two digits.
        let (margin, pad) = if self.counts.is_empty() { ("", "") } else { ("    ", " ") };
        let mut lines = vec![self.console.paint(Style::Strong, &self.title)];
        for row in (0..rows).rev() {
            let (mut line, mut is_open) = (format!("{margin}{} |", row + 1), false);
            for cell in Column::ALL.map(|column| Cell::new(column, row)) {
                let disc = self.board.at(cell).map(|disc| in_colour(self.console, disc, disc));
                let mark = self.marks.iter().find(|mark| mark.0 == cell).map(|mark| &*mark.1);
                let before = bracket(is_open, self.lines.contains(cell));
                line += &format!("{pad}{before}{}", disc.as_deref().or(mark).unwrap_or("."));
                is_open = self.lines.contains(cell);
            }
            lines.push(format!("{line}{}|", bracket(is_open, false)));
        }
        let numbers = Column::ALL.map(|column| format!("{pad} {column}")).concat();
        join_lines(&[&lines.join("\n"), &format!("{margin}   {numbers}"), &self.counts])
    }
}

/// What stands between two neighbouring cells, given whether each is in a line.
fn bracket(left: bool, right: bool) -> char {
    match (left, right) {
        (false, true) => '(',
        (true, false) => ')',
        _ => ' ',
    }
}

fn cell_in_words(cell: Cell, lang: Lang) -> String {
    let (column, row) = numbers(cell);
    lang.cell(column, row)
}
