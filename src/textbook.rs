//! The three textbook methods, written to be read. They are exact, and the tests' oracles.
//!
//! All three work out, for each room, the least health to enter it with:
//!
//! ```text
//! need[i][j] = max(1, min(need[i][j+1], need[i+1][j]) - cell[i][j])
//! ```
//!
//! ```
//! use dungeon::textbook;
//!
//! let cells = [-2, -3, 3, -5, -10, 1, 10, 30, -5];
//! let mut settled = 0;
//! assert_eq!(textbook::recursive(&cells, 3, 3, |_row, _col, _deficit| settled += 1), Ok(7));
//! assert_eq!(settled, 13);
//! assert_eq!(textbook::memoised(&cells, 3, 3, |_, _, _| {}), Ok(7));
//! assert_eq!(textbook::table(&cells, 3, 3), Ok(7));
//! ```

use crate::problem::Problem;
use crate::{Error, Options, UNREACHABLE};

/// The most that `rows + cols` may be for [`recursive`]: 13 x 13 already has 2.7 million routes.
pub const RECURSIVE_LIMIT: usize = 26;

/// The most that `rows + cols` may be for [`memoised`], which recurses that deep.
pub const MEMOISED_LIMIT: usize = 1000;

/// Plain recursion, which solves a room again for each route that reaches it.
///
/// `report` gets `(row, col, need - 1)` for each room as it is settled, right before down, the goal
/// excepted. A level past [`RECURSIVE_LIMIT`] gives [`Error::TooLarge`].
pub fn recursive(
    cells: &[i32],
    rows: usize,
    cols: usize,
    report: impl FnMut(usize, usize, i64),
) -> Result<i64, Error> {
    check(cells, rows, cols, RECURSIVE_LIMIT)?;
    let memo = None;
    Ok(Recursion { cells, rows, cols, memo, report }.need(0, 0))
}

/// Recursion that remembers its answers, and so solves each room once.
///
/// `report` is as for [`recursive`]. A level past [`MEMOISED_LIMIT`] gives [`Error::TooLarge`].
pub fn memoised(
    cells: &[i32],
    rows: usize,
    cols: usize,
    report: impl FnMut(usize, usize, i64),
) -> Result<i64, Error> {
    check(cells, rows, cols, MEMOISED_LIMIT)?;
    let memo = Some(grid(rows, cols, None)?);
    Ok(Recursion { cells, rows, cols, memo, report }.need(0, 0))
}

/// The bottom-up table. A sentinel row and column spare it any test for the edges.
pub fn table(cells: &[i32], rows: usize, cols: usize) -> Result<i64, Error> {
    check(cells, rows, cols, usize::MAX)?;
    let width = cols + 1;
    let mut need = grid(rows + 1, width, UNREACHABLE)?;
    // The only way out is from the goal, and it takes 1 health to be alive there.
    need[rows * width + cols - 1] = 1;
    for row in (0..rows).rev() {
        for col in (0..cols).rev() {
            let here = row * width + col;
            let next = need[here + 1].min(need[here + width]);
            need[here] = need_to_enter(cells[row * cols + col], next);
        }
    }
    Ok(need[0])
}

/// The least health to enter a room with, so as to leave it with `next`.
fn need_to_enter(cell: i32, next: i64) -> i64 {
    (next - i64::from(cell)).max(1)
}

struct Recursion<'a, F> {
    cells: &'a [i32],
    rows: usize,
    cols: usize,
    memo: Option<Vec<Option<i64>>>,
    report: F,
}

impl<F: FnMut(usize, usize, i64)> Recursion<'_, F> {
    fn need(&mut self, row: usize, col: usize) -> i64 {
        if row == self.rows || col == self.cols {
            return UNREACHABLE;
        }
        let here = row * self.cols + col;
        if (row + 1, col + 1) == (self.rows, self.cols) {
            return need_to_enter(self.cells[here], 1);
        }
        if let Some(known) = self.memo.as_ref().and_then(|memo| memo[here]) {
            return known;
        }
        let right = self.need(row, col + 1);
        let down = self.need(row + 1, col);
        let need = need_to_enter(self.cells[here], right.min(down));
        (self.report)(row, col, need - 1);
        if let Some(memo) = &mut self.memo {
            memo[here] = Some(need);
        }
        need
    }
}

fn check(cells: &[i32], rows: usize, cols: usize, limit: usize) -> Result<(), Error> {
    Problem::new(rows, cols, &Options::new())?.trim(cells, 1)?;
    if rows + cols > limit {
        return Err(Error::TooLarge);
    }
    Ok(())
}

fn grid<T: Clone>(rows: usize, cols: usize, fill: T) -> Result<Vec<T>, Error> {
    crate::scratch::filled_vec(rows.checked_mul(cols).ok_or(Error::TooLarge)?, fill)
}
