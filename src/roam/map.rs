//! The health needed in every room: a solve from each thing, spread backwards over the rest.

use super::budget::Budget;
use super::graph::flood::Costs;
use super::graph::{Graph, NONE};
use super::level::Level;
use super::search::reduce::{Detail, Starts};
use super::search::solver::Solver;
use super::search::{self, Question, needs};
use super::tiles::Tiles;
use crate::output::Slot;
use crate::problem::{Problem, verdict};
use crate::scratch::{TryPush, collected, filled_vec};
use crate::{Error, UNDECIDED, UNREACHABLE};

pub(crate) fn hp_map(
    problem: &Problem,
    cells: &[i32],
    map: &mut [impl Slot<i64>],
) -> Result<i64, Error> {
    if let Some(result) = Tiles::ask(problem, cells, |tiles| tiles.map(map))? {
        return Ok(result);
    }
    let level = Level::new(problem, cells)?;
    let (by_node, result) = node_needs(&level)?;
    level.grid.paint(&by_node, UNREACHABLE, map)?;
    Ok(result)
}

/// The need of each node, and what a solve gives.
fn node_needs(level: &Level) -> Result<(Vec<i64>, i64), Error> {
    let (problem, graph, question) =
        (level.grid.problem, &level.graph, Question::of(level.grid.problem));
    let (keys, for_the_least) = (question.colours(), Question { hp: None, ..question });
    let (enough, least, result);
    let mut at_least = None;
    if let Some(plain) = question.plain_needs(graph)? {
        least = level.start.map_or(UNREACHABLE, |start| plain.of(start));
        (enough, result) = (plain, verdict(problem.hp, least));
    } else {
        let work_left;
        (least, work_left) = match solve(level, None) {
            Err(Error::TooHard) if problem.estimate && problem.hp.is_some() => (UNDECIDED, 0),
            solved => solved?,
        };
        result = if problem.hp.is_some() { solve(level, problem.hp)?.0 } else { least };
        let cap = problem.cap_for(least);
        let from_things = Question { max_hp: cap, full_hp: false, ..for_the_least };
        let work = work_left.saturating_add(question.budget_on(graph).left());
        let known = thing_needs(graph, from_things, &mut Budget::new(work))?;
        let spread = |known| needs::unaided(graph, cap, keys, known);
        enough = spread(&known[0])?;
        at_least = (known[0] != known[1]).then(|| spread(&known[1])).transpose()?;
    }

    let cap = problem.cap_for(least);
    let mut by_node = collected(graph.ids().map(|id| {
        let within_cap = |needs: &Costs| {
            let through = |next| needs::unaided_need(graph.node(id), needs.of(next), keys);
            let need = graph.way_out_of_dead_end(id).map_or_else(|| needs.of(id), through);
            (need <= cap && need != UNREACHABLE).then_some(need)
        };
        let may_win = || at_least.as_ref().and_then(within_cap).map(|_| UNDECIDED);
        within_cap(&enough).or_else(may_win).unwrap_or(UNREACHABLE)
    }))?;
    // Two estimates of the same need can differ.
    if let Some(need) = level.start.map(|start| &mut by_node[start as usize]) {
        *need = if problem.full_hp && least != UNREACHABLE { least.min(*need) } else { least };
    }
    Ok((by_node, result))
}

/// What a solve gives for this health or for the least, and the work that it leaves. It asks the tiles first, as
/// a solve does, since they can settle a level on which the search runs out of work.
fn solve(level: &Level, hp: Option<i64>) -> Result<(i64, i64), Error> {
    let problem = Problem { hp, ..*level.grid.problem };
    let question = Question::of(&problem);
    if let Some(hp) = Tiles::ask(&problem, level.grid.cells, Tiles::solve)? {
        return Ok((hp, question.budget_on(&level.graph).left()));
    }
    search::answer(&level.graph, level.start, question).map(|answer| (answer.hp, answer.work_left))
}

/// For each thing a health that is enough, and then for each a lower bound.
fn thing_needs(
    graph: &Graph,
    question: Question,
    budget: &mut Budget,
) -> Result<[Vec<(u32, i64)>; 2], Error> {
    let (mut solver, mut needs) =
        (Solver::new(graph, Starts::AllThings, question)?, [vec![], vec![]]);
    let cap_binds = solver.detail_for(question.max_hp, question.max_hp) == Detail::Potions;
    let (mut by_zone, keys) = (filled_vec(graph.nodes.len(), None)?, question.colours());
    for &id in &graph.things {
        let zone = solver.zone_of(id);
        if zone == NONE || !graph.node(id).opens_to(keys) {
            continue;
        }
        // Unless the cap binds, it makes no difference where in a zone he starts.
        let need = match by_zone[zone as usize].filter(|_| !cap_binds) {
            Some(need) => need,
            // Half is held back, so that one hard start does not leave the rest with nothing.
            None => budget.lend_half(|half| solver.solve(id, half))?,
        };
        by_zone[zone as usize] = Some(need);
        needs[0].try_push((id, if need.0 == UNDECIDED { UNREACHABLE } else { need.0 }))?;
        needs[1].try_push((id, need.1))?;
    }
    Ok(needs)
}
