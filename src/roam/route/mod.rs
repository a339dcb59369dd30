//! From a win to the rooms of a route.
//!
//! ```text
//! plan = the things that the win uses, one by one                       (plan)
//! drop the stops that it wins without                                   (trim)
//! walk from stop to stop, and take a nearer thing where one will do     (walk, leg, nearer)
//! while what he picked up on the way makes a stop needless: trim, and walk again
//! ```
//!
//! A player may ask for a route after every move, and must still get to the goal. So which first stops
//! will do never depends on where in his stretch he stands, and he heads for the nearest of them. Each
//! move then brings him closer to it, until he uses a thing, takes damage or leaves the stretch.

mod leg;
mod nearer;
mod plan;
mod trim;
mod walk;

use super::answer::answer;
use super::level::Level;
use super::rules::Knight;
use super::tiles::Tiles;
use crate::problem::Problem;
use crate::scratch::TryPush;
use crate::{Error, Room, Step, UNREACHABLE};
use plan::{Game, unfold};
use walk::Walker;

pub(crate) fn route(problem: &Problem, cells: &[i32]) -> Result<Vec<Step>, Error> {
    if let Some(steps) = Tiles::ask(problem, cells, Tiles::route)? {
        return Ok(steps);
    }
    let level = Level::new(problem, cells)?;
    let answer = answer(&level, problem.hp)?;
    let Some(start) = level.start.filter(|_| answer.hp != UNREACHABLE) else {
        return Ok(Vec::new());
    };
    let knight = Knight::new(answer.hp, problem.keys);
    let game = Game::new(&level.graph, knight, problem.cap_for(answer.hp))?;
    let mut started = game.copy()?;
    started.enter(start);
    let plan = unfold(&started, start, answer)?;
    let rooms = Walker::new(&level)?.rooms(started, plan)?;
    steps(&level, game, &rooms)
}

fn steps(level: &Level, mut game: Game, rooms: &[Room]) -> Result<Vec<Step>, Error> {
    let mut steps = Vec::new();
    steps.try_reserve_exact(rooms.len())?;
    let mut is_at_goal = false;
    for &room in rooms {
        let (id, hp_before) = (level.grid.node(level.grid.spot(room)), game.knight.hp);
        if !game.node(id).is_goal {
            game.enter(id);
        } else if !std::mem::replace(&mut is_at_goal, true) {
            // The graph leaves out a prize on the goal.
            game.knight.enter(level.grid.content(room)?, game.cap);
        }
        assert!(game.knight.hp > 0, "a route is a win");
        steps.try_push(Step { room, hp_before, hp_after: game.knight.hp })?;
    }
    Ok(steps)
}
