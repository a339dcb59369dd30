//! A report for the terminal.

use super::{audit, drawing, headline, is_jump};
use crate::escape::printable;
use crate::level::Content;
use crate::solve::{Game, Moves, Report};
use dungeon::Step;
use std::io::{self, Write};

/// A grid of values can have a potion in every other room.
const MOST_EVENTS: usize = 200;

pub const CORNERS: &str = "no start and no exit is named, so the corners were assumed";

pub const WORLD: &str = "its file has links to other maps: --world solves them all as one level";

/// Whether to say that.
pub fn needs_world(report: &Report) -> bool {
    report.route.is_empty() && report.game.level.atlas.leads_elsewhere
}

/// `heading` is the file's name, if the run has more levels than this one.
pub fn write(
    out: &mut impl Write,
    heading: Option<&str>,
    report: &Report,
    colour: bool,
) -> io::Result<()> {
    let level = &report.game.level;
    let name = level.name.as_ref().map_or(String::new(), |name| format!(", level {name}"));
    let mut lines = Vec::from_iter(heading.map(|file| format!("== {file}{name}")));
    lines.extend([headline(report), rules(&report.game)]);
    lines.extend((report.game.is_assumed == [true; 2]).then(|| CORNERS.into()));
    if let Some(lowest) = report.route.iter().min_by_key(|step| step.hp_after) {
        let (hp, room, rooms) = (lowest.hp_after, level.place(lowest.room), report.route.len());
        lines.push(format!("lowest health: {hp} at {room}, on a route of {rooms} rooms"));
    }
    lines.extend(report.why_no_route.as_ref().map(|why| format!("no route: {why}")));
    lines.extend(needs_world(report).then(|| WORLD.into()));
    lines.extend(
        report.death.map(|(hp, room)| {
            format!("with --hp {hp}, his health runs out at {}", level.place(room))
        }),
    );
    lines.extend(audit::lines(report));
    let mut events = events(report);
    lines.extend(events.by_ref().take(MOST_EVENTS));
    lines.extend(
        Some(events.count()).filter(|&more| more > 0).map(|more| format!("  and {more} more")),
    );

    for line in lines.iter().chain([&String::new()]) {
        writeln!(out, "{}", printable(line))?;
    }
    drawing::write(out, report, colour)?;
    heading.map_or(Ok(()), |_| writeln!(out))
}

fn rules(game: &Game) -> String {
    let level = &game.level;
    let moves = match game.moves {
        Moves::Toward => "toward the goal",
        Moves::Four => "4 ways",
        Moves::Eight => "8 ways",
        Moves::EightNoCorners => "8 ways, no corner cutting",
    };
    let goal = match game.goals[..] {
        [] => "none".into(),
        [goal] => level.place(goal),
        _ => format!("any of {} exits", game.goals.len()),
    };
    let cap = match (game.max_hp, game.full_hp) {
        (None, false) => "none".into(),
        (None, true) => "the starting health".into(),
        (Some(cap), false) => cap.to_string(),
        (Some(cap), true) => format!("the starting health, at most {cap}"),
    };
    let held = (0..).zip(game.keys).filter(|&(_, count)| count > 0);
    let keys: String = held
        .map(|(colour, count)| {
            format!("; in hand: {count} {}", game.level.coloured(colour, "key(s)"))
        })
        .collect();
    format!(
        "movement: {moves}; start: {}; goal: {goal}; cap: {cap}{keys}",
        game.start.map_or("none".into(), |start| level.place(start))
    )
}

/// What happens on the route, in order. In a world, a line names each map as he enters it.
fn events(report: &Report) -> impl Iterator<Item = String> {
    let (level, mut last_map) = (&report.game.level, None);
    report.finds().enumerate().flat_map(move |(at, (step, content))| {
        let map = &level.locate(step.room).0.name;
        let is_new = level.atlas.is_world && last_map.replace(map) != Some(map);
        let heading = is_new.then(|| format!("in {map}, from {}", level.place(step.room)));
        heading.into_iter().chain(event(report, at, step, content))
    })
}

fn event(report: &Report, at: usize, step: Step, content: Content) -> Option<String> {
    let level = &report.game.level;
    let health = || format!("health {} to {}", step.hp_before, step.hp_after);
    let event = match content {
        Content::Value(1..) => format!("drinks a potion: {}", health()),
        Content::Monster(_) => format!("fights a monster: {}", health()),
        Content::Key(colour) if level.is_switch(colour) => "presses the switch".into(),
        Content::Key(_) => format!("takes the {}", level.noun(content)),
        Content::Door(_) | Content::Gate(_) => format!("opens the {}", level.noun(content)),
        Content::Ledge(_) => "jumps a ledge".into(),
        Content::Warp => format!("warps to {}", level.place(report.route.get(at + 1)?.room)),
        Content::Stairs => {
            let next = report.route.get(at + 1).filter(|next| is_jump(step.room, next.room))?;
            format!("takes the stairs to {}", level.place(next.room))
        }
        Content::Wall | Content::Value(_) | Content::Conveyor(_) => return None,
    };
    Some(format!("  {:7} {event}", level.place(step.room)))
}
