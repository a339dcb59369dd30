//! Asks the library about one level.

use crate::args::{Args, Moves};
use crate::level::Level;
use anyhow::{Result, anyhow, bail};
use dungeon::{EXIT, Error, Options, Room, Step, UNREACHABLE};

pub struct Report {
    /// With 0 for each exit.
    pub level: Level,
    pub moves: Moves,
    /// `None` if the legend has a start, and the level has none.
    pub start: Option<Room>,
    pub goals: Vec<Room>,
    pub max_hp: Option<i64>,
    pub full_hp: bool,
    /// `None` if no route was found.
    pub hp: Option<i64>,
    pub is_exact: bool,
    pub route: Vec<Step>,
    pub heat: Option<Heat>,
}

pub struct Heat {
    pub needs: Vec<i64>,
    pub is_exact: bool,
    /// If there is no route: the rooms that the start can walk to, up to where the goal's side begins.
    pub is_cut_off: Vec<bool>,
}

impl Report {
    pub fn new(wants_heat: bool, level: Level, args: &Args) -> Result<Self> {
        let prefix = level.prefix();
        Self::solve(wants_heat, level, args).map_err(|error| anyhow!("{prefix}{error}"))
    }

    fn solve(wants_heat: bool, mut level: Level, args: &Args) -> Result<Self> {
        let Level { rows, cols, .. } = level;
        for (option, room) in [("--start", args.start), ("--goal", args.goal)] {
            if let Some(Room { row, col }) =
                room.filter(|room| room.row as usize >= rows || room.col as usize >= cols)
            {
                bail!(
                    "{option} {row},{col} is outside the level, which has {rows} rows and {cols} columns counted from 0"
                );
            }
        }
        let moves = args.moves.unwrap_or(if level.has_legend {
            Moves::Four
        } else {
            Moves::Toward
        });
        let start = args.start.or(level
            .starts
            .as_ref()
            .map_or(Some(Room::default()), |starts| starts.first().copied()));
        let corner = Room {
            row: rows as u32 - 1,
            col: cols as u32 - 1,
        };
        let goals = args
            .goal
            .map(|goal| vec![goal])
            .or(level.exits.clone())
            .unwrap_or(vec![corner]);
        let max_hp = args.max_hp.filter(|&cap| cap > 0);

        let mut options = Options::new()
            .movement(moves.movement())
            .max_hp(max_hp.unwrap_or(0))
            .full_hp(args.full_hp);
        options = level.wall.map_or(options, |wall| options.wall(wall));
        options = start.map_or(options, |start| options.start(start.row, start.col));
        let clear_exits = |level: &mut Level| {
            level
                .cells
                .iter_mut()
                .filter(|cell| level.has_legend && **cell == EXIT)
                .for_each(|cell| *cell = 0);
        };
        options = match goals[..] {
            [goal] => {
                clear_exits(&mut level);
                options.goal(goal.row, goal.col)
            }
            [] => options.movement(dungeon::Movement::FourWay).exits(true),
            _ if moves != Moves::Toward => options.exits(true),
            _ => bail!(
                "--moves toward takes one goal, and the level has {} exits: choose with --goal",
                goals.len()
            ),
        };

        let (route, is_exact) = match start {
            Some(_) => exact_or_estimate(options, |options| {
                dungeon::route_vec(&level.cells, rows, cols, options)
            })?,
            None => (Vec::new(), true),
        };
        let mut heat = None;
        if wants_heat {
            let mut needs = vec![0; rows * cols];
            let options = options.full_hp(args.full_hp && start.is_some());
            let (_, is_exact) = exact_or_estimate(options, |options| {
                dungeon::hp_map(&level.cells, rows, cols, options, &mut needs)
            })?;
            let is_cut_off = match start.filter(|_| route.is_empty()) {
                Some(start) => side_of(
                    start,
                    &level,
                    &needs,
                    moves,
                    goals.first().unwrap_or(&corner),
                )?,
                None => vec![false; rows * cols],
            };
            heat = Some(Heat {
                needs,
                is_exact,
                is_cut_off,
            });
        }
        clear_exits(&mut level);
        let hp = route.first().map(|step| step.hp_before);
        Ok(Self {
            level,
            moves,
            start,
            goals,
            max_hp,
            full_hp: args.full_hp,
            hp,
            is_exact,
            route,
            heat,
        })
    }
}

/// Also returns whether the result is exact.
fn exact_or_estimate<T>(
    options: Options,
    mut call: impl FnMut(&Options) -> Result<T, Error>,
) -> Result<(T, bool), Error> {
    match call(&options) {
        Err(Error::TooHard) => Ok((call(&options.estimate(true))?, false)),
        result => Ok((result?, true)),
    }
}

/// It is the map of the way back to `start`, on a level that is floor wherever there is no need.
fn side_of(
    start: Room,
    level: &Level,
    needs: &[i64],
    moves: Moves,
    goal: &Room,
) -> Result<Vec<bool>, Error> {
    let is_blocked =
        |(index, &need): (usize, &i64)| i32::from(need != UNREACHABLE || level.is_wall(index));
    let cells: Vec<_> = needs.iter().enumerate().map(is_blocked).collect();
    let back = Options::new()
        .movement(moves.movement())
        .wall(1)
        .start(goal.row, goal.col)
        .goal(start.row, start.col);
    let mut needs = vec![0; cells.len()];
    dungeon::hp_map(&cells, level.rows, level.cols, &back, &mut needs)?;
    Ok(needs.into_iter().map(|need| need != UNREACHABLE).collect())
}
