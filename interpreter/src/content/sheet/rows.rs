//! Each row as a new card, or as changes to a known one.

use std::sync::Arc;

use indexmap::{IndexMap, IndexSet};
use rustc_hash::FxHashMap;

use super::columns::{self, Column, Fields, Shape, Vocabulary};
use super::tab::{Line, Stored, Tab};
use super::values::{Place, quoted};
use super::{Row, Sheet};
use crate::content::files::Location;
use crate::content::layers::{Content, PIECE_KIND};
use crate::content::merge;
use crate::content::names::{fold, is_one_word, joined};
use crate::content::node::{Entries, Node, Value};
use crate::content::spec::{Behaviour, CardSpec, FieldType};
use crate::diagnostic::{Diagnostic, Error, Result, Span, listing, nearest};

/// Rows at fault that get a search for the card that was meant, which takes a look at every id.
const SUGGESTIONS: usize = 50;

pub(super) struct Reader<'a> {
    content: &'a Content,
    vocabulary: &'a Vocabulary,
    in_mod: bool,
    /// The cards that a row may patch, by their folded ids and names.
    known: FxHashMap<String, Vec<&'a Arc<str>>>,
    /// Where each id first stood in this file.
    seen: FxHashMap<Arc<str>, Span>,
}

/// One tab while its rows are read.
struct Table<'a> {
    tab: &'a Tab,
    heading: &'a Line,
    columns: Vec<Column>,
    /// The kind that the tab or its file is called after.
    kind: Option<&'a Arc<str>>,
    /// Each column with a cell that no field took, and that cell's kind and place.
    unused: IndexMap<usize, (Arc<str>, Span)>,
    /// The fields that new cards need and that have no column.
    absent: IndexSet<Arc<str>>,
}

impl Table<'_> {
    fn column(&self, key: &str) -> Option<usize> {
        self.columns.iter().position(|column| column.key() == key)
    }

    fn text<'l>(&self, line: &'l Line, key: &str) -> Option<(&'l str, Span)> {
        let column = self.column(key)?;
        Some((&line.filled(column)?.text, self.tab.span(line, column)))
    }
}

