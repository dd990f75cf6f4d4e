//! Which row is the header, and which key of a card each of its cells names.

use std::sync::Arc;

use indexmap::{IndexMap, IndexSet};

use super::dates::Orders;
use super::described;
use super::numbers::DecimalMarks;
use super::tab::{Line, Stored, Tab};
use crate::content::layers::{Content, PIECE_KIND};
use crate::content::names::{fold, joined, spelling};
use crate::content::node::Word;
use crate::content::spec::{Behaviour, CardSpec, FieldSpec, FieldType, TabSpec};
use crate::diagnostic::{Diagnostic, Result};
use crate::limits;

/// How a cell is read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum CellFormat {
    Plain(FieldType),
    /// Words with commas between them.
    Words,
    /// A script, or a field that no kind declares.
    Free,
}

pub(super) struct ColumnField {
    pub shape: CellFormat,
    /// The values of its `one_of`.
    pub listed: Vec<Word>,
    pub required: bool,
}

pub(super) type Fields = IndexMap<Arc<str>, ColumnField>;

/// The kinds declared so far, and every key that a header could name.
pub(super) struct Vocabulary {
    pub kinds: IndexMap<Arc<str>, Fields>,
    pub keys: IndexSet<Arc<str>>,
    folded: IndexMap<String, Arc<str>>,
    /// The headers that the kinds' `spellings` give, folded.
    respelt: IndexMap<String, Arc<str>>,
}

impl Vocabulary {
    pub fn new(content: &Content) -> Self {
        let field = |(name, spec): &(Word, FieldSpec)| {
            let listed =
                if spec.several_of.is_empty() { CellFormat::Plain(FieldType::Text) } else { CellFormat::Words };
            let shape = spec.r#type.map_or(listed, CellFormat::Plain);
            (name.text.clone(), ColumnField { shape, listed: spec.one_of.clone(), required: spec.is_required() })
        };
        let mut kinds: IndexMap<Arc<str>, Fields> = IndexMap::new();
        let mut respelt = IndexMap::new();
        for (name, _) in content.rules.get("kinds").and_then(|kinds| kinds.entries()).into_iter().flatten() {
            kinds.insert(name.clone(), content.declared_fields(name).iter().map(field).collect());
            for (key, spellings) in content.spellings(name).iter() {
                respelt.extend(spellings.header.iter().map(|header| (fold(header), key.text.clone())));
            }
        }
        kinds.entry(PIECE_KIND.into()).or_default();
        let common = CardSpec::KEYS.iter().chain(Behaviour::KEYS).map(|&key| key.into());
        let keys: IndexSet<Arc<str>> = common.chain(kinds.values().flat_map(|fields| fields.keys().cloned())).collect();
        let mut folded: IndexMap<_, _> = [("cardname".into(), "name".into()), ("cardid".into(), "id".into())].into();
        folded.extend(keys.iter().rev().map(|key| (fold(key), key.clone())));
        respelt.retain(|header, _| !header.is_empty() && !folded.contains_key(header));
        Self { kinds, keys, folded, respelt }
    }

    /// The index of the row that names the most keys, an id or a name among them, and how many it names.
    pub fn find_header(&self, tab: &Tab) -> Option<(usize, usize)> {
        let score = |(index, line): (usize, &Line)| {
            let keys: Vec<_> = line
                .cells
                .iter()
                .filter_map(|cell| self.key(&cell.text).or_else(|| self.respelt_key(&cell.text)))
                .collect();
            keys.iter().any(|key| matches!(&**key, "id" | "name")).then_some((index, keys.len()))
        };
        tab.rows.iter().enumerate().take(limits::SHEET_TITLE_ROWS).filter_map(score).rev().max_by_key(|&(_, keys)| keys)
    }

    fn key(&self, header: &str) -> Option<Arc<str>> {
        self.keys.get(header).or_else(|| self.folded.get(&fold(header))).filter(|_| !header.starts_with('#')).cloned()
    }

    fn respelt_key(&self, header: &str) -> Option<Arc<str>> {
        self.respelt.get(&fold(header)).filter(|_| !header.starts_with('#')).cloned()
    }

    /// `Args.Target` is the path `args`, `target`.
    fn path(&self, header: &str) -> Vec<Arc<str>> {
        let name = |part: &str| -> Arc<str> {
            let is_exact =
                part.starts_with(char::is_lowercase) && part.chars().all(|c| c.is_alphanumeric() || c == '_');
            if is_exact { part.into() } else { joined(part, "_").into() }
        };
        let nested = || {
            let (first, rest) = header.split_once('.')?;
            let first = self.key(first).filter(|first| Behaviour::KEYS.contains(&&**first))?;
            Some([first].into_iter().chain(rest.splitn(8, '.').map(|part| name(part.trim()))).collect())
        };
        self.key(header).map(|key| vec![key]).or_else(nested).unwrap_or_else(|| vec![name(header)])
    }

