//! LDtk projects.

use super::{CELLS, NEEDS, file, tiled::LEGEND};
use serde_json::{Value, json};

pub fn grid(name: &str, size: u32, cols: usize, values: &[u32]) -> Value {
    json!({"__identifier": name, "__type": "IntGrid", "__gridSize": size, "__cWid": cols, "__cHei": values.len() / cols, "layerDefUid": 1, "intGridCsv": values})
}

/// `__grid` is in the layer's own, finer cells.
pub fn entities(list: &[(&str, [i32; 2], [f64; 2], u32)]) -> Value {
    let entity = |&(name, px, pivot, width): &(&str, [i32; 2], [f64; 2], u32)| json!({"__identifier": name, "__grid": ([0, 1].map(|axis| (px[axis] - i32::from(pivot[axis] == 1.0)) / 4)), "px": px, "__pivot": pivot, "width": width, "height": 16});
    let list: Vec<_> = list.iter().map(entity).collect();
    json!({"__identifier": "Things", "__type": "Entities", "__gridSize": 4, "__cWid": 12, "__cHei": 8, "layerDefUid": 2, "entityInstances": list})
}

pub fn level(name: &str, layers: Value) -> Value {
    json!({"identifier": name, "pxWid": 48, "pxHei": 32, "layerInstances": layers})
}

fn common(name: &str) -> Value {
    level(
        name,
        json!([
            entities(&[("door", [0, 0], [0.0; 2], 16), ("stairs", [40, 32], [0.5, 1.0], 16)]),
            grid("Ground", 16, 3, &[0, 1, 0, 3, 2, 0])
        ]),
    )
}

fn project(levels: Value, worlds: Value) -> String {
    let values = json!([{"value": 1, "identifier": "spikes"}, {"value": 2, "identifier": "rock"}, {"value": 3, "identifier": "potion"}, {"value": 4, "identifier": null}]);
    json!({"jsonVersion": "1.5.3", "defaultGridSize": 16, "defs": {"layers": [{"uid": 1, "intGridValues": values}]}, "levels": levels, "worlds": worlds}).to_string()
}

pub fn sample() -> String {
    project(json!([common("Hall")]), json!([]))
}

pub fn with_own_file(path: &str) -> Value {
    json!({"identifier": "Hall", "pxWid": 48, "pxHei": 32, "layerInstances": null, "externalRelPath": path})
}

pub fn of_levels(levels: Value) -> String {
    project(levels, json!([]))
}

#[test]
fn a_level_lies_in_the_project_or_in_a_file_of_its_own() {
    file("a.ldtk", sample()).run(&format!("a.ldtk {LEGEND}")).needs(NEEDS).has_cells(CELLS);
    let folder = file("game/a.ldtk", of_levels(json!([with_own_file("a/Hall.ldtkl")])));
    folder.run("game/a.ldtk --other 0").refuses("level Hall: a/Hall.ldtkl: cannot open");
    folder
        .with("game/a/Hall.ldtkl", common("Hall").to_string())
        .run(&format!("game/a.ldtk {LEGEND}"))
        .has_cells(CELLS);
}

#[test]
fn a_room_is_a_cell_of_the_finest_grid_and_the_first_layer_is_on_top() {
    let layers = json!([grid("Fine", 16, 3, &[4, 0, 0, 0, 1, 0]), grid("Coarse", 32, 2, &[4, 0])]);
    let folder = file("a.ldtk", of_levels(json!([level("Hall", layers)])));
    folder
        .run("a.ldtk --tile Fine:4=-1 --tile Coarse:4=-2 --tile 1=-3 --tile 0=7")
        .has_cells("-1 -2 7 / -2 -3 7");
}

#[test]
fn an_entity_is_moved_by_its_pivot_and_its_layer() {
    let mut layer = entities(&[("lava", [32, 16], [1.0, 1.0], 32)]);
    (layer["__pxTotalOffsetX"], layer["__pxTotalOffsetY"]) = (16.into(), 16.into());
    file(
        "a.ldtk",
        of_levels(json!([level("Hall", json!([layer, grid("Ground", 16, 3, &[0; 6])]))])),
    )
    .run("a.ldtk --tile lava=-9 --other 0")
    .has_cells("0 0 0 / 0 -9 -9");
}

#[test]
fn each_level_of_each_world_is_solved_in_turn_even_after_a_bad_one() {
    let broken = level("Ruin", json!([grid("Ground", 16, 4, &[1; 7])]));
    let worlds = json!([{"identifier": "Up", "levels": [common("Hall"), broken]}, {"identifier": "Down", "levels": [common("Hall"), common("Crypt")]}]);
    let folder = file("a.ldtk", project(json!([]), worlds));
    let run = folder.run(&format!("a.ldtk {LEGEND} --json"));
    run.says("level Ruin: layer 'Ground': intGridCsv has 7 values");
    let names: Vec<_> = run.json().iter().map(|line| line["level"].clone()).collect();
    assert_eq!((run.status, json!(names)), (2, json!(["Hall", "Hall", "Crypt"])));
    folder.run(&format!("a.ldtk {LEGEND} --level Crypt")).needs(NEEDS);
    folder.run(&format!("a.ldtk {LEGEND} --level Down/Hall")).needs(NEEDS);
    folder.run("a.ldtk --level Attic").refuses("no level 'Attic', only: Hall, Ruin, Hall, Crypt");
    folder.run("a.ldtk --png a.png").refuses("choose one with --level");
}

