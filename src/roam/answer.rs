//! What a solve gives, with a win on the level's graph.
//!
//! A solve asks the tiles first, and they can settle a level on which the search runs out of work. A route
//! and a map must then agree with it.

use super::graph::OUT;
use super::level::Level;
use super::rules::Node;
use super::search::win::Win;
use super::search::{self, Answer, Question};
use super::tiles::Tiles;
use crate::problem::Problem;
use crate::scratch::{TryPush, filled_vec};
use crate::{Error, Room};

/// For this health, or for the least.
pub(super) fn answer(level: &Level, hp: Option<i64>) -> Result<Answer, Error> {
    let searched = search::answer(
        &level.graph,
        level.start,
        Question { hp, ..Question::of(level.grid.problem) },
    );
    if !matches!(searched, Err(Error::TooHard) | Ok(Answer { is_estimate: true, .. })) {
        return searched;
    }
    let problem = Problem { hp, ..*level.grid.problem };
    match Tiles::ask(&problem, level.grid.cells, |mut tiles| tiles.bounds())? {
        Some(settled) => {
            Ok(Answer { hp: settled.hp, win: win_along(level, &settled.way)?, ..Answer::default() })
        }
        None => searched,
    }
}

/// He takes every prize of each region on the way.
fn win_along(level: &Level, way: &[(Option<Room>, Room)]) -> Result<Win, Error> {
    let (graph, node_of) = (&level.graph, |room| level.grid.node(level.grid.spot(room)));
    let (mut win, mut traps) = (Win::default(), 0);
    let mut is_passed = filled_vec(graph.nodes.len(), false)?;
    let is_free =
        |id: u32| graph.node(id).is_floor() || graph.node(id).is_prize() && !graph.node(id).is_goal;
    let mut last_region = Vec::new();
    for &(crossed, first) in way.iter().rev() {
        if let Some(id) = crossed.map(node_of) {
            win.pass(id, graph.node(id), &mut traps)?;
        }
        last_region.clear();
        last_region.try_push(node_of(first))?;
        is_passed[last_region[0] as usize] = true;
        let mut done = 0;
        while let Some(&id) = last_region.get(done).filter(|&&id| is_free(id)) {
            win.pass(id, graph.node(id), &mut traps)?;
            for next in graph.beside(id, OUT).filter(|&next| is_free(next)) {
                if !std::mem::replace(&mut is_passed[next as usize], true) {
                    last_region.try_push(next)?;
                }
            }
            done += 1;
        }
    }
    if win.stops.last().is_none_or(|stop| !stop.node.is_goal) {
        let mut around =
            last_region.iter().flat_map(|&id| [id].into_iter().chain(graph.beside(id, OUT)));
        let is_free_goal = |node: Node| node.is_goal && node.damage() == 0 && !node.is_lock();
        if let Some(goal) = around.find(|&id| is_free_goal(graph.node(id))) {
            win.pass(goal, graph.node(goal), &mut traps)?;
        }
    }
    Ok(win)
}
