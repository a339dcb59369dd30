//! Finds the floor and the walls among up to 64 cells.

use crate::vector::lanes::Lanes;
use fearless_simd::prelude::*;

#[derive(Clone, Copy)]
pub struct Test {
    pub wall: i32,
    /// A cell is floor if adding `shift`, and wrapping around, leaves it below `below`.
    pub shift: i32,
    pub below: i32,
}

/// A bit for each cell that is floor, and one for each that is a wall.
#[inline(always)]
pub fn compare(cells: &[i32], test: Test) -> [u64; 2] {
    cells.iter().rfold([0; 2], |[floor, walls], &cell| {
        let is_floor = cell.wrapping_add(test.shift) < test.below;
        [floor << 1 | u64::from(is_floor), walls << 1 | u64::from(cell == test.wall)]
    })
}

#[inline(always)]
pub fn compare_on_vectors<S: Simd, V: Lanes<S>>(zero: V, cells: &[i32], test: Test) -> [u64; 2] {
    let Some(last) = cells.len().checked_sub(V::LEN) else {
        return compare(cells, test);
    };
    let (mut floor, mut walls) = (0, 0);
    for at in (0..cells.len()).step_by(V::LEN) {
        // The last load overlaps the one before it.
        let at = at.min(last);
        let vector = V::from_slice(zero.token(), &cells[at..at + V::LEN]);
        floor |= (vector + test.shift).simd_lt(test.below).to_bitmask() << at;
        walls |= vector.simd_eq(test.wall).to_bitmask() << at;
    }
    [floor, walls]
}
