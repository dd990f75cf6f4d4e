//! What a sheet seems to hold, when no ruleset says: its tabs of cards, what each column is, and the kinds and
//! fields that follow. All of it is a guess, to be written down as a ruleset and then read in the usual way.

mod roles;
mod tabs;
mod types;

use indexmap::{IndexMap, IndexSet};
use rustc_hash::FxHashSet;

use super::described::{self, CardRows};
use super::tab::{Cell, Line, Tab};
use super::{tab_name, tabs_of, workbook};
use crate::content::files::Location;
use crate::content::layers::PIECE_KIND;
use crate::content::names::distinct_id;
use crate::diagnostic::{Diagnostic, Result};
pub(crate) use roles::{ColumnRole, EMPTY};
pub(super) use tabs::find_header;
pub(crate) use types::{GuessedField, GuessedType};

#[derive(Default)]
pub(crate) struct SheetSurvey {
    pub tabs: Vec<SurveyedTab>,
    /// Each tab that holds no cards, with why it seems so.
    pub other_tabs: Vec<(String, &'static str)>,
    pub kinds: IndexMap<String, GuessedKind>,
    /// The files that the cards name.
    pub pictures: IndexSet<String>,
    /// Whether a workbook has pictures inside it, which are not read.
    pub has_pasted_pictures: bool,
}

pub(crate) struct SurveyedTab {
    pub name: String,
    /// Of the rows that name none, if there are any.
    pub kind: Option<String>,
    /// Each by its header.
    pub columns: Vec<(String, ColumnRole)>,
    pub cards: usize,
    /// The numbers of the rows that are sums, headings or remarks.
    pub other_rows: Vec<usize>,
    /// Of the cards' cells, how many hold only `-` or the like.
    pub dashes: usize,
}

pub(crate) struct GuessedKind {
    /// As the sheet spells it.
    pub label: String,
    pub cards: usize,
    pub fields: IndexMap<String, GuessedField>,
}

/// A tab with a header, while it is being made out.
struct TabDraft<'a> {
    name: String,
    columns: Vec<(String, ColumnRole)>,
    cards: Vec<&'a Line>,
    other_rows: Vec<usize>,
}

impl TabDraft<'_> {
    fn column(&self, role: &ColumnRole) -> Option<usize> {
        self.columns.iter().position(|(_, own)| own == role)
    }
}

/// The cards of one kind, and each field's header and filled cells.
#[derive(Default)]
struct KindCells<'a> {
    label: String,
    cards: usize,
    fields: IndexMap<String, (String, Vec<&'a Cell>)>,
}

fn value(line: &Line, column: usize) -> Option<&Cell> {
    line.filled(column).filter(|cell| !described::is_blank(cell))
}

/// `is_reserved` tells the words that no field may be called.
pub(crate) fn survey(file: &Location, is_reserved: &dyn Fn(&str) -> bool) -> Result<SheetSurvey> {
    let bytes = file.bytes()?;
    let tabs = tabs_of(file, &bytes, &tabs::find_header)?;
    let mut survey = SheetSurvey { has_pasted_pictures: workbook::has_pictures(&bytes), ..SheetSurvey::default() };
    let mut drafts = Vec::new();
    let mut namer = roles::FieldNamer::new(is_reserved);
    let mut ids = FxHashSet::default();
    for tab in &tabs {
        let name = tab_name(file, tab.name.as_ref());
        match tabs::find_header(tab) {
            _ if tab.is_hidden => survey.other_tabs.push((name, "it is hidden")),
            _ if tabs.len() > 1 && tabs::is_called_after_notes(&name) => {
                survey.other_tabs.push((name, "it seems to hold sums or notes"));
            }
            Some((header, _)) => drafts.push(draft(tab, name, header, &mut namer, &mut ids)),
            None => survey.other_tabs.push((name, "it has no row of headers")),
        }
    }
    let reasons = tabs::reasons_to_leave_out(&drafts);
    let mut kinds = IndexMap::new();
    for (draft, reason) in drafts.into_iter().zip(reasons) {
        match reason {
            Some(reason) => survey.other_tabs.push((draft.name, reason)),
            None => survey.add_tab(draft, &mut kinds),
        }
    }
    if survey.tabs.is_empty() {
        let fault = Diagnostic::error("sheet-header", format!("no cards were found in `{file}`"))
            .help("put a row of headers, such as `Name` and `Text`, above a row for each card");
        let notes = survey.other_tabs.iter().take(10).map(|(tab, why)| format!("`{tab}` is left out, as {why}"));
        return Err(notes.fold(fault, Diagnostic::note).into());
    }
    survey.kinds = guess_fields(&kinds);
    Ok(survey)
}

