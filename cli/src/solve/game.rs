//! A level together with its rules, as the library takes them.

use super::{Moves, Rules};
use crate::level::{Content, Level, place};
use anyhow::{Context, Result, bail, ensure};
use dungeon::entity::{self, COLOURS, RESERVED};
use dungeon::{EXIT, Error, Options, Room, Step};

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
    pub options: Options,
    /// The level's cells with their exits, if it has several.
    with_exits: Option<Vec<i32>>,
}

impl Game {
    pub fn new(level: Level, rules: &Rules) -> Result<Self> {
        let Level { rows, cols, .. } = level;
        for (option, room) in [("--start", rules.start), ("--goal", rules.goal)] {
            if let Some(room) =
                room.filter(|room| room.row as usize >= rows || room.col as usize >= cols)
            {
                bail!(
                    "{option} {} is outside the level, which has {rows} rows and {cols} columns counted from 0",
                    place(room)
                );
            }
        }
        let moves =
            rules.moves.unwrap_or(if level.has_legend { Moves::Four } else { Moves::Toward });
        let starts = rules.start.map(|start| vec![start]).or(level.starts.clone());
        let goals = rules.goal.map(|goal| vec![goal]).or(level.exits.clone());
        let is_assumed = [&starts, &goals].map(|rooms| rooms.is_none() && level.has_legend);
        let start = starts.map_or(Some(Room::default()), |starts| starts.first().copied());
        let goals = goals.unwrap_or(vec![level.room(rows * cols - 1)]);
        if moves == Moves::Toward {
            ensure!(
                !level.has_entities,
                "--moves toward cannot have keys, locks, monsters or stairs"
            );
            ensure!(
                goals.len() < 2,
                "--moves toward takes one goal, and the level has {} exits: choose with --goal",
                goals.len()
            );
        }
        let is_reserved = |index| matches!(level.content(index), Content::Value(RESERVED..));
        if let Some(index) =
            (0..rows * cols).find(|&index| moves != Moves::Toward && is_reserved(index))
        {
            bail!(
                "the value {} at {} is too high: with free movement, values must be below 2^30",
                level.cells[index],
                place(level.room(index))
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

        let max_hp = rules.max_hp.filter(|&cap| cap > 0);
        let mut options = Options::new()
            .movement(moves.movement())
            .max_hp(max_hp.unwrap_or(0))
            .full_hp(rules.full_hp)
            .entities(level.has_entities)
            .keys(keys)
            .work_limit(rules.work.unwrap_or(0));
        options = level.wall.map_or(options, |wall| options.wall(wall));
        options = start.map_or(options, |start| options.start(start.row, start.col));
        options = match goals[..] {
            [goal] => options.goal(goal.row, goal.col),
            [] => options.movement(dungeon::Movement::FourWay).exits(true),
            _ => options.exits(true),
        };
        let mut with_exits = (goals.len() > 1).then(|| level.cells.clone());
        if let Some(cells) = &mut with_exits {
            for index in goals.iter().map(|&goal| level.index(goal)) {
                cells[index] = if let Content::Gate(colour) = level.content(index) {
                    entity::gated_exit(colour)?
                } else {
                    EXIT
                };
            }
        }
        let full_hp = rules.full_hp;
        Ok(Self {
            level,
            moves,
            start,
            goals,
            is_assumed,
            max_hp,
            full_hp,
            keys,
            options,
            with_exits,
        })
    }

    fn cells(&self) -> &[i32] {
        self.with_exits.as_ref().unwrap_or(&self.level.cells)
    }

    pub fn solve(&self, options: &Options) -> Result<Option<i64>, Error> {
        dungeon::solve(self.cells(), self.level.rows, self.level.cols, options)
    }

    pub fn route(&self, options: &Options) -> Result<Vec<Step>, Error> {
        dungeon::route_vec(self.cells(), self.level.rows, self.level.cols, options)
    }

    pub fn needs(&self, options: &Options) -> Result<Vec<i64>, Error> {
        let mut needs = vec![0; self.level.cells.len()];
        dungeon::hp_map(self.cells(), self.level.rows, self.level.cols, options, &mut needs)?;
        Ok(needs)
    }

    /// The cap for a knight who starts with `hp`.
    pub fn cap_with(&self, hp: i64) -> i64 {
        self.max_hp.unwrap_or(i64::MAX).min(if self.full_hp { hp } else { i64::MAX })
    }
}

/// Also returns whether the result is exact. It is empty if there is not even an estimate.
pub fn exact_or_estimate<T: Default>(
    options: Options,
    call: impl Fn(&Options) -> Result<T, Error>,
) -> Result<(T, bool), Error> {
    match call(&options) {
        Err(Error::TooHard) => match call(&options.estimate(true)) {
            Err(Error::TooHard) => Ok((T::default(), false)),
            estimate => Ok((estimate?, false)),
        },
        result => Ok((result?, true)),
    }
}
