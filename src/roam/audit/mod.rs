//! What can happen to any player, if nothing hurts.
//!
//! ```text
//! graph = the level, in which only keys, locks and goals are not floor
//! find the nodes that some play enters                                  (reached)
//! if a goal is among them, find the moves that throw the game away      (strands)
//! turn nodes and moves into rooms                                       (marks)
//! ```

mod marks;
mod reached;
mod strands;

use super::level::Level;
use super::shortcuts::Shortcut;
use super::tiles::Tiles;
use crate::output::Slot;
use crate::problem::Problem;
use crate::{Error, Findings};

/// With no `marks` to write, it stops at the first move that strands him.
pub(crate) fn audit(
    problem: &Problem,
    cells: &[i32],
    marks: &mut [impl Slot<u8>],
) -> Result<Findings, Error> {
    // Any move may be the one that strands him, so none is needless.
    let shortcuts = problem.shortcuts.without(Shortcut::FewerEdges);
    let problem = Problem { ignores_health: true, shortcuts, ..*problem };
    if let Some(findings) = Tiles::ask(&problem, cells, |tiles| tiles.audit(marks))? {
        return Ok(findings);
    }
    let level = Level::new(&problem, cells)?;
    let (graph, question) = (&level.graph, level.question());
    let mut work = question.work_on(graph);
    let is_reached = reached::nodes(graph, level.start, &question, &mut work)?;
    let can_win = graph.goals.iter().any(|&goal| is_reached[goal as usize]);
    let strands = match level.start.filter(|_| can_win) {
        Some(start) => {
            strands::moves(graph, start, &is_reached, &question, work, !marks.is_empty())?
        }
        None => Vec::new(),
    };
    let unreached = marks::misses_something(&level, &is_reached)?;
    if !marks.is_empty() {
        marks::write(&level, &is_reached, &strands, marks)?;
    }
    Ok(Findings { no_way: !can_win, soft_lock: !strands.is_empty(), unreached })
}
