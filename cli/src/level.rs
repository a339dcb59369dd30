//! A level as the library takes it, whatever file it came from.

use crate::atlas::{Atlas, Map};
use dungeon::Room;
use dungeon::entity::{self, COLOURS};
use std::collections::BTreeMap;

/// The colour of a switch and its gates starts so. No legend can spell it.
pub const SWITCH: &str = "Switch";

#[derive(Default)]
pub struct Level {
    /// Only LDtk names its levels.
    pub name: Option<String>,
    /// Of all its maps together, with the walls between them and the spare rooms.
    pub rows: usize,
    pub cols: usize,
    pub atlas: Atlas,
    /// Where there are `doubts`, this is the worst reading.
    pub board: Board,
    pub doubts: Option<Doubts>,
    pub wall: Option<i32>,
    pub has_legend: bool,
    /// `None` if the legend has no such meaning. Otherwise the rooms that have it, if any.
    pub starts: Option<Vec<Room>>,
    pub exits: Option<Vec<Room>>,
    pub has_entities: bool,
    /// The legend's word for each of the library's colours.
    pub colours: Vec<String>,
}

#[derive(Default)]
pub struct Board {
    /// An exit is no part of them.
    pub cells: Vec<i32>,
    /// For each part of a large thing, the room that has the thing's value.
    pub wholes: BTreeMap<usize, usize>,
    /// Keys that have no room of their own, and so are in his hand.
    pub keys: [u8; COLOURS],
}

/// Some rooms hold two things, and the library can hold only one.
pub struct Doubts {
    /// In order, each with the names of its things.
    pub rooms: Vec<(usize, String)>,
    pub at_best: Board,
    /// The level as it is if nothing hurts or heals, if the library can hold that.
    pub without_health: Option<Board>,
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
    Warp,
    /// With the direction that it leads in.
    Ledge(u8),
    Conveyor(u8),
}

impl Content {
    /// It is floor once he has used it.
    pub fn is_thing(self) -> bool {
        matches!(self, Self::Value(1..) | Self::Monster(_) | Self::Key(_)) || self.is_lock()
    }

    pub fn is_lock(self) -> bool {
        matches!(self, Self::Door(_) | Self::Gate(_))
    }
}

impl Board {
    pub fn whole(&self, index: usize) -> usize {
        self.wholes.get(&index).copied().unwrap_or(index)
    }
}

impl Level {
    pub fn index(&self, room: Room) -> usize {
        room.row as usize * self.cols + room.col as usize
    }

    pub fn room(&self, index: usize) -> Room {
        let (row, col) = ((index / self.cols) as u32, (index % self.cols) as u32);
        Room { row, col }
    }

    pub fn indices(&self) -> std::ops::Range<usize> {
        0..self.rows * self.cols
    }

    /// The rooms of one of its maps, a row at a time.
    pub fn rows_of(&self, map: &Map) -> impl Iterator<Item = std::ops::Range<usize>> {
        let firsts = (0..map.size[0]).map(|row| (map.corner[0] + row) * self.cols + map.corner[1]);
        firsts.map(|first| first..first + map.size[1])
    }

    pub fn rooms_of_maps(&self) -> impl Iterator<Item = usize> {
        self.atlas.maps.iter().flat_map(|map| self.rows_of(map).flatten())
    }

    /// Its map, and where it lies in that.
    pub fn locate(&self, room: Room) -> (&Map, Room) {
        let index = self.index(room);
        let index = self.atlas.spares.get(&index).copied().unwrap_or(index);
        let (map, Room { row, col }) =
            (&self.atlas.maps[self.atlas.owner(index)], self.room(index));
        (map, Room { row: row - map.corner[0] as u32, col: col - map.corner[1] as u32 })
    }

    /// A room as the user writes it.
    pub fn place(&self, room: Room) -> String {
        let (map, Room { row, col }) = self.locate(room);
        if self.atlas.is_world {
            format!("{}:{row},{col}", map.name)
        } else {
            format!("{row},{col}")
        }
    }

    pub fn two_things(&self, room: Room, names: &str) -> String {
        format!(
            "room {} holds both {names}. The solver takes one thing a room, and the answer may depend on \
             which counts: give each a room of its own, or give one the meaning 'ignore'",
            self.place(room)
        )
    }

    /// What a designer would see there.
    pub fn visible(&self, index: usize, content: Content) -> Content {
        let is_landing = content == Content::Stairs && self.atlas.landings.contains(&index);
        if is_landing { Content::Value(0) } else { content }
    }

    pub fn is_switch(&self, colour: u8) -> bool {
        self.colours[usize::from(colour)].starts_with(SWITCH)
    }

    pub fn content(&self, index: usize) -> Content {
        self.content_on(&self.board, index)
    }

    pub fn content_on(&self, board: &Board, index: usize) -> Content {
        let cell = board.cells[board.whole(index)];
        // A colour, or the way out of a one-way room.
        let low = (cell as usize % COLOURS) as u8;
        match Ok(cell) {
            _ if Some(cell) == self.wall => Content::Wall,
            _ if cell < entity::RESERVED || !self.has_entities => Content::Value(cell),
            is if is == entity::key(low) => Content::Key(low),
            is if is == entity::door(low) => Content::Door(low),
            is if is == entity::gate(low) => Content::Gate(low),
            is if is == entity::one_way(low, low) => Content::Ledge(low),
            is if is == entity::one_way(entity::ANY_WAY, low) => Content::Conveyor(low),
            _ if cell == entity::stairs(cell as u16) => Content::Stairs,
            _ if cell == entity::warp(cell as u16) => Content::Warp,
            _ => Content::Monster(cell & entity::MAX_DAMAGE as i32),
        }
    }

    /// Such as "red door", or just "door" for the colour that has no word.
    pub fn coloured(&self, colour: u8, noun: &str) -> String {
        format!("{} {noun}", self.colours[usize::from(colour)]).trim_start().into()
    }

    /// What a designer would call it.
    pub fn noun(&self, content: Content) -> String {
        let noun = match content {
            Content::Key(colour) if self.is_switch(colour) => "switch",
            Content::Gate(colour) if self.is_switch(colour) => "gate",
            Content::Key(colour) => return self.coloured(colour, "key"),
            Content::Door(colour) => return self.coloured(colour, "door"),
            Content::Gate(colour) => return self.coloured(colour, "gate"),
            Content::Wall => "wall",
            Content::Value(..0) => "trap",
            Content::Value(0) => "floor",
            Content::Value(_) => "potion",
            Content::Monster(_) => "monster",
            Content::Stairs => "stairs",
            Content::Warp => "warp",
            Content::Ledge(_) => "ledge",
            Content::Conveyor(_) => "conveyor",
        };
        noun.into()
    }

    /// To put before a message about it.
    pub fn prefix(&self) -> String {
        self.name.as_ref().map_or(String::new(), |name| format!("level {name}: "))
    }
}

/// Up, down, left and right, as rows and columns.
pub const SIDES: [[isize; 2]; 4] = [[-1, 0], [1, 0], [0, -1], [0, 1]];

/// The room that lies so many rows and columns from another, if there is one.
pub fn beside(index: usize, [down, right]: [isize; 2], [rows, cols]: [usize; 2]) -> Option<usize> {
    let row = (index / cols).checked_add_signed(down).filter(|&row| row < rows)?;
    Some(row * cols + (index % cols).checked_add_signed(right).filter(|&col| col < cols)?)
}
