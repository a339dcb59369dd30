//! The recurrence on 16-bit lanes. A lane holds its room's slack, which is 32767 less the deficit.
//!
//! Saturating addition then gives the `max(0, ..)` for free, a dead room is 0, and a deficit that outgrows
//! 15 bits shows in the sign. Cells are narrowed with saturation too, which does no harm: a huge potion
//! still fills the slack, and a huge trap still overflows.

use super::frame::View;
use super::recurrence;
use crate::problem::Rules;
use fearless_simd::prelude::*;

pub(super) const DEAD: i16 = 0;
pub(super) const WAY_OUT: i16 = i16::MAX;

/// No room of the level can be dead. One whose slack is 0 is alive.
pub(super) const PLAIN: u8 = 0;
/// The cap fits a lane, so nothing overflows. There may be walls too.
pub(super) const CAPPED: u8 = 1;
/// There are walls, and any cap is beyond a lane.
pub(super) const WALLED: u8 = 2;

/// A wall's cell, once narrowed.
pub(super) const WALL: i16 = i16::MIN;

#[inline(always)]
pub(super) fn guard(rules: Rules) -> u8 {
    match rules.wall {
        _ if rules.max_hp <= i16::MAX.into() => CAPPED,
        Some(_) => WALLED,
        None => PLAIN,
    }
}

#[inline(always)]
pub(super) fn deficit<const GUARD: u8>(slack: i16) -> u64 {
    if GUARD != PLAIN && slack == DEAD { recurrence::DEAD } else { (WAY_OUT - slack) as u64 }
}

/// Loads cells for narrowing. A wall's value need not fit in 16 bits, so it is tested first.
#[inline(always)]
pub(super) fn load<S: Simd, V: SimdInt<S, Element = i32>, const GUARD: u8>(
    run: &[i32],
    wall: V,
) -> V {
    let (cells, marked) = (V::from_slice(wall.token(), run), V::splat(wall.token(), WALL.into()));
    match GUARD {
        PLAIN => cells,
        CAPPED => cells.simd_eq(wall).select(marked, cells),
        _ => cells.simd_eq(wall).select(marked, cells.max(marked + 1)),
    }
}

/// Whether 16 bits seem enough. The goal's row and column offer no choice, so they overflow first, and
/// summing them is far cheaper than finding out. The column's cells lie far apart, so it goes by every
/// eighth, with a margin. Walls often end a narrow level before it overflows.
#[inline(always)]
pub(super) fn seems_to_do(&View { cells, frame }: &View, rules: Rules) -> bool {
    if frame.rows.max(frame.cols) <= 64 || guard(rules) == CAPPED {
        return true;
    }
    // No kernel gives it more than 1,024 rows, and more columns would not fit the sum.
    let cols = frame.cols.min(1 << 14);
    let worth =
        |cell: i32| if Some(cell) == rules.wall { 0 } else { cell.clamp(-1 << 16, 1 << 16) };
    let row: i32 = cells[frame.run(0, 0, cols)..][..cols].iter().copied().map(worth).sum();
    let col: i32 =
        (0..frame.rows.div_ceil(8)).map(|row| worth(cells[frame.run(8 * row, 0, 1)])).sum();
    row.min(if rules.wall.is_some() { 0 } else { 6 * col }) >= i16::MIN.into()
}

/// The most slack that is still dead under the cap.
#[inline(always)]
pub(super) fn limit(rules: Rules) -> i16 {
    WAY_OUT.wrapping_sub(rules.max_hp as i16)
}

/// The slack of rooms whose better next room has `next`, and lanes that are negative if that overflows.
///
/// A cell of 0 leaves a dead lane dead. The guards look only at `next`, so that they do not wait for the sum.
#[inline(always)]
pub(super) fn enter<S: Simd, V: SimdInt<S, Element = i16>, const GUARD: u8>(
    next: V,
    cells: V,
    limit: V,
) -> (V, V) {
    let (slack, dead) = (next.saturating_add(cells), V::splat(next.token(), DEAD));
    if GUARD == PLAIN {
        (slack, slack)
    } else if GUARD == CAPPED {
        (next.simd_gt(limit.saturating_sub(cells).max(dead)).select(slack, dead), dead)
    } else {
        let is_alive = next.simd_gt(dead) & !cells.simd_eq(WALL);
        let slack = is_alive.select(slack, dead);
        (slack, slack + is_alive.select(dead - 1, dead))
    }
}

pub(super) struct SlackRecurrence<V, const GUARD: u8> {
    /// A lane is negative once it has overflowed.
    overflow: V,
    /// The most slack that is still dead under the cap.
    limit: V,
}

impl<S: Simd, V: SimdInt<S, Element = i16> + ExtractToken<S = S>, const GUARD: u8>
    SlackRecurrence<V, GUARD>
{
    #[inline(always)]
    pub fn new(token: S, limit: i16) -> Self {
        Self { overflow: V::splat(token, 0), limit: V::splat(token, limit) }
    }

    /// Returns the rooms' slack, and the lanes whose better next room is the one to the right.
    #[inline(always)]
    pub fn settle(&mut self, right: V, below: V, cells: V) -> (V, V::Mask) {
        let (slack, overflow) = enter::<_, _, GUARD>(right.max(below), cells, self.limit);
        self.overflow |= overflow;
        (slack, right.simd_gt(below))
    }

    /// The first `unused` lanes do not count. Other lanes that are outside the level repeat some of its
    /// cells, so they overflow only if the level nearly does.
    #[inline(always)]
    pub fn overflowed(&self, unused: usize) -> bool {
        self.overflow.simd_lt(0).to_bitmask() >> unused != 0
    }
}
