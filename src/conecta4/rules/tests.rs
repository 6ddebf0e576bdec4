//! The bit masks against a plain scan, and the limits of a name.

use rand::RngExt;

use super::*;
use crate::random::Seed;

fn all_lines() -> Vec<Line> {
    let cell = |column: i32, row: i32| {
        let row = usize::try_from(row).ok().filter(|&row| row < ROWS)?;
        Some(Cell { column: *Column::ALL.get(column as usize)?, row })
    };
    let mut lines = Vec::new();
    for (right, up) in [(0, 1), (1, -1), (1, 0), (1, 1)] {
        for (column, row) in (0..6).flat_map(|column| (0..8).map(move |row| (column, row))) {
            let cells: Vec<Cell> =
                (0..4).filter_map(|n| cell(column + n * right, row + n * up)).collect();
            lines.extend(Line::try_from(cells));
        }
    }
    lines
}

fn filled_with(mut colour: impl FnMut(Cell) -> Option<Disc>) -> Board {
    let mut board = Board::default();
    for column in Column::ALL {
        for disc in (0..ROWS).map_while(|row| colour(Cell { column, row })) {
            board = board.with(disc, column).unwrap();
        }
    }
    board
}

#[test]
fn each_of_the_84_lines_is_found() {
    assert_eq!(all_lines().len(), 84);
    for line in all_lines() {
        for disc in Disc::BOTH {
            let board =
                filled_with(|cell| Some(if line.contains(&cell) { disc } else { disc.other() }));
            assert_eq!(board.lines(disc).collect::<Vec<_>>(), [line]);
        }
    }
}

#[test]
fn the_fast_scan_agrees_with_a_plain_one() {
    let (lines, mut random) = (all_lines(), Seed(1).random());
    for _ in 0..5000 {
        let board = filled_with(|_| {
            random.random_bool(0.85).then(|| Disc::BOTH[random.random_range(0..2)])
        });
        for disc in Disc::BOTH {
            let whole = |line: &Line| line.iter().all(|&cell| board.at(cell) == Some(disc));
            assert!(board.lines(disc).eq(lines.iter().copied().filter(whole)), "{board:?}");
        }
    }
}

#[test]
fn names_are_kept_as_typed_or_refused_with_their_cause() {
    for name in ["Ana", "maría josé", "李雷", "R2D2", "Ayuda", "می\u{200c}نا", &"ñ".repeat(30)]
    {
        assert_eq!(Name::new(name).unwrap().as_str(), name);
    }
    let refused = [
        (&*"ñ".repeat(31), BadName::Length),
        ("\u{200d}", BadName::Length),
        ("a\u{1b}[31m", BadName::Control),
        ("a\u{202e}b", BadName::Control),
        ("a\u{200b}", BadName::Control),
        ("a>b", BadName::Bracket),
    ];
    for (name, cause) in refused {
        assert_eq!(Name::new(name), Err(cause), "{name}");
    }
}
