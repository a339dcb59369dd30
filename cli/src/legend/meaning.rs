//! The right side of `NAME=MEANING`.

use anyhow::{Context, Result, bail, ensure};
use dungeon::entity::MAX_DAMAGE;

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
    Stairs(String),
}

impl Meaning {
    /// `value` is what the word `value` stands for, where a name has one.
    pub fn parse(text: &str, value: Option<&str>) -> Result<Self> {
        let lower = text.trim().to_lowercase().replace('\u{2212}', "-");
        let (first, rest) = lower.split_once(char::is_whitespace).unwrap_or((&lower, ""));
        let rest = rest.trim_start();
        let value = || value.context("'value' is only for a name such as property:damage");
        let word = || {
            Ok::<_, anyhow::Error>(if rest == "value" {
                value()?.trim().to_lowercase()
            } else {
                rest.into()
            })
        };
        let number = |text: &str| match text.strip_suffix("value") {
            Some(sign @ ("" | "-")) => {
                let value = value()?;
                let number: i32 = value
                    .parse()
                    .ok()
                    .with_context(|| format!("its value '{value}' is not a whole number"))?;
                Ok(Some(if sign == "-" { -i64::from(number) } else { number.into() }))
            }
            _ => Ok::<_, anyhow::Error>(text.parse().ok()),
        };
        Ok(match (first, rest) {
            ("ignore", "") => Self::Ignore,
            ("wall", "") => Self::Wall,
            ("start", "") => Self::Start,
            ("exit", "") => Self::Exit,
            ("exit", _) => Self::GatedExit(word()?),
            ("key", _) => Self::Key(word()?),
            ("door", _) => Self::Door(word()?),
            ("gate", _) => Self::Gate(word()?),
            ("stairs", _) => Self::Stairs(word()?),
            ("monster", _) => {
                let damage = number(rest)?
                    .context("a monster needs its damage, such as 'monster 5'")?
                    .unsigned_abs();
                ensure!(damage <= MAX_DAMAGE.into(), "a monster can hurt by {MAX_DAMAGE} at most");
                Self::Monster(damage as u32)
            }
            _ => match number(&lower)?.map(i32::try_from) {
                // The library keeps the highest value for exits.
                Some(Ok(value)) if value != dungeon::EXIT => Self::Value(value),
                _ => bail!(
                    "'{}' is not wall, start, exit, ignore, monster N, key, door, gate, stairs or a whole number from {} to {}",
                    text.trim(),
                    i32::MIN,
                    i32::MAX - 1
                ),
            },
        })
    }

    /// It takes one room, however large it is drawn.
    pub fn is_one_thing(&self) -> bool {
        matches!(self, Self::Start | Self::Value(1..) | Self::Key(_))
    }

    pub fn is_in_the_way(&self) -> bool {
        matches!(
            self,
            Self::Wall | Self::Value(..0) | Self::Monster(_) | Self::Door(_) | Self::Gate(_)
        )
    }

    pub fn is_exit(&self) -> bool {
        matches!(self, Self::Exit | Self::GatedExit(_))
    }
}
