//! Turns files into text, and JSON text into values, within the limits.

use crate::limits::{self, Budget};
use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::de::DeserializeOwned;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// Bytes that are not text become U+FFFD, which a title above a grid may contain.
pub struct Text {
    pub text: String,
    is_damaged: bool,
}

impl Text {
    /// `-` is standard input.
    pub fn read(path: &Path, budget: &mut Budget) -> Result<Self> {
        let source: Box<dyn Read> = match path == Path::new("-") {
            true => Box::new(io::stdin()),
            false => Box::new(File::open(path).context("cannot open the file")?),
        };
        let (mut bytes, left) = (Vec::new(), limits::BYTES.saturating_sub(budget.bytes));
        source
            .take(left as u64 + 1)
            .read_to_end(&mut bytes)
            .context("cannot read the file")?;
        budget.bytes += bytes.len();
        limits::check(budget.bytes, limits::BYTES, "bytes (128 MiB)")?;

        let (text, _, is_damaged) = encoding_rs::UTF_8.decode(&bytes);
        ensure!(
            !text.contains('\0'),
            "the file is binary, or UTF-16 without a byte order mark: save it as UTF-8"
        );
        Ok(Self {
            text: text.into_owned(),
            is_damaged,
        })
    }

    /// For formats in which a replaced character could change the level.
    pub fn intact(self) -> Result<String> {
        if self.is_damaged {
            let line = lines(&self.text)
                .take_while(|line| !line.contains('\u{FFFD}'))
                .count()
                + 1;
            bail!("line {line}: this is not UTF-8 text: save the file as UTF-8");
        }
        Ok(self.text)
    }
}

/// As `str::lines`, but a lone CR ends a line too.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split('\r'))
}

pub fn json<T: DeserializeOwned>(text: &str, budget: &mut Budget) -> Result<T> {
    budget.take_elements(text.bytes().filter(|&byte| byte == b'{').count())?;
    serde_json::from_str(text).map_err(|error| {
        let limit = format!("past the limit of {} levels of nesting", limits::NESTING);
        anyhow!(
            "{}",
            error
                .to_string()
                .replace("recursion limit exceeded", &limit)
        )
    })
}
