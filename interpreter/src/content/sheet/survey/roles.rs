//! What each column of a tab is, by its header and by what its cells hold.

use rustc_hash::{FxHashMap, FxHashSet};
use unicode_normalization::UnicodeNormalization;

use super::tabs::singular;
use super::value;
use crate::content::layers::PIECE_KIND;
use crate::content::names::{distinct_id, fold, is_one_word, joined, spelling};
use crate::content::sheet::described::{ITALICS, copies};
use crate::content::sheet::headers::usual_key;
use crate::content::sheet::numbers::is_number;
use crate::content::sheet::tab::{Line, Stored};
use crate::content::sheet::values::truth;
use crate::content::spec::{Behaviour, CardSpec};

/// A column of more different values than this holds no kinds.
const MOST_KINDS: usize = 12;
const LONGEST_NAME: usize = 40;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ColumnRole {
    Id,
    Name,
    Kind,
    Copies,
    Text,
    /// Text that tells a story, and is set in italics.
    Italics,
    Picture,
    Credit,
    Field(String),
    /// With the reason.
    LeftOut(&'static str),
}

impl ColumnRole {
    /// As a set's `tabs` spells it.
    pub fn key(&self) -> Option<&str> {
        Some(match self {
            Self::Id => "id",
            Self::Name => "name",
            Self::Kind => "kind",
            Self::Copies => "copies",
            Self::Text => "text",
            Self::Italics => ITALICS,
            Self::Picture => "picture",
            Self::Credit => "credit",
            Self::Field(name) => name,
            Self::LeftOut(_) => return None,
        })
    }
}

/// A column's header and the cells that have a value.
struct ColumnSample<'a> {
    /// Empty if it has none.
    header: &'a str,
    texts: Vec<&'a str>,
}

impl ColumnSample<'_> {
    /// `Effect 2` is an `Effect`.
    fn usual_key(&self) -> Option<(&'static str, usize)> {
        let unnumbered = usual_key(self.header.trim_end_matches(|c: char| c.is_ascii_digit()));
        usual_key(self.header).or(unnumbered.filter(|&(key, _)| key == "text"))
    }

    fn header_is(&self, words: &str) -> bool {
        let folded = fold(self.header);
        words.split(' ').any(|word| word == folded)
    }

    fn mostly(&self, test: impl Fn(&str) -> bool) -> bool {
        2 * self.texts.iter().filter(|text| test(text)).count() > self.texts.len()
    }

    fn different_values(&self) -> usize {
        FxHashSet::from_iter(self.texts.iter().map(|text| spelling(text))).len()
    }

    fn is_prose(&self) -> bool {
        self.mostly(|text| {
            text.chars().count() > LONGEST_NAME || (text.matches(' ').count() > 2 && text.ends_with(['.', '!', '?']))
        })
    }
}

/// `ids` are those that earlier tabs have given out.
pub(super) fn assign<'a>(
    tab: &str,
    heading: &'a Line,
    labels: &[String],
    cards: &[&'a Line],
    namer: &mut FieldNamer,
    ids: &mut FxHashSet<&'a str>,
) -> Vec<ColumnRole> {
    let sample = |column: usize| {
        let cells = cards.iter().filter_map(|line| value(line, column)).filter(|cell| cell.stored != Stored::NoValue);
        let header = heading.filled(column).map_or("", |cell| cell.shown());
        ColumnSample { header, texts: cells.map(|cell| &*cell.text).collect() }
    };
    let samples = Vec::from_iter((0..labels.len()).map(sample));
    let mut roles: Vec<Option<ColumnRole>> = samples.iter().map(plain_role).collect();

    // Of the columns that could be the one of these, the one with the likeliest header is.
    let mut choose = |role: ColumnRole, fits: &dyn Fn(&ColumnSample) -> bool| {
        let ranked = samples.iter().enumerate().filter_map(|(column, sample)| {
            let (key, rank) = sample.usual_key()?;
            (roles[column].is_none() && Some(key) == role.key() && fits(sample)).then_some((rank, column))
        });
        if let Some((_, column)) = ranked.min() {
            roles[column] = Some(role);
        }
    };
    choose(ColumnRole::Name, &|sample| !sample.header_is("card") || !(sample.mostly(is_number) || sample.is_prose()));
    choose(ColumnRole::Copies, &|sample| sample.texts.is_empty() || sample.mostly(|text| is_number(copies(text))));
    choose(ColumnRole::Kind, &holds_kinds);
    choose(ColumnRole::Credit, &|_| true);
    choose(ColumnRole::Id, &|sample| {
        let is_fresh = |id: &&str| is_one_word(id) && !is_number(id) && !ids.contains(id);
        sample.texts.iter().all(is_fresh) && sample.different_values() == sample.texts.len()
    });
    if let Some(column) = roles.iter().position(|role| *role == Some(ColumnRole::Id)) {
        ids.extend(&samples[column].texts);
    }

    let mut fall_back = |role: ColumnRole, fits: &dyn Fn(&ColumnSample) -> bool| {
        let is_free = |column: usize| roles[column].is_none() && !samples[column].texts.is_empty();
        let found = (0..samples.len()).find(|&column| is_free(column) && fits(&samples[column]));
        if let Some(column) = found.filter(|_| !roles.contains(&Some(role.clone()))) {
            roles[column] = Some(role);
        }
    };
    fall_back(ColumnRole::Picture, &|sample| {
        // One that says `TODO` gets a warning of its own, as a picture that is not there.
        sample.mostly(is_picture_file) && !sample.texts.iter().any(|text| leads_away(text))
    });
    fall_back(ColumnRole::Text, &|sample| sample.is_prose());
    fall_back(ColumnRole::Name, &|sample| {
        let header = fold(sample.header);
        header.ends_with("name") || header.ends_with("title") || header == fold(&singular(tab))
    });
    let first_of_words = samples.iter().find(|sample| !sample.texts.is_empty() && !sample.mostly(is_number));
    fall_back(ColumnRole::Name, &|sample| {
        let is_first = first_of_words.is_some_and(|first| std::ptr::eq(first, sample));
        let is_one_for_each = 10 * sample.different_values() >= 9 * cards.len();
        let is_ticks = sample.texts.iter().all(|text| truth(text).is_some());
        is_first && is_one_for_each && !is_ticks && sample.usual_key().is_none() && !sample.is_prose()
    });

    let rest = |((role, sample), label): ((Option<ColumnRole>, &ColumnSample), &String)| match role {
        Some(role) => role,
        None => reason_to_leave_out(sample).map_or_else(|| ColumnRole::Field(namer.name(label)), ColumnRole::LeftOut),
    };
    roles.into_iter().zip(&samples).zip(labels).map(rest).collect()
}

