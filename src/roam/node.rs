//! What a room is, and the one rule for entering it.

use crate::entity::{COLOURS, DOOR, GATE, GATED_EXIT, KEY, MAX_DAMAGE, MONSTER, RESERVED, STAIRS};
use crate::problem::Problem;
use crate::{EXIT, Error};
use std::hint::select_unpredictable;

/// The things come last, and the blockers last of those.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    #[default]
    Floor,
    Trap,
    Potion,
    Key,
    Monster,
    Door,
    Gate,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Node {
    /// What entering adds to his health.
    pub value: i64,
    pub kind: Kind,
    /// Of a key or a lock.
    pub colour: u8,
    pub is_goal: bool,
    pub is_dead_end: bool,
    /// Where a graph has this node's edges.
    pub first: usize,
    pub len: u32,
}

impl Node {
    /// A room that is not a wall. Stairs are floor.
    #[inline(always)]
    pub fn of(problem: &Problem, cell: i32) -> Result<Self, Error> {
        if cell >= RESERVED {
            let is_allowed = |_: &Self| problem.entities || cell == EXIT;
            return Self::of_entity(cell, problem.exits).filter(is_allowed).ok_or(Error::Cell);
        }
        let harmless = select_unpredictable(cell > 0, Kind::Potion, Kind::Floor);
        Ok(Self {
            value: cell.into(),
            kind: select_unpredictable(cell < 0, Kind::Trap, harmless),
            ..Self::default()
        })
    }

    fn of_entity(cell: i32, exits: bool) -> Option<Self> {
        let colour = cell % COLOURS as i32;
        let damage = u32::try_from(cell - MONSTER).ok();
        let damage = damage.filter(|&damage| damage <= MAX_DAMAGE);
        let (kind, is_goal) = match cell - colour {
            _ if damage == Some(0) || is_stairs(cell) => (Kind::Floor, false),
            _ if damage.is_some() => (Kind::Monster, false),
            _ if cell == EXIT && exits => (Kind::Floor, true),
            KEY => (Kind::Key, false),
            DOOR => (Kind::Door, false),
            GATE => (Kind::Gate, false),
            GATED_EXIT if exits => (Kind::Gate, true),
            _ => return None,
        };
        let is_coloured = matches!(kind, Kind::Key | Kind::Door | Kind::Gate);
        Some(Self {
            value: -i64::from(damage.unwrap_or(0)),
            kind,
            colour: if is_coloured { colour as u8 } else { 0 },
            is_goal,
            ..Self::default()
        })
    }

    /// The same node once he has entered it.
    #[inline(always)]
    pub fn used(self) -> Self {
        match self.is_thing() {
            true => Self { value: 0, kind: Kind::Floor, colour: 0, ..self },
            false => self,
        }
    }

    #[inline(always)]
    pub fn is_thing(&self) -> bool {
        self.kind >= Kind::Potion
    }

    #[inline(always)]
    pub fn is_blocker(&self) -> bool {
        self.kind >= Kind::Monster
    }

    #[inline(always)]
    pub fn is_lock(&self) -> bool {
        self.kind >= Kind::Door
    }

    #[inline(always)]
    pub fn is_floor(&self) -> bool {
        (self.kind == Kind::Floor) & !self.is_goal
    }

    #[inline(always)]
    pub fn damage(&self) -> i64 {
        -self.value.min(0)
    }

    /// The damage that comes back each time.
    #[inline(always)]
    pub fn trap_damage(&self) -> i64 {
        select_unpredictable(self.kind == Kind::Trap, -self.value, 0)
    }

    /// Its colour, as a set.
    #[inline(always)]
    pub fn colours(&self) -> Colours {
        1 << self.colour
    }

    /// An index into a count for each colour.
    #[inline(always)]
    pub fn slot(&self) -> usize {
        usize::from(self.colour) % COLOURS
    }
}

/// A bit for each colour.
pub(super) type Colours = u16;

pub(super) fn is_stairs(cell: i32) -> bool {
    (STAIRS..=STAIRS + i32::from(u16::MAX)).contains(&cell)
}

/// What he has, or what he must have.
#[derive(Clone, Copy, Default)]
pub(super) struct Knight {
    pub hp: i64,
    pub keys: [u32; COLOURS],
}

impl Knight {
    pub fn new(problem: &Problem, hp: i64) -> Self {
        let keys = problem.keys.map(u32::from);
        Self { hp, keys }
    }

    #[inline(always)]
    pub fn can_open(&self, node: Node) -> bool {
        !node.is_lock() || self.keys[node.slot()] > 0
    }

    /// Whether he survives is for the caller to see.
    #[inline(always)]
    pub fn enter(&mut self, node: Node, cap: i64) {
        debug_assert!(self.can_open(node));
        self.hp = cap.min(self.hp + node.value);
        self.keys[node.slot()] += u32::from(node.kind == Kind::Key);
        self.keys[node.slot()] -= u32::from(node.kind == Kind::Door);
    }

    /// The reverse of `enter`: the least that he must have before, so as to have this much after.
    pub fn before(&mut self, node: Node) {
        self.hp = self.hp.saturating_sub(node.value).max(1);
        let keys = &mut self.keys[node.slot()];
        match node.kind {
            Kind::Key => *keys = keys.saturating_sub(1),
            Kind::Door => *keys += 1,
            Kind::Gate => *keys = 1.max(*keys),
            _ => {}
        }
    }

    /// Takes back what `enter` did to his keys.
    #[inline(always)]
    pub fn undo_keys(&mut self, node: Node) {
        self.keys[node.slot()] += u32::from(node.kind == Kind::Door);
        self.keys[node.slot()] -= u32::from(node.kind == Kind::Key);
    }

    pub fn colours(&self) -> Colours {
        let add = |colours, &count| colours << 1 | Colours::from(count > 0);
        self.keys.iter().rfold(0, add)
    }
}
