//! Values as the editors save them.

use super::ldtk::{entities, grid, level, of_levels};
use super::names::properties;
use super::tiled::{tmj, tmx};
use super::{Folder, Run, file};
use serde_json::{Value, json};

/// A row of rooms, each with an object that has these attributes and this content.
pub fn row(objects: &[(&str, &str)]) -> String {
    let one = |(at, (attributes, content)): (usize, &(&str, &str))| {
        format!(
            r#"<object id="{}" {attributes} x="{}" y="15">{content}</object>"#,
            at + 1,
            16 * at + 1
        )
    };
    let all = String::from_iter(objects.iter().enumerate().map(one));
    tmx(
        &format!(r#"width="{}" height="1""#, objects.len()),
        &format!("<objectgroup>{all}</objectgroup>"),
    )
}

pub fn run(name: &str, map: impl AsRef<[u8]>, legend: &str) -> Run {
    file(name, map).with("legend", legend).run(&format!("{name} --legend legend --other 0"))
}

#[test]
fn a_class_has_its_defaults_in_the_project() {
    let class = |name: &str, damage: i32| json!({"name": name, "type": "class", "members": [{"name": "damage", "type": "int", "value": damage}]});
    let project = |damage| {
        json!({"propertyTypes": [class("Rat", damage), class("spikes", 4), {"name": "Colour", "values": ["red"]}]}).to_string()
    };
    let own = properties(&[("damage", "1")]);
    let map = row(&[
        (r#"type="Rat""#, ""),
        (r#"type="Rat""#, &own),
        (r#"gid="2""#, ""),
        (r#"gid="2" type="Decor""#, ""),
    ]);
    let folder =
        Folder::new().with("game/maps/a.tmx", map).with("game/a.tiled-project", project(3));
    let arguments = "game/maps/a.tmx --tile property:damage=-value --other 0";
    folder.run(arguments).has_cells("-3 -1 -4 0");
    folder.run("game/maps/a.tmx --tile spikes=-9 --other 0").has_cells("0 0 -9 0");
    folder
        .with("game/b.tiled-project", project(5))
        .run(arguments)
        .refuses("gives the class 'Rat' other defaults");
}

#[test]
fn a_layers_own_property_replaces_its_groups_and_its_class_is_a_name() {
    let layer = |attributes: &str, own: &[_], data: &str| {
        format!(
            r#"<layer {attributes} width="3" height="2">{}<data encoding="csv">{data}</data></layer>"#,
            properties(own)
        )
    };
    let layers = [
        layer("", &[], "1,0,0,0,0,0"),
        layer("", &[("damage", "9")], "0,1,0,0,0,0"),
        layer("", &[("damage", "0")], "0,0,1,0,0,0"),
    ];
    let group = format!("<group>{}{}</group>", properties(&[("damage", "1")]), layers.concat());
    let map = tmx("", &(group + &layer(r#"class="Solid""#, &[], "0,0,0,1,0,0")));
    for name in ["Solid", "layer:Solid"] {
        run("a.tmx", &map, &format!("property:damage=-value\n{name}=wall"))
            .has_cells("-1 -9 0 / # 0 0");
    }
}

#[test]
fn flags_lists_and_classes_are_set_by_each_item() {
    let wrapped = |property: &str| format!("<properties>{property}</properties>");
    let all = [
        r#"<property name="p" propertytype="Flags" value="Wet,Solid"/>"#,
        r#"<property name="p" type="list"><item value="Wet"/><item value="Solid"/></property>"#,
        r#"<property name="p" value="Wet,Solid"/>"#,
        r#"<property name="body" type="class" propertytype="Body"/>"#,
    ]
    .map(wrapped);
    let legend = "property:p:Solid=-1\nproperty:body=-2";
    run("a.tmx", row(&all.each_ref().map(|content| ("", &**content))), legend)
        .has_cells("-1 -1 0 -2");
    let objects = json!([
        {"x": 1, "y": 1, "properties": [{"name": "p", "type": "string", "propertytype": "Flags", "value": "Wet,Solid"}]},
        {"x": 17, "y": 1, "properties": [{"name": "p", "type": "list", "value": [{"type": "string", "value": "Solid"}]}]},
        {"x": 33, "y": 1, "properties": [{"name": "body", "type": "class", "value": {}}]},
    ]);
    run("a.tmj", tmj(json!([{"objects": objects}])), legend).has_cells("-1 -1 -2 / 0 0 0");
}

#[test]
fn a_meaning_takes_its_number_or_its_word_from_a_property() {
    let [red, blue, zero] = [("red", "3"), ("blue", "2"), ("0", "0")]
        .map(|(colour, power)| properties(&[("Colour", colour), ("power", power)]));
    let map = row(&[
        (r#"type="Key""#, &red),
        (r#"type="Rat""#, &red),
        (r#"type="Flask""#, &blue),
        (r#"type="Door""#, &blue),
    ]);
    let legend = "Key=key property:Colour\nDoor=door property:Colour\nRat=monster property:power\nFlask=property:power";
    run("a.tmx", map, legend).has_cells("Kr M3 2 Db").has_no_route("the blue door");
    run("a.tmx", row(&[(r#"type="Rat""#, "")]), legend)
        .refuses("object 1: Rat: it has no value for the property 'power'");
    let map = row(&[("", ""), ("", &zero)]);
    run("a.tmx", &map, "property:Colour=door value").has_no_route("the 0 door");
    run("a.tmx", &map, "property:Colour=wall").needs(1);
}

/// Pairs of rooms with walls between them. Each room's reference is to a column, or to another level.
fn portals(targets: [Option<usize>; 4], legend: &str) -> [Run; 2] {
    let columns = [0, 2, 3, 5];
    let reference = |to: usize| {
        format!(
            r#"<properties><property name="to" type="object" value="{}"/></properties>"#,
            to + 1
        )
    };
    let contents = targets.map(|to| to.map_or(String::new(), reference));
    let [a, b, c, d] = contents.each_ref().map(|content| (r#"type="Portal""#, &**content));
    let tiled = row(&[a, (r#"type="rock""#, ""), b, c, (r#"type="rock""#, ""), d]);
    let mut things = entities(&columns.map(|col| ("Portal", [16 * col, 0], [0.0; 2], 16)));
    for ((entity, col), to) in
        things["entityInstances"].as_array_mut().unwrap().iter_mut().zip(columns).zip(targets)
    {
        let value = to.map_or(Value::Null, |to| json!({"entityIid": to.to_string()}));
        (entity["iid"], entity["fieldInstances"]) =
            (col.to_string().into(), json!([{"__identifier": "to", "__value": value}]));
    }
    let ldtk = of_levels(json!([level(
        "Hall",
        json!([things, grid("Ground", 16, 6, &[0, 2, 0, 0, 2, 0])])
    )]));
    let legend = format!("rock=wall\n{legend}");
    [run("a.tmx", tiled, &legend), run("a.ldtk", ldtk, &legend)]
}

#[test]
fn a_reference_pairs_the_two_things_that_it_joins() {
    let (stairs, warps) = ("property:to=stairs value", "property:to=warp value");
    for (targets, legend, status) in [
        ([Some(2), Some(0), Some(5), Some(3)], stairs, 0),
        ([Some(2), None, None, Some(3)], stairs, 0),
        ([Some(2), None, Some(5), None], "Portal=stairs property:to", 0),
        ([Some(2), Some(0), Some(99), Some(99)], stairs, 1),
        ([None, Some(3), Some(2), None], stairs, 1),
        ([Some(2), None, Some(5), None], warps, 0),
        ([Some(2), None, None, Some(3)], warps, 1),
        ([Some(2), Some(5), None, None], warps, 2),
        ([Some(2), Some(0), Some(5), None], warps, 2),
    ] {
        for run in portals(targets, legend) {
            assert_eq!(run.status, status, "{targets:?}: {run:?}");
        }
    }
}
