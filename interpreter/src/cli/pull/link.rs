//! From a sheet's share link to the path that exports it. Only the sheet's id and tab are taken from the link,
//! so it cannot say which server is asked.

use crate::diagnostic::Diagnostic;

pub(super) const GOOGLE_DOCS: &str = "https://docs.google.com";

/// `format` is a file's extension.
pub(super) fn export_path(link: &str, format: &str) -> Result<String, Diagnostic> {
    let not_a_link = || {
        Diagnostic::error("sheet-link", "this is not a link to a Google Sheet")
            .help(format!("choose Share, then Copy link; it starts with `{GOOGLE_DOCS}/spreadsheets/`"))
    };
    let rest = link.trim().strip_prefix(GOOGLE_DOCS).and_then(|rest| rest.strip_prefix("/spreadsheets/"));
    let rest = rest.ok_or_else(not_a_link)?;
    let (path, settings) = rest.split_once(['?', '#']).unwrap_or((rest, ""));
    // `u/1/` may come first, for the owner's second account.
    let parts = Vec::from_iter(path.split('/').skip_while(|&part| part != "d"));
    let mut export = match parts[..] {
        ["d", "e", id, ..] if is_token(id) => format!("/spreadsheets/d/e/{id}/pub?output={format}"),
        ["d", id, ..] if is_token(id) && id != "e" => format!("/spreadsheets/d/{id}/export?format={format}"),
        _ => return Err(not_a_link()),
    };
    let setting = |name: &str| {
        let mut pairs = settings.split(['&', '#']).filter_map(|pair| pair.split_once('='));
        pairs.rfind(|&(key, value)| key == name && is_token(value)).map(|(_, value)| format!("&{name}={value}"))
    };
    // A link names the tab that was open when it was copied, and a workbook is to hold them all.
    if matches!(format, "csv" | "tsv") {
        export.extend(setting("gid"));
    }
    export.extend(setting("resourcekey"));
    Ok(export)
}

fn is_token(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_form_of_link_gives_its_export() {
        for (link, format, export) in [
            ("d/A-b_1/edit?usp=sharing", "xlsx", "d/A-b_1/export?format=xlsx"),
            ("d/A/edit?gid=7#gid=7", "ods", "d/A/export?format=ods"),
            ("u/1/d/A/edit#gid=7", "csv", "d/A/export?format=csv&gid=7"),
            ("d/A?resourcekey=0-k", "tsv", "d/A/export?format=tsv&resourcekey=0-k"),
            ("d/e/2PACX/pubhtml?gid=7", "csv", "d/e/2PACX/pub?output=csv&gid=7"),
        ] {
            let found = export_path(&format!("{GOOGLE_DOCS}/spreadsheets/{link}"), format).unwrap();
            assert_eq!(found, format!("/spreadsheets/{export}"));
        }
    }

    #[test]
    fn any_other_link_is_refused() {
        for rest in [".invalid/spreadsheets/d/A", "/document/d/A/edit", "/spreadsheets/d/../x", "/spreadsheets/"] {
            assert_eq!(export_path(&format!("{GOOGLE_DOCS}{rest}"), "csv").unwrap_err().code, "sheet-link");
        }
    }
}
