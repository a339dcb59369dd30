//! One cell's text as a number, and the signs that a number has been split at its thousands.

pub const FRACTION: &str =
    "is a fraction, or has a thousands separator: write a plain whole number";

/// A number such as `-4`, `-4.0` or `-4.0e+00`.
pub fn parse(text: &str) -> Option<f64> {
    let number = match text.strip_prefix('\u{2212}') {
        Some(unsigned) => format!("-{unsigned}").parse(),
        None => text.parse(),
    };
    // "inf" and "nan" are words.
    number.ok().filter(|_| text.ends_with(|c: char| !c.is_alphabetic()))
}

/// Whether a cell such as `1.000` or `000` is suspect depends on all the others.
#[derive(Default)]
pub struct Thousands {
    dotted: Option<String>,
    has_no_point: bool,
    /// Such as `2.0`, which shows that a point is a decimal one.
    has_other_decimals: bool,
    split: Option<String>,
    /// Of the first cell, with its sign and without, and whether another has differed in each.
    widths: Option<[usize; 2]>,
    widths_differ: [bool; 2],
}

impl Thousands {
    /// `after` is the separator before the cell.
    pub fn see(&mut self, text: &str, after: Option<char>, place: impl Fn() -> String) {
        let unsigned = text.trim_start_matches(['-', '+', '\u{2212}']);
        let is_signed = unsigned.len() < text.len();
        let (whole, rest) =
            unsigned.split_at(unsigned.bytes().take_while(u8::is_ascii_digit).count());
        let is_dotted = rest.len() == 4
            && rest.strip_prefix('.').is_some_and(|decimals| decimals.parse::<u16>().is_ok());
        let describe = || format!("{}: '{text}'", place());
        self.has_no_point |= !rest.starts_with('.');
        self.has_other_decimals |= rest.starts_with('.') && !is_dotted;
        if is_dotted && (1..=3).contains(&whole.len()) && !whole.starts_with('0') {
            self.dotted.get_or_insert_with(describe);
        }
        if whole.len() == 3 && whole.starts_with('0') && !is_signed && after.is_some() {
            self.split.get_or_insert_with(describe);
        }
        let widths = [whole.len() + usize::from(is_signed), whole.len()];
        let first = *self.widths.get_or_insert(widths);
        self.widths_differ = [0, 1].map(|i| self.widths_differ[i] || widths[i] != first[i]);
    }

    pub fn fault(self) -> Option<String> {
        let dotted = self.dotted.filter(|_| self.has_no_point && !self.has_other_decimals);
        let split = self.split.filter(|_| self.widths_differ == [true; 2]);
        dotted.or(split).map(|cell| {
            format!("{cell} seems to come from a thousands separator: write plain whole numbers")
        })
    }
}
