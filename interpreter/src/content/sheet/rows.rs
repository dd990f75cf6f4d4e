//! Each row as a new card, or as changes to a known one.

use std::sync::Arc;

use indexmap::{IndexMap, IndexSet};

use super::columns::{self, CellFormat, Column, ColumnField, Fields, Vocabulary};
use super::described::{self, CardRows};
use super::identity::{RowIdentifier, RowIdentity};
use super::tab::{Cell, Line, Stored, Tab};
use super::values::{PlacedCell, quoted};
use super::{Row, Sheet, advice};
use crate::content::files::Location;
use crate::content::layers::{Content, PIECE_KIND};
use crate::content::merge;
use crate::content::names::{distinct_id, fold, spelling};
use crate::content::node::{Entries, Node, Written};
use crate::content::spec::{Behaviour, CardSpec, FieldType, TabSpec};
use crate::diagnostic::{Diagnostic, Result, Span, listing, nearest};
use crate::limits;

/// Rows at fault that get a search for the card that was meant, which takes a look at every id.
const SUGGESTIONS: usize = 50;

pub(super) struct RowReader<'a> {
    content: &'a Content,
    vocabulary: &'a Vocabulary,
    in_mod: bool,
    identifier: RowIdentifier<'a>,
}

/// One tab while its rows are read.
struct OpenTab<'a> {
    tab: &'a Tab,
    heading: &'a Line,
    columns: Vec<Column>,
    /// The kind that the tab is described as, or that it or its file is called after.
    kind: Option<&'a Arc<str>>,
    /// Only for a tab that its set describes.
    card_rows: Option<CardRows>,
    /// Each column with a cell that no field took, and that cell's kind and place.
    unused: IndexMap<usize, (Arc<str>, Span)>,
    /// The fields that new cards need and that have no column.
    absent: IndexSet<Arc<str>>,
    /// The first card's text that holds `\n`.
    typed_line_break: Option<Span>,
}

impl OpenTab<'_> {
    fn is_described(&self) -> bool {
        self.card_rows.is_some()
    }

    fn column(&self, key: &str) -> Option<usize> {
        self.columns.iter().position(|column| column.key() == key)
    }

    fn cell<'l>(&self, line: &'l Line, key: &str) -> Option<(&'l Cell, Span)> {
        let column = self.column(key)?;
        Some((line.filled(column).filter(|cell| self.has_value(cell))?, self.tab.span(line, column)))
    }

    /// Whether some columns are not read, and the row has enough cells for a name and every field that it needs.
    fn may_hold_fields_under_other_headers(&self, line: &Line, fields: &Fields) -> bool {
        let filled = line.texts().filter(|text| !text.is_empty()).count();
        !self.unused.is_empty() && filled > required(fields).count()
    }

    fn has_value(&self, cell: &Cell) -> bool {
        if self.is_described() { !described::is_blank(cell) } else { cell.is_filled() }
    }
}

impl<'a> RowReader<'a> {
    pub fn new(content: &'a Content, vocabulary: &'a Vocabulary, in_mod: bool) -> Self {
        Self { content, vocabulary, in_mod, identifier: RowIdentifier::new(content, in_mod) }
    }