fn guess_fields(kinds: &IndexMap<String, KindCells>) -> IndexMap<String, GuessedKind> {
    let mut of_all_kinds: IndexMap<&str, Vec<&Cell>> = IndexMap::new();
    for (field, (_, cells)) in kinds.values().flat_map(|kind| &kind.fields) {
        of_all_kinds.entry(field).or_default().extend(cells);
    }
    let mut guessed = IndexMap::new();
    for (name, kind) in kinds {
        let mut fields = IndexMap::new();
        for (field, (header, cells)) in &kind.fields {
            fields.insert(field.clone(), types::guess(header, cells, kind.cards, &of_all_kinds[field.as_str()]));
        }
        guessed.insert(name.clone(), GuessedKind { label: kind.label.clone(), cards: kind.cards, fields });
    }
    guessed
}

/// `ids` are those that earlier tabs have given out.
fn draft<'a>(
    tab: &'a Tab,
    name: String,
    header: usize,
    namer: &mut roles::FieldNamer,
    ids: &mut FxHashSet<&'a str>,
) -> TabDraft<'a> {
    let (heading, body) = (&tab.rows[header], &tab.rows[header + 1..]);
    let labels = described::column_labels(heading, tab.width_from(header));
    let rows = || body.iter().filter(|line| !line.texts().eq(heading.texts()));
    // Sums and headings would blur what each column holds, so a rough pass takes them out first.
    let rough = CardRows::new(body, (0..labels.len()).collect(), None);
    let likely_cards = Vec::from_iter(rows().filter(|line| rough.is_card(line)));
    let roles = roles::assign(&name, heading, &labels, &likely_cards, namer, ids);
    let mut draft =
        TabDraft { name, columns: labels.into_iter().zip(roles).collect(), cards: Vec::new(), other_rows: Vec::new() };

    let is_read = |&column: &usize| !matches!(draft.columns[column].1, ColumnRole::LeftOut(_));
    let read = Vec::from_iter((0..draft.columns.len()).filter(is_read));
    let card_rows = CardRows::new(body, read.clone(), draft.column(&ColumnRole::Name));
    for line in rows() {
        if card_rows.is_card(line) {
            draft.cards.push(line);
        } else if line.is_remark() || read.iter().any(|&column| line.filled(column).is_some_and(|cell| !cell.is_copy)) {
            draft.other_rows.push(line.number + 1);
        }
    }
    draft
}

impl SheetSurvey {
    fn add_tab<'a>(&mut self, draft: TabDraft<'a>, kinds: &mut IndexMap<String, KindCells<'a>>) {
        let kind_column = draft.column(&ColumnRole::Kind);
        let usual_label = tabs::kind_label(&draft.name);
        let mut usual_kind = None;
        for line in &draft.cards {
            let written = kind_column.and_then(|column| value(line, column));
            let label = written.map_or(usual_label.as_str(), |cell| &cell.text);
            let mut name = distinct_id(label);
            if written.is_none() {
                // Cards of the kind `piece` would be drawn as counters.
                if name.is_empty() || name == PIECE_KIND {
                    name = "card".into();
                }
                usual_kind = Some(name.clone());
            }
            let kind = kinds.entry(name).or_insert_with(|| KindCells { label: label.into(), ..KindCells::default() });
            kind.cards += 1;
            for (column, (header, role)) in draft.columns.iter().enumerate() {
                match (role, value(line, column)) {
                    (ColumnRole::Field(field), Some(cell)) => {
                        kind.fields.entry(field.clone()).or_insert_with(|| (header.clone(), Vec::new())).1.push(cell);
                    }
                    (ColumnRole::Picture, Some(cell)) => _ = self.pictures.insert(cell.text.to_string()),
                    _ => {}
                }
            }
        }
        // Fields are found card by card, and are wanted in the order of their columns.
        for kind in kinds.values_mut() {
            kind.fields.sort_by_cached_key(|field, _| draft.column(&ColumnRole::Field(field.clone())));
        }
        let TabDraft { name, columns, cards, other_rows } = draft;
        let read = (0..columns.len()).filter(|&column| !matches!(columns[column].1, ColumnRole::LeftOut(_)));
        let cells = read.flat_map(|column| cards.iter().filter_map(move |line| line.filled(column)));
        let dashes = cells.filter(|cell| described::is_blank(cell)).count();
        self.tabs.push(SurveyedTab { name, kind: usual_kind, columns, cards: cards.len(), other_rows, dashes });
    }
}
