//! Small levels on 16-bit lanes: strips of 8 columns, one lane a column and one row a step.
//!
//! A row's cells already lie side by side, so nothing is transposed. Each lane lags one row behind
//! the lane to its right. Two strips share a vector, and these are the rows that they settle at step 16:
//!
//! ```text
//! lane     0  1  2  3  4  5  6  7     8  9 10 11 12 13 14 15
//! row      0  1  2  3  4  5  6  7     9 10 11 12 13 14 15 16
//!          |                                               ^
//!          v  the carry for the next pair                  |  the carry from the last pair
//! ```
//!
//! `below` is a lane's own last result, and `right` is the next lane's. The second strip trails by
//! one step more than it must, so that the slow move between the vector's halves delays nothing.
//!
//! A lane holds `deficit - 32768`. Saturating subtraction then gives the `max(0, ..)` for free, and a
//! deficit that outgrows 15 bits shows in the sign. Cells are narrowed with saturation, which does no
//! harm: a huge potion still gives 0, and a huge trap still overflows.

mod guards;
mod pair;
mod record;
mod skew;

pub(super) use record::{Record, follow, turn_bytes};

use super::frame::{Frame, View};
use super::recurrence::DEAD;
use crate::problem::Rules;
use crate::scratch::STACK_SIDE;
use crate::vector::lanes::{QUAD, is_sse2, unroll, with_token};
use fearless_simd::{Level, i16x16, prelude::*};
use guards::Guards;
use pair::Pair;
use skew::{SecondStrip, Skew};

/// Columns in a strip.
const STRIP: usize = 8;
const PAIR: usize = 2 * STRIP;

/// The lag of a pair's last column.
const RAMP: usize = lag(PAIR - 1);

/// How much of the carry four steps reach.
const CARRY_MARGIN: usize = RAMP + PAIR + 3;

const ZERO_LANE: i16 = i16::MIN;
const DEAD_LANE: i16 = i16::MAX;

/// One step's deficits.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Lanes16([i16; PAIR]);

/// The carry is written at every offset, and a write across two pages takes as long as several steps.
#[repr(align(1024))]
struct InOnePage<T>(T);

/// The steps by which a pair's `col`th column trails its first.
#[inline(always)]
const fn lag(col: usize) -> usize {
    col + col / STRIP
}

/// The map of a level of fewer than 8 columns is left to another kernel.
/// The stride is bounded so that the indices of all steps fit in 32 bits. SSE2 cannot put a row in
/// order.
#[inline(always)]
pub(super) fn takes(level: Level, frame: Frame) -> bool {
    let is_in_order = !frame.mirrored && frame.cols.is_multiple_of(STRIP);
    (QUAD..=STACK_SIDE).contains(&frame.cols)
        && frame.rows <= STACK_SIDE
        && frame.row_step.unsigned_abs() < 1 << 23
        && (is_in_order || !is_sse2(level))
}

/// Returns the farthest room's deficit, or `None` if 16 bits did not suffice or seemed not to.
///
/// The frame is borrowed because a copy would stall: it would load a word where a byte was just stored.
#[inline(always)]
pub(super) fn sweep<R: Record>(
    level: Level,
    cells: &[i32],
    frame: &Frame,
    rules: &Rules,
    record: &mut R,
) -> Option<u64> {
    let view = || View { cells, frame: *frame };
    macro_rules! variant {
        ($guarded:literal, $alone:literal) => {
            with_token!(level, token => sweep_pairs::<_, _, $guarded, $alone>(token, &view(), *rules, record))
        };
    }
    match (frame.cols, rules.any()) {
        (..=STRIP, true) if !R::WRITES_NEEDS => variant!(true, true),
        (..=STRIP, false) if !R::WRITES_NEEDS => variant!(false, true),
        (..STRIP, _) => None,
        (_, true) => variant!(true, false),
        (_, false) => variant!(false, false),
    }
}

