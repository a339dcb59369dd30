//! What can happen to any player.

use super::{Game, Moves};
use crate::level::{Content, SIDES, beside};
use dungeon::mark::{REACHED, SHUT, STRANDS};
use dungeon::{Error, Room};
use std::collections::{BTreeSet, HashSet};

#[derive(Default)]
pub struct Audit {
    pub has_no_way: bool,
    /// Each in reading order, with what is there.
    pub strands: Vec<(Room, Content)>,
    pub shut: Vec<(Room, Content)>,
    /// A large thing comes once. A wall stands for the switch in it.
    pub unreached: Vec<(Room, Content)>,
    /// One room of each exit that no play gets to, if he can get to another. It is no finding.
    pub sealed: Vec<Room>,
    pub is_reached: Vec<bool>,
}

/// Why a level has no audit.
#[derive(Clone, Copy, PartialEq)]
pub enum NoAudit {
    NotFree,
    TooHard,
    TwoThings,
}

impl Audit {
    pub fn of(game: &Game) -> Result<Result<Self, NoAudit>, Error> {
        let level = &game.level;
        if game.moves == Moves::Toward {
            return Ok(Err(NoAudit::NotFree));
        } else if game.start.is_none() {
            return Ok(Ok(Self {
                has_no_way: true,
                is_reached: vec![false; level.indices().len()],
                ..Self::default()
            }));
        }
        let Some(call) = game.call_without_health() else {
            return Ok(Err(NoAudit::TwoThings));
        };
        let (findings, mut marks) = match call.audit() {
            Err(Error::TooHard) => return Ok(Err(NoAudit::TooHard)),
            audit => audit?,
        };
        let atlas = &level.atlas;
        for (&spare, &room) in &atlas.spares {
            marks[room] |= marks[spare];
        }
        let list = |is_listed: &dyn Fn(usize) -> bool| {
            let listed = level.rooms_of_maps().filter(|&index| is_listed(index));
            Vec::from_iter(
                listed.map(|index| (level.room(index), level.visible(index, call.content(index)))),
            )
        };
        let is_reached: Vec<_> = marks.iter().map(|mark| mark & REACHED != 0).collect();
        let entered: HashSet<_> = level
            .indices()
            .filter(|&index| findings.unreached && is_reached[index] && call.whole(index) != index)
            .map(|part| call.whole(part))
            .collect();
        let exits: HashSet<_> = game
            .goals
            .iter()
            .filter(|_| level.exits.as_ref() == Some(&game.goals))
            .map(|&goal| call.whole(level.index(goal)))
            .collect();
        let by_switches: HashSet<_> = atlas.wall_switches.values().flatten().collect();
        let is_missed = |index: usize| {
            let content = level.visible(index, call.content(index));
            !is_reached[index]
                && call.whole(index) == index
                && (content.is_thing() || matches!(content, Content::Stairs | Content::Warp))
                && !(matches!(content, Content::Key(_)) && by_switches.contains(&index))
                && !entered.contains(&index)
                && !exits.contains(&index)
        };
        let mut unreached = if findings.unreached { list(&is_missed) } else { Vec::new() };
        let out_of_reach = atlas
            .wall_switches
            .iter()
            .filter(|(_, rooms)| rooms.iter().all(|&room| !is_reached[room]));
        unreached.extend(out_of_reach.map(|(&switch, _)| (level.room(switch), Content::Wall)));
        Ok(Ok(Self {
            has_no_way: findings.no_way,
            strands: list(&|index| marks[index] & STRANDS != 0),
            shut: list(&|index| marks[index] & SHUT != 0),
            unreached,
            sealed: if findings.no_way { Vec::new() } else { sealed_exits(game, &marks) },
            is_reached,
        }))
    }

    pub fn findings(&self) -> Vec<&'static str> {
        let all = [
            (self.has_no_way, "no way"),
            (!self.strands.is_empty(), "soft lock"),
            (!self.unreached.is_empty(), "unreached"),
        ];
        all.into_iter().filter(|finding| finding.0).map(|finding| finding.1).collect()
    }
}

/// Goals that lie side by side are one exit, since the game ends in the first of them.
fn sealed_exits(game: &Game, marks: &[u8]) -> Vec<Room> {
    let (level, mut sealed) = (&game.level, Vec::new());
    let mut left = BTreeSet::from_iter(game.goals.iter().map(|&goal| level.index(goal)));
    while let Some(first) = left.pop_first() {
        let (mut pending, mut is_met) = (vec![first], false);
        while let Some(index) = pending.pop() {
            is_met |= marks[index] & (REACHED | SHUT) != 0;
            let beside = SIDES.map(|side| beside(index, side, [level.rows, level.cols]));
            pending.extend(beside.into_iter().filter_map(|next| left.take(&next?)));
        }
        sealed.extend((!is_met).then(|| level.room(first)));
    }
    sealed
}
