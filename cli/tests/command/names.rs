//! Properties, tags and layers as names, `ignore`, and the list that the command suggests.

use super::file;
use super::tiled::{csv, read, tmj, tmx};
use serde_json::json;

pub fn properties(all: &[(&str, &str)]) -> String {
    let one =
        |(name, value): &(&str, &str)| format!(r#"<property name="{name}" value="{value}"/>"#);
    format!("<properties>{}</properties>", all.iter().map(one).collect::<String>())
}

/// The health that one object, which has a name of every kind, takes under this legend.
fn cell_under(legend: &str) -> String {
    let content = format!(
        r#"<tileset firstgid="11" name="t"><tile id="7">{}<objectgroup><object width="16" height="16"/></objectgroup></tile></tileset>
        <group name="outer"><objectgroup name="inner">{}<object name="own" type="class" gid="18" x="0" y="16" width="16" height="16">{}</object></objectgroup></group>"#,
        properties(&[("kind", "tile's"), ("off", "true"), ("hot", "true")]),
        properties(&[("marked", "true")]),
        properties(&[
            ("kind", "mud"),
            ("off", "false"),
            ("zero", "0"),
            ("empty", ""),
            ("damage", "7")
        ]),
    );
    let run = file("map.tmx", tmx("", &content))
        .with("legend", legend.replace(' ', "\n"))
        .run("map.tmx --legend legend --other 0");
    let drawn = run.out.lines().skip_while(|line| !line.starts_with("level,")).nth(1);
    drawn
        .unwrap_or(&run.notes)
        .trim_start_matches(['[', ' '])
        .split([']', ' '])
        .next()
        .unwrap()
        .into()
}

#[test]
fn the_first_kind_of_name_that_the_legend_has_decides() {
    let names =
        ["layer:outer", "tag:collision", "7", "class", "property:kind", "property:kind:mud", "own"];
    let mut legend = String::new();
    for (name, value) in names.iter().zip(1..) {
        legend += &format!("{name}=-{value} ");
        assert_eq!(cell_under(&legend), format!("-{value}"), "{legend}");
    }
}

#[test]
fn among_equals_a_wall_wins_and_then_the_earliest_line() {
    for (legend, cell) in [
        ("property:hot=-1 property:kind=-2", "-1"),
        ("property:kind=-2 property:hot=-1", "-2"),
        ("property:hot=-1 property:kind=wall", "###"),
        ("layer:inner=-1 layer:outer=wall", "###"),
        ("property:off=-1 property:zero=-1 property:empty=-1 property:kind:tile's=-1", "0"),
        ("property:off:false=-1", "-1"),
        ("property:damage=-value", "-7"),
        ("property:marked=-3", "-3"),
        ("property:marked=-3 class=-1", "-1"),
        ("own=ignore layer:inner=-4", "-4"),
        ("own=0 layer:inner=wall", "0"),
    ] {
        assert!(cell_under(legend).starts_with(cell), "{legend}: {}", cell_under(legend));
    }
}

#[test]
fn a_value_must_be_a_propertys_whole_number() {
    let content = format!(
        r#"<objectgroup><object x="1" y="1">{}</object></objectgroup>"#,
        properties(&[("damage", "2.5")])
    );
    read("", &content, "--tile property:damage=-value")
        .refuses("property:damage: its value '2.5' is not a whole number");
    read("", &content, "--tile ogre=value").refuses("only for a name such as property:damage");
}

#[test]
fn json_has_properties_in_two_forms_and_a_template_has_them_too() {
    let objects = json!([
        {"x": 1, "y": 1, "properties": [{"name": "damage", "type": "float", "value": 2.0}]},
        {"x": 17, "y": 1, "properties": {"damage": "3"}},
        {"x": 33, "y": 1, "template": "a.tj"},
        {"x": 1, "y": 17, "template": "a.tj", "properties": {"damage": 5}},
        {"x": 17, "y": 17, "name": "3", "type": "sign"},
    ]);
    file("map.tmj", tmj(json!([{"objects": objects}])))
        .with("a.tj", r#"{"object": {"properties": {"damage": 4}}}"#)
        .run("map.tmj --tile property:damage=-value --tile 3=-9 --tile sign=1 --other 0")
        .has_cells("-2 -3 -4 / -5 1 0");
}

#[test]
fn what_is_ignored_leaves_what_lies_below() {
    let layers = csv("3,2,1,0,0,1") + &csv("4,4,4,4,4,0");
    let run =
        |options: &str| read("", &layers, &format!("--tile rock=wall --tile spikes=-6 {options}"));
    run("--tile potion=ignore --tile 0=ignore").has_cells("# -6 0 / 0 0 0");
    run("--tile potion=ignore --other -1").has_cells("# -6 -1 / -1 -1 -1");
    run("--tile potion=ignore").refuses("nothing in 2 room(s), first at 0,2");
    run("--tile potion=0 --other 0")
        .says("'potion' means 0, and so hides a wall or a trap in 2 room(s)")
        .says("'ignore'");
}

#[test]
fn pasting_the_list_and_changing_one_line_has_the_effect_of_that_line() {
    let layer =
        |name: &str, gids: Vec<u32>| json!({"name": name, "width": 30, "height": 1, "data": gids});
    let layers = json!([
        layer("walls", (0..30).map(|col| u32::from(col == 9) * 3).collect()),
        layer("moss", (11..41).collect())
    ]);
    let folder = file(
        "map.tmj",
        tmj(layers)
            .replace("\"width\":3}", "\"width\":30}")
            .replace("\"height\":2", "\"height\":1"),
    );
    let run = folder.run("map.tmj");
    let list = run.says("10 rarer tile ids: --all-names").notes.split_once('\n').unwrap().1;
    let names: Vec<_> =
        list.lines().filter_map(|line| Some(line.split_once("=ignore")?.0)).collect();
    assert_eq!((&names[..4], names.len()), (&["layer:moss", "layer:walls", "rock", "10"][..], 23));
    assert_eq!(folder.run("map.tmj --all-names").notes.matches("=ignore").count(), 33);

    let folder = folder
        .with("same", list)
        .with("changed", list.replace("layer:walls=ignore", "layer:walls=wall"));
    folder.run("map.tmj --legend same").refuses("every line of the legend says 'ignore'");
    folder.run("map.tmj --legend same --other 0").needs(1);
    assert_eq!(folder.run("map.tmj --legend changed").status, 1);
}
