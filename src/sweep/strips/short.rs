//! A level of one strip, on 8 lanes, so that its ramp is at most 7 steps.
//!
//! A level of up to 8 columns has a lane for each. A wider one has two columns a lane, and a step settles
//! the even one and then the odd one. After the last row the lanes drain: they take steps without new
//! cells, until the last is done.

use super::area::{Area, FROM_QUADS, ODD_THEN_EVEN};
use super::record::StripRecord;
use super::unskew::Unskew;
use super::{BLOCK, HALF, STRIP};
use crate::scratch::{STACK_SIDE, Stack};
use crate::sweep::skew::Skew;
use crate::sweep::slack::{self, DEAD, SlackRecurrence, WAY_OUT};
use crate::vector::lanes::unroll;
use fearless_simd::{i8x16, i16x8, i16x16, i32x4, i32x8, mask16x8, prelude::*, u8x16, u64x2};

const RAMP: usize = HALF - 1;

/// Where a strip of a map begins. If that is not at the goal, it has the slack to the right of each row.
#[derive(Default)]
pub(super) struct Seam {
    pub first_col: usize,
    slacks: [i16; HALF],
}

/// A strip's row. With two columns a lane, the odd columns come first and then the even ones.
pub(super) trait Row<S: Simd>: SimdInt<S, Element = i16> {
    type Run: SimdInt<S, Element = i32>;

    /// `skip` is that of the far run.
    fn shuffle(token: S, area: &Area, skip: usize) -> Self::ByteVector;
    fn narrow(far: Self::Run, near: Self::Run, shuffle: Self::ByteVector) -> Self;
    /// With one column a lane, that is both the odd and the even one.
    fn join(odd: i16x8<S>, even: i16x8<S>) -> Self;
    fn parts(self) -> (i16x8<S>, i16x8<S>);
    /// From the farthest column to the nearest.
    fn in_order(self) -> Self;
}

impl<S: Simd> Row<S> for i16x8<S> {
    type Run = i32x4<S>;

    #[inline(always)]
    fn shuffle(token: S, area: &Area, skip: usize) -> Self::ByteVector {
        u8x16::simd_from(token, area.shuffle(&FROM_QUADS, skip))
    }

    #[inline(always)]
    fn narrow(far: Self::Run, near: Self::Run, shuffle: Self::ByteVector) -> Self {
        far.saturating_narrow(near).swizzle_dyn_within_blocks(shuffle)
    }

    #[inline(always)]
    fn join(odd: Self, _: Self) -> Self {
        odd
    }

    #[inline(always)]
    fn parts(self) -> (Self, Self) {
        (self, self)
    }

    #[inline(always)]
    fn in_order(self) -> Self {
        self
    }
}

impl<S: Simd> Row<S> for i16x16<S> {
    type Run = i32x8<S>;

    #[inline(always)]
    fn shuffle(token: S, area: &Area, skip: usize) -> Self::ByteVector {
        u8x16::simd_from(token, area.shuffle(&ODD_THEN_EVEN, skip))
            .combine(area.shuffle(&ODD_THEN_EVEN, 0))
    }

    #[inline(always)]
    fn narrow(far: Self::Run, near: Self::Run, shuffle: Self::ByteVector) -> Self {
        let (far, near) = far.saturating_narrow(near).swizzle_dyn_within_blocks(shuffle).split();
        let (odd, even) = far.bitcast::<u64x2<S>>().interleave(near.bitcast::<u64x2<S>>());
        odd.combine(even).bitcast()
    }

    #[inline(always)]
    fn join(odd: i16x8<S>, even: i16x8<S>) -> Self {
        odd.combine(even)
    }

    #[inline(always)]
    fn parts(self) -> (i16x8<S>, i16x8<S>) {
        self.split()
    }

    #[inline(always)]
    fn in_order(self) -> Self {
        let (odd, even) = self.split();
        let (far, near) = odd.interleave(even);
        far.combine(near)
    }
}

#[cfg_attr(optimized, inline(always))]
pub(super) fn sweep<S: Simd, V: Row<S>, R: StripRecord, const GUARD: u8>(
    token: S,
    area: &Area,
    seam: &mut Seam,
    record: &mut R,
) -> Option<u64> {
    assert!((V::LEN / 2..=V::LEN).contains(&area.cols));
    let mut trail = Stack::new();
    let trail = trail.first(
        if R::WRITES_NEEDS { area.rows + RAMP + BLOCK } else { 0 },
        &[[DEAD; STRIP]; STACK_SIDE + RAMP + BLOCK],
    );
    let lanes = settle_all::<S, V, R, GUARD>(token, area, seam, trail, record.turns())?;
    if R::WRITES_NEEDS {
        if area.cols == STRIP && area.rows <= HALF {
            seam.slacks =
                std::array::from_fn(|row| trail.get(RAMP + row).map_or(DEAD, |lanes| lanes[0]));
        }
        let mut rows = Unskew::<V, 0>::new(token, trail, area.rows);
        record.needs::<S, V, GUARD>(
            seam.first_col,
            #[inline(always)]
            || Some(rows.next()?.in_order()),
        );
    }
    Some(slack::deficit::<GUARD>(lanes.in_order()[V::LEN - area.cols]))
}

