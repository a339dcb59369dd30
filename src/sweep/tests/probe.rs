//! Forces a plan's choice of kernel, and sees which kernels finish.

use crate::Simd;
use crate::sweep::frame::Frame;
use crate::sweep::per_lane;
use crate::sweep::plan::{Choice, Kernel};
use crate::sweep::strips;
use crate::vector::lanes::{MAX_LANES, QUAD, Vectors, suits_32_bits};
use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;

thread_local! {
    static FORCED: Cell<Option<Setup>> = const { Cell::new(None) };
    static FINISHED: RefCell<BTreeSet<Kernel>> = const { RefCell::new(BTreeSet::new()) };
}

/// One kernel on one instruction set.
#[derive(Clone, Copy, Debug)]
pub(in crate::sweep) struct Setup {
    pub kernel: Kernel,
    vectors: Option<Vectors>,
}

impl Setup {
    /// Every one that this CPU can run.
    pub fn all() -> Vec<Self> {
        let mut all = vec![Self {
            kernel: Kernel::Scalar,
            vectors: None,
        }];
        for simd in Simd::available() {
            let Some(level) = simd.level else { continue };
            let own = Vectors::widest(level);
            let mut add = |kernel, vectors| {
                all.push(Self {
                    kernel,
                    vectors: Some(vectors),
                })
            };
            // The others run the same code on AVX-512 as on AVX2.
            if own.lanes < MAX_LANES {
                add(Kernel::Strips, own);
            }
            if own.lanes < MAX_LANES && suits_32_bits(level) {
                add(Kernel::Wavefront, own);
            }
            if suits_32_bits(level) {
                add(Kernel::PerLane, own);
            }
            if cfg!(target_arch = "x86_64") && simd.name() == "sse4.2" {
                add(
                    Kernel::PerLane,
                    Vectors {
                        lanes: MAX_LANES,
                        ..own
                    },
                );
            }
        }
        all
    }

    /// Whether the kernel can sweep a rectangle of this shape at all.
    pub fn takes(self, rows: usize, cols: usize) -> bool {
        match self.kernel {
            Kernel::PerLane => per_lane::takes(rows, cols),
            Kernel::Strips => strips::takes(Frame {
                rows,
                cols,
                goal: 0,
                row_step: 0,
                mirrored: false,
            }),
            Kernel::Wavefront => cols >= QUAD,
            Kernel::Scalar => true,
        }
    }
}

/// Runs `work` with `setup` forced, if there is one. Also returns the kernels that finished.
pub(in crate::sweep) fn watch<R>(
    setup: Option<Setup>,
    work: impl FnOnce() -> R,
) -> (R, Vec<Kernel>) {
    FORCED.set(setup);
    FINISHED.take();
    let result = work();
    FORCED.set(None);
    (result, FINISHED.take().into_iter().collect())
}

pub(in crate::sweep) fn forced(frame: Frame) -> Option<Choice> {
    let setup = FORCED.get()?;
    let on = |kernel| {
        let chosen = setup.kernel == kernel && setup.takes(frame.rows, frame.cols);
        setup.vectors.filter(|_| chosen)
    };
    Some(Choice {
        per_lane: on(Kernel::PerLane),
        strips: on(Kernel::Strips).map(|vectors| vectors.level),
        wavefront: on(Kernel::Wavefront).map(|vectors| vectors.level),
    })
}

pub(in crate::sweep) fn finished(kernel: Kernel) {
    FINISHED.with_borrow_mut(|kernels| kernels.insert(kernel));
}