impl<'a> Reader<'a> {
    pub fn new(
        content: &'a Content,
        vocabulary: &'a Vocabulary,
        in_mod: bool,
        spellings: impl Iterator<Item = (String, &'a Arc<str>)>,
    ) -> Self {
        let mut known: FxHashMap<_, Vec<_>> = FxHashMap::default();
        for (spelling, id) in spellings {
            let ids = known.entry(spelling).or_default();
            ids.extend((ids.first() != Some(&id)).then_some(id));
        }
        Self { content, vocabulary, in_mod, known, seen: FxHashMap::default() }
    }

    /// Fails if a column is missing, which would otherwise be an error of every row.
    pub fn read(&mut self, file: &Location, tab: &Tab, header: usize, sheet: &mut Sheet) -> Result<()> {
        let names = tab.name.iter().cloned().chain([file.stem(), file.parent().name()]);
        let mut table = Table {
            tab,
            heading: &tab.rows[header],
            columns: columns::read(tab, header, self.vocabulary)?,
            kind: names.into_iter().find_map(|name| self.vocabulary.kind_called(&name, true)),
            unused: IndexMap::new(),
            absent: IndexSet::new(),
        };
        // A long sheet may repeat its header.
        for line in tab.rows[header + 1..].iter().filter(|line| !line.texts().eq(tab.rows[header].texts())) {
            match self.row(&mut table, line, &mut sheet.faults) {
                Ok(row) => sheet.rows.extend(row),
                Err(fault) => sheet.faults.push(fault),
            }
        }
        table.unused.sort_keys();
        sheet.faults.extend(table.unused.iter().map(|(&column, (kind, cell))| self.unused(&table, column, kind, cell)));
        if table.absent.is_empty() {
            return Ok(());
        }
        let message =
            format!("new cards need {}, and this sheet has no such column", listing(&Vec::from_iter(table.absent), 20));
        let help = "add what is missing, or give the field a `default` where its kind declares it";
        Err(Error::from(Diagnostic::error("missing-field", message).at(&tab.span(table.heading, 0)).help(help)))
    }

    fn unused(&self, table: &Table, column: usize, kind: &str, cell: &Span) -> Diagnostic {
        let Some(header) = table.heading.filled(column) else {
            let fault = Diagnostic::warning("unused-column", "this column has no header, so it is not read").at(cell);
            return fault.help("name a field above it; a header that starts with `#` marks a column of notes");
        };
        let message = format!("no field of `{kind}` takes the column `{}`", header.text);
        let fault = Diagnostic::warning("unused-column", message).at(&table.tab.span(table.heading, column));
        let common = CardSpec::KEYS.iter().chain(Behaviour::KEYS).copied();
        let keys = self.vocabulary.kinds[kind].keys().map(|key| &**key).chain(common);
        let mut free = keys.filter(|key| table.column(key).is_none());
        let written = header.text.split('.').next().unwrap_or_default();
        let overlaps = |key: &&str| {
            key.len() > 3 && written.len() > 3 && {
                fold(written).contains(&fold(key)) || fold(key).contains(&fold(written))
            }
        };
        match nearest(written, free.clone()).or_else(|| free.find(overlaps)) {
            Some(meant) => fault.help(format!("did you mean `{meant}`?")),
            None => fault.help("declare it under the kind's `fields`, or start its header with `#` if it holds notes"),
        }
    }

    fn row(&mut self, table: &mut Table, line: &Line, faults: &mut Vec<Diagnostic>) -> Result<Option<Row>, Diagnostic> {
        let is_read = |column: usize| self.vocabulary.keys.contains(table.columns[column].key());
        let Some(first) = (0..line.cells.len()).find(|&column| line.filled(column).is_some() && is_read(column)) else {
            return Ok(None);
        };
        if line.texts().find(|text| !text.is_empty()).is_some_and(|text| text.starts_with("# ")) {
            return Ok(None);
        }
        let (id, place, old) = self.identify(table, line).ok_or_else(|| {
            Diagnostic::error("missing-key", "this row has neither an `id` nor a `name`")
                .at(&table.tab.span(line, first))
                .help("fill one in; a row that starts with `# ` is a remark")
        })??;
        if let Some(earlier) = self.seen.insert(id.clone(), place.clone()) {
            let fault = Diagnostic::error("duplicate", format!("two rows are the card `{id}`")).at(&place);
            return Err(fault.label(&earlier, "first here").help("keep one, or give each an `id` of its own"));
        }
        let meant = |faults: &[Diagnostic]| {
            let ids = self.content.cards.keys().filter(|_| self.in_mod && old.is_none() && faults.len() < SUGGESTIONS);
            nearest(&id, ids.map(|id| &**id)).map(|meant| {
                Diagnostic::error("unknown-target", format!("there is no card `{id}` to change"))
                    .at(&place)
                    .help(format!("did you mean `{meant}`? A new card needs all the fields of its kind"))
            })
        };
        let kind = self.kind(table, line, old, &place).map_err(|fault| meant(faults).unwrap_or(fault))?;
        let fields = &self.vocabulary.kinds[&kind];
        let mut keys = self.cells(table, line, &kind, old, faults)?;
        if let Some(old) = old {
            // A name that only says which card is meant does not respell it.
            keys.retain(|key, _| &**key != "name" || table.text(line, "id").is_some());
            merge::drop_unchanged(&mut keys, old);
            return Ok(Some(Row::Patch(id, Node::map(keys, &place))));
        }
        let lacking = fill_blanks(table, fields, &mut keys, &place);
        if let Some(fault) = lacking.first().and_then(|_| meant(faults)) {
            return Err(fault);
        }
        table.absent.extend(Vec::from_iter(lacking.into_iter().filter(|key| table.column(key).is_none())));
        keys.shift_insert(0, "id".into(), quoted(&id, &place));
        keys.entry("kind".into()).or_insert_with(|| quoted(&kind, &place));
        Ok(Some(Row::New(Node::map(keys, &place))))
    }

    /// The row's id, where that is written, and the known card that has it.
    fn identify(&self, table: &Table, line: &Line) -> Option<Result<Identity<'a>, Diagnostic>> {
        let written = table.text(line, "id");
        let (text, place) = written.clone().or_else(|| table.text(line, "name"))?;
        let is_id = written.is_some() && is_one_word(text);
        let id: Arc<str> = if is_id { text.into() } else { joined(text, "-").into() };
        let cards = &self.content.cards;
        let exact = cards.get_key_value(&id).filter(|_| self.in_mod);
        // An id that is spelt as one is taken at its word, as a new card may share a name with an old one.
        let similar = self.known.get(&fold(text)).filter(|_| !is_id || text.contains(char::is_uppercase));
        Some(match (exact, similar.map(Vec::as_slice)) {
            (Some((id, old)), _) => Ok((id.clone(), place, Some(old))),
            (None, Some(&[id])) => Ok((id.clone(), place, cards.get(id))),
            (None, Some(ids)) => {
                Err(Diagnostic::error("ambiguous-value", format!("several cards are called `{text}`"))
                    .at(&place)
                    .help(format!("say which in a column `id`: {}", listing(ids, 12))))
            }
            (None, None) => Ok((id, place, None)),
        })
    }

