//! Finds a strip's rows in the caller's buffer, and gives each column its lane.
//!
//! A row is loaded as two runs of cells, the near one and the far one. A run that would leave the level
//! loads its last columns instead, and a shuffle skips the ones that it has too many.

use super::HALF;
use crate::problem::Rules;
use crate::sweep::frame::{Frame, View};
use crate::sweep::slack;
use crate::vector::lanes::QUAD;

/// A view that is cut down to its own cells, with its rules as the lanes test them.
#[derive(Clone, Copy)]
pub(super) struct Area<'a> {
    pub cells: &'a [i32],
    pub rows: usize,
    pub cols: usize,
    /// Where the goal's row starts. A row outside the level wraps to an index outside `cells`. Being 32
    /// bits wide keeps the compiler from making a copy of the index for each step of a block.
    pub first_row: u32,
    pub row_step: i32,
    pub mirrored: bool,
    /// Without a wall, the worst trap stands in for one, since no cap that fits a lane survives it.
    pub wall: i32,
    /// The most slack that is still dead under the cap.
    pub limit: i16,
}

impl<'a> Area<'a> {
    #[inline(always)]
    pub fn new(View { cells, frame }: View<'a>, rules: Rules) -> Self {
        let Frame { rows, cols, row_step, mirrored, .. } = frame;
        let span = (rows - 1) * row_step.unsigned_abs();
        let first_row = if row_step < 0 { span } else { 0 };
        Self {
            cells: &cells[frame.run(0, 0, cols) - first_row..][..span + cols],
            rows,
            cols,
            first_row: first_row as u32,
            row_step: row_step as i32,
            mirrored,
            wall: rules.wall.unwrap_or(i32::MIN),
            limit: slack::limit(rules),
        }
    }

    /// Where in a row the run of `len` columns from `col` on is loaded, and how many it must skip.
    #[inline(always)]
    pub fn run(&self, col: usize, len: usize) -> (usize, usize) {
        let last = self.cols - len;
        let loaded = col.min(last);
        (if self.mirrored { loaded } else { last - loaded }, (col - loaded) % HALF)
    }

    #[inline(always)]
    pub fn shuffle(&self, shuffles: &Shuffles, skip: usize) -> [u8; 16] {
        shuffles[usize::from(self.mirrored)][skip]
    }
}

/// For each direction and count of skipped columns: the bytes that make up 8 lanes.
pub(super) type Shuffles = [[[u8; 16]; HALF]; 2];

/// From one run, to a lane for each column.
pub(super) const IN_ORDER: Shuffles = shuffles(HALF, [7, 6, 5, 4, 3, 2, 1, 0]);
/// From one run, to the odd columns and then the even ones.
pub(super) const ODD_THEN_EVEN: Shuffles = shuffles(HALF, [7, 5, 3, 1, 6, 4, 2, 0]);
/// From a far run and a near one of four columns each, to a lane for each column.
pub(super) const FROM_QUADS: Shuffles = shuffles(QUAD, [7, 6, 5, 4, 3, 2, 1, 0]);

/// Only the farthest run of `len` skips.
const fn shuffles(len: usize, col_of_lane: [usize; HALF]) -> Shuffles {
    let (mut all, mut i) = ([[[0; 16]; HALF]; 2], 0);
    while i < 2 * HALF * 16 {
        let (mirrored, skip, byte) = (i / (HALF * 16), i / 16 % HALF, i % 16);
        let col = col_of_lane[byte / 2];
        let run = HALF - len - col / len * len;
        let loaded = (col + if run == 0 { skip } else { 0 }) % len;
        let place = run + if mirrored == 1 { loaded } else { len - 1 - loaded };
        all[mirrored][skip][byte] = (2 * place + byte % 2) as u8;
        i += 1;
    }
    all
}
