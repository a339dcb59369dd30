//! Legends, on text maps and grids of tile ids.

use super::{CELLS, NEEDS, file, utf16};

const MAP: &str = "@^\n\u{2665}#>\n";
const TILES: &str = "--tile @=start --tile ^=-6 --tile \u{2665}=4 --tile #=wall --tile >=exit";

#[test]
fn a_text_map_has_a_character_a_room_and_is_padded_with_spaces() {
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
    file("map", "title\n1@^\n2\u{2665}#>")
        .run(&format!(
            "map {TILES} --other 0 --skip-rows 1 --skip-cols 1"
        ))
        .has_cells(CELLS);
    for content in ["@> \n", "@>\n  \n"] {
        file("map.txt", content)
            .run("map.txt --other -1")
            .says("has only spaces");
    }
    file("map.txt", b"@.\n\xDB>")
        .run("map.txt --other 0")
        .refuses("line 2: this is not UTF-8");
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
    file("map.txt", "4 1 0\n3 -1 5")
        .run(&format!("map.txt --format ids {tiles}"))
        .has_cells(CELLS);
    file("map.csv", "1")
        .run("map.csv --format values --other 0")
        .refuses("takes no legend");
}

#[test]
fn a_legend_file_takes_any_character_as_a_key() {
    let legend =
        "\u{FEFF}# my = legend\r\n\r\n#=wall\r\n =-1  # spaces\r\n= = -2\r\n\\t=-3\r\n-=Start\r\n";
    let folder = file("map.txt", "- =\t#").with("legend", legend);
    folder
        .run("map.txt --legend legend --goal 0,3")
        .has_cells("0 -1 -2 -3 #");
    folder
        .run("map.txt --legend legend --tile ==7 --tile -=2 --wall -3 --start 0,0 --goal 0,2")
        .has_cells("2 -1 7 # #");
    folder
        .run("map.txt --tile a=1 --tile a=2")
        .refuses("already has another meaning");
    folder
        .run("map.txt --tile a=lava")
        .refuses("'lava' is not wall, start, exit or a whole number");
    folder
        .with("legend", "a=1\nb\n")
        .run("map.txt --legend legend")
        .refuses("legend: line 2: write KEY=MEANING");
}

#[test]
fn the_keys_that_an_error_lists_can_be_pasted() {
    let folder = file("map.txt", "@ =\t\n###");
    let run = folder.run("map.txt --tile @=-4");
    run.refuses("first at 0,1").says("\n#=0  # 3 room(s)\n");
    let pasted = folder
        .with("legend", run.notes.split_once('\n').unwrap().1)
        .run("map.txt --legend legend");
    assert_eq!(pasted.needs(5).notes, "");
}

#[test]
fn starts_exits_and_unused_keys() {
    let folder = file("map.txt", ">^@^^@^>");
    let run = |options: &str| folder.run(&format!("map.txt --tile ^=-1 --other 0 {options}"));
    run("--tile @=start --tile >=exit")
        .needs(2)
        .says("2 starts, and the first is at 0,2");
    run("--tile @=start --tile >=exit --goal 0,7").needs(4);
    run("--tile >=exit --start 0,4").needs(3);
    run("--tile q=wall")
        .needs(5)
        .says("the key 'q' names nothing");
    run("--tile >=exit --moves toward").refuses("has 2 exits");
    run("--tile @=exit --tile >=start --moves toward --goal 0,2").needs(2);
    for missing in ["start", "exit"] {
        let run = run(&format!("--tile q={missing}"));
        assert!(
            run.status == 1
                && run
                    .out
                    .contains(&format!("no room is the legend's {missing}")),
            "{run:?}"
        );
    }
}
