//! Paints a map's tiles and objects from the bottom up, by what the legend says of their names. Every
//! reader of maps feeds it, so the rules stand here once:
//!
//! | module | says |
//! | --- | --- |
//! | `shape`, `fence` | which rooms an outline covers |
//! | `footprint` | which of those a thing stands in |
//! | `canvas` | what becomes of what was there |
//! | `world` | where maps lie, and where their links lead |
//! | `stack` | what a room with several things is worth |
//! | `assemble`, `coder`, `mistakes` | the level, its values, and the notes on it |

mod assemble;
mod canvas;
mod coder;
mod fence;
mod footprint;
mod mistakes;
mod shape;
mod stack;
pub mod world;

pub use canvas::{Brush, Brushes, Canvas};
pub use footprint::Figure;
pub use shape::{Outline, Shape};

use crate::legend::{Legend, Meaning};
use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

/// What the maps of one file or one world have in common.
pub struct Painter<'a> {
    pub legend: &'a Legend,
    /// This value means a wall too.
    wall: Option<i32>,
    lists_all_names: bool,
    pub is_world: bool,
    /// He moves eight ways, and may cut corners or not.
    cuts_corners: Option<bool>,
    pub notes: RefCell<Vec<String>>,
    /// The pictures and other files that it names.
    pub refers_to: RefCell<Vec<PathBuf>>,
    /// The sets in which each bare number of the legend has decided something.
    sets_of_number: RefCell<BTreeMap<String, BTreeSet<Box<str>>>>,
    numbered_objects: Cell<u64>,
}

impl<'a> Painter<'a> {
    pub fn new(
        legend: &'a Legend,
        wall: Option<i32>,
        lists_all_names: bool,
        is_world: bool,
        cuts_corners: Option<bool>,
    ) -> Self {
        let (notes, refers_to, sets_of_number, numbered_objects) = Default::default();
        Self {
            legend,
            wall,
            lists_all_names,
            is_world,
            cuts_corners,
            notes,
            refers_to,
            sets_of_number,
            numbered_objects,
        }
    }

    pub fn note(&self, note: String) {
        self.notes.borrow_mut().push(note);
    }

    /// In a world, the notes that `read` makes are said to be on this map.
    pub fn noting_on<T>(&self, map: &str, read: impl FnOnce() -> T) -> T {
        let first = self.notes.borrow().len();
        let result = read();
        for note in self.notes.borrow_mut()[first..].iter_mut().filter(|_| self.is_world) {
            *note = format!("{map}: {note}");
        }
        result
    }

    pub fn refer_to(&self, files: impl IntoIterator<Item = PathBuf>) {
        self.refers_to.borrow_mut().extend(files);
    }

    /// What to add to the numbers of a file's objects, so that no other file of the world has them.
    pub fn first_number(&self, highest: u64) -> u64 {
        self.numbered_objects.replace(if self.is_world {
            self.numbered_objects.get() + highest + 1
        } else {
            0
        })
    }

    /// The meaning of a room that has none.
    fn other(&self) -> Meaning {
        match self.legend.other.clone() {
            Some(Meaning::Value(value)) if Some(value) == self.wall => Meaning::Wall,
            other => other.unwrap_or(Meaning::Ignore),
        }
    }

    pub fn into_notes(self) -> Vec<String> {
        for (number, sets) in self.sets_of_number.borrow().iter().filter(|(_, sets)| sets.len() > 1)
        {
            let names: Vec<_> = sets.iter().map(|set| format!("{set}:{number}")).collect();
            self.note(format!("'{number}' names all of {}", names.join(", ")));
        }
        let (mut notes, mut said) = (self.notes.into_inner(), BTreeSet::new());
        notes.retain(|note| said.insert(note.clone()));
        notes
    }
}
