//! The least health a knight needs to cross a grid of traps and potions.
//!
//! A level is `rows x cols` integers in row-major order. Entering a room adds its value to the
//! knight's health, and he dies at 0 or below. By default he walks from the top-left room to the
//! bottom-right one, moving right or down. Results are exact for every `i32`.
//!
//! ```
//! let cells = [-2, -3, 3, -5, -10, 1, 10, 30, -5];
//! assert_eq!(dungeon::min_hp(&cells, 3, 3), Ok(7));
//! ```
//!
//! [`solve`], [`route`], [`hp_map`] and [`solve_batch`] take [`Options`] for four- and eight-way
//! [`Movement`], walls, a health cap, a stride, any start and goal, and the monsters, keys, doors,
//! stairs and one-way rooms of [`entity`].
//! [`audit`] finds what he can never reach, and where he can get stuck for good.
//! [`textbook`] has the plain methods, written to be read.

#![cfg_attr(
    not(any(
        target_arch = "x86",
        target_arch = "x86_64",
        target_arch = "aarch64",
        target_feature = "simd128"
    )),
    allow(unused, reason = "no kernel runs without vectors")
)]

mod api;
pub mod entity;
mod error;
mod ffi;
mod findings;
mod options;
mod output;
mod problem;
#[cfg(test)]
mod recorded;
mod roam;
mod room;
mod scratch;
mod shortcuts;
mod simd;
mod sweep;
pub mod textbook;
mod vector;

pub use api::{audit, hp_map, min_hp, route, route_vec, solve, solve_batch};
pub use error::Error;
pub use findings::{Findings, mark};
pub use options::{Movement, Options};
pub use room::{Room, Step};
pub use simd::Simd;

/// Stands in a map or a batch's answers where no route can be survived.
pub const UNREACHABLE: i64 = i64::MAX;

/// Stands in a batch's answers, or in an estimated map, for what is [too hard](Error::TooHard).
pub const UNDECIDED: i64 = i64::MAX - 1;

/// The value of an exit, under [`Options::exits`].
pub const EXIT: i32 = i32::MAX;