    fn kind(&self, table: &Table, line: &Line, old: Option<&Node>, place: &Span) -> Result<Arc<str>, Diagnostic> {
        let kinds = &self.vocabulary.kinds;
        if let Some((text, span)) = table.text(line, "kind") {
            let unknown = || Diagnostic::error("unknown-kind", format!("there is no kind `{text}`")).at(&span);
            let exact = kinds.get_key_value(text).map(|(kind, _)| kind);
            let kind = exact.or_else(|| self.vocabulary.kind_called(text, false));
            return kind.cloned().ok_or_else(|| unknown().suggest(text, kinds.keys()));
        }
        let of_old = old.and_then(|old| Some(kinds.get_key_value(old.get("kind")?.text()?)?.0));
        let columns = table.columns.iter().enumerate().filter(|&(at, _)| line.filled(at).is_some());
        let is_field = |key: &&str| kinds.values().any(|fields| fields.contains_key(*key));
        let filled: Vec<_> = columns.map(|(_, column)| column.key()).filter(is_field).collect();
        let takes_all = |kind: &&Arc<str>| filled.iter().all(|key| kinds[*kind].contains_key(*key));
        let mut fitting = kinds.keys().filter(|kind| &***kind != PIECE_KIND).filter(takes_all);
        let by_fields = fitting.next().filter(|_| fitting.next().is_none());
        // A file's name may hold a kind's by chance, so a row that is a whole card of another kind overrules it.
        let is_whole =
            |kind: &Arc<str>| kinds[kind].iter().all(|(key, field)| !field.required || filled.contains(&&**key));
        let by_name = table.kind.filter(|kind| takes_all(kind) || !by_fields.is_some_and(is_whole));
        of_old.or(by_name).or(by_fields).cloned().ok_or_else(|| {
            let kinds = listing(&Vec::from_iter(kinds.keys()), 12);
            Diagnostic::error("missing-key", "nothing says which kind of card this row is")
                .at(place)
                .help(format!("add a column `kind`, or call the tab or the file after one of {kinds}"))
        })
    }

    fn cells(
        &self,
        table: &mut Table,
        line: &Line,
        kind: &Arc<str>,
        old: Option<&Node>,
        faults: &mut Vec<Diagnostic>,
    ) -> Result<Entries, Diagnostic> {
        let mut card = Node::map(Entries::new(), &table.tab.span(line, 0));
        for (index, cell) in line.cells.iter().enumerate().filter(|(_, cell)| cell.is_filled()) {
            let (column, span) = (&table.columns[index], table.tab.span(line, index));
            let is_used = |key: &str| {
                let uses = [format!("card.{key}"), format!("{{{key}}}")];
                line.texts().any(|text| uses.iter().any(|used| text.contains(used)))
                    || old.is_some_and(|old| old.get(key).is_some())
            };
            let shape = match column.key() {
                _ if table.heading.filled(index).is_some_and(|header| header.text.starts_with('#')) => continue,
                "id" => continue,
                "copies" => Shape::Plain(FieldType::Number),
                "abilities" => Shape::Words,
                key if CardSpec::KEYS.contains(&key) => Shape::Plain(FieldType::Text),
                key if Behaviour::KEYS.contains(&key) => Shape::Free,
                key => match self.vocabulary.kinds[kind].get(key) {
                    Some(field) => field.shape,
                    None if !key.is_empty() && is_used(key) => Shape::Free,
                    None => {
                        table.unused.entry(index).or_insert((kind.clone(), span));
                        continue;
                    }
                },
            };
            if cell.stored == Stored::NoValue {
                let fault = Diagnostic::error("wrong-value", format!("the formula here has no value: `{}`", cell.text));
                return Err(fault.at(&span).help("mend it in a spreadsheet program, and save from there"));
            }
            let mut node =
                Place { cell, span: span.clone(), column, semicolons: table.tab.semicolons }.read(shape, faults);
            match (column.key(), &mut node.value) {
                ("kind", _) => node = quoted(kind, &span),
                ("abilities", Value::List(listed)) => listed.iter_mut().for_each(|ability| self.respell(ability)),
                _ => {}
            }
            let nested =
                column.path.iter().rev().fold(node, |inner, key| Node::map([(key.clone(), inner)].into(), &span));
            merge::patch(&mut card, nested, "cards", "");
        }
        card.into_entries()
    }

    /// `First strike 2` as `first-strike 2`.
    fn respell(&self, ability: &mut Node) {
        let declared = self.content.rules.get("abilities").and_then(Node::entries).into_iter().flatten();
        let words: Vec<_> = ability.text().unwrap_or_default().split_whitespace().collect();
        let respelt = (1..=words.len().min(8)).rev().find_map(|length| {
            let written = fold(&words[..length].concat());
            let (name, _) = declared.clone().find(|(name, _)| fold(name) == written)?;
            Some([&[&**name], &words[length..]].concat().join(" "))
        });
        *ability = quoted(&respelt.unwrap_or_else(|| words.join(" ")), &ability.span);
    }
}

type Identity<'a> = (Arc<str>, Span, Option<&'a Node>);

/// An empty cell is a box that is not ticked, or a list of nothing. Gives the fields that still lack a value.
fn fill_blanks(table: &Table, fields: &Fields, keys: &mut Entries, place: &Span) -> Vec<Arc<str>> {
    let mut lacking = Vec::new();
    for (key, field) in fields.iter().filter(|(_, field)| field.required) {
        let blank = match field.shape {
            _ if keys.contains_key(key) => continue,
            _ if table.column(key).is_none() => None,
            Shape::Plain(FieldType::Bool) => Some(Node::plain("false", place)),
            Shape::Words => Some(Node::new(Value::List(Vec::new()), place.clone())),
            _ => None,
        };
        match blank {
            Some(blank) => drop(keys.insert(key.clone(), blank)),
            None => lacking.push(key.clone()),
        }
    }
    lacking
}
