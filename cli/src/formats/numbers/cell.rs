//! One cell's text as a number, and the signs that a number has been split at its thousands.

use crate::show::printable;

pub const FRACTION: &str =
    "is a fraction, or has a thousands separator: write a plain whole number";

/// A number such as `-4`, `-4.0` or `-4.0e+00`, taken apart.
pub struct Number<'a> {
    is_signed: bool,
    is_negative: bool,
    whole: &'a str,
    decimals: &'a str,
    exponent: Option<i32>,
}

impl<'a> Number<'a> {
    pub fn parse(text: &'a str) -> Option<Self> {
        let negative = text.strip_prefix(['-', '\u{2212}']);
        let unsigned = negative.or(text.strip_prefix('+'));
        let rest = unsigned.unwrap_or(text);
        let (digits, exponent) = match rest.split_once(['e', 'E']) {
            Some((digits, exponent)) => (digits, Some(exponent.parse().ok()?)),
            None => (rest, None),
        };
        let (whole, decimals) = digits.split_once('.').unwrap_or((digits, ""));
        let is_number = whole.len() + decimals.len() > 0
            && whole
                .bytes()
                .chain(decimals.bytes())
                .all(|byte| byte.is_ascii_digit());
        is_number.then_some(Self {
            is_signed: unsigned.is_some(),
            is_negative: negative.is_some(),
            whole,
            decimals,
            exponent,
        })
    }

    /// Exactly, with no floating point. `None` for a fraction; a huge number saturates.
    pub fn value(&self) -> Option<i64> {
        let point = self.whole.len() as i64 + i64::from(self.exponent.unwrap_or(0));
        let (mut value, mut count) = (0i64, 0);
        for digit in self.whole.bytes().chain(self.decimals.bytes()) {
            if count < point {
                value = value
                    .saturating_mul(10)
                    .saturating_add((digit - b'0').into());
            } else if digit != b'0' {
                return None;
            }
            count += 1;
        }
        let value = value.saturating_mul(10i64.saturating_pow((point - count).clamp(0, 19) as u32));
        Some(if self.is_negative { -value } else { value })
    }
}

/// Whether a cell such as `1.000` or `000` is suspect depends on all the others.
#[derive(Default)]
pub struct Thousands {
    dotted: Option<String>,
    has_other_decimals: bool,
    split: Option<String>,
    /// Of the first cell, with its sign and without, and whether another has differed in each.
    widths: Option<[usize; 2]>,
    widths_differ: [bool; 2],
}

impl Thousands {
    /// `after` is the separator before the cell.
    pub fn see(
        &mut self,
        number: &Number,
        text: &str,
        after: Option<char>,
        place: impl Fn() -> String,
    ) {
        let Number {
            whole, decimals, ..
        } = *number;
        let describe = || format!("{}: '{}'", place(), printable(text));
        self.has_other_decimals |= decimals.len() != 3;
        if decimals.len() == 3
            && number.exponent.is_none()
            && (1..=3).contains(&whole.len())
            && !whole.starts_with('0')
        {
            self.dotted.get_or_insert_with(describe);
        }
        if whole.len() == 3 && whole.starts_with('0') && !number.is_signed && after.is_some() {
            self.split.get_or_insert_with(describe);
        }
        let widths = [whole.len() + usize::from(number.is_signed), whole.len()];
        let first = *self.widths.get_or_insert(widths);
        self.widths_differ = [0, 1].map(|i| self.widths_differ[i] || widths[i] != first[i]);
    }

    pub fn fault(self) -> Option<String> {
        let dotted = self.dotted.filter(|_| self.has_other_decimals);
        let split = self.split.filter(|_| self.widths_differ == [true; 2]);
        dotted.or(split).map(|cell| {
            format!("{cell} seems to come from a thousands separator: write plain whole numbers")
        })
    }
}
