//! What the keys of a map mean.

use crate::args::Args;
use crate::input::{Text, lines};
use crate::limits::{self, Budget};
use crate::show::printable;
use anyhow::{Context, Result, bail, ensure};
use std::collections::BTreeMap;
use std::path::Path;
use std::{fmt, str::FromStr};

#[derive(Clone, Copy, PartialEq)]
pub enum Meaning {
    Value(i32),
    Wall,
    Start,
    Exit,
}

impl FromStr for Meaning {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        Ok(
            match text.trim().to_lowercase().replace('\u{2212}', "-").as_str() {
                "wall" => Self::Wall,
                "start" => Self::Start,
                "exit" => Self::Exit,
                number => match number.parse() {
                    // The library keeps the highest value for exits.
                    Ok(value) if value != dungeon::EXIT => Self::Value(value),
                    _ => bail!(
                        "'{}' is not wall, start, exit or a whole number from {} to {}",
                        printable(text),
                        i32::MIN,
                        i32::MAX - 1
                    ),
                },
            },
        )
    }
}

impl fmt::Display for Meaning {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Value(value) => write!(f, "{value}"),
            Self::Wall => write!(f, "wall"),
            Self::Start => write!(f, "start"),
            Self::Exit => write!(f, "exit"),
        }
    }
}

/// Keys are kept as they are printed, so that a tab can be written `\t`.
#[derive(Default)]
pub struct Legend {
    pub meanings: BTreeMap<String, Meaning>,
    pub other: Option<Meaning>,
}

impl Legend {
    /// `None` if the arguments give no part of one.
    pub fn from_args(args: &Args) -> Result<Option<Self>> {
        if args.legend.is_none() && args.tile.is_empty() && args.other.is_none() {
            return Ok(None);
        }
        let mut legend = match &args.legend {
            Some(path) => Self::read(path).with_context(|| printable(&path.to_string_lossy()))?,
            None => Self::default(),
        };
        let mut tiles = Self::default();
        for entry in &args.tile {
            tiles
                .add(entry)
                .with_context(|| format!("--tile {}", printable(entry)))?;
        }
        legend.meanings.extend(tiles.meanings);
        legend.other = args
            .other
            .as_deref()
            .map(str::parse)
            .transpose()
            .context("--other")?;
        Ok(Some(legend))
    }

    fn read(path: &Path) -> Result<Self> {
        let mut legend = Self::default();
        for (line, entry) in (1..).zip(lines(&Text::read(path, &mut Budget::default())?.intact()?))
        {
            // `#` is also the commonest key of all.
            let is_comment = entry.trim_start().strip_prefix('#').is_some_and(|rest| {
                !rest.contains('=') || rest.starts_with(' ') && !rest.trim_start().starts_with('=')
            });
            if !is_comment && !entry.trim().is_empty() {
                legend.add(entry).with_context(|| format!("line {line}"))?;
            }
        }
        Ok(legend)
    }

    fn add(&mut self, entry: &str) -> Result<()> {
        let (key, rest) = entry
            .rsplit_once('=')
            .context("write KEY=MEANING, such as spikes=-3")?;
        let meaning = rest.split('#').next().unwrap_or(rest).parse()?;
        // Spaces around a key are layout, unless they are all there is.
        let key = match key.trim() {
            "" => printable(&key.chars().next().context("the key is empty")?.to_string()),
            key => printable(key),
        };
        ensure!(
            *self.meanings.entry(key.clone()).or_insert(meaning) == meaning,
            "'{key}' already has another meaning"
        );
        limits::check(self.meanings.len(), limits::KINDS, "keys")
    }

    pub fn has(&self, meaning: Meaning) -> bool {
        self.other == Some(meaning) || self.meanings.values().any(|&named| named == meaning)
    }
}
