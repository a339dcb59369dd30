//! Finds out why a level has no route.

use super::call::exact_or_estimate;
use super::{Game, MOST_HP, NoAudit, Report};
use crate::level::Content;
use dungeon::entity::COLOURS;
use dungeon::{Error, Room};

pub fn no_route(report: &Report) -> Result<String, Error> {
    let (game, level) = (&report.game, &report.game.level);
    let is_wall = |room: Room| level.content(level.index(room)) == Content::Wall;
    let why = match game.start {
        None => "no room is the legend's start: give --start",
        _ if game.goals.is_empty() => "no room is the legend's exit: give --goal",
        Some(start) if is_wall(start) && !report.has_doubts => "the start is a wall",
        _ if game.goals.iter().copied().all(is_wall) && !report.has_doubts => "the goal is a wall",
        _ if !report.is_exact => "none was found within the limit of work: try a higher --work",
        _ => return cause(report),
    };
    Ok(why.into())
}

fn cause(report: &Report) -> Result<String, Error> {
    let (game, level, call) = (&report.game, &report.game.level, report.game.call());
    let uncapped = call.options.max_hp(0).full_hp(false).work_limit(0);
    if let Some(cap) = game.max_hp
        && let (Some(least), is_exact) =
            exact_or_estimate(uncapped.full_hp(true), |options| call.solve(options))?
    {
        return Ok(match is_exact && !report.has_doubts {
            true => format!("the cap of {cap} is too low: the least cap that works is {least}"),
            false => {
                format!("the cap of {cap} is too low: a cap of {least} works, and less may do")
            }
        });
    }
    let (audit, call) = match (&report.audit, game.call_without_health()) {
        (Ok(audit), Some(call)) if audit.has_no_way => (audit, call),
        (Err(NoAudit::NotFree), _) => return Ok("walls cut the start off".into()),
        _ => return Ok("the walls, the locks and the cap leave none".into()),
    };
    // On a way that ignores all things, the first room that he cannot get to is a lock that stays shut.
    let open = call.without(Content::is_thing);
    let route = open.route(&open.options.max_hp(0).full_hp(false).hp(MOST_HP))?;
    let is_one_way = |index| {
        matches!(level.content(index), Content::Ledge(_) | Content::Conveyor(_) | Content::Warp)
    };
    Ok(match route.iter().find(|step| !audit.is_reached[level.index(step.room)]) {
        Some(step) => {
            let lock = level.noun(open.content(level.index(step.room)));
            format!("the {lock} at {} needs a key that cannot be had", level.place(step.room))
        }
        None if level.indices().any(is_one_way) => {
            "walls and one-way rooms cut the start off".into()
        }
        None => "walls cut the start off".into(),
    })
}

pub fn locks_without_keys(game: &Game) -> Vec<String> {
    let (level, mut has_key, mut locks) =
        (&game.level, game.keys.map(|count| count > 0), [None; COLOURS]);
    for index in level.indices().rev().filter(|_| level.has_entities && level.doubts.is_none()) {
        match level.content(index) {
            Content::Key(colour) => has_key[usize::from(colour)] = true,
            Content::Door(colour) | Content::Gate(colour) => {
                locks[usize::from(colour)] = Some(index)
            }
            _ => {}
        }
    }
    let note = |index: usize| {
        let (lock, room) = (level.noun(level.content(index)), level.place(level.room(index)));
        format!("the {lock} at {room} has no key, in the level or in --keys")
    };
    locks
        .into_iter()
        .zip(has_key)
        .filter_map(|(lock, has_key)| lock.filter(|_| !has_key).map(note))
        .collect()
}
