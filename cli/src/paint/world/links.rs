//! Finds where each warp and each flight of stairs leads.

use super::Site;
use crate::atlas::Atlas;
use crate::legend::{INNER_SPACE, Meaning, Target, word};
use crate::level::Level;
use crate::paint::canvas::{Canvas, Ground, NONE, Thing};
use anyhow::Result;
use kurbo::{Point, Rect};
use std::collections::{BTreeMap, BTreeSet, HashMap};

/// One end of a link: the name of its thing, and its word.
pub type End = (String, String);

/// By room. They have been taken off the canvas.
#[derive(Default)]
pub struct Links {
    pub stairs: BTreeMap<usize, Vec<End>>,
    pub warps: BTreeMap<usize, Vec<End>>,
    /// The rooms of links that lead nowhere.
    pub broken: BTreeSet<usize>,
}

/// Spells the names of maps in one way, wherever a word is compared with `this:map`, and notes the words
/// that have only one end.
pub fn match_words(canvas: &mut Canvas, level: &mut Level) {
    let (map_parts, atlas) = (canvas.painter.legend.map_parts(), &level.atlas);
    let name = |text: &str, part| {
        map_parts.get(&part).and_then(|_| atlas.find(text)).map(|map| word(&atlas.maps[map].name))
    };
    for text in canvas.decisions.iter_mut().filter_map(|decision| decision.meaning.word_mut()) {
        let count = text.split(' ').count();
        let part = |(at, part): (usize, &str)| {
            name(part, (count, at)).map_or(part.into(), |name| name.replace(' ', INNER_SPACE))
        };
        *text = name(text, (1, 0))
            .unwrap_or_else(|| Vec::from_iter(text.split(' ').enumerate().map(part)).join(" "));
    }

    let mut flights = BTreeMap::<_, ([usize; 2], bool)>::new();
    for decision in canvas.decisions.iter().filter(|decision| decision.count > 0) {
        if let Some(target @ (Target::Word(word) | Target::Stated(word))) =
            decision.meaning.target()
        {
            let (counts, is_stated) = flights.entry(word).or_default();
            counts[usize::from(matches!(decision.meaning, Meaning::Warp(_)))] += decision.count;
            *is_stated |= matches!(target, Target::Stated(_));
        }
    }
    for (word, (counts, is_stated)) in flights {
        let named = |noun: &str| format!("{noun} {word}").trim_end().to_string();
        let note = match counts {
            _ if is_stated && level.atlas.is_world => continue,
            [0, _] => format!("the '{}' has no stairs to lead to, so it is a pit", named("warp")),
            [1, 0] => format!("the '{}' have no partner, so they lead nowhere", named("stairs")),
            _ => continue,
        };
        level.atlas.leads_elsewhere |= is_stated;
        canvas.painter.note(level.prefix() + &note);
    }
}

pub fn resolve(canvas: &mut Canvas, level: &mut Level, sites: &[Site]) -> Result<Links> {
    let ends = take_ends(canvas)?;
    // The things that are the stairs of each word. A tile is known by its room.
    let mut flights = HashMap::<_, BTreeSet<_>>::new();
    let mut led_to = BTreeSet::new();
    for &(room, Thing { decision, object, .. }) in &ends {
        match canvas.meaning(decision) {
            Meaning::Stairs(Target::Word(word) | Target::Stated(word)) => {
                flights
                    .entry(word.clone())
                    .or_default()
                    .insert((object, if object == NONE { room } else { 0 }));
            }
            meaning => led_to.extend(meaning.target().and_then(Target::word).map(String::from)),
        }
    }

    let (mut links, mut landings, mut told) = (Links::default(), BTreeMap::new(), BTreeSet::new());
    for (room, Thing { decision, object, .. }) in ends {
        let (name, meaning) =
            (canvas.decisions[decision as usize].name.clone(), canvas.meaning(decision));
        let is_warp = matches!(meaning, Meaning::Warp(_));
        let word = match meaning.target() {
            Some(Target::Stated(word)) if level.atlas.is_world && !flights.contains_key(word) => {
                Err(format!("there is no landing '{}'", word.replace(INNER_SPACE, " ")))
            }
            Some(Target::Word(word) | Target::Stated(word))
                if is_warp || led_to.contains(word) || flights[word].len() > 1 =>
            {
                Ok(word.clone())
            }
            Some(target @ (Target::Place { .. } | Target::Object(_))) => {
                rooms_of(target, canvas, &mut level.atlas, sites).map(|rooms| {
                    let word = word_for(&rooms);
                    landings.insert(word.clone(), rooms);
                    word
                })
            }
            // A landing that no link leads to.
            _ => continue,
        };
        match word {
            Ok(word) => (if is_warp { &mut links.warps } else { &mut links.stairs })
                .entry(room)
                .or_default()
                .push((name, word)),
            Err(cause) => {
                links.broken.insert(room);
                if object == NONE || told.insert(object) {
                    level.atlas.broken.insert(room, (name, cause));
                }
            }
        }
    }
    for (word, rooms) in landings {
        rooms.into_iter().try_for_each(|room| links.land(room, &word, canvas, &mut level.atlas))?;
    }
    Ok(links)
}

