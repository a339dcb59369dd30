//! A solve that writes nothing down, in strips whose lanes take two columns each.
//!
//! A vector is made of runs of 128 bits, within which lanes shuffle quickly. In a run, each lane lags one
//! row behind the lane to its right, as in `strips`. Each run lags one more than it must, so that the slow
//! move between runs delays nothing. With runs of four lanes, the columns lag like this:
//!
//! ```text
//! column    15 14   13 12   11 10    9  8  |   7  6    5  4    3  2    1  0   <-   the goal
//! lag          8       7       6       5   |      3       2       1       0
//! ```
//!
//! A step settles the near column of each lane, and then the far one. A load takes the cells of several
//! lanes from one row, and `Skew` delays them. On AVX-512 a strip has 64 columns, and on SSE2 it has 16.
//!
//! Each step adds its row to a table, in which the lanes that lag find it later. Before and after the level
//! that is a row of zeroes. A cell of 0 leaves a dead lane dead and harms no other, so no lane needs a mask.

mod lanes;

use super::frame::View;
use super::skew::Skew;
use super::slack::{self, CAPPED, PLAIN, WALLED};
use crate::problem::Rules;
use crate::scratch::Stack;
use crate::vector::Isa;
use crate::vector::lanes::unroll;
use crate::vector::prefetch::{LINE, prefetch};
use fearless_simd::{i16x8, i16x32, i32x4, i32x16, prelude::*};
use lanes::PairLanes;
use std::cell::Cell;
use std::hint::black_box;

/// Columns in the widest strip, and the most that any of them lags.
const WIDEST: usize = 64;
const LONGEST_RAMP: usize = 38;

/// The loop is written out for this many steps, and the table has room for this many.
const BLOCK: usize = 4;
const TABLE: usize = 128;

/// A level of more rooms is not in the cache, so each step fetches its row of the next strip.
const CACHED: usize = 300_000;

/// The carry needs this many values more than the level has rows.
pub(super) const OVERRUN: usize = 2 * LONGEST_RAMP + BLOCK;

/// How many bits a lane has. Only the first kind, and that only on 512 bits, takes walls and a cap.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Bits {
    Sixteen,
    ThirtyTwo,
}

#[inline(always)]
pub(super) fn takes(view: &View) -> bool {
    !view.frame.mirrored && view.cells.len() >= WIDEST
}

/// Returns the farthest room's deficit, or `None` if the lanes did not suffice, or it is not built for this.
#[inline(never)]
pub(super) fn sweep(
    isa: Isa,
    bits: Bits,
    view: &View,
    rules: Rules,
    carry: &mut [i32],
) -> Option<u64> {
    match isa {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Isa::Avx512(token) => token.vectorize(
            #[inline(always)]
            || on_512_bits(token, bits, view, rules, carry),
        ),
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Isa::Sse2(token) => token.vectorize(
            #[inline(always)]
            || on_128_bits(token, bits, view, rules, carry),
        ),
        _ => None,
    }
}

#[inline(always)]
pub(super) fn on_512_bits<S: Simd>(
    token: S,
    bits: Bits,
    view: &View,
    rules: Rules,
    carry: &mut [i32],
) -> Option<u64> {
    match (bits, slack::guard(rules)) {
        (Bits::Sixteen, PLAIN) => {
            all_strips::<S, i16x32<S>, 1, 64, PLAIN>(token, view, rules, carry)
        }
        (Bits::Sixteen, CAPPED) => {
            all_strips::<S, i16x32<S>, 1, 64, CAPPED>(token, view, rules, carry)
        }
        (Bits::Sixteen, _) => all_strips::<S, i16x32<S>, 1, 64, WALLED>(token, view, rules, carry),
        _ if rules.any() => None,
        _ => all_strips::<S, i32x16<S>, 2, 64, PLAIN>(token, view, rules, carry),
    }
}

#[inline(always)]
pub(super) fn on_128_bits<S: Simd>(
    token: S,
    bits: Bits,
    view: &View,
    rules: Rules,
    carry: &mut [i32],
) -> Option<u64> {
    match bits {
        _ if rules.any() => None,
        Bits::Sixteen => all_strips::<S, i16x8<S>, 1, 16, PLAIN>(token, view, rules, carry),
        Bits::ThirtyTwo => all_strips::<S, i32x4<S>, 2, 16, PLAIN>(token, view, rules, carry),
    }
}

/// The lanes of one vector, between two steps.
#[derive(Clone, Copy)]
struct Pairs<V> {
    near: V,
    far: V,
    /// `far`, one step earlier.
    earlier: V,
    /// Each of these is for the far columns, and then for the near ones.
    skews: [Skew<V>; 2],
    overflows: [V; 2],
}

/// A strip has `WIDTH` columns, in `VECTORS` vectors of which the first is nearest to the goal.
#[cfg_attr(optimized, inline(always))]
fn all_strips<
    S: Simd,
    V: PairLanes<S>,
    const VECTORS: usize,
    const WIDTH: usize,
    const GUARD: u8,
