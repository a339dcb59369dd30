//! Keys, locks, monsters and stairs, and why a level has no route.

use super::{Run, file};

const LEGEND: &str = "#=wall\n.=0\n@=start\n>=exit\n^=-2\n+=5\nm=monster 3\nM=Monster -4\nk=key\nd=door\n\
    r=key red\nR=door RED\nb=key blue\nB=gate blue\nE=exit Blue\ns=stairs down\nt=stairs up\n\
    <=ledge left\nv=conveyor down\nT=warp down\n";

pub fn run(map: &str, options: &str) -> Run {
    file("map", map).with("legend", LEGEND).run(&format!("map --legend legend {options}"))
}

#[test]
fn the_route_lists_its_events_in_order() {
    let run = run("rm@Rs#\n######\ns+MbB>", "");
    let events: Vec<_> = run
        .needs(4)
        .out
        .lines()
        .filter(|line| line.starts_with("  ") && line.contains(','))
        .collect();
    assert_eq!(
        events,
        [
            "  0,1     fights a monster: health 4 to 1",
            "  0,0     takes the red key",
            "  0,3     opens the red door",
            "  0,4     takes the stairs to 2,0",
            "  2,1     drinks a potion: health 1 to 6",
            "  2,2     fights a monster: health 6 to 2",
            "  2,3     takes the blue key",
            "  2,4     opens the blue gate",
        ]
    );
    run.has_cells("Kr M3 0 Dr > # / # # # # # # / > 5 M4 Kb Gb 0");
}

#[test]
fn keys_in_hand_have_a_colour_and_no_word_is_a_colour_too() {
    run("@RRd>", "--keys Red=1 --keys red=1 --keys 1").needs(1);
    run("@kR>", "").says("the red door at 0,2 has no key");
    run("@R>", "--keys 9").has_no_route("the red door at 0,1 needs a key that cannot be had");
    run("@>", "--keys 1 --moves toward").needs(1);
    run("@>", "--keys red=256").refuses("from 0 to 255");
}

#[test]
fn a_gated_exit_stays_a_gate_whatever_the_goal() {
    run("b^@E", "").needs(5);
    run("b^@E\n##^#\n##^#\n##^>", "").needs(5);
    run("b^@E.", "--goal 0,4").needs(5);
}

#[test]
fn no_route_has_a_reason() {
    run("@kd#>", "--max-hp 9").has_no_route("walls cut the start off");
    run("@kdRr>", "--max-hp 9").has_no_route("the red door at 0,3 needs a key that cannot be had");
    run("@+mM>", "--max-hp 5")
        .has_no_route("the cap of 5 is too low: the least cap that works is 8");
    run("kd@Rd>\n##r###", "--keys 0").has_no_route("the door at 0,4 needs a key");
    assert_eq!(run("k^@d^rR>", "--work 1").status, 3);
}

#[test]
fn ledges_conveyors_and_warps() {
    run("@<.>\n.#.#\n.^.#", "").needs(3).has_cells("0 L< 0 0 / 0 # 0 # / 0 -2 0 #");
    run(">.<@", "").needs(1).prints("0,2     jumps a ledge");
    run("@<>", "").has_no_route("walls and one-way rooms cut the start off");
    run("@.v>\n#.^^", "").needs(5).prints("Cv");
    run("@T>\n##^\ns..", "").needs(3).prints("0,1     warps to 2,0");
    run("@T>", "").says("the 'warp down' has no stairs to lead to").has_no_route("walls and");
    run("@>", "--tile x=ledge").refuses("a ledge leads up, down, left or right");
}

#[test]
fn a_colour_in_hand_that_no_level_has_is_named() {
    run("@rR>", "--keys rde=1")
        .says("the colour 'rde', which no level has. Their colours are: 'red'");
}

#[test]
fn what_the_library_cannot_take_is_refused() {
    run("@s#t>", "")
        .says("the 'stairs down' have no partner")
        .says("the 'stairs up' have no partner");
    run("@m>", "--moves toward").refuses("--moves toward cannot have");
    run("@m+>", "--tile +=1073741824").refuses("must be below 2^30");
    run("@^+>", "--tile +=1073741824 --moves toward").needs(3);
    let letters = || ('a'..='q').map(|letter| format!("{letter}=key {letter}\n"));
    let folder = file("legend", letters().collect::<String>())
        .with("16", "abcdefghijklmnop")
        .with("17", "abcdefghijklmnopq");
    folder.run("16 --legend legend").needs(1);
    folder.run("17 --legend legend").refuses("more than 16 colours");
}
