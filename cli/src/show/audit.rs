//! The audit in a designer's words.

use crate::level::Content;
use crate::solve::{NoAudit, Report};
use dungeon::Room;
use std::collections::HashSet;

/// The most rooms that one line names.
const LISTED: usize = 6;
const BROKEN_LISTED: usize = 50;

pub fn lines(report: &Report) -> Vec<String> {
    let level = &report.game.level;
    let broken = level.atlas.broken.iter().map(|(&index, (name, cause))| {
        format!(
            "broken link: the '{name}' at {} counts as a wall, since {cause}",
            level.place(level.room(index))
        )
    });
    let more = level.atlas.broken.len().checked_sub(BROKEN_LISTED).filter(|&more| more > 0);
    let more = more.map(|more| format!("and {more} more broken links"));
    of_the_audit(report).into_iter().chain(broken.take(BROKEN_LISTED)).chain(more).collect()
}

fn of_the_audit(report: &Report) -> Vec<String> {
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
    // A large door is named once, and one that stays shut is not listed again as out of reach.
    let whole = |room: Room| level.board.whole(level.index(room));
    let noun =
        |content| if content == Content::Wall { "switch".into() } else { level.noun(content) };
    let names = |rooms: &[(Room, Content)], but: &[(Room, Content)]| {
        let mut named: HashSet<_> = but.iter().map(|&(room, _)| whole(room)).collect();
        let new = rooms.iter().filter(|&&(room, _)| named.insert(whole(room)));
        Vec::from_iter(
            new.map(|&(room, content)| format!("the {} at {}", noun(content), level.place(room))),
        )
    };
    let sealed = audit.sealed.iter().map(|&room| format!("the exit at {}", level.place(room)));
    let parts = [
        ("soft lock: he can get stuck for good by entering", names(&audit.strands, &[])),
        ("stays shut, for want of a key:", names(&audit.shut, &[])),
        ("cannot be reached:", sealed.chain(names(&audit.unreached, &audit.shut)).collect()),
    ];
    let found = parts.into_iter().filter(|(_, names)| !names.is_empty());
    let mut lines = Vec::from_iter(found.map(|(words, names)| format!("{words} {}", list(&names))));
    if audit.findings().is_empty() {
        let reach = if lines.is_empty() { "can reach every thing, and " } else { "" };
        lines.insert(0, format!("audit: he {reach}cannot get stuck"));
    }
    lines
}

fn list(names: &[String]) -> String {
    match names.split_at_checked(LISTED) {
        Some((listed, more @ [_, ..])) => format!("{} and {} more", listed.join(", "), more.len()),
        _ => names.join(", "),
    }
}