#[test]
fn a_name_stays_text() {
    let name = "\u{1B}[2J\"\n\u{202E}\u{9B}";
    let folder = file(
        "a.ldtk",
        of_levels(json!([
            common(name),
            level(name, json!([entities(&[(name, [0, 0], [0.0; 2], 16)])]))
        ])),
    );
    assert_eq!(folder.run("a.ldtk --other 0 --json").json()[0]["level"], name);
    assert!(!folder.run("a.ldtk --other 0 --json").out.contains(['\u{9B}', '\u{202E}']));
    for run in [folder.run("a.ldtk --other 0"), folder.run("a.ldtk")] {
        let shown = run.out + &run.notes;
        assert!(
            shown.contains(r#"\u{1b}[2J"\n\u{202e}"#) && !shown.contains(['\u{1B}', '\u{202E}']),
            "{shown}"
        );
    }
}

#[test]
fn fields_tags_and_layers_are_names() {
    let mut things = entities(&[
        ("Item", [0, 0], [0.0; 2], 16),
        ("Item", [16, 0], [0.0; 2], 16),
        ("Item", [32, 0], [0.0; 2], 16),
    ]);
    let field = |name: &str, value: Value| json!({"__identifier": name, "__value": value});
    things["entityInstances"][0]["fieldInstances"] =
        json!([field("holds", json!(["Gold", "Health"]))]);
    things["entityInstances"][1]["fieldInstances"] =
        json!([field("holds", json!([])), field("hurts", json!(4))]);
    things["entityInstances"][2]["fieldInstances"] = json!([field("hurts", Value::Null)]);
    things["entityInstances"][2]["__tags"] = json!(["hot"]);
    let tile = |x: u32, id: u32| json!({"px": [x, 16], "t": id});
    let mut tiles = grid("Tiles", 16, 3, &[]);
    (tiles["__type"], tiles["__tilesetDefUid"]) = ("Tiles".into(), 5.into());
    (tiles["gridTiles"], tiles["autoLayerTiles"]) =
        (json!([tile(0, 7), tile(16, 8)]), json!([tile(32, 7)]));
    let mut project: Value =
        serde_json::from_str(&of_levels(json!([level("Hall", json!([things, tiles]))]))).unwrap();
    project["defs"]["tilesets"] =
        json!([{"uid": 5, "enumTags": [{"enumValueId": "Solid", "tileIds": [7]}]}]);
    file("a.ldtk", project.to_string())
        .run("a.ldtk --tile property:holds:Health=3 --tile property:hurts=-value --tile tag:hot=-9 --tile tag:Solid=wall --tile layer:Tiles=-1")
        .has_cells("3 -4 -9 / # -1 #");
}

#[test]
fn the_rooms_are_the_grids_own_cells_and_a_coarse_potion_is_one() {
    let mut moved = grid("Ground", 16, 2, &[0, 0, 1, 1]);
    moved["__pxTotalOffsetX"] = 8.into();
    let coarse = json!([grid("Fine", 16, 3, &[0; 6]), grid("Coarse", 32, 2, &[3, 0])]);
    for (layers, cells) in [(json!([moved]), "0 0 / -6 -6"), (coarse, "0 0 0 / 4 0 0")] {
        file("a.ldtk", of_levels(json!([level("Hall", layers)])))
            .run("a.ldtk --tile spikes=-6 --tile potion=4 --other 0")
            .has_cells(cells);
    }
}

fn tiles(size: u32, list: &[(u32, u32, u8)]) -> Value {
    let tile = |&(x, id, flips): &(u32, u32, u8)| json!({"px": [x, 0], "t": id, "f": flips});
    let mut layer = grid("Tiles", size, 1, &[]);
    (layer["__type"], layer["__tilesetDefUid"]) = ("Tiles".into(), 5.into());
    layer["gridTiles"] = list.iter().map(tile).collect();
    layer
}

#[test]
fn a_tile_has_an_id_and_flips_and_without_an_intgrid_its_layer_is_the_grid() {
    let run = |layers: Value, legend: &str| {
        let mut project: Value =
            serde_json::from_str(&of_levels(json!([level("Hall", layers)]))).unwrap();
        project["defs"]["tilesets"] =
            json!([{"uid": 5, "identifier": "Cave", "relPath": "cave.png"}]);
        file("a.ldtk", project.to_string())
            .with("ledge", "9=ledge right")
            .run(&format!("a.ldtk --other 0 {legend}"))
    };
    run(json!([tiles(24, &[(24, 7, 0)])]), "--tile 7=-5").has_cells("0 -5 / 0 0");
    run(json!([tiles(16, &[(0, 9, 0), (16, 9, 1), (32, 9, 2)])]), "--legend ledge")
        .has_cells("L> L< L> / 0 0 0");
    // The IntGrid has a value 1 of its own.
    let both = json!([tiles(16, &[(16, 1, 0)]), grid("Ground", 16, 3, &[1, 0, 0, 0, 0, 0])]);
    run(both.clone(), "--tile 1=-1").has_cells("-1 0 0 / 0 0 0");
    run(both.clone(), "--tile 1=-1 --tile Cave:1=-2").has_cells("-1 -2 0 / 0 0 0");
    run(both, "--png cave.png").refuses("would replace cave.png, which the map uses");
}
