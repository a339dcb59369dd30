//! The left side of `NAME=MEANING`: all that a legend can call one thing of a map.

use super::links::Link;
use crate::escape::printable;
use std::rc::Rc;
use unicode_normalization::UnicodeNormalization;

/// The first of these that the legend has decides a thing.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Rank {
    Own,
    PropertyWithValue,
    Property,
    /// Also a tile id, an IntGrid value or a character. The first of them counts.
    Class,
    /// An object's own name, if that could be a tile id.
    OwnNumber,
    Tag,
    Layer,
}

/// The parts of the list that the command suggests, in their order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Section {
    Layers,
    Properties,
    Tags,
    Classes,
    Ids,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Name {
    pub text: String,
    pub rank: Rank,
    /// `None` if another name of the thing is the one to suggest.
    pub section: Option<Section>,
    /// A property's value, or the tileset or layer that a bare number belongs to.
    pub detail: Option<Box<str>>,
    pub value: Value,
    /// Tells the items of a list apart.
    pub item: u32,
}

/// What a property's value is good for.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Value {
    Plain,
    /// As a switch it is off, but it is a good word or number.
    Zero,
    /// It names a place, in the pixels of its map.
    Point([i32; 2]),
    /// A reference, or the other end of one.
    Link(Rc<Link>),
    /// It is no property, but says that a switch refers to the object with this number.
    Switched(u64),
}

impl Name {
    /// Whether the two are different items of one list.
    pub fn is_beside(&self, other: &Self) -> bool {
        self.item != other.item
            && self.item.min(other.item) > 0
            && (self.rank == Rank::Layer) == (other.rank == Rank::Layer)
            && self.text.split(':').nth(1) == other.text.split(':').nth(1)
    }
}

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Names(pub Vec<Name>);

/// They choose how an emoji is drawn, and keyboards add them or not as they please.
pub fn is_variation_selector(c: char) -> bool {
    matches!(c, '\u{FE00}'..='\u{FE0F}' | '\u{E0100}'..='\u{E01EF}')
}

/// Names are compared as they are printed, so that a tab can be written `\t`. An accent is the same
/// whether it is part of its letter or follows it.
pub fn spelling(name: &str) -> String {
    printable(&name.nfc().filter(|&c| !is_variation_selector(c)).collect::<String>())
}

/// The word of a colour or of stairs.
pub fn word(text: &str) -> String {
    text.trim().to_lowercase().nfc().collect()
}

impl Names {
    /// A room of a text map, or the 0 of LDtk.
    pub fn symbol(text: &str) -> Self {
        Self::default().with(text, Rank::Class, Some(Section::Classes), None)
    }

    pub fn id(id: i64) -> Self {
        Self::default().with(&id.to_string(), Rank::Class, Some(Section::Ids), None)
    }

    fn with(
        mut self,
        text: &str,
        rank: Rank,
        section: Option<Section>,
        detail: Option<&str>,
    ) -> Self {
        if !text.is_empty() {
            let (text, detail) = (spelling(text), detail.map(Box::from));
            self.0.push(Name { text, rank, section, detail, value: Value::Plain, item: 0 });
        }
        self
    }

    pub fn own(self, name: &str) -> Self {
        match name.trim() {
            name if name.parse::<u32>().is_ok() => self.with(name, Rank::OwnNumber, None, None),
            name => self.with(name, Rank::Own, Some(Section::Classes), None),
        }
    }

    pub fn class(self, class: &str) -> Self {
        self.with(class.trim(), Rank::Class, Some(Section::Classes), None)
    }

    /// A tile of a tileset, or a value of a layer. Without a class, its number is suggested in `section`:
    /// bare if this `is_only_set`.
    pub fn numbered(
        self,
        set: &str,
        number: u32,
        class: &str,
        is_only_set: bool,
        section: Section,
    ) -> Self {
        let class = class.trim();
        let listed = |is_usual: bool| (is_usual && class.is_empty()).then_some(section);
        let in_set = if class.is_empty() { String::new() } else { format!("{set}:{class}") };
        self.with(&format!("{set}:{number}"), Rank::Class, listed(!is_only_set), None)
            .with(&in_set, Rank::Class, None, None)
            .class(class)
            .with(&number.to_string(), Rank::Class, listed(is_only_set), Some(set))
    }