/// The roles that any number of columns may have.
fn plain_role(sample: &ColumnSample) -> Option<ColumnRole> {
    let last_word = joined(sample.header, " ").rsplit(' ').next().map(String::from).unwrap_or_default();
    let is_for_notes = ["note", "notes", "comment", "comments", "remarks", "notizen", "kommentar"]
        .contains(&&*last_word)
        || sample.header_is("todo status done version changelog tested feedback")
        || (sample.header.starts_with('#') && sample.header != "#" && sample.usual_key().is_none());
    if sample.header.is_empty() {
        Some(ColumnRole::LeftOut(if sample.texts.is_empty() { EMPTY } else { "it has no header" }))
    } else if is_for_notes {
        Some(ColumnRole::LeftOut("it seems to hold notes"))
    } else if sample.header_is("flavor flavour flavortext flavourtext lore quote fluff answer") {
        Some(ColumnRole::Italics)
    } else if matches!(sample.usual_key(), Some(("text", _))) && !sample.mostly(is_number) {
        Some(ColumnRole::Text)
    } else {
        None
    }
}

pub(crate) const EMPTY: &str = "it is empty";

fn holds_kinds(sample: &ColumnSample) -> bool {
    let is_kind = |text: &&str| {
        let kind = distinct_id(text);
        kind.starts_with(char::is_alphabetic)
            && kind != PIECE_KIND
            && text.len() <= LONGEST_NAME
            && !text.contains(['—', ',', '/'])
    };
    !sample.texts.is_empty() && sample.different_values() <= MOST_KINDS && sample.texts.iter().all(is_kind)
}

fn is_picture_file(text: &str) -> bool {
    let lower = text.to_lowercase();
    [".png", ".jpg", ".jpeg", ".svg", ".webp"].iter().any(|end| lower.ends_with(end))
}

/// From the sheet's folder.
fn leads_away(path: &str) -> bool {
    path.contains(':') || path.starts_with(['/', '\\', '~']) || path.split(['/', '\\']).any(|part| part == "..")
}

fn reason_to_leave_out(sample: &ColumnSample) -> Option<&'static str> {
    let key = sample.usual_key().map(|(key, _)| key);
    let numbers_the_rows =
        (key == Some("id") || sample.header == "#" || sample.header_is("no nr row index card cardno cardnumber"))
            && sample.mostly(is_number);
    if sample.texts.is_empty() {
        Some(EMPTY)
    } else if numbers_the_rows {
        Some("it numbers the rows")
    } else if sample.mostly(|text| text.starts_with("http")) {
        Some("it holds links, which are never fetched")
    } else if key == Some("picture") || sample.mostly(is_picture_file) {
        Some("pictures are one column of PNG, JPEG or SVG files, in the sheet's folder or below")
    } else {
        None
    }
}

/// Gives each header a name that scripts can spell, the same in every tab.
pub(super) struct FieldNamer<'a> {
    is_reserved: &'a dyn Fn(&str) -> bool,
    names: FxHashMap<String, String>,
    taken: FxHashSet<String>,
}

impl<'a> FieldNamer<'a> {
    pub fn new(is_reserved: &'a dyn Fn(&str) -> bool) -> Self {
        Self { is_reserved, names: FxHashMap::default(), taken: FxHashSet::default() }
    }

    fn name(&mut self, header: &str) -> String {
        if let Some(name) = self.names.get(&spelling(header)) {
            return name.clone();
        }
        let unaccented: String = header.replace('ß', "ss").nfkd().filter(char::is_ascii).collect();
        let mut wanted = joined(&unaccented, "_");
        if !wanted.starts_with(|c: char| c.is_ascii_alphabetic()) {
            wanted = joined(&format!("field {wanted}"), "_");
        }
        let keys = [CardSpec::KEYS, Behaviour::KEYS, &["for_each", ITALICS]].concat();
        if keys.contains(&&*wanted) || (self.is_reserved)(&wanted) {
            wanted.push_str("_value");
        }
        let (mut name, mut number) = (wanted.clone(), 1);
        while !self.taken.insert(name.clone()) {
            number += 1;
            name = format!("{wanted}_{number}");
        }
        self.names.insert(spelling(header), name.clone());
        name
    }
}
