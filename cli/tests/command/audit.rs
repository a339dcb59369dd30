//! The audit in the text, the JSON and the status.

use super::entities::run;
use super::{Run, file};
use serde_json::json;

fn audit_of(run: &Run) -> serde_json::Value {
    json!(["findings", "strands", "shut", "unreached"].map(|name| run.json()[0][name].clone()))
}

#[test]
fn each_finding_is_named_with_its_room() {
    let map = "d@kd>\n#R###\n#+###";
    run(map, "")
        .needs(1)
        .prints("soft lock: he can get stuck for good by entering the door at 0,0")
        .prints("stays shut, for want of a key: the red door at 1,1")
        .prints("cannot be reached: the potion at 2,1");
    assert_eq!(
        audit_of(&run(map, "--json")),
        json!([["soft lock", "unreached"], [[0, 0]], [[1, 1]], [[1, 1], [2, 1]]])
    );
    assert_eq!(audit_of(&run("@#>", "--json")), json!([["no way"], [], [], []]));
    assert_eq!(audit_of(&run("@E", "--json")), json!([["no way"], [], [[0, 1]], []]));
    assert_eq!(audit_of(&run("@>", "--json --moves toward")), json!([null, [], [], []]));
    run("@kd>", "").prints("he can reach every thing, and cannot get stuck");
    run(&format!("@>{}", "+".repeat(9)), "").prints("the potion at 0,7 and 3 more");
}

#[test]
fn strict_fails_on_any_finding() {
    for (map, options, status) in
        [("@kd>", "", 0), (".<@>", "", 1), ("@>+", "", 1), ("d@kd>", "--keys 2", 0)]
    {
        assert_eq!(
            [run(map, options).status, run(map, &format!("{options} --strict")).status],
            [0, status],
            "{map}"
        );
    }
    run(".<@>", "--strict --json")
        .says("soft lock: he can get stuck for good by entering the ledge at 0,1");
    let hurried = run("d@kd.>\n#^####\n#^^^^>", "--work 1 --strict");
    assert_eq!(hurried.prints("audit: too hard").status, 3);
}

#[test]
fn many_doors_are_not_taken_for_walls() {
    run(&format!("@{}>", "d".repeat(256)), "").has_no_route("the door at 0,1 needs a key");
}

#[test]
fn his_side_goes_through_the_doors_that_he_can_open() {
    run("@kd.#>", "").prints("!   !   !   ! ####  1");
}

#[test]
fn a_room_from_which_he_can_win_is_not_crossed_out() {
    let run = run("@kkd...d.>\n#########.", "");
    assert!(!run.needs(1).prints("~ depends on his way there").out.contains("no way"), "{run:?}");
}

#[test]
fn the_picture_marks_the_findings() {
    let yellow = |map: &str| {
        let folder = file("a", map);
        folder.run("a --tile k=key --tile d=door --tile @=start --png a.png").needs(1);
        let bytes = std::fs::read(folder.0.path().join("a.png")).unwrap();
        let mut reader = png::Decoder::new(std::io::Cursor::new(bytes)).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut pixels).unwrap();
        pixels.as_chunks().0.contains(&[255, 225, 0])
    };
    assert_eq!([yellow("d@kd"), yellow("k@kd")], [true, false]);
}

#[test]
fn strict_refuses_a_level_that_it_would_not_check() {
    run("@^>", "--strict --moves toward").refuses("give --moves 4");
    file("a.csv", "0,-1").run("a.csv --strict").refuses("movement toward the goal");
    file("a.csv", "0,-1").run("a.csv --strict --moves 4").needs(2);
    run("@.>", "--strict --goal 0,0").refuses("the start at 0,0 is a goal too");
    run("@>.>", "--strict --start 0,3").refuses("the start at 0,3 is a goal too");
    let strict = |options: &str| file("a", "@.>").run(&format!("a --strict --other 0 {options}"));
    strict("--tile @=start").refuses("'exit' in the legend, or give --goal");
    strict("--tile >=exit").refuses("'start' in the legend, or give --start");
    strict("--start 0,0 --goal 0,2").needs(1);
}

#[test]
fn an_exit_that_he_cannot_reach_is_named_and_is_no_finding() {
    let sealed = run("@.>#>>", "--strict");
    sealed.needs(1).prints("audit: he cannot get stuck\ncannot be reached: the exit at 0,4\n");
    run("E@>", "").prints("audit: he cannot get stuck\nstays shut").needs(1);
    run("@.>>", "").prints("he can reach every thing");
}

#[test]
fn a_level_without_an_exit_has_no_heat() {
    for map in ["..", &".".repeat(30)] {
        let out = run(map, "").has_no_route("no room is the legend's start").out.clone();
        assert!(!out.contains("health needed") && !out.contains("x no way"), "{out}");
    }
}
