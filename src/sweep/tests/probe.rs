//! Forces a plan's choice of kernel, and sees which kernels finish.

use crate::Simd;
use crate::sweep::frame::Frame;
use crate::sweep::per_lane;
use crate::sweep::plan::Kernel;
use crate::sweep::strips;
use crate::vector::lanes::{MAX_LANES, QUAD, Vectors, is_sse2};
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
        let mut all = vec![Self { kernel: Kernel::Scalar, vectors: None }];
        for simd in Simd::available() {
            let Some(level) = simd.level else { continue };
            let kernels: &[_] = match simd.name() {
                // The others run the same code as on AVX2.
                "avx512" => &[(Kernel::PerLane, MAX_LANES)],
                _ if is_sse2(level) => &[(Kernel::Strips, 8)],
                _ => &[(Kernel::Strips, 8), (Kernel::Wavefront, 8), (Kernel::PerLane, 8)],
            };
            let as_avx512 = cfg!(target_arch = "x86_64") && simd.name() == "sse4.2";
            for &(kernel, lanes) in
                kernels.iter().chain(as_avx512.then_some(&(Kernel::PerLane, MAX_LANES)))
            {
                let vectors = Some(Vectors { level, lanes });
                all.push(Self { kernel, vectors });
            }
        }
        all
    }

    /// Whether the kernel can sweep a rectangle of this shape at all.
    pub fn takes(self, rows: usize, cols: usize, mirrored: bool) -> bool {
        match self.kernel {
            Kernel::PerLane => per_lane::takes(rows, cols),
            Kernel::Strips => strips::takes(
                self.vectors.unwrap().level,
                Frame { rows, cols, goal: 0, row_step: 0, mirrored },
            ),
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

pub(in crate::sweep) fn is_forcing() -> bool {
    FORCED.get().is_some()
}

/// If a setup is forced: what `kernel` runs on, if it is that setup's.
pub(in crate::sweep) fn forced(kernel: Kernel, frame: Frame) -> Option<Option<Vectors>> {
    let setup = FORCED.get()?;
    let chosen = setup.kernel == kernel && setup.takes(frame.rows, frame.cols, frame.mirrored);
    Some(setup.vectors.filter(|_| chosen))
}

pub(in crate::sweep) fn finished(kernel: Kernel) {
    FINISHED.with_borrow_mut(|kernels| kernels.insert(kernel));
}
