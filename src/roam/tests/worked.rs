//! Levels on which a tempting shortcut gives a wrong answer, and the edges of the rules.

use super::case::Case;
use crate::entity::{ENTRANCE, door, key};
use crate::problem::Problem;
use crate::roam::{
    level::Level, route::walk_proposal, rules::Kind, search::Question, search::answer,
    search::win::Win,
};
use crate::{EXIT, Error, Movement, Options, Step, UNREACHABLE};

impl Case {
    fn needs(&self, hp: i64) {
        assert_eq!(self.answer(), hp, "{self:?}");
        assert!(!self.check(), "{self:?} has a side trip");
    }

    fn route(&self, hp: i64) -> Vec<usize> {
        let options = self.options().hp(hp);
        self.rooms_of(&crate::route_vec(&self.cells, self.rows, self.cols, &options).unwrap())
    }
}

fn with_keys(text: &str, keys: &[u8]) -> Case {
    let mut case = Case::parse(text);
    case.keys[..keys.len()].copy_from_slice(keys);
    case
}

#[test]
fn counterexamples() {
    for (text, hp) in [
        // A potion that is free to reach from a trap, but not to come back from.
        ("1 @-5 9 -8 X", 6),
        // A round trip that only pays for itself later.
        ("0 0 -3 0 -5 / 6 W 3 W -2 / @-5 0 -1 W -6 / 0 3 0 -6 X", 6),
        // The nearer goal ends the route, so the potion behind it is no help.
        ("@-3 0 X X", 4),
        ("@-3 0 X 9", 4),
        // The start is a dead end, beside the only potion.
        ("@-2 0 4 / W -5 W / W X X", 4),
        // A monster hurts once.
        ("K0 M3 @0 D0 !0", 4),
        // One key opens one door.
        ("@K0 D0 D0 !0 / 0 -5 W 0 / W 0 0 0", 6),
        // An open gate stays open.
        ("@K0 G0 D0 K1 / G1 W W W / !0 W W W", 1),
        // He must open the gate before the door takes its key.
        ("G0 -2 @K0 D0 K1 / G1 W W W W / !0 W W W W", 7),
        ("@D0 K0 !0", UNREACHABLE),
        // He comes back with less health but a key.
        ("K0 -2 @0 G0 X / W W -6 W W / W W X W W", 5),
        ("K0 -2 @0 L0", 5),
        ("K0 M2 @0 !G0", 3),
        // The trap is cheaper than the monster, but is paid twice.
        ("!D0 @0 M3 W W / W -2 M1 M1 K0", 6),
        // A guard whose potion is bigger is not always worth killing.
        ("@0 M2 3 W / 0 0 M4 !M5", 7),
        ("@0 M2 S1 / W W W / S1 K0 !D0", 3),
        ("@0 S1 W !S1", 1),
        // A potion below a ledge is no help, and a key there cannot be brought back.
        ("5 O68 @0 -4 !0", 5),
        ("K0 O68 @0 !D0", UNREACHABLE),
        // A ring that he can go around in one direction only.
        ("@0 O136 K0 / -3 W O34 / 0 !D0 0", 1),
        // The way back from the potion leads around the ring, over the trap.
        ("@0 O136 5 / M7 -2 O34 / !0 0 0", 1),
        // He cannot walk past a warp. It is one step, or a pit.
        ("@0 T1 !0 / W W W / 0 S1 0", UNREACHABLE),
        ("@0 T1 W !0 / -2 W W -1 / 0 W W S1", 2),
        ("@0 T7 / -1 !0", 2),
        ("@0 T1 W !S1", 1),
        // A large thing is used once, even if the goal is in it.
        ("K0 D0 P4 !0 / @0 P1 P1 W", 1),
        ("@0 M4 P4 P4 !0", 5),
        ("@0 M4 P4 !P4", 5),
        ("@0 P8 P8 0 !0", 1),
        // A leg towards one key crosses two rooms of another.
        ("@-7 G0 K0 P8 0 / -2 P8 P1 P2 K0 / -2 !O34 -5 K0 P1", 10),
    ] {
        Case::parse(text).needs(hp);
    }
}

