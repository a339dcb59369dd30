//! The textbook methods' traces and limits.

use dungeon::Error;
use dungeon::textbook::{MEMOISED_LIMIT, RECURSIVE_LIMIT, memoised, recursive, table};

const LEVEL: [i32; 9] = [-2, -3, 3, -5, -10, 1, 10, 30, -5];

#[test]
fn recursion_settles_a_room_once_for_each_route_to_it() {
    let mut trace = Vec::new();
    assert_eq!(recursive(&LEVEL, 3, 3, |row, col, deficit| trace.push((row, col, deficit))), Ok(7));
    #[rustfmt::skip]
    assert_eq!(trace, [
        (1, 2, 4), (0, 2, 1), (1, 2, 4), (2, 1, 0), (1, 1, 10), (0, 1, 4), (1, 2, 4),
        (2, 1, 0), (1, 1, 10), (2, 1, 0), (2, 0, 0), (1, 0, 5), (0, 0, 6),
    ]);
}

#[test]
fn memoised_recursion_settles_each_room_once() {
    let mut trace = Vec::new();
    assert_eq!(memoised(&LEVEL, 3, 3, |row, col, deficit| trace.push((row, col, deficit))), Ok(7));
    #[rustfmt::skip]
    assert_eq!(trace, [
        (1, 2, 4), (0, 2, 1), (2, 1, 0), (1, 1, 10), (0, 1, 4), (2, 0, 0), (1, 0, 5), (0, 0, 6),
    ]);
}

#[test]
fn the_recursive_methods_work_up_to_their_limits_and_refuse_beyond() {
    let (cells, quiet) = ([-1; 2 * MEMOISED_LIMIT], |_, _, _| {});
    assert_eq!(recursive(&cells, 2, RECURSIVE_LIMIT - 2, quiet), Ok(26));
    assert_eq!(recursive(&cells, 2, RECURSIVE_LIMIT - 1, quiet), Err(Error::TooLarge));
    assert_eq!(memoised(&cells, 2, MEMOISED_LIMIT - 2, quiet), Ok(1000));
    assert_eq!(memoised(&cells, 2, MEMOISED_LIMIT - 1, quiet), Err(Error::TooLarge));
}

#[test]
fn bad_shapes_are_refused() {
    assert_eq!(table(&LEVEL, 0, 3), Err(Error::Empty));
    assert_eq!(table(&LEVEL, 2, 5), Err(Error::Buffer));
}
