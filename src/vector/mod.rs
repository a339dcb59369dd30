//! Vector plumbing, which knows nothing about games.

pub(crate) mod lanes;
pub(crate) mod prefetch;
pub(crate) mod transpose;

/// An instruction set. In this crate a "level" is always a game's.
pub(crate) use fearless_simd::Level as Isa;

/// Runs `work` with the CPU's instructions for counting bits, which x86 has only from some level on.
/// `work` must be `#[inline(always)]`.
#[inline(always)]
pub(crate) fn with_bit_counting<R>(_isa: Option<Isa>, work: impl FnOnce() -> R) -> R {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    if let Some(avx2) = _isa.and_then(Isa::as_avx2) {
        return fearless_simd::Simd::vectorize(avx2, work);
    }
    work()
}

/// The places of the set bits, from the lowest.
#[inline(always)]
pub(crate) fn bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then_some(word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        bit
    })
}
