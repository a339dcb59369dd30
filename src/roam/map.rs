//! The health needed in every room: a solve from each potion, spread backwards over the rest.

use super::distances::{Potions, goal_needs, spread};
use super::graph::Graph;
use super::runs::{Runs, WORD};
use super::solver::Solver;
use crate::output::Slot;
use crate::problem::Problem;
use crate::scratch::{TryPush, filled_vec};
use crate::{Error, UNREACHABLE};

pub(crate) fn hp_map(
    problem: &Problem,
    cells: &[i32],
    map: &mut [impl Slot<i64>],
) -> Result<i64, Error> {
    let runs = Runs::new(problem, cells)?;
    let graph = Graph::new(problem, cells, &runs)?;
    let start = runs.node_of(problem.start);
    let mut solver = Solver::new(problem, &graph, start)?;
    let answer = solver.answer()?;
    let mut needs = if graph.potions.is_empty() {
        solver.unaided
    } else {
        let potions = potion_needs(&graph, &mut solver, answer.cap)?;
        spread(
            &graph,
            answer.cap,
            Potions::AreKnown,
            goal_needs(&graph).chain(potions),
        )?
    };
    // Two estimates of the same need can differ.
    if let Some(need) = start.map(|start| &mut needs[start as usize]) {
        *need = if problem.full_hp && answer.hp != UNREACHABLE {
            answer.hp.min(*need)
        } else {
            answer.hp
        };
    }

    // Runs are short and of every length, so a step for each room is faster than a loop for each run.
    let mut by_run = filled_vec(runs.nodes.len() + 1, UNREACHABLE)?;
    for (slot, &node) in by_run[1..].iter_mut().zip(&runs.nodes) {
        let need = needs[node as usize];
        *slot = if need <= answer.cap {
            need
        } else {
            UNREACHABLE
        };
    }
    for (row, map) in map.chunks_mut(problem.cols).enumerate() {
        for (word, map) in runs.row(row).iter().zip(map.chunks_mut(WORD)) {
            let (mut run, mut starts, mut open) =
                (word.runs_before as usize, word.starts, word.open);
            for slot in map {
                run += (starts & 1) as usize;
                slot.set(by_run[run * (open & 1) as usize]);
                (starts, open) = (starts >> 1, open >> 1);
            }
        }
    }
    Ok(answer.hp)
}

fn potion_needs(graph: &Graph, solver: &mut Solver, cap: i64) -> Result<Vec<(u32, i64)>, Error> {
    let (mut needs, mut work) = (Vec::new(), solver.work_limit().saturating_mul(2));
    let mut by_place = filled_vec(graph.nodes.len(), None)?;
    for &potion in &graph.potions {
        let shared = &mut by_place[graph.node(potion).place as usize];
        // Unless the cap binds, it makes no difference where in a zone he starts.
        let need = match shared.filter(|_| !solver.cap_binds(cap)) {
            Some(need) => need,
            None => {
                // Half is held back, so that one hard potion does not leave the rest with nothing.
                let mut share = work / 2;
                work -= share;
                let answer = solver.least(potion, cap, false, &mut share)?;
                work += share;
                answer.hp
            }
        };
        *shared = Some(need);
        needs.try_push((potion, need))?;
    }
    Ok(needs)
}
