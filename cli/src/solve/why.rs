//! Finds out why a level has no route, by asking again under kinder rules.

use super::game::exact_or_estimate;
use super::{Game, MOST_HP};
use crate::level::{Content, place};
use dungeon::entity::COLOURS;
use dungeon::{Error, Room};

/// The most locks of a route that are tried one by one.
const LOCKS: usize = 32;

pub fn no_route(game: &Game, is_exact: bool) -> Result<String, Error> {
    let is_wall = |room: Room| game.level.is_wall(game.level.index(room));
    let why = match game.start {
        None => "no room is the legend's start: give --start",
        _ if game.goals.is_empty() => "no room is the legend's exit: give --goal",
        Some(start) if is_wall(start) => "the start is a wall",
        _ if game.goals.iter().copied().all(is_wall) => "the goal is a wall",
        _ if !is_exact => "none was found within the limit of work: try a higher --work",
        _ => return cause(game),
    };
    Ok(why.into())
}

fn cause(game: &Game) -> Result<String, Error> {
    let uncapped = game.options.max_hp(0).full_hp(false).work_limit(0);
    if let Some(cap) = game.max_hp
        && let (Some(least), is_exact) =
            exact_or_estimate(uncapped.full_hp(true), |options| game.solve(options))?
    {
        return Ok(match is_exact {
            true => format!("the cap of {cap} is too low: the least cap that works is {least}"),
            false => {
                format!("the cap of {cap} is too low: a cap of {least} works, and less may do")
            }
        });
    }

    let (level, immortal) = (&game.level, uncapped.hp(MOST_HP));
    let route = match level.colours.len() {
        0 => Vec::new(),
        _ => match game.route(&immortal.keys([u8::MAX; COLOURS])) {
            Err(Error::TooHard) => return Ok("the walls and the locks leave none".into()),
            route => route?,
        },
    };
    if route.is_empty() {
        return Ok("walls cut the start off".into());
    }
    let locks = route.iter().filter_map(|step| match level.content(level.index(step.room)) {
        Content::Door(colour) => Some((step.room, colour, "door")),
        Content::Gate(colour) => Some((step.room, colour, "gate")),
        _ => None,
    });
    for (room, colour, noun) in locks.take(LOCKS) {
        let to_lock = immortal.exits(false).goal(room.row, room.col);
        if dungeon::solve(&level.cells, level.rows, level.cols, &to_lock) == Ok(None) {
            return Ok(format!(
                "the {} at {} needs a key that cannot be had",
                level.coloured(colour, noun),
                place(room)
            ));
        }
    }
    Ok("the locks on the way need more keys than can be had".into())
}

pub fn locks_without_keys(game: &Game) -> Vec<String> {
    let (level, mut has_key, mut locks) =
        (&game.level, game.keys.map(|count| count > 0), [None; COLOURS]);
    for index in (0..level.cells.len()).rev().filter(|_| level.has_entities) {
        match level.content(index) {
            Content::Key(colour) => has_key[usize::from(colour)] = true,
            Content::Door(colour) => locks[usize::from(colour)] = Some((index, "door")),
            Content::Gate(colour) => locks[usize::from(colour)] = Some((index, "gate")),
            _ => {}
        }
    }
    let note = |(colour, lock): (u8, Option<(usize, &str)>)| {
        let (index, noun) = lock.filter(|_| !has_key[usize::from(colour)])?;
        let (lock, room) = (level.coloured(colour, noun), place(level.room(index)));
        Some(format!("the {lock} at {room} has no key, in the level or in --keys"))
    };
    (0..).zip(locks).filter_map(note).collect()
}
