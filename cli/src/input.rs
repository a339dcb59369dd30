//! Turns files into text, within the limits.

use crate::limits::{self, Total};
use anyhow::{Context, Result, bail, ensure};
use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// Bytes that are not text become U+FFFD, which a title above a grid may contain.
pub struct Text {
    pub text: String,
    is_damaged: bool,
}

impl From<String> for Text {
    fn from(text: String) -> Self {
        Self { text, is_damaged: false }
    }
}

impl Text {
    /// `-` is standard input.
    pub fn read(path: &Path) -> Result<Self> {
        match path == Path::new("-") {
            true => Self::decode(io::stdin(), 0),
            false => Self::open(path),
        }
    }

    /// A file that another names, `depth` files down a chain. A pipe or a terminal could wait for ever.
    pub fn included(path: &Path, depth: usize) -> Result<String> {
        limits::check(depth + 1, limits::INCLUDES, "files that include one another")?;
        let is_regular = path.metadata().context("cannot open the file")?.is_file();
        ensure!(is_regular, "it is not a regular file");
        Self::open(path)?.intact()
    }

    fn open(path: &Path) -> Result<Self> {
        let file = File::open(path).context("cannot open the file")?;
        let size = file.metadata().map_or(0, |file| file.len());
        Self::decode(file, size.try_into().unwrap_or(usize::MAX))
    }

    /// `size` is as much of its size as is known beforehand.
    fn decode(source: impl Read, size: usize) -> Result<Self> {
        let left = limits::BYTES.saturating_sub(limits::taken(Total::Bytes));
        limits::take(Total::Bytes, size)?;
        let mut bytes = limits::reserved(size + 1)?;
        source.take(left as u64 + 1).read_to_end(&mut bytes).context("cannot read the file")?;
        limits::take(Total::Bytes, bytes.len().saturating_sub(size))?;

        let (text, _, is_damaged) = encoding_rs::UTF_8.decode(&bytes);
        ensure!(
            !text.contains('\0'),
            "the file is binary, or UTF-16 without a byte order mark: save it as UTF-8"
        );
        let text = match text {
            Cow::Owned(text) => text,
            // It is the bytes after any byte order mark, and a copy could be 128 MiB.
            Cow::Borrowed(text) => {
                bytes.drain(..bytes.len() - text.len());
                String::from_utf8(bytes)?
            }
        };
        Ok(Self { text, is_damaged })
    }

    /// For formats in which a replaced character could change the level.
    pub fn intact(self) -> Result<String> {
        if self.is_damaged {
            let line = lines(&self.text).take_while(|line| !line.contains('\u{FFFD}')).count() + 1;
            bail!("line {line}: this is not UTF-8 text: save the file as UTF-8");
        }
        Ok(self.text)
    }
}

/// As `str::lines`, but a lone CR ends a line too.
pub fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.lines().flat_map(|line| line.split('\r'))
}
