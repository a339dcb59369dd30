//! Forces a plan's choice of kernel, and sees which kernels finish.

use crate::Simd;
use crate::sweep::frame::Frame;
use crate::sweep::per_lane::MAX_COLS;
use crate::sweep::plan::{Choice, Kernel};
use crate::vector::lanes::{MAX_LANES, QUAD, Vectors};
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
            let own = simd.level.map(Vectors::new);
            let has_wide = cfg!(target_arch = "x86_64") && simd.name() == "sse4.2";
            let wide = own.filter(|_| has_wide).map(|own| Vectors {
                lanes: MAX_LANES,
                ..own
            });
            for vectors in [own, wide].into_iter().filter(Option::is_some) {
                all.extend(
                    [Kernel::Wavefront, Kernel::PerLane].map(|kernel| Self { kernel, vectors }),
                );
            }
        }
        all
    }

    /// Whether the kernel can sweep a rectangle of this shape at all.
    pub fn takes(self, _rows: usize, cols: usize) -> bool {
        match self.kernel {
            Kernel::PerLane => (QUAD..=MAX_COLS).contains(&cols),
            Kernel::Wavefront | Kernel::Scalar => true,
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
        wavefront: on(Kernel::Wavefront),
    })
}

pub(in crate::sweep) fn finished(kernel: Kernel) {
    FINISHED.with_borrow_mut(|kernels| kernels.insert(kernel));
}
