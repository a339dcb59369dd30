//! A level as the library takes it, whatever file it came from.

use crate::show::printable;
use dungeon::Room;

pub struct Level {
    /// Only LDtk names its levels.
    pub name: Option<String>,
    pub rows: usize,
    pub cols: usize,
    /// With `dungeon::EXIT` for each of `exits`.
    pub cells: Vec<i32>,
    pub wall: Option<i32>,
    pub has_legend: bool,
    /// `None` if the legend has no such meaning. Otherwise the rooms that have it, if any.
    pub starts: Option<Vec<Room>>,
    pub exits: Option<Vec<Room>>,
}

impl Level {
    pub fn index(&self, room: Room) -> usize {
        room.row as usize * self.cols + room.col as usize
    }

    pub fn is_wall(&self, index: usize) -> bool {
        Some(self.cells[index]) == self.wall
    }

    /// To put before a message about it.
    pub fn prefix(&self) -> String {
        prefix(self.name.as_deref())
    }
}

pub fn prefix(name: Option<&str>) -> String {
    name.map_or(String::new(), |name| format!("level {}: ", printable(name)))
}
