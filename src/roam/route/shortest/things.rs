//! Which things the search for the shortest route must remember. Each that it can forget halves its states.

use crate::Error;
use crate::entity::{COLOURS, RESERVED};
use crate::roam::graph::{Graph, NONE};
use crate::roam::level::Level;
use crate::roam::route::game::Ground;
use crate::roam::route::rooms::Rooms;
use crate::roam::rules::{Kind, Knight, Node};
use crate::scratch::{TryPush, filled_vec};

pub struct Things {
    /// For each room, the bit of its thing in a set of those that he has used, or `NONE`.
    pub bits: Vec<u32>,
    pub count: usize,
    /// Of all the potions that count.
    pub healing: i64,
    /// He never has more health, so a room that takes this much is as a wall.
    pub most_hp: i64,
}

/// Puts into the graph of `rooms` what each is worth to a knight with this health, on a route of at most so
/// many steps.
pub fn fill(
    rooms: &mut Rooms,
    level: &Level,
    knight: &Knight,
    cap: i64,
    steps: usize,
) -> Result<Things, Error> {
    let (ground, graph) = (Ground::of(level), &level.graph);
    // The graph leaves out a potion with the goal in it, though he may drink a large one on his way.
    let on_the_goal = if ground.has_large_things() { RESERVED.into() } else { 0 };
    let most_hp =
        cap.min(graph.contents().fold(knight.hp, |hp, node| hp + node.value.max(0)) + on_the_goal);
    let can_die = knight.hp <= most_damage(graph, steps, most_hp);
    let mut doors = [0; COLOURS];
    graph.contents().for_each(|node| doors[node.slot()] += i64::from(node.kind == Kind::Door));

    let mut things =
        Things { bits: filled_vec(rooms.graph.nodes.len(), NONE)?, count: 0, healing: 0, most_hp };
    let (mut bit_of_node, mut bit_of_colour) =
        (filled_vec(graph.nodes.len(), NONE)?, [NONE; COLOURS]);
    for room in level.grid.all_but_floor()? {
        let (id, node) = (rooms.id(room), ground.node(room));
        let (doors, has_gates) =
            (doors[node.slot()], graph.colours(Kind::Gate) & node.colours() != 0);
        let matters = match node.kind {
            Kind::Floor => false,
            Kind::Trap | Kind::Potion | Kind::Monster => can_die || node.damage() >= most_hp,
            Kind::Key | Kind::Door | Kind::Gate => {
                knight.keys[node.slot()] < doors + i64::from(has_gates)
            }
        };
        if node.is_goal {
            rooms.graph.goals.try_push(id)?;
        }
        let plain = Node { is_goal: node.is_goal, ..Node::default() };
        rooms.graph.nodes[id as usize] = if matters { node } else { plain };
        let bit = match node.kind {
            _ if !matters => continue,
            Kind::Trap => continue,
            _ if node.damage() >= most_hp => continue,
            // If no door takes a key, one is as good as many, and a gate opens again as it did at first.
            Kind::Gate if doors == 0 => continue,
            Kind::Key if doors == 0 => &mut bit_of_colour[node.slot()],
            _ => &mut bit_of_node[ground.id(room)],
        };
        if *bit == NONE {
            *bit = things.count as u32;
            things.count += 1;
            things.healing += node.value.max(0);
        }
        things.bits[id as usize] = *bit;
    }
    Ok(things)
}

/// Every monster, and the worst trap at each step, of those that he can survive at all.
fn most_damage(graph: &Graph, steps: usize, most_hp: i64) -> i64 {
    let can_survive = |&damage: &i64| damage < most_hp;
    let monsters: i64 = graph.contents().map(Node::damage).filter(can_survive).sum();
    let traps = graph.nodes.iter().map(|node| node.trap_damage()).filter(can_survive);
    traps.fold(0, i64::max).saturating_mul(steps as i64).saturating_add(monsters)
}
