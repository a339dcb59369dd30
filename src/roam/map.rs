//! The health needed in every room: a solve from each thing, spread backwards over the rest.

use super::graph::{Level, NONE};
use super::layer::{Detail, Starts};
use super::needs::{Needs, Things};
use super::node::Knight;
use super::runs::WORD;
use super::solver::{Question, Solver, answer};
use crate::output::Slot;
use crate::problem::{Problem, verdict};
use crate::scratch::{TryPush, collected, filled_vec};
use crate::{Error, UNDECIDED, UNREACHABLE};

pub(crate) fn hp_map(
    problem: &Problem,
    cells: &[i32],
    map: &mut [impl Slot<i64>],
) -> Result<i64, Error> {
    let level = Level::new(problem, cells)?;
    let (by_run, result) = run_needs(&level)?;
    // Runs are short and of every length, so a step for each room is faster than a loop for each run.
    for (row, map) in map.chunks_mut(problem.cols).enumerate() {
        for (word, map) in level.runs.row(row).iter().zip(map.chunks_mut(WORD)) {
            let (mut run, mut starts, mut open) =
                (word.runs_before as usize, word.starts, word.open);
            for slot in map {
                run += (starts & 1) as usize;
                slot.set(by_run[run * (open & 1) as usize]);
                (starts, open) = (starts >> 1, open >> 1);
            }
        }
    }
    Ok(result)
}

/// The need of a wall and then that of each run, and what a solve gives.
fn run_needs(level: &Level) -> Result<(Vec<i64>, i64), Error> {
    let (problem, graph) = (level.problem, &level.graph);
    let keys = Knight::new(problem, 0).colours();
    let (needs, least, result);
    let mut lows = None;
    if let Some(plain) = level.plain_needs()? {
        least = level.start.map_or(UNREACHABLE, |start| plain.of(start));
        (needs, result) = (plain, verdict(problem.hp, least));
    } else {
        let work_left;
        (least, work_left) = match answer(level, None) {
            Err(Error::TooHard) if problem.estimate && problem.hp.is_some() => (UNDECIDED, 0),
            answer => answer.map(|answer| (answer.hp, answer.work_left))?,
        };
        result =
            problem.hp.map_or(Ok(least), |hp| answer(level, Some(hp)).map(|answer| answer.hp))?;
        let cap = problem.cap_for(least);
        let known = thing_needs(level, cap, work_left.saturating_add(level.work_limit()))?;
        let spread = |known| Needs::spread(graph, cap, Things::AreNoHelp(keys), known, i64::MAX);
        needs = spread(&known[0])?;
        lows = (known[0] != known[1]).then(|| spread(&known[1])).transpose()?;
    }

    let cap = problem.cap_for(least);
    let mut by_node = collected((0..graph.nodes.len() as u32).map(|id| {
        let within_cap = |needs: &Needs| {
            Some(needs.of_any(graph, id, keys)).filter(|&need| need <= cap && need != UNREACHABLE)
        };
        let may_win = || lows.as_ref().and_then(within_cap).map(|_| UNDECIDED);
        within_cap(&needs).or_else(may_win).unwrap_or(UNREACHABLE)
    }))?;
    // Two estimates of the same need can differ.
    if let Some(need) = level.start.map(|start| &mut by_node[start as usize]) {
        *need = if problem.full_hp && least != UNREACHABLE { least.min(*need) } else { least };
    }
    let mut by_run = filled_vec(level.runs.nodes.len() + 1, UNREACHABLE)?;
    for (slot, &node) in by_run[1..].iter_mut().zip(&level.runs.nodes) {
        *slot = by_node[node as usize];
    }
    Ok((by_run, result))
}

/// For each thing a health that is enough, and then for each a lower bound.
fn thing_needs(level: &Level, cap: i64, mut work: i64) -> Result<[Vec<(u32, i64)>; 2], Error> {
    let (mut solver, mut needs) = (Solver::new(level, Starts::AllThings)?, [vec![], vec![]]);
    let question = Question { max_hp: cap, full_hp: false, hp: None };
    let cap_binds = solver.detail_for(cap, cap) == Detail::Potions;
    let mut by_zone = filled_vec(solver.zones.graph().nodes.len(), None)?;
    for &id in &level.graph.things {
        let (node, zone) = (level.graph.node(id), solver.zones.node_for(id));
        if zone == NONE || !Knight::new(level.problem, 0).can_open(node) {
            continue;
        }
        // Unless the cap binds, it makes no difference where in a zone he starts.
        let need = match by_zone[zone as usize].filter(|_| !cap_binds) {
            Some(need) => need,
            None => {
                // An estimate holds half back, so that one hard start does not leave the rest with nothing.
                let mut share = work / 2;
                work -= share;
                let need = solver.solve(id, question, &mut share)?;
                work += share;
                need
            }
        };
        by_zone[zone as usize] = Some(need);
        needs[0].try_push((id, if need.0 == UNDECIDED { UNREACHABLE } else { need.0 }))?;
        needs[1].try_push((id, need.1))?;
    }
    Ok(needs)
}
