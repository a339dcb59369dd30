//! Legends, on text maps and grids of tile ids.

use super::{CELLS, NEEDS, file, utf16};

const MAP: &str = "@^.\n\u{2665}#>\n";
const TILES: &str = "--tile @=start --tile ^=-6 --tile \u{2665}=4 --tile #=wall --tile >=exit";

#[test]
fn a_text_map_has_a_character_a_room() {
    for content in [
        MAP.into(),
        format!("\u{FEFF}\n{}\r\n\r\n", MAP.replace('\n', "\r\n")).into_bytes(),
        MAP.replace('\n', "\r").into(),
        utf16(MAP),
    ] {
        file("map.txt", content)
            .run(&format!("map.txt {TILES} --other 0"))
            .needs(NEEDS)
            .has_cells(CELLS);
    }
    file("map", "title\n1@^.\n2\u{2665}#>")
        .run(&format!("map {TILES} --other 0 --skip-rows 1 --skip-cols 1"))
        .has_cells(CELLS);
    for content in ["@ > \n", "@ >\n  \n"] {
        file("map.txt", content).run("map.txt --other -1").says("has only spaces");
    }
    file("map.txt", b"@.\n\xDB>").run("map.txt --other 0").refuses("line 2: this is not UTF-8");
}

#[test]
fn what_lies_past_the_end_of_a_line_is_outside_unless_spaces_are_rooms() {
    let run = |map: &str| file("map", map).run("map --tile ^=-2 --other 0 --goal 0,2");
    for map in [".^.\n.\n...", ".^.  \n.   \n... \n   "] {
        run(map).needs(3).has_cells("0 -2 0 / 0 # # / 0 0 0");
    }
    run(".^.\n.\n. .").needs(1);
    file("map", ".^.\n.")
        .with("legend", " =-1")
        .run("map --legend legend --other 0")
        .has_cells("0 0 0 / 0 -1 -1");
}

#[test]
fn an_accent_is_the_same_however_it_is_typed() {
    for (map, name) in [("\u{E9}", "e\u{301}"), ("e\u{301}", "\u{E9}")] {
        file("map", format!(".{map}.")).run(&format!("map --tile {name}=-5 --other 0")).needs(6);
    }
    file("map", "kd")
        .with("legend", "k=key dor\u{E9}\nd=door dore\u{301}")
        .run("map --legend legend")
        .needs(1);
}

#[test]
fn a_grid_of_ids_drops_the_flip_bits() {
    let tiles = "--tile 4=start --tile 1=-6 --tile 3=4 --tile -1=wall --tile 5=exit --other 0";
    for name in ["map.csv", "MAP.TSV"] {
        file(name, "4,-2147483647,0\n1073741827,-1,2147483653\n")
            .run(&format!("{name} {tiles}"))
            .needs(NEEDS)
            .has_cells(CELLS);
    }
    file("map.txt", "4 1 0\n3 -1 5").run(&format!("map.txt --format ids {tiles}")).has_cells(CELLS);
    file("map.csv", "1").run("map.csv --format values --other 0").refuses("takes no legend");
}

#[test]
fn a_legend_file_takes_any_character_as_a_name() {
    let legend =
        "\u{FEFF}# my = legend\r\n\r\n#=wall\r\n =-1  # spaces\r\n= = -2\r\n\\t=-3\r\n-=Start\r\n";
    let folder = file("map.txt", "- =\t#").with("legend", legend);
    folder.run("map.txt --legend legend --goal 0,3").has_cells("0 -1 -2 -3 #");
    folder
        .run("map.txt --legend legend --tile ==7 --tile -=2 --wall -3 --start 0,0 --goal 0,2")
        .has_cells("2 -1 7 # #");
    folder.run("map.txt --tile a=1 --tile a=2").refuses("already has another meaning");
    folder.run("map.txt --tile a=lava").refuses("'lava' is not wall, start, exit, ignore");
    folder
        .with("legend", "a=1\nb\n")
        .run("map.txt --legend legend")
        .refuses("legend: line 2: write NAME=MEANING");
}

#[test]
fn the_names_that_an_error_lists_can_be_pasted() {
    let folder = file("map.txt", "@ =\t\n###");
    let run = folder.run("map.txt --tile @=-4");
    run.refuses("first at 0,1").says("\n#=ignore  # 3 room(s)\n");
    let pasted =
        folder.with("legend", run.notes.split_once('\n').unwrap().1).run("map.txt --legend legend");
    assert_eq!(pasted.needs(5).notes, "");
}

#[test]
fn starts_exits_and_unused_names() {
    let folder = file("map.txt", ">^@^^@^>");
    let run = |options: &str| folder.run(&format!("map.txt --tile ^=-1 --other 0 {options}"));
    run("--tile @=start --tile >=exit").needs(2).says("2 starts, and the first is at 0,2");
    run("--tile @=start --tile >=exit --goal 0,7").needs(4);
    run("--tile >=exit --start 0,4").needs(3);
    run("--tile q=wall").needs(5).says("'q' names nothing");
    run("--tile >=exit --moves toward").refuses("has 2 exits");
    run("--tile @=exit --tile >=start --moves toward --goal 0,2").needs(2);
    for missing in ["start", "exit"] {
        let run = run(&format!("--tile q={missing}"));
        assert!(
            run.status == 1 && run.out.contains(&format!("no room is the legend's {missing}")),
            "{run:?}"
        );
    }
}

#[test]
fn a_comment_may_hold_anything() {
    let legend = "#=wall # not #=0\n^=-3  # was ^=-1\n#old ogre=lots\n#======\n# ^=-9\n";
    let run = file("map.txt", "#\n^^")
        .with("legend", legend)
        .run("map.txt --legend legend --other wall --start 1,0");
    assert!(!run.needs(7).notes.contains("names nothing"), "{run:?}");
}

#[test]
fn a_text_map_is_read_as_it_looks() {
    // A tab is no floor to walk around the traps on.
    file("map.txt", "\t\n.^.\n.^.\n \t\n")
        .run("map.txt --tile ^=-3 --other 0")
        .has_cells("0 -3 0 / 0 -3 0");
    for (map, name) in [
        ("\u{2694}\u{FE0F}", "\u{2694}"),
        ("\u{2694}", "\u{2694}\u{FE0F}"),
        ("\u{1F9D9}\u{200D}\u{2640}", "\u{1F9D9}\u{200D}\u{2640}"),
    ] {
        file("map.txt", format!(".{map}."))
            .run(&format!("map.txt --tile {name}=-5 --other 0"))
            .has_cells("0 -5 0");
    }
    file("map.txt", "Den\n^^^")
        .run("map.txt --tile ^=-1 --other 0")
        .says("took --other: 'D' 'e' 'n'");
}

#[test]
fn an_unused_name_is_noted_once_for_the_whole_run() {
    let run =
        file("a", "^").with("b", "+").run("a b --tile ^=-1 --tile +=1 --tile q=wall --tile r=1");
    assert_eq!(run.notes, "dungeon: note: 'q', 'r' name nothing in any file\n");
}

#[test]
fn assumed_corners_are_named() {
    let folder = file("a", "@.");
    assert!(folder.run("a --other 0").out.contains("the corners were assumed"));
    folder.run("a --other 0 --json").says("the corners were assumed");
    for options in ["--tile @=start", "--goal 0,1"] {
        assert!(!folder.run(&format!("a --other 0 {options}")).out.contains("assumed"));
    }
}
