//! Paints a map's tiles and objects from the bottom up, by what the legend says of their names. Every
//! reader of maps feeds it, so the rules stand here once:
//!
//! | module | says |
//! | --- | --- |
//! | `shape`, `fence` | which rooms an outline covers |
//! | `footprint` | which of those a thing stands in |
//! | `canvas` | what becomes of what was there |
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

pub use canvas::{Brush, Brushes, Canvas};
pub use footprint::Figure;
pub use shape::{Outline, Shape};

use crate::legend::{Legend, Meaning};
use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

/// What the levels of one file have in common.
pub struct Painter<'a> {
    pub legend: &'a Legend,
    /// This value means a wall too.
    wall: Option<i32>,
    lists_all_names: bool,
    pub notes: Vec<String>,
    /// The pictures and other files that it names.
    pub refers_to: Vec<PathBuf>,
    /// The sets in which each bare number of the legend has decided something.
    sets_of_number: BTreeMap<String, BTreeSet<Box<str>>>,
}

impl<'a> Painter<'a> {
    pub fn new(legend: &'a Legend, wall: Option<i32>, lists_all_names: bool) -> Self {
        Self {
            legend,
            wall,
            lists_all_names,
            notes: Vec::new(),
            refers_to: Vec::new(),
            sets_of_number: BTreeMap::new(),
        }
    }

    /// The meaning of a room that has none.
    fn other(&self) -> Meaning {
        match self.legend.other.clone() {
            Some(Meaning::Value(value)) if Some(value) == self.wall => Meaning::Wall,
            other => other.unwrap_or(Meaning::Ignore),
        }
    }

    pub fn into_notes(mut self) -> Vec<String> {
        for (number, sets) in self.sets_of_number.iter().filter(|(_, sets)| sets.len() > 1) {
            let names: Vec<_> = sets.iter().map(|set| format!("{set}:{number}")).collect();
            self.notes.push(format!("'{number}' names all of {}", names.join(", ")));
        }
        self.notes
    }
}
