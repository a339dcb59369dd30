//! In which step `stream` settles each room.

use super::{BLOCK, HALF, STRIP};

/// The lags of the far half's first column, and of its last.
pub(super) const FAR: usize = HALF + 1;
pub(super) const RAMP: usize = FAR + HALF - 1;

/// The steps from one strip to the next. The carry must be ready a little before the next strip wants it.
#[inline(always)]
pub(super) const fn period(rows: usize) -> usize {
    if rows > RAMP { rows + 2 } else { RAMP + 3 }
}

/// The step that settles a room.
#[inline(always)]
pub(super) const fn step_of(rows: usize, row: usize, col: usize) -> usize {
    col / STRIP * period(rows) + row + col % STRIP + col / HALF % 2
}

/// They are whole blocks.
#[inline(always)]
pub(super) const fn steps(rows: usize, cols: usize) -> usize {
    (step_of(rows, rows - 1, cols - 1) + BLOCK) / BLOCK * BLOCK
}
