//! The audit in a designer's words.

use crate::level::{Content, place};
use crate::solve::{NoAudit, Report};
use dungeon::Room;
use std::collections::HashSet;

/// The most rooms that one line names.
const LISTED: usize = 6;

pub fn lines(report: &Report) -> Vec<String> {
    let audit = match &report.audit {
        Ok(audit) => audit,
        Err(NoAudit::NotFree) => return Vec::new(),
        Err(NoAudit::TooHard) => {
            return vec![
                "audit: too hard to tell whether he can get stuck: try a higher --work".into(),
            ];
        }
        Err(NoAudit::TwoThings) => {
            return vec![
                "audit: not known, since a room holds two things that matter to it".into(),
            ];
        }
    };
    let level = &report.game.level;
    let list = |rooms: &[(Room, Content)]| {
        // A large door is named once.
        let (mut rooms, mut wholes) = (rooms.to_vec(), HashSet::new());
        rooms.retain(|&(room, _)| wholes.insert(level.board.whole(level.index(room))));
        let name = |&(room, content): &(Room, Content)| {
            format!("the {} at {}", level.noun(content), place(room))
        };
        let more = rooms.len().checked_sub(LISTED).filter(|&more| more > 0);
        let names: Vec<_> = rooms.iter().take(LISTED).map(name).collect();
        names.join(", ") + &more.map_or(String::new(), |more| format!(" and {more} more"))
    };
    let parts = [
        ("soft lock: he can get stuck for good by entering", &audit.strands),
        ("stays shut, for want of a key:", &audit.shut),
        ("cannot be reached:", &audit.unreached),
    ];
    let found = parts.into_iter().filter(|(_, rooms)| !rooms.is_empty());
    let sound = audit
        .findings()
        .is_empty()
        .then(|| "audit: he can reach every thing, and cannot get stuck".into());
    sound
        .into_iter()
        .chain(found.map(|(words, rooms)| format!("{words} {}", list(rooms))))
        .collect()
}
