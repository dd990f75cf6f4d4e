//! `cardwright new`

use std::path::PathBuf;

use clap::Args;
use indexmap::IndexMap;

use super::draft::{self, DraftPurpose, SheetProject};
use super::output::{print, report};
use super::{Done, Failure};
use crate::content::encoding::decode;
use crate::content::files::Location;
use crate::content::look::LOOK_FILE;
use crate::content::names::joined;
use crate::content::project::{self, RULESET_FILE};
use crate::diagnostic::{Diagnostic, Error, Result, printable};
use crate::disk::write_atomically;
use crate::engine::show::capitalised;
use crate::load::Variant;
use crate::render::Look;
use crate::rules::Ruleset;
use crate::scenario::find::is_scenario;
use crate::scenario::{run, snapshot};
use crate::schema;

/// The name and title that the starter's files are written with.
const PLACEHOLDERS: [&str; 2] = ["my-game", "My game"];
const FIRST_SCENARIO: &str = "snapshots/my-game/drought.yaml";
/// Each file's path, its text, and its schema.
const STARTER: [(&str, &str, Option<&str>); 5] = [
    ("README.md", include_str!("../../starter/README.md"), None),
    ("rulesets/my-game/ruleset.yaml", include_str!("../../starter/ruleset.yaml"), Some("ruleset")),
    ("cards/my-game/animals.csv", include_str!("../../starter/animals.csv"), None),
    ("cards/my-game/events.yaml", include_str!("../../starter/events.yaml"), Some("cards")),
    (FIRST_SCENARIO, include_str!("../../starter/scenario.yaml"), Some("scenario")),
];
const README_OF_COPY: &str = include_str!("../../starter/README-copy.md");
const README_OF_SHEET: &str = include_str!("../../starter/README-sheet.md");

/// Start a project: a small working game, a copy of another to change, or the cards of a spreadsheet.
#[derive(Args)]
#[command(after_help = "Examples:\n  cardwright new pond\n  cardwright new our-genomes --from phylogenome\n  \
                        cardwright new pond --from cards.xlsx")]
pub(super) struct New {
    /// The folder to make; if it exists, it must be empty
    name: PathBuf,
    /// Copy this game, with its cards, scenarios and deck lists; or start from this spreadsheet
    #[arg(long, value_name = "GAME")]
    from: Option<String>,
}

/// What is to be written, by its path in the project.
type Files = IndexMap<String, Vec<u8>>;

impl New {
    pub fn run(self) -> Done {
        let root = Location::disk(&self.name);
        let visible = |entry: &std::fs::DirEntry| !entry.file_name().to_string_lossy().starts_with('.');
        let is_empty = std::fs::read_dir(&self.name).is_ok_and(|entries| !entries.flatten().any(|e| visible(&e)));
        if self.name.symlink_metadata().is_ok() && !is_empty {
            let fault =
                Diagnostic::error("file-exists", format!("`{root}` already exists, and is not an empty folder"));
            return Err(fault.help("choose another name; `new` overwrites nothing").into());
        }
        let folder_name = root.absolute().name();
        let (game, files) = match &self.from {
            Some(sheet) if draft::is_sheet(sheet) => from_sheet(&Location::disk(sheet), &folder_name)?,
            Some(original) => copy_of(&*Ruleset::load(original, &Variant::default())?)?,
            None => starter(&folder_name),
        };
        files.iter().try_for_each(|(path, bytes)| write_atomically(&root.join(path).path, bytes))?;

        for folder in project::games_in(&root) {
            let schemas = schema::files(&*Ruleset::load_folder(&folder, Vec::new(), Default::default())?);
            schemas.iter().try_for_each(|(path, text)| write_atomically(&root.join(path).path, text.as_bytes()))?;
        }
        if self.from.is_none() {
            let scenario = [root.join(FIRST_SCENARIO.replace(PLACEHOLDERS[0], &game))];
            for played in run::play_all(&scenario, &Variant::default(), false) {
                snapshot::write(&scenario[0], &played.snapshot().ok_or(Error(played.faults))?)?;
            }
        }
        let folder = printable(&self.name.to_string_lossy());
        let entered = if folder.contains(' ') { format!("\"{folder}\"") } else { folder.clone() };
        let game = printable(&game);
        Ok(print(format_args!(
            "Made {folder}. Its README.md says what to try, starting with:\n\n  cd {entered}\n  cardwright play {game}"
        ))?)
    }
}

/// A game's name and its title.
fn called_after(folder: &str) -> (String, String) {
    let game = Some(joined(folder, "-")).filter(|id| !id.is_empty() && id != "null").unwrap_or("game".into());
    let title = capitalised(&game.replace('-', " "));
    (game, title)
}

