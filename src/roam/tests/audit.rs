//! The audit against a list of all states.

use super::case::Case;
use super::oracle::Content::{self, *};
use super::seeds;
use crate::mark::{REACHED, SHUT, STRANDS};
use crate::problem::Problem;
use crate::roam::{self, level::Level, search::Question};
use crate::shortcuts::Shortcut::{
    self, BoundOnDemand, FewerEdges, GatesAsFloor, Gather, ListsFewThings, Tiles,
};
use crate::{Error, Findings, Movement, Options, Simd};
use std::collections::{BTreeSet, HashMap};

impl Case {
    /// A state is his room, and the keys and locks that he has used.
    pub fn audit_by_brute_force(&self) -> (Findings, Vec<u8>) {
        let mut marks = vec![0; self.cells.len()];
        let is_lock = |room| matches!(self.content(room), Door(_) | Gate(_));
        let enter = |room: usize, used: &BTreeSet<usize>| {
            let counts = is_lock(room) || matches!(self.content(room), Key(_));
            self.value(room, used)?;
            Some((room, used.iter().copied().chain(counts.then(|| self.whole(room))).collect()))
        };
        let mut states: Vec<(usize, BTreeSet<_>)> =
            Vec::from_iter(enter(self.start, &BTreeSet::new()));
        let mut numbers: HashMap<_, _> = states.iter().cloned().zip(0..).collect();
        let (mut earlier, mut tried, mut at) = (vec![vec![]], vec![self.start], 0);
        while let Some((room, used)) = states.get(at).cloned() {
            marks[room] = REACHED;
            for next in self.next_rooms(room).into_iter().filter(|_| !self.is_goal(room)) {
                tried.push(next);
                if let Some(state) = enter(next, &used) {
                    let number = *numbers.entry(state.clone()).or_insert(states.len());
                    states.extend((number == states.len()).then_some(state));
                    earlier.resize(states.len(), vec![]);
                    earlier[number].push(at);
                }
            }
            at += 1;
        }
        let mut wins = vec![false; states.len()];
        let mut pending: Vec<_> =
            (0..states.len()).filter(|&at| self.is_goal(states[at].0)).collect();
        while let Some(at) = pending.pop() {
            if !std::mem::replace(&mut wins[at], true) {
                pending.extend(&earlier[at]);
            }
        }
        for room in tried {
            marks[room] |= if marks[room] == 0 && is_lock(room) { SHUT } else { 0 };
        }
        for at in
            (0..states.len()).filter(|&at| !wins[at] && earlier[at].iter().any(|&at| wins[at]))
        {
            marks[states[at].0] |= STRANDS;
        }
        let rooms = || 0..self.cells.len();
        let counts = |room| {
            let is_exit = self.cells[room] >> 24 == 0x64;
            self.is_thing(room) && !is_exit || matches!(self.content(room), Stairs | Content::Warp)
        };
        let is_entered = |room| {
            rooms().any(|part| marks[part] & REACHED != 0 && self.whole(part) == self.whole(room))
        };
        let no_way = !wins.contains(&true);
        let unreached = rooms().any(|room| counts(room) && !is_entered(room));
        (Findings { no_way, soft_lock: !no_way && wins.contains(&false), unreached }, marks)
    }

    fn audit_without(
        &self,
        shortcuts: &[Shortcut],
        options: Options,
    ) -> Result<(Findings, Vec<u8>), Error> {
        let (mut problem, mut marks) =
            (Problem::new(self.rows, self.cols, &options)?, vec![0xEE; self.cells.len()]);
        problem.switch_off(shortcuts);
        Ok((roam::audit(&problem, &self.cells, &mut marks)?, marks))
    }

    fn audit(&self, options: Options) -> Result<(Findings, Vec<u8>), Error> {
        let mut marks = vec![0xEE; self.cells.len()];
        let findings = crate::audit(&self.cells, self.rows, self.cols, &options, Some(&mut marks));
        let alone = crate::audit(&self.cells, self.rows, self.cols, &options, None);
        assert_eq!(findings, alone, "{self:?}");
        assert!(findings.is_ok() || marks.iter().all(|&mark| mark == 0xEE));
        findings.map(|findings| (findings, marks))
    }
}

