//! The left side of `NAME=MEANING`: all that a legend can call one thing of a map.

use crate::escape::printable;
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
}

/// What a property's value is good for.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Value {
    Plain,
    /// As a switch it is off, but it is a good word or number.
    Zero,
    /// A reference, or the other end of one. See `Links`.
    Link {
        refers: bool,
        is_referred_to: bool,
        is_tangled: bool,
    },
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
            self.0.push(Name { text, rank, section, detail, value: Value::Plain });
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
            matches!(value, Value::Link { refers: true, .. }).then_some(Section::Properties);
        self.with(&format!("property:{}", property.trim()), Rank::Property, section, Some(word))
            .valued(value)
    }

    fn valued(mut self, value: Value) -> Self {
        self.0.last_mut().into_iter().for_each(|name| name.value = value);
        self
    }

    /// Only `property:NAME:VALUE`.
    pub fn exact_property(self, name: &str, value: &str) -> Self {
        self.with(
            &format!("property:{}:{}", name.trim(), value.trim()),
            Rank::PropertyWithValue,
            None,
            None,
        )
    }

    pub fn property(self, name: &str, value: &str) -> Self {
        self.property_as([Rank::PropertyWithValue, Rank::Property], name, value)
    }

    /// It counts for all that is on the layer, but no more than the layer's name does.
    pub fn layer_property(self, name: &str, value: &str) -> Self {
        self.property_as([Rank::Layer; 2], name, value)
    }

    fn property_as(self, ranks: [Rank; 2], name: &str, value: &str) -> Self {
        let (name, value) = (format!("property:{}", name.trim()), value.trim());
        let (is_empty, number) = (matches!(value, "" | "false"), value.parse::<f64>().ok());
        // Numbers are better served by the meaning `value`, and long texts are no kinds.
        let is_kind = !is_empty && value != "true" && value.len() <= 32 && number.is_none();
        let names = self.with(
            &format!("{name}:{value}"),
            ranks[0],
            is_kind.then_some(Section::Properties),
            None,
        );
        match number {
            _ if is_empty => names,
            Some(0.0) => names.with(&name, ranks[1], None, Some(value)).valued(Value::Zero),
            _ => names.with(&name, ranks[1], Some(Section::Properties), Some(value)),
        }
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
