//! A field's type, by its cells. It is one that prints every cell as the sheet shows it, or else text.

use indexmap::IndexMap;

use crate::content::sheet::numbers::is_number;
use crate::content::sheet::tab::{Cell, Stored};
use crate::content::sheet::values::truth;
use crate::value::parse_date;

const LONGEST_FIGURE: usize = 12;
const MOST_LISTED_VALUES: usize = 8;
const LONGEST_LISTED_VALUE: usize = 20;

pub(crate) struct GuessedField {
    pub header: String,
    pub ty: GuessedType,
    /// Whether some card of the kind leaves it empty.
    pub has_blanks: bool,
    /// In characters.
    pub longest: usize,
    /// Its different values as they are shown, if they are few.
    pub few_values: Vec<String>,
}

#[derive(Debug, PartialEq)]
pub(crate) enum GuessedType {
    Number,
    Decimal,
    Date,
    Bool,
    /// Each value, with how the sheet spells it.
    Listed(IndexMap<String, String>),
    /// Text that is mostly numbers, but is also `X`, `+2` or nothing.
    Figure,
    Text,
}

/// `cells` are those that are filled, of so many `cards`. `of_all_kinds` adds those of other kinds, as a value
/// that comes once here may be one of a few that come often.
pub(super) fn guess(header: &str, cells: &[&Cell], cards: usize, of_all_kinds: &[&Cell]) -> GuessedField {
    let readable = Vec::from_iter(cells.iter().copied().filter(|cell| cell.stored != Stored::NoValue));
    let texts = Vec::from_iter(readable.iter().map(|cell| cell.shown()));
    let has_blanks = cells.len() < cards;
    let all = |test: fn(&str) -> bool| texts.iter().all(|text| test(text));
    let longest = texts.iter().map(|text| text.chars().count()).max().unwrap_or(0);
    // A number that a card leaves out would be printed as 0.
    let ty = if !has_blanks && all(is_whole) {
        GuessedType::Number
    } else if !has_blanks && all(|text| is_whole(text) || is_fraction(text)) {
        GuessedType::Decimal
    } else if !has_blanks && readable.iter().all(|cell| parse_date(cell.shown()).is_some()) {
        GuessedType::Date
    } else if readable
        .iter()
        .all(|cell| truth(&cell.text).is_some() && truth(cell.shown()).is_some() && !is_number(cell.shown()))
    {
        GuessedType::Bool
    } else if are_figures(of_all_kinds) {
        GuessedType::Figure
    } else {
        listed_values(of_all_kinds).map_or(GuessedType::Text, GuessedType::Listed)
    };
    let different = indexmap::IndexSet::<&str>::from_iter(texts.iter().copied());
    let few = different.iter().filter(|_| different.len() <= 3 * MOST_LISTED_VALUES);
    GuessedField {
        header: header.into(),
        ty,
        has_blanks,
        longest,
        few_values: few.map(|text| text.to_string()).collect(),
    }
}

/// Not `+2`, `007` or `1,234`, which would be printed otherwise.
fn is_whole(text: &str) -> bool {
    let text = text.strip_suffix(".0").unwrap_or(text);
    text.len() < 12 && text.parse::<i64>().is_ok_and(|number| number.to_string() == text)
}

/// With one or two decimals, which cannot be taken for thousands.
fn is_fraction(text: &str) -> bool {
    let Some((whole, fraction)) = text.split_once(['.', ',']) else { return false };
    let has_decimals = (1..=2).contains(&fraction.len()) && fraction.bytes().all(|byte| byte.is_ascii_digit());
    (is_whole(whole) || whole == "-0") && has_decimals && !fraction.ends_with('0')
}

/// Short, and mostly with a digit or a sign such as `{G}`. `#c03020` is a colour.
fn are_figures(cells: &[&Cell]) -> bool {
    let is_figure = |text: &str| text.contains(|c: char| c.is_ascii_digit() || c == '{') && !text.starts_with('#');
    let figures = cells.iter().filter(|cell| is_figure(cell.shown())).count();
    2 * figures >= cells.len() && cells.iter().all(|cell| cell.shown().chars().count() <= LONGEST_FIGURE)
}

/// A few words, which come more than once.
fn listed_values(cells: &[&Cell]) -> Option<IndexMap<String, String>> {
    let mut values = IndexMap::new();
    for text in cells.iter().map(|cell| cell.shown()) {
        let is_word = text.starts_with(char::is_alphabetic)
            && text.chars().count() <= LONGEST_LISTED_VALUE
            && text.chars().all(|c| c.is_alphanumeric() || " -'’".contains(c));
        if !is_word || values.len() > MOST_LISTED_VALUES {
            return None;
        }
        values.entry(text.to_lowercase().replace(' ', "-")).or_insert_with(|| text.to_string());
    }
    Some(values).filter(|values| values.len() <= MOST_LISTED_VALUES && values.len() < cells.len())
}
