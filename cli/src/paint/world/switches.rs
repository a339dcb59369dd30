//! A switch is a key, and its targets are gates. Those that the same switches open share a colour.

use crate::legend::Meaning;
use crate::level::{Level, SIDES, SWITCH, beside};
use crate::paint::canvas::{Canvas, NONE};
use anyhow::Result;
use std::collections::{BTreeMap, BTreeSet};

pub fn wire(canvas: &mut Canvas, level: &mut Level) -> Result<()> {
    let switches = std::mem::take(&mut canvas.switches);
    let mut openers = BTreeMap::<_, BTreeSet<_>>::new();
    for (switch, &(_, decision)) in switches.iter().enumerate() {
        if let Meaning::Switch(targets) = canvas.meaning(decision) {
            for &target in targets {
                openers.entry(target).or_default().insert(switch);
            }
        }
    }
    let (mut colours, mut keys) = (BTreeMap::new(), vec![BTreeSet::new(); switches.len()]);
    for decision in &mut canvas.decisions {
        if let Meaning::Switched(object) = decision.meaning {
            let (own, next) = (openers.remove(&object).unwrap_or_default(), colours.len() + 1);
            let colour = format!("{SWITCH} {}", colours.entry(own.clone()).or_insert(next));
            for switch in own {
                keys[switch].insert(colour.clone());
            }
            decision.meaning = Meaning::Gate(colour);
        }
    }
    for ((room, decision), keys) in
        switches.into_iter().zip(keys).filter(|(_, keys)| !keys.is_empty())
    {
        let mut rooms = vec![room];
        if canvas.ends_as_wall(room) {
            // He cannot stay on a warp, nor stand in the switch's own gate before it is open.
            let is_no_stand = |meaning: &Meaning| match meaning {
                Meaning::Gate(colour) => keys.len() == 1 && keys.contains(colour),
                meaning => matches!(meaning, Meaning::Warp(_)),
            };
            let can_stand = |&room: &usize| {
                !canvas.ends_as_wall(room)
                    && !canvas.decisions_in(room).any(|at| is_no_stand(canvas.meaning(at)))
            };
            let around =
                SIDES.into_iter().filter_map(|side| beside(room, side, [canvas.rows, canvas.cols]));
            rooms = around.filter(can_stand).collect();
            rooms.iter().try_for_each(|&room| canvas.settle(room))?;
            level.atlas.wall_switches.insert(room, rooms.clone());
        }
        for colour in keys {
            let key = canvas
                .decide(&canvas.decisions[decision as usize].name.clone(), Meaning::Key(colour));
            rooms.iter().try_for_each(|&room| canvas.put(room, key, NONE))?;
        }
    }
    Ok(())
}
