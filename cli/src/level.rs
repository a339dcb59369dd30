//! A level as the library takes it, whatever file it came from.

use dungeon::{Room, entity};

#[derive(Default)]
pub struct Level {
    /// Only LDtk names its levels.
    pub name: Option<String>,
    pub rows: usize,
    pub cols: usize,
    /// An exit is floor here, or a gate.
    pub cells: Vec<i32>,
    pub wall: Option<i32>,
    pub has_legend: bool,
    /// `None` if the legend has no such meaning. Otherwise the rooms that have it, if any.
    pub starts: Option<Vec<Room>>,
    pub exits: Option<Vec<Room>>,
    pub has_entities: bool,
    /// The legend's word for each of the library's colours.
    pub colours: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Content {
    Wall,
    Value(i32),
    Monster(i32),
    Key(u8),
    Door(u8),
    Gate(u8),
    Stairs,
}

impl Level {
    pub fn index(&self, room: Room) -> usize {
        room.row as usize * self.cols + room.col as usize
    }

    pub fn room(&self, index: usize) -> Room {
        let (row, col) = ((index / self.cols) as u32, (index % self.cols) as u32);
        Room { row, col }
    }

    pub fn content(&self, index: usize) -> Content {
        let cell = self.cells[index];
        let colour = (cell as usize % entity::COLOURS) as u8;
        match Ok(cell) {
            _ if Some(cell) == self.wall => Content::Wall,
            _ if cell < entity::RESERVED || !self.has_entities => Content::Value(cell),
            _ if cell >= entity::stairs(0) => Content::Stairs,
            is if is == entity::key(colour) => Content::Key(colour),
            is if is == entity::door(colour) => Content::Door(colour),
            is if is == entity::gate(colour) => Content::Gate(colour),
            _ => Content::Monster(cell & entity::MAX_DAMAGE as i32),
        }
    }

    pub fn is_wall(&self, index: usize) -> bool {
        Some(self.cells[index]) == self.wall
    }

    /// Such as "red door", or just "door" for the colour that has no word.
    pub fn coloured(&self, colour: u8, noun: &str) -> String {
        format!("{} {noun}", self.colours[usize::from(colour)]).trim_start().into()
    }

    /// To put before a message about it.
    pub fn prefix(&self) -> String {
        self.name.as_ref().map_or(String::new(), |name| format!("level {name}: "))
    }
}

pub fn place(Room { row, col }: Room) -> String {
    format!("{row},{col}")
}
