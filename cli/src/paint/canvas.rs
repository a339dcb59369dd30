//! The rooms of one level, while they are being painted. Each has a ground, and things that stand on it.
//!
//! | painted | over | gives |
//! | --- | --- | --- |
//! | a wall | anything | a wall |
//! | floor or a trap | ground | the new ground, as a bridge over lava |
//! | floor | a thing that is a tile | floor |
//! | a monster or a prize | a wall | a wall |
//! | any other thing | a wall | the thing, as a door in a wall |
//! | a thing | anything else | both |

use super::Painter;
use super::world::Site;
use crate::legend::{Meaning, Name, Names, Rank, Setting};
use crate::limits::{self, Total};
use anyhow::{Result, bail, ensure};
use dungeon::entity::{DOWN, LEFT, RIGHT, UP};
use kurbo::{Affine, Point};
use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

/// A kind of tile or object, ready to be painted.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Brush(pub(super) u32);

/// Remembers the brush for each number or character of a grid, so that its names are made only once.
#[derive(Default)]
pub struct Brushes<K>(BTreeMap<K, Brush>);

impl<K: Ord> Brushes<K> {
    /// `turn` is how the tile is flipped or turned.
    pub fn get(
        &mut self,
        cell: K,
        canvas: &mut Canvas,
        names: impl FnOnce() -> Result<(Names, Affine)>,
    ) -> Result<Brush> {
        Ok(match self.0.entry(cell) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(new) => {
                let (names, turn) = names()?;
                *new.insert(canvas.brush(names, turn)?)
            }
        })
    }
}

pub(super) struct Kind {
    pub names: Rc<Names>,
    /// Its places in `Canvas::meanings`. It has none if the legend does not name it.
    pub meanings: std::ops::Range<u32>,
    pub rooms: usize,
    /// Why it has no meaning, to be told with the room in which it is painted.
    fault: Option<Box<str>>,
}

/// One meaning of a kind.
pub(super) struct Decision {
    pub name: String,
    pub meaning: Meaning,
    /// The last of `Canvas::things` that has it, which further rooms may share.
    latest: u32,
    /// How many tiles and objects have it.
    pub count: usize,
}

/// A room keeps the last of these that it is given. Of named grounds, the topmost counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Ground {
    Empty,
    Ignored,
    Unnamed,
    /// `hides` says that a meaning of 0 lies over something that was in the way.
    Named {
        decision: u32,
        hides: bool,
    },
}

/// The things of a room are a list, from the top down. Lists share their ends.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Thing {
    pub decision: u32,
    /// The object that it belongs to, or `NONE` for a tile.
    pub object: u32,
    pub below: u32,
}

pub(super) const NONE: u32 = u32::MAX;

/// The first decision, which is a wall.
const OUTSIDE: u32 = 0;

pub struct Canvas<'a> {
    pub painter: &'a Painter<'a>,
    pub site: Site,
    pub rows: usize,
    pub cols: usize,
    /// Each room's ground, and its topmost thing.
    pub(super) rooms: Vec<(Ground, u32)>,
    pub(super) things: Vec<Thing>,
    pub(super) decisions: Vec<Decision>,
    pub(super) kinds: Vec<Kind>,
    pub(super) objects: u32,
    /// For each name of a thing that stood in a wall: how often, and the first such room.
    pub(super) in_walls: BTreeMap<String, (usize, usize)>,
    /// The rooms of each object that another refers to, by its number.
    pub(super) referred_to: BTreeMap<u64, Vec<usize>>,
    /// Each room and decision. They wait until all walls are known.
    pub(super) switches: Vec<(usize, u32)>,
    index: HashMap<(Rc<Names>, [Option<u8>; 4]), Brush>,
}

impl<'a> Canvas<'a> {
    pub fn new(painter: &'a Painter<'a>, site: Site, rows: usize, cols: usize) -> Result<Self> {
        ensure!(rows > 0 && cols > 0, "the map is empty");
        limits::check(rows.saturating_mul(cols), limits::ROOMS, "rooms")?;
        let mut rooms = limits::reserved(rows * cols)?;
        rooms.resize(rows * cols, (Ground::Empty, NONE));
        let decisions =
            vec![Decision { name: String::new(), meaning: Meaning::Wall, latest: NONE, count: 0 }];
        let (things, kinds, in_walls, referred_to, switches, index) = Default::default();
        Ok(Self {
            painter,
            site,
            referred_to,
            switches,
            rows,
            cols,
            rooms,
            things,
            decisions,
            kinds,
            objects: 0,
            in_walls,
            index,
        })
    }

