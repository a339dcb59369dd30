//! The cell values of monsters, keys, locks, stairs, one-way rooms and the other entities.
//!
//! They need free movement and [`Options::entities`](crate::Options::entities).
//! A number out of range gives [`Error::Cell`].
//!
//! ```
//! use dungeon::{Movement, Options, entity};
//!
//! // He passes the monster twice on his way to the key and back, but it hurts once.
//! let cells = [entity::key(0)?, entity::monster(3)?, 0, entity::door(0)?, 0];
//! let options = Options::new().movement(Movement::FourWay).entities(true).start(0, 2);
//! assert_eq!(dungeon::solve(&cells, 1, 5, &options), Ok(Some(4)));
//! assert_eq!(entity::key(16), Err(dungeon::Error::Cell));
//! # Ok::<(), dungeon::Error>(())
//! ```

use crate::Error;

/// Keys and locks have a colour below this.
pub const COLOURS: usize = 16;

/// The most that a monster can hurt.
pub const MAX_DAMAGE: u32 = (1 << 28) - 1;

/// With free movement, the values from here up are not potions.
pub const RESERVED: i32 = 1 << 30;

// The first value of each kind.
pub(crate) const MONSTER: i32 = 0x5000_0000;
pub(crate) const KEY: i32 = 0x6100_0000;
pub(crate) const DOOR: i32 = 0x6200_0000;
pub(crate) const GATE: i32 = 0x6300_0000;
pub(crate) const GATED_EXIT: i32 = 0x6400_0000;
pub(crate) const STAIRS: i32 = 0x6500_0000;
pub(crate) const ONE_WAY: i32 = 0x6600_0000;
pub(crate) const WARP: i32 = 0x6700_0000;
pub(crate) const PART: i32 = 0x6800_0000;

/// The start, under [`Options::entrance`](crate::Options::entrance). It is worth 0.
pub const ENTRANCE: i32 = 0x6900_0000;

/// The direction towards row 0. Directions can be joined with `|`.
pub const UP: u8 = 1;
/// Away from row 0.
pub const DOWN: u8 = 2;
/// Towards column 0.
pub const LEFT: u8 = 4;
/// Away from column 0.
pub const RIGHT: u8 = 8;
/// All four directions.
pub const ANY_WAY: u8 = 15;

/// Hurts by `damage` the first time that he enters it.
pub const fn monster(damage: u32) -> Result<i32, Error> {
    match damage {
        0..=MAX_DAMAGE => Ok(MONSTER + damage as i32),
        _ => Err(Error::Cell),
    }
}

/// He picks it up.
pub const fn key(colour: u8) -> Result<i32, Error> {
    coloured(KEY, colour)
}

/// Needs a key of its colour, and uses it up.
pub const fn door(colour: u8) -> Result<i32, Error> {
    coloured(DOOR, colour)
}

/// Needs a key of its colour, which he keeps.
pub const fn gate(colour: u8) -> Result<i32, Error> {
    coloured(GATE, colour)
}

/// A gate that is also an exit, under [`Options::exits`](crate::Options::exits).
pub const fn gated_exit(colour: u8) -> Result<i32, Error> {
    coloured(GATED_EXIT, colour)
}

/// All stairs with the same `id` are neighbours.
pub const fn stairs(id: u16) -> i32 {
    STAIRS + id as i32
}

/// He enters it only by a move in one of the directions `ins`, and leaves it only by one of `outs`.
/// A ledge is `one_way(DOWN, DOWN)`, and a conveyor is `one_way(ANY_WAY, RIGHT)`.
pub const fn one_way(ins: u8, outs: u8) -> Result<i32, Error> {
    match ins | outs {
        0..=ANY_WAY => Ok(ONE_WAY + 16 * ins as i32 + outs as i32),
        _ => Err(Error::Cell),
    }
}

/// His only moves from it are to the stairs of this `id`. Without any, it is a pit.
pub const fn warp(id: u16) -> i32 {
    WARP + id as i32
}

/// It belongs to the same thing as its neighbour in this direction, which may be a part too.
pub const fn part(direction: u8) -> Result<i32, Error> {
    match direction {
        UP | DOWN | LEFT | RIGHT => Ok(PART + direction as i32),
        _ => Err(Error::Cell),
    }
}

const fn coloured(first: i32, colour: u8) -> Result<i32, Error> {
    match (colour as usize) < COLOURS {
        true => Ok(first + colour as i32),
        false => Err(Error::Cell),
    }
}
