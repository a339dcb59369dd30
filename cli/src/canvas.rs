//! Paints a map's tiles and objects from the bottom up, by what the legend says of their keys.

use crate::legend::{Legend, Meaning};
use crate::level::{self, Level};
use crate::limits::{self, Budget};
use crate::shape::Shape;
use crate::show::printable;
use anyhow::{Result, bail, ensure};
use dungeon::Room;
use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fmt::Write;

/// The keys by which a legend can name one kind of tile or object.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Keys {
    /// The first that the legend names counts.
    all: Vec<String>,
    /// The one to suggest.
    usual: Option<String>,
    /// A number, and the tileset or layer that tells it from the same number elsewhere.
    numbered: Option<(String, String)>,
}

impl Keys {
    pub fn plain(key: &str) -> Self {
        let key = printable(key);
        Self {
            all: vec![key.clone()],
            usual: Some(key),
            numbered: None,
        }
    }

    /// A tile of a tileset, or a value of a layer. `is_only_set` makes the bare number the one to suggest.
    pub fn numbered(set: &str, number: u32, name: &str, is_only_set: bool) -> Self {
        let (set, name, number) = (printable(set), printable(name.trim()), number.to_string());
        let full = format!("{set}:{number}");
        let keys = Self {
            all: vec![number.clone()],
            usual: Some(if is_only_set { &number } else { &full }.clone()),
            numbered: Some((number, set.clone())),
        };
        let mut keys = keys.or_first(&name);
        keys.all.insert(0, full);
        if !name.is_empty() {
            keys.all.insert(1, format!("{set}:{name}"));
        }
        keys
    }

    /// Puts `key` before the others, unless it is empty.
    pub fn or_first(mut self, key: &str) -> Self {
        if !key.trim().is_empty() {
            let key = printable(key.trim());
            self.all.insert(0, key.clone());
            self.usual = Some(key);
        }
        self
    }
}

/// What the levels of one file have in common.
pub struct Painter<'a> {
    legend: &'a Legend,
    wall: Option<i32>,
    pub budget: Budget,
    pub notes: &'a mut Vec<String>,
    found: BTreeSet<String>,
    /// The sets in which each bare number of the legend has decided something.
    sets_of_number: BTreeMap<String, BTreeSet<String>>,
}

impl<'a> Painter<'a> {
    pub fn new(
        legend: &'a Legend,
        wall: Option<i32>,
        budget: Budget,
        notes: &'a mut Vec<String>,
    ) -> Self {
        Self {
            legend,
            wall,
            budget,
            notes,
            found: BTreeSet::new(),
            sets_of_number: BTreeMap::new(),
        }
    }

    pub fn canvas<'p>(&'p mut self, rows: usize, cols: usize) -> Result<Canvas<'p, 'a>> {
        ensure!(rows > 0 && cols > 0, "the map is empty");
        limits::check(rows.saturating_mul(cols), limits::ROOMS, "rooms")?;
        let rooms = vec![None; rows * cols];
        Ok(Canvas {
            painter: self,
            rows,
            cols,
            rooms,
            kinds: Vec::new(),
            index: HashMap::new(),
        })
    }

    pub fn note_unused_keys(self) {
        for key in self
            .legend
            .meanings
            .keys()
            .filter(|&key| !self.found.contains(key))
        {
            self.notes
                .push(format!("the key '{key}' names nothing in this file"));
        }
        for (number, sets) in self
            .sets_of_number
            .into_iter()
            .filter(|(_, sets)| sets.len() > 1)
        {
            let keys: Vec<_> = sets.iter().map(|set| format!("{set}:{number}")).collect();
            self.notes.push(format!(
                "the key '{number}' names all of {}",
                keys.join(", ")
            ));
        }
    }
}

/// A kind of tile or object, ready to be painted.
#[derive(Clone, Copy)]
pub struct Brush(usize);

/// Remembers the brush for each number of a grid, so that its keys are made only once.
#[derive(Default)]
pub struct Brushes(BTreeMap<i64, Brush>);

impl Brushes {
    pub fn get(
        &mut self,
        number: impl Into<i64>,
        canvas: &mut Canvas,
        keys: impl FnOnce() -> Result<Keys>,
    ) -> Result<Brush> {
        Ok(match self.0.entry(number.into()) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(new) => *new.insert(canvas.brush(keys()?)?),
        })
    }
}

struct Kind {
    keys: Keys,
    meaning: Option<Meaning>,
    rooms: usize,
}

pub struct Canvas<'p, 'a> {
    pub painter: &'p mut Painter<'a>,
    pub rows: usize,
    pub cols: usize,
    rooms: Vec<Option<Meaning>>,
    kinds: Vec<Kind>,
    index: HashMap<Keys, Brush>,
}