/// A level that is one strip `ALONE` needs no carry and no second half, which shows at its size.
#[cfg_attr(optimized, inline(always))]
fn sweep_pairs<S: Simd, R: Record, const GUARDED: bool, const ALONE: bool>(
    token: S,
    view: &View,
    rules: Rules,
    record: &mut R,
) -> Option<u64> {
    let Frame { rows, cols, .. } = view.frame;
    assert!(if ALONE { (QUAD..=STRIP).contains(&cols) } else { cols >= STRIP });
    let splat = |value: i16| i16x16::splat(token, value);
    let guards = Guards::new(token, rules);
    let can_overflow = !GUARDED || rules.max_hp > i16::MAX.into();

    if !ALONE && can_overflow && cols > 2 * PAIR && seems_to_overflow(view, rules) {
        return None;
    }

    // Clearing scratch of the full size would take longer than solving a small level.
    // Row `r` of the carry is at `RAMP + r`. Only the goal has a way out of the first column.
    let (mut small, mut large);
    let carry: &mut [i16] = if rows <= 32 || ALONE {
        small = InOnePage([DEAD_LANE; 32 + RAMP + CARRY_MARGIN]);
        &mut small.0
    } else {
        large = InOnePage([DEAD_LANE; STACK_SIDE + RAMP + CARRY_MARGIN]);
        &mut large.0
    };
    carry[RAMP] = ZERO_LANE;
    let (mut short, mut medium, mut long);
    let trail: &mut [Lanes16] = match rows {
        _ if !R::WRITES_NEEDS => &mut [],
        ..=16 => {
            short = [Lanes16([0; PAIR]); 16 + RAMP];
            &mut short
        }
        17..=64 => {
            medium = [Lanes16([0; PAIR]); 64 + RAMP];
            &mut medium
        }
        _ => {
            long = [Lanes16([0; PAIR]); STACK_SIDE + RAMP];
            &mut long
        }
    };

    // A pair's ramp leaves only zeroes here, so the next pair can start with them.
    let mut blocks = [[splat(0); 4]; 3];
    let mut second_strip = SecondStrip(blocks.each_mut());
    let mut first = 0;
    loop {
        let width = if ALONE { cols } else { PAIR.min(cols - first) };
        let steps = rows + lag(width - 1);
        let mut pair = Pair::<S, ALONE>::new(token, view, first);
        let turns = record.turns(first);
        let mut skew = Skew::new(token);
        let (mut deficits, mut earlier, mut overflow) =
            (splat(DEAD_LANE), splat(DEAD_LANE), splat(0));
        let (mut step, mut way_out) = (0, splat(ZERO_LANE));
        'steps: loop {
            let at = if ALONE { 0 } else { step };
            let block = &mut carry[at..at + CARRY_MARGIN];
            unroll!(phase in 4 => {
                let cells = pair.next_cells(token, GUARDED.then_some(&guards));
                let cells = if ALONE { cells } else { second_strip.delay(phase, cells) };
                let cells = skew.next(phase, cells);

                let ahead = &mut block[phase..];
                let carried = match ALONE {
                    true => std::mem::replace(&mut way_out, splat(DEAD_LANE)),
                    false => earlier.slide::<STRIP>(i16x16::from_slice(token, &ahead[RAMP..][..PAIR])),
                };
                let next = deficits.min(deficits.slide_within_blocks::<1>(carried));
                let vertical = next.simd_eq(deficits);
                earlier = deficits;
                deficits = next.saturating_sub(cells);
                if GUARDED {
                    deficits = guards.survives(next, cells).select(deficits, splat(DEAD_LANE));
                    overflow |= next & !(deficits | guards.is_wall(cells).to_vector());
                } else {
                    overflow |= next & !deficits;
                }
                if !ALONE {
                    // Only the first lane counts. The others land where this pair has read already.
                    deficits.split().0.store_slice(&mut ahead[..STRIP]);
                }
                if R::WRITES_TURNS {
                    let bits = vertical.to_bitmask() << if ALONE { STRIP } else { 0 };
                    turns[step] = (bits as u16).to_ne_bytes();
                } else if R::WRITES_NEEDS {
                    trail[step].0 = *deficits;
                }
                step += 1;
                if step >= steps {
                    break 'steps;
                }
            });
        }

        // Lanes past the last column hold nothing of the level.
        let last_lane = if ALONE { STRIP } else { PAIR } - width;
        let overflow = if ALONE {
            overflow.split().0.simd_lt(0).to_bitmask()
        } else {
            overflow.simd_lt(0).to_bitmask()
        };
        if can_overflow && overflow >> last_lane != 0 {
            return None;
        }
        record.needs::<S, GUARDED>(token, first, trail);
        first += PAIR;
        if ALONE || first >= cols {
            return Some(widen(if ALONE {
                deficits.split().0[last_lane]
            } else {
                (deficits | 0)[last_lane]
            }));
        }
    }
}

/// The goal's row offers no choice, so it overflows first. Summing it is far cheaper than finding out.
#[inline(always)]
fn seems_to_overflow(view: &View, rules: Rules) -> bool {
    let cols = view.frame.cols;
    let (wall, mut sum) = (rules.wall.unwrap_or(0), 0);
    for &cell in &view.cells[view.frame.run(0, 0, cols)..][..cols] {
        sum += if cell == wall { 0 } else { cell.clamp(-1 << 16, 1 << 16) };
    }
    sum < i16::MIN.into()
}

#[inline(always)]
fn widen(lane: i16) -> u64 {
    if lane == DEAD_LANE { DEAD } else { u64::from(lane.abs_diff(ZERO_LANE)) }
}
