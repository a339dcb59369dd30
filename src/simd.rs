//! Which instruction set runs the kernel.

use crate::vector::Isa;
use std::ffi::CStr;
use std::sync::OnceLock;

/// An instruction set that this CPU has. All of them give the same results.
///
/// ```
/// for simd in dungeon::Simd::available() {
///     let options = dungeon::Options::new().simd(simd);
///     assert_eq!(dungeon::solve(&[-1; 900], 30, 30, &options), Ok(Some(60)), "{}", simd.name());
/// }
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Simd {
    /// `None` for the scalar sweep.
    pub(crate) isa: Option<Isa>,
}

impl Simd {
    /// The one that is used unless [`Options::simd`](crate::Options::simd) names another.
    #[inline(always)]
    pub fn best() -> Self {
        // `Isa::new` remembers too, but only behind a call, which shows on small levels.
        static BEST: OnceLock<Simd> = OnceLock::new();
        *BEST.get_or_init(Self::detect)
    }

    fn detect() -> Self {
        let isa = Some(Isa::new()).filter(|isa| !isa.is_fallback());
        // Nothing is built for SSE4.2, so such a CPU runs the code of SSE2.
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        let isa = isa.and_then(|isa| isa.as_avx2().and(Some(isa)).or(isa.as_sse2().map(Isa::Sse2)));
        let mut best = Self { isa };
        // The build flags with which `fearless_simd` passes over an instruction set.
        for (disabled, name) in
            [(cfg!(disable_dispatch_avx512), c"avx512"), (cfg!(disable_dispatch_avx2), c"avx2")]
        {
            if disabled && best.c_name() == name {
                best = best.next_best().unwrap_or(best);
            }
        }
        best
    }

    /// All that this CPU has and the library is built for, from the best down to `"scalar"`.
    pub fn available() -> impl Iterator<Item = Self> {
        std::iter::successors(Some(Self::best()), |simd| simd.next_best())
    }

    #[inline]
    fn next_best(self) -> Option<Self> {
        let isa = match self.isa? {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            isa @ Isa::Avx512(_) => isa.as_avx2().map(Isa::Avx2),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            isa @ Isa::Avx2(_) => isa.as_sse2().map(Isa::Sse2),
            _ => None,
        };
        Some(Self { isa })
    }

    /// `"avx512"`, `"avx2"`, `"sse2"`, `"neon"`, `"simd128"` or `"scalar"`.
    pub fn name(self) -> &'static str {
        self.c_name().to_str().unwrap_or_default()
    }

    #[inline]
    pub(crate) fn c_name(self) -> &'static CStr {
        match self.isa {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Some(Isa::Avx512(_)) => c"avx512",
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Some(Isa::Avx2(_)) => c"avx2",
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Some(Isa::Sse2(_)) => c"sse2",
            #[cfg(target_arch = "aarch64")]
            Some(Isa::Neon(_)) => c"neon",
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Some(Isa::WasmSimd128(_)) => c"simd128",
            _ => c"scalar",
        }
    }
}