    /// `turn` is how the tile or the object is flipped or turned.
    pub fn brush(&mut self, mut names: Names, turn: Affine) -> Result<Brush> {
        limits::take(Total::NameBytes, names.bytes())?;
        names.0.shrink_to_fit();
        let key = (Rc::new(names), turned_directions(turn));
        if let Some(&brush) = self.index.get(&key) {
            return Ok(brush);
        }
        let (names, first) = (key.0.clone(), self.decisions.len() as u32);
        limits::check(self.kinds.len() + 1, limits::KINDS, "different tiles and objects")?;
        limits::take(Total::Memory, names.bytes() + size_of_val(&names.0[..]))?;
        let setting = Setting { map: &self.site.name, is_world: self.painter.is_world };
        let (meanings, fault) = match self.painter.legend.decide(&names, setting) {
            Ok(meanings) => (meanings, None),
            Err(error) => (vec![(&names.0[0], Meaning::Wall)], Some(format!("{error:#}").into())),
        };
        for (Name { text, rank, detail, .. }, mut meaning) in meanings {
            if let (Rank::Class, Some(set)) = (rank, detail)
                && meaning != Meaning::Ignore
            {
                self.painter
                    .sets_of_number
                    .borrow_mut()
                    .entry(text.clone())
                    .or_default()
                    .insert(set.clone());
            }
            match &mut meaning {
                Meaning::Ledge(way) | Meaning::Conveyor(way) => match key.1[way.ilog2() as usize] {
                    Some(turned) => *way = turned,
                    None => bail!(
                        "a '{text}' is turned so that it leads neither along a row nor along a column"
                    ),
                },
                &mut Meaning::Value(value) if Some(value) == self.painter.wall => {
                    meaning = Meaning::Wall
                }
                _ => {}
            }
            self.decisions.push(Decision { name: text.clone(), meaning, latest: NONE, count: 0 });
        }
        let brush = Brush(self.kinds.len() as u32);
        self.kinds.push(Kind {
            names,
            meanings: first..self.decisions.len() as u32,
            rooms: 0,
            fault,
        });
        self.index.insert(key, brush);
        Ok(brush)
    }

    pub(super) fn check_has_meaning(&self, brush: Brush, room: Option<(u32, u32)>) -> Result<()> {
        match (&self.kinds[brush.0 as usize].fault, room) {
            (Some(fault), Some((row, col))) => bail!("{fault}, in room {row},{col}"),
            (Some(fault), None) => bail!("{fault}"),
            (None, _) => Ok(()),
        }
    }

    /// The name that decides a brush, and what that means.
    pub fn decision(&self, brush: Brush) -> Option<(&str, &Meaning)> {
        let first = &self.decisions[self.kinds[brush.0 as usize].meanings.clone().next()? as usize];
        Some((&first.name, &first.meaning))
    }

    pub(super) fn meaning(&self, decision: u32) -> &Meaning {
        &self.decisions[decision as usize].meaning
    }

    pub(super) fn is_wall(&self, index: usize) -> bool {
        matches!(self.rooms[index].0, Ground::Named { decision, .. } if *self.meaning(decision) == Meaning::Wall)
    }

    /// The same, or `--other` makes it one if nothing else is painted there.
    pub(super) fn ends_as_wall(&self, index: usize) -> bool {
        self.is_wall(index)
            || self.decisions_in(index).next().is_none() && self.painter.other() == Meaning::Wall
    }

    pub(super) fn things_from(&self, top: u32) -> impl Iterator<Item = Thing> {
        std::iter::successors(self.things.get(top as usize), |thing| {
            self.things.get(thing.below as usize)
        })
        .copied()
    }

    /// A tile that fills one room.
    pub fn paint(&mut self, row: usize, col: usize, brush: Brush) -> Result<()> {
        self.check_has_meaning(brush, Some((row as u32, col as u32)))?;
        let (index, kind) = (row * self.cols + col, &mut self.kinds[brush.0 as usize]);
        kind.rooms += 1;
        if kind.meanings.is_empty() {
            self.rooms[index].0 = self.rooms[index].0.max(Ground::Unnamed);
        }
        kind.meanings.clone().rev().try_for_each(|decision| {
            self.decisions[decision as usize].count += 1;
            self.put(index, decision, NONE)
        })
    }

    /// The room is no part of the map.
    pub fn leave_out(&mut self, row: usize, col: usize) {
        self.rooms[row * self.cols + col].0 = Ground::Named { decision: OUTSIDE, hides: false };
    }

    /// Something is drawn here that means nothing.
    pub fn decorate(&mut self, row: usize, col: usize) {
        let ground = &mut self.rooms[row * self.cols + col].0;
        *ground = Ground::Ignored.max(*ground);
    }

    /// A meaning that no kind has.
    pub(super) fn decide(&mut self, name: &str, meaning: Meaning) -> u32 {
        self.decisions.push(Decision { name: name.into(), meaning, latest: NONE, count: 0 });
        self.decisions.len() as u32 - 1
    }