#[test]
fn counterexamples_under_a_cap() {
    for (text, max_hp, hp) in [
        // A free potion must be saved for later.
        ("@0 -3 0 -4 X / W W 5 W W", 5, 4),
        // He fights, goes back to drink, and returns. No cap here stands for a full bar.
        ("6 @0 M4 !M6", 0, 7),
        // A potion that wastes nothing now may still have to wait.
        ("3 @0 M3 6 M6 !M3", 7, 4),
        // It is the sum of the potions left that can overflow.
        ("5 @-1 M6 M8 !M12 / W 7 W W W", 19, 19),
    ] {
        let full_hp = max_hp == 0;
        Case { max_hp, full_hp, ..Case::parse(text) }.needs(hp);
    }
}

#[test]
fn keys_in_hand() {
    with_keys("@0 D0 G1 !0", &[1, 1]).needs(1);
    // His first leg opens a gate, and he comes back through it.
    with_keys("1 D0 0 1 G0 @0 !-2", &[2]).needs(1);
    // The side door comes first, though every route passes the others.
    with_keys("K0 K0 D0 @0 D0 D0 !0", &[1]).needs(1);
}

#[test]
fn he_carries_more_than_255_keys() {
    for (doors, answer) in [(555, Some(1)), (556, None)] {
        let cells = [vec![key(3).unwrap(); 300], vec![door(3).unwrap(); doors]].concat();
        let mut case = Case { entities: true, ..Case::new(cells, 1) };
        case.keys[3] = 255;
        assert_eq!(case.solve(false), Ok(answer));
    }
}

#[test]
fn a_door_blocks_a_diagonal() {
    let movement = Movement::EightWayNoCornerCutting;
    Case { movement, ..Case::parse("@0 D0 W / -5 0 !0") }.needs(6);
}

#[test]
fn a_route_fetches_only_what_it_needs() {
    assert_eq!(Case::parse("K0 0 @0 K0 D0 !0").route(1), [2, 3, 4, 5]);
    assert_eq!(Case::parse("K0 @0 0 0 0 K0 D0 !0").route(1), [1, 2, 3, 4, 5, 6, 7]);
    let case = Case::parse("1 0 0 @0 -1 X");
    assert_eq!(case.route(1), [3, 2, 1, 0, 1, 2, 3, 4, 5]);
    assert_eq!(case.route(100), [3, 4, 5]);
}

#[test]
fn a_route_prefers_what_is_near() {
    // Of equal potions, or monsters.
    assert_eq!(
        Case::parse("3 0 0 0 @0 3 / W W W W -3 W / W W W W X W").route(1),
        [4, 5, 4, 10, 16]
    );
    assert_eq!(Case::parse("3 @0 0 0 0 3 / W -3 W W W W / W X W W W W").route(1), [1, 0, 1, 7, 13]);
    for (text, rooms) in
        [("@0 0 0 / M2 W M2 / X 0 0", [0, 3, 6]), ("0 0 @0 / M2 W M2 / 0 0 X", [2, 5, 8])]
    {
        assert_eq!(Case::parse(text).route(3), rooms);
    }
}

#[test]
fn a_chain_of_parts_must_end_in_a_thing_or_in_floor() {
    for text in
        ["P4", "P1", "P8 P4", "P8 W", "P8 -1", "P8 S0", "P8 L0", "P8 X", "P8 T0", "P8 O17", "0 P8"]
    {
        let case = Case::parse(&format!("{text} / @X{}", " 0".repeat(text.matches(' ').count())));
        assert_eq!(case.solve(false), Err(Error::Cell), "{text}");
    }
}

#[test]
fn each_level_of_a_batch_has_one_entrance() {
    let options = Options::new().movement(Movement::FourWay).entities(true);
    let (with, mut answers) = (options.entrance(true), [0; 2]);
    assert_eq!(
        crate::solve_batch(&[ENTRANCE, -3, 0, -3, ENTRANCE, 0], 1, 3, &with, &mut answers),
        Ok(2)
    );
    assert_eq!(answers, [4, 1]);
    for (cells, options, error) in [
        ([ENTRANCE, 0], options, Error::Cell),
        ([0, 0], with, Error::Cell),
        ([ENTRANCE; 2], with, Error::Cell),
        ([ENTRANCE, 0], with.start(0, 1), Error::Options),
        ([ENTRANCE, 0], with.entities(false), Error::Options),
    ] {
        assert_eq!(crate::solve(&cells, 1, 2, &options), Err(error));
    }
}

