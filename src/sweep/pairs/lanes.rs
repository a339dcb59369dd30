//! The vectors that the pairs run on. A lane of 16 bits holds a slack, and one of 32 bits a deficit. Only the
//! first kind has guards. Of two columns, the far one always comes first.

use crate::sweep::slack::{self, PLAIN};
use crate::vector::lanes::first_lane;
use fearless_simd::{i16x8, i16x32, i32x4, i32x8, i32x16, prelude::*};

pub(super) trait PairLanes<S: Simd>: SimdInt<S> {
    /// The columns of a run, and those that one load takes.
    const RUN_COLUMNS: usize;
    const LOAD: usize;
    /// The worst value that a lane can hold.
    const DEAD: i32;
    const WAY_OUT: i32;

    #[inline(always)]
    fn lag(col: usize) -> usize {
        col / 2 + col / Self::RUN_COLUMNS
    }

    /// `cells` gives those of each load, from the farthest load and its farthest column on.
    fn load<'a, const GUARD: u8>(
        token: S,
        wall: i32,
        cells: impl Fn(usize) -> &'a [i32],
    ) -> [Self; 2];

    /// Makes the far cells and the near ones of what `load` gave, once that has been skewed.
    #[inline(always)]
    fn sides(loaded: [Self; 2]) -> [Self; 2] {
        loaded
    }

    /// It is the room to the right of each near column. Each result comes with lanes that are negative if it
    /// has overflowed.
    fn settle<const GUARD: u8>(
        self,
        below: [Self; 2],
        cells: [Self; 2],
        limit: i16,
    ) -> [(Self, Self); 2];
    fn deficit<const GUARD: u8>(self, lane: usize) -> u64;

    /// Each lane takes the next one's value. The last lane of a run takes that of an `earlier` step, and the
    /// last of all takes the first of `beyond`.
    fn right(self, earlier: Self, beyond: Self) -> Self;
    /// The first lane, in 32 bits because they are quicker to move, and a vector that begins with such a lane.
    fn carry(self) -> i32;
    fn carrying(token: S, carry: i32) -> Self;
    /// The lanes whose lag within their run has this bit.
    fn lagging_by(token: S, bit: usize) -> Self::Mask;
}

/// What depends only on the shape of a vector. `$wide` has the same size, and lanes of 32 bits.
macro_rules! runs_of {
    ($lanes:literal x $lane:ty, $wide:ident) => {
        const RUN_COLUMNS: usize = 2 * $lanes;

        #[inline(always)]
        fn right(self, earlier: Self, beyond: Self) -> Self {
            self.slide_within_blocks::<1>(earlier.slide::<$lanes>(beyond))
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
            Self::from_fn(
                token,
                #[inline(always)]
                |lane| (lane & bit) as $lane,
            )
            .simd_eq(0)
        }
    };
}

macro_rules! holding_slack {
    () => {
        const DEAD: i32 = slack::DEAD as i32;
        const WAY_OUT: i32 = slack::WAY_OUT as i32;

        #[inline(always)]
        fn settle<const GUARD: u8>(
            self,
            [far, near]: [Self; 2],
            cells: [Self; 2],
            limit: i16,
        ) -> [(Self, Self); 2] {
            if GUARD != PLAIN || Self::LEN == 8 {
                let limit = Self::splat(self.token(), limit);
                let near = slack::enter::<_, _, GUARD>(self.max(near), cells[1], limit);
                return [slack::enter::<_, _, GUARD>(near.0.max(far), cells[0], limit), near];
            }
            // The room to the right arrives last. Adding the near cell to both ways before choosing leaves it
            // one instruction less to go through. SSE2 has no time to spare for that.
            let (across, down) = (self.saturating_add(cells[1]), near.saturating_add(cells[1]));
            let (far, near) =
                (across.max(down.max(far)).saturating_add(cells[0]), across.max(down));
            [(far, far), (near, near)]
        }

        #[inline(always)]
        fn deficit<const GUARD: u8>(self, lane: usize) -> u64 {
            slack::deficit::<GUARD>(self[lane])
        }
    };
}

