//! The least health a knight needs to cross a grid of traps and potions.
//!
//! A level is `rows x cols` integers in row-major order. Entering a room adds its value to the
//! knight's health, and he dies at 0 or below. He walks from the top-left room to the bottom-right
//! one, moving right or down. Results are exact for every `i32`.
//!
//! ```
//! let cells = [-2, -3, 3, -5, -10, 1, 10, 30, -5];
//! assert_eq!(dungeon::min_hp(&cells, 3, 3), Ok(7));
//! ```
//!
//! [`solve`], [`route`], [`hp_map`] and [`solve_batch`] take [`Options`] for walls, a health cap,
//! a stride, and any start and goal. [`textbook`] has the plain methods, written to be read.

mod api;
mod error;
mod ffi;
mod options;
mod output;
mod problem;
mod room;
mod scratch;
mod simd;
mod sweep;
pub mod textbook;
mod vector;

pub use api::{hp_map, min_hp, route, solve, solve_batch};
pub use error::Error;
pub use options::Options;
pub use room::{Room, Step};
pub use simd::Simd;

/// Stands in a map or a batch's answers where no route can be survived, so that `hp >= need` is
/// simply false.
pub const UNREACHABLE: i64 = i64::MAX;