#[test]
fn audits_match_brute_force() {
    let (mut soft_locks, mut cut_short) = (0, 0);
    for mut rng in seeds(30_000) {
        let (rows, cols) = (rng.usize(1..=4), rng.usize(2..=6));
        let mut case = match rng.u8(0..9) {
            0 => Case::random(&mut rng, rows, cols, 3),
            1 | 2 => Case::ring(&mut rng),
            5 => Case::maze(&mut rng, rows, cols + 3, 8),
            3 | 4 => Case::with_entities(&mut rng, rows, cols, 10),
            _ => Case::with_entities(&mut rng, rows, cols, 10).with_one_ways(&mut rng),
        };
        // Only keys and locks matter here.
        for cell in case.cells.iter_mut().filter(|cell| case.entities && **cell >> 24 == 0x50) {
            *cell = *rng.choice(&[*cell, 0x6100_0000, 0x6200_0000, 0x6200_0000]).unwrap();
        }
        let right = case.audit_by_brute_force();
        let simd = rng.choice(Vec::from_iter(Simd::available())).unwrap();
        assert_eq!(case.audit(case.options().simd(simd)), Ok(right.clone()), "{case:?}");
        let (on_the_graph, by_trials) = (&[Tiles][..], &[Tiles, ListsFewThings, BoundOnDemand][..]);
        for off in [on_the_graph, by_trials, &[ListsFewThings, FewerEdges, Gather, GatesAsFloor]] {
            assert_eq!(case.audit_without(off, case.options()), Ok(right.clone()), "{case:?}");
        }
        soft_locks += usize::from(right.0.soft_lock);

        let limited = case.options().work_limit(rng.u64(1..30) * rng.u64(1..30));
        match if rng.bool() { case.audit(limited) } else { case.audit_without(by_trials, limited) }
        {
            Err(error) => assert_eq!(error, Error::TooHard),
            Ok((findings, marks)) => {
                let is_true =
                    |(&mark, &right): (&u8, &u8)| mark == right || mark | STRANDS == right;
                assert!(findings == right.0 && marks.iter().zip(&right.1).all(is_true), "{case:?}");
                assert_eq!(marks.iter().any(|mark| mark & STRANDS != 0), findings.soft_lock);
                cut_short += usize::from(marks != right.1);
            }
        }
    }
    assert!(soft_locks > 1500 && cut_short > 10, "{soft_locks}, {cut_short}");
}

#[test]
fn levels_that_break_tempting_shortcuts() {
    // The findings as in C, and the rooms that are shut and that strand him.
    let levels: [(_, _, &[usize], &[usize]); _] = [
        // One key and two doors, unless the wrong door gives the key back.
        ("0 D0 @0 K0 D0 0 !0", 2, &[], &[1]),
        ("K0 D0 @0 K0 D0 !0", 0, &[], &[]),
        // He may jump a ledge without the key, or walk around the key.
        ("K0 @0 O136 0 D0 !0", 2, &[], &[2]),
        ("K0 !D0 / @0 O241", 2, &[], &[3]),
        // He may spend a gate's key on a door first.
        ("!0 G0 @K0 D0", 2, &[], &[3]),
        // A door that gives its key back is not free.
        ("D0 @K0 W / K0 D0 !D0", 2, &[], &[0]),
        // Each door can be opened, but not both.
        ("K1 D0 @K0 D0 G1 !0", 5, &[4], &[]),
        // He can reach the key, but not bring it back.
        ("K0 O68 @0 !D0", 5, &[3], &[]),
        // Plain floor can strand him, and so can a pit.
        ("!0 @0 O140 0", 2, &[], &[3]),
        ("@0 T7 / -1 !0", 2, &[], &[1]),
        // He cannot waste a key on the other half of a door.
        ("K0 D0 0 W / @0 P1 D0 !0 / K0 W W W", 0, &[], &[]),
        // Nothing lies on the way past a goal, even within one thing.
        ("@0 !0 5", 4, &[], &[]),
        ("@K0 D0 !P4 P4 5", 4, &[], &[]),
        // The door is open once he has been in any of it.
        ("@K0 D0 !P4 P4 / 0 W W 0 / G1 0 0 0 / W W W W", 4, &[8], &[]),
        ("@D0 !0", 5, &[0], &[]),
    ];
    for (text, bits, shut, strands) in levels {
        let case = Case::parse(text);
        let (found, marks) = case.audit(case.options()).unwrap();
        let with = |mark| Vec::from_iter((0..marks.len()).filter(|&room| marks[room] & mark != 0));
        assert_eq!(
            [found.no_way, found.soft_lock, found.unreached],
            [1, 2, 4].map(|bit| bits & bit != 0),
            "{text}"
        );
        assert_eq!((&with(SHUT)[..], &with(STRANDS)[..]), (shut, strands), "{text}");
        assert_eq!((found, marks), case.audit_by_brute_force());
    }
}

#[test]
fn an_audit_needs_free_movement_and_room_for_its_marks() {
    assert_eq!(crate::audit(&[0], 1, 1, &Options::new(), None), Err(Error::Options));
    let options = Options::new().movement(Movement::FourWay);
    assert_eq!(crate::audit(&[0], 1, 1, &options, Some(&mut [])), Err(Error::Buffer));
    assert_eq!(crate::audit(&[1 << 30], 1, 1, &options, None), Err(Error::Cell));
    assert!(crate::audit(&[-9], 1, 1, &options.max_hp(1).hp(0), None).unwrap().is_sound());
}

/// The goal cuts the door in two, and that must not make a ninth thing of it.
#[test]
fn a_large_thing_with_the_goal_in_its_middle_counts_once() {
    let case = Case::parse("K0 K0 K0 K0 @0 D0 D0 D0 0 / W W W W 0 W W W 0 / W W W W D0 !P4 P4 0 0");
    let problem = Problem { ignores_health: true, ..Problem::new(3, 9, &case.options()).unwrap() };
    let graph = Level::new(&problem, &case.cells).unwrap().graph;
    assert_eq!(
        (graph.things.len(), Question::of(&problem).budget_on(&graph).left()),
        (9, i64::MAX)
    );
    assert_eq!(case.audit(case.options()), Ok(case.audit_by_brute_force()));
}
