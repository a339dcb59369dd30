//! Small levels on 16-bit lanes: strips of 16 columns, and one row a step.
//!
//! A row's cells already lie side by side, so nothing is transposed. Each lane lags one row behind the
//! lane to its right, so it takes `below` from its own last result and `right` from that lane's. These are
//! the steps at which four lanes settle their first rooms:
//!
//! ```text
//! row 2     5 4 3 2
//! row 1     4 3 2 1
//! row 0     3 2 1 0   <-   the goal
//!           |
//!           v  the carry, for the next strip
//! ```
//!
//! The steps in which some lanes have not started, or have finished, are the ramp. There are two ways to
//! keep it short:
//!
//! | module | its ramp | is for |
//! | --- | --- | --- |
//! | `short` | It has only 8 lanes, with one or two columns each. | a level of one strip, and the map of a flat level of two |
//! | `stream` | It has 16 lanes, but each strip runs straight into the next. | all others |

mod area;
mod record;
mod short;
mod stream;
mod timetable;
mod unskew;

pub(super) use record::{StripRecord, follow, turn_bytes};

use super::frame::{Frame, View};
use super::slack::{self, CAPPED, PLAIN, WALLED};
use crate::problem::Rules;
use crate::scratch::STACK_SIDE;
use crate::vector::Isa;
use crate::vector::lanes::{QUAD, with_token};
use area::Area;
use fearless_simd::{i16x8, i16x16};
use short::Seam;

/// Columns in a strip, and in its half.
const STRIP: usize = 16;
const HALF: usize = 8;

/// The loops are written out for this many steps.
const BLOCK: usize = 4;

/// How a frame's columns are given to lanes.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Layout {
    OneColumn,
    TwoColumns,
    Stream,
}

impl Layout {
    #[inline(always)]
    pub fn of(frame: &Frame) -> Self {
        match (frame.rows, frame.cols) {
            (_, ..=HALF) => Self::OneColumn,
            (..=24, ..=STRIP) => Self::TwoColumns,
            _ => Self::Stream,
        }
    }
}

/// The stride is bounded so that the indices of all rows fit in 32 bits.
#[inline(always)]
pub(super) fn takes(frame: &Frame) -> bool {
    (QUAD..=STACK_SIDE).contains(&frame.cols)
        && (3..=STACK_SIDE).contains(&frame.rows)
        && frame.row_step.unsigned_abs() < 1 << 23
}

/// A map of this frame is made of two short strips, since a stream would spend most of its steps outside it.
#[inline(always)]
pub(super) fn is_two_short(frame: &Frame) -> bool {
    frame.rows <= HALF && (STRIP + QUAD..=2 * STRIP).contains(&frame.cols)
}

/// Returns the farthest room's deficit, or `None` if 16 bits did not suffice or seemed not to.
#[inline(always)]
pub(super) fn sweep<R: StripRecord>(
    isa: Isa,
    view: View,
    rules: Rules,
    record: &mut R,
) -> Option<u64> {
    let (mut seam, whole) = (Seam::default(), view.frame);
    if !(R::WRITES_NEEDS && is_two_short(&whole)) {
        return sweep_part(isa, view, rules, &mut seam, record);
    }
    let near = Frame { cols: STRIP, ..whole };
    let far = Frame { cols: whole.cols - STRIP, goal: whole.run(0, STRIP, 1), ..whole };
    sweep_part(isa, View { frame: near, ..view }, rules, &mut seam, record)?;
    seam.first_col = STRIP;
    sweep_part(isa, View { frame: far, ..view }, rules, &mut seam, record)
}

#[inline(always)]
fn sweep_part<R: StripRecord>(
    isa: Isa,
    view: View,
    rules: Rules,
    seam: &mut Seam,
    record: &mut R,
) -> Option<u64> {
    let area = Area::new(view, rules);
    macro_rules! variants {
        ($guard:ident) => {
            match Layout::of(&view.frame) {
                Layout::OneColumn => {
                    with_token!(isa, token => short::sweep::<_, i16x8<_>, _, $guard>(token, &area, seam, record))
                }
                Layout::Stream => with_token!(isa, token => {
                    if slack::seems_to_do(&view, rules) { stream::sweep::<_, _, $guard>(token, &area, record) } else { None }
                }),
                Layout::TwoColumns => with_token!(isa, token => short::sweep::<_, i16x16<_>, _, $guard>(token, &area, seam, record)),
            }
        };
    }
    match slack::guard(rules) {
        PLAIN => variants!(PLAIN),
        CAPPED => variants!(CAPPED),
        _ => variants!(WALLED),
    }
}
