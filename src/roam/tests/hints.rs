//! A player who asks for a route at every step gets to the goal.

use super::case::Case;
use super::oracle::Content;
use super::seeds;
use crate::UNREACHABLE;
use crate::entity::ENTRANCE;

/// Takes the first move of each route, and clears what he uses, as a game would. Returns the moves.
fn follow_hints(level: &Case, mut hp: i64) -> usize {
    let mut case = Case { full_hp: false, ..level.clone() };
    for moves in 0..100 * case.cells.len() {
        let options = case.options().hp(hp);
        let steps = crate::route_vec(&case.cells, case.rows, case.cols, &options).unwrap();
        assert!(!steps.is_empty(), "lost after {moves} moves: {level:?}");
        let (room, whole) = (case.start, case.whole(case.start));
        match case.content(room) {
            Content::Key(colour) => case.keys[colour] += 1,
            Content::Door(colour) => case.keys[colour] -= 1,
            _ => {}
        }
        if case.is_goal(room) {
            return moves;
        } else if case.is_thing(room) || case.cells[room] == ENTRANCE {
            case.cells[whole] = 0;
        }
        (hp, case.start) = (steps[0].hp_after, case.rooms_of(&steps)[1]);
    }
    panic!("he walks for ever, from {hp}: {level:?}");
}

#[test]
fn he_does_not_walk_back_and_forth() {
    assert!(follow_hints(&Case::parse("2 M2 W M2 2 M3 / W 0 0 @0 W 2 / 0 3 W 2 M3 !0"), 2) < 12);
    for mut rng in seeds(12_000) {
        let (rows, cols) = (rng.usize(2..=8), rng.usize(3..=9));
        let mut case = match rng.u8(0..4) {
            0 => Case::random(&mut rng, rows, cols, 10),
            1 => Case::with_entities(&mut rng, rows, cols, 14),
            2 => Case::maze(&mut rng, rows, cols, 10),
            _ => Case::with_entities(&mut rng, rows, cols, 14).with_one_ways(&mut rng),
        };
        case.full_hp = false;
        let least = case.solve(false).unwrap().unwrap_or(UNREACHABLE);
        if least != UNREACHABLE {
            follow_hints(&case, least + rng.i64(0..2) * rng.i64(0..5));
        }
    }
}
