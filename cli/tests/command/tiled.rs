//! Tiled maps.

use super::{CELLS, Folder, NEEDS, Run, file};
use base64::prelude::*;
use flate2::{Compression, read::GzEncoder, read::ZlibEncoder};
use serde_json::{Value, json};
use std::io::Read;

pub const LEGEND: &str = "--tile door=start --tile spikes=-6 --tile potion=4 --tile rock=wall --tile stairs=exit --other 0";
const TILES: &str = r#"<tile id="1" type="spikes"/><tile id="2" class="rock"/><tile id="3" type="potion"/><tile id="4" type="door"/><tile id="5" type="stairs"/>"#;
/// The spikes are flipped in every way.
const GIDS: [u32; 6] = [5, 0xF000_0002, 1, 4, 3, 6];

fn tileset(attributes: &str) -> String {
    format!(
        r#"<tileset {attributes} name="cave" tilewidth="16" tileheight="16"><image source="missing.png"/>{TILES}</tileset>"#
    )
}

pub fn tmx(attributes: &str, content: &str) -> String {
    let defaults =
        [r#"orientation="orthogonal""#, r#"width="3""#, r#"height="2""#, r#"tilewidth="16""#];
    let is_missing = |default: &&str| {
        !format!(" {attributes}").contains(&format!(" {}", default.split('"').next().unwrap()))
    };
    let defaults: Vec<_> = defaults.into_iter().filter(is_missing).collect();
    let tileset = tileset(r#"firstgid="1""#);
    format!(
        "<?xml version=\"1.0\"?>\n<!DOCTYPE map SYSTEM \"map.dtd\">\n<map {attributes} {} tileheight=\"16\">\n{tileset}\n{content}\n</map>\n",
        defaults.join(" ")
    )
}

pub fn layer(attributes: &str, data: &str) -> String {
    format!(r#"<layer name="ground" width="3" height="2"><data {attributes}>{data}</data></layer>"#)
}

pub fn csv(data: &str) -> String {
    layer(r#"encoding="csv""#, data)
}

pub fn tmj(layers: Value) -> String {
    let tiles = json!([{"id": 1, "type": "spikes"}, {"id": 2, "class": "rock"}, {"id": 3, "type": "potion"}, {"id": 4, "type": "door"}, {"id": 5, "type": "stairs"}]);
    let tilesets = json!([{"firstgid": 1, "name": "cave", "tiles": tiles}]);
    json!({"orientation": "orthogonal", "width": 3, "height": 2, "tilewidth": 16, "tileheight": 16, "tilesets": tilesets, "layers": layers}).to_string()
}

pub fn packed(bytes: &[u8], compression: &str) -> String {
    let mut packed = Vec::new();
    match compression {
        "zlib" => drop(ZlibEncoder::new(bytes, Compression::fast()).read_to_end(&mut packed)),
        "gzip" => drop(GzEncoder::new(bytes, Compression::fast()).read_to_end(&mut packed)),
        "zstd" => {
            packed = ruzstd::encoding::compress_to_vec(
                bytes,
                ruzstd::encoding::CompressionLevel::Fastest,
            )
        }
        _ => packed = bytes.into(),
    }
    BASE64_STANDARD.encode(packed)
}

/// The common level in every encoding, with a name for its file.
pub fn samples() -> Vec<(&'static str, String)> {
    let mut samples = vec![
        ("map.tmx", tmx("", &csv(&GIDS.map(|gid| gid.to_string()).join(",\r\n")))),
        (
            "map.tmx",
            tmx("", &layer("", &GIDS.map(|gid| format!(r#"<tile gid="{gid}"/>"#)).concat())),
        ),
        ("map.json", tmj(json!([{"type": "tilelayer", "width": 3, "height": 2, "data": GIDS}]))),
    ];
    for compression in ["", "zlib", "gzip", "zstd"] {
        let data = packed(GIDS.map(u32::to_le_bytes).as_flattened(), compression);
        samples.push((
            "map.tmx",
            tmx(
                "",
                &layer(
                    &format!(r#"encoding="base64" compression="{compression}""#),
                    &format!("\n  {data}\n"),
                ),
            ),
        ));
        samples.push(("map.tmj", tmj(json!([{"type": "tilelayer", "width": 3, "height": 2, "encoding": "base64", "compression": compression, "data": data}]))));
    }
    samples
}

pub fn read(attributes: &str, content: &str, options: &str) -> Run {
    file("map.tmx", tmx(attributes, content)).run(&format!("map.tmx {options}"))
}

#[test]
fn every_encoding_gives_the_same_level() {
    for (name, content) in samples() {
        let folder = file(name, format!("\u{FEFF}{content}"));
        folder.run(&format!("{name} {LEGEND}")).needs(NEEDS).has_cells(CELLS);
        let input = std::fs::File::open(folder.0.path().join(name)).unwrap();
        Run::of(folder.command(&format!("- {LEGEND}")).stdin(input)).has_cells(CELLS);
    }
}

#[test]
fn the_topmost_named_thing_decides_even_if_it_is_hidden() {
    let layers = format!(
        r#"{}<imagelayer name="sky"/><group visible="0"><group>{}</group></group>"#,
        csv("2,2,2,0,0,2"),
        csv("0,3,1,4,0,0")
    );
    read("", &layers, "--tile spikes=-6 --tile rock=wall --tile 3=4 --other -1")
        .has_cells("-6 # -6 / 4 -1 -6");
    read("", &layers, "").refuses("Tiled map").says("\nspikes=ignore  # 4 room(s)\n");
}

#[test]
fn a_tileset_tells_two_ids_apart() {
    let content = format!(r#"<tileset firstgid="11" name="lake"/>{}"#, csv("1,11,12,2,0,0"));
    read("", &content, "--tile cave:0=-1 --tile lake:0=-2 --tile 1=-3 --other 0")
        .has_cells("-1 -2 -3 / -3 0 0")
        .says("names all of cave:1, lake:1");
}

#[test]
fn an_object_goes_by_its_name_then_its_class_then_its_tile() {
    let objects = r#"<objectgroup><object name="a" type="b" gid="2" x="0" y="16"/><object name="z" class="b" gid="2" x="16" y="16"/><object name="z" gid="2147483650" x="32" y="16"/></objectgroup>"#;
    read("", objects, "--tile a=-1 --tile b=-2 --tile spikes=-3 --other 0")
        .has_cells("-1 -2 -3 / 0 0 0");
}

#[test]
fn an_object_covers_the_rooms_whose_centres_it_holds() {
    for (layer, object, cells) in [
        ("", r#"x="8" y="8" width="32" height="16">"#, "1 1 0 / 0 0 0 / 0 0 0"),
        ("", r#"x="17" y="33" width="2" height="2">"#, "0 0 0 / 0 0 0 / 0 1 0"),
        ("", r#"x="32" y="16"><point/>"#, "0 0 0 / 0 0 1 / 0 0 0"),
        ("", r#"x="4" y="4" width="40" height="40"><ellipse/>"#, "0 1 0 / 1 1 1 / 0 1 0"),
        ("", r#"x="4" y="4" width="40" height="40"><capsule/>"#, "0 1 0 / 1 1 1 / 0 1 0"),
        ("", r#"x="0" y="0"><polygon points="0,0 50,0 0,50"/>"#, "1 1 1 / 1 1 0 / 1 0 0"),
        ("", r#"x="0" y="0"><polyline points="0,0 48,0 0,48"/>"#, "1 1 1 / 0 1 1 / 1 1 0"),
        ("", r#"x="32" y="0" width="32" height="16" rotation="90">"#, "0 1 0 / 0 1 0 / 0 0 0"),
        ("", r#"x="24" y="24" width="16" height="16" rotation="180">"#, "1 0 0 / 0 0 0 / 0 0 0"),
        ("", r#"x="0" y="48" width="32" height="32" gid="1">"#, "0 0 0 / 1 1 0 / 1 1 0"),
        (
            "",
            r#"x="0" y="16" width="16" height="16" gid="1" rotation="90">"#,
            "0 0 0 / 1 0 0 / 0 0 0",
        ),
        ("", r#"x="32" y="0" width="16" height="16" gid="11">"#, "0 1 0 / 0 0 0 / 0 0 0"),
        (
            r#"offsetx="16" offsety="16""#,
            r#"x="0" y="0" width="16" height="16">"#,
            "0 0 0 / 0 0 0 / 0 0 1",
        ),
    ] {
        let content = format!(
            r#"<tileset firstgid="11" name="t" objectalignment="topright"/><group {layer}><objectgroup {layer}><object name="it" {object}</object></objectgroup></group>"#
        );
        read(r#"height="3""#, &content, "--tile it=-1 --other 0")
            .has_cells(&cells.replace('1', "-1"));
    }
    read(
        "",
        r#"<objectgroup><object name="it" x="-9" y="0"/></objectgroup>"#,
        "--tile it=-1 --other 0",
    )
    .says("lies outside the map");
    let objects = json!([{"name": "it", "x": 0, "y": 0, "polygon": [{"x": 0, "y": 0}, {"x": 34, "y": 0}, {"x": 0, "y": 34}]}]);
    file("map.tmj", tmj(json!([{"type": "objectgroup", "objects": objects}])))
        .run("map.tmj --tile it=-1 --other 0")
        .has_cells("-1 -1 0 / -1 0 0");
}

#[test]
fn a_fence_covers_all_that_it_passes_through_and_does_not_leak() {
    let line = |points: &str| format!(r#"x="0" y="0"><polyline points="{points}"/>"#);
    let polygon = |points: &str| line(points).replace("polyline", "polygon");
    for (object, cells) in [
        (line("24,0 24,32"), "0 # 0 / 0 # 0 / 0 0 0"),
        (line("0,16 32,16 32,0"), "0 0 # / # # # / 0 0 0"),
        (line("0,0 48,48"), "# 0 0 / # # 0 / 0 # #"),
        (line("4,4 8,16 12,4"), "# 0 0 / 0 0 0 / 0 0 0"),
        (line("-1e9,40 1e9,40"), "0 0 0 / 0 0 0 / # # #"),
        (r#"x="28" y="0" width="4" height="32">"#.into(), "0 # 0 / 0 # 0 / 0 0 0"),
        (r#"x="0" y="14" width="20" height="4">"#.into(), "0 0 0 / # # 0 / 0 0 0"),
        (r#"x="15.8" y="0" width="15" height="32.2">"#.into(), "0 # 0 / 0 # 0 / 0 0 0"),
        (polygon("15.8,0 30.8,0 30.8,48 15.8,48"), "0 # 0 / 0 # 0 / 0 # 0"),
        (polygon("15.8,0 30.8,0 30.8,31.8 48,31.8 48,46.8 15.8,46.8"), "0 # 0 / 0 # 0 / 0 # #"),
        // These cover rooms by half, and the last by a little less.
        (r#"x="8" y="16" width="32" height="16">"#.into(), "0 0 0 / # # # / 0 0 0"),
        (polygon("0,0 32,0 0,32"), "# # 0 / # 0 0 / 0 0 0"),
        (r#"x="8.2" y="16" width="31.6" height="16">"#.into(), "0 0 0 / 0 # 0 / 0 0 0"),
        (r#"x="0" y="16" width="48" height="0">"#.into(), "0 0 0 / # # # / 0 0 0"),
        (r#"x="17" y="0" width="4" height="48"><ellipse/>"#.into(), "0 # 0 / 0 # 0 / 0 # 0"),
        (polygon("2,0 48,46 48,44 4,0"), "# # 0 / 0 # # / 0 0 #"),
        (polygon("1,1 47,1 47,47 45,47 45,3 1,3"), "# # # / 0 0 # / 0 0 #"),
    ] {
        let content = format!(r#"<objectgroup><object name="it" {object}</object></objectgroup>"#);
        read(r#"height="3""#, &content, "--tile it=wall --other 0").has_cells(cells);
    }
}

#[test]
fn a_start_a_potion_or_a_key_is_one_thing_however_large() {
    let content =
        r#"<objectgroup><object name="it" x="0" y="0" width="64" height="32"/></objectgroup>"#;
    let run = |meaning: &str| read(r#"width="4""#, content, &format!("--tile it={meaning}"));
    run("5").has_cells("0 0 0 0 / 0 5 0 0");
    run("key").has_cells("0 0 0 0 / 0 K1 0 0");
    assert!(run("start").out.contains("start: 1,1;"));
    read(r#"width="4""#, content, "--tile it=door --keys 1").needs(1);
}

#[test]
fn a_map_is_read_as_tiled_reads_it() {
    let objects = |objects: &str| format!("<objectgroup>{objects}</objectgroup>");
    let set = |content: &str| {
        format!(
            r#"<tileset firstgid="11" name="t" tilewidth="32" tileheight="32">{content}</tileset>"#
        )
    };
    for (attributes, content, cells) in [
        ("", objects(r#"<object type="spikes" gid="0" x="16" y="0" width="16" height="16"/>"#), "0 1 0 / 0 0 0"),
        ("", r#"<layer x="2" y="1" width="1" height="1"><data encoding="csv">2</data></layer><layer/>"#.into(), "0 0 0 / 0 0 1"),
        (r#"infinite="1""#, csv("2,0,0,0,0,1"), "1 0 0 / 0 0 0"),
        (r#"orientation="oblique" skewx="16""#, objects(r#"<object type="spikes" x="8" y="24"/>"#) + &csv("0,2,0,0,0,0"), "0 1 0 / 1 0 0"),
        ("", set(r#"<tileoffset x="32" y="0"/>"#) + &objects(r#"<object type="spikes" gid="11" x="0" y="16" width="16" height="16"/>"#), "0 1 0 / 0 0 0"),
        ("", set(r#"<tile id="0"><image width="16" height="16"/></tile>"#) + &objects(r#"<object type="spikes" gid="11" x="0" y="32"/>"#), "0 0 0 / 1 0 0"),
        (r#"orientation="isometric" tilewidth="32""#, objects(r#"<object gid="2" x="48" y="32" width="32" height="64"/>"#), "0 0 0 / 0 0 1"),
        ("", objects(r#"<object template="a.tx" name="" x="16" y="16"/>"#), "0 0 0 / 0 1 0"),
    ] {
        file("map.tmx", tmx(attributes, &content))
            .with("a.tx", r#"<template><object name="spikes"/></template>"#)
            .run("map.tmx --tile spikes=-1 --other 0")
            .has_cells(&cells.replace('1', "-1"));
    }
    let layers = json!([{"width": 3.0, "height": 2.0, "data": [2.0, 0, 0, 0, 0, 0], "properties": {"jsonVersion": 1}}, {"type": "tilelayer"}]);
    file("map.json", tmj(layers)).run("map.json --tile spikes=-1 --other 0").needs(2);
}

#[test]
fn isometric_objects_count_in_tile_heights() {
    let objects = r#"<objectgroup><object name="a" x="16" y="0" width="32" height="16"/><object name="b" gid="1" x="32" y="32" width="32" height="16"/></objectgroup>
        <objectgroup offsetx="-16" offsety="8"><object name="c" x="8" y="8"/></objectgroup>"#;
    read(
        r#"orientation="isometric" tilewidth="32""#,
        objects,
        "--tile a=-1 --tile b=2 --tile c=3 --other 0",
    )
    .has_cells("0 -1 -1 / 3 2 0");
}

#[test]
fn an_infinite_map_is_cropped_to_its_tiles() {
    let chunks = r#"<chunk x="-4" y="-2" width="4" height="2">0,0,0,0,0,0,5,2</chunk><chunk x="-2" y="0" width="4" height="1">4,3,0,0</chunk>"#;
    let content = format!(
        r#"{}{}<objectgroup><object type="stairs" x="8" y="8"/></objectgroup>"#,
        csv(chunks),
        csv(r#"<chunk x="0" y="0" width="1" height="1">1</chunk>"#)
    );
    read(r#"infinite="1""#, &(content + &csv("")), LEGEND)
        .needs(NEEDS)
        .has_cells(CELLS)
        .says("room 0,0 is the tile at x -2, y -1");
    let chunks = json!([{"x": -16, "y": 32, "width": 3, "height": 2, "data": GIDS}]);
    let map = tmj(json!([{"type": "tilelayer", "chunks": chunks}])).replacen(
        '{',
        r#"{"infinite":true,"#,
        1,
    );
    file("map.tmj", map).run(&format!("map.tmj {LEGEND}")).has_cells(CELLS);
}

#[test]
fn tilesets_and_templates_lie_in_files_of_either_form() {
    let content = r#"<tileset firstgid="11" source="sets/old.tsj"/><objectgroup>
        <object gid="12" x="0" y="16"/><object template="sets/a.tx" x="16" y="16"/><object template="sets/a.tx" name="own" x="32" y="16"/>
        <object template="sets/b.tj" x="0" y="16"/></objectgroup>"#;
    Folder::new()
        .with("maps/map.tmx", tmx("", content))
        .with("maps/sets/old.tsj", r#"{"name": "old", "tilewidth": 16, "tileheight": 16, "tiles": {"1": {"type": "pit"}}}"#)
        .with("maps/sets/cave.tsx", tileset(""))
        .with("maps/sets/a.tx", r#"<template><tileset firstgid="7" source="cave.tsx"/><object name="a" gid="8" width="16" height="16"/></template>"#)
        .with("maps/sets/b.tj", r#"{"object": {"type": "lava", "width": 32, "height": 16}}"#)
        .run("maps/map.tmx --tile pit=-1 --tile spikes=-2 --tile own=-3 --tile lava=-4 --other 0")
        .has_cells("-1 -2 -3 / -4 -4 0");
}

#[test]
fn a_bad_map_is_refused_with_its_place_and_cause() {
    for (attributes, content, cause) in [
        (r#"orientation="hexagonal""#, String::new(), "hexagonal maps are not supported"),
        (r#"orientation="staggered""#, String::new(), "staggered maps are not supported"),
        (r#"width="wide""#, String::new(), r#"line 3: <map> cannot have width="wide""#),
        ("", csv("1,2,3"), "layer 'ground': it has 3 tiles, where 3 x 2 takes 6"),
        ("", csv("1,2,x,4,5,6"), "layer 'ground': tile 3: 'x' is not a tile id"),
        ("", layer(r#"encoding="base64" compression="zlib""#, "AAAA"), "its zlib data is damaged"),
        (
            "",
            layer(r#"encoding="base64" compression="lzma""#, "AAAA"),
            "the compression 'lzma' is unknown",
        ),
        (r#"width="2""#, csv("1,1,1,1,1,1"), "a tile outside the map, at 0,2"),
        (
            "",
            r#"<tileset firstgid="9" source="gone.tsx"/>"#.into(),
            "tileset gone.tsx: cannot open",
        ),
        (
            "",
            r#"<objectgroup name="o"><object id="4" x="nan"/></objectgroup>"#.into(),
            "layer 'o', object 4: its place or size is not a number",
        ),
        ("", "<group>".into(), "at 6:"),
    ] {
        read(attributes, &content, "--other 0").refuses(cause).says("map.tmx: Tiled map: ");
    }
}