/// The word of the stairs in these rooms, whichever link leads there. No legend can spell it.
pub fn word_for(rooms: &[usize]) -> String {
    format!("Rooms {} to {}", rooms[0], rooms[rooms.len() - 1])
}

impl Links {
    /// Gives a room stairs that no map shows.
    pub fn land(
        &mut self,
        room: usize,
        word: &str,
        canvas: &mut Canvas,
        atlas: &mut Atlas,
    ) -> Result<()> {
        canvas.settle(room)?;
        let is_plain = |at| {
            !canvas.meaning(at).is_prize() && !matches!(canvas.meaning(at), Meaning::Monster(_))
        };
        if !self.stairs.contains_key(&room) && canvas.decisions_in(room).all(is_plain) {
            atlas.landings.insert(room);
        }
        self.stairs.entry(room).or_default().push(("landing".into(), word.into()));
        Ok(())
    }
}

/// Takes all stairs and warps off the canvas, and leaves floor where nothing else lies.
fn take_ends(canvas: &mut Canvas) -> Result<Vec<(usize, Thing)>> {
    let (floor, mut all) = (canvas.decide("floor", Meaning::Value(0)), Vec::new());
    for room in 0..canvas.rooms.len() {
        let (ground, top) = canvas.rooms[room];
        let (ends, rest): (Vec<_>, Vec<_>) = canvas
            .things_from(top)
            .partition(|thing| canvas.meaning(thing.decision).target().is_some());
        if !ends.is_empty() {
            let is_named = matches!(ground, Ground::Named { .. });
            canvas.rooms[room] = (
                if is_named { ground } else { Ground::Named { decision: floor, hides: false } },
                NONE,
            );
            rest.iter()
                .rev()
                .try_for_each(|thing| canvas.put(room, thing.decision, thing.object))?;
            all.extend(ends.into_iter().map(|thing| (room, thing)));
        }
    }
    Ok(all)
}

/// The open rooms of a place or an object, or why it has none.
fn rooms_of(
    target: &Target,
    canvas: &Canvas,
    atlas: &mut Atlas,
    sites: &[Site],
) -> Result<Vec<usize>, String> {
    let (mut rooms, what) = match target {
        Target::Place { map, at: [x, y], is_in_pixels } => {
            let name = map.as_deref().unwrap_or_default();
            let Some(found) = atlas.find(name) else {
                atlas.leads_elsewhere |= !atlas.is_world;
                return Err(format!("there is no map '{name}'"));
            };
            let (site, map, given) = (&sites[found], &atlas.maps[found], Point::new(*x, *y));
            let at = if *is_in_pixels { site.from_pixels * given } else { given - site.first_room };
            // A pixel on a room's edge must not round into the room before it.
            let at = at + (1e-9, 1e-9);
            let what = format!(
                "{}x {x}, y {y} of '{}'",
                if *is_in_pixels { "pixel " } else { "" },
                map.name
            );
            if !Rect::new(0.0, 0.0, map.size[1] as f64, map.size[0] as f64).contains(at) {
                return Err(format!("{what} is outside that map"));
            }
            (
                vec![(map.corner[0] + at.y as usize) * canvas.cols + map.corner[1] + at.x as usize],
                what,
            )
        }
        Target::Object(Some(object))
            if canvas.referred_to.get(object).is_some_and(|rooms| !rooms.is_empty()) =>
        {
            (canvas.referred_to[object].clone(), "what it refers to".into())
        }
        _ => return Err("what it refers to is on no map".into()),
    };
    rooms.retain(|&room| !canvas.ends_as_wall(room));
    if rooms.is_empty() { Err(format!("{what} is in a wall")) } else { Ok(rooms) }
}
