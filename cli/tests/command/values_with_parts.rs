//! Classes, lists, enums and points as the values of properties.

use super::ldtk::{grid, level, of_levels};
use super::properties::{row, run};
use super::{Run, file};
use serde_json::{Value, json};

fn set(properties: &str) -> String {
    format!("<properties>{properties}</properties>")
}

fn class(name: &str, class: &str, members: &str) -> String {
    format!(
        r#"<property name="{name}" type="class" propertytype="{class}">{}</property>"#,
        set(members)
    )
}

fn int(name: &str, value: i32, attributes: &str) -> String {
    format!(r#"<property name="{name}" type="int" value="{value}" {attributes}/>"#)
}

/// A row of objects of Tiled's JSON, each with its class and its properties.
fn tmj_row(objects: &[(&str, Value)]) -> String {
    let one = |(at, (class, properties)): (usize, &(&str, Value))| json!({"id": at + 1, "type": class, "x": 16 * at + 1, "y": 1, "properties": properties});
    let layer = json!({"objects": Vec::from_iter(objects.iter().enumerate().map(one))});
    json!({"orientation": "orthogonal", "width": objects.len(), "height": 1, "tilewidth": 16, "tileheight": 16, "layers": [layer]}).to_string()
}

/// A row of entities, each with its name and the value of its field `f`, over these IntGrid values.
pub fn ldtk_row(ground: &[u32], entities: &[(&str, Value)]) -> String {
    let one = |(at, (name, value)): (usize, &(&str, Value))| json!({"__identifier": name, "iid": at.to_string(), "__grid": [at, 0], "px": [16 * at, 0], "__pivot": [0, 0], "width": 16, "height": 16, "fieldInstances": [{"__identifier": "f", "__value": value}]});
    let entities = Vec::from_iter(entities.iter().enumerate().map(one));
    let things = json!({"__identifier": "Things", "__type": "Entities", "__gridSize": 16, "__cWid": 0, "__cHei": 0, "layerDefUid": 2, "entityInstances": entities});
    of_levels(json!([level("Hall", json!([things, grid("Ground", 16, ground.len(), ground)]))]))
}

fn in_project(map: &str, types: Value, legend: &str) -> Run {
    let project = json!({"propertyTypes": types}).to_string();
    let folder = file("a.tmx", map).with("a.tiled-project", project).with("legend", legend);
    folder.run("a.tmx --legend legend --other 0")
}

#[test]
fn equal_values_are_one_word_and_different_ones_are_not() {
    let legend = "Key=key property:f\nDoor=door property:f";
    let types = json!([{"name": "Lock", "type": "class", "members": [{"name": "a", "type": "int", "value": 1}, {"name": "b", "type": "int", "value": 2}]}]);
    let (a, b) = (int("a", 1, ""), int("b", 5, ""));
    for (name, members, status) in [
        ("Lock", b.clone() + &a, 0),
        ("Lock", b.clone(), 0),
        ("Lock", a.clone(), 1),
        ("Bolt", a.clone() + &b, 1),
    ] {
        let [key, door] = [class("f", "Lock", &(a.clone() + &b)), class("f", name, &members)]
            .map(|one| set(&one));
        let map = row(&[(r#"type="Key""#, &key), (r#"type="Door""#, &door)]);
        assert_eq!(in_project(&map, types.clone(), legend).status, status, "{name} {members}");
    }
    for (x, status) in [(0, 0), (16, 1)] {
        let [key, door] = [json!({"x": 0, "y": 16}), json!({"y": 16, "x": x})];
        let saved = |value: &Value| json!([{"name": "f", "type": "class", "value": value}]);
        assert_eq!(
            run("a.tmj", tmj_row(&[("Key", saved(&key)), ("Door", saved(&door))]), legend).status,
            status
        );
        assert_eq!(
            run("a.ldtk", ldtk_row(&[0, 0], &[("Key", key), ("Door", door)]), legend).status,
            status
        );
    }
}

#[test]
fn every_item_of_a_list_counts() {
    let door = |needs: Value, legend: &str| {
        let map = ldtk_row(&[0; 3], &[("Key", json!(null)), ("Door", needs)]);
        run("a.ldtk", map, &format!("Key=key red\n{legend}"))
    };
    for legend in [
        "property:f=door value",
        "Door=door property:f",
        "property:f:red=door red\nproperty:f:blue=door blue",
    ] {
        door(json!(["red"]), legend).needs(1);
        door(json!(["red", "blue"]), legend).refuses("room 0,1");
    }
    door(json!(["red", "red"]), "property:f=door value").refuses("room 0,1");
    door(json!(["red", "blue"]), "property:f=door red").needs(1);
    door(json!([2, 2, 3]), "property:f=-value").needs(8);
    let list =
        r#"<property name="f" type="list"><item value="red"/><item value="blue"/></property>"#;
    let map = row(&[(r#"type="Key""#, ""), ("", &set(list)), ("", "")]);
    run("a.tmx", map, "Key=key red\nproperty:f=door value").refuses("room 0,1");
}

#[test]
fn a_member_is_a_property_too() {
    let types = json!([{"name": "Stats", "type": "class", "members": [{"name": "damage", "type": "int", "value": 3}]}]);
    let seven = class("stats", "Stats", &int("damage", 7, ""));
    let all = [
        seven.clone(),
        class("stats", "Stats", ""),
        class("outer", "Other", &seven),
        seven + &int("damage", 2, ""),
    ];
    let all = all.map(|one| set(&one));
    let map = row(&all.each_ref().map(|one| ("", &**one)));
    in_project(&map, types, "property:damage=-value").has_cells("-7 -3 -7 -2");
    let saved = json!([{"name": "outer", "type": "class", "value": {"stats": {"damage": 7}}}]);
    run("a.tmj", tmj_row(&[("", saved)]), "property:damage=-value").needs(8);
    let circle = json!([{"name": "Stats", "members": [{"name": "more", "type": "class", "propertyType": "Stats", "value": {}}]}]);
    in_project(&map, circle, "a=0").refuses("classes in one another");
}

#[test]
fn an_enum_means_the_same_as_a_number_and_as_a_string() {
    let of = |flags: bool| json!([{"name": "Hazard", "type": "enum", "storageType": "int", "values": ["Spikes", "Fire"], "valuesAsFlags": flags}]);
    let all = [0, 1, 3].map(|value| set(&int("h", value, r#"propertytype="Hazard""#)));
    let map = row(&all.each_ref().map(|one| ("", &**one)));
    let by_name = "property:h:Spikes=-1\nproperty:h:Fire=-4";
    in_project(&map, of(false), by_name).has_cells("-1 -4 0");
    in_project(&map, of(true), by_name).has_cells("0 -1 -5");
    in_project(&map, of(false), "property:h:1=-2").has_cells("0 -2 0");
    in_project(&map, of(true), "property:h=-2").has_cells("0 -2 -2");
    run("a.tmx", &map, "property:h=-2").has_cells("-2 -2 -2");
}

#[test]
fn a_class_gives_its_defaults_to_what_it_is_for() {
    let (map, legend) = (row(&[(r#"type="Trap""#, "")]), "property:damage=-value");
    let class = |usage: &str| json!({"name": "Trap", "type": "class", "useAs": [usage], "members": [{"name": "damage", "type": "int", "value": 4}]});
    in_project(
        &map,
        json!([{"name": "Trap", "type": "enum", "values": ["a"]}, class("object")]),
        legend,
    )
    .needs(5);
    in_project(&map, json!([class("property"), class("layer")]), legend).needs(1);
    let as_xml = r#"<objecttypes><objecttype name="Trap"><property name="damage" type="int" default="6"/></objecttype></objecttypes>"#;
    let as_json =
        json!([{"name": "Trap", "properties": [{"name": "damage", "type": "int", "value": 6}]}]);
    for types in [as_xml, &as_json.to_string()] {
        let folder =
            file("a.tmx", &map).with("a.tiled-project", r#"{"objectTypesFile": "data/types"}"#);
        folder.run("a.tmx --other 0").refuses("data/types: cannot open");
        folder.with("data/types", types).run(&format!("a.tmx --tile {legend} --other 0")).needs(7);
    }
}

#[test]
fn a_file_without_a_map_is_called_what_it_is() {
    run("a.tmx", "\n", "a=0").refuses("the file is empty");
    run("a.ldtk", "", "a=0").refuses("the file is empty");
    run("a.tmx", "version 2", "a=0").refuses("neither XML nor JSON");
}
