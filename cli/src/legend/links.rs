//! References between the objects of one level. Things that they join share a word.

use super::names::{Names, Value};
use std::collections::{BTreeMap, BTreeSet};

/// An object is known by a number. Each has, for each property, the objects that it refers to.
#[derive(Default)]
pub struct Links(BTreeMap<(u32, String), Link>);

#[derive(Default)]
struct Link {
    /// Empty for an object that is only referred to.
    targets: BTreeSet<u32>,
    is_referred_to: bool,
    /// The lowest number among all that this property's references join it to.
    group: u32,
    /// Its group has references that lead to different things, so no one word says what they mean.
    is_tangled: bool,
}

impl Links {
    /// Takes each reference as the object, its property, and the object that it refers to. One that
    /// leads out of the level refers to itself.
    pub fn new(references: &[(u32, &str, u32)]) -> Self {
        let (mut links, mut beside) = (BTreeMap::<_, Link>::new(), BTreeMap::<_, Vec<_>>::new());
        for &(from, property, to) in references {
            links.entry((from, property.to_string())).or_default().targets.insert(to);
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
            let targets = members.iter().map(|member| &links[member].targets);
            let different: BTreeSet<_> = targets.filter(|targets| !targets.is_empty()).collect();
            let is_tangled = members.len() > 2 && different.len() > 1;
            for member in members {
                links
                    .entry(member)
                    .and_modify(|link| (link.group, link.is_tangled) = (first, is_tangled));
            }
        }
        Self(links)
    }

    /// Adds the properties by which this object refers to others, or they to it.
    pub fn named(&self, id: u32, names: Names) -> Names {
        let own = self.0.range((id, String::new())..).take_while(|((owner, _), _)| *owner == id);
        own.fold(names, |names, ((_, property), link)| {
            let Link { is_referred_to, is_tangled, .. } = *link;
            let value =
                Value::Link { refers: !link.targets.is_empty(), is_referred_to, is_tangled };
            names.link(property, &format!("link {}", link.group), value)
        })
    }
}