    /// Fails if a column is missing, which would otherwise be an error of every row.
    pub fn read(
        &mut self,
        file: &Location,
        tab: &Tab,
        header: usize,
        spec: Option<&TabSpec>,
        sheet: &mut Sheet,
    ) -> Result<()> {
        let mut table = OpenTab {
            tab,
            heading: &tab.rows[header],
            columns: columns::read(tab, header, spec, self.vocabulary)?,
            kind: self.kind_of_tab(file, tab, spec)?,
            card_rows: None,
            unused: IndexMap::new(),
            absent: IndexSet::new(),
            typed_line_break: None,
        };
        let body = &tab.rows[header + 1..];
        if let Some(spec) = spec {
            let is_read = |&column: &usize| self.vocabulary.keys.contains(table.columns[column].key());
            let read = (0..table.columns.len()).filter(is_read).collect();
            table.card_rows = Some(CardRows::new(body, read, table.column("name")));
            let labels = described::column_labels(table.heading, table.columns.len());
            sheet.faults.extend(described::absent_columns(spec, &labels));
        } else if tab.is_hidden && !body.is_empty() {
            sheet.faults.push(advice::hidden_tab(&tab.span(table.heading, 0)));
        }
        let lines = match &self.content.abridgement {
            Some(abridged) => abridged.rows(body, |line| line.texts().any(|text| abridged.is_wanted_in(text))),
            None => body.iter().collect(),
        };
        // A long sheet may repeat its header.
        for line in lines.into_iter().filter(|line| !line.texts().eq(tab.rows[header].texts())) {
            if let Some(message) = passed_limit(sheet) {
                return Err(Diagnostic::error("limit", message).at(&tab.span(line, 0)).into());
            }
            match self.row(&mut table, line, &mut sheet.faults) {
                Ok(row) => sheet.rows.extend(row),
                Err(fault) => sheet.faults.push(fault),
            }
        }
        table.unused.sort_keys();
        sheet.faults.extend(table.unused.iter().map(|(&column, (kind, cell))| self.unused(&table, column, kind, cell)));
        sheet.faults.extend(table.typed_line_break.as_ref().map(advice::typed_line_break));
        if table.absent.is_empty() {
            return Ok(());
        }
        let unread = table.unused.keys().filter_map(|&column| table.heading.filled(column));
        let unread = Vec::from_iter(unread.map(|header| &*header.text));
        Err(advice::absent_columns(&Vec::from_iter(table.absent), &unread, &tab.span(table.heading, 0)).into())
    }

