//! The vector type, and how code gets compiled for each instruction set.
//!
//! Whatever runs under one of these macros must be `#[inline(always)]`, to inherit its instruction set.
//! The largest pieces are so only under `cfg(optimized)`, or a debug build would take minutes.

use crate::vector::Isa;
use fearless_simd::prelude::*;

/// Lanes in a quad: the 128 bits within which every CPU shuffles quickly.
pub(crate) const QUAD: usize = 4;

pub(crate) const MAX_LANES: usize = 16;

/// 8 `i32`s, or 16 for batches on AVX-512. NEON and WebAssembly hold 8 in two registers, which keeps two
/// chains of dependent instructions in flight.
pub(crate) trait Lanes<S: Simd>: SimdInt<S, Element = i32, Signed = Self> {
    const QUADS: usize = Self::LEN / QUAD;

    #[inline(always)]
    fn filled(self, value: i32) -> Self {
        Self::splat(self.token(), value)
    }
}

impl<S: Simd, V: SimdInt<S, Element = i32, Signed = V>> Lanes<S> for V {}

/// The `| 0` makes the compiler see 32-bit lanes in a vector that was cast from 16-bit ones. Without it, the
/// value is put together from its halves, and not taken in one move.
#[inline(always)]
pub(crate) fn first_lane<S: Simd, V: SimdInt<S, Element = i32>>(lanes: V) -> i32 {
    (lanes | V::splat(lanes.token(), 0))[0]
}

/// Evaluates `$work`, an `Option`, compiled for `$isa` with `$token` as the proof that the CPU has
/// it. AVX-512 runs the code of AVX2. An x86 CPU without AVX2 gives `None`: it counts as SSE2, which has
/// no byte shuffle and no minimum for 32-bit lanes.
macro_rules! with_token {
    ($isa:expr, $token:ident => $work:expr) => {{
        #[allow(unused_imports, reason = "on targets without vectors")]
        use {fearless_simd::Simd as _, $crate::vector::Isa};
        match $isa {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            isa @ (Isa::Avx512(_) | Isa::Avx2(_)) => match isa.as_avx2() {
                Some($token) => $token.vectorize(
                    #[inline(always)]
                    || $work,
                ),
                None => None,
            },
            #[cfg(target_arch = "aarch64")]
            Isa::Neon($token) => $token.vectorize(
                #[inline(always)]
                || $work,
            ),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Isa::WasmSimd128($token) => $token.vectorize(
                #[inline(always)]
                || $work,
            ),
            #[allow(unreachable_patterns, reason = "some targets have a fallback")]
            _ => None,
        }
    }};
}
pub(crate) use with_token;

/// As `with_token!`, on 8 lanes of 32 bits. `$zero` is such a vector, which carries the proof.
macro_rules! with_8_lanes {
    ($isa:expr, $zero:ident => $work:expr) => {
        $crate::vector::lanes::with_token!($isa, token => {
            let $zero = fearless_simd::i32x8::splat(token, 0);
            $work
        })
    };
}
pub(crate) use with_8_lanes;

/// An instruction set, and how many 32-bit lanes to run on it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Vectors {
    pub isa: Isa,
    pub lanes: usize,
}

impl Vectors {
    #[inline(always)]
    pub fn widest(isa: Isa) -> Self {
        let lanes = match isa {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Isa::Avx512(_) => MAX_LANES,
            _ => 8,
        };
        Self { isa, lanes }
    }
}

/// As `with_8_lanes!`, on as many lanes as `$vectors` says.
macro_rules! with_lanes {
    ($vectors:expr, $zero:ident => $work:expr) => {
        match ($vectors.isa, $vectors.lanes) {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            ($crate::vector::Isa::Avx512(token), 16) => token.vectorize(
                #[inline(always)]
                || {
                    let $zero = fearless_simd::i32x16::splat(token, 0);
                    $work
                },
            ),
            (isa, _) => $crate::vector::lanes::with_8_lanes!(isa, $zero => $work),
        }
    };
}
pub(crate) use with_lanes;

/// `for $i in 0..$count`, up to 7, written out. The compiler's own unrolling gives up on bodies
/// this large, and then the vectors stay in memory.
macro_rules! unroll {
    ($i:ident in $count:expr => $body:block) => {
        $crate::vector::lanes::unroll!($i, $count, $body, 0 1 2 3 4 5 6)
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
