//! The right side of `NAME=MEANING`.

use super::names::word;
use super::parts::{self, Lookup, Source, Target, Wanted};
use anyhow::{Context, Result, bail, ensure};
use dungeon::entity::{DOWN, LEFT, MAX_DAMAGE, RIGHT, UP};

/// A word is in lower case, and may be empty.
#[derive(Clone, PartialEq)]
pub enum Meaning {
    Ignore,
    Value(i32),
    Wall,
    Start,
    Exit,
    GatedExit(String),
    Monster(u32),
    Key(String),
    Door(String),
    Gate(String),
    Stairs(Target),
    Warp(Target),
    /// With the objects that it opens.
    Switch(Vec<u64>),
    /// One of those, which will be a gate.
    Switched(u64),
    /// With the direction that it leads in.
    Ledge(u8),
    Conveyor(u8),
}

/// Meanings of one family stand in for each other, where a thing has several names.
#[derive(Clone, Copy, PartialEq)]
pub enum Family {
    /// A wall, floor, or nothing.
    Plain,
    Damage,
    Lock,
    OneWay,
    Potion,
    Key,
    /// A start, an exit, stairs or a warp.
    Place,
}

impl Meaning {
    pub fn parse(text: &str, lookup: &Lookup) -> Result<Self> {
        let text = text.trim().replace('\u{2212}', "-");
        let (first, rest) = text.split_once(char::is_whitespace).unwrap_or((&text, ""));
        let rest = rest.trim_start();
        let borrowed =
            |text: &str, wanted| Source::of(text).map(|source| lookup(source, wanted)).transpose();
        let way =
            || borrowed(rest, Wanted::Direction).map(|way| word(way.as_deref().unwrap_or(rest)));
        let word = || parts::word_of(rest, lookup);
        let direction = || match &*way()? {
            "up" => Ok(UP),
            "down" => Ok(DOWN),
            "left" => Ok(LEFT),
            "right" => Ok(RIGHT),
            other => bail!("a {first} leads up, down, left or right, and not '{other}'"),
        };
        let number = |text: &str| {
            let (sign, unsigned) = text.strip_prefix('-').map_or((1, text), |rest| (-1, rest));
            let Some(value) = borrowed(unsigned, Wanted::Number)? else {
                return Ok(text.parse::<i64>().ok());
            };
            let number = value.parse::<i32>().ok();
            let number =
                number.with_context(|| format!("its value '{value}' is not a whole number"))?;
            anyhow::Ok(Some(sign * i64::from(number)))
        };
        Ok(match (&*first.to_lowercase(), rest) {
            ("ignore", "") => Self::Ignore,
            ("wall", "") => Self::Wall,
            ("start", "") => Self::Start,
            ("exit", "") => Self::Exit,
            ("exit", _) => Self::GatedExit(word()?),
            ("key", _) => Self::Key(word()?),
            ("door", _) => Self::Door(word()?),
            ("gate", _) => Self::Gate(word()?),
            ("stairs", _) => Self::Stairs(Target::of(rest, lookup)?),
            ("warp", _) => Self::Warp(Target::of(rest, lookup)?),
            ("switch", _) => {
                borrowed(rest, Wanted::Reference)?.context("a switch needs the property that refers to what it opens, such as 'switch property:targets'")?;
                Self::Switch(Vec::new())
            }
            ("ledge", _) => Self::Ledge(direction()?),
            ("conveyor", _) => Self::Conveyor(direction()?),
            ("monster", _) => {
                let damage = number(rest)?
                    .context("a monster needs its damage, such as 'monster 5'")?
                    .unsigned_abs();
                ensure!(damage <= MAX_DAMAGE.into(), "a monster can hurt by {MAX_DAMAGE} at most");
                Self::Monster(damage as u32)
            }
            _ => match number(&text)?.map(i32::try_from) {
                // The library keeps the highest value for exits.
                Some(Ok(value)) if value != dungeon::EXIT => Self::Value(value),
                _ => bail!(
                    "'{text}' is not wall, start, exit, ignore, monster N, key, door, gate, stairs, warp, switch, ledge, conveyor or a whole number from {} to {}",
                    i32::MIN,
                    i32::MAX - 1
                ),
            },
        })
    }

    /// The word of a key or a lock.
    pub fn colour(&self) -> Option<&str> {
        match self {
            Self::Key(word) | Self::Door(word) | Self::Gate(word) | Self::GatedExit(word) => {
                Some(word)
            }
            _ => None,
        }
    }

    pub fn target(&self) -> Option<&Target> {
        match self {
            Self::Stairs(target) | Self::Warp(target) => Some(target),
            _ => None,
        }
    }

    pub fn word_mut(&mut self) -> Option<&mut String> {
        match self {
            Self::Key(word) | Self::Door(word) | Self::Gate(word) | Self::GatedExit(word) => {
                Some(word)
            }
            Self::Stairs(Target::Word(word) | Target::Stated(word))
            | Self::Warp(Target::Word(word) | Target::Stated(word)) => Some(word),
            _ => None,
        }
    }

    pub fn family(&self) -> Family {
        match self {
            Self::Ignore | Self::Wall | Self::Value(0) => Family::Plain,
            Self::Value(..0) | Self::Monster(_) => Family::Damage,
            Self::Door(_) | Self::Gate(_) | Self::GatedExit(_) | Self::Switched(_) => Family::Lock,
            Self::Ledge(_) | Self::Conveyor(_) => Family::OneWay,
            Self::Value(_) => Family::Potion,
            Self::Key(_) | Self::Switch(_) => Family::Key,
            Self::Start | Self::Exit | Self::Stairs(_) | Self::Warp(_) => Family::Place,
        }
    }

    /// It hurts him, or limits where he can go.
    pub fn is_harmful(&self) -> bool {
        matches!(self.family(), Family::Damage | Family::Lock | Family::OneWay)
    }

    pub fn is_prize(&self) -> bool {
        matches!(self.family(), Family::Potion | Family::Key)
    }

    /// Other things stand on it.
    pub fn is_ground(&self) -> bool {
        matches!(self, Self::Wall | Self::Value(..=0))
    }

    pub fn is_exit(&self) -> bool {
        matches!(self, Self::Exit | Self::GatedExit(_))
    }
}
