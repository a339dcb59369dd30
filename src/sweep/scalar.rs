//! The recurrence in 64 bits, where nothing overflows: for tiny and thin levels, and huge values.

use super::frame::{Frame, View};
use super::record::{Needs, Turns};
use super::recurrence::DEAD;
use crate::output::Slot;
use crate::problem::Rules;
use crate::vector::lanes::unroll;
use std::hint::select_unpredictable;

/// Rows swept side by side. A row waits on its own last result, so one alone leaves the CPU idle.
const ROWS: usize = 4;

/// The recurrence. Its choices are as good as random, so none of them may become a branch.
#[inline(always)]
fn step<const GUARDED: bool>(rules: Rules, right: u64, below: u64, cell: i32) -> u64 {
    let next = select_unpredictable(below <= right, below, right);
    let owed = (next as i64).wrapping_sub(cell.into());
    let deficit = select_unpredictable((next as i64) < cell.into(), 0, owed);
    let dead = (next == DEAD) | (Some(cell) == rules.wall) | (deficit >= rules.max_hp);
    select_unpredictable(GUARDED & dead, DEAD, deficit as u64)
}

/// No other kernel takes so few columns, and setting up the loops below would take longer than the sweep.
const TINY: usize = 3;

#[inline(always)]
pub(super) fn is_tiny(frame: &Frame) -> bool {
    frame.cols <= TINY && frame.rows <= 2 * ROWS
}

/// As `sweep`, with the carry in registers.
#[inline(always)]
pub(super) fn sweep_tiny(view: &View, rules: Rules, record: &mut impl RoomRecord) -> u64 {
    match rules.any() || view.frame.mirrored {
        true => tiny_with::<true>(view, rules, record),
        false => tiny_with::<false>(view, rules, record),
    }
}

#[inline(always)]
fn tiny_with<const GUARDED: bool>(
    &View { cells, frame }: &View,
    rules: Rules,
    record: &mut impl RoomRecord,
) -> u64 {
    let (mut carry, mut farthest) = ([DEAD; TINY], DEAD);
    for row in 0..frame.rows {
        let mut right = if row == 0 { 0 } else { DEAD };
        unroll!(col in TINY => {
            if col < frame.cols {
                let vertical = carry[col] <= right;
                right = step::<GUARDED>(rules, right, carry[col], cells[frame.run(row, col, 1)]);
                record.room(row, col, right, vertical);
                carry[col] = right;
            }
        });
        farthest = right;
    }
    farthest
}

/// Returns the farthest room's deficit.
#[inline(always)]
pub(super) fn sweep(
    view: &View,
    rules: Rules,
    carry: &mut [[i32; 2]],
    record: &mut impl RoomRecord,
) -> u64 {
    match (rules.any(), view.frame.mirrored) {
        (true, _) => sweep_with::<true>(view, rules, carry, record),
        (false, true) => sweep_with::<false>(view, rules, carry, record),
        (false, false) => {
            // As a constant, the direction drops out of the inner loop.
            let mut view = *view;
            view.frame.mirrored = false;
            sweep_with::<false>(&view, rules, carry, record)
        }
    }
}

#[inline(always)]
fn sweep_with<const GUARDED: bool>(
    view: &View,
    rules: Rules,
    carry: &mut [[i32; 2]],
    record: &mut impl RoomRecord,
) -> u64 {
    let (rows, cols) = (view.frame.rows, view.frame.cols);
    if view.frame.is_corridor() {
        return corridor::<GUARDED>(view, rules, record);
    }
    let carry = &mut carry[..cols];
    let grouped = rows - rows % ROWS;
    for row in (0..grouped).step_by(ROWS) {
        sweep_rows::<GUARDED, ROWS>(view, rules, row, carry, record);
    }
    for row in grouped..rows {
        sweep_rows::<GUARDED, 1>(view, rules, row, carry, record);
    }
    join(carry[view.frame.place(cols - 1, cols)])
}

/// Turns `carry` from the deficits of the row before `first` into those `N` rows later. It is in
/// memory order like the cells, so that one index serves them all.
#[inline(always)]
fn sweep_rows<const GUARDED: bool, const N: usize>(
    view: &View,
    rules: Rules,
    first: usize,
    carry: &mut [[i32; 2]],
    record: &mut impl RoomRecord,
) {
    let cols = carry.len();
    let mut rows: [&[i32]; N] = [&[]; N];
    for (i, row) in rows.iter_mut().enumerate() {
        *row = &view.cells[view.frame.run(first + i, 0, cols)..][..cols];
    }
    // Nothing lies below the goal's row, and the way out is to the right of the goal.
    let no_below = if first == 0 { DEAD } else { 0 };
    let mut right = [DEAD; N];
    right[0] = !no_below;
    for col in 0..cols {
        let at = view.frame.place(col, cols);
        let mut below = join(carry[at]) | no_below;
        for i in 0..N {
            let vertical = below <= right[i];
            right[i] = step::<GUARDED>(rules, right[i], below, rows[i][at]);
            record.room(first + i, col, right[i], vertical);
            below = right[i];
        }
        carry[at] = [below as i32, (below >> 32) as i32];
    }
}

/// A single row or column offers no choice, and needs no scratch.
#[inline(always)]
fn corridor<const GUARDED: bool>(view: &View, rules: Rules, record: &mut impl RoomRecord) -> u64 {
    let frame = view.frame;
    let vertical = frame.cols == 1;
    (0..frame.rows.max(frame.cols)).fold(0, |next, i| {
        let (row, col) = if vertical { (i, 0) } else { (0, i) };
        let deficit = step::<GUARDED>(rules, next, DEAD, view.cells[frame.run(row, col, 1)]);
        record.room(row, col, deficit, vertical);
        deficit
    })
}

#[inline(always)]
fn join([low, high]: [i32; 2]) -> u64 {
    u64::from(low as u32) | ((high as u64) << 32)
}

pub(super) trait RoomRecord {
    /// `vertical` says that the better next room is the one below.
    #[inline(always)]
    fn room(&mut self, _row: usize, _col: usize, _deficit: u64, _vertical: bool) {}
}

impl RoomRecord for () {}

impl<T: Slot<i64>> RoomRecord for Needs<'_, T> {
    #[inline(always)]
    fn room(&mut self, row: usize, col: usize, deficit: u64, _: bool) {
        self.set(row, col, deficit);
    }
}

/// The turns lie one bit a room, row after row.
pub(super) const fn turn_bytes(rows: usize, cols: usize) -> usize {
    (rows * cols).div_ceil(8)
}

impl RoomRecord for Turns<'_> {
    #[inline(always)]
    fn room(&mut self, row: usize, col: usize, _: u64, vertical: bool) {
        let at = row * self.frame.cols + col;
        Self::merge(&mut self.bytes[at / 8], u8::from(vertical).wrapping_neg(), 1 << (at % 8));
    }
}

#[inline(always)]
pub(super) fn is_vertical(turns: &Turns, row: usize, col: usize) -> bool {
    let at = row * turns.frame.cols + col;
    turns.bytes[at / 8] >> (at % 8) & 1 != 0
}
