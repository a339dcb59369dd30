//! The Rust API beyond the shared cases: its buffers, and its refusals.

use dungeon::{Error, Options, Simd, Step, UNREACHABLE as U, hp_map, route, solve, solve_batch};

const A: [i32; 9] = [-2, -3, 3, -5, -10, 1, 10, 30, -5];

#[test]
fn a_given_health_towards_the_goal() {
    let (mut steps, mut need, mut answers) = ([Step::default(); 5], [0; 9], [0; 20]);
    for (hp, cap, answer) in [
        (i64::MIN, 0, None),
        (0, 0, None),
        (6, 0, None),
        (7, 0, Some(7)),
        (50, 0, Some(50)),
        (50, 8, Some(8)),
        (50, 6, None),
    ] {
        let (options, wins) = (Options::new().hp(hp).max_hp(cap), answer.iter().len());
        assert_eq!(solve(&A, 3, 3, &options), Ok(answer));
        assert_eq!(hp_map(&A, 3, 3, &options, &mut need), Ok(answer));
        assert_eq!(need[1], 5);
        assert_eq!(solve_batch(&A.repeat(20), 3, 3, &options, &mut answers), Ok(20 * wins));
        assert_eq!(answers, [answer.unwrap_or(U); 20]);
        assert_eq!(route(&A, 3, 3, &options, &mut steps), Ok(5 * wins));
        if let Some(hp) = answer {
            assert_eq!((steps[0].hp_before, steps[2].room.col, steps[4].hp_after), (hp, 2, hp - 6));
        }
    }
}

#[test]
fn refusals_leave_the_output_untouched() {
    let (new, most) = (Options::new(), i32::MAX as usize);
    let unaddressable = if usize::BITS == 32 { Error::TooLarge } else { Error::Buffer };
    for (rows, cols, options, error) in [
        (0, 3, new, Error::Empty),
        (usize::MAX, 0, new.max_hp(-1), Error::Empty),
        (most + 1, 1, new, Error::TooLarge),
        (1, most + 1, new, Error::TooLarge),
        (most, most, new, unaddressable),
        (3, 3, new.stride(2), Error::Options),
        (1, 3, new.stride(most + 1), Error::Options),
        (3, 3, new.max_hp(-1), Error::Options),
        (3, 3, new.hp((1 << 53) + 1), Error::Options),
        (3, 3, new.hp(9).full_hp(true), Error::Options),
        (3, 3, new.entities(true), Error::Options),
        (3, 3, new.movement(dungeon::Movement::FourWay).keys([1; 16]), Error::Options),
        (3, 3, new.start(3, 0), Error::OutOfBounds),
        (3, 3, new.start(0, 3), Error::OutOfBounds),
        (3, 3, new.goal(3, 0), Error::OutOfBounds),
        (3, 3, new.goal(0, 3), Error::OutOfBounds),
        (2, 5, new, Error::Buffer),
        (2, 3, new.stride(7), Error::Buffer),
    ] {
        let (mut steps, mut need) = ([Step::default(); 9], [-1; 10]);
        assert_eq!(solve(&A, rows, cols, &options), Err(error));
        assert_eq!(route(&A, rows, cols, &options, &mut steps), Err(error));
        assert_eq!(hp_map(&A, rows, cols, &options, &mut need), Err(error));
        assert_eq!(solve_batch(&A, rows, cols, &options, &mut need[..1]), Err(error));
        assert_eq!((steps, need), ([Step::default(); 9], [-1; 10]));
    }
}

#[test]
fn buffers_must_be_long_enough() {
    let new = Options::new();
    assert_eq!(route(&A, 3, 3, &new, &mut [Step::default(); 4]), Err(Error::Buffer));
    assert_eq!(hp_map(&A, 3, 3, &new, &mut [0; 8]), Err(Error::Buffer));
    assert_eq!(solve_batch(&A, 2, 2, &new, &mut [0; 3]), Err(Error::Buffer));
    assert_eq!(solve_batch(&[], 2, 2, &new, &mut []), Ok(0));
    assert!(Error::Buffer.to_string().contains("too short"));
    assert!(Error::TooHard.to_string().contains("ask for an estimate"));
}

#[test]
fn every_instruction_set_below_the_best_is_available() {
    let names: Vec<_> = Simd::available().map(Simd::name).collect();
    let all: &[&str] = match std::env::consts::ARCH {
        "x86" | "x86_64" => &["avx512", "avx2", "sse2", "scalar"],
        "aarch64" => &["neon", "scalar"],
        _ => &["scalar"],
    };
    assert!(all.ends_with(&names) && names.len() >= all.len().min(2), "{names:?}");
}
