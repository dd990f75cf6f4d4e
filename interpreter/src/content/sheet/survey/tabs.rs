//! Which tabs hold cards, and which row of each is its header.

use rustc_hash::FxHashSet;

use super::{ColumnRole, TabDraft, value};
use crate::content::names::{fold, joined};
use crate::content::sheet::described::is_word_for_sum;
use crate::content::sheet::headers::usual_key;
use crate::content::sheet::numbers::is_number;
use crate::content::sheet::tab::{Cell, Line, Tab};
use crate::limits;

const LONGEST_HEADER: usize = 40;

fn filled(line: &Line) -> impl Iterator<Item = &Cell> {
    line.cells.iter().filter(|cell| cell.is_filled())
}

/// The index of the header, and a score by which the separators of a text file are compared.
pub(in crate::content::sheet) fn find_header(tab: &Tab) -> Option<(usize, usize)> {
    let top = &tab.rows[..tab.rows.len().min(limits::SHEET_TITLE_ROWS)];
    let mut widths = Vec::from_iter(top.iter().map(|line| filled(line).count()));
    widths.sort_unstable();
    let usual_width = *widths.get(widths.len() / 2)?;
    let could_be_header = |line: &Line| {
        let is_label = |cell: &&Cell| {
            !is_number(&cell.text) && cell.text.chars().count() <= LONGEST_HEADER && !is_sentence(&cell.text)
        };
        let (cells, labels) = (filled(line).count(), filled(line).filter(is_label).count());
        // A title above the header fills fewer cells than a card does.
        2 * cells > usual_width && 4 * labels >= 3 * cells
    };
    let known = |line: &Line| filled(line).filter(|cell| usual_key(&cell.text).is_some()).count();
    let has_name = |line: &Line| filled(line).any(|cell| matches!(usual_key(&cell.text), Some(("name", _))));
    let candidates = Vec::from_iter(top.iter().enumerate().filter(|(_, line)| could_be_header(line)));
    let sure = candidates.iter().filter(|(_, line)| known(line) > 1 || has_name(line));
    let surest = sure.rev().max_by_key(|(_, line)| known(line));
    // A row with no usual header is taken only if it is the first that is as wide as the cards.
    let first_wide = top.iter().position(|line| 2 * filled(line).count() > usual_width);
    let first = candidates.first().filter(|(index, line)| Some(*index) == first_wide || known(line) > 0);
    let &(index, line) = surest.or(first)?;
    Some((index, 10 * known(line) + filled(line).count()))
}

fn is_sentence(text: &str) -> bool {
    text.split_whitespace().count() > 2 && text.ends_with(['.', '!', '?'])
}

pub(super) fn is_called_after_notes(tab: &str) -> bool {
    let words = "summary stats statistics overview counts balance balancing analysis curve pivot chart charts notes readme \
                 changelog log todo ideas lookup lookups lists settings config legend glossary instructions archive";
    let name = joined(tab, " ");
    fold(tab) == "readme"
        || is_word_for_sum(tab)
        || name
            .split(' ')
            .next_back()
            .is_some_and(|last| words.split(' ').any(|word| word == last) || is_word_for_sum(last))
}

/// For each tab, why it seems to hold no cards.
pub(super) fn reasons_to_leave_out(drafts: &[TabDraft]) -> Vec<Option<&'static str>> {
    let has_text = |draft: &TabDraft| draft.column(&ColumnRole::Text).is_some();
    let words_in = |draft: &TabDraft, role: &ColumnRole| {
        let cells = draft.cards.iter().filter_map(|line| value(line, draft.column(role)?));
        Vec::from_iter(cells.map(|cell| fold(&singular(&cell.text))))
    };
    // The names and kinds of the tabs that surely hold cards. A tab that only counts those holds none.
    let mut counted = FxHashSet::default();
    for draft in drafts.iter().filter(|draft| has_text(draft)) {
        counted.extend(words_in(draft, &ColumnRole::Name));
        counted.extend(words_in(draft, &ColumnRole::Kind));
        counted.insert(fold(&singular(&draft.name)));
    }
    let reason = |draft: &TabDraft| {
        let names = words_in(draft, &ColumnRole::Name);
        if draft.cards.is_empty() {
            Some("it has no rows under its header")
        } else if has_text(draft) || counted.is_empty() {
            None
        } else if names.is_empty() {
            Some("it has no column of names or of text")
        } else if names.iter().all(|name| counted.contains(name)) {
            Some("it only counts what other tabs hold")
        } else {
            None
        }
    };
    drafts.iter().map(reason).collect()
}

/// What the cards of a tab are called: `Events` holds an `Event`, and `Sheet1` a `Card`.
pub(super) fn kind_label(tab: &str) -> String {
    // A download from Google Sheets is called `Workbook - Tab`.
    let name = tab.rsplit(" - ").next().unwrap_or(tab);
    let says_nothing = |word: &&str| {
        let letters = fold(word.trim_end_matches(|c: char| c.is_ascii_digit()));
        let common = "sheet tabelle feuille feuil hoja foglio planilha blad лист card cards karten cartes cartas \
 deck data list final copy v untitled main set all";
        letters.is_empty() || common.split(' ').any(|common| common == letters)
    };
    let words = Vec::from_iter(name.split([' ', '_', '-']).filter(|word| !says_nothing(word)));
    if words.is_empty() { "Card".into() } else { singular(&words.join(" ")) }
}

/// Only where English leaves little doubt.
pub(super) fn singular(word: &str) -> String {
    let ends = |endings: &[&str]| endings.iter().any(|ending| word.ends_with(ending));
    let cut = |letters: usize| word[..word.len() - letters].to_string();
    if word.len() < 4 || ends(&["ss", "us", "is", "cies", "series"]) {
        word.into()
    } else if ends(&["ties", "mies", "llies", "ries"]) {
        format!("{}y", cut(3))
    } else if ends(&["sses", "shes", "ches", "oxes", "roes"]) {
        cut(2)
    } else if ends(&["s"]) {
        cut(1)
    } else {
        word.into()
    }
}
