//! The `ruleset.yaml` of a drafted project.

use super::{DraftPurpose, scalar};
use crate::content::sheet::survey::{ColumnRole, EMPTY, GuessedField, GuessedType, SheetSurvey, SurveyedTab};
use crate::diagnostic::printable;

const TABLE: &str = include_str!("../../../starter/table.yaml");
const NO_TABLE: &str = "players: 1\nturn: finish()\n";

pub(super) fn write(survey: &SheetSurvey, game: &str, title: &str, purpose: DraftPurpose) -> String {
    let mut lines = vec![
        "format: 1".to_string(),
        format!("name: {}", scalar(title)),
        String::new(),
        "sets:".into(),
        format!("- set: {}  # every YAML file and spreadsheet in cards/{}", scalar(game), printable(game)),
        "  tabs:  # what each column is; `~` leaves a column or a tab out".into(),
    ];
    for tab in &survey.tabs {
        describe_tab(tab, &mut lines);
    }
    for (tab, why) in &survey.other_tabs {
        lines.push(format!("    {}: ~  # {why}", scalar(tab)));
    }
    lines.extend([String::new(), "kinds:".into()]);
    for (name, kind) in &survey.kinds {
        if kind.fields.is_empty() {
            lines.push(format!("  {}: {{}}", scalar(name)));
            continue;
        }
        lines.extend([format!("  {}:", scalar(name)), "    fields:".into()]);
        for (name, field) in &kind.fields {
            lines.push(format!("      {name}: {}", declaration(field)));
        }
    }
    lines.extend([String::new(), if purpose == DraftPurpose::Playtesting { TABLE } else { NO_TABLE }.into()]);
    lines.join("\n")
}

fn describe_tab(tab: &SurveyedTab, lines: &mut Vec<String>) {
    lines.push(format!("    {}:", scalar(&tab.name)));
    if let Some(kind) = &tab.kind {
        lines.push(format!("      kind: {}", scalar(kind)));
    }
    lines.push("      columns:".into());
    for (header, role) in &tab.columns {
        match role {
            ColumnRole::LeftOut(EMPTY) if header.starts_with("column ") => {}
            ColumnRole::LeftOut(why) => lines.push(format!("        {}: ~  # {why}", scalar(header))),
            _ => lines.push(format!("        {}: {}", scalar(header), role.key().unwrap_or_default())),
        }
    }
}

fn declaration(field: &GuessedField) -> String {
    const OPTIONAL_TEXT: &str = "{ type: text, default: '' }";
    match &field.ty {
        GuessedType::Number => "number".into(),
        GuessedType::Decimal => "decimal".into(),
        GuessedType::Date => "date".into(),
        GuessedType::Bool => "{ type: bool, default: false }".into(),
        GuessedType::Listed(values) => {
            let values = Vec::from_iter(values.keys().map(|value| scalar(value))).join(", ");
            if field.has_blanks {
                format!("{{ one_of: ['', {values}], default: '' }}")
            } else {
                format!("{{ one_of: [{values}] }}")
            }
        }
        GuessedType::Figure => format!("{OPTIONAL_TEXT}  # not a `number`, as some cell is empty or no plain number"),
        GuessedType::Text => OPTIONAL_TEXT.into(),
    }
}
