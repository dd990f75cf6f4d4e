//! What scripts compute with. Every value is one `i64` whose meaning the checker has fixed, so running
//! a script allocates nothing and state is plain data.
//!
//! | Type | Stored as |
//! |---|---|
//! | number, bool | itself; 0 or 1 |
//! | decimal, date | millionths; `yyyymmdd` |
//! | number or decimal | see [`Mixed`] |
//! | text | its index among all texts |
//! | seat, card, cell, zone, board | an index from 0, or [`NONE`] |
//! | list, record | a place in the [`Heap`] |

use std::ops::Range;

pub(crate) type Value = i64;

/// No seat, card or cell; also the empty list.
pub(crate) const NONE: Value = -1;
pub(crate) const DECIMAL_ONE: Value = 1_000_000;

/// The keys and values of a table, from the list that it is stored as.
pub(crate) fn entries_of(table: &[Value]) -> impl Iterator<Item = (Value, Value)> + Clone {
    table.get(1..).unwrap_or_default().chunks_exact(2).map(|entry| (entry[0], entry[1]))
}

/// A list is `!(start << LENGTH_BITS | length)`, which makes it negative.
const LENGTH_BITS: u32 = 24;

/// Lists, end to end. They never change, and are freed by cutting the heap back when a script returns.
///
/// A list is a negative value. Any other stands for the list of itself alone, so a card can be given
/// wherever cards are wanted at no cost.
#[derive(Clone, Debug, Default)]
pub(crate) struct Heap(Vec<Value>);

impl Heap {
    #[inline]
    fn range(list: Value) -> Range<usize> {
        // Taken apart before it is narrowed, as a `usize` may have only 32 bits.
        let bits = !list as u64;
        let start = (bits >> LENGTH_BITS) as usize;
        start..start + (bits & ((1 << LENGTH_BITS) - 1)) as usize
    }

    #[inline]
    fn handle(range: Range<usize>) -> Value {
        if range.is_empty() { NONE } else { !((range.start as Value) << LENGTH_BITS | range.len() as Value) }
    }

    #[inline]
    pub fn get<'a>(&'a self, list: &'a Value) -> &'a [Value] {
        if *list >= 0 { std::slice::from_ref(list) } else { &self.0[Self::range(*list)] }
    }

    #[inline]
    pub fn put(&mut self, items: &[Value]) -> Value {
        if items.is_empty() {
            return NONE;
        }
        self.0.extend_from_slice(items);
        Self::handle(self.0.len() - items.len()..self.0.len())
    }

    #[inline]
    pub fn collect(&mut self, items: impl Iterator<Item = Value>) -> Value {
        let start = self.0.len();
        self.0.extend(items);
        self.since(start)
    }

    #[inline]
    pub fn push(&mut self, item: Value) {
        self.0.push(item);
    }

    /// All that has been added since the heap had this length, as one list.
    #[inline]
    pub fn since(&self, start: usize) -> Value {
        Self::handle(start..self.0.len())
    }

    /// The items of that list, to be put in order.
    pub fn since_mut(&mut self, start: usize) -> &mut [Value] {
        &mut self.0[start..]
    }

    /// Returns where the copy starts.
    #[inline]
    fn push_copy(&mut self, list: Value) -> usize {
        let start = self.0.len();
        match list {
            NONE => {}
            0.. => self.0.push(list),
            _ => self.0.extend_from_within(Self::range(list)),
        }
        start
    }

    /// A copy of a list, but for one item.
    #[inline]
    pub fn with_item(&mut self, list: Value, index: usize, item: Value) -> Value {
        let start = self.push_copy(list);
        self.0[start + index] = item;
        self.since(start)
    }

    /// A new list of the items that pass.
    #[inline(always)]
    pub fn filter(&mut self, list: Value, mut test: impl FnMut(Value) -> bool) -> Value {
        let start = self.push_copy(list);
        // Each item is written and then perhaps kept, because a branch on the test cannot be predicted.
        let copy = &mut self.0[start..];
        let mut kept = 0;
        for index in 0..copy.len() {
            let item = copy[index];
            copy[kept] = item;
            kept += usize::from(test(item));
        }
        self.0.truncate(start + kept);
        self.since(start)
    }

