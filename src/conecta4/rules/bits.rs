//! Sets of cells as bit masks. Each column has a spare bit on top, always clear, which stops a
//! line from running into the next column.
//!
//! ```text
//!  8 17 26 35 44 53   spare
//!  7 16 25 34 43 52   row 8
//!  :  :  :  :  :  :
//!  1 10 19 28 37 46   row 2
//!  0  9 18 27 36 45   row 1
//! ```

/// From a cell to the one on its right.
pub const STRIDE: u32 = 9;
/// From a cell to the next in a line: up, down and right, right, up and right.
pub const DIRECTIONS: [u32; 4] = [1, STRIDE - 1, STRIDE, STRIDE + 1];
/// The directions that cross columns: all but up.
pub const SIDEWAYS: [u32; 3] = [STRIDE - 1, STRIDE, STRIDE + 1];

pub const BOTTOM: u64 = 0x2010_0804_0201;
pub const BOARD: u64 = BOTTOM * 0xff;
/// Rows 1, 3, 5 and 7.
pub const ODD_ROWS: u64 = BOTTOM * 0x55;
pub const EVEN_ROWS: u64 = BOTTOM * 0xaa;

/// The first cells of the lines of four that lie within `cells` in one direction.
#[inline(always)]
pub fn line_starts(cells: u64, step: u32) -> u64 {
    let pairs = cells & cells >> step;
    pairs & pairs >> (2 * step)
}

/// All the cells of the lines that begin at `starts`.
#[inline(always)]
pub fn line_cells(starts: u64, step: u32) -> u64 {
    let pairs = starts | starts << step;
    pairs | pairs << (2 * step)
}

/// The lowest empty cell of each column that has one.
#[inline(always)]
pub fn playable(filled: u64) -> u64 {
    (filled + BOTTOM) & BOARD
}
