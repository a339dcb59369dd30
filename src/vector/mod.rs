//! Vector plumbing, which knows nothing about games.

pub(crate) mod lanes;
pub(crate) mod prefetch;
pub(crate) mod transpose;