    /// The kind that a cell, a tab or a file is called after: `Events`, `local events 2`.
    pub fn kind_called(&self, name: &str, may_say_more: bool) -> Option<&Arc<str>> {
        let spellings = |kind: &str| {
            let kind = joined(kind, "-");
            [format!("{kind}s"), format!("{kind}es"), format!("{}ies", kind.trim_end_matches('y')), kind]
        };
        let name = joined(name, "-");
        let exact = self.kinds.keys().find(|kind| joined(kind, "-") == name);
        let called = exact.or_else(|| self.kinds.keys().find(|kind| spellings(kind).contains(&name)));
        if called.is_some() || !may_say_more {
            return called;
        }
        let is_in_name = |word: &String| format!("-{name}-").contains(&format!("-{word}-"));
        the_only(self.kinds.keys().filter(|kind| spellings(kind).iter().any(is_in_name)))
    }
}

/// `None` if there are none, or several.
pub(super) fn the_only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    let first = items.next()?;
    if items.next().is_none() { Some(first) } else { None }
}

pub(super) struct Column {
    /// Empty for a column without a header.
    pub path: Vec<Arc<str>>,
    /// It holds notes, and is passed over in silence.
    pub is_left_out: bool,
    /// It is a paragraph of `text` that is set in italics.
    pub is_italic: bool,
    pub marks: DecimalMarks,
    pub orders: Orders,
}

impl Column {
    pub fn key(&self) -> &str {
        self.path.first().map_or("", |key| key)
    }
}

/// Every column up to the last filled cell, with what its cells show of how numbers and dates are spelt.
pub(super) fn read(tab: &Tab, header: usize, spec: Option<&TabSpec>, vocabulary: &Vocabulary) -> Result<Vec<Column>> {
    let (heading, body) = (&tab.rows[header], &tab.rows[header + 1..]);
    let (mut columns, mut all_marks) = (Vec::<Column>::new(), DecimalMarks::default());
    let described_keys = spec.map(described::keys_by_label).unwrap_or_default();
    // Another spelling gives way to a column that names the key itself, or that is described as it.
    let own_headers = heading.texts().chain(described_keys.values().flatten().map(|key| &***key));
    let named_keys: IndexSet<_> = own_headers.filter_map(|header| vocabulary.key(header)).collect();
    let path_of = |header: &str| match vocabulary.respelt_key(header) {
        Some(key) if !named_keys.contains(&key) => vec![key],
        _ => vocabulary.path(header),
    };
    for (index, label) in described::column_labels(heading, tab.width_from(header)).iter().enumerate() {
        let described_as = described_keys.get(&spelling(label));
        let is_italic = described_as.is_some_and(|key| key.is_some_and(|key| &**key == described::ITALICS));
        let (path, is_left_out) = match (described_as, heading.filled(index)) {
            _ if is_italic => (vec!["text".into()], false),
            (Some(Some(key)), _) => (vocabulary.path(key), false),
            (Some(None), _) => (Vec::new(), true),
            (None, Some(cell)) if cell.text.starts_with('#') => (Vec::new(), true),
            (None, cell) => (cell.map(|cell| path_of(&cell.text)).unwrap_or_default(), false),
        };
        let mut column =
            Column { path, is_left_out, is_italic, marks: DecimalMarks::default(), orders: Orders::default() };
        // Several columns that are described as `text` are its paragraphs.
        let may_repeat = spec.is_some() && column.key() == "text";
        let must_be_alone = vocabulary.keys.contains(column.key()) && !may_repeat;
        if must_be_alone && let Some(first) = columns.iter().position(|earlier| earlier.path == column.path) {
            let fault = Diagnostic::error("duplicate", format!("two columns are `{}`", column.path.join(".")));
            let fault = fault.at(&tab.span(heading, index)).label(&tab.span(heading, first), "first here");
            return Err(fault.help("remove or rename one").into());
        }
        let is = |ty| {
            vocabulary.kinds.values().any(|all| all.get(column.key()).is_some_and(|f| f.shape == CellFormat::Plain(ty)))
        };
        let (has_numbers, has_dates) = (is(FieldType::Number) || is(FieldType::Decimal), is(FieldType::Date));
        for cell in body.iter().filter_map(|line| line.filled(index)).filter(|cell| cell.stored == Stored::Text) {
            if has_numbers {
                column.marks.learn(&cell.text);
                all_marks.learn(&cell.text);
            }
            if has_dates {
                column.orders.learn(&cell.text);
            }
        }
        columns.push(column);
    }
    columns.iter_mut().for_each(|column| column.marks = column.marks.or(all_marks));
    Ok(columns)
}
