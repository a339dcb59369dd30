//! What is inferred from a level: its start, its goals, and whether it needs a `movement`.

use crate::cells::{Cell, Level};
use crate::rules::Rules;
use dungeon::entity::{self, COLOURS, ENTRANCE};
use dungeon::{EXIT, Options};
use fearless_simd::dispatch;
use std::borrow::Cow;
use std::sync::LazyLock;

const FIRST_ENTITY: i32 = value(entity::monster(0));
const GATE: i32 = value(entity::gate(0));
const GATED_EXIT: i32 = value(entity::gated_exit(0));

const fn value(entity: Result<i32, dungeon::Error>) -> i32 {
    let Ok(cell) = entity else { unreachable!() };
    cell
}

/// Towards the goal an entity or an exit would count as a huge potion, so that movement must then be asked for.
/// Returns the index of the first such cell.
pub fn needs_movement(cells: &[i32], rules: &Rules) -> Option<usize> {
    let is_entity = |&cell: &i32| {
        ((FIRST_ENTITY..=ENTRANCE).contains(&cell) || cell == EXIT) && Some(cell) != rules.wall
    };
    let may_have_any = rules.movement.is_none() && any(cells, |cell| cell >= FIRST_ENTITY);
    may_have_any.then(|| cells.iter().position(is_entity)).flatten()
}

/// The cells to hand over, their wall, and the options.
#[inline]
pub fn fit<'a>(level: Level<'a>, rules: &Rules) -> (Cow<'a, [i32]>, Option<i32>, Options) {
    let Level { cells, wall, .. } = level;
    if !rules.moves_freely() {
        return (cells.into(), wall, rules.options);
    }
    let is_exit =
        |cell: i32| (cell == EXIT) | ((cell.wrapping_sub(GATED_EXIT) as u32) < COLOURS as u32);
    let is_wall = |cell| Some(cell) == wall;
    let has_entrance = rules.entrance.is_none()
        && rules.entities != Some(false)
        && !is_wall(ENTRANCE)
        && any(cells, |cell| cell == ENTRANCE);
    let has_exits = rules.exits.is_none() && any(cells, |cell| is_exit(cell) & !is_wall(cell));
    let mut options = rules.options;
    if has_entrance && rules.start.is_none() {
        options = options.entrance(true);
    }
    if has_exits && rules.goal.is_none() {
        options = options.exits(true);
    }
    let (drops_entrance, drops_exits) =
        (has_entrance && rules.start.is_some(), has_exits && rules.goal.is_some());
    if !drops_entrance && !drops_exits {
        return (cells.into(), wall, options);
    }
    // The wall may be 0, which is needed for floor. So it takes a value that has just become free.
    let new_wall = if drops_entrance { ENTRANCE } else { EXIT };
    let fitted = (0..cells.len()).map(|index| match level.cell(index) {
        Cell::Wall => new_wall,
        Cell::Entrance if drops_entrance => 0,
        Cell::Exit if drops_exits => 0,
        Cell::GatedExit(colour) if drops_exits => GATE + i32::from(colour),
        _ => cells[index],
    });
    (fitted.collect(), Some(new_wall), options.wall(new_wall))
}

/// With no early end, so that it runs in the widest vectors. It would otherwise show beside a solve.
fn any(cells: &[i32], test: impl Fn(i32) -> bool) -> bool {
    static ISA: LazyLock<fearless_simd::Level> = LazyLock::new(fearless_simd::Level::new);
    dispatch!(*ISA, _simd => cells.iter().fold(0, |found, &cell| found | i32::from(test(cell))))
        != 0
}
