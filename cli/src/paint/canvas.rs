//! The rooms of one level, while they are being painted.

use super::{Painter, Shape};
use crate::legend::{Meaning, Name, Names, Rank};
use crate::limits::{self, Total};
use anyhow::{Result, ensure};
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
    pub fn get(
        &mut self,
        cell: K,
        canvas: &mut Canvas,
        names: impl FnOnce() -> Result<Names>,
    ) -> Result<Brush> {
        Ok(match self.0.entry(cell) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(new) => *new.insert(canvas.brush(names()?)?),
        })
    }
}

pub(super) struct Kind {
    pub names: Rc<Names>,
    /// The name that decided it, and what that means.
    pub decision: Option<(String, Meaning)>,
    pub rooms: usize,
    /// Those of its rooms that belong to an object which had another before them.
    pub further_rooms: usize,
}

/// A room keeps the last of these that any of its things gives it. Of named things, the topmost counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Paint {
    Empty,
    Ignored,
    Unnamed,
    /// `hides` says that a meaning of 0 lies over something that was in the way.
    Named {
        brush: Brush,
        hides: bool,
    },
}

pub struct Canvas<'p, 'a> {
    pub painter: &'p mut Painter<'a>,
    pub rows: usize,
    pub cols: usize,
    pub(super) rooms: Vec<Paint>,
    pub(super) kinds: Vec<Kind>,
    index: HashMap<Rc<Names>, Brush>,
}

impl<'p, 'a> Canvas<'p, 'a> {
    pub fn new(painter: &'p mut Painter<'a>, rows: usize, cols: usize) -> Result<Self> {
        ensure!(rows > 0 && cols > 0, "the map is empty");
        limits::check(rows.saturating_mul(cols), limits::ROOMS, "rooms")?;
        let rooms = vec![Paint::Empty; rows * cols];
        Ok(Self { painter, rows, cols, rooms, kinds: Vec::new(), index: HashMap::new() })
    }

    fn brush(&mut self, mut names: Names) -> Result<Brush> {
        limits::take(Total::NameBytes, names.bytes())?;
        if let Some(&brush) = self.index.get(&names) {
            return Ok(brush);
        }
        limits::check(self.kinds.len() + 1, limits::KINDS, "different tiles and objects")?;
        names.0.shrink_to_fit();
        limits::take(Total::Memory, names.bytes() + size_of_val(&names.0[..]))?;
        let decision = self.painter.legend.decide(&names)?;
        if let Some((Name { text, rank: Rank::Class, detail: Some(set), .. }, meaning)) = &decision
            && *meaning != Meaning::Ignore
        {
            self.painter.sets_of_number.entry(text.clone()).or_default().insert(set.clone());
        }
        let decision = decision.map(|(name, meaning)| (name.text.clone(), meaning));
        let (brush, names) = (Brush(self.kinds.len() as u32), Rc::new(names));
        self.index.insert(names.clone(), brush);
        self.kinds.push(Kind { names, decision, rooms: 0, further_rooms: 0 });
        Ok(brush)
    }

    pub(super) fn meaning(&self, brush: Brush) -> Option<&Meaning> {
        self.kinds[brush.0 as usize].decision.as_ref().map(|(_, meaning)| meaning)
    }

    pub fn paint(&mut self, row: usize, col: usize, brush: Brush) {
        let below = self.rooms[row * self.cols + col];
        self.kinds[brush.0 as usize].rooms += 1;
        self.rooms[row * self.cols + col] = match (self.meaning(brush), below) {
            (None, _) => below.max(Paint::Unnamed),
            (Some(Meaning::Ignore), _) => below.max(Paint::Ignored),
            (Some(Meaning::Value(0)), Paint::Named { brush: under, hides }) => {
                let hides = hides || self.meaning(under).is_some_and(Meaning::is_in_the_way);
                Paint::Named { brush, hides }
            }
            _ => Paint::Named { brush, hides: false },
        };
    }

    /// As `paint`, but below all that is there.
    pub fn paint_below(&mut self, row: usize, col: usize, brush: Brush) {
        let above = self.rooms[row * self.cols + col];
        self.paint(row, col, brush);
        if let Paint::Named { .. } = above {
            self.rooms[row * self.cols + col] = above;
        }
    }

    /// Returns the rooms that it covers, as rows and columns.
    pub fn paint_shape(&mut self, shape: &Shape, brush: Brush) -> Result<Vec<(u32, u32)>> {
        let rooms = shape.rooms(self.rows, self.cols)?;
        let lowest = &rooms[rooms.partition_point(|room| room.0 < rooms[rooms.len() - 1].0)..];
        let is_one_thing = self.meaning(brush).is_some_and(Meaning::is_one_thing);
        for &(row, col) in &rooms {
            if is_one_thing && (row, col) != lowest[(lowest.len() - 1) / 2] {
                // The rest of its picture is decoration.
                let room = &mut self.rooms[row as usize * self.cols + col as usize];
                *room = Paint::Ignored.max(*room);
            } else {
                self.paint(row as usize, col as usize, brush);
            }
        }
        self.kinds[brush.0 as usize].further_rooms += rooms.len().saturating_sub(1);
        Ok(rooms)
    }

    pub fn paint_object(&mut self, shape: &Shape, names: Names) -> Result<()> {
        let brush = self.brush(names)?;
        let rooms = self.paint_shape(shape, brush)?;
        let differ =
            |of: fn(&(u32, u32)) -> u32| rooms.iter().any(|room| of(room) != of(&rooms[0]));
        let note = match &self.kinds[brush.0 as usize].decision {
            None | Some((_, Meaning::Ignore)) => None,
            Some((name, _)) if rooms.is_empty() => {
                Some(format!("a '{name}' lies outside the map, and is left out"))
            }
            Some((name, Meaning::Door(_) | Meaning::Monster(_)))
                if differ(|room| room.0) && differ(|room| room.1) =>
            {
                let ((row, col), count) = (rooms[0], rooms.len());
                Some(format!(
                    "the '{name}' at {row},{col} covers {count} rooms and counts once in each, so the health may be too high"
                ))
            }
            _ => None,
        };
        self.painter.notes.extend(note);
        Ok(())
    }
}
