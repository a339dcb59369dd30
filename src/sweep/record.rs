//! What a sweep can write down besides its answer; `()` stands for nothing.
//!
//! Each kernel has a trait for how it writes these. A kernel that gives up may leave
//! anything behind, since the next one writes every room again.

use super::frame::Frame;
use super::recurrence::need;
use crate::output::Slot;

/// Which way a best route leaves each room. The layout of the bits is the kernel's own.
pub(super) struct Turns<'a> {
    pub bytes: &'a mut [u8],
    pub frame: Frame,
}

impl Turns<'_> {
    /// Gives the turns along the route, from the start on, in a layout that `is_vertical` reads.
    #[inline(always)]
    pub fn follow(
        &self,
        is_vertical: impl Fn(&Self, usize, usize) -> bool,
    ) -> impl FnMut(bool) -> bool {
        let (mut row, mut col) = (self.frame.rows - 1, self.frame.cols - 1);
        move |_| {
            let vertical = is_vertical(self, row, col);
            (row, col) = (row.wrapping_sub(vertical.into()), col.wrapping_sub((!vertical).into()));
            vertical
        }
    }

    /// Sets the bits of `mask` in one byte to those of `bits`.
    #[inline(always)]
    pub fn merge(byte: &mut u8, bits: u8, mask: u8) {
        *byte = *byte & !mask | bits & mask;
    }
}

/// Every room's need, in the caller's map.
pub(super) struct Needs<'a, T> {
    pub map: &'a mut [T],
    /// Where the swept rectangle lies in `map`.
    pub frame: Frame,
}

impl<T: Slot<i64>> Needs<'_, T> {
    #[inline(always)]
    pub fn set(&mut self, row: usize, col: usize, deficit: u64) {
        self.map[self.frame.run(row, col, 1)].set(need(deficit));
    }
}