    fn kind_of_tab(&self, file: &Location, tab: &Tab, spec: Option<&TabSpec>) -> Result<Option<&'a Arc<str>>> {
        if let Some(kind) = spec.and_then(|spec| spec.kind.as_ref()) {
            return Ok(Some(self.kind_named(kind, &kind.span)?));
        }
        let mut names = tab.name.iter().cloned().chain([file.stem(), file.parent().name()]);
        Ok(names.find_map(|name| self.vocabulary.kind_called(&name, true)))
    }

    fn kind_named(&self, name: &str, place: &Span) -> Result<&'a Arc<str>, Diagnostic> {
        let kinds = &self.vocabulary.kinds;
        let exact = kinds.get_key_value(name).map(|(kind, _)| kind);
        let as_an_id = || kinds.get_key_value(&*distinct_id(name)).map(|(kind, _)| kind);
        exact.or_else(as_an_id).or_else(|| self.vocabulary.kind_called(name, false)).ok_or_else(|| {
            Diagnostic::error("unknown-kind", format!("there is no kind `{name}`"))
                .at(place)
                .suggest(name, kinds.keys())
        })
    }

    fn unused(&self, table: &OpenTab, column: usize, kind: &str, cell: &Span) -> Diagnostic {
        let Some(header) = table.heading.filled(column) else {
            let fault = Diagnostic::warning("unused-column", "this column has no header, so it is not read").at(cell);
            return fault.help("name a field above it; a header that starts with `#` marks a column of notes");
        };
        let message = format!("no field of `{kind}` takes the column `{}`", header.text);
        let common = CardSpec::KEYS.iter().chain(Behaviour::KEYS).copied();
        let keys = self.vocabulary.kinds[kind].keys().map(|key| &**key).chain(common);
        let free = Vec::from_iter(keys.filter(|key| table.column(key).is_none()));
        Diagnostic::warning("unused-column", message)
            .at(&table.tab.span(table.heading, column))
            .help(advice::for_unused_column(&header.text, &free))
    }

    fn row(
        &mut self,
        table: &mut OpenTab,
        line: &Line,
        faults: &mut Vec<Diagnostic>,
    ) -> Result<Option<Row>, Diagnostic> {
        let is_own = |column: usize| line.filled(column).is_some_and(|cell| !cell.is_copy);
        let is_read = |column: usize| self.vocabulary.keys.contains(table.columns[column].key());
        let Some(first) = (0..line.cells.len()).find(|&column| is_own(column) && is_read(column)) else {
            return Ok(None);
        };
        if line.is_remark() || table.card_rows.as_ref().is_some_and(|rows| !rows.is_card(line)) {
            return Ok(None);
        }
        let RowIdentity { id, place, old } = self.identify(table, line, first, faults)?;
        let kind = match self.kind(table, line, old, &place) {
            Ok(kind) => kind,
            Err(fault) if old.is_some() => return Err(fault),
            Err(fault) => return Err(self.misspelt_card(&id, &place, faults).unwrap_or(fault)),
        };
        let fields = &self.vocabulary.kinds[&kind];
        let mut keys = self.cells(table, line, &kind, old, faults)?;
        if let Some(old) = old {
            // A name that only says which card is meant does not respell it.
            keys.retain(|key, _| &**key != "name" || table.cell(line, "id").is_some());
            let is_whole = required(fields).all(|key| keys.contains_key(key));
            merge::drop_unchanged(&mut keys, old);
            let changed = Vec::from_iter(required(fields).filter(|&key| keys.contains_key(key)));
            if is_whole && changed.len() > 1 {
                if table.cell(line, "id").is_none() {
                    faults.push(advice::whole_card_of_known_name(&id, &changed, &place, old));
                } else if self.is_of_earlier_mod(&id) {
                    faults.push(advice::whole_card_of_other_mod(&id, &changed, &place, old));
                }
            }
            return Ok(Some(Row::Patch(id, Node::map(keys, &place))));
        }
        let lacking = fill_blanks(table, fields, &mut keys, &place);
        if !lacking.is_empty()
            && !table.may_hold_fields_under_other_headers(line, fields)
            && let Some(fault) = self.misspelt_card(&id, &place, faults)
        {
            return Err(fault);
        }
        table.absent.extend(Vec::from_iter(lacking.into_iter().filter(|key| table.column(key).is_none())));
        keys.shift_insert(0, "id".into(), quoted(&id, &place));
        keys.entry("kind".into()).or_insert_with(|| quoted(&kind, &place));
        Ok(Some(Row::New(Node::map(keys, &place))))
    }

    fn is_of_earlier_mod(&self, card: &str) -> bool {
        self.content.mod_that_added(card).is_some_and(|index| index + 1 < self.content.mods.len())
    }

    /// In a mod, a row that is no whole card was most likely meant to change a known one.
    fn misspelt_card(&self, id: &str, place: &Span, faults: &[Diagnostic]) -> Option<Diagnostic> {
        if !self.in_mod || faults.len() >= SUGGESTIONS {
            return None;
        }
        let meant = nearest(id, self.content.cards.keys().map(|id| &**id))?;
        let written = if meant == id { place.text() } else { id };
        let fault = Diagnostic::error("unknown-target", format!("there is no card `{written}` to change"));
        Some(fault.at(place).help(format!("did you mean `{meant}`? A new card needs all the fields of its kind")))
    }

    /// `first` is the row's first column that is read.
    fn identify(
        &mut self,
        table: &OpenTab,
        line: &Line,
        first: usize,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<RowIdentity<'a>, Diagnostic> {
        if let Some((id, place)) = table.cell(line, "id") {
            require_value(id, &place)?;
            return self.identifier.by_id(id, place);
        }
        match table.cell(line, "name") {
            Some((name, place)) if table.is_described() && self.identifier.find(name.shown(), &place)?.is_none() => {
                Ok(self.identifier.numbered(&described::with_line_breaks(name.shown()), place))
            }
            Some((name, place)) => self.identifier.by_name(name, place, warnings),
            None if table.is_described() => {
                let place = table.tab.span(line, first);
                let kind = self.kind(table, line, None, &place)?;
                Ok(self.identifier.nameless(&kind, place))
            }
            None => Err(Diagnostic::error("missing-key", "this row has neither an `id` nor a `name`")
                .at(&table.tab.span(line, first))
                .help("fill one in; a row that starts with `# ` is a remark")),
        }
    }

    fn kind(&self, table: &OpenTab, line: &Line, old: Option<&Node>, place: &Span) -> Result<Arc<str>, Diagnostic> {
        let kinds = &self.vocabulary.kinds;
        if let Some((cell, span)) = table.cell(line, "kind") {
            require_value(cell, &span)?;
            return self.kind_named(&cell.text, &span).cloned();
        }
        if let Some(kind) = table.kind.filter(|_| table.is_described() && old.is_none()) {
            return Ok(kind.clone());
        }
        let of_old = old.and_then(|old| Some(kinds.get_key_value(old.get("kind")?.text()?)?.0));
        let columns = table.columns.iter().enumerate().filter(|&(at, _)| line.filled(at).is_some());
        let is_field = |key: &&str| kinds.values().any(|fields| fields.contains_key(*key));
        let filled: Vec<_> = columns.map(|(_, column)| column.key()).filter(is_field).collect();
        let takes_all = |kind: &&Arc<str>| filled.iter().all(|key| kinds[*kind].contains_key(*key));
        let by_fields = columns::the_only(kinds.keys().filter(|kind| &***kind != PIECE_KIND).filter(takes_all));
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
        table: &mut OpenTab,
        line: &Line,
        kind: &Arc<str>,
        old: Option<&Node>,
        faults: &mut Vec<Diagnostic>,
    ) -> Result<Entries, Diagnostic> {
        let mut card = Node::map(Entries::new(), &table.tab.span(line, 0));
        let may_use_fields = Vec::from_iter(line.texts().filter(|text| text.contains('{') || text.contains("card.")));
        let mut cells = Vec::from_iter(line.cells.iter().enumerate());
        cells.sort_by_key(|&(index, _)| table.columns[index].is_italic);
        for (index, cell) in cells {
            let (column, span) = (&table.columns[index], table.tab.span(line, index));
            if column.is_left_out || !table.has_value(cell) {
                continue;
            }
            let is_used = |key: &str| {
                let uses = [format!("card.{key}"), format!("{{{key}}}")];
                may_use_fields.iter().any(|text| uses.iter().any(|used| text.contains(used)))
                    || old.is_some_and(|old| old.get(key).is_some())
            };
            let field = self.vocabulary.kinds[kind].get(column.key());
            let shape = match column.key() {
                "id" => continue,
                "copies" => CellFormat::Plain(FieldType::Number),
                "abilities" => CellFormat::Words,
                key if CardSpec::KEYS.contains(&key) => CellFormat::Plain(FieldType::Text),
                key if Behaviour::KEYS.contains(&key) => CellFormat::Free,
                key => match field {
                    Some(field) => field.shape,
                    None if !key.is_empty() && is_used(key) => CellFormat::Free,
                    None => {
                        table.unused.entry(index).or_insert((kind.clone(), span));
                        continue;
                    }
                },
            };
            require_value(cell, &span)?;
            let mut cell = as_listed(cell, field);
            if table.is_described() {
                cell = self.as_typed(cell, column, shape, kind, &card, &table.columns);
            } else if column.key() == "text" && cell.text.contains("\\n") {
                table.typed_line_break.get_or_insert(span.clone());
            }
            let mut node = PlacedCell { cell: &cell, span: span.clone(), column, semicolons: table.tab.semicolons }
                .read(shape, faults);
            match (column.key(), &mut node.value) {
                ("kind", _) => node = quoted(kind, &span),
                ("abilities", Written::List(listed)) => listed.iter_mut().for_each(|ability| self.respell(ability)),
                _ => {}
            }
            if column.key() == "text" {
                // The node holds the earlier paragraphs too.
                card.entries_mut().and_then(|keys| keys.shift_remove("text"));
            }
            let nested =
                column.path.iter().rev().fold(node, |inner, key| Node::map([(key.clone(), inner)].into(), &span));
            merge::patch(&mut card, nested, "cards", "");
        }
        card.into_entries()
    }

    /// A cell of a described tab, as it would be written in any other. `card` holds the cells read before it.
    fn as_typed(
        &self,
        cell: Cell,
        column: &Column,
        shape: CellFormat,
        kind: &str,
        card: &Node,
        columns: &[Column],
    ) -> Cell {
        let is_value = |name: &str| {
            let is_option = self.content.rules.get("options").is_some_and(|options| options.get(name).is_some());
            let is_own_field = !self.vocabulary.keys.contains(name) && columns.iter().any(|own| own.key() == name);
            name == "name" || self.vocabulary.kinds[kind].contains_key(name) || is_option || is_own_field
        };
        let text = match column.key() {
            "copies" => described::copies(&cell.text).into(),
            "text" => {
                let mut text =
                    card.get("text").and_then(Node::text).map_or(String::new(), |earlier| format!("{earlier}\n"));
                let mut typed = described::with_line_breaks(cell.shown());
                if column.is_italic {
                    typed = format!("*{}*", typed.trim_matches('*').replace('*', "\\*"));
                }
                text.push_str(&described::with_plain_braces(&typed, is_value));
                text
            }
            "picture" => return cell,
            _ if shape == CellFormat::Plain(FieldType::Text) => described::with_line_breaks(cell.shown()),
            _ => return cell,
        };
        Cell::new(&text, cell.stored)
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

fn required(fields: &Fields) -> impl Iterator<Item = &Arc<str>> {
    fields.iter().filter(|(_, field)| field.required).map(|(key, _)| key)
}

fn passed_limit(sheet: &Sheet) -> Option<String> {
    if sheet.faults.len() >= limits::SHEET_FAULTS {
        return Some(format!("this file has {} faults, so it is read no further", sheet.faults.len()));
    }
    let most = limits::CARD_DEFINITIONS;
    (sheet.rows.len() >= most).then(|| format!("a game may have {most} different cards"))
}

fn require_value(cell: &Cell, place: &Span) -> Result<(), Diagnostic> {
    if cell.stored != Stored::NoValue {
        return Ok(());
    }
    let help = if cell.text.starts_with('=') {
        "open the file in a spreadsheet program, let it recalculate, and save from there"
    } else {
        "mend it in a spreadsheet program, and save from there"
    };
    Err(Diagnostic::error("wrong-value", format!("the formula here has no value: `{}`", cell.text))
        .at(place)
        .help(help))
}

/// A number that is one of a field's listed values is that value, however it is shown.
fn as_listed(cell: &Cell, field: Option<&ColumnField>) -> Cell {
    let is_formatted = cell.shown() != &*cell.text;
    let is_listed = |field: &ColumnField| field.listed.iter().any(|value| spelling(value) == spelling(&cell.text));
    if is_formatted && field.is_some_and(is_listed) { Cell::new(&cell.text, cell.stored) } else { cell.clone() }
}

/// An empty cell is a box that is not ticked, or a list of nothing. Gives the fields that still lack a value.
fn fill_blanks(table: &OpenTab, fields: &Fields, keys: &mut Entries, place: &Span) -> Vec<Arc<str>> {
    let mut lacking = Vec::new();
    for (key, field) in fields.iter().filter(|(_, field)| field.required) {
        let blank = match field.shape {
            _ if keys.contains_key(key) => continue,
            _ if table.column(key).is_none() => None,
            CellFormat::Plain(FieldType::Bool) => Some(Node::plain("false", place)),
            CellFormat::Words => Some(Node::new(Written::List(Vec::new()), place.clone())),
            _ => None,
        };
        match blank {
            Some(blank) => drop(keys.insert(key.clone(), blank)),
            None => lacking.push(key.clone()),
        }
    }
    lacking
}
