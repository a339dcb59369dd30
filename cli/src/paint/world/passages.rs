//! Paints a world's links as the library can hold them: with one flight of stairs or one warp to a room.
//!
//! A landing on a portal moves to a porch, which is three by three spare rooms below the maps. He lands in
//! its middle. Around that lie copies of the portal's neighbours: a wall for a wall, and else a warp to the
//! neighbour itself. So he can step off the portal, but nobody can walk across it.

use super::links::{End, Links, word_for};
use crate::legend::{Family, Meaning, Target};
use crate::level::{Level, SIDES, beside};
use crate::paint::canvas::{Canvas, Ground, NONE};
use anyhow::Result;
use std::collections::{BTreeMap, BTreeSet, HashMap};

/// Rooms along a side of a porch.
pub const PORCH: usize = 3;

const CORNERS: [[isize; 2]; 4] = [[-1, -1], [-1, 1], [1, -1], [1, 1]];

pub fn paint(mut links: Links, canvas: &mut Canvas, level: &mut Level) -> Result<()> {
    level.atlas.jumps = jumps(&links, level);
    links.warps.retain(|room, _| !links.broken.contains(room));
    let is_portal = |room: &usize| links.warps.contains_key(room) || links.broken.contains(room);
    let portals = Vec::from_iter(links.stairs.keys().copied().filter(is_portal));
    let (across, top) = (canvas.cols / PORCH, canvas.rows + 1);
    if !portals.is_empty() {
        canvas.add_rows(1 + PORCH * portals.len().div_ceil(across))?;
        level.rows = canvas.rows;
    }
    for (at, portal) in portals.into_iter().enumerate() {
        let middle = (top + PORCH * (at / across) + 1) * canvas.cols + PORCH * (at % across) + 1;
        build_porch(portal, middle, &mut links, canvas, level)?;
    }
    links.broken.iter().for_each(|room| canvas.leave_out(room / canvas.cols, room % canvas.cols));
    links.broken.iter().for_each(|&room| canvas.rooms[room].1 = NONE);

    // Flights that meet in a harmless room are one flight, since he can change there for nothing.
    let mut flights = Flights::default();
    for (&room, ends) in &links.stairs {
        if !canvas.decisions_in(room).any(|at| canvas.meaning(at).is_harmful()) {
            ends.iter().for_each(|(_, word)| flights.join(&ends[0].1, word));
        }
    }
    for (all, meaning) in
        [(links.stairs, Meaning::Stairs as fn(_) -> _), (links.warps, Meaning::Warp)]
    {
        for (room, ends) in all {
            let words = BTreeMap::from_iter(
                ends.into_iter().map(|(name, word)| (flights.find(&word), name)),
            );
            for (word, name) in words {
                let decision = canvas.decide(&name, meaning(Target::Word(word.to_string())));
                canvas.put(room, decision, NONE)?;
            }
        }
    }
    Ok(())
}

fn build_porch(
    portal: usize,
    middle: usize,
    links: &mut Links,
    canvas: &mut Canvas,
    level: &mut Level,
) -> Result<()> {
    let size = [canvas.rows, canvas.cols];
    let landings = links.stairs.remove(&portal).unwrap_or_default();
    links.stairs.insert(middle, landings);
    level.atlas.landings.insert(middle);
    stand_in(middle, portal, true, canvas, level)?;

    let blocks_corners = |side| {
        let mut decisions =
            beside(portal, side, size).into_iter().flat_map(|room| canvas.decisions_in(room));
        decisions.any(|at| matches!(canvas.meaning(at).family(), Family::Lock | Family::OneWay))
    };
    let is_open = |&[down, right]: &[isize; 2]| {
        canvas
            .painter
            .cuts_corners
            .is_some_and(|cuts| cuts || !blocks_corners([down, 0]) && !blocks_corners([0, right]))
    };
    for side in Vec::from_iter(SIDES.into_iter().chain(CORNERS.into_iter().filter(is_open))) {
        let next = beside(portal, side, size)
            .filter(|&next| !canvas.ends_as_wall(next) && !links.broken.contains(&next));
        let (Some(next), Some(spare)) = (next, beside(middle, side, size)) else { continue };
        // A neighbour that is a portal too takes him at once.
        let warps = links.warps.get(&next).cloned();
        stand_in(spare, next, warps.is_some(), canvas, level)?;
        let word = word_for(&[next]);
        if warps.is_none() {
            links.land(next, &word, canvas, &mut level.atlas)?;
        }
        links.warps.insert(spare, warps.unwrap_or(vec![("landing".into(), word)]));
    }
    Ok(())
}

/// Opens a spare room. If it is entered `in_place_of` its room, what harms him there does so here.
fn stand_in(
    spare: usize,
    room: usize,
    in_place_of: bool,
    canvas: &mut Canvas,
    level: &mut Level,
) -> Result<()> {
    level.atlas.spares.insert(spare, room);
    canvas.rooms[spare].0 = Ground::Ignored;
    let harms =
        canvas.decisions_in(room).filter(|&at| in_place_of && canvas.meaning(at).is_harmful());
    Vec::from_iter(harms).into_iter().try_for_each(|decision| canvas.put(spare, decision, NONE))
}

/// For each word and map, a room of that map and the word's first landing, if that lies in another.
fn jumps(links: &Links, level: &Level) -> Vec<[usize; 2]> {
    fn ends(all: &BTreeMap<usize, Vec<End>>) -> impl DoubleEndedIterator<Item = (&String, usize)> {
        all.iter().flat_map(|(&room, ends)| ends.iter().map(move |(_, word)| (word, room)))
    }
    let (firsts, mut drawn) =
        (HashMap::<_, _>::from_iter(ends(&links.stairs).rev()), BTreeSet::new());
    let jump = |(word, from)| {
        let (to, map) = (*firsts.get(word)?, level.atlas.owner(from));
        (map != level.atlas.owner(to) && drawn.insert((word, map))).then_some([from, to])
    };
    ends(&links.warps).chain(ends(&links.stairs)).filter_map(jump).collect()
}

/// Words, in sets that can be joined.
#[derive(Default)]
struct Flights {
    numbers: HashMap<String, usize>,
    parents: Vec<usize>,
}

impl Flights {
    fn find(&mut self, word: &str) -> usize {
        let mut at = *self.numbers.entry(word.into()).or_insert(self.parents.len());
        self.parents.extend((at == self.parents.len()).then_some(at));
        while self.parents[at] != at {
            self.parents[at] = self.parents[self.parents[at]];
            at = self.parents[at];
        }
        at
    }

    fn join(&mut self, a: &str, b: &str) {
        let (a, b) = (self.find(a), self.find(b));
        self.parents[b] = a;
    }
}
