//! The ways to show a report, and what they share.

pub mod audit;
pub mod drawing;
pub mod file;
mod icons;
pub mod json;
pub mod picture;
mod scene;
pub mod text;

use crate::solve::Report;
use dungeon::Room;

/// The first line of a report.
fn headline(report: &Report) -> String {
    let answer = match (report.hp(), report.is_exact) {
        (Some(hp), true) => hp.to_string(),
        (Some(hp), false) => format!("{hp} (an estimate: it is enough, but less may do)"),
        (None, true) => "none, there is no route".into(),
        (None, false) => "unknown (an estimate: no route was found, but there may be one)".into(),
    };
    format!("least starting health: {answer}")
}

/// Whether a move goes by stairs or a warp to a room that is not beside its own.
fn is_jump(from: Room, to: Room) -> bool {
    from.row.abs_diff(to.row).max(from.col.abs_diff(to.col)) > 1
}