/// Returns the last step's lanes. For a map, it leaves those of each step in `trail`.
#[cfg_attr(optimized, inline(always))]
fn settle_all<S: Simd, V: Row<S>, R: StripRecord, const GUARD: u8>(
    token: S,
    area: &Area,
    seam: &Seam,
    trail: &mut [[i16; STRIP]],
    turns: &mut [[u8; 2]],
) -> Option<V> {
    let (&Area { cells, rows, cols, row_step, .. }, len) = (area, V::LEN / 2);
    let ((near, _), (far, skip)) = (area.run(0, len), area.run(len, len));
    // These have one length, and so one bounds check. It is also the test for the last row.
    let column = |start: usize| &cells[start..][..cells.len() - (cols - len)];
    let (near, far, shuffle) = (column(near), column(far), V::shuffle(token, area, skip));
    let (wall, dead) = (V::Run::splat(token, area.wall), i16x8::splat(token, DEAD));
    let (mut recurrence, mut skew) =
        (SlackRecurrence::<i16x8<S>, GUARD>::new(token, area.limit), Skew::new(V::splat(token, 0)));
    let (mut odd, mut even) = (dead, dead);
    // Its first lane is the room to the right of the next row.
    let mut right = match R::WRITES_NEEDS && seam.first_col > 0 {
        true => seam.slacks.simd_into(token),
        false => i16x8::splat(token, WAY_OUT).slide::<RAMP>(dead),
    };

    macro_rules! settle {
        ($cells:expr, $carry:expr, $trail:expr, $turns:expr) => {
            let (odd_cells, even_cells) = $cells.parts();
            let evens = recurrence.settle(odd.slide::<1>($carry), even, even_cells);
            let odds =
                if V::LEN == STRIP { recurrence.settle(evens.0, odd, odd_cells) } else { evens };
            (odd, even) = (odds.0, evens.0);
            if R::WRITES_NEEDS {
                V::join(odd, even).store_slice(&mut $trail[..V::LEN]);
            } else if R::WRITES_TURNS {
                $turns = turn_bits::<S, V>(odds.1, evens.1).to_ne_bytes();
            }
        };
    }
    let (mut step, mut at) = (0, area.first_row);
    'rows: loop {
        let trail = if R::WRITES_NEEDS { &mut trail[step..step + BLOCK] } else { &mut [] };
        let turns = if R::WRITES_TURNS { &mut turns[step..step + BLOCK] } else { &mut [] };
        unroll!(i in BLOCK => {
            let run = at as usize..at as usize + len;
            let (Some(far), Some(near)) = (far.get(run.clone()), near.get(run)) else { break 'rows };
            at = at.wrapping_add_signed(row_step);
            let row = V::narrow(slack::load::<_, _, GUARD>(far, wall), slack::load::<_, _, GUARD>(near, wall), shuffle);
            let carry = right;
            right = if R::WRITES_NEEDS { right.slide::<1>(dead) } else { dead };
            settle!(skew.next(row), carry, trail[i], turns[i]);
        });
        step += BLOCK;
    }
    let trail = if R::WRITES_NEEDS { &mut trail[rows..][..RAMP] } else { &mut [] };
    let turns = if R::WRITES_TURNS { &mut turns[rows..][..RAMP] } else { &mut [] };
    'drain: {
        unroll!(i in RAMP => {
            if cols <= (i + 1) * V::LEN / HALF {
                break 'drain;
            }
            settle!(skew.drain(), dead, trail[i], turns[i]);
        });
    }
    (!recurrence.overflowed(HALF.saturating_sub(cols))).then_some(V::join(odd, even))
}

/// A bit for each column, with the nearest in the highest.
#[inline(always)]
fn turn_bits<S: Simd, V: Row<S>>(odd: mask16x8<S>, even: mask16x8<S>) -> u16 {
    if V::LEN == HALF {
        return (even.to_bitmask() as u16) << HALF;
    }
    let bytes: i8x16<S> = (odd.to_vector() & 0xff | even.to_vector() & !0xff).bitcast();
    bytes.simd_lt(0).to_bitmask() as u16
}