/// Fails before anything is written if the sheet has a fault.
fn from_sheet(sheet: &Location, folder: &str) -> Result<(String, Files), Failure> {
    let (game, title) = called_after(folder);
    let project = SheetProject::new(sheet, &game, &title, DraftPurpose::Playtesting)?;
    print(format_args!("{}\n", project.summary))?;
    let rules = project.load(&Variant::default())?;
    report(&rules.warnings);
    report(&Look::load(&rules)?.warnings);
    let readme = README_OF_SHEET.replace(PLACEHOLDERS[0], &game).replace(PLACEHOLDERS[1], &title);
    let mut files = Files::from([("README.md".into(), readme.into_bytes())]);
    for (path, text) in project.written {
        let text = if path.ends_with(RULESET_FILE) { with_schema(&text, &path, &game, "ruleset") } else { text };
        files.insert(path, text.into_bytes());
    }
    for (path, file) in project.borrowed {
        files.insert(path, file.bytes()?);
    }
    Ok((game, files))
}

fn starter(folder: &str) -> (String, Files) {
    let (game, title) = called_after(folder);
    let named = |text: &str| text.replace(PLACEHOLDERS[0], &game).replace(PLACEHOLDERS[1], &title);
    let file = |(path, text, sort): (&str, &str, Option<&str>)| {
        let (path, text) = (named(path), named(text));
        let text = sort.map_or(text.clone(), |sort| with_schema(&text, &path, &game, sort));
        (path, text.into_bytes())
    };
    let files = STARTER.map(file).into();
    (game, files)
}

/// The copy keeps the game's name, so that its scenarios and mods apply to it as they are.
fn copy_of(rules: &Ruleset) -> Result<(String, Files)> {
    let (content, game) = (&rules.origin.content, rules.name());
    let mut files = Files::from([("README.md".into(), README_OF_COPY.replace(PLACEHOLDERS[0], game).into_bytes())]);
    let project = rules.folder().parent().parent();
    // A game that extends the built-in one of its own name goes on doing so.
    for folder in content.folders.iter().filter(|folder| folder.name() != game || *folder == rules.folder()) {
        let sort = |file: &Location| match file.name().as_str() {
            RULESET_FILE => Some("ruleset"),
            LOOK_FILE => Some("look"),
            _ => None,
        };
        copy(folder, &format!("rulesets/{}", folder.name()), (&folder.name(), &sort), &mut files)?;
    }
    for name in content.sets.keys() {
        let set = project::find_set(name, rules.folder())?;
        copy(&set, &format!("cards/{}", set.name()), (game, &|_| Some("cards")), &mut files)?;
    }
    for folder in &content.folders {
        let (name, sort) = (folder.name(), |file: &Location| is_scenario(file).then_some("scenario"));
        copy(&project.join("snapshots").join(&name), &format!("snapshots/{name}"), (&name, &sort), &mut files)?;
    }
    let decks = [project.join("decks"), project.join("examples/decks")].into_iter().flat_map(|all| all.children());
    for deck in decks.filter(|deck| !rules.deck_parts.is_empty() && deck.name().starts_with(game)) {
        copy(&deck, &format!("decks/{}", deck.name()), (game, &|_| None), &mut files)?;
    }
    Ok((game.into(), files))
}

/// The game whose schemas a folder's YAML follows, and which of them each file does.
type SchemaChoice<'a> = (&'a str, &'a dyn Fn(&Location) -> Option<&'static str>);

fn copy(from: &Location, to: &str, schemas: SchemaChoice, files: &mut Files) -> Result<()> {
    if from.is_file() {
        let (bytes, (game, sort)) = (from.bytes()?, schemas);
        let sort = from.is_yaml().then(|| sort(from)).flatten();
        files.insert(to.into(), sort.map(|sort| with_schema(&decode(&bytes), to, game, sort).into()).unwrap_or(bytes));
    }
    // A link may lead round in a circle.
    let mut children = from.children().into_iter().filter(|child| child.bundled || !child.path.is_symlink());
    children.try_for_each(|child| copy(&child, &format!("{to}/{}", child.name()), schemas, files))
}

/// Puts first the comment by which editors find a file's schema.
fn with_schema(text: &str, path: &str, game: &str, sort: &str) -> String {
    const COMMENT: &str = "# yaml-language-server: $schema=";
    let text = text.strip_prefix(COMMENT).and_then(|rest| rest.split_once('\n')).map_or(text, |(_, rest)| rest);
    format!("{COMMENT}{}{}\n{text}", "../".repeat(path.matches('/').count()), schema::path(game, sort))
}
