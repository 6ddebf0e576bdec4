//! The bitboards against a plain scan, and the limits of a name.

use rand::RngExt;

use super::testing::all_lines;
use super::*;
use crate::common::{BadName, Name, Seed};

fn filled_with(mut colour: impl FnMut(Cell) -> Option<Disc>) -> Board {
    let mut board = Board::default();
    for column in Column::ALL {
        for disc in (0..ROWS).map_while(|row| colour(Cell::new(column, row))) {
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

fn cells_where(keep: impl Fn(Cell) -> bool) -> CellSet {
    let all =
        Column::ALL.into_iter().flat_map(|column| (0..ROWS).map(move |row| Cell::new(column, row)));
    all.filter(|&cell| keep(cell)).fold(CellSet::EMPTY, |set, cell| set | cell)
}

/// Sets of every density, from nearly empty to nearly full.
fn random_sets() -> impl Iterator<Item = CellSet> {
    let mut random = Seed(3).random();
    (0..1500).map(move |round| {
        let bits =
            (0..round % 5).fold(random.random(), |bits: u64, _| bits & random.random::<u64>());
        CellSet::from_bits(if round % 2 == 0 { bits } else { !bits })
    })
}

#[test]
fn each_operation_on_a_set_agrees_with_a_plain_one() {
    assert_eq!(CellSet::ODD_ROWS, cells_where(|cell| (cell.row() + 1) % 2 == 1));
    assert_eq!(CellSet::EVEN_ROWS, !CellSet::ODD_ROWS);
    for set in random_sets() {
        // The cells for which the set has, in the same column, a row that fits theirs.
        let by_rows = |fits: fn(usize, usize) -> bool| {
            cells_where(|cell| {
                (0..ROWS)
                    .any(|row| set.contains(Cell::new(cell.column(), row)) && fits(cell.row(), row))
            })
        };
        assert_eq!(set.above(), by_rows(|row, of_set| row == of_set + 1));
        assert_eq!(set.below(), by_rows(|row, of_set| row + 1 == of_set));
        assert_eq!(set.and_lower(), by_rows(|row, of_set| row <= of_set));
        assert_eq!(set.and_higher(), by_rows(|row, of_set| row >= of_set));
        assert_eq!(set.whole_columns(), by_rows(|_, _| true));
        let image = |cell: Cell| Cell::new(cell.column().mirrored(), cell.row());
        assert_eq!(set.mirrored(), cells_where(|cell| set.contains(image(cell))));
        assert_eq!(!set, cells_where(|cell| !set.contains(cell)));
        assert_eq!(set.iter().fold(CellSet::EMPTY, |all, cell| all | cell), set);
        assert_eq!(set.has_several(), set.len() > 1);
    }
}

#[test]
fn the_lines_in_a_set_agree_with_a_plain_scan() {
    let all = all_lines();
    for set in random_sets() {
        let held = |line: &Line| line.iter().filter(|&&cell| set.contains(cell)).count();
        let holding = |least| all.iter().filter(|line| held(line) >= least).count();
        let count = |keep: fn(Lines, CellSet) -> Lines| -> usize {
            let everywhere = Direction::ALL.map(|direction| Lines::within(CellSet::ALL, direction));
            everywhere.into_iter().map(|lines| keep(lines, set).len()).sum()
        };
        assert_eq!([count(Lines::through), count(Lines::through_two)], [holding(1), holding(2)]);
        assert_eq!(set.has_line(), holding(4) > 0);

        let in_a_line = |cell| all.iter().any(|line| line.contains(&cell) && held(line) == 4);
        assert_eq!(set.in_lines(), cells_where(in_a_line));
        let completes = |cell, line: &Line| {
            let is_reachable = line[0].column() != line[3].column() || line[3] == cell;
            line.contains(&cell) && held(line) == 3 && is_reachable
        };
        let completing = cells_where(|cell| all.iter().any(|line| completes(cell, line)));
        assert_eq!(set.completing() - set, completing - set);
    }
}

#[test]
fn names_are_kept_as_typed_or_refused_with_their_cause() {
    for name in ["Ana", "maría josé", "李雷", "R2D2", "Ayuda", "می\u{200c}نا", &"ñ".repeat(30)]
    {
        assert_eq!(Name::new(name).unwrap().as_str(), name);
    }
    let refused = [
        (&*"ñ".repeat(121), BadName::TooLong),
        (" \u{a0}", BadName::Blank),
        ("a\u{1b}[31m", BadName::Control),
        ("a\u{202e}b", BadName::Control),
        ("a\u{200b}", BadName::Control),
        ("a>b", BadName::Bracket),
    ];
    for (name, cause) in refused {
        assert_eq!(Name::new(name), Err(cause), "{name}");
    }
}
