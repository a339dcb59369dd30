//! A level together with its rules.

use super::{Moves, Rules};
use crate::level::{Content, Level};
use anyhow::{Context, Result, bail, ensure};
use dungeon::entity::{COLOURS, RESERVED};
use dungeon::{Options, Room};
use std::collections::BTreeSet;

pub struct Game {
    pub level: Level,
    pub moves: Moves,
    /// `None` if the legend has a start, and the level has none.
    pub start: Option<Room>,
    pub goals: Vec<Room>,
    /// Neither the legend nor an option names the start, or the goal.
    pub is_assumed: [bool; 2],
    pub max_hp: Option<i64>,
    pub full_hp: bool,
    pub keys: [u8; COLOURS],
    /// All but the goals and the keys.
    pub(super) options: Options,
}

impl Game {
    pub fn new(level: Level, rules: &Rules) -> Result<Self> {
        let [start, goal] =
            [(&rules.start, "--start"), (&rules.goal, "--goal")].map(|(given, option)| {
                given
                    .as_ref()
                    .map(|given| given.find(&level, option).map(|room| vec![room]))
                    .transpose()
            });
        let moves =
            rules.moves.unwrap_or(if level.has_legend { Moves::Four } else { Moves::Toward });
        let starts = start?.or(level.starts.clone());
        let goals = goal?.or(level.exits.clone());
        let is_assumed = [&starts, &goals].map(|rooms| rooms.is_none() && level.has_legend);
        if level.atlas.is_world {
            check_world(&level, moves, is_assumed, starts.as_deref().unwrap_or_default())?;
        }
        let start = starts.map_or(Some(Room::default()), |starts| starts.first().copied());
        let [rows, cols] = level.atlas.maps[0].size;
        let goals = goals.unwrap_or(vec![Room { row: rows as u32 - 1, col: cols as u32 - 1 }]);
        let is_reserved =
            |&index: &usize| matches!(level.content(index), Content::Value(RESERVED..));
        if moves == Moves::Toward {
            ensure!(
                !level.has_entities,
                "--moves toward cannot have keys, locks, monsters, stairs or one-way rooms"
            );
            ensure!(
                goals.len() < 2,
                "--moves toward takes one goal, and the level has {} exits: choose with --goal",
                goals.len()
            );
        } else if let Some(index) = level.indices().find(is_reserved) {
            let (value, room) = (level.board.cells[index], level.place(level.room(index)));
            bail!(
                "the value {value} at {room} is too high: with free movement, values must be below 2^30"
            );
        }
        let mut keys = [0u8; COLOURS];
        for (word, count) in &rules.keys {
            if let Some(colour) = level.colours.iter().position(|colour| colour == word) {
                keys[colour] = keys[colour]
                    .checked_add(*count)
                    .context("--keys gives more than 255 of one colour")?;
            }
        }

        let (max_hp, full_hp) = (rules.max_hp.filter(|&cap| cap > 0), rules.full_hp);
        let mut options = Options::new()
            .movement(moves.movement())
            .max_hp(max_hp.unwrap_or(0))
            .full_hp(full_hp)
            .entities(level.has_entities)
            .work_limit(rules.work.unwrap_or(0));
        options = level.wall.map_or(options, |wall| options.wall(wall));
        options = start.map_or(options, |start| options.start(start.row, start.col));
        Ok(Self { level, moves, start, goals, is_assumed, max_hp, full_hp, keys, options })
    }

    /// Refuses a game whose pass would say nothing about the level.
    pub fn check_is_worth_auditing(&self) -> Result<()> {
        ensure!(
            self.moves != Moves::Toward,
            "--strict needs the audit, and there is none for movement toward the goal: give --moves 4, or \
             leave out --strict"
        );
        for (is_assumed, (meaning, option)) in
            self.is_assumed.into_iter().zip([("start", "--start"), ("exit", "--goal")])
        {
            ensure!(
                !is_assumed,
                "--strict assumes no corner: give a name the meaning '{meaning}' in the legend, or give {option}"
            );
        }
        if let Some(start) = self.start.filter(|start| self.goals.contains(start)) {
            bail!(
                "the start at {} is a goal too, so --strict would check nothing: give it one meaning in the \
                 legend, or give --start or --goal",
                self.level.place(start)
            );
        }
        Ok(())
    }

    /// The cap for a knight who starts with `hp`.
    pub fn cap_with(&self, hp: i64) -> i64 {
        self.max_hp.unwrap_or(i64::MAX).min(if self.full_hp { hp } else { i64::MAX })
    }
}

fn check_world(level: &Level, moves: Moves, is_assumed: [bool; 2], starts: &[Room]) -> Result<()> {
    ensure!(moves != Moves::Toward, "a world needs free movement, and not --moves toward");
    ensure!(
        is_assumed == [false; 2],
        "a world has no corners to assume: name its start and its exit in the legend, or give --start and --goal"
    );
    let maps = Vec::from_iter(BTreeSet::from_iter(
        starts.iter().map(|&start| &*level.locate(start).0.name),
    ));
    ensure!(
        maps.len() < 2,
        "several maps have a start, so choose one with --level: {}",
        maps.join(", ")
    );
    Ok(())
}
