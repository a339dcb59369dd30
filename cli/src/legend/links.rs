//! References between objects. Things that they join share a word.

use super::names::{Names, Value};
use super::{Legend, Meaning};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

/// An object is known by a number, which no other object of its world has.
pub struct Links {
    /// By object and property.
    links: BTreeMap<(u64, String), Link>,
    /// The objects that some switch refers to.
    gates: BTreeSet<u64>,
}

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Link {
    pub object: u64,
    pub targets: BTreeSet<u64>,
    /// It also refers to something that is not among the objects.
    pub leads_out: bool,
    pub is_referred_to: bool,
    /// The lowest number among all that this property's references join it to.
    group: u64,
    /// Its group has references that lead to different things, so no one word says what they mean.
    pub is_tangled: bool,
}

impl Link {
    pub fn refers(&self) -> bool {
        self.leads_out || !self.targets.is_empty()
    }
}

impl Links {
    /// Takes each reference as the object, its property, and the object that it refers to, if that is known.
    pub fn new(references: &[(u64, &str, Option<u64>)]) -> Self {
        let (mut links, mut beside) = (BTreeMap::<_, Link>::new(), BTreeMap::<_, Vec<_>>::new());
        for &(from, property, target) in references {
            let (link, to) =
                (links.entry((from, property.to_string())).or_default(), target.unwrap_or(from));
            link.targets.extend(target);
            link.leads_out |= target.is_none();
            links.entry((to, property.to_string())).or_default().is_referred_to |= to != from;
            beside.entry((from, property)).or_default().push(to);
            beside.entry((to, property)).or_default().push(from);
        }
        while let Some(((first, property), mut pending)) = beside.pop_first() {
            let mut members = vec![(first, property.to_string())];
            while let Some(id) = pending.pop() {
                if let Some(more) = beside.remove(&(id, property)) {
                    members.push((id, property.to_string()));
                    pending.extend(more);
                }
            }
            let referring =
                members.iter().map(|member| &links[member]).filter(|link| link.refers());
            let different: BTreeSet<_> =
                referring.map(|link| (&link.targets, link.leads_out)).collect();
            let is_tangled = members.len() > 2 && different.len() > 1;
            for member in members {
                let object = member.0;
                links.entry(member).and_modify(|link| {
                    (link.object, link.group, link.is_tangled) = (object, first, is_tangled)
                });
            }
        }
        Self { links, gates: BTreeSet::new() }
    }

    /// If this object is a switch, makes gates of its targets. All switches must come before any `named`.
    /// What is wrong with the object is told when it is painted.
    pub fn note_switch(&mut self, id: u64, names: Names, legend: &Legend) {
        let names = self.with_links(id, names);
        for (_, meaning) in legend.decide(&names, Default::default()).unwrap_or_default() {
            if let Meaning::Switch(targets) = meaning {
                self.gates.extend(targets);
            }
        }
    }

    /// Adds the properties by which this object refers to others, or they to it.
    pub fn named(&self, id: u64, names: Names) -> Names {
        let names = self.with_links(id, names);
        if self.gates.contains(&id) { names.switched(id) } else { names }
    }

    fn with_links(&self, id: u64, names: Names) -> Names {
        let own =
            self.links.range((id, String::new())..).take_while(|((owner, _), _)| *owner == id);
        own.fold(names, |names, ((_, property), link)| {
            names.link(
                property,
                &format!("link {}", link.group),
                Value::Link(Rc::new(link.clone())),
            )
        })
    }
}
