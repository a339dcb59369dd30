//! Decides which kernel sweeps a frame and what scratch that takes, and runs it.

use super::frame::{Frame, View};
use super::recurrence::need;
use super::{per_lane, scalar, wavefront};
use crate::problem::Rules;
use crate::scratch::{STACK_SIDE, Scratch};
use crate::vector::lanes::{QUAD, Vectors};
use crate::{Error, Simd};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kernel {
    #[cfg(test)]
    PerLane,
    Wavefront,
    Scalar,
}

/// The kernels to try, in this order. The scalar one follows if they give up.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Choice {
    pub per_lane: Option<Vectors>,
    pub wavefront: Option<Vectors>,
}

impl Choice {
    /// Below these sizes, idle lanes and setting up cost more than the vectors save.
    #[inline(always)]
    fn fastest(Frame { rows, cols, .. }: Frame, simd: Simd, levels: usize) -> Self {
        let vectors = simd.level.map(Vectors::new);
        Self {
            per_lane: vectors
                .filter(|_| levels >= 4 && (QUAD..=per_lane::MAX_COLS).contains(&cols)),
            wavefront: vectors.filter(|_| cols >= 20 && rows >= 4 && rows * cols >= 400),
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
pub(super) type TurnBytes = Scratch<u8, 16, { wavefront::turn_bytes(STACK_SIDE, STACK_SIDE) }>;

/// Once a plan is made, sweeping cannot fail.
pub(super) struct Plan {
    pub frame: Frame,
    pub choice: Choice,
    /// One 64-bit deficit an element, or two of 32 bits.
    carry: Scratch<[i32; 2], 16, { STACK_SIDE + wavefront::OVERRUN }>,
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
        TurnBytes::new(match self.choice.wavefront {
            Some(_) => wavefront::turn_bytes(rows, cols),
            None => scalar::turn_bytes(rows, cols),
        })
    }

    /// Settles every room of the frame.
    #[inline(always)]
    pub fn sweep<R>(&mut self, cells: &[i32], rules: Rules, record: &mut R) -> Swept
    where
        R: scalar::Record + wavefront::Record,
    {
        let (view, choice) = (
            View {
                cells,
                frame: self.frame,
            },
            self.choice,
        );
        let (deficit, kernel) = self.carry.with(
            #[inline(always)]
            |carry| {
                if let Some(vectors) = choice.wavefront
                    && let Some(deficit) =
                        wavefront::sweep(vectors, view, rules, carry.as_flattened_mut(), record)
                {
                    return (deficit, Kernel::Wavefront);
                }
                (scalar::sweep(&view, rules, carry, record), Kernel::Scalar)
            },
        );
        #[cfg(test)]
        super::tests::probe::finished(kernel);
        Swept {
            need: need(deficit),
            kernel,
        }
    }
}
