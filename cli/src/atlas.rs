//! Where the maps of a level lie among its rooms, and what else had to be put there.

use crate::legend::{INNER_SPACE, word};
use std::collections::{BTreeMap, BTreeSet, HashMap};

/// What a value that names a map may end in.
const EXTENSIONS: [&str; 10] =
    ["tmx", "tmj", "json", "xml", "lua", "js", "ldtkl", "txt", "csv", "tsv"];

/// Each pair is rows and columns.
#[derive(Clone, Default)]
pub struct Map {
    pub name: String,
    pub size: [usize; 2],
    /// Its first room in the level, and in a picture.
    pub corner: [usize; 2],
    pub shown_at: [usize; 2],
}

/// Rooms are given by their indices.
#[derive(Default)]
pub struct Atlas {
    pub is_world: bool,
    pub maps: Vec<Map>,
    by_name: HashMap<String, usize>,
    /// The map of each room. It is empty if there is only one.
    pub owners: Vec<u16>,
    /// Rooms outside the maps, each with the room of a map that it stands for.
    pub spares: BTreeMap<usize, usize>,
    /// Rooms that have stairs only so that a link can lead there.
    pub landings: BTreeSet<usize>,
    /// Each switch in a wall, with the rooms from which it is used.
    pub wall_switches: BTreeMap<usize, Vec<usize>>,
    /// Links that lead nowhere, each with its name and the cause.
    pub broken: BTreeMap<usize, (String, String)>,
    /// One pair of rooms for each link from a map to another.
    pub jumps: Vec<[usize; 2]>,
    /// It is not solved as a world, but its file has links to other maps.
    pub leads_elsewhere: bool,
}

impl Atlas {
    pub fn new(maps: Vec<Map>, is_world: bool) -> anyhow::Result<Self> {
        let mut by_name = HashMap::new();
        for (at, map) in maps.iter().enumerate() {
            let is_new = by_name.insert(word(&map.name), at).is_none();
            anyhow::ensure!(
                is_new,
                "two maps are called '{}', so a link could mean either",
                map.name
            );
        }
        Ok(Self { is_world, maps, by_name, ..Self::default() })
    }

    /// The name may have a folder and an extension, and any case.
    pub fn find(&self, name: &str) -> Option<usize> {
        let name = word(&name.replace(INNER_SPACE, " "));
        let file = name.rsplit(['/', '\\']).next()?;
        let stem = file.rsplit_once('.').filter(|(_, end)| EXTENSIONS.contains(end));
        [&*name, file, stem.map_or(file, |(stem, _)| stem)]
            .into_iter()
            .find_map(|name| self.by_name.get(name).copied())
    }

    pub fn owner(&self, index: usize) -> usize {
        self.owners.get(index).map_or(0, |&owner| owner.into())
    }

    pub fn names(&self) -> String {
        Vec::from_iter(self.maps.iter().map(|map| &*map.name)).join(", ")
    }
}
