//! Tiled's `.world` file, which says where each map lies.

use crate::json::{self, List};
use crate::limits;
use anyhow::{Context, Result};
use kurbo::Point;
use regex_lite::Regex;
use serde::Deserialize;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

#[derive(Default, Deserialize)]
#[serde(default)]
struct World {
    maps: List<Listed>,
    patterns: List<Pattern>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Listed {
    file_name: String,
    #[serde(default)]
    x: f64,
    #[serde(default)]
    y: f64,
}

/// It takes each file beside the world whose name it matches. Its first two groups say where that lies.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Pattern {
    regexp: String,
    multiplier_x: Option<f64>,
    multiplier_y: Option<f64>,
    #[serde(default)]
    offset_x: f64,
    #[serde(default)]
    offset_y: f64,
}

/// Each map's file, and its place in pixels.
pub fn maps(text: &str, folder: &Path) -> Result<Vec<(PathBuf, Point)>> {
    let World { maps, patterns } = json::parse(text)?;
    limits::check(patterns.len(), limits::PARTS, "patterns")?;
    let mut maps = Vec::from_iter(
        maps.iter().map(|map| (folder.join(&map.file_name), Point::new(map.x, map.y))),
    );
    let mut taken = BTreeSet::from_iter(maps.iter().map(|(path, _)| path.clone()));
    for pattern in patterns {
        let fault =
            || format!("the pattern '{}' needs two groups that match numbers", pattern.regexp);
        let regex = Regex::new(&pattern.regexp)
            .with_context(|| format!("the pattern '{}'", pattern.regexp))?;
        let files = folder.join(".").read_dir().context("cannot list its folder")?.flatten();
        for name in
            BTreeSet::from_iter(files.filter_map(|file| file.file_name().into_string().ok()))
        {
            if let Some(groups) = regex.captures(&name).filter(|_| taken.insert(folder.join(&name)))
            {
                let number = |group| {
                    groups
                        .get(group)
                        .and_then(|text| text.as_str().parse::<i32>().ok())
                        .with_context(fault)
                };
                let x =
                    f64::from(number(1)?) * pattern.multiplier_x.unwrap_or(1.0) + pattern.offset_x;
                let y =
                    f64::from(number(2)?) * pattern.multiplier_y.unwrap_or(1.0) + pattern.offset_y;
                maps.push((folder.join(&name), Point::new(x, y)));
            }
        }
    }
    limits::check(maps.len(), limits::MAPS, "maps")?;
    Ok(maps)
}
