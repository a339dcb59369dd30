//! From a win to the rooms of a route.
//!
//! ```text
//! drop the stops that a win of the search does without                  (trim)
//! sort its chests by where they lie                                     (reorder)
//! make a plan of it, or of a win of the tiles                           (plan)
//! walk the plan, and fetch only the prizes that he needs                (walk, choose)
//!     find each leg                                                     (leg, board; or on `rooms`)
//!     play it by the rules                                              (game)
//! on request, search for a route with fewer steps                       (shortest)
//! ```
//!
//! A trimmed and sorted win is only a proposal. If its walk breaks a rule, he walks the win as it was found.
//!
//! A player may ask for a route after every move, and must still get to the goal. So the rooms that the first
//! leg may end in never depend on where in his stretch he stands. Each move then brings him closer to one of
//! them, until he uses a thing, takes damage or leaves the stretch. Each of those can happen only so often.

mod board;
mod choose;
mod game;
mod leg;
mod plan;
mod reorder;
mod rooms;
mod shortest;
mod trim;
mod walk;

use super::level::Level;
use super::rules::{Kind, Knight};
use super::search::win::Win;
use super::search::{self, Answer, Question};
use super::tiles::Tiles;
use crate::problem::Problem;
use crate::{Error, Step, UNREACHABLE};
use game::Ground;
use plan::{Plan, Whereabouts};

pub(crate) fn route(problem: &Problem, cells: &[i32]) -> Result<Vec<Step>, Error> {
    let mut level = None;
    let plain = match Tiles::ask(problem, cells, |tiles| on_tiles(problem, cells, tiles))? {
        Some(steps) => steps,
        None => on_graph(level.insert(Level::new(problem, cells)?))?,
    };
    if !problem.shortest || plain.len() <= 2 {
        return Ok(plain);
    }
    shortest::shortest(&level.map_or_else(|| Level::new(problem, cells), Ok)?, plain)
}

fn on_tiles(
    problem: &Problem,
    cells: &[i32],
    mut tiles: Tiles,
) -> Result<Option<Vec<Step>>, Error> {
    let ground = Ground { problem, cells, start: tiles.start, level: None };
    if !tiles.has_help {
        drop(tiles);
        return walk::unaided(ground).map(Some);
    }
    let Some(settled) = tiles.bounds(true)? else { return Ok(None) };
    drop(tiles);
    if settled.hp == UNREACHABLE {
        return Ok(Some(Vec::new()));
    }
    let steps = walk::follow(ground, settled.hp, &Plan::of_regions(ground, settled)?)?;
    debug_assert!(steps.is_some(), "a plan of the tiles was dropped");
    Ok(steps)
}

fn on_graph(level: &Level) -> Result<Vec<Step>, Error> {
    let (ground, question) = (Ground::of(level), Question::of(level.grid.problem));
    if !question.has_help(&level.graph) && !ground.has_large_things() {
        return walk::unaided(ground);
    }
    let answer = search::answer(&level.graph, level.start, question)?;
    if answer.hp == UNREACHABLE {
        return Ok(Vec::new());
    }
    let graph = answer.reduced.as_ref().map_or(&level.graph, |reduced| &reduced.graph);
    let (knight, cap) = (Knight::new(answer.hp, question.keys), ground.problem.cap_for(answer.hp));
    let mut proposal =
        trim::trimmed(graph, &answer.win, knight, cap, &mut question.budget_on(graph))?;
    if cap == UNREACHABLE && proposal.stops.len() > reorder::MANY_CHESTS && graph.has(Kind::Potion)
    {
        let rooms = Whereabouts::new(level, answer.reduced.as_ref(), &proposal)?.stop_rooms;
        reorder::sort_chests(graph, &mut proposal, &rooms, answer.hp)?;
    }
    let (steps, is_dropped) = walk_proposal(level, &answer, &proposal)?;
    debug_assert!(!is_dropped, "a proposal was dropped");
    Ok(steps)
}

/// Walks the proposal if it wins, and else the answer's own win. Also says whether the proposal was dropped.
pub(super) fn walk_proposal(
    level: &Level,
    answer: &Answer,
    proposal: &Win,
) -> Result<(Vec<Step>, bool), Error> {
    let walk = |win| {
        let plan = Plan::of_win(level, answer.reduced.as_ref(), win)?;
        walk::follow(Ground::of(level), answer.hp, &plan)
    };
    match walk(proposal)? {
        Some(steps) => Ok((steps, false)),
        None => Ok((walk(&answer.win)?.expect("the search's own win can be walked"), true)),
    }
}
