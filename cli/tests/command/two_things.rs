//! Rooms with two things, and things with two meanings.

use super::footprints::{objects, run};
use super::{file, names::properties, tiled::tmx};

/// The top row is a corridor, with these things in its middle room.
fn in_the_middle(ground: u32, classes: &[&str], options: &str) -> super::Run {
    let things = Vec::from_iter(classes.iter().map(|&class| (class, [16, 0, 16, 16])));
    run(
        &format!("1,{ground},1,3,3,3"),
        &objects(&things),
        &format!("--tile spikes=-2 --goal 0,2 {options}"),
    )
}

#[test]
fn what_goes_together_counts_together() {
    in_the_middle(1, &["ogre", "ogre"], "").needs(11);
    in_the_middle(1, &["flask", "flask"], "").has_cells("0 6 0 / # # #");
    in_the_middle(2, &["in"], "").needs(3);
    in_the_middle(1, &["ogre", "in"], "").needs(6);
    let guarded = |guard| objects(&[(guard, [32, 0, 16, 16]), ("out", [32, 0, 16, 16])]);
    run("1,1,1,3,3,3", &guarded("ogre"), "").needs(6);
    run("1,1,1,3,3,3", &guarded("gate"), "").has_no_route("the door at 0,2");
    let both_exits = objects(&[("gate", [32, 0, 16, 32]), ("out", [32, 0, 16, 32])]);
    run("1,1,1,1,1,1", &both_exits, "").has_no_route("the door");
    run("1,1,1,1,1,1", &both_exits, "--keys 1").needs(1);
}

#[test]
fn two_things_are_refused_if_the_answer_depends_on_them() {
    in_the_middle(2, &["flask"], "").refuses("room 0,1 holds both 'flask' and 'spikes'");
    in_the_middle(1, &["key", "ogre"], "").refuses("'ogre' and 'key'");
    in_the_middle(2, &["gate"], "--keys 1").refuses("'gate' and 'spikes'");
    let exits = objects(&[("ogre", [32, 0, 16, 32]), ("out", [32, 0, 16, 32])]);
    run("1,1,1,1,1,1", &exits, "").refuses("an exit and a monster");
    // Half of a large monster stands on a trap.
    run("1,2,1,1,1,1", &objects(&[("ogre", [16, 0, 16, 32])]), "--tile spikes=-2").needs(6);
    run("1,2,1,1,3,3", &objects(&[("ogre", [16, 0, 32, 16])]), "--tile spikes=-2 --goal 0,2")
        .refuses("'ogre' and 'spikes'");
}

#[test]
fn and_are_noted_if_it_does_not() {
    in_the_middle(2, &["ogre"], "").needs(8).says("1 room(s) hold two things");
    let aside = run(
        "1,1,1,2,3,3",
        &objects(&[("key", [0, 16, 16, 16])]),
        "--tile spikes=-2 --start 0,0 --goal 0,2 --strict",
    );
    aside.needs(1).prints("cannot get stuck");
}

#[test]
fn floor_covers_a_tile_but_not_an_object() {
    let above = super::tiled::csv("0,6,0,0,0,0");
    run("1,2,1,3,3,3", &above, "--tile spikes=-2 --tile stairs=0 --goal 0,2").needs(1);
    run(
        "1,1,1,3,3,3",
        &(objects(&[("ogre", [16, 0, 16, 16])]) + &above),
        "--tile stairs=0 --goal 0,2",
    )
    .needs(6);
}

#[test]
fn a_second_meaning_does_not_erase_the_first() {
    let map = tmx(
        r#"height="1""#,
        &format!(
            r#"<objectgroup><object type="it" x="24" y="8">{}</object></objectgroup>"#,
            properties(&[("loot", "key")])
        ),
    );
    let run = |legend: &str| {
        file("map.tmx", &map).with("legend", legend).run("map.tmx --legend legend --other 0")
    };
    run("it=monster 5\nproperty:loot=key").refuses("'property:loot' and 'it'");
    run("it=door\nproperty:loot=key").refuses("holds both");
    run("it=monster 5\nproperty:loot=exit").needs(6);
    // These only say more exactly what it is.
    run("it=monster 5\nproperty:loot=monster 2").needs(3);
    run("it=4\nproperty:loot=key").has_cells("0 K1 0");
    run("it=4\nproperty:loot=-1").needs(2);
    run("it=monster 5\nproperty:loot=0").needs(1);
}
