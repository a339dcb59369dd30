//! Turns a run of four values for each lane into four vectors that each hold one step, and back.

use super::lanes::{Lanes, MAX_LANES, QUAD, each_lane};
use fearless_simd::{i32x8, prelude::*};

/// Lane `i` of vector `j` is `run(i)[j]`.
#[cfg_attr(optimized, inline(always))]
pub(crate) fn gather<'a, S: Simd, V: Lanes<S>>(
    zero: V,
    run: impl Fn(usize) -> &'a [i32],
) -> [V; QUAD] {
    let quad_of_lane = V::from_fn(zero.token(), |lane| (lane / QUAD) as i32);
    let mut runs = [zero; QUAD];
    each_lane!(lane in V => {
        let (vector, quad) = place::<S, V>(lane);
        let here = quad_of_lane.simd_eq(quad as i32);
        runs[vector] = here.select(V::block_splat(V::Block::from_slice(zero.token(), run(lane))), runs[vector]);
    });
    unzip_twice(runs)
}

/// The inverse of `gather` on 8 lanes: each lane's run.
#[cfg_attr(optimized, inline(always))]
pub(crate) fn scatter<S: Simd, V: Lanes<S>>(steps: [V; QUAD]) -> [[i32; QUAD]; 2 * QUAD] {
    const { assert!(V::LEN == 2 * QUAD) };
    // Within quads, unzipping twice undoes itself.
    let vectors = unzip_twice(steps);
    let mut runs = [[0; QUAD]; 2 * QUAD];
    each_lane!(lane in V => {
        let (vector, quad) = place::<S, V>(lane);
        runs[lane] = vectors[vector].as_slice().as_chunks().0[quad];
    });
    runs
}

/// The vector and the quad from which `unzip_twice` spreads a run down `lane`.
#[inline(always)]
fn place<S: Simd, V: Lanes<S>>(lane: usize) -> (usize, usize) {
    if V::LEN == MAX_LANES { (lane / QUAD, lane % QUAD) } else { (lane % QUAD, lane / QUAD) }
}

#[inline(always)]
fn unzip_twice<S: Simd, V: Lanes<S>>([a, b, c, d]: [V; QUAD]) -> [V; QUAD] {
    let ((e, f), (g, h)) = (unzip(a, b), unzip(c, d));
    let ((first, third), (second, fourth)) = (unzip(e, g), unzip(f, h));
    [first, second, third, fourth]
}

/// The even lanes of `a` and `b`, and the odd ones, in whichever way takes one instruction each:
/// across all 16 lanes of AVX-512, and elsewhere within each quad.
#[cfg_attr(optimized, inline(always))]
fn unzip<S: Simd, V: Lanes<S>>(a: V, b: V) -> (V, V) {
    if const { V::LEN == MAX_LANES } {
        return a.deinterleave(b);
    }
    let token = a.token();
    let (even, odd) =
        unzip_quads(i32x8::from_slice(token, a.as_slice()), i32x8::from_slice(token, b.as_slice()));
    (V::from_slice(token, even.as_slice()), V::from_slice(token, odd.as_slice()))
}

#[inline(always)]
fn unzip_quads<S: Simd>(a: i32x8<S>, b: i32x8<S>) -> (i32x8<S>, i32x8<S>) {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    if let Some(avx2) = a.token().level().as_avx2() {
        let (even, odd) = avx2::unzip_quads(avx2, a.into(), b.into());
        return (even.simd_into(a.token()), odd.simd_into(a.token()));
    }
    let ((a_low, a_high), (b_low, b_high)) = (a.split(), b.split());
    let (low, high) = (a_low.deinterleave(b_low), a_high.deinterleave(b_high));
    (low.0.combine(high.0), low.1.combine(high.1))
}

/// The portable API has no two-vector shuffle within quads, and splitting AVX2 vectors is slow.
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
mod avx2 {
    #[cfg(target_arch = "x86")]
    use std::arch::x86::*;
    #[cfg(target_arch = "x86_64")]
    use std::arch::x86_64::*;

    fearless_simd::kernel!(
        #[inline(always)]
        pub fn unzip_quads(_avx2: Avx2, a: __m256i, b: __m256i) -> (__m256i, __m256i) {
            let (a, b) = (_mm256_castsi256_ps(a), _mm256_castsi256_ps(b));
            let even = _mm256_shuffle_ps::<0b10_00_10_00>(a, b);
            let odd = _mm256_shuffle_ps::<0b11_01_11_01>(a, b);
            (_mm256_castps_si256(even), _mm256_castps_si256(odd))
        }
    );
}