    /// `list` with `more` after it. A list that was made last grows in place.
    #[inline]
    pub fn extend(&mut self, list: Value, more: &[Value]) -> Value {
        let length = self.get(&list).len();
        if list >= 0 {
            self.0.push(list);
        } else if Self::range(list).end != self.0.len() {
            self.0.extend_from_within(Self::range(list));
        }
        self.0.extend_from_slice(more);
        Self::handle(self.0.len() - length - more.len()..self.0.len())
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.0.len()
    }

    #[inline]
    pub fn truncate(&mut self, length: usize) {
        self.0.truncate(length);
    }

    /// Cuts back to `length` but for one list, and returns where that list now is.
    #[inline]
    pub fn truncate_keeping(&mut self, length: usize, list: Value) -> Value {
        let range = if list < 0 { Self::range(list) } else { 0..0 };
        if range.start <= length {
            self.0.truncate(length.max(range.end));
            return list;
        }
        self.0.copy_within(range.clone(), length);
        self.0.truncate(length + range.len());
        Self::handle(length..self.0.len())
    }
}

/// A value of `Type::Mixed`. It is stored doubled, plus 1 if it is whole.
#[derive(Clone, Copy)]
pub(crate) enum Mixed {
    Whole(Value),
    /// In millionths.
    Decimal(Value),
}

impl Mixed {
    pub fn of(stored: Value) -> Self {
        if stored & 1 == 1 { Self::Whole(stored >> 1) } else { Self::Decimal(stored >> 1) }
    }

    /// `None` if it is too large.
    pub fn stored(self) -> Option<Value> {
        match self {
            Self::Whole(number) => Some(number.checked_mul(2)? + 1),
            Self::Decimal(millionths) => millionths.checked_mul(2),
        }
    }

    /// `None` if it is too large.
    pub fn millionths(self) -> Option<Value> {
        match self {
            Self::Whole(number) => number.checked_mul(DECIMAL_ONE),
            Self::Decimal(millionths) => Some(millionths),
        }
    }
}

/// Rounds to six places.
pub(crate) fn parse_decimal(text: &str) -> Option<Value> {
    let digits = text.trim().trim_start_matches(['-', '+']);
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    if digits.trim_matches('.').is_empty() || !whole.bytes().chain(fraction.bytes()).all(|b| b.is_ascii_digit()) {
        return None;
    }
    // The fraction is padded or cut to seven places, of which the last is only there to round by.
    let ten_millionths: i128 = format!("{whole}{fraction:0<7.7}").parse().ok()?;
    let size = Value::try_from(ten_millionths.checked_add(5)? / 10).ok()?;
    Some(if text.trim().starts_with('-') { -size } else { size })
}

pub(crate) fn show_decimal(value: Value) -> String {
    let size = value.unsigned_abs();
    let one = DECIMAL_ONE as u64;
    let digits = format!("{}{}.{:06}", if value < 0 { "-" } else { "" }, size / one, size % one);
    digits.trim_end_matches('0').trim_end_matches('.').into()
}

/// Reads `2001-02-15`.
pub(crate) fn parse_date(text: &str) -> Option<Value> {
    let parts: Vec<Value> = text.trim().split('-').map(|part| part.parse().ok()).collect::<Option<_>>()?;
    let &[year, month, day] = parts.as_slice() else { return None };
    let leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    let days = match month {
        2 => 28 + Value::from(leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    };
    let valid = text.trim().find('-') == Some(4) && (1..=12).contains(&month) && (1..=days).contains(&day);
    valid.then(|| year * 10_000 + month * 100 + day)
}

pub(crate) fn show_date(value: Value) -> String {
    format!("{:04}-{:02}-{:02}", value / 10_000, value / 100 % 100, value % 100)
}
