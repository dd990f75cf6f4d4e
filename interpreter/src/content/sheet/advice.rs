//! What to say of a sheet that was laid out for another program, or for none. Nothing here changes how it is read.

use std::sync::Arc;

use super::headers::usual_key;
use super::tab::Tab;
use crate::content::names::fold;
use crate::content::node::Node;
use crate::diagnostic::{Diagnostic, Span, listing, nearest};
use crate::limits;

/// For a tab in which no header is found.
pub(super) fn no_header(tab: &Tab) -> Diagnostic {
    let fault =
        Diagnostic::warning("sheet-header", "this sheet has no column `id` or `name`, so no card is read from it");
    for line in tab.rows.iter().take(limits::SHEET_TITLE_ROWS) {
        if let Some(column) = line.texts().position(|text| matches!(usual_key(text), Some(("name", _)))) {
            let help = format!("if `{}` holds the cards' names, rename it `name`", line.cells[column].text);
            return fault.at(&tab.span(line, column)).help(help);
        }
    }
    let help = "put a row of field names above the cards; to keep a tab for notes, start its name with `#`";
    fault.at(&tab.span(&tab.rows[0], 0)).help(help)
}

pub(super) fn hidden_tab(header: &Span) -> Diagnostic {
    Diagnostic::warning("hidden-tab", "this tab is hidden, and its cards are read all the same")
        .at(header)
        .help("show the tab to keep them, or start its name with `#` to leave them out")
}

/// What to do about a column that no field takes. `free` are the keys that have no column.
pub(super) fn for_unused_column(header: &str, free: &[&str]) -> String {
    if let Some((key, _)) = usual_key(header).filter(|(key, _)| free.contains(key)) {
        let holds = match key {
            "copies" => "how many of each card there are",
            "text" => "the words on each card",
            "picture" => "the file of each card's picture",
            "credit" => "who made each picture",
            _ => &format!("each card's {key}"),
        };
        return format!("if it holds {holds}, rename it `{key}`");
    }
    // `modifes.points.to` is a path, and `No. of genes` is not.
    let written = if header.contains(". ") { header } else { header.split('.').next().unwrap_or_default() };
    let overlaps = |key: &&str| {
        key.len() > 3 && written.len() > 3 && (fold(written).contains(&fold(key)) || fold(key).contains(&fold(written)))
    };
    match nearest(written, free.iter().copied()).or_else(|| free.iter().copied().find(overlaps)) {
        Some(meant) => format!("did you mean `{meant}`?"),
        None => "declare it under the kind's `fields`, or start its header with `#` if it holds notes".into(),
    }
}

/// `unread` are the headers that no field takes, under which those fields may well stand.
pub(super) fn absent_columns(absent: &[Arc<str>], unread: &[&str], header: &Span) -> Diagnostic {
    let message = format!("new cards need {}, and this sheet has no such column", listing(absent, 20));
    let fault = Diagnostic::error("missing-field", message).at(header);
    if unread.is_empty() {
        return fault.help("add what is missing, or give the field a `default` where its kind declares it");
    }
    let unread = listing(unread, 20);
    fault.note(format!("these columns are not read: {unread}")).help("rename the columns that hold them, or add them")
}

pub(super) fn typed_line_break(cell: &Span) -> Diagnostic {
    Diagnostic::warning("typed-line-break", "`\\n` is printed as it stands, and breaks no line")
        .at(cell)
        .help("break the line inside the cell: Alt+Enter in Excel, Ctrl+Enter in LibreOffice and Google Sheets")
}

/// Gives other help to a script's error, if the script is a sentence in a column such as `Effect`.
pub(crate) fn on_prose_as_script(fault: Diagnostic) -> Diagnostic {
    let is_of_a_script = matches!(fault.code, "syntax" | "reserved-word" | "unknown-variable");
    let Some((header, cell)) = fault.span.as_ref().filter(|_| is_of_a_script).and_then(Span::header_and_cell) else {
        return fault;
    };
    let is_prose = cell.starts_with(|c: char| c.is_uppercase() || c.is_ascii_digit() || "+[{".contains(c))
        || (cell.contains(' ') && !cell.contains(['(', '=', '<', '>']));
    if !is_prose || cell.contains("()") || !matches!(&*fold(header), "effect" | "when") {
        return fault;
    }
    let help = format!("a column `{header}` holds scripts; if these are the words on the card, rename it `text`");
    fault.help(help)
}

/// A row of a mod that names a known card, and could be a new one.
pub(super) fn whole_card_of_known_name(id: &str, changed: &[&Arc<str>], place: &Span, old: &Node) -> Diagnostic {
    whole_card_changes(&format!("the name of the card `{id}`"), changed, place, old)
        .help(format!("add a column `id`: write `{id}` to change that card, or a new id to add a card"))
}

/// Two classes may each have made a card of one id.
pub(super) fn whole_card_of_other_mod(id: &str, changed: &[&Arc<str>], place: &Span, old: &Node) -> Diagnostic {
    whole_card_changes(&format!("the id of another mod's card `{id}`"), changed, place, old)
        .help("give it a new id to keep both cards; to change the other, fill in only the cells that differ")
}

/// `shared` is what the row has in common with the old card.
fn whole_card_changes(shared: &str, changed: &[&Arc<str>], place: &Span, old: &Node) -> Diagnostic {
    Diagnostic::warning("same-name", format!("this row is a whole card, and has {shared}, so it changes that one"))
        .at(place)
        .label(&old.get("id").unwrap_or(old).span, "the card that it changes")
        .note(format!("it changes {}", listing(changed, 8)))
}
