//! Where a thing stands, and what its collision shapes block.

use super::ldtk::{entities, grid, level, of_levels};
use super::tiled::{csv, tmx};
use super::{Run, file};
use serde_json::json;

const LEGEND: &str = "rock=wall\ntag:collision=wall\nogre=monster 5\nkey=key\ngate=door\nflask=3\nin=start\nout=exit\nledge=ledge right";

/// A map of 3 x 2 rooms.
pub fn run(ground: &str, content: &str, options: &str) -> Run {
    let legend = LEGEND.lines().filter(|line| {
        !line.ends_with("start") && !line.ends_with("exit")
            || content.contains(&format!("\"{}\"", line.split('=').next().unwrap()))
    });
    file("map.tmx", tmx("", &(csv(ground) + content)))
        .with("legend", Vec::from_iter(legend).join("\n"))
        .run(&format!("map.tmx --legend legend --other 0 {options}"))
}

/// Each as its class, and its left, top, width and height.
pub fn objects(all: &[(&str, [i32; 4])]) -> String {
    let one = |(class, [x, y, width, height]): &(&str, [i32; 4])| {
        format!(r#"<object type="{class}" x="{x}" y="{y}" width="{width}" height="{height}"/>"#)
    };
    format!("<objectgroup>{}</objectgroup>", String::from_iter(all.iter().map(one)))
}

fn picture(class: &str, x: i32, width: i32, height: i32) -> String {
    format!(
        r#"<objectgroup><object type="{class}" gid="1" x="{x}" y="32" width="{width}" height="{height}"/></objectgroup>"#
    )
}

#[test]
fn a_picture_is_not_a_footprint() {
    run("3,3,3,1,1,1", &picture("ogre", 16, 16, 30), "").has_cells("# # # / 0 M5 0");
    run("1,1,1,1,1,1", &picture("ogre", 16, 16, 30), "").has_cells("0 0 0 / 0 M5 0");
    run("1,1,1,1,1,1", &picture("ogre", 16, 32, 32), "").has_cells("0 M5 M5 / 0 M5 M5").needs(6);
    run("3,3,3,1,1,1", &picture("out", 16, 16, 32), "").has_cells("# # # / 0 0 0");
    run("1,3,1,1,1,1", &objects(&[("out", [16, 0, 32, 16])]), "")
        .has_cells("0 # 0 / 0 0 0")
        .prints("goal: 0,2");
    run("1,1,1,3,1,1", &objects(&[("in", [0, 0, 32, 32])]), "").prints("start: 1,1");
}

#[test]
fn only_a_door_or_an_exit_opens_a_wall() {
    for class in ["ogre", "key", "flask"] {
        run("1,3,1,1,3,1", &objects(&[(class, [16, 0, 16, 16])]), "")
            .has_no_route("walls")
            .says("lies in a wall");
    }
    run("1,3,1,1,3,1", &objects(&[("gate", [16, 0, 16, 32])]), "--keys 1").needs(1);
    run("1,3,1,1,3,1", &objects(&[("out", [16, 0, 16, 16])]), "").needs(1);
}

#[test]
fn an_exit_that_touches_the_edge_from_outside_covers_the_rooms_there() {
    run("1,1,3,1,1,1", &objects(&[("out", [48, 0, 16, 32])]), "").prints("goal: 1,2;");
    run("1,1,1,1,1,1", &objects(&[("out", [16, -16, 16, 16])]), "").prints("goal: 0,1;");
    run("1,1,1,1,1,1", &objects(&[("out", [49, 0, 16, 16])]), "").says("lies outside the map");
}

#[test]
fn an_ldtk_entity_stands_in_its_own_cell() {
    let mut things =
        entities(&[("in", [40, 8], [0.5, 0.5], 32), ("ogre", [8, 32], [0.5, 1.0], 16)]);
    things["entityInstances"][1]["height"] = 32.into();
    let layers = json!([things, grid("Ground", 16, 3, &[0, 2, 0, 0, 2, 0])]);
    file("a.ldtk", of_levels(json!([level("Hall", layers)])))
        .with("legend", LEGEND)
        .run("a.ldtk --legend legend --other 0 --goal 0,0")
        .has_cells("0 # 0 / M5 # 0")
        .prints("start: 0,2")
        .has_no_route("walls");
}

#[test]
fn collision_shapes_have_a_size_and_a_place() {
    let set = |side: i32, shape: &str| {
        format!(
            r#"<tileset firstgid="11" name="t" tilewidth="{side}" tileheight="{side}"><tile id="0"><objectgroup><object {shape}</object></objectgroup></tile></tileset>"#
        )
    };
    let flipped = format!("0,0,0,{},1,1", 11 + (1_u32 << 31));
    let tree = |gid: u32| {
        format!(
            r#"<objectgroup><object gid="{gid}" x="0" y="32" width="32" height="32"/></objectgroup>"#
        )
    };
    for (ground, content, cells) in [
        ("0,0,0,11,1,1", set(32, r#"width="32" height="32">"#), "# # 0 / # # 0"),
        ("0,0,0,11,1,1", set(32, r#"x="16" width="16" height="16">"#), "0 # 0 / 0 0 0"),
        (&flipped, set(32, r#"x="16" width="16" height="16">"#), "# 0 0 / 0 0 0"),
        ("0,11,0,0,0,0", set(16, r#"x="-1" y="13" width="18" height="3">"#), "0 # 0 / 0 0 0"),
        ("0,11,0,0,0,0", set(16, r#"x="8" y="8"><point/>"#), "0 0 0 / 0 0 0"),
        (
            "0,0,0,0,0,0",
            set(64, r#"x="32" y="32" width="32" height="32">"#) + &tree(11),
            "0 0 0 / 0 # 0",
        ),
        (
            "0,0,0,0,0,0",
            set(64, r#"x="32" y="32" width="32" height="32">"#) + &tree(11 + (1 << 30)),
            "0 # 0 / 0 0 0",
        ),
    ] {
        run(ground, &content, "--tile cave:0=0").has_cells(cells);
    }
}

#[test]
fn a_flipped_or_turned_tile_turns_its_direction() {
    let set = r#"<tileset firstgid="11" name="t"><tile id="0" type="ledge"/></tileset>"#;
    let gids = [0_u32, 4, 2, 5, 3, 1].map(|flips| (11 + (flips << 29)).to_string()).join(",");
    run(&gids, set, "").has_cells("L> L< L> / Lv L^ Lv");
    let turned = |angle| {
        format!(
            r#"{set}<objectgroup><object gid="11" x="16" y="16" width="16" height="16" rotation="{angle}"/></objectgroup>"#
        )
    };
    run("0,0,0,0,0,0", &turned(90), "").has_cells("0 0 0 / 0 Lv 0");
    run("0,0,0,0,0,0", &turned(45), "").refuses("neither along a row nor along a column");
}

#[test]
fn a_lock_takes_the_open_rooms_that_it_covers_by_half() {
    let door = objects(&[("gate", [8, 0, 32, 16])]);
    run("1,1,1,1,1,1", &door, "").has_cells("D1 D1 D1 / 0 0 0");
    run("1,1,3,1,1,1", &door, "").has_cells("D1 D1 # / 0 0 0");
}