macro_rules! holding_deficits {
    () => {
        const DEAD: i32 = i32::MAX;
        const WAY_OUT: i32 = 0;

        #[inline(always)]
        fn settle<const GUARD: u8>(
            self,
            [far, near]: [Self; 2],
            cells: [Self; 2],
            _: i16,
        ) -> [(Self, Self); 2] {
            let near = self.min(near).max(cells[1]) - cells[1];
            let far = near.min(far).max(cells[0]) - cells[0];
            [(far, far), (near, near)]
        }

        #[inline(always)]
        fn deficit<const GUARD: u8>(self, lane: usize) -> u64 {
            self[lane] as u64
        }
    };
}

#[inline(always)]
fn loaded<S: Simd, V: SimdInt<S, Element = i32>, const GUARD: u8>(
    token: S,
    wall: i32,
    cells: &[i32],
) -> V {
    slack::load::<_, _, GUARD>(&cells[..V::LEN], V::splat(token, wall))
}

impl<S: Simd> PairLanes<S> for i16x8<S> {
    const LOAD: usize = 4;
    runs_of!(8 x i16, i32x4);
    holding_slack!();

    #[inline(always)]
    fn load<'a, const GUARD: u8>(
        token: S,
        wall: i32,
        cells: impl Fn(usize) -> &'a [i32],
    ) -> [Self; 2] {
        let four = loaded::<S, i32x4<S>, GUARD>;
        let first = four(token, wall, cells(0)).deinterleave(four(token, wall, cells(1)));
        let second = four(token, wall, cells(2)).deinterleave(four(token, wall, cells(3)));
        [first.0.saturating_narrow(second.0), first.1.saturating_narrow(second.1)]
    }
}

/// Drawing 16-bit lanes from two vectors is slow on Intel's CPUs. So `load` sorts each vector by itself, into
/// its far cells and its near ones, and `sides` swaps their halves. With the skew between the two, the
/// compiler cannot make one shuffle of them again.
impl<S: Simd> PairLanes<S> for i16x32<S> {
    const LOAD: usize = 16;
    runs_of!(8 x i16, i32x16);
    holding_slack!();

    #[inline(always)]
    fn load<'a, const GUARD: u8>(
        token: S,
        wall: i32,
        cells: impl Fn(usize) -> &'a [i32],
    ) -> [Self; 2] {
        let sixteen = loaded::<S, i32x16<S>, GUARD>;
        let first = sixteen(token, wall, cells(0))
            .saturating_narrow(sixteen(token, wall, cells(1)))
            .split();
        let second = sixteen(token, wall, cells(2))
            .saturating_narrow(sixteen(token, wall, cells(3)))
            .split();
        let (first, second) = (first.0.deinterleave(first.1), second.0.deinterleave(second.1));
        [first.0.combine(first.1), second.0.combine(second.1)]
    }

    #[inline(always)]
    fn sides([first, second]: [Self; 2]) -> [Self; 2] {
        [first.split().0.combine(second.split().0), first.split().1.combine(second.split().1)]
    }
}

impl<S: Simd> PairLanes<S> for i32x4<S> {
    const LOAD: usize = 4;
    runs_of!(4 x i32, i32x4);
    holding_deficits!();

    #[inline(always)]
    fn load<'a, const GUARD: u8>(
        token: S,
        wall: i32,
        cells: impl Fn(usize) -> &'a [i32],
    ) -> [Self; 2] {
        let four = loaded::<S, Self, PLAIN>;
        four(token, wall, cells(0)).deinterleave(four(token, wall, cells(1))).into()
    }
}

impl<S: Simd> PairLanes<S> for i32x16<S> {
    const LOAD: usize = 8;
    runs_of!(4 x i32, i32x16);
    holding_deficits!();

    #[inline(always)]
    fn load<'a, const GUARD: u8>(
        token: S,
        wall: i32,
        cells: impl Fn(usize) -> &'a [i32],
    ) -> [Self; 2] {
        let eight = loaded::<S, i32x8<S>, PLAIN>;
        let first = eight(token, wall, cells(0)).combine(eight(token, wall, cells(1)));
        first
            .deinterleave(eight(token, wall, cells(2)).combine(eight(token, wall, cells(3))))
            .into()
    }
}
