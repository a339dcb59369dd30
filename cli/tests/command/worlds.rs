//! Many maps as one level, and switches.

use super::ldtk::of_levels;
use super::values_with_parts::ldtk_row;
use super::{Folder, Run, file};
use serde_json::{Value, json};

pub const LEGEND: &str =
    "#=wall\n@=start\n>=exit\n^=-2\n+=3\nm=monster 3\nk=key\nd=door\nv=ledge down";

/// A class, a row and a column, and properties.
pub type Object = (&'static str, [usize; 2], Value);

/// Each character other than a dot is an object of that class.
pub fn tmj(rows: &str, more: &[Object]) -> String {
    let at = |class: &str, [row, col]: [usize; 2]| json!({"type": class, "x": 16 * col, "y": 16 * row, "width": 16, "height": 16});
    let cells = rows.lines().enumerate().flat_map(|(row, line)| {
        line.chars().enumerate().map(move |(col, cell)| (cell, [row, col]))
    });
    let mut objects = Vec::from_iter(
        cells.filter(|cell| cell.0 != '.').map(|(cell, room)| at(&cell.to_string(), room)),
    );
    for (id, (class, room, properties)) in (1..).zip(more) {
        let kind = |name: &str| if name == "targets" { "object" } else { "string" };
        let all = properties
            .as_object()
            .into_iter()
            .flatten()
            .map(|(name, value)| json!({"name": name, "type": kind(name), "value": value}));
        let mut object = at(class, *room);
        (object["id"], object["name"], object["properties"]) =
            (id.into(), properties["name"].clone(), all.collect());
        objects.push(object);
    }
    let (width, height) = (rows.lines().next().unwrap().len(), rows.lines().count());
    json!({"orientation": "orthogonal", "width": width, "height": height, "tilewidth": 16, "tileheight": 16, "layers": [{"draworder": "index", "objects": objects}]}).to_string()
}

fn world(maps: [String; 2], legend: &str, options: &str) -> Run {
    let folder = file("a.tmj", &maps[0])
        .with("in/b.tmj", &maps[1])
        .with("legend", format!("{LEGEND}\n{legend}"));
    folder.run(&format!("--world a.tmj in/b.tmj --legend legend --other 0 {options}"))
}

const BY_PLACE: &str = "P=warp property:map at property:x property:y";
const BY_NAME: &str = "P=warp property:map property:to\nL=stairs this:map this:name";

fn to(room: [usize; 2], map: &str, x: i32, y: i32) -> Object {
    ("P", room, json!({"map": map, "x": x, "y": y}))
}

#[test]
fn a_room_has_its_map_and_no_spare_room_shows() {
    let maps =
        || [tmj("@k..", &[to([0, 3], "in/B.tmj", 0, 0)]), tmj("..d>", &[to([0, 0], "a", 3, 0)])];
    let rooms = |map| (0..4).map(move |col| json!([0, col, map]));
    let line = &world(maps(), BY_PLACE, "--json --strict").json()[0];
    assert_eq!(line["route"], Value::from_iter(rooms("a").chain(rooms("b"))));
    assert_eq!(
        (&line["findings"], &line["rows"], &line["file"]),
        (&json!([]), &Value::Null, &json!("a.tmj"))
    );
    world(maps(), BY_PLACE, "")
        .needs(1)
        .prints("a:0,3   warps to b:0,0\nin b, from b:0,0\n  b:0,2   opens the door\n\n");
    world(maps(), BY_PLACE, "--start b:0,1 --goal a:0,0 --png w.png").prints("route of 6 rooms");
    world(maps(), BY_PLACE, "--start 0,1").refuses("--start needs its map");
    world(maps(), BY_PLACE, "--goal c:0,1").refuses("there is no map 'c', only: a, b");
    world(maps(), BY_PLACE, "--goal b:1,1").refuses("--goal 1,1 is outside the map");
}

#[test]
fn nobody_walks_across_a_portal_and_it_takes_him_only_from_beside_it() {
    let back = to([0, 2], "a", 0, 0);
    // Each visit brings him to both sides.
    world(
        [tmj("@.", &[to([0, 1], "b", 2, 0)]), tmj("k....d>", std::slice::from_ref(&back))],
        BY_PLACE,
        "",
    )
    .needs(1)
    .prints("of 14 rooms");
    world([tmj("@.", &[to([0, 1], "b", 0, 0)]), tmj("...>", &[back])], BY_PLACE, "")
        .has_no_route("");
    let shut_in =
        || [tmj("@.#>", &[to([0, 1], "b", 0, 0)]), tmj(".#\n#.", &[to([0, 0], "a", 3, 0)])];
    for (moves, status) in [("4", 1), ("8-no-corners", 1), ("8", 0)] {
        assert_eq!(
            world(shut_in(), BY_PLACE, &format!("--moves {moves}")).status,
            status,
            "{moves}"
        );
    }
}

#[test]
fn what_harms_him_at_a_landing_is_never_skipped() {
    for (rows, more) in [
        ("^.>", vec![]),
        ("^.>", vec![to([0, 0], "a", 0, 0)]),
        (".^>", vec![to([0, 0], "a", 0, 0)]),
    ] {
        world([tmj("@.", &[to([0, 1], "b", 0, 0)]), tmj(rows, &more)], BY_PLACE, "")
            .refuses("holds both");
    }
}

#[test]
fn words_have_parts_and_landings_share_rooms() {
    let portal = |col, map: &str, to: &str| ("P", [0, col], json!({"map": map, "to": to}));
    let landing = |col, name: &str| ("L", [0, col], json!({"name": name}));
    let b = || tmj("..>#.", &[landing(0, "west gate"), landing(0, "east"), landing(4, "unused")]);
    let both = world(
        [tmj(".@.", &[portal(0, "b.tmj", "West gate"), portal(2, "b", "east")]), b()],
        BY_NAME,
        "--strict",
    );
    assert_eq!(both.needs(1).prints("can reach every thing").notes.matches("stairs").count(), 0);
    world([tmj("@.", &[portal(1, "b west", "gate")]), b()], BY_NAME, "")
        .has_no_route("")
        .prints("broken link");
    let own_keys = "k2=key this:map\nd2=door this:map";
    world(
        [
            tmj("@.", &[("k2", [0, 0], json!({})), to([0, 1], "b", 0, 0)]),
            tmj("..>", &[("d2", [0, 1], json!({}))]),
        ],
        &format!("{own_keys}\n{BY_PLACE}"),
        "",
    )
    .has_no_route("the b door at b:0,1");
    let spaced = [("K", [0, 1], json!({"my colour": "dark red"})), ("D", [0, 2], json!({}))];
    world([tmj("@..>", &spaced), tmj(".", &[])], "K=key property:my colour\nD=door dark red", "")
        .needs(1);
}

#[test]
fn a_link_that_leads_nowhere_is_a_wall_and_a_finding() {
    for (portal, legend, cause) in [
        (to([0, 0], "inn", 0, 0), BY_PLACE, "there is no map 'inn'"),
        (to([0, 0], "b", 2, 0), BY_PLACE, "x 2, y 0 of 'b' is outside that map"),
        (to([0, 0], "b", 0, -1), BY_PLACE, "x 0, y -1 of 'b' is outside that map"),
        (
            to([0, 0], "b", 16, 15),
            "P=warp property:map at pixel property:x property:y",
            "pixel x 16, y 15 of 'b' is in a wall",
        ),
        (("P", [0, 0], json!({"map": "b", "to": "well"})), BY_NAME, "there is no landing 'b well'"),
        (
            ("P", [0, 0], json!({"targets": 9})),
            "property:targets=stairs value",
            "what it refers to is on no map",
        ),
    ] {
        let run = |options| {
            world([tmj(".@>", std::slice::from_ref(&portal)), tmj(".#", &[])], legend, options)
        };
        run("").needs(1).prints(&format!("at a:0,0 counts as a wall, since {cause}"));
        let strict = run("--strict --json");
        assert_eq!(
            (strict.status, &strict.json()[0]["findings"], &strict.json()[0]["broken"]),
            (1, &json!(["broken link"]), &json!([[0, 0, "a"]]))
        );
    }
    world([tmj("o@>", &[]), tmj(".", &[])], "o=warp hole", "")
        .says("so it is a pit")
        .prints("soft lock");
}

#[test]
fn a_world_has_one_start_and_says_what_it_cannot_hold() {
    let maps = || [tmj("@>", &[]), tmj("@^>", &[])];
    world(maps(), "", "").refuses("several maps have a start, so choose one with --level: a, b");
    world(maps(), "", "--level b").needs(3);
    world(maps(), "", "--level c").refuses("the world has no map 'c'");
    world(maps(), "@2=0", "--level a --moves toward").refuses("a world needs free movement");
    let keys = Vec::from_iter((1..18).map(|col| ("K", [0, col], json!({"c": col}))));
    world([tmj(&format!("@{}", ".".repeat(17)), &keys), tmj(">", &[])], "K=key property:c", "")
        .refuses("more than 16 colours")
        .says("'17' ('K' at a:0,17)");
    let twins = file("a.tmj", &maps()[0]).with("in/a.tmj", &maps()[1]);
    twins.run("--world a.tmj in/a.tmj --other 0").refuses("two maps are called 'a'");
    twins.run("--world a.tmj --other 0").refuses("a world has no corners");
}

#[test]
fn a_world_file_lays_maps_by_list_or_by_pattern() {
    let run = |world: Value| {
        let folder =
            Folder::new().with("m0_0.tmj", tmj("@.\n..", &[])).with("m1_0.tmj", tmj("^>", &[]));
        folder
            .with("legend", LEGEND)
            .with("a.world", world.to_string())
            .run("a.world --legend legend --other 0")
    };
    let at = |x, y| {
        run(
            json!({"maps": [{"fileName": "m0_0.tmj", "x": 0, "y": 0}, {"fileName": "m1_0.tmj", "x": x, "y": y}]}),
        )
    };
    at(32, 16).needs(3);
    at(0, -16).needs(1);
    at(32, 32).has_no_route("");
    at(33, 3).has_no_route("");
    at(16, 0).refuses("the maps 'm0_0' and 'm1_0' overlap");
    at(32, 8).refuses("touch, but their grids do not line up");
    run(json!({"patterns": [{"regexp": r"m(\d+)_(\d+)\.tmj", "multiplierX": 32, "offsetY": 5}]}))
        .needs(3);
    run(json!({"patterns": [{"regexp": r"m(\d+)_"}]})).refuses("needs two groups");
    run(json!({"maps": [{"fileName": "lost.tmj"}]})).refuses("lost.tmj: cannot open");
    run(json!({})).refuses("the world has no maps");
}

/// Two rows of entities, of which the second lies at this x and depth.
fn ldtk(rows: [&[(&str, Value)]; 2], layout: &str, [x, depth]: [i32; 2], options: &str) -> Run {
    let level = |at: usize| {
        let text = ldtk_row(&vec![0; rows[at].len()], rows[at])
            .replace(r#""iid":""#, &format!(r#""iid":"{at}."#));
        let mut level = serde_json::from_str::<Value>(&text).unwrap()["levels"][0].take();
        (level["identifier"], level["worldX"], level["worldY"], level["worldDepth"]) =
            (["A", "B"][at].into(), [0, x][at].into(), 0.into(), [0, depth][at].into());
        level
    };
    let project = of_levels(json!([level(0), level(1)])).replacen(
        '{',
        &format!(r#"{{"worldLayout":"{layout}","#),
        1,
    );
    let legend = format!("{LEGEND}\nP=warp property:f\nS=switch property:f");
    file("a.ldtk", project)
        .with("legend", legend)
        .run(&format!("a.ldtk --legend legend --other 0 {options}"))
}

fn plain(classes: &'static str) -> Vec<(&'static str, Value)> {
    classes.split(' ').map(|class| (class, Value::Null)).collect()
}

#[test]
fn ldtk_levels_touch_in_two_layouts_at_one_depth() {
    let run = |layout, at, options| ldtk([&plain("@ k ."), &plain("d ^ >")], layout, at, options);
    run("Free", [48, 0], "--world").needs(3);
    run("GridVania", [48, 0], "--world").needs(3);
    run("GridVania", [48, 1], "--world").has_no_route("");
    run("LinearHorizontal", [48, 0], "--world").has_no_route("");
    run("Free", [48, 0], "").prints("--world solves");
    run("Free", [48, 0], "--json --level B").says("--world solves");
    assert!(!run("Free", [96, 0], "").out.contains("--world"));
}

#[test]
fn references_and_switches_reach_across_levels() {
    let refers = |class, iid| vec![(class, json!({"entityIid": iid}))];
    let (a, b) =
        ([plain("@"), refers("P", "1.0")].concat(), [refers("P", "0.1"), plain(". >")].concat());
    ldtk([&a, &b], "Free", [999, 0], "--world --strict").needs(1);
    ldtk([&a, &b], "Free", [999, 0], "--level A").refuses("give --world");
    let (a, b) = (plain("@ . >"), refers("S", "0.1"));
    ldtk([&a, &b], "Free", [-16, 0], "--world").needs(1).prints("B:0,0   presses the switch");
    ldtk([&a, &b], "Free", [-16, 0], "--level A").has_no_route("the gate at 0,1");
}

#[test]
fn a_point_names_the_room_that_it_points_at() {
    let run = |back: Value, meaning: &str| {
        let row = [
            plain("@"),
            vec![("P", json!({"cx": 3, "cy": 0}))],
            plain("#"),
            vec![("P", back)],
            plain(". >"),
        ]
        .concat();
        let legend = format!("{LEGEND}\nproperty:f={meaning} value");
        file("a.ldtk", ldtk_row(&[0; 6], &row))
            .with("legend", legend)
            .run("a.ldtk --legend legend --other 0 --json")
    };
    for (back, meaning) in [
        (Value::Null, "warp"),
        (Value::Null, "stairs"),
        (json!({"cx": 1, "cy": 0}), "warp"),
        (json!({"cx": 1, "cy": 0}), "stairs"),
    ] {
        let line = &run(back, meaning).json()[0];
        assert_eq!(
            json!([line["rows"], line["route"], line["findings"]]),
            json!([1, [[0, 0], [0, 1], [0, 3], [0, 4], [0, 5]], []])
        );
    }
}

#[test]
fn a_switch_opens_what_it_refers_to_even_from_a_wall() {
    let run = |rows, switch, gate| {
        let objects = [("S", switch, json!({"targets": 2})), (gate, [1, 2], json!({}))];
        file("a.tmj", tmj(rows, &objects))
            .with("legend", format!("{LEGEND}\nS=switch property:targets"))
            .run("a.tmj --legend legend --other 0")
    };
    for gate in ["#", "d", "m", "unnamed"] {
        run("####\n@..>", [1, 1], gate)
            .needs(1)
            .prints("presses the switch\n  1,2     opens the gate");
    }
    run(".####\n#@..>", [0, 1], "#").needs(1).prints("can reach every thing");
    run("#####\n@...>", [0, 2], "#")
        .has_no_route("the gate at 1,2")
        .prints("cannot be reached: the switch at 0,2");
    run("#####\n@...>", [0, 3], "#")
        .has_no_route("")
        .prints("cannot be reached: the switch at 0,3\n");
    file("a", "@>").run("a --tile @=switch").refuses("a switch needs the property");
}
