//! `cardwright manual`

use clap::Args;
use include_dir::{Dir, File, include_dir};

use super::output::print;
use super::{Done, Failure};
use crate::diagnostic::{nearest, printable};

pub(super) static PAGES: Dir = include_dir!("$CARGO_MANIFEST_DIR/docs");

/// Print a page of the manual.
#[derive(Args)]
#[command(after_help = "Examples:\n  cardwright manual\n  cardwright manual tutorial")]
pub(super) struct Manual {
    /// The page's name [default: list the pages]
    page: Option<String>,
}

fn name<'a>(page: &'a File) -> &'a str {
    page.path().file_stem().and_then(|stem| stem.to_str()).unwrap_or_default()
}

fn text<'a>(page: &'a File) -> &'a str {
    page.contents_utf8().unwrap_or_default().trim_end()
}

fn title<'a>(page: &'a File) -> &'a str {
    text(page).lines().next().unwrap_or_default().trim_start_matches("# ")
}

/// The page that a row of the contents links to, as `| [Mods](mods.md) | … |` does.
fn page_of_row(line: &str) -> Option<&'static File<'static>> {
    let (_, after_title) = line.strip_prefix("| [")?.split_once("](")?;
    let (file, _) = after_title.split_once(')')?;
    PAGES.get_file(file)
}

/// Each page's name and title, in the groups and the order of the contents page.
fn list_of_pages() -> String {
    let contents = PAGES.get_file("README.md").map(text).unwrap_or_default();
    let mut list = String::new();
    for line in contents.lines() {
        if let Some(group) = line.strip_prefix("## ") {
            list += &format!("\n{group}\n");
        } else if let Some(page) = page_of_row(line) {
            list += &format!("  {:14}{}\n", name(page), title(page));
        }
    }
    list
}

impl Manual {
    pub fn run(self) -> Done {
        let Some(wanted) = self.page.map(|page| page.to_lowercase()) else {
            return Ok(print(list_of_pages().trim())?);
        };
        // Pages link to one another by their files' names.
        let wanted = wanted.trim_end_matches(".md");
        let page = PAGES.files().find(|page| name(page).eq_ignore_ascii_case(wanted)).ok_or_else(|| {
            let help = nearest(wanted, PAGES.files().map(name))
                .map_or("`cardwright manual` lists them".into(), |meant| format!("did you mean `{meant}`?"));
            Failure::Usage(format!("there is no page `{}`; {help}", printable(wanted)))
        })?;
        Ok(print(text(page))?)
    }
}
