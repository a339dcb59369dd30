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

/// The kernels to try, in this order. The scalar one follows if they give up.
#[derive(Clone, Copy, Debug)]
pub(super) struct Choice {
    pub per_lane: Option<Vectors>,
    pub strips: Option<Level>,
    pub wavefront: Option<Level>,
}

impl Choice {
    /// The bounds are where one kernel was measured to overtake another.
    #[inline(always)]
    fn fastest(frame: Frame, simd: Simd, levels: usize) -> Self {
        let Frame { rows, cols, .. } = frame;
        let wide = simd.level.filter(|&level| !is_sse2(level));
        let wavefront = wide.filter(|_| cols >= 20 && rows >= 4 && rows * cols >= 400);
        // A strip's ramp runs down the rows, and a band's along the columns.
        let suits_strips = rows >= 3 && (wavefront.is_none() || cols <= 6 * rows);
        let strips = simd
            .level
            .filter(|&level| suits_strips && strips::takes(level, frame));
        let per_lane = levels >= 4 && per_lane::takes(rows, cols);
        Self {
            // Sixteen larger levels at once can evict each other from the cache.
            per_lane: wide.filter(|_| per_lane).map(|level| match rows * cols {
                ..512 => Vectors::widest(level),
                _ => Vectors { level, lanes: 8 },
            }),
            strips,
            wavefront,
        }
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
type Carry = Scratch<[i32; 2], 16, { STACK_SIDE + wavefront::OVERRUN }>;

/// Once a plan is made, sweeping cannot fail.
pub(super) struct Plan {
    pub frame: Frame,
    pub choice: Choice,
    carry: Carry,
}

impl Plan {
    #[inline(always)]
    pub fn new(frame: Frame, simd: Simd) -> Result<Self, Error> {
        Self::for_batch(frame, simd, 1)
    }

    #[inline(always)]
    pub fn for_batch(frame: Frame, simd: Simd, levels: usize) -> Result<Self, Error> {
        let choice = Choice::fastest(frame, simd, levels);
        #[cfg(test)]
        let choice = super::tests::probe::forced(frame).unwrap_or(choice);
        let carry = Scratch::new(match choice.wavefront {
            Some(_) => frame.cols + wavefront::OVERRUN,
            None if frame.is_corridor() => 0,
            None => frame.cols,
        })?;
        Ok(Self {
            frame,
            choice,
            carry,
        })
    }

    /// Enough for whichever kernel finishes.
    #[inline(always)]
    pub fn turn_bytes(&self) -> Result<TurnBytes, Error> {
        let Frame { rows, cols, .. } = self.frame;
        let strips = self
            .choice
            .strips
            .map_or(0, |_| strips::turn_bytes(rows, cols));
        let wavefront = self
            .choice
            .wavefront
            .map_or(0, |_| wavefront::turn_bytes(rows, cols));
        TurnBytes::new(scalar::turn_bytes(rows, cols).max(strips).max(wavefront))
    }

    /// Settles every room of the frame.
    #[inline(always)]
    pub fn sweep<R>(&mut self, cells: &[i32], rules: &Rules, record: &mut R) -> Swept
    where
        R: strips::Record + wavefront::Record + scalar::Record,
    {
        // Strips enter a new cache line at each step, and the longer the rows, the less a CPU sees that
        // coming. They write turns and needs so much faster that only a solve does better without them.
        let is_wide = !<R as wavefront::Record>::WRITES && self.frame.cols > 160;
        let on_strips = match self.choice.strips {
            Some(level) if !is_wide || self.choice.wavefront.is_none() => {
                strips::sweep(level, cells, &self.frame, rules, record)
            }
            _ => None,
        };
        let (deficit, kernel) = match on_strips {
            Some(deficit) => (deficit, Kernel::Strips),
            None => self.sweep_wider(cells, rules, record),
        };
        #[cfg(test)]
        super::tests::probe::finished(kernel);
        Swept {
            need: need(deficit),
            kernel,
        }
    }

    /// Out of line, so that the strips do not pay for its stack frame.
    #[inline(never)]
    fn sweep_wider<R>(&mut self, cells: &[i32], rules: &Rules, record: &mut R) -> (u64, Kernel)
    where
        R: wavefront::Record + scalar::Record,
    {
        let (frame, wavefront, rules) = (self.frame, self.choice.wavefront, *rules);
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