    /// A tile whose bare number already names something else.
    pub fn in_set(self, set: &str, number: u32) -> Self {
        self.with(&format!("{set}:{number}"), Rank::Class, Some(Section::Ids), None)
    }

    pub fn link(self, property: &str, word: &str, value: Value) -> Self {
        let section =
            matches!(&value, Value::Link(link) if link.refers()).then_some(Section::Properties);
        self.with(&format!("property:{}", property.trim()), Rank::Property, section, Some(word))
            .valued(value)
    }

    pub fn switched(self, id: u64) -> Self {
        self.with("target of a switch", Rank::Own, None, None).valued(Value::Switched(id))
    }

    /// Its number, if another object refers to it.
    pub fn referred_to(&self) -> Option<u64> {
        self.0.iter().find_map(|name| match &name.value {
            Value::Link(link) if link.is_referred_to => Some(link.object),
            _ => None,
        })
    }

    fn valued(mut self, value: Value) -> Self {
        if let Some(name) = self.0.last_mut() {
            name.value = value;
        }
        self
    }

    /// Only `property:NAME:VALUE`.
    pub fn exact_property(self, name: &str, value: &str, rank: Rank) -> Self {
        let text = format!("property:{}:{}", name.trim(), value.trim());
        self.with(
            &text,
            if rank == Rank::Layer { rank } else { Rank::PropertyWithValue },
            None,
            None,
        )
    }

    /// `rank` is `Property`, or `Layer` for a layer's, which counts for all that is on it, but no more than
    /// the layer's name does. A `value` is given where the text alone does not tell it.
    pub fn property(self, name: &str, text: &str, rank: Rank, value: Option<Value>) -> Self {
        let (text, first) = (text.trim(), self.0.len());
        let (is_empty, number) = (matches!(text, "" | "false"), text.parse::<f64>().ok());
        let mut names = self.exact_property(name, text, rank);
        // Numbers are better served by the meaning `value`, and long texts are no kinds.
        if !is_empty
            && text != "true"
            && text.len() <= 32
            && !text.ends_with('}')
            && number.is_none()
        {
            names.0[first].section = Some(Section::Properties);
        }
        let usual = if number == Some(0.0) { Value::Zero } else { Value::Plain };
        if let Some(value) = value.or((!is_empty).then_some(usual)) {
            let section = (value != Value::Zero).then_some(Section::Properties);
            names = names
                .with(&format!("property:{}", name.trim()), rank, section, Some(text))
                .valued(value);
        }
        names.0[first..].iter_mut().for_each(|name| name.item = first as u32 + 1);
        names
    }

    pub fn tag(self, tag: &str) -> Self {
        self.with(&format!("tag:{}", tag.trim()), Rank::Tag, Some(Section::Tags), None)
    }

    pub fn layer(self, layer: &str) -> Self {
        self.with(&format!("layer:{}", layer.trim()), Rank::Layer, Some(Section::Layers), None)
    }

    /// With `layer:` or without.
    pub fn layer_class(self, class: &str) -> Self {
        if class.trim().is_empty() {
            self
        } else {
            self.layer(class).with(class.trim(), Rank::Layer, None, None)
        }
    }

    /// A layer's own property replaces its group's.
    pub fn without_property(mut self, property: &str) -> Self {
        let text = spelling(&format!("property:{}", property.trim()));
        self.0.retain(|name| {
            name.text
                .strip_prefix(&text)
                .is_none_or(|rest| !rest.is_empty() && !rest.starts_with(':'))
        });
        self
    }

    pub fn bytes(&self) -> usize {
        let of = |name: &Name| name.text.len() + name.detail.as_deref().map_or(0, str::len);
        self.0.iter().map(of).sum()
    }
}
