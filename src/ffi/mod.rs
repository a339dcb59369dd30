//! The exported functions. Their comments become `include/dungeon.h`, and the pointer contract
//! that makes them safe stands once at its top, in `preamble.h`.

#![allow(unsafe_code, clippy::missing_safety_doc)]

mod boundary;
mod codes;
mod options;

use crate::api::checked;
use crate::output::claim;
use crate::{Simd, Step};
use boundary::{enter, output};
use options::DungeonOptions;
use std::ffi::{c_char, c_int};

#[cfg(not(target_family = "wasm"))]
use libc::size_t;
// Bare WebAssembly has no C library to take it from.
#[cfg(target_family = "wasm")]
use usize as size_t;

/// Returns the least starting health, at least 1, that gets from the top-left room to the
/// bottom-right one, or a negative error code.
///
/// `cells` must hold `rows * cols` values.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dungeon_min_hp(cells: *const c_int, rows: size_t, cols: size_t) -> i64 {
    // SAFETY: the caller keeps the header's contract for `cells`.
    unsafe {
        enter(
            cells,
            rows,
            cols,
            std::ptr::null(),
            1,
            #[inline(always)]
            |problem, cells| Ok(checked::solve(problem, cells)?),
        )
    }
}

/// Returns the least starting health under `options`, DUNGEON_UNREACHABLE if no route can be
/// survived, or a negative error code. If `hp` is set, it returns that if it wins, and else
/// DUNGEON_UNREACHABLE.
///
/// `cells` must hold `(rows - 1) * stride + cols` values, here and below.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dungeon_solve(
    cells: *const c_int,
    rows: size_t,
    cols: size_t,
    options: *const DungeonOptions,
) -> i64 {
    // SAFETY: the caller keeps the header's contract for `cells` and `options`.
    unsafe {
        enter(
            cells,
            rows,
            cols,
            options,
            1,
            #[inline(always)]
            |problem, cells| Ok(checked::solve(problem, cells)?),
        )
    }
}

/// Writes every room, from the start to the goal, of a route that dungeon_solve's health survives;
/// `steps[0].hp_before` is that health. Returns the number of steps, 0 if there is no route, or a
/// negative error code.
///
/// `capacity` must be at least the number of steps. Without free movement, `rows + cols - 1` always
/// suffices. The choice among equal routes is the same on every CPU, and otherwise not promised.
/// Without free movement, `hp` does not change the rooms.
///
/// If `steps` is NULL and `capacity` is 0, it only returns the number of steps.
///
/// With free movement a route may enter a room twice, so DUNGEON_ERR_BUFFER comes after the search.
/// Counting repeats the search, so try a generous buffer first. Without DUNGEON_SHORTEST, a route never
/// fails for work where the solve succeeds. A move by stairs or by a warp is one step.
///
/// Without DUNGEON_SHORTEST a route need not be the shortest. It leaves out nearly every side trip that
/// it wins without. From one thing to the next it takes the least damage, and then the fewest steps,
/// that he can without using another. A player who asks again after each step gets to the goal. With
/// that flag he does so too, unless the routes are estimates.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dungeon_route(
    cells: *const c_int,
    rows: size_t,
    cols: size_t,
    options: *const DungeonOptions,
    steps: *mut Step,
    capacity: size_t,
) -> i64 {
    // SAFETY: the caller keeps the header's contract for all three pointers.
    unsafe {
        enter(
            cells,
            rows,
            cols,
            options,
            1,
            #[inline(always)]
            |problem, cells| {
                if steps.is_null() && capacity == 0 {
                    return Ok(checked::count_steps(&{ *problem }, cells)? as i64);
                }
                Ok(checked::route(problem, cells, output(steps, capacity, cells)?)? as i64)
            },
        )
    }
}

