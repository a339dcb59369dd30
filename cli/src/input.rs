//! Turns files into text, within the limits.

use crate::limits::{self, Total};
use anyhow::{Context, Result, bail, ensure};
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
    pub fn read(path: &Path) -> Result<Self> {
        match path == Path::new("-") {
            true => Self::decode(io::stdin()),
            false => Self::decode(File::open(path).context("cannot open the file")?),
        }
    }

    /// A file that another names, `depth` files down a chain. A pipe or a terminal could wait for ever.
    pub fn included(path: &Path, depth: usize) -> Result<String> {
        limits::check(depth + 1, limits::INCLUDES, "files that include one another")?;
        let is_regular = path.metadata().context("cannot open the file")?.is_file();
        ensure!(is_regular, "it is not a regular file");
        Self::decode(File::open(path).context("cannot open the file")?)?.intact()
    }

    fn decode(source: impl Read) -> Result<Self> {
        let (mut bytes, left) =
            (Vec::new(), limits::BYTES.saturating_sub(limits::taken(Total::Bytes)));
        source.take(left as u64 + 1).read_to_end(&mut bytes).context("cannot read the file")?;
        limits::take(Total::Bytes, bytes.len())?;

        let (text, _, is_damaged) = encoding_rs::UTF_8.decode(&bytes);
        ensure!(
            !text.contains('\0'),
            "the file is binary, or UTF-16 without a byte order mark: save it as UTF-8"
        );
        Ok(Self { text: text.into_owned(), is_damaged })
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
