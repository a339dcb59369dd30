//! What a cell means: which moves enter and leave its room, and what entering does to the knight.

use crate::entity::*;
use crate::problem::Problem;
use crate::{EXIT, Error, Room};
use std::hint::select_unpredictable;

/// As rows and columns. The first four are those of four-way movement.
pub(super) const MOVES: [(i32, i32); 8] =
    [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)];

/// The direction of each of `MOVES`. A diagonal has none.
const DIRECTIONS: [u8; 8] = [DOWN, RIGHT, UP, LEFT, 0, 0, 0, 0];

/// A bit for each colour.
pub(super) type Colours = u16;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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

pub(super) const KINDS: usize = 7;

/// What a room is worth, or rooms that count as one.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Node {
    /// What entering adds to his health.
    pub value: i64,
    pub kind: Kind,
    /// Of a key or a lock.
    pub colour: u8,
    pub is_goal: bool,
}

impl Node {
    /// A room that is not a wall. Stairs, one-way rooms, warps, parts and the entrance are floor.
    #[inline]
    pub fn of(problem: &Problem, cell: i32) -> Result<Self, Error> {
        if cell >= RESERVED {
            let is_allowed = |_: &Self| problem.entities || cell == EXIT;
            return Self::of_entity(cell, problem).filter(is_allowed).ok_or(Error::Cell);
        }
        let cell = if problem.ignores_health { 0 } else { cell };
        let harmless = select_unpredictable(cell > 0, Kind::Potion, Kind::Floor);
        Ok(Self {
            value: cell.into(),
            kind: select_unpredictable(cell < 0, Kind::Trap, harmless),
            ..Self::default()
        })
    }

    fn of_entity(cell: i32, problem: &Problem) -> Option<Self> {
        let colour = cell % COLOURS as i32;
        let damage = u32::try_from(cell - MONSTER).ok();
        let damage = damage.filter(|&damage| damage <= MAX_DAMAGE);
        let damage = damage.map(|damage| if problem.ignores_health { 0 } else { damage });
        let (kind, is_goal) = match cell - colour {
            _ if damage == Some(0) || stairs_id(cell).is_some() => (Kind::Floor, false),
            _ if limits_moves(cell) || way_to_the_rest(cell).is_some() => (Kind::Floor, false),
            _ if cell == ENTRANCE && problem.entrance => (Kind::Floor, false),
            _ if damage.is_some() => (Kind::Monster, false),
            _ if cell == EXIT && problem.exits => (Kind::Floor, true),
            KEY => (Kind::Key, false),
            DOOR => (Kind::Door, false),
            GATE => (Kind::Gate, false),
            GATED_EXIT if problem.exits => (Kind::Gate, true),
            _ => return None,
        };
        let is_coloured = matches!(kind, Kind::Key | Kind::Door | Kind::Gate);
        let colour = if is_coloured { colour as u8 } else { 0 };
        Some(Self { value: -i64::from(damage.unwrap_or(0)), kind, colour, is_goal })
    }

    /// The same node once he has entered it.
    #[inline]
    pub fn used(self) -> Self {
        match self.is_thing() {
            true => Self { is_goal: self.is_goal, ..Self::default() },
            false => self,
        }
    }

    #[inline]
    pub fn is_thing(self) -> bool {
        self.is_prize() | self.is_blocker()
    }

    #[inline]
    pub fn is_prize(self) -> bool {
        matches!(self.kind, Kind::Potion | Kind::Key)
    }

    #[inline]
    pub fn is_blocker(self) -> bool {
        (self.kind == Kind::Monster) | self.is_lock()
    }

    #[inline]
    pub fn is_lock(self) -> bool {
        matches!(self.kind, Kind::Door | Kind::Gate)
    }

    #[inline]
    pub fn is_floor(self) -> bool {
        (self.kind == Kind::Floor) & !self.is_goal
    }

    /// Whether keys of these colours let him in.
    #[inline]
    pub fn opens_to(self, keys: Colours) -> bool {
        !self.is_lock() || keys & self.colours() != 0
    }

    /// The least health with which to enter it, so as to leave it with `to_leave`.
    #[inline]
    pub fn need(self, to_leave: i64) -> i64 {
        to_leave.saturating_sub(self.value).max(1)
    }

    #[inline]
    pub fn damage(self) -> i64 {
        -self.value.min(0)
    }

    /// The damage that comes back each time.
    #[inline]
    pub fn trap_damage(self) -> i64 {
        select_unpredictable(self.kind == Kind::Trap, -self.value, 0)
    }

    /// What entering adds to his keys of its colour.
    #[inline]
    pub fn keys_gained(self) -> i64 {
        i64::from(self.kind == Kind::Key) - i64::from(self.kind == Kind::Door)
    }

    /// Its colour, as a set.
    #[inline]
    pub fn colours(self) -> Colours {
        1 << self.colour
    }