/// Writes, for each room, the least health to enter it with and reach the goal, or
/// DUNGEON_UNREACHABLE. Returns what dungeon_solve does.
///
/// `capacity` must be at least `rows * cols`: the map has no padding, whatever the stride.
/// It is filled even if the start is unreachable. Without free movement, rooms past the goal are
/// unreachable. With it, each entry is a solve from that room, with everything in place and `keys` in
/// hand, and the map can be too hard when the solve is not. `hp` does not change the entries.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dungeon_hp_map(
    cells: *const c_int,
    rows: size_t,
    cols: size_t,
    options: *const DungeonOptions,
    need: *mut i64,
    capacity: size_t,
) -> i64 {
    // SAFETY: the caller keeps the header's contract for all three pointers.
    unsafe {
        enter(
            cells,
            rows,
            cols,
            options,
            1,
            #[inline(always)]
            |problem, cells| Ok(checked::hp_map(problem, cells, output(need, capacity, cells)?)?),
        )
    }
}

/// Writes the dungeon_solve answer of each of `levels` levels of one shape. Returns how many have
/// a route, or a negative error code.
///
/// Level k starts at `cells + k * rows * stride`. `capacity` must be at least `levels`.
/// If `levels` is 0, `cells` and `answers` may be NULL. A level that is too hard gets
/// DUNGEON_UNDECIDED and is not counted, and the others are still solved.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dungeon_solve_batch(
    cells: *const c_int,
    rows: size_t,
    cols: size_t,
    options: *const DungeonOptions,
    levels: size_t,
    answers: *mut i64,
    capacity: size_t,
) -> i64 {
    // SAFETY: the caller keeps the header's contract for all three pointers.
    unsafe {
        enter(cells, rows, cols, options, levels, |problem, cells| {
            let answers = claim(output(answers, capacity, cells)?, levels)?;
            Ok(checked::solve_batch(problem, cells, answers)? as i64)
        })
    }
}

/// Asks what can happen to any player, and not only to the best. Returns the DUNGEON_FOUND_* findings
/// joined with `|`, so 0 for a sound level; or a negative error code.
///
/// It needs free movement, and else gives DUNGEON_ERR_OPTIONS. It leaves health out: nothing hurts, and
/// `max_hp`, `hp`, FULL_HP and ESTIMATE are checked but change nothing. A "play" is any series of moves
/// from the start, and it ends at a goal. He need not pick up a key that he can walk around.
///
/// It writes the DUNGEON_MARK_* bits of each room to `marks`. `capacity` must be at least
/// `rows * cols`, with no padding. If `marks` is NULL and `capacity` is 0, it only returns the findings,
/// which can be quicker.
///
/// The findings and the marks REACHED and SHUT are exact, or the call gives DUNGEON_ERR_TOO_HARD. If the
/// work runs out after those are known, some STRANDS may be missing. Each is still true, and a soft lock
/// has at least one. With no keys or locks, the time is linear in the rooms.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dungeon_audit(
    cells: *const c_int,
    rows: size_t,
    cols: size_t,
    options: *const DungeonOptions,
    marks: *mut u8,
    capacity: size_t,
) -> i64 {
    // SAFETY: the caller keeps the header's contract for all three pointers.
    unsafe {
        enter(cells, rows, cols, options, 1, |problem, cells| {
            let wants_marks = !marks.is_null() || capacity > 0;
            let marks = wants_marks.then(|| output(marks, capacity, cells)).transpose()?;
            Ok(codes::of_findings(checked::audit(problem, cells, marks)?))
        })
    }
}

/// Returns static text that names the cause of an error code. It is never NULL, for any value.
#[unsafe(no_mangle)]
pub extern "C" fn dungeon_strerror(code: i64) -> *const c_char {
    codes::message(code).as_ptr()
}

/// Returns the version of the linked library as static text: "MAJOR.MINOR.PATCH".
#[unsafe(no_mangle)]
pub extern "C" fn dungeon_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// Returns the instruction set in use as static text: "avx512", "avx2", "sse2", "neon",
/// "simd128" or "scalar". Only batches gain from "avx512": its other calls run the code of "avx2".
#[unsafe(no_mangle)]
pub extern "C" fn dungeon_simd() -> *const c_char {
    Simd::best().c_name().as_ptr()
}
