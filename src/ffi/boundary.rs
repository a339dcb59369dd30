//! The one way in from C: checks raw arguments, makes slices of them, and catches panics.

use super::codes::{Code, DUNGEON_ERR_INTERNAL, DUNGEON_ERR_POINTER};
use super::options::{self, DungeonOptions};
use crate::problem::{Problem, check_sides};
use crate::{Error, Options};
use std::mem::MaybeUninit;
use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::slice;

/// Runs `work` on the checked arguments, and returns its result or an error code. With no levels
/// there is no work, and the result is 0.
///
/// # Safety
/// `options` is as `options::read` asks. If the checks pass, the span of `levels` levels from
/// `cells` is initialised, and nothing writes it during the call.
#[inline(always)]
pub(super) unsafe fn enter(
    cells: *const i32,
    rows: usize,
    cols: usize,
    options: *const DungeonOptions,
    levels: usize,
    work: impl FnOnce(&Problem, &[i32]) -> Result<i64, Code>,
) -> i64 {
    let run = {
        #[inline(always)]
        |options: &Options| {
            let problem = Problem::new(rows, cols, options)?;
            if levels == 0 {
                return Ok(0);
            }
            let span = problem.span(levels)?;
            addresses(cells, span)?;
            // SAFETY: `addresses` checked the pointer and the size, and the contract gives the rest.
            work(&problem, unsafe { slice::from_raw_parts(cells, span) })
        }
    };
    // Nothing outlives a call, so a panic cannot leave broken state behind.
    let outcome = catch_unwind(AssertUnwindSafe(|| {
        check_sides(rows, cols)?;
        // SAFETY: by this function's contract.
        let raw = unsafe { options::read(options) }?;
        // A copy of the work for the default rules skips most checks, which shows on small levels.
        match raw.has_default_rules() {
            true => run(&Options::new().stride(raw.stride as usize)),
            false => run(&raw.translate()?),
        }
    }));
    match outcome {
        Ok(Ok(result) | Err(Code(result))) => result,
        Err(_) => DUNGEON_ERR_INTERNAL,
    }
}

/// # Safety
/// If the checks pass, `capacity` values from `first` are writable, and nothing else uses them
/// during `'a`.
pub(super) unsafe fn output<'a, T>(
    first: *mut T,
    capacity: usize,
    cells: &[i32],
) -> Result<&'a mut [MaybeUninit<T>], Code> {
    let written = addresses(first, capacity)?;
    let read = cells.as_ptr_range();
    if written.start < read.end.addr() && read.start.addr() < written.end {
        return Err(Error::Buffer.into());
    }
    // SAFETY: the pointer and the size are checked, the cells lie elsewhere, and `MaybeUninit`
    // asks nothing of the contents.
    Ok(unsafe { slice::from_raw_parts_mut(first.cast(), capacity) })
}

/// The bytes of `len` values from `first`, if a slice of them could exist.
#[inline(always)]
fn addresses<T>(first: *const T, len: usize) -> Result<Range<usize>, Code> {
    if first.is_null() || !first.is_aligned() {
        return Err(Code(DUNGEON_ERR_POINTER));
    }
    let fits = len <= isize::MAX as usize / size_of::<T>();
    let end = fits.then(|| first.addr().checked_add(len * size_of::<T>())).flatten();
    Ok(first.addr()..end.ok_or(Error::TooLarge)?)
}