    /// Paints `--other` on a room that would take it, before something is added that would hide it.
    pub(super) fn settle(&mut self, index: usize) -> Result<()> {
        if self.decisions_in(index).next().is_some() {
            return Ok(());
        }
        let other = self.decide("--other", self.painter.other());
        self.put(index, other, NONE)
    }

    /// Adds rows that are no part of any map.
    pub(super) fn add_rows(&mut self, rows: usize) -> Result<()> {
        self.rows += rows;
        limits::check(self.rows * self.cols, limits::ROOMS, "rooms")?;
        self.rooms.resize(
            self.rows * self.cols,
            (Ground::Named { decision: OUTSIDE, hides: false }, NONE),
        );
        Ok(())
    }

    /// Copies another canvas onto this one, with its first room at `corner`.
    pub(super) fn paste(&mut self, map: Self, corner: [usize; 2]) -> Result<()> {
        let (decisions, things, cols) =
            (self.decisions.len() as u32, self.things.len() as u32, self.cols);
        let moved =
            |index: usize| (corner[0] + index / map.cols) * cols + corner[1] + index % map.cols;
        let shifted = |number: u32, by: u32| if number == NONE { NONE } else { number + by };
        for (index, (mut ground, top)) in map.rooms.into_iter().enumerate() {
            if let Ground::Named { decision, .. } = &mut ground {
                *decision += decisions;
            }
            self.rooms[moved(index)] = (ground, shifted(top, things));
        }
        self.things.extend(map.things.into_iter().map(|Thing { decision, object, below }| Thing {
            decision: decision + decisions,
            object: shifted(object, self.objects),
            below: shifted(below, things),
        }));
        self.decisions.extend(
            map.decisions.into_iter().map(|decision| Decision { latest: NONE, ..decision }),
        );
        // No brush is used again, so their meanings need not move.
        self.kinds.extend(map.kinds);
        self.objects += map.objects;
        for (name, (count, first)) in map.in_walls {
            self.in_walls.entry(name).or_insert((0, moved(first))).0 += count;
        }
        for (object, rooms) in map.referred_to {
            self.referred_to.insert(object, rooms.into_iter().map(moved).collect());
        }
        self.switches.extend(
            map.switches.into_iter().map(|(room, decision)| (moved(room), decision + decisions)),
        );
        limits::check(self.things.len(), limits::ROOMS, "things")
    }

    pub(super) fn put(&mut self, index: usize, decision: u32, object: u32) -> Result<()> {
        let (ground, mut top) = self.rooms[index];
        let named = |hides| Ground::Named { decision, hides };
        self.rooms[index] = match self.meaning(decision) {
            Meaning::Ignore => (ground.max(Ground::Ignored), top),
            Meaning::Switch(_) => {
                self.switches.push((index, decision));
                (ground, top)
            }
            Meaning::Wall => (named(false), NONE),
            Meaning::Value(0) => {
                let is_in_the_way = |decision| {
                    self.meaning(decision).is_harmful() || *self.meaning(decision) == Meaning::Wall
                };
                let mut hides = matches!(ground, Ground::Named { decision, hides } if hides || is_in_the_way(decision));
                for tile in self.things_from(top).take_while(|thing| thing.object == NONE) {
                    (hides, top) = (hides || is_in_the_way(tile.decision), tile.below);
                }
                (named(hides), top)
            }
            meaning if meaning.is_ground() => (named(false), top),
            meaning
                if self.is_wall(index)
                    && (meaning.is_prize() || matches!(meaning, Meaning::Monster(_))) =>
            {
                let name = self.decisions[decision as usize].name.clone();
                self.in_walls.entry(name).or_insert((0, index)).0 += 1;
                (ground, top)
            }
            _ => {
                let ground = if self.is_wall(index) { Ground::Ignored } else { ground };
                let (thing, latest) = (
                    Thing { decision, object, below: top },
                    &mut self.decisions[decision as usize].latest,
                );
                if self.things.get(*latest as usize) != Some(&thing) {
                    *latest = self.things.len() as u32;
                    self.things.push(thing);
                }
                let latest = *latest;
                limits::check(self.things.len(), limits::ROOMS, "things")?;
                limits::check(
                    self.things_from(latest).count(),
                    limits::THINGS_IN_A_ROOM,
                    "things in one room",
                )?;
                (ground, latest)
            }
        };
        Ok(())
    }
}

/// What becomes of up, down, left and right.
fn turned_directions(turn: Affine) -> [Option<u8>; 4] {
    [(0.0, -1.0), (0.0, 1.0), (-1.0, 0.0), (1.0, 0.0)].map(|way| {
        let way = (turn * Point::from(way) - turn * Point::ZERO).normalize();
        let along = [(-way.y, UP), (way.y, DOWN), (-way.x, LEFT), (way.x, RIGHT)];
        along.into_iter().find(|&(share, _)| share > 0.95).map(|(_, direction)| direction)
    })
}
