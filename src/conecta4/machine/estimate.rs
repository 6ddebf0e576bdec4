//! A shallow search with a rule of thumb at its leaves. It proves nothing.

use crate::conecta4::rules::Column;
use crate::conecta4::rules::bits::{BOARD, DIRECTIONS, EVEN_ROWS, ODD_ROWS, line_starts};
use crate::conecta4::solver::Position;

/// Beyond any rule of thumb. A sooner win is worth a further `WIN` for each empty cell.
const WIN: i32 = 1000;

/// Whether a worth stands for a loss that the search saw to the end.
pub fn is_loss(worth: i32) -> bool {
    worth <= -WIN
}

/// The worth of playing `column`, looking `depth` further moves ahead.
pub fn after(position: Position, column: Column, depth: u32) -> i32 {
    worth_after(position, column, depth, -i32::MAX, i32::MAX)
}

fn worth_after(
    position: Position,
    column: Column,
    depth: u32,
    floor: i32,
    mut ceiling: i32,
) -> i32 {
    if position.wins_with(column) {
        return WIN * position.empty() as i32;
    }
    let next = position.after(column);
    if next.empty() == 0 {
        return 0;
    }
    if depth == 0 {
        return promise(next.passed(), next.empty() % 2 == 1)
            - promise(next, next.empty().is_multiple_of(2));
    }
    // Alpha-beta: the rival picks the reply that leaves us least.
    for reply in next.centre_first() {
        ceiling = ceiling.min(-worth_after(next, reply, depth - 1, -ceiling, -floor));
        if ceiling <= floor {
            break;
        }
    }
    ceiling
}

/// The prospects of the side to move: lines still open, lines half made, and threats. When the
/// board fills up, the player who `opened` gets the odd rows and the other the even ones.
fn promise(position: Position, opened: bool) -> i32 {
    let (own, open) = (position.own(), BOARD & !position.passed().own());
    let lines = DIRECTIONS.map(|step| {
        let starts = line_starts(open, step);
        let [a, b, c, d] = [0, 1, 2, 3].map(|n| own >> (n * step) & starts);
        let halves = (a | b) & (c | d) | a & b | c & d;
        (a | b | c | d).count_ones() + 2 * halves.count_ones()
    });
    let threats = position.threats();
    let well_placed = threats & if opened { ODD_ROWS } else { EVEN_ROWS };
    (lines.iter().sum::<u32>() + 4 * threats.count_ones() + 14 * well_placed.count_ones()) as i32
}
