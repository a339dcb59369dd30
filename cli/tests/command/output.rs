//! The rules, the reports and the exit status.

use super::{Run, file};
use serde_json::json;

const LEVEL: &str = "-2,-3,3\n-5,-10,1\n10,30,-5\n";

#[test]
fn the_options_reach_the_library() {
    let folder = file("a", LEVEL).with("b", "10,-8").with("c", "0,-9\n-9,-1");
    folder.run("a").needs(7);
    folder.run("a --moves 8").needs(6);
    folder.run("a --start 2,0 --goal 0,2").needs(1);
    folder.run("a --wall -3").needs(8);
    folder.run("b --full-hp").needs(9);
    folder.run("c --wall -9 --moves 8").needs(2);
    for options in ["b --max-hp 8", "c --wall -9 --moves 4", "c --wall -9 --moves 8-no-corners"] {
        let run = folder.run(options);
        assert!(run.status == 1 && run.out.starts_with("least starting health: none"), "{run:?}");
    }
    folder.run("a --goal 3,0").refuses("--goal 3,0 is outside the level");
    folder.run("a --max-hp -1").refuses("--max-hp");
    assert!(folder.run("--help").out.contains("Examples:"));
}

#[test]
fn a_run_goes_on_past_a_bad_file_and_ends_with_its_worst_status() {
    let folder = file("a", LEVEL).with("b", "-9");
    assert_eq!(folder.run("a b --hp 10").status, 0);
    assert_eq!(
        folder.run("a b --hp 9").says("b: the level needs 10, which is more than --hp 9").status,
        1
    );
    let run = folder.run("gone a b --json --max-hp 9");
    let route = json!([[0, 0], [0, 1], [0, 2], [1, 2], [2, 2]]);
    let solved = json!({"file": "a", "level": null, "rows": 3, "cols": 3, "hp": 7, "exact": true, "route": route, "findings": null, "strands": [], "shut": [], "unreached": []});
    let lost = json!({"file": "b", "level": null, "rows": 1, "cols": 1, "hp": null, "exact": true, "route": [], "findings": null, "strands": [], "shut": [], "unreached": []});
    assert_eq!((run.says("gone: cannot open").status, run.json()), (2, vec![solved, lost]));
}

#[test]
fn an_estimate_is_labelled_and_settles_only_what_it_can() {
    // Each of 40 side rooms gains 2 health. The pits between them hide that from the bound.
    let rows = ["^#", "+O", "~#", "*#"].map(|room| room.repeat(40)).join("\n");
    let folder = file("hall", format!("{}B.\n{rows}", ".".repeat(80)));
    let run = |options: &str| {
        folder.run(&format!("hall --tile .=0 --tile B=-100 --tile O=-50 --tile ^=-2 --tile +=3 --tile ~=-1 --tile *=5 --other wall --goal 0,81 {options}"))
    };
    let enough = run("--hp 21");
    assert!(
        enough.status == 0 && enough.out.starts_with("least starting health: 21 (an estimate"),
        "{enough:?}"
    );
    let unsettled = run("--hp 20 --json");
    assert_eq!((unsettled.status, &unsettled.json()[0]["exact"]), (3, &json!(false)));
    // The least health is still too hard, but these are not.
    for (options, status) in
        [("--hp 2", 1), ("--hp 0 --work 1", 1), ("--hp 80 --work 30000", 0), ("--work 1", 0)]
    {
        let run = run(options);
        assert!(run.status == status && run.out.contains("(an estimate"), "{run:?}");
    }
}

#[test]
fn a_failed_hp_says_where_it_runs_out() {
    let folder = file("a", LEVEL).with("b", "-1,10,-8");
    folder.run("a --hp 5").says("runs out at 0,1");
    folder.run("a --hp 6").says("runs out at 2,2");
    folder.run("b --hp 8 --full-hp").says("runs out at 0,2");
    assert_eq!(file("a", "5").run("a --hp 0").says("runs out at 0,0").status, 1);
}

#[test]
fn a_picture_replaces_only_a_picture() {
    let folder = file("a", LEVEL).with("b", LEVEL).with("empty", "");
    folder.run("--png a b").refuses("would replace a, which is not a PNG");
    folder.run("a").needs(7);
    for _ in 0..2 {
        folder.run("--png empty b").needs(7);
    }
}

