//! Asks for cells before they are needed.

use fearless_simd::Simd;

/// Cells in a cache line.
pub(crate) const LINE: usize = 16;

/// Fetches the line of `cells[at]`. It is only a hint, so that cell need not exist.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
pub(crate) fn prefetch<S: Simd>(token: S, cells: &[i32], at: usize) {
    use std::arch::x86_64::{_MM_HINT_T1, _mm_prefetch};
    fearless_simd::kernel!(
        #[inline(always)]
        fn to_l2(_sse2: Sse2, cell: *const i32) {
            _mm_prefetch::<_MM_HINT_T1>(cell.cast());
        }
    );
    if let Some(sse2) = token.level().as_sse2() {
        to_l2(sse2, cells.as_ptr().wrapping_add(at));
    }
}

/// Safe Rust has no prefetch here.
#[cfg(not(target_arch = "x86_64"))]
pub(crate) fn prefetch<S: Simd>(_: S, _: &[i32], _: usize) {}
