//! Every kernel at every SIMD level against the oracles, on seeded random levels and options.

pub mod case;
mod direct;
mod kernels;
mod oracle;

use crate::textbook;
use case::{Case, check_random, random_cells};

#[test]
fn small_levels_match_trying_every_route() {
    check_random(3000, [1..=4, 1..=5, 1..=5]);
}

#[test]
fn larger_levels_match_playing_forwards() {
    check_random(600, [4..=50, 17..=70, 1..=1]);
}

#[test]
fn narrow_levels_match_playing_forwards() {
    check_random(200, [21..=256, 4..=9, 1..=1]);
    check_random(4000, [1..=20, 4..=34, 1..=1]);
}

/// Tall enough to pause after each strip, and with every remainder of a block.
#[test]
fn streams_match_playing_forwards() {
    check_random(150, [60..=72, 9..=50, 1..=1]);
}

#[test]
fn wide_strips_match_playing_forwards() {
    check_random(100, [20..=70, 60..=140, 1..=1]);
}

/// Several strips of pairs with every remainder, and more rows than their table holds at once.
#[test]
fn plain_levels_of_several_wide_strips_match_the_textbook() {
    let mut rng = fastrand::Rng::with_seed(64);
    for cols in 48..=200 {
        let rows = rng.usize(1..if cols % 8 == 0 { 300 } else { 40 });
        let cells = random_cells(&mut rng, rows * cols, rows + cols - 1);
        let answer = textbook::table(&cells, rows, cols).unwrap();
        let case = Case::plain(cells, rows, cols);
        assert_eq!(case.answer(0), answer, "{rows} x {cols}");
        case.check(0);
    }
}

#[test]
fn thin_levels_match_playing_forwards() {
    check_random(100, [1..=10, 90..=300, 1..=1]);
    check_random(100, [90..=300, 1..=24, 1..=1]);
}

#[test]
fn levels_on_either_side_of_the_stack_limit() {
    check_random(6, [255..=258, 255..=258, 1..=1]);
}

#[test]
fn batches_match_playing_forwards() {
    check_random(300, [1..=9, 1..=14, 3..=35]);
    check_random(60, [1..=9, 62..=69, 3..=18]);
    check_random(30, [1..=9, 126..=134, 3..=9]);
}

/// Every remainder of a band's height, and of a block's and a strip's width, on both sides of the vector threshold.
#[test]
fn plain_levels_of_every_shape_match_the_textbook() {
    let mut rng = fastrand::Rng::with_seed(174);
    for (rows, cols) in (1..=35).flat_map(|rows| (1..=50).map(move |cols| (rows, cols))) {
        let cells = random_cells(&mut rng, rows * cols, rows + cols - 1);
        let answer = textbook::table(&cells, rows, cols).unwrap();
        assert_eq!(textbook::memoised(&cells, rows, cols, |_, _, _| {}), Ok(answer));
        if rows + cols <= 12 {
            assert_eq!(textbook::recursive(&cells, rows, cols, |_, _, _| {}), Ok(answer));
        }
        assert_eq!(crate::min_hp(&cells, rows, cols), Ok(answer), "{rows} x {cols}");
        let case = Case::plain(cells, rows, cols);
        assert_eq!(case.answer(0), answer, "{rows} x {cols}");
        case.check(0);
    }
}
