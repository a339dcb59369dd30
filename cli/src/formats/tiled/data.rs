//! Decodes the tiles of a layer or a chunk.

use super::model::Data;
use crate::limits;
use anyhow::{Context, Result, anyhow, bail, ensure};
use base64::Engine;
use base64::engine::general_purpose::STANDARD_PAD_INDIFFERENT as BASE64;
use flate2::read::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;
use std::io::{ErrorKind, Read};

/// Returns exactly `width * height` global ids.
pub fn decode(
    data: &Data,
    [width, height]: [usize; 2],
    encoding: &str,
    compression: &str,
) -> Result<Vec<u32>> {
    let len = width.saturating_mul(height);
    let gids = match (data, encoding) {
        (Data::Gids(gids), _) => gids.clone(),
        (Data::Text(text), "csv") => {
            let gid = |(i, cell): (usize, &str)| {
                let shown = || cell.trim().chars().take(32).collect::<String>();
                cell.trim()
                    .parse()
                    .map_err(|_| anyhow!("tile {}: '{}' is not a tile id", i + 1, shown()))
            };
            text.trim().split_terminator(',').enumerate().map(gid).collect::<Result<_>>()?
        }
        (Data::Text(text), "base64") => {
            let text: String = text.split_ascii_whitespace().collect();
            let bytes = decompress(
                &BASE64.decode(text).context("its base64 is damaged")?,
                compression,
                4 * len,
            )?;
            let (gids, rest) = bytes.as_chunks();
            ensure!(rest.is_empty(), "its data ends in the middle of a tile");
            let mut list = limits::reserved(gids.len())?;
            list.extend(gids.iter().copied().map(u32::from_le_bytes));
            list
        }
        _ => bail!("the encoding '{encoding}' is unknown"),
    };
    ensure!(gids.len() == len, "it has {} tiles, where {width} x {height} takes {len}", gids.len());
    Ok(gids)
}

fn decompress(packed: &[u8], compression: &str, limit: usize) -> Result<Vec<u8>> {
    let damaged = || format!("its {compression} data is damaged");
    let source: Box<dyn Read> = match compression {
        "" => Box::new(packed),
        "zlib" => Box::new(ZlibDecoder::new(packed)),
        "gzip" => Box::new(GzDecoder::new(packed)),
        "zstd" => Box::new(StreamingDecoder::new(packed).with_context(damaged)?),
        _ => bail!("the compression '{compression}' is unknown"),
    };
    let mut bytes = limits::reserved(limit + 1)?;
    match source.take(limit as u64 + 1).read_to_end(&mut bytes) {
        Err(error) if error.kind() == ErrorKind::OutOfMemory => bail!(limits::NO_MEMORY),
        read => read.with_context(damaged)?,
    };
    limits::check(
        bytes.len(),
        limit,
        "decompressed bytes, which is what a layer of its size holds",
    )?;
    Ok(bytes)
}