#[test]
fn a_cell_that_means_nothing_is_refused_wherever_it_lies() {
    let options = Options::new().movement(Movement::FourWay).wall(9);
    let kinds = [0x61, 0x62, 0x63].map(|kind| (kind << 24) + 16);
    for bad in [
        1 << 30,
        0x5000_0000 - 3,
        0x6000_0000,
        0x6400_0000,
        0x6501_0000,
        0x6600_0100,
        0x6701_0000,
        0x6800_0000,
        0x6800_0003,
        0x6900_0001,
        EXIT,
    ]
    .into_iter()
    .chain(kinds)
    {
        let (cells, with) = ([0, 0, 0, 9, 9, bad], options.entities(true).goal(0, 0));
        let (mut steps, mut out) = ([Step::default(); 3], [-1; 3]);
        assert_eq!(crate::solve(&cells[3..], 1, 3, &with), Err(Error::Cell));
        assert_eq!(crate::route(&cells[3..], 1, 3, &with, &mut steps), Err(Error::Cell));
        assert_eq!(crate::hp_map(&cells[3..], 1, 3, &with, &mut out), Err(Error::Cell));
        assert_eq!(crate::solve_batch(&cells, 1, 3, &with, &mut out[..2]), Err(Error::Cell));
        assert_eq!(out, [-1; 3]);
        assert_eq!(crate::solve(&[0, bad], 1, 2, &with.wall(bad)), Ok(Some(1)));
        assert_eq!(crate::solve(&[bad, -5], 1, 2, &options), Err(Error::Cell));
        assert_eq!(crate::min_hp(&[bad, -5], 1, 2), Ok(1));
    }
}

#[test]
fn keys_that_open_nothing_do_not_hide_a_potion() {
    for (text, bar) in [
        ("-2 @6 W W / -3 -1 0 K0 / 3 K0 K0 !-2", 3),
        ("W 3 K0 -4 / W -4 0 K0 / K0 @6 -2 !-4", 5),
        ("6 K0 @-4 6 / -3 K0 K0 W / -4 K0 -3 !-2", 6),
        ("@-4 -2 0 0 / 3 W K0 K0 / W 6 K0 !-1", 7),
    ] {
        Case { full_hp: true, ..Case::parse(text) }.needs(bar);
        let capped = Case { max_hp: bar, ..Case::parse(text) };
        assert!(!capped.check() && capped.answer() <= bar, "{text}");
    }
}

#[test]
fn entities_need_their_option() {
    for text in [
        "@0 M9 X",
        "@0 X W K0",
        "@0 X D0",
        "@0 X G0",
        "@0 L0",
        "@S0 X",
        "@O17 X",
        "@T0 X",
        "@P8 0 X",
    ] {
        assert_eq!(Case { entities: false, ..Case::parse(text) }.solve(false), Err(Error::Cell));
    }
    assert_eq!(Case { entities: false, ..Case::parse("@-1 X") }.solve(false), Ok(Some(2)));
}

/// Keys at both ends make him cross one trap hundreds of times. It stands for millions in a row.
#[test]
fn a_health_beyond_2_to_the_62_is_too_large() {
    let end = |door_colour, key_colour| [key(key_colour).unwrap(), door(door_colour).unwrap()];
    let (left, right) = (end(0, 1).repeat(300), end(1, 0).repeat(300));
    let cells = left.iter().copied().chain([0, -1]).chain(right.into_iter().rev());
    let mut case = Case { start: left.len(), entities: true, ..Case::new(cells.collect(), 1) };
    case.keys[0] = 1;
    let problem = Problem::new(1, case.cols, &case.options().work_limit(u64::MAX)).unwrap();
    let mut level = Level::new(&problem, &case.cells).unwrap();
    level.graph.nodes.iter_mut().find(|node| node.kind == Kind::Trap).unwrap().value = -1 << 53;
    assert_eq!(
        answer(&level.graph, level.start, Question::of(&problem)).err(),
        Some(Error::TooLarge)
    );
}

#[test]
fn a_proposal_that_does_not_win_is_dropped() {
    let case = Case::parse("K0 M1 @0 -1 5 D0 !-3");
    let problem = Problem::new(1, case.cols, &case.options()).unwrap();
    let level = Level::new(&problem, &case.cells).unwrap();
    let answer = answer(&level.graph, level.start, Question::of(&problem)).unwrap();
    for kind in [Kind::Key, Kind::Door] {
        let stops =
            answer.win.stops.iter().copied().filter(|stop| stop.node.kind != kind).collect();
        let (steps, is_dropped) = walk_proposal(&level, &answer, &Win { stops }).unwrap();
        assert!(is_dropped && case.replays(&steps, UNREACHABLE), "{kind:?}");
    }
}
