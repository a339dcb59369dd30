//! A route as he plays it. Every step of every route passes through `enter`, so no plan can break a rule.

use crate::problem::Problem;
use crate::roam::level::Level;
use crate::roam::rules::{Knight, Node};
use crate::scratch::{TryPush, filled_vec};
use crate::{Error, Room, Step};

/// What lies in each room before he has entered any.
#[derive(Clone, Copy)]
pub struct Ground<'a> {
    pub problem: &'a Problem,
    pub cells: &'a [i32],
    pub start: Room,
    /// `None` if the tiles have settled it. It then has no large things, stairs or one-way rooms.
    pub level: Option<&'a Level<'a>>,
}

impl<'a> Ground<'a> {
    pub fn of(level: &'a Level) -> Self {
        let grid = &level.grid;
        Self { problem: grid.problem, cells: grid.cells, start: grid.start, level: Some(level) }
    }

    /// How many numbers `id` has.
    pub fn ids(&self) -> usize {
        self.level.map_or(self.problem.rows * self.problem.cols, |level| level.graph.nodes.len())
    }

    /// A number for the thing in a room, which is the same for all rooms of a large one.
    #[inline]
    pub fn id(&self, room: Room) -> usize {
        match self.level {
            Some(level) => level.grid.node(level.grid.spot(room)) as usize,
            None => room.row as usize * self.problem.cols + room.col as usize,
        }
    }

    /// A room that is not a wall. Of a large thing with the goal in it, only that room is the goal.
    #[inline]
    pub fn node(&self, room: Room) -> Node {
        let node = match self.level {
            Some(level) => level.grid.content(room),
            None => Node::of(self.problem, self.problem.cell(self.cells, room)),
        };
        let node = node.expect("the cells have been read before");
        Node { is_goal: node.is_goal || !self.problem.exits && room == self.problem.goal, ..node }
    }

    pub fn has_large_things(&self) -> bool {
        self.level.is_some_and(|level| !level.grid.parts.is_empty())
    }
}

pub struct Game<'a> {
    pub ground: Ground<'a>,
    pub knight: Knight,
    cap: i64,
    /// A bit for each `id`.
    used: Vec<u64>,
    pub steps: Vec<Step>,
    pub is_won: bool,
}

impl<'a> Game<'a> {
    /// He has yet to enter the start.
    pub fn new(ground: Ground<'a>, hp: i64) -> Result<Self, Error> {
        Ok(Self {
            ground,
            knight: Knight::new(hp, ground.problem.keys),
            cap: ground.problem.cap_for(hp),
            used: filled_vec(ground.ids().div_ceil(64), 0)?,
            steps: Vec::new(),
            is_won: false,
        })
    }

    /// Another health, for a game that has not begun.
    pub fn start_with(&mut self, hp: i64) {
        self.knight.hp = hp;
        self.cap = self.ground.problem.cap_for(hp);
    }

    pub fn here(&self) -> Room {
        self.steps.last().map_or(self.ground.start, |step| step.room)
    }

    #[inline]
    pub fn has_used(&self, id: usize) -> bool {
        self.used[id / 64] >> (id % 64) & 1 != 0
    }

    /// The room as he would find it now.
    #[inline]
    pub fn node(&self, room: Room) -> Node {
        let node = self.ground.node(room);
        if node.is_thing() && self.has_used(self.ground.id(room)) { node.used() } else { node }
    }

    /// Returns the room as he found it, or `None` if it is locked or kills him.
    #[inline]
    pub fn enter(&mut self, room: Room) -> Result<Option<Node>, Error> {
        let (node, hp_before) = (self.node(room), self.knight.hp);
        let can_open = self.knight.can_open(node);
        self.knight.enter(node, self.cap);
        if node.is_thing() {
            let id = self.ground.id(room);
            self.used[id / 64] |= 1 << (id % 64);
        }
        self.is_won = node.is_goal;
        self.steps.try_push(Step { room, hp_before, hp_after: self.knight.hp })?;
        Ok((can_open && self.knight.hp > 0).then_some(node))
    }

    /// The same, for rooms that are known to be floor.
    #[inline]
    pub fn cross(&mut self, floor: &[Room]) -> Result<(), Error> {
        let hp = self.knight.hp;
        self.steps.try_reserve(floor.len())?;
        self.steps.extend(floor.iter().map(|&room| Step { room, hp_before: hp, hp_after: hp }));
        Ok(())
    }
}
