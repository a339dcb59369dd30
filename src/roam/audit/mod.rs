//! What can happen to any player, if nothing hurts.
//!
//! ```text
//! graph = the level, in which only keys, locks and goals are not floor
//! with few keys and locks: list every state of the game                 (few)
//! with more:
//!     find the nodes that some play enters                              (reached)
//!     if a goal is among them, find the moves that throw the game away  (strands)
//! turn nodes and moves into rooms                                       (marks)
//! ```

mod few;
mod marks;
mod reached;
mod strands;

use super::level::Level;
use super::search::{FEW_THINGS, Question};
use super::tiles::Tiles;
use crate::output::Slot;
use crate::problem::Problem;
use crate::scratch::{filled_vec, sort_by_key};
use crate::shortcuts::Shortcut;
use crate::{Error, Findings};

/// From a node, to a node.
type Move = (u32, u32);

/// With no `marks` to write, it stops at the first move that strands him.
pub(crate) fn audit(
    problem: &Problem,
    cells: &[i32],
    marks: &mut [impl Slot<u8>],
) -> Result<Findings, Error> {
    let problem = Problem { ignores_health: true, ..*problem };
    if let Some(findings) = Tiles::ask(&problem, cells, |tiles| tiles.audit(marks))? {
        return Ok(findings);
    }
    let level = Level::new(&problem, cells)?;
    let (graph, question) = (&level.graph, Question::of(&problem));
    let budget = &mut question.budget_on(graph);
    let has_few = graph.has_at_most(FEW_THINGS) && problem.shortcuts.has(Shortcut::ListsFewThings);
    let has_a_goal =
        |is_reached: &[bool]| graph.goals.iter().any(|&goal| is_reached[goal as usize]);
    let (is_reached, mut strands) = match level.start {
        None => (filled_vec(graph.nodes.len(), false)?, Vec::new()),
        Some(start) if has_few => few::reached_and_strands(graph, start, problem.keys, budget)?,
        Some(start) => {
            let is_reached = reached::nodes(graph, start, &question, budget)?;
            let strands = match has_a_goal(&is_reached) {
                true => {
                    strands::moves(graph, start, &is_reached, &question, budget, !marks.is_empty())?
                }
                false => Vec::new(),
            };
            (is_reached, strands)
        }
    };
    let unreached = marks::misses_something(&level, &is_reached)?;
    if !marks.is_empty() {
        sort_by_key(&mut strands, |&strand| strand);
        marks::write(&level, &is_reached, &strands, marks)?;
    }
    Ok(Findings { no_way: !has_a_goal(&is_reached), soft_lock: !strands.is_empty(), unreached })
}