    /// An index into a count for each colour.
    #[inline]
    pub fn slot(self) -> usize {
        usize::from(self.colour) % COLOURS
    }
}

#[inline]
pub(super) fn stairs_id(cell: i32) -> Option<u16> {
    cell.wrapping_sub(STAIRS).try_into().ok()
}

#[inline]
pub(super) fn warp_id(cell: i32) -> Option<u16> {
    cell.wrapping_sub(WARP).try_into().ok()
}

/// The directions in which he can enter a one-way room, and those in which he can leave it.
#[inline]
pub(super) fn ins_and_outs(cell: i32) -> Option<(u8, u8)> {
    u8::try_from(cell.wrapping_sub(ONE_WAY)).ok().map(|both| (both / 16, both % 16))
}

pub(super) fn limits_moves(cell: i32) -> bool {
    ins_and_outs(cell).is_some() || warp_id(cell).is_some()
}

/// Whether the room has other neighbours than its place gives it, or belongs to one of them.
pub(super) fn joins_rooms_otherwise(cell: i32) -> bool {
    limits_moves(cell) || stairs_id(cell).is_some() || way_to_the_rest(cell).is_some()
}

/// Whether two neighbouring cells let him go from one to the other by `MOVES[way]`.
#[inline]
pub(super) fn can_move(from: i32, way: usize, to: i32) -> bool {
    warp_id(from).is_none()
        && ins_and_outs(from).is_none_or(|(_, outs)| outs & DIRECTIONS[way] != 0)
        && ins_and_outs(to).is_none_or(|(ins, _)| ins & DIRECTIONS[way] != 0)
}

/// The move that undoes `MOVES[way]`.
pub(super) const OPPOSITE: [usize; 8] = [2, 3, 0, 1, 7, 6, 5, 4];

#[inline]
pub(super) fn moved(room: Room, way: usize) -> Room {
    let (rows, cols) = MOVES[way];
    Room { row: room.row.wrapping_add_signed(rows), col: room.col.wrapping_add_signed(cols) }
}

/// For a part, the one of `MOVES` that leads to the rest of its thing.
pub(super) fn way_to_the_rest(cell: i32) -> Option<usize> {
    DIRECTIONS[..4].iter().position(|&direction| cell == PART + i32::from(direction))
}

/// For a valid cell: whether it is a thing's, or a 0. A chain of parts must end in such a one.
pub(super) fn can_have_parts(cell: i32) -> bool {
    (0..GATED_EXIT).contains(&cell)
}

/// For a valid cell: whether an audit reports it if he cannot get there.
#[inline]
pub(super) fn is_worth_reaching(cell: i32) -> bool {
    (1..GATED_EXIT).contains(&cell) || stairs_id(cell).or(warp_id(cell)).is_some()
}

/// What he has, or what he must have.
#[derive(Clone, Copy, Default)]
pub(super) struct Knight {
    pub hp: i64,
    pub keys: [i64; COLOURS],
}

impl Knight {
    pub fn new(hp: i64, keys: [u8; COLOURS]) -> Self {
        Self { hp, keys: keys.map(i64::from) }
    }

    #[inline]
    pub fn can_open(&self, node: Node) -> bool {
        !node.is_lock() || self.keys[node.slot()] > 0
    }

    /// Whether he can open it, and whether he survives, is for the caller to see.
    #[inline]
    pub fn enter(&mut self, node: Node, cap: i64) {
        self.hp = cap.min(self.hp + node.value);
        self.gain_keys(node);
    }

    /// What `enter` does to his keys.
    #[inline]
    pub fn gain_keys(&mut self, node: Node) {
        self.keys[node.slot()] += node.keys_gained();
    }

    /// Takes back what `enter` did to his keys.
    #[inline]
    pub fn undo_keys(&mut self, node: Node) {
        self.keys[node.slot()] -= node.keys_gained();
    }

    /// Turns what he must have after the node into what he must have before it.
    pub fn before(&mut self, node: Node) {
        self.hp = node.need(self.hp);
        let keys = &mut self.keys[node.slot()];
        *keys = (*keys - node.keys_gained()).max(node.is_lock().into());
    }

    pub fn has(&self, need: &Self) -> bool {
        self.hp >= need.hp && self.keys.iter().zip(&need.keys).all(|(has, need)| has >= need)
    }

    /// Whether a prize brings him nearer to what he must have.
    #[inline]
    pub fn wants(&self, prize: Node, need: &Self) -> bool {
        match prize.kind {
            Kind::Key => self.keys[prize.slot()] < need.keys[prize.slot()],
            _ => self.hp < need.hp,
        }
    }

    pub fn colours(&self) -> Colours {
        let add = |colours, &count| colours << 1 | Colours::from(count > 0);
        self.keys.iter().rfold(0, add)
    }
}
