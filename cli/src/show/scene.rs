//! A level as it is drawn, in the terminal or in a picture.

use crate::escape::printable;
use crate::level::{Content, Level};
use crate::solve::{Heat, Report};
use dungeon::{Room, UNDECIDED, UNREACHABLE};
use std::collections::HashMap;

pub type Colour = [u8; 3];

pub const WALL: Colour = [24, 24, 24];
pub const NO_WAY: Colour = [125, 125, 125];
pub const CUT_OFF: Colour = [255, 214, 190];
pub const BLACK: Colour = [0; 3];
pub const WHITE: Colour = [255; 3];

#[derive(Clone, Copy, PartialEq)]
pub enum Ground {
    Wall,
    /// The level has no goal, and so no heat.
    Plain,
    /// The goal cannot be reached from here.
    NoWay,
    /// The same, and the start can get here.
    CutOff,
    /// Not with what he starts with, but perhaps with the keys and the fights of his way here.
    DependsOnTheWay,
    /// It is too hard to tell.
    Unknown,
    /// From 0 for the lowest need to 1 for the highest.
    Heat(f64),
}

impl Ground {
    /// Viridis grows lighter all the way, so hue is not needed to read it. Its darkest end would
    /// look like a wall.
    pub fn colour(self) -> Colour {
        match self {
            Self::Wall => WALL,
            Self::NoWay => NO_WAY,
            Self::CutOff => CUT_OFF,
            Self::DependsOnTheWay => [205, 220, 240],
            Self::Plain | Self::Unknown => WHITE,
            Self::Heat(share) => colorous::VIRIDIS.eval_continuous(0.2 + 0.8 * share).into_array(),
        }
    }

    /// For what is written on it.
    pub fn ink(self) -> Colour {
        match self {
            Self::Wall | Self::NoWay | Self::Heat(..0.45) => WHITE,
            _ => BLACK,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    Nothing,
    Trap,
    Potion,
    Monster,
    Key(u8),
    Door(u8),
    Gate(u8),
    Stairs,
    Warp,
    Ledge(u8),
    Conveyor(u8),
    Route,
    Goal,
    Start,
    /// The health of `--hp` runs out here.
    Death,
    // The audit's, which only the picture has.
    Strands,
    Shut,
    Unreached,
}

impl Mark {
    pub fn is_entity(self) -> bool {
        matches!(self, Self::Monster | Self::Stairs | Self::Warp)
            || self.colour().or(self.direction()).is_some()
    }

    pub fn direction(self) -> Option<u8> {
        match self {
            Self::Ledge(way) | Self::Conveyor(way) => Some(way),
            _ => None,
        }
    }

    pub fn colour(self) -> Option<u8> {
        match self {
            Self::Key(colour) | Self::Door(colour) | Self::Gate(colour) => Some(colour),
            _ => None,
        }
    }

    /// Its character in a drawing, and its name in the key.
    pub fn look(self) -> (char, &'static str) {
        match self {
            Self::Nothing => (' ', ""),
            Self::Trap => ('^', "trap"),
            Self::Potion => ('+', "potion"),
            Self::Monster => ('M', "monster"),
            Self::Key(_) => ('K', "key"),
            Self::Door(_) => ('D', "door"),
            Self::Gate(_) => ('G', "gate"),
            Self::Stairs => ('>', "stairs"),
            Self::Warp => ('W', "warp"),
            Self::Ledge(_) => ('L', "ledge"),
            Self::Conveyor(_) => ('C', "conveyor"),
            Self::Strands => ('!', "can strand him"),
            Self::Shut => ('x', "stays shut"),
            Self::Unreached => ('?', "cannot be reached"),
            Self::Route => ('*', "route"),
            Self::Goal => ('E', "exit"),
            Self::Start => ('S', "start"),
            Self::Death => ('X', "--hp runs out"),
        }
    }
}

/// Words that are colours are drawn in them, and the others take these in turn.
pub const HUES: [(&str, Colour); 12] = [
    ("gold", [255, 200, 40]),
    ("pink", [255, 150, 220]),
    ("cyan", [80, 230, 240]),
    ("orange", [255, 150, 50]),
    ("purple", [190, 130, 255]),
    ("silver", [205, 205, 215]),
    ("green", [90, 220, 90]),
    ("red", [255, 95, 85]),
    ("blue", [100, 160, 255]),
    ("yellow", [255, 240, 70]),
    ("brown", [200, 150, 100]),
    ("white", WHITE),
];
pub const MONSTER: Colour = [200, 30, 40];

pub struct Scene<'a> {
    pub report: &'a Report,
    pub level: &'a Level,
    pub heat: &'a Heat,
    /// The lowest need and the highest, if any room has one.
    pub range: Option<(i64, i64)>,
    /// The commonest value, which goes unmarked even if it is a trap.
    pub usual: i32,
    /// What each room holds, and whether the route enters it.
    pub marks: Vec<Mark>,
    pub on_route: Vec<bool>,
}

impl<'a> Scene<'a> {
    pub fn new(report: &'a Report) -> Option<Self> {
        let (level, heat) = (&report.game.level, report.heat.as_ref()?);
        let needs = || heat.needs.iter().copied().filter(|&need| need < UNDECIDED);
        let mut counts = HashMap::new();
        for index in level.indices() {
            if let Content::Value(value) = level.content(index) {
                *counts.entry(value).or_insert(0usize) += 1;
            }
        }
        let open: usize = counts.values().sum();
        let usual =
            counts.into_iter().find(|&(_, count)| 2 * count > open).map_or(0, |(cell, _)| cell);
        let mark = |index| match level.visible(index, level.content(index)) {
            Content::Value(value @ ..=-1) if value != usual => Mark::Trap,
            Content::Value(value @ 1..) if value != usual => Mark::Potion,
            Content::Wall | Content::Value(_) => Mark::Nothing,
            Content::Monster(_) => Mark::Monster,
            Content::Key(colour) => Mark::Key(colour),
            Content::Door(colour) => Mark::Door(colour),
            Content::Gate(colour) => Mark::Gate(colour),
            Content::Stairs => Mark::Stairs,
            Content::Warp => Mark::Warp,
            Content::Ledge(way) => Mark::Ledge(way),
            Content::Conveyor(way) => Mark::Conveyor(way),
        };
        let mut on_route = vec![false; level.indices().len()];
        report.route.iter().for_each(|step| on_route[level.index(step.room)] = true);
        Some(Self {
            report,
            heat,
            range: needs().min().zip(needs().max()),
            usual,
            level,
            on_route,
            marks: level.indices().map(mark).collect(),
        })
    }

