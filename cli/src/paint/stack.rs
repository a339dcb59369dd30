//! Several things in one room, where the library has one value for each.
//!
//! Some go together exactly, such as two monsters. For the others there is a worst reading, which keeps
//! only what harms, and a best one, which keeps only what helps. The truth lies between, so if both
//! readings of a level give the same answer, that is right.

use crate::legend::{Family, Meaning, Target};
use dungeon::entity::MAX_DAMAGE;

#[derive(Clone, Copy, PartialEq)]
pub enum Reading {
    Worst,
    Best,
    /// The truth, if nothing hurts or heals.
    WithoutHealth,
}

/// What is left of a room's meanings when those that go together have been joined. Starts and exits are
/// kept apart from the cells, so they go with anything.
pub fn joined<'m>(meanings: impl Iterator<Item = &'m Meaning>) -> Vec<Meaning> {
    let mut stack: Vec<Meaning> = Vec::new();
    for meaning in meanings {
        let meaning = match meaning {
            Meaning::Ignore | Meaning::Value(0) | Meaning::Start | Meaning::Exit => continue,
            Meaning::GatedExit(word) => Meaning::Gate(word.clone()),
            Meaning::Stairs(Target::Stated(word)) => Meaning::Stairs(Target::Word(word.clone())),
            Meaning::Warp(Target::Stated(word)) => Meaning::Warp(Target::Word(word.clone())),
            meaning => meaning.clone(),
        };
        let sum = |old: &Meaning| match (old, &meaning) {
            (&Meaning::Monster(a), &Meaning::Monster(b)) => {
                Some(a + b).filter(|&sum| sum <= MAX_DAMAGE).map(Meaning::Monster)
            }
            (&Meaning::Value(a @ 1..), &Meaning::Value(b @ 1..)) => {
                a.checked_add(b).map(Meaning::Value)
            }
            (Meaning::Key(_) | Meaning::Door(_) | Meaning::Monster(_) | Meaning::Value(_), _) => {
                None
            }
            _ => (*old == meaning).then(|| old.clone()),
        };
        match stack.iter().enumerate().find_map(|(at, old)| Some((at, sum(old)?))) {
            Some((at, sum)) => stack[at] = sum,
            None => stack.push(meaning),
        }
    }
    stack
}

/// One meaning for a joined stack, and the keys that he must then be given at the start. `None` if there
/// is no such reading. A `large` thing is one of the stack, and must stay if the reading is not the worst.
pub fn read<'m>(
    stack: &'m [Meaning],
    large: Option<&'m Meaning>,
    reading: Reading,
) -> Option<(Meaning, Vec<&'m Meaning>)> {
    let of = |families: &[Family]| {
        Vec::from_iter(stack.iter().filter(|meaning| families.contains(&meaning.family())))
    };
    let damage_of = |meaning: &&Meaning| match **meaning {
        Meaning::Monster(damage) => i64::from(damage),
        Meaning::Value(value) => -i64::from(value),
        _ => 0,
    };
    let (hurts, keys) = (of(&[Family::Damage]), of(&[Family::Key]));
    let damage: i64 = hurts.iter().map(damage_of).sum();
    let mut obstacles = of(&[Family::Lock, Family::OneWay]);
    let kept = match (reading, stack) {
        (_, []) => Meaning::Value(0),
        (_, [only]) => only.clone(),
        (Reading::Worst, _) => {
            obstacles.extend(stack.iter().filter(|meaning| matches!(meaning, Meaning::Warp(_))));
            match (&obstacles[..], &hurts[..]) {
                ([], []) => stack[0].clone(),
                ([only], []) | ([], [only]) => (*only).clone(),
                ([], _) => i32::try_from(-damage).map_or(Meaning::Wall, Meaning::Value),
                _ => Meaning::Wall,
            }
        }
        (Reading::Best, _) => {
            let helps = of(&[Family::Place, Family::Potion]);
            let once = Meaning::Monster(damage.min(MAX_DAMAGE.into()) as u32);
            let kept = match (large, &helps[..]) {
                (Some(kept), []) | (None, &[kept]) => kept,
                (None, []) => keys.first().or(obstacles.first()).copied().unwrap_or(&once),
                _ => return None,
            };
            return Some((
                kept.clone(),
                keys.iter().copied().filter(|&key| !std::ptr::eq(key, kept)).collect(),
            ));
        }
        (Reading::WithoutHealth, _) => {
            match of(&[Family::Lock, Family::OneWay, Family::Key, Family::Place])[..] {
                [] => stack.iter().find(|meaning| !meaning.is_ground())?.clone(),
                [only] if large.is_none_or(|large| large == only) => only.clone(),
                _ => return None,
            }
        }
    };
    Some((kept, Vec::new()))
}
