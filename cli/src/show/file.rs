//! Writes the picture's file, and never loses another.

use anyhow::{Result, ensure};
use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

/// `--png *.tmx` must not cost a designer a map.
pub fn check_replaceable(path: &Path) -> Result<()> {
    if path.metadata().is_ok_and(|file| file.len() > 0) {
        let mut start = [0; 8];
        let is_read = File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok();
        let is_png = is_read && &start == b"\x89PNG\r\n\x1a\n";
        ensure!(is_png, "--png would replace {}, which is not a PNG", path.display());
    }
    Ok(())
}

/// Nor a tileset.
pub fn check_is_not_among(path: &Path, used: &[PathBuf]) -> Result<()> {
    let real = resolved(path);
    let is_used = used.iter().any(|used| resolved(used) == real);
    ensure!(!is_used, "--png would replace {}, which the map uses", path.display());
    Ok(())
}

/// Without links and detours, even if the file itself is missing.
fn resolved(path: &Path) -> PathBuf {
    let in_folder = || Some(path.parent()?.join(".").canonicalize().ok()?.join(path.file_name()?));
    path.canonicalize().ok().or_else(in_folder).unwrap_or(path.into())
}

/// The old file stays whole until the new one is.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let old = path.metadata().ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return Ok(fs::write(path, bytes)?);
    }
    let path = resolved(path);
    let folder = path.parent().unwrap_or(Path::new("."));
    let mut new = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    if let Some(old) = old {
        ensure!(!old.permissions().readonly(), "it is read-only");
        new.as_file().set_permissions(old.permissions())?;
    }
    new.write_all(bytes)?;
    new.as_file().sync_all()?;
    new.persist(path)?;
    Ok(())
}
