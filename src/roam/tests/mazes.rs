//! Mazes, in which most things lie on the only way to others. Random levels seldom have such chokes.

use super::case::{Case, WALL};
use super::seeds;
use crate::entity::{door, gate, key, monster};
use crate::{Movement, UNDECIDED};
use fastrand::Rng;

impl Case {
    /// Its keys, doors and gates share a colour or two, and he may start anywhere with keys in hand.
    pub fn maze(rng: &mut Rng, rows: usize, cols: usize, most_things: usize) -> Self {
        let (mut cells, mut path) = (vec![WALL; rows * cols], vec![0]);
        cells[0] = 0;
        while let Some(&room) = path.last() {
            let (row, col) = (room / cols, room % cols);
            let around = [
                (row.wrapping_sub(2), col),
                (row + 2, col),
                (row, col.wrapping_sub(2)),
                (row, col + 2),
            ];
            let inside = around.into_iter().filter(|&(row, col)| row < rows && col < cols);
            let undug =
                inside.map(|(row, col)| row * cols + col).filter(|&next| cells[next] == WALL);
            match rng.choice(Vec::from_iter(undug)) {
                Some(next) => {
                    (cells[next], cells[room.midpoint(next)]) = (0, 0);
                    path.push(next);
                }
                None => _ = path.pop(),
            }
        }
        (0..rng.usize(0..3)).for_each(|_| cells[rng.usize(..rows * cols)] = 0);
        let open = Vec::from_iter((0..rows * cols).filter(|&room| cells[room] == 0));
        let any_room = |rng: &mut Rng| open[rng.usize(..open.len())];
        (0..rng.usize(0..=open.len() / 6)).for_each(|_| cells[any_room(rng)] = rng.i32(-4..0));
        let colours = rng.u8(1..=4).saturating_sub(2).max(1);
        for _ in 0..rng.usize(most_things / 2..=most_things) {
            let colour = rng.u8(..colours);
            let things = [
                Ok(rng.i32(1..6)),
                Ok(1),
                monster(rng.u32(1..5)),
                key(colour),
                door(colour),
                gate(colour),
            ];
            cells[any_room(rng)] = rng.choice(things).unwrap().unwrap();
        }
        let (start, goal) = (any_room(rng), any_room(rng));
        cells[goal] = *rng.choice(&[cells[goal], rng.clone().i32(-9..0)]).unwrap();
        let mut case = Self { start, goal: Some(goal), entities: true, ..Self::new(cells, rows) };
        case.keys[0] = rng.u8(0..4);
        case.max_hp = if rng.u8(0..3) == 0 { rng.i64(4..16) } else { 0 };
        case.movement = if rng.u8(0..6) == 0 { Movement::EightWay } else { Movement::FourWay };
        case
    }
}

/// These are too large for brute force, and quick enough to try very many.
#[test]
fn each_win_in_a_larger_maze_has_its_route() {
    let mut decided = 0;
    for mut rng in seeds(40_000) {
        let (rows, cols) = (rng.usize(1..=9), rng.usize(7..=15));
        let case = Case::maze(&mut rng, rows, cols, 14);
        let case = if rng.u8(0..8) == 0 { case.with_one_ways(&mut rng) } else { case };
        decided += usize::from(case.check_estimate() != UNDECIDED);
    }
    assert!(decided * 100 > seeds(40_000).count() * 99, "{decided}");
}