>(
    token: S,
    &View { cells, frame }: &View,
    rules: Rules,
    carry: &mut [i32],
) -> Option<u64> {
    // Without a wall, the worst trap stands in for one, since no cap that fits a lane survives it.
    let (wall, limit) = (rules.wall.unwrap_or(i32::MIN), slack::limit(rules));
    let (ramp, deepest) = (V::lag(WIDTH - 1), V::lag(WIDTH - V::LOAD));
    // It has a value for each step of a strip. One that begins early takes those before the goal's row.
    let carry = &mut carry[..frame.rows + OVERRUN];
    carry.fill(V::DEAD);
    carry[BLOCK + ramp] = V::WAY_OUT;
    let carry = Cell::from_mut(carry).as_slice_of_cells();
    // The last strip sticks out of the level, and reads whatever lies there. The buffer may begin too soon.
    let (before_buffer, last) = ([[0; WIDTH], *cells.first_chunk()?], cells.len() - WIDTH);
    let (zeroes, mut table) = (&const { [0; WIDTH] }, Stack::new());
    let table = table.first(
        TABLE.min(frame.rows + OVERRUN) + LONGEST_RAMP,
        const { &[&[0; WIDTH]; TABLE + LONGEST_RAMP] },
    );
    // On AVX-512 the compiler would make constant masks anew in every step.
    let masks = [1, 2, 4].map(
        #[inline(always)]
        |bit| V::lagging_by(token, bit),
    );
    let masks = if WIDTH == WIDEST { black_box(masks) } else { masks };

    let (fetches, mut first_col) = (frame.rows * frame.cols > CACHED, 0);
    loop {
        let width = WIDTH.min(frame.cols - first_col);
        // It begins up to three steps early, so that its last block ends just as its last room is settled.
        let steps = (frame.rows + V::lag(width - 1)).next_multiple_of(BLOCK);
        let early = steps - frame.rows - V::lag(width - 1);
        let (zero, dead) = (V::carrying(token, 0), V::carrying(token, V::DEAD));
        let mut all = [Pairs {
            near: dead,
            far: dead,
            earlier: dead,
            skews: [Skew::new(zero); 2],
            overflows: [zero; 2],
        }; VECTORS];
        let (mut row, mut done) = (early.wrapping_neg(), 0);
        let mut first = frame.run(row, first_col, WIDTH);
        table[..deepest].fill(zeroes);
        while done < steps {
            let count = TABLE.min(steps - done);
            let slots = Cell::from_mut(&mut table[..]).as_slice_of_cells();
            let left = &carry[BLOCK - early + done..];
            let (taken, left) = (
                left[ramp..][..count].as_chunks::<BLOCK>().0,
                left[..count].as_chunks::<BLOCK>().0,
            );
            for ((taken, left), rows) in
                taken.iter().zip(left).zip(slots.windows(deepest + BLOCK).step_by(BLOCK))
            {
                unroll!(i in BLOCK => {
                    if fetches {
                        unroll!(line in WIDTH / LINE => { prefetch(token, cells, first.wrapping_sub(WIDTH - line * LINE)) });
                    }
                    rows[deepest + i].set(match first <= last {
                        _ if row >= frame.rows => zeroes,
                        true => cells[first..].first_chunk()?,
                        false => before_buffer.as_flattened()[first.wrapping_add(WIDTH)..].first_chunk()?,
                    });
                    (row, first) = (row.wrapping_add(1), first.wrapping_add_signed(frame.row_step));
                    let mut from_the_right = V::carrying(token, taken[i].get());
                    unroll!(at in VECTORS => {
                        let cells = V::load::<GUARD>(token, wall, #[inline(always)] |load| {
                            let col = (at + 1) * 2 * V::LEN - (load + 1) * V::LOAD;
                            &rows[deepest + i - V::lag(col)].get()[WIDTH - V::LOAD - col..]
                        });
                        from_the_right = all[at].step::<S, GUARD>(cells, from_the_right, &masks, limit);
                    });
                    left[i].set(all[VECTORS - 1].far.carry());
                });
            }
            table.copy_within(count..count + deepest, 0);
            done += count;
        }

        // Only columns of the level count. Each vector has its farthest lane in the lowest bit.
        let mut overflows = [0; 2];
        unroll!(at in VECTORS => {
            unroll!(side in 2 => { overflows[side] |= all[at].overflows[side].simd_lt(zero).to_bitmask() << ((VECTORS - 1 - at) * V::LEN) });
        });
        if overflows[0] >> (WIDTH - width).div_ceil(2) | overflows[1] >> ((WIDTH - width) / 2) != 0
        {
            return None;
        }
        first_col += width;
        if first_col == frame.cols {
            let (lane, mut lanes) = ((width - 1) / 2, [zero; VECTORS]);
            unroll!(at in VECTORS => { lanes[at] = if width % 2 == 1 { all[at].near } else { all[at].far } });
            return Some(lanes[lane / V::LEN].deficit::<GUARD>(V::LEN - 1 - lane % V::LEN));
        }
    }
}

impl<V> Pairs<V> {
    /// The nearest lane goes on from the first lane of `from_the_right`. Returns that for the next vector.
    #[inline(always)]
    fn step<S: Simd, const GUARD: u8>(
        &mut self,
        cells: [V; 2],
        from_the_right: V,
        masks: &[V::Mask; 3],
        limit: i16,
    ) -> V
    where
        V: PairLanes<S>,
    {
        let mut skewed = cells;
        unroll!(side in 2 => {
            skewed[side] = self.skews[side].next_by(cells[side], #[inline(always)] |bit, now, earlier| {
                if 2 * bit < V::LOAD { masks[bit / 2].select(earlier, now) } else { now }
            });
        });
        let (old, earlier) = (self.far, self.earlier);
        let [far, near] = old.right(earlier, from_the_right).settle::<GUARD>(
            [old, self.near],
            V::sides(skewed),
            limit,
        );
        (self.far, self.near, self.earlier) = (far.0, near.0, old);
        self.overflows = [self.overflows[0] | far.1, self.overflows[1] | near.1];
        earlier
    }
}
