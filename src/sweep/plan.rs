//! Decides which kernel sweeps a frame and what scratch that takes, and runs it.

use super::frame::{Frame, View};
use super::recurrence::need;
use super::{per_lane, scalar, strips, wavefront};
use crate::problem::Rules;
use crate::scratch::{STACK_SIDE, Scratch};
use crate::vector::lanes::{Vectors, is_sse2};
use crate::{Error, Simd};
use fearless_simd::Level;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kernel {
    /// A batch runs it by itself.
    #[cfg(test)]
    PerLane,
    Strips,
    Wavefront,
    Scalar,
}

/// Strips enter a new cache line at each step, and the longer the rows, the less a CPU sees that
/// coming. They write turns and needs so much faster that only a solve does better without them.
const WIDEST_SOLVE: usize = 224;

/// Where each kernel may run, if at all. They are tried in this order, and the scalar one follows if
/// they give up. The bounds are where one was measured to overtake another.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub frame: Frame,
    level: Option<Level>,
}

/// Tests choose for themselves.
macro_rules! unless_forced {
    ($choice:expr, $kernel:ident, $found:expr) => {
        #[cfg(test)]
        if let Some(vectors) = super::tests::probe::forced(Kernel::$kernel, $choice.frame) {
            return vectors.map($found);
        }
    };
}

impl Choice {
    #[inline(always)]
    pub fn per_lane(&self, levels: usize) -> Option<Vectors> {
        unless_forced!(self, PerLane, |vectors| vectors);
        let Frame { rows, cols, .. } = self.frame;
        let level = self.level?;
        // Sixteen larger levels at once can evict each other from the cache.
        let vectors = match rows * cols {
            ..512 => Vectors::widest(level),
            _ => Vectors { level, lanes: 8 },
        };
        (levels >= 4 && !is_sse2(level) && per_lane::takes(rows, cols)).then_some(vectors)
    }

    /// It leaves more than `widest` columns to the wavefront.
    #[inline(always)]
    fn strips(&self, widest: usize) -> Option<Level> {
        unless_forced!(self, Strips, |vectors| vectors.level);
        let (Frame { rows, cols, .. }, level) = (self.frame, self.level?);
        // A strip's ramp runs down the rows, and a band's along the columns.
        let suits = cols <= widest.min(6 * rows) || self.wavefront().is_none();
        (rows >= 3 && suits && strips::takes(level, self.frame)).then_some(level)
    }

    #[inline(always)]
    fn wavefront(&self) -> Option<Level> {
        unless_forced!(self, Wavefront, |vectors| vectors.level);
        let (Frame { rows, cols, .. }, level) = (self.frame, self.level?);
        (cols >= 20 && rows >= 4 && rows * cols >= 400 && !is_sse2(level)).then_some(level)
    }
}

/// What a sweep found.
pub(super) struct Swept {
    /// Of the room farthest from the goal.
    pub need: i64,
    /// The kernel that finished, in whose layout the turns are.
    pub kernel: Kernel,
}

/// Scratch for the turns of a route.
pub(super) type TurnBytes = Scratch<u8, 512, { strips::turn_bytes(STACK_SIDE, STACK_SIDE) }>;

/// A row of the wavefront or the scalar kernel: one 64-bit deficit an element, or two of 32 bits.
type Carry = Scratch<[i32; 2], { 16 + wavefront::OVERRUN }, { STACK_SIDE + wavefront::OVERRUN }>;

/// Once a plan is made, sweeping cannot fail.
pub(super) struct Plan {
    pub choice: Choice,
    carry: Carry,
}

impl Plan {
    #[inline(always)]
    pub fn new(frame: Frame, simd: Simd) -> Result<Self, Error> {
        let choice = Choice { frame, level: simd.level };
        // A corridor only gets the wavefront when a test forces it.
        let carry = match frame.is_corridor() && choice.wavefront().is_none() {
            true => Scratch::new(0)?,
            false => Scratch::new(frame.cols + wavefront::OVERRUN)?,
        };
        Ok(Self { choice, carry })
    }

    /// Enough for whichever kernel finishes.
    #[inline(always)]
    pub fn turn_bytes(&self) -> Result<TurnBytes, Error> {
        let Frame { rows, cols, .. } = self.choice.frame;
        let (strips, wavefront) = (self.choice.strips(STACK_SIDE), self.choice.wavefront());
        let strips = strips.map_or(0, |_| strips::turn_bytes(rows, cols));
        let wavefront = wavefront.map_or(0, |_| wavefront::turn_bytes(rows, cols));
        TurnBytes::new(scalar::turn_bytes(rows, cols).max(strips).max(wavefront))
    }

    /// Settles every room of the frame.
    #[inline(always)]
    pub fn sweep<R>(&mut self, cells: &[i32], rules: &Rules, record: &mut R) -> Swept
    where
        R: strips::Record + wavefront::Record + scalar::Record,
    {
        let widest = match <R as wavefront::Record>::WRITES {
            true => STACK_SIDE,
            false => WIDEST_SOLVE,
        };
        let on_strips = match self.choice.strips(widest) {
            Some(level) => strips::sweep(level, cells, &self.choice.frame, rules, record),
            None => None,
        };
        let (deficit, kernel) = match on_strips {
            Some(deficit) => (deficit, Kernel::Strips),
            None => self.sweep_wider(cells, rules, record),
        };
        #[cfg(test)]
        super::tests::probe::finished(kernel);
        Swept { need: need(deficit), kernel }
    }

    /// Out of line, so that the strips do not pay for its stack frame.
    #[inline(never)]
    fn sweep_wider<R>(&mut self, cells: &[i32], rules: &Rules, record: &mut R) -> (u64, Kernel)
    where
        R: wavefront::Record + scalar::Record,
    {
        let (frame, wavefront, rules) = (self.choice.frame, self.choice.wavefront(), *rules);
        self.carry.with(
            #[inline(always)]
            |carry| {
                let on_vectors = wavefront.and_then(|level| {
                    wavefront::sweep(
                        level,
                        View { cells, frame },
                        rules,
                        carry.as_flattened_mut(),
                        record,
                    )
                });
                match on_vectors {
                    Some(deficit) => (deficit, Kernel::Wavefront),
                    None => (
                        scalar::sweep(&View { cells, frame }, rules, carry, record),
                        Kernel::Scalar,
                    ),
                }
            },
        )
    }
}
