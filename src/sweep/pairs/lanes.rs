//! The vectors that the pairs run on. A lane of 16 bits holds a slack, as in `strips`, and one of 32 bits a
//! deficit. In both, a sign means an overflow. Of two columns, the far one always comes first.

use crate::vector::lanes::first_lane;
use fearless_simd::{i16x8, i16x32, i32x4, i32x8, i32x16, prelude::*};

pub(super) trait PairLanes<S: Simd>: SimdInt<S> {
    /// The columns of a run, and those that one load takes.
    const RUN_COLUMNS: usize;
    const LOAD: usize;
    /// Without walls no room is dead, so the worst value that a lane can hold will do.
    const DEAD: i32;
    const WAY_OUT: i32;

    #[inline(always)]
    fn lag(col: usize) -> usize {
        col / 2 + col / Self::RUN_COLUMNS
    }

    /// `cells` gives those of each load, from the farthest load and its farthest column on.
    fn load<'a>(token: S, cells: impl Fn(usize) -> &'a [i32]) -> [Self; 2];
    /// Makes the far cells and the near ones of what `load` gave, once that has been skewed.
    #[inline(always)]
    fn sides(loaded: [Self; 2]) -> [Self; 2] {
        loaded
    }
    /// It is the room to the right of each near column.
    fn settle(self, below: [Self; 2], cells: [Self; 2]) -> [Self; 2];
    fn deficit(self, lane: usize) -> u64;

    /// Each lane takes the next one's value. The last lane of a run takes that of an `earlier` step, and the
    /// last of all takes the first of `beyond`.
    fn right(self, earlier: Self, beyond: Self) -> Self;
    /// The first lane, in 32 bits because they are quicker to move, and a vector that begins with such a lane.
    fn carry(self) -> i32;
    fn carrying(token: S, carry: i32) -> Self;
    /// The lanes whose lag within their run has this bit.
    fn lagging_by(token: S, bit: usize) -> Self::Mask;
}

/// `$wide` is a vector of the same size with lanes of 32 bits.
macro_rules! pair_lanes {
    ($vector:ident: $lane:ty, $wide:ident, $run_lanes:literal, $load_columns:literal, $recurrence:ident, |$token:ident, $cells:ident| $load:expr $(, $more:item)?) => {
        impl<S: Simd> PairLanes<S> for $vector<S> {
            const RUN_COLUMNS: usize = 2 * $run_lanes;
            const LOAD: usize = $load_columns;
            $recurrence!();

            #[inline(always)]
            fn load<'a>($token: S, $cells: impl Fn(usize) -> &'a [i32]) -> [Self; 2] {
                $load.into()
            }

            $($more)?

            #[inline(always)]
            fn right(self, earlier: Self, beyond: Self) -> Self {
                self.slide_within_blocks::<1>(earlier.slide::<$run_lanes>(beyond))
            }

            #[inline(always)]
            fn carry(self) -> i32 {
                first_lane(self.bitcast::<$wide<S>>())
            }

            #[inline(always)]
            fn carrying(token: S, carry: i32) -> Self {
                $wide::splat(token, carry).bitcast()
            }

            #[inline(always)]
            fn lagging_by(token: S, bit: usize) -> Self::Mask {
                Self::from_fn(token, #[inline(always)] |lane| (lane & bit) as $lane).simd_eq(0)
            }
        }
    };
}

macro_rules! slack {
    () => {
        const DEAD: i32 = 0;
        const WAY_OUT: i32 = i16::MAX as i32;

        /// The room to the right arrives last. Adding the near cell to both ways before choosing leaves it one
        /// instruction less to go through. SSE2 has no time to spare for that.
        #[inline(always)]
        fn settle(self, [far, near]: [Self; 2], [far_cell, near_cell]: [Self; 2]) -> [Self; 2] {
            if Self::LEN == 8 {
                let near = self.max(near).saturating_add(near_cell);
                return [near.max(far).saturating_add(far_cell), near];
            }
            let (across, down) = (self.saturating_add(near_cell), near.saturating_add(near_cell));
            [across.max(down.max(far)).saturating_add(far_cell), across.max(down)]
        }

        #[inline(always)]
        fn deficit(self, lane: usize) -> u64 {
            (i16::MAX - self[lane]) as u64
        }
    };
}

macro_rules! deficit {
    () => {
        const DEAD: i32 = i32::MAX;
        const WAY_OUT: i32 = 0;

        #[inline(always)]
        fn settle(self, [far, near]: [Self; 2], [far_cell, near_cell]: [Self; 2]) -> [Self; 2] {
            let near = self.min(near).max(near_cell) - near_cell;
            [near.min(far).max(far_cell) - far_cell, near]
        }

        #[inline(always)]
        fn deficit(self, lane: usize) -> u64 {
            self[lane] as u64
        }
    };
}

#[inline(always)]
fn four<S: Simd>(token: S, cells: &[i32]) -> i32x4<S> {
    i32x4::from_slice(token, &cells[..4])
}

#[inline(always)]
fn eight<S: Simd>(token: S, cells: &[i32]) -> i32x8<S> {
    i32x8::from_slice(token, &cells[..8])
}

#[inline(always)]
fn sixteen<S: Simd>(token: S, cells: &[i32]) -> i32x16<S> {
    i32x16::from_slice(token, &cells[..16])
}

/// The far cells of two runs, and then their near ones.
#[inline(always)]
fn sorted<S: Simd>(token: S, first: &[i32], second: &[i32]) -> i16x32<S> {
    let (first, second) = sixteen(token, first).saturating_narrow(sixteen(token, second)).split();
    let (far, near) = first.deinterleave(second);
    far.combine(near)
}

pair_lanes!(i16x8: i16, i32x4, 8, 4, slack, |token, cells| {
    let first = four(token, cells(0)).deinterleave(four(token, cells(1)));
    let second = four(token, cells(2)).deinterleave(four(token, cells(3)));
    (first.0.saturating_narrow(second.0), first.1.saturating_narrow(second.1))
});
pair_lanes!(i16x32: i16, i32x16, 8, 16, slack,
    |token, cells| (sorted(token, cells(0), cells(1)), sorted(token, cells(2), cells(3))),
    /// Drawing 16-bit lanes from two vectors is slow on Intel's CPUs. With the skew between `sorted` and
    /// this, the compiler cannot make such a shuffle of the two.
    #[inline(always)]
    fn sides([first, second]: [Self; 2]) -> [Self; 2] {
        [first.split().0.combine(second.split().0), first.split().1.combine(second.split().1)]
    }
);
pair_lanes!(i32x4: i32, i32x4, 4, 4, deficit, |token, cells| four(token, cells(0)).deinterleave(four(token, cells(1))));
pair_lanes!(i32x16: i32, i32x16, 4, 8, deficit, |token, cells| {
    let first = eight(token, cells(0)).combine(eight(token, cells(1)));
    first.deinterleave(eight(token, cells(2)).combine(eight(token, cells(3))))
});
