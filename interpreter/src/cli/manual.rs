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

impl Manual {
    pub fn run(self) -> Done {
        let text = |page: &'static File| page.contents_utf8().unwrap_or_default().trim_end();
        let Some(wanted) = self.page.map(|page| page.to_lowercase()) else {
            let title = |page| text(page).lines().next().unwrap_or_default().trim_start_matches("# ");
            return Ok(PAGES.files().try_for_each(|page| print(format_args!("{:14}{}", name(page), title(page))))?);
        };
        // Pages link to one another by their files' names.
        let wanted = wanted.trim_end_matches(".md");
        let page = PAGES.files().find(|page| name(page) == wanted).ok_or_else(|| {
            let help = nearest(wanted, PAGES.files().map(name))
                .map_or("`cardwright manual` lists them".into(), |meant| format!("did you mean `{meant}`?"));
            Failure::Usage(format!("there is no page `{}`; {help}", printable(wanted)))
        })?;
        Ok(print(text(page))?)
    }
}
