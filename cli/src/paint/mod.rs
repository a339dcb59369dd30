//! Paints a map's tiles and objects from the bottom up, by what the legend says of their names.

mod assemble;
mod canvas;
mod shape;

pub use canvas::{Brushes, Canvas};
pub use shape::{Outline, Shape};

use crate::legend::Legend;
use std::collections::{BTreeMap, BTreeSet};

/// What the levels of one file have in common.
pub struct Painter<'a> {
    pub legend: &'a Legend,
    /// This value means a wall too.
    wall: Option<i32>,
    lists_all_names: bool,
    pub notes: Vec<String>,
    /// The sets in which each bare number of the legend has decided something.
    sets_of_number: BTreeMap<String, BTreeSet<Box<str>>>,
}

impl<'a> Painter<'a> {
    pub fn new(legend: &'a Legend, wall: Option<i32>, lists_all_names: bool) -> Self {
        Self { legend, wall, lists_all_names, notes: Vec::new(), sets_of_number: BTreeMap::new() }
    }

    pub fn into_notes(mut self) -> Vec<String> {
        for (number, sets) in self.sets_of_number.iter().filter(|(_, sets)| sets.len() > 1) {
            let names: Vec<_> = sets.iter().map(|set| format!("{set}:{number}")).collect();
            self.notes.push(format!("'{number}' names all of {}", names.join(", ")));
        }
        self.notes
    }
}