impl Canvas<'_, '_> {
    pub fn brush(&mut self, mut keys: Keys) -> Result<Brush> {
        self.painter
            .budget
            .take_key_bytes(keys.all.iter().map(String::len).sum())?;
        if let Some(&brush) = self.index.get(&keys) {
            return Ok(brush);
        }
        limits::check(
            self.kinds.len() + 1,
            limits::KINDS,
            "different tiles and objects",
        )?;
        self.index.insert(keys.clone(), Brush(self.kinds.len()));

        let meanings = &self.painter.legend.meanings;
        let painter = &mut *self.painter;
        let named: Vec<_> = keys
            .all
            .iter()
            .filter(|&key| meanings.contains_key(key))
            .cloned()
            .collect();
        if let Some((number, set)) = keys
            .numbered
            .take()
            .filter(|(number, _)| named.first() == Some(number))
        {
            painter
                .sets_of_number
                .entry(number)
                .or_default()
                .insert(set);
        }
        let meaning = named.first().map(|key| meanings[key]);
        keys.usual = named.first().cloned().or(keys.usual);
        painter.found.extend(named);
        self.kinds.push(Kind {
            keys,
            meaning,
            rooms: 0,
        });
        Ok(Brush(self.kinds.len() - 1))
    }

    /// What the legend does not name leaves the room as it is.
    pub fn paint(&mut self, row: usize, col: usize, brush: Brush) {
        let (kind, room) = (
            &mut self.kinds[brush.0],
            &mut self.rooms[row * self.cols + col],
        );
        kind.rooms += 1;
        *room = kind.meaning.or(*room);
    }

    /// As `paint`, but below all that is there.
    pub fn paint_below(&mut self, row: usize, col: usize, brush: Brush) {
        let above = self.rooms[row * self.cols + col];
        self.paint(row, col, brush);
        let room = &mut self.rooms[row * self.cols + col];
        *room = above.or(*room);
    }

    pub fn paint_shape(&mut self, shape: &Shape, keys: Keys) -> Result<()> {
        let brush = self.brush(keys)?;
        let rooms = shape.rooms(self.rows, self.cols, &mut self.painter.budget)?;
        if let Kind {
            meaning: Some(_),
            keys: Keys {
                usual: Some(key), ..
            },
            ..
        } = &self.kinds[brush.0]
            && rooms.is_empty()
        {
            self.painter
                .notes
                .push(format!("a '{key}' lies outside the map, and is left out"));
        }
        for (row, col) in rooms {
            self.paint(row as usize, col as usize, brush);
        }
        Ok(())
    }

    pub fn finish(self, name: Option<String>) -> Result<Level> {
        let (legend, cols) = (self.painter.legend, self.cols);
        let room = |index: usize| Room {
            row: (index / cols) as u32,
            col: (index % cols) as u32,
        };
        if let (None, Some(first)) = (legend.other, self.rooms.iter().position(Option::is_none)) {
            let (count, Room { row, col }) = (
                self.rooms.iter().filter(|room| room.is_none()).count(),
                room(first),
            );
            bail!(
                "the legend names nothing in {count} room(s), first at {row},{col}. Give --other for those, or \
                 paste these keys into a --legend file and replace each 0 with a number, wall, start or exit:\n{}",
                self.list_keys().trim_end()
            );
        }

        let wall = (i32::MIN..).find(|&value| !legend.has(Meaning::Value(value)));
        let (mut starts, mut exits) = (Vec::new(), Vec::new());
        let cell = |(index, meaning): (usize, &Option<Meaning>)| match meaning.or(legend.other) {
            Some(Meaning::Value(value)) if Some(value) != self.painter.wall => value,
            Some(Meaning::Start) => {
                starts.push(room(index));
                0
            }
            Some(Meaning::Exit) => {
                exits.push(room(index));
                dungeon::EXIT
            }
            _ => wall.unwrap_or_default(),
        };
        let cells = self.rooms.iter().enumerate().map(cell).collect();

        if let [Room { row, col }, _, ..] = starts[..] {
            let prefix = level::prefix(name.as_deref());
            self.painter.notes.push(format!(
                "{prefix}there are {} starts, and the first is at {row},{col}",
                starts.len()
            ));
        }
        Ok(Level {
            name,
            rows: self.rows,
            cols,
            cells,
            wall,
            has_legend: true,
            starts: legend.has(Meaning::Start).then_some(starts),
            exits: legend.has(Meaning::Exit).then_some(exits),
        })
    }

    /// As lines of a legend, the commonest first.
    fn list_keys(&self) -> String {
        let mut by_key = BTreeMap::new();
        for kind in &self.kinds {
            if let Some(key) = &kind.keys.usual {
                by_key.entry(key).or_insert((0, kind)).0 += kind.rooms;
            }
        }
        let mut keys: Vec<_> = by_key.into_iter().collect();
        keys.sort_by_key(|&(_, (rooms, _))| std::cmp::Reverse(rooms));
        let mut list = String::new();
        for (key, (rooms, kind)) in keys {
            let _ = write!(
                list,
                "{key}={}  # {rooms} room(s)",
                kind.meaning.unwrap_or(Meaning::Value(0))
            );
            // A line is split at its last `=`, so its comment may have none.
            let is_alias = |other: &&String| {
                *other != key && !other.contains('=') && !other.ends_with(&format!(":{key}"))
            };
            let others: Vec<_> = kind.keys.all.iter().filter(is_alias).cloned().collect();
            let _ = writeln!(
                list,
                "{}{}",
                if others.is_empty() { "" } else { ", also " },
                others.join(", ")
            );
        }
        list
    }
}