#[test]
fn a_picture_never_replaces_one_that_the_map_uses() {
    let png = b"\x89PNG\r\n\x1a\n";
    let content = r#"<tileset firstgid="9" source="sets/a.tsx"/><imagelayer><image source="sky.png"/></imagelayer>"#;
    let folder = file("a.tmx", super::tiled::tmx("", content))
        .with(
            "sets/a.tsx",
            r#"<tileset name="a"><tile id="0"><image source="../art/a.png"/></tile></tileset>"#,
        )
        .with("art/a.png", png);
    for name in ["art/a.png", "./sets/../art/a.png", "sky.png", "missing.png"] {
        folder.run(&format!("a.tmx --other 0 --png {name}")).refuses("which the map uses");
    }
    assert_eq!(std::fs::read(folder.0.path().join("art/a.png")).unwrap(), png);
}

#[test]
#[cfg(target_os = "linux")]
fn a_failed_write_leaves_the_old_picture_whole() {
    let old = b"\x89PNG\r\n\x1a\n and so on";
    let folder = file("a", LEVEL).with("a.png", old);
    let run = folder.run_limited("-f 1", "a --png a.png");
    assert_eq!(run.says("cannot write a.png").status, 2);
    assert_eq!(std::fs::read(folder.0.path().join("a.png")).unwrap(), old);
    assert_eq!(folder.0.path().read_dir().unwrap().count(), 2);
}

#[test]
fn a_drawing_has_two_characters_a_room_or_one_or_is_left_out() {
    let draw = |cols: usize| file("a", format!("{}\n", "-1,".repeat(cols)).repeat(2)).run("a").out;
    assert!(draw(40).lines().any(|line| line.len() == 80 && line.starts_with('S')));
    assert!(draw(120).lines().any(|line| line.len() == 120 && line.ends_with("**E")));
    assert!(draw(200).contains("2 x 200 is too large to draw"));
    assert!(file("a", LEVEL).run("a").out.contains("lowest health: 1 at 2,2"));
    assert!(file("a", "0,0,9,0").run("a --wall 9").out.contains(" !  ! ### 1 "));
}

#[test]
fn the_picture_shows_the_heat_the_walls_and_where_the_start_is_cut_off() {
    let folder = file("a", "0,0,9,-1,0\n9,9,9,9,0\n0,9,0,0,0");
    assert_eq!(folder.run("a --wall 9 --moves 4 --png a.png").status, 1);
    let bytes = std::fs::read(folder.0.path().join("a.png")).unwrap();
    let mut reader = png::Decoder::new(std::io::Cursor::new(bytes)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut pixels).unwrap().width as usize;
    let lightness = |(row, col): (usize, usize)| {
        let [r, g, b] =
            pixels.as_chunks().0[(50 + 56 * row + 51) * width + 20 + 56 * col + 3].map(u32::from);
        3 * r + 6 * g + b
    };
    // A wall, the lowest need, no way, the highest need, and the start's side differ without hue.
    let shades = [(0, 2), (0, 4), (2, 0), (0, 3), (0, 1)].map(lightness);
    assert!(shades.is_sorted_by(|a, b| a < b), "{shades:?}");
}

#[test]
fn a_closed_pipe_is_no_panic() {
    let (folder, (reader, writer)) = (file("a", LEVEL), std::io::pipe().unwrap());
    drop(reader);
    assert_eq!(Run::of(folder.command("a").stdout(writer)).refuses("").notes, "");
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_no_success() {
    let folder = file("a", LEVEL);
    for options in ["a", "a --json", "--help"] {
        let full = std::fs::File::create("/dev/full").unwrap();
        assert_eq!(Run::of(folder.command(options).stdout(full)).status, 2, "{options}");
    }
    assert_eq!(folder.run("a --png /dev/full").says("cannot write /dev/full").status, 2);
}

#[test]
fn a_level_with_no_win_found_is_not_called_lost() {
    let folder = file("a", "kk^@^dgE");
    let legend =
        "--tile k=key --tile ^=-2 --tile @=start --tile d=door --tile g=gate --tile E=exit";
    let run = Run::of(&mut folder.command(&format!("a {legend} --work 1")));
    assert!(run.status == 3 && run.out.contains("? too hard to tell"), "{run:?}");
    file("a", "1073741824,-5").run("a --moves 4").refuses("1073741824 at 0,0 is too high");
}
