//! The vector type, and how code gets compiled for each instruction set.
//!
//! Whatever runs under `with_lanes!` must be `#[inline(always)]`, to inherit its instruction set.
//! The largest pieces are so only under `cfg(optimized)`, or a debug build would take minutes.

use fearless_simd::{Level, prelude::*};

/// Lanes in a quad: the 128 bits within which every CPU shuffles quickly.
pub(crate) const QUAD: usize = 4;

pub(crate) const MAX_LANES: usize = 16;

/// 16 `i32`s on AVX-512 and 8 elsewhere. SSE and NEON hold 8 in two registers, which keeps two
/// chains of dependent instructions in flight.
pub(crate) trait Lanes<S: Simd>: SimdInt<S, Element = i32, Signed = Self> {
    const QUADS: usize = Self::LEN / QUAD;

    #[inline(always)]
    fn filled(self, value: i32) -> Self {
        Self::splat(self.token(), value)
    }
}

impl<S: Simd, V: SimdInt<S, Element = i32, Signed = V>> Lanes<S> for V {}

/// An instruction set, and how many 32-bit lanes to run on it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Vectors {
    pub level: Level,
    pub lanes: usize,
}

impl Vectors {
    #[inline(always)]
    pub fn new(level: Level) -> Self {
        let lanes = match level {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Avx512(_) => MAX_LANES,
            _ => 8,
        };
        Self { level, lanes }
    }
}

/// Evaluates `$work`, an `Option`, compiled for `$vectors`. `$zero` is a vector, which carries the
/// type and the proof that the CPU has it.
macro_rules! with_lanes {
    ($vectors:expr, $zero:ident => $work:expr) => {{
        #[allow(unused_imports, reason = "on targets without vectors")]
        use fearless_simd::{Level, Simd as _, SimdBase as _};
        match ($vectors.level, $vectors.lanes) {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            (Level::Avx512(token), 16) => with_lanes!(token, i32x16, $zero, $work),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            (Level::Avx2(token), 8) => with_lanes!(token, i32x8, $zero, $work),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            (Level::Sse4_2(token), 8) => with_lanes!(token, i32x8, $zero, $work),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            (Level::Sse2(token), 8) => with_lanes!(token, i32x8, $zero, $work),
            // The shape of AVX-512, for tests on a CPU without it.
            #[cfg(all(test, target_arch = "x86_64"))]
            (Level::Sse4_2(token), 16) => with_lanes!(token, i32x16, $zero, $work),
            #[cfg(target_arch = "aarch64")]
            (Level::Neon(token), 8) => with_lanes!(token, i32x8, $zero, $work),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            (Level::WasmSimd128(token), 8) => with_lanes!(token, i32x8, $zero, $work),
            _ => None,
        }
    }};
    ($token:expr, $vector:ident, $zero:ident, $work:expr) => {
        $token.vectorize(
            #[inline(always)]
            || {
                let $zero = fearless_simd::$vector::splat($token, 0);
                $work
            },
        )
    };
}
pub(crate) use with_lanes;

/// `for $i in 0..$count`, up to 4, written out. The compiler's own unrolling gives up on bodies
/// this large, and then the vectors stay in memory.
macro_rules! unroll {
    ($i:ident in $count:expr => $body:block) => {
        $crate::vector::lanes::unroll!($i, $count, $body, 0 1 2 3)
    };
    ($i:ident, $count:expr, $body:block, $($n:literal)*) => {
        $(#[allow(unconditional_panic, reason = "in the copies that are cut")] if const { $n < $count } {
            let $i: usize = $n;
            $body
        })*
    };
}
pub(crate) use unroll;

/// `for $lane in 0..$V::LEN`, written out.
macro_rules! each_lane {
    ($lane:ident in $V:ty => $body:block) => {
        $crate::vector::lanes::unroll!(quad in <$V>::QUADS => {
            $crate::vector::lanes::unroll!(i in $crate::vector::lanes::QUAD => {
                let $lane = quad * $crate::vector::lanes::QUAD + i;
                $body
            });
        })
    };
}
pub(crate) use each_lane;
