//! Where the kernel's rows and columns lie in the caller's memory.

use crate::Room;
use crate::problem::Problem;

/// A rectangle in a buffer, counted from the goal's corner.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub rows: usize,
    pub cols: usize,
    /// The goal's index in the buffer.
    pub goal: usize,
    /// From one row to the next one away from the goal.
    pub row_step: isize,
    /// The knight moves left, so columns ascend in memory instead of descending.
    pub mirrored: bool,
}

impl Frame {
    /// The rectangle from the goal back to `corner`, in a buffer of this `stride`.
    #[inline(always)]
    pub fn new(problem: &Problem, corner: Room, stride: usize) -> Self {
        let (start, goal) = (problem.start, problem.goal);
        Self {
            rows: goal.row.abs_diff(corner.row) as usize + 1,
            cols: goal.col.abs_diff(corner.col) as usize + 1,
            goal: goal.row as usize * stride + goal.col as usize,
            row_step: stride as isize * if goal.row < start.row { 1 } else { -1 },
            mirrored: goal.col < start.col,
        }
    }

    /// The cells from the goal back to the start.
    #[inline(always)]
    pub fn played(problem: &Problem) -> Self {
        Self::new(problem, problem.start, problem.stride)
    }

    /// The lowest index among the `len` rooms of `row` from `col` on. The wavefront asks for rooms
    /// outside the rectangle, even in columns below 0, so this wraps.
    #[inline(always)]
    pub fn run(&self, row: usize, col: usize, len: usize) -> usize {
        let first = self.goal.wrapping_add(row.wrapping_mul(self.row_step as usize));
        if self.mirrored {
            first.wrapping_add(col)
        } else {
            first.wrapping_add(1).wrapping_sub(col).wrapping_sub(len)
        }
    }

    /// Where the `i`th of a run of `len` columns lies within it.
    #[inline(always)]
    pub fn place(&self, i: usize, len: usize) -> usize {
        if self.mirrored { i } else { len - 1 - i }
    }

    #[inline(always)]
    pub fn is_corridor(&self) -> bool {
        self.rows == 1 || self.cols == 1
    }
}

/// The cells to sweep.
#[derive(Clone, Copy)]
pub(super) struct View<'a> {
    pub cells: &'a [i32],
    pub frame: Frame,
}
