//! What a cell holds, for messages, drawings and lists of things.

use dungeon::EXIT;
use dungeon::entity::{self, DOWN, ENTRANCE, LEFT, RESERVED, RIGHT, UP};

#[derive(Clone, Copy, PartialEq)]
pub enum Cell {
    Wall,
    /// Floor, a trap or a potion.
    Value(i32),
    Monster(u32),
    Key(u8),
    Door(u8),
    Gate(u8),
    GatedExit(u8),
    Stairs(u16),
    Warp(u16),
    OneWay(u8, u8),
    Part(u8),
    Entrance,
    Exit,
    /// Too high for a potion, and no entity.
    Stray(i32),
}

#[derive(Clone, Copy)]
pub struct Level<'a> {
    pub cells: &'a [i32],
    pub rows: usize,
    pub cols: usize,
    pub wall: Option<i32>,
}

impl Level<'_> {
    pub fn cell(&self, index: usize) -> Cell {
        let cell = self.cells[index];
        let (byte, id, damage) = (cell as u8, cell as u16, cell as u32 & entity::MAX_DAMAGE);
        let is = |made| made == Ok(cell);
        match cell {
            _ if Some(cell) == self.wall => Cell::Wall,
            ..RESERVED => Cell::Value(cell),
            ENTRANCE => Cell::Entrance,
            EXIT => Cell::Exit,
            _ if is(entity::monster(damage)) => Cell::Monster(damage),
            _ if is(entity::key(byte)) => Cell::Key(byte),
            _ if is(entity::door(byte)) => Cell::Door(byte),
            _ if is(entity::gate(byte)) => Cell::Gate(byte),
            _ if is(entity::gated_exit(byte)) => Cell::GatedExit(byte),
            _ if is(entity::one_way(byte / 16, byte % 16)) => Cell::OneWay(byte / 16, byte % 16),
            _ if is(entity::part(byte)) => Cell::Part(byte),
            _ if cell == entity::stairs(id) => Cell::Stairs(id),
            _ if cell == entity::warp(id) => Cell::Warp(id),
            _ => Cell::Stray(cell),
        }
    }

    pub fn room(&self, index: usize) -> (usize, usize) {
        (index / self.cols, index % self.cols)
    }

    /// For each room, the one that its chain of parts ends in. `None` if that leaves the level or is a circle.
    pub fn wholes(&self) -> Vec<Option<usize>> {
        let mut wholes: Vec<_> = (0..self.cells.len()).map(Some).collect();
        for first in 0..wholes.len() {
            let (mut chain, mut at) = (Vec::new(), Some(first));
            while let Some(index) = at.filter(|&index| wholes[index] == Some(index))
                && let Cell::Part(direction) = self.cell(index)
            {
                wholes[index] = None;
                chain.push(index);
                at = self.beside(index, direction);
            }
            let whole = at.and_then(|index| wholes[index]);
            chain.into_iter().for_each(|index| wholes[index] = whole);
        }
        wholes
    }

    fn beside(&self, index: usize, direction: u8) -> Option<usize> {
        let (row, col) = self.room(index);
        match direction {
            UP if row > 0 => Some(index - self.cols),
            DOWN if row + 1 < self.rows => Some(index + self.cols),
            LEFT if col > 0 => Some(index - 1),
            RIGHT if col + 1 < self.cols => Some(index + 1),
            _ => None,
        }
    }

    /// The things, stairs and warps of which he enters no room.
    pub fn out_of_reach(&self, is_reached: impl Fn(usize) -> bool) -> Vec<(usize, usize)> {
        let mut is_entered = vec![false; self.cells.len()];
        for (index, whole) in self.wholes().into_iter().enumerate() {
            is_entered[whole.unwrap_or(index)] |= is_reached(index);
        }
        let counts =
            |cell: Cell| cell.is_thing() || matches!(cell, Cell::Stairs(_) | Cell::Warp(_));
        let missed =
            (0..self.cells.len()).filter(|&index| !is_entered[index] && counts(self.cell(index)));
        missed.map(|index| self.room(index)).collect()
    }
}

impl Cell {
    pub fn is_thing(self) -> bool {
        matches!(
            self,
            Self::Value(1..) | Self::Monster(_) | Self::Key(_) | Self::Door(_) | Self::Gate(_)
        )
    }
}