    pub fn ground(&self, index: usize) -> Ground {
        match (self.heat.needs[index], self.range) {
            _ if self.level.content(index) == Content::Wall => Ground::Wall,
            _ if self.report.game.goals.is_empty() => Ground::Plain,
            _ if self.heat.is_cut_off[index] => Ground::CutOff,
            _ if self.heat.depends_on_the_way[index] => Ground::DependsOnTheWay,
            (UNDECIDED, _) => Ground::Unknown,
            (UNREACHABLE, _) | (_, None) => Ground::NoWay,
            (need, Some((low, high))) => {
                Ground::Heat((need - low) as f64 / (high - low).max(1) as f64)
            }
        }
    }

    /// What is drawn over the rooms' own marks, from the bottom up.
    pub fn ends(&self) -> impl Iterator<Item = (Room, Mark)> {
        let game = &self.report.game;
        let goals = game.goals.iter().map(|&goal| (goal, Mark::Goal));
        let death = self.report.death.map(|(_, room)| (room, Mark::Death));
        goals.chain(game.start.map(|start| (start, Mark::Start))).chain(death)
    }

    /// The audit's rooms. A lock that stays shut is not reached either, and its later mark covers that one.
    pub fn findings(&self) -> impl Iterator<Item = (Room, Mark)> {
        self.report.audit.iter().flat_map(|audit| {
            let lists = [
                (&audit.unreached, Mark::Unreached),
                (&audit.shut, Mark::Shut),
                (&audit.strands, Mark::Strands),
            ];
            let sealed = audit.sealed.iter().map(|&room| (room, Mark::Unreached));
            let listed = lists
                .into_iter()
                .flat_map(|(rooms, mark)| rooms.iter().map(move |&(room, _)| (room, mark)));
            sealed.chain(listed)
        })
    }

    /// A lock's or a key's colour, or where a one-way room leads.
    pub fn second_character(&self, mark: Mark) -> Option<char> {
        let arrow = mark.direction().map(|way| ['^', 'v', '<', '>'][way.ilog2() as usize]);
        mark.colour().map(|colour| self.letter(colour)).or(arrow)
    }

    /// One of each kind of entity that the level has, and the death if there is one.
    pub fn rare_marks(&self) -> Vec<Mark> {
        let kinds = [
            Mark::Monster,
            Mark::Key(0),
            Mark::Door(0),
            Mark::Gate(0),
            Mark::Stairs,
            Mark::Warp,
            Mark::Ledge(0),
            Mark::Conveyor(0),
        ];
        let first =
            |kind: &Mark| self.marks.iter().copied().find(|mark| mark.look() == kind.look());
        kinds.iter().filter_map(first).chain(self.report.death.map(|_| Mark::Death)).collect()
    }

    /// Tells a colour without its hue: its word's first letter, unless an earlier one has that.
    pub fn letter(&self, colour: u8) -> char {
        let first = |word: &String| word.chars().next().filter(char::is_ascii_lowercase);
        let (earlier, rest) = self.level.colours.split_at(colour.into());
        let own = first(&rest[0])
            .filter(|&letter| earlier.iter().all(|word| first(word) != Some(letter)));
        own.unwrap_or(b"1234567890%&$?@~"[usize::from(colour)].into())
    }

    pub fn hue(&self, colour: u8) -> Colour {
        let words = &self.level.colours;
        let own = |word: &String| {
            HUES.iter().find(|(name, _)| {
                word.split(|c: char| !c.is_alphabetic()).any(|part| part == *name)
            })
        };
        let mut spare =
            HUES.iter().filter(|&hue| words.iter().all(|word| own(word) != Some(hue))).cycle();
        let others = words[..colour.into()].iter().filter(|word| own(word).is_none()).count();
        own(&words[usize::from(colour)]).or(spare.nth(others)).map_or(WHITE, |hue| hue.1)
    }

    /// Such as "r red, b blue".
    pub fn colour_key(&self) -> String {
        let entry = |(colour, word): (u8, &String)| {
            format!("{} {}", self.letter(colour), if word.is_empty() { "plain" } else { word })
        };
        let entries: Vec<_> = (0..).zip(&self.level.colours).map(entry).collect();
        printable(&entries.join(", "))
    }

    pub fn has(&self, ground: Ground) -> bool {
        self.level.rooms_of_maps().any(|index| self.ground(index) == ground)
    }

    pub fn heat_title(&self) -> &'static str {
        match self.heat.is_exact {
            true => "health needed to enter a room",
            false => "health needed to enter a room (an estimate)",
        }
    }
}
