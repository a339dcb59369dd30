//! From cells to a graph.
//!
//! ```text
//!  0  0 -3  0  0          A  A  t  B  B          A - t - B - u - G      A and B are stretches.
//!  0 -5  #  # -1    ->    A  v  #  #  u    ->    |                      v is a dead end: both ways
//!  #  #  #  #  G          #  #  #  #  G          v                      from it lead to A.
//!
//! read the cells into bits, 64 rooms at a time                        (grid, compare, stairs, parts)
//! make one node of floor that hangs together, and of a large thing    (join)
//! give each other room its edges                                      (edges)
//! make one node of floor that one-way moves lead around               (stretches)
//! ```

mod compare;
mod edges;
pub(super) mod grid;
mod join;
mod parts;
mod stairs;
mod stretches;

use super::graph::Graph;
use super::rules::Knight;
use crate::Error;
use crate::problem::Problem;
use crate::scratch::TryPush;
use grid::Grid;

pub(super) struct Level<'a> {
    pub grid: Grid<'a>,
    pub graph: Graph,
    /// `None` for a wall, or for a lock that he cannot open. It is never a dead end.
    pub start: Option<u32>,
}

impl<'a> Level<'a> {
    pub fn new(problem: &'a Problem, cells: &'a [i32]) -> Result<Self, Error> {
        let mut grid = Grid::new(problem, cells)?;
        let mut graph = edges::graph_of(&grid)?;
        if grid.has_one_ways || grid.parts.iter().any(|part| part.node.is_floor()) {
            let new_ids;
            (graph, new_ids) = stretches::joined(&graph)?;
            grid.nodes.iter_mut().for_each(|id| *id = new_ids[*id as usize]);
        }
        for part in grid.parts.iter().filter(|part| part.node.is_thing() && grid.is_cut(part)) {
            let pieces = [part.spot, part.next].map(|spot| grid.node(spot));
            pieces
                .into_iter()
                .try_for_each(|id| graph.pieces.try_push((id, graph.nodes[id as usize])))?;
        }
        let can_open = |&id: &u32| Knight::new(0, problem.keys).can_open(graph.node(id));
        Ok(Self { start: grid.node_of(grid.start).filter(can_open), grid, graph })
    }
}
