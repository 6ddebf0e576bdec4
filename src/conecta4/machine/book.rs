//! The opening book: one winning move for the second player, wherever a live proof would be slow.
//!
//! The file is a sorted list of little-endian `u64`: a position's code times 8, plus the column's
//! number. Of a position and its mirror image, only the one with the smaller code is stored.

use std::collections::{BTreeMap, HashSet};
use std::sync::LazyLock;

use crate::conecta4::rules::Column;
use crate::conecta4::solver::Position;

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Book {
    moves: BTreeMap<Position, Column>,
    /// Where those moves lead.
    lost: HashSet<Position>,
}

impl Book {
    pub fn embedded() -> &'static Self {
        static BOOK: LazyLock<Book> =
            LazyLock::new(|| match Book::from_bytes(include_bytes!("book.bin")) {
                Some(book) if !book.moves.is_empty() => book,
                _ => panic!("book.bin is not an opening book: make it again with `tapicu book`"),
            });
        &BOOK
    }

    /// `None` unless every entry is a position and a column that its game goes on after.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (entries, []) = bytes.as_chunks() else { return None };
        let mut book = Self::default();
        for entry in entries.iter().copied().map(u64::from_le_bytes) {
            let position = Position::from_code(entry / 8)?;
            let column = Column::from_number((entry % 8) as usize)?;
            if !position.can_play(column) || position.wins_with(column) {
                return None;
            }
            book.insert(position, column);
        }
        Some(book)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let entry =
            |(position, column): (Position, Column)| position.code() * 8 + column.number() as u64;
        let mut entries: Vec<u64> = self.entries().map(entry).collect();
        entries.sort_unstable();
        entries.into_iter().flat_map(u64::to_le_bytes).collect()
    }

    pub fn entries(&self) -> impl ExactSizeIterator<Item = (Position, Column)> {
        self.moves.iter().map(|(&position, &column)| (position, column))
    }

    pub fn insert(&mut self, position: Position, column: Column) {
        self.moves.insert(position.canonical(), oriented(position, column));
        self.lost.insert(position.after(column).canonical());
    }

    pub fn winning_move(&self, position: Position) -> Option<Column> {
        self.moves.get(&position.canonical()).map(|&column| oriented(position, column))
    }

    /// Whether the book shows that the side to move loses.
    pub fn shows_lost(&self, position: Position) -> bool {
        let answered = |column| self.winning_move(position.after(column)).is_some();
        let goes_on = position.empty() > 0 && !position.can_win_now();
        self.lost.contains(&position.canonical()) || (goes_on && position.columns().all(answered))
    }
}

/// Carries a column between a position and its canonical form, in either direction.
fn oriented(position: Position, column: Column) -> Column {
    if position == position.canonical() { column } else { column.mirrored() }
}
