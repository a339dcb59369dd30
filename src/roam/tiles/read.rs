//! From cells to tiles.

use super::moves::FIRST_COLUMN;
use super::{SIDE, Tile, Tiles, bit, spots};
use crate::entity::{ENTRANCE, RESERVED};
use crate::problem::Problem;
use crate::roam::rules::{self, Kind, Knight, Node};
use crate::scratch::filled_vec;
use crate::shortcuts::Shortcut;
use crate::vector::lanes::with_token;
use crate::vector::prefetch::prefetch;
use crate::{Error, Room};
use fearless_simd::{i8x32, i32x8, prelude::*};

/// The cells of a tile that are 0, below 0, and walls.
type Classes = [u64; 3];

impl<'a> Tiles<'a> {
    /// `None` if the level has stairs, one-way rooms, warps or large things, or is not valid.
    pub(super) fn new(problem: &'a Problem, cells: &'a [i32]) -> Result<Option<Self>, Error> {
        if !problem.shortcuts.has(Shortcut::Tiles) {
            return Ok(None);
        }
        let width = problem.cols.div_ceil(SIDE) + 1;
        let len = (problem.rows.div_ceil(SIDE) + 2) * width + 1;
        len.checked_mul(64).ok_or(Error::NoMemory)?;
        let mut tiles = Self {
            problem,
            cells,
            all: Vec::new(),
            width,
            start: problem.start,
            has_locks: false,
            has_help: false,
            stack: filled_vec(len, 0)?,
            seeded: 0,
            touched: Vec::new(),
        };
        tiles.all.try_reserve_exact(len)?;
        tiles.touched.try_reserve_exact(len)?;
        let on_vectors = problem.simd.isa.and_then(|isa| {
            with_token!(isa, token => {
                Some(tiles.read(#[inline(always)] |rows, wall| { rows.into_iter().for_each(#[inline(always)] |row| prefetch(token, row, SIDE * problem.stride)); classify_on_vectors(token, rows, wall) }))
            })
        });
        if on_vectors.unwrap_or_else(|| tiles.read(classify)).is_none() {
            return Ok(None);
        }
        tiles.all.resize(len, Tile::default());
        if !problem.exits {
            let goal = tiles.spot(problem.goal);
            let tile = &mut tiles.all[goal / 64];
            (tile.goals, tile.free) = (tile.unseen & bit(goal), tile.free & !bit(goal));
        }
        Ok(Some(tiles))
    }

    #[inline(always)]
    fn read(&mut self, classify: impl Fn([&[i32; SIDE]; SIDE], i32) -> Classes) -> Option<()> {
        let (&Problem { rows, cols, stride, rules, .. }, mut entrances) = (self.problem, 0);
        self.all.resize(self.width, Tile::default());
        for top in (0..rows).step_by(SIDE) {
            // A tile that would leave the level repeats its last row, and reads its last 8 columns.
            let mut band: [&[i32]; SIDE] = [&[]; SIDE];
            let mut padded = [[0; SIDE]; SIDE];
            for (i, (row, padded)) in band.iter_mut().zip(&mut padded).enumerate() {
                *row = &self.cells[(top + i).min(rows - 1) * stride..][..cols];
                if cols < SIDE {
                    padded[..cols].copy_from_slice(row);
                    *row = padded;
                }
            }
            let (len, in_rows) =
                (cols.max(SIDE), u64::MAX >> (SIDE * (top + SIDE).saturating_sub(rows)));
            let band = band.map(
                #[inline(always)]
                |row| &row[..len],
            );
            self.all.push(Tile::default());
            for left in (0..cols).step_by(SIDE) {
                let from = left.min(len - SIDE);
                let cells = band.map(
                    #[inline(always)]
                    |row| row[from..from + SIDE].first_chunk().expect("8 cells"),
                );
                let [zero, negative, walls] = classify(cells, rules.wall.unwrap_or(0)).map(
                    #[inline(always)]
                    |class| class >> (left - from),
                );
                let inside =
                    in_rows & (FIRST_COLUMN * (0xff >> (left + SIDE).saturating_sub(cols)));
                let open = inside & !rules.wall.map_or(0, |_| walls);
                let corner = Room { row: top as u32, col: left as u32 };
                self.all.push(Tile {
                    unseen: open,
                    free: open & zero,
                    clear: open,
                    corner,
                    ..Tile::default()
                });
                if open & !zero & !negative != 0 {
                    self.read_things(open & !zero & !negative, &mut entrances)?;
                }
            }
        }
        (entrances == usize::from(self.problem.entrance)).then_some(())
    }

    /// Reads these rooms of the last tile, whose cells are above 0.
    fn read_things(&mut self, rooms: u64, entrances: &mut usize) -> Option<()> {
        let at = self.all.len() - 1;
        for spot in spots(at, rooms) {
            let cell = self.problem.cell(self.cells, self.room(spot));
            let node = Node::of(self.problem, cell).ok()?;
            if cell >= RESERVED && rules::joins_rooms_otherwise(cell) {
                return None;
            } else if cell == ENTRANCE {
                (self.start, *entrances) = (self.room(spot), *entrances + 1);
            }
            let (tile, this) = (&mut self.all[at], |is: bool| u64::from(is) << (spot % 64));
            tile.free |= this(node.is_floor() | node.is_prize());
            tile.prizes |= this(node.is_prize());
            tile.goals |= this(node.is_goal);
            tile.clear &= !this(node.is_lock());
            self.has_locks |= node.is_lock();
            self.has_help |= node.is_prize()
                || node.kind == Kind::Door && Knight::new(0, self.problem.keys).can_open(node);
        }
        Some(())
    }
}

fn classify(rows: [&[i32; SIDE]; SIDE], wall: i32) -> Classes {
    rows.into_iter().flatten().rfold([0; 3], |[zero, negative, walls], &cell| {
        [
            zero << 1 | u64::from(cell == 0),
            negative << 1 | u64::from(cell < 0),
            walls << 1 | u64::from(cell == wall),
        ]
    })
}

/// Narrowing with saturation keeps a cell's sign, so four rows share one comparison.
#[inline(always)]
fn classify_on_vectors<S: Simd>(token: S, rows: [&[i32; SIDE]; SIDE], wall: i32) -> Classes {
    let mut classes = [0; 3];
    for half in 0..2 {
        let cells = [0, 1, 2, 3].map(
            #[inline(always)]
            |row| i32x8::simd_from(token, *rows[4 * half + row]),
        );
        let (cells, walls) = (
            to_bytes(cells),
            to_bytes(cells.map(
                #[inline(always)]
                |row| row.simd_eq(wall).to_vector(),
            )),
        );
        for (class, rooms) in
            classes.iter_mut().zip([cells.simd_eq(0), cells.simd_lt(0), walls.simd_lt(0)])
        {
            *class |= rooms.to_bitmask() << (32 * half);
        }
    }
    classes
}

#[inline(always)]
fn to_bytes<S: Simd>([a, b, c, d]: [i32x8<S>; 4]) -> i8x32<S> {
    a.saturating_narrow(b).saturating_narrow(c.saturating_narrow(d))
}
