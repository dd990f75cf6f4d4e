//! What was made out of a sheet, in words, so that a wrong guess is seen.

use crate::content::files::Location;
use crate::content::sheet::survey::{ColumnRole, EMPTY, GuessedField, GuessedType, SheetSurvey, SurveyedTab};
use crate::diagnostic::{counted, listing, names, printable};

pub(super) fn write(survey: &SheetSurvey, sheet: &Location) -> String {
    let mut lines = vec![format!("Inferred from {sheet}:")];
    for tab in &survey.tabs {
        describe_tab(tab, &mut lines);
    }
    for (tab, why) in &survey.other_tabs {
        lines.push(format!("  Tab `{tab}` is left out, as {why}."));
    }
    if survey.has_pasted_pictures {
        lines.push(
            "  Pictures pasted into the workbook are left out. Save each as a file, and name it under `Art`.".into(),
        );
    }
    for (name, kind) in &survey.kinds {
        let fields =
            Vec::from_iter(kind.fields.values().map(|field| format!("`{}` ({})", field.header, type_in_words(field))));
        let with = if fields.is_empty() { String::new() } else { format!(", with {}", fields.join(", ")) };
        lines.push(format!("  Kind `{name}`: {}{with}", counted(kind.cards, "row")));
    }
    printable(&lines.join("\n"))
}

fn describe_tab(tab: &SurveyedTab, lines: &mut Vec<String>) {
    lines.push(format!("  Tab `{}`: {} of cards", tab.name, counted(tab.cards, "row")));
    let mut found = Vec::new();
    for (role, what) in [
        (ColumnRole::Id, "id"),
        (ColumnRole::Name, "name"),
        (ColumnRole::Kind, "kind"),
        (ColumnRole::Copies, "copies"),
        (ColumnRole::Text, "text"),
        (ColumnRole::Italics, "text in italics"),
        (ColumnRole::Picture, "picture"),
        (ColumnRole::Credit, "credit"),
    ] {
        let headers = Vec::from_iter(tab.columns.iter().filter(|(_, own)| *own == role).map(|(header, _)| header));
        if !headers.is_empty() {
            found.push(format!("{what} from {}", listing(&headers, 6)));
        } else if role == ColumnRole::Name {
            found.push("no names".into());
        }
    }
    lines.push(format!("    {}", found.join("; ")));
    for (header, role) in &tab.columns {
        match role {
            ColumnRole::LeftOut(EMPTY) => {}
            ColumnRole::LeftOut(why) => lines.push(format!("    `{header}` is left out, as {why}")),
            _ => {}
        }
    }
    match &tab.other_rows[..] {
        [] => {}
        [row] => lines.push(format!("    row {row} is left out, as a sum, a heading or a remark")),
        rows => lines.push(format!("    rows {} are left out, as sums, headings or remarks", names(rows))),
    }
    if tab.dashes > 0 {
        lines.push(format!("    `-` and `N/A` are read as empty, in {}", counted(tab.dashes, "cell")));
    }
}

fn type_in_words(field: &GuessedField) -> String {
    match &field.ty {
        GuessedType::Number => "number".into(),
        GuessedType::Decimal => "decimal".into(),
        GuessedType::Date => "date".into(),
        GuessedType::Bool => "yes or no".into(),
        GuessedType::Listed(values) => format!("one of {}", values.len()),
        GuessedType::Figure | GuessedType::Text => "text".into(),
    }
}
