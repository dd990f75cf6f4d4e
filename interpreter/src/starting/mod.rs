//! The files of a new project: the starter, a copy of a game, or a draft from a spreadsheet.

pub(crate) mod draft;

use indexmap::IndexMap;

use crate::content::encoding::decode;
use crate::content::files::Location;
use crate::content::look::LOOK_FILE;
use crate::content::names::joined;
use crate::content::project::{self, RULESET_FILE};
use crate::diagnostic::{Error, Result};
use crate::engine::show::capitalised;
use crate::load::Variant;
use crate::rules::Ruleset;
use crate::scenario::find::is_scenario;
use crate::scenario::{run, snapshot};
use crate::schema;
use draft::{DraftPurpose, SheetProject};

/// The name and title that the starter's files are written with.
const PLACEHOLDER_NAME: &str = "my-game";
const PLACEHOLDER_TITLE: &str = "My game";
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

/// What is to be written, by its path in the project.
type Files = IndexMap<String, Vec<u8>>;

pub(crate) struct NewProject {
    pub game: String,
    files: Files,
    /// The scenario whose snapshot is made once the files are there.
    first_scenario: Option<String>,
}

impl NewProject {
    /// With the schemas of its games.
    pub fn write(&self, root: &Location) -> Result<()> {
        self.files.iter().try_for_each(|(path, bytes)| root.join(path).write(bytes))?;
        for folder in project::games_in(root) {
            let schemas = schema::files(&*Ruleset::load_folder(&folder, Vec::new(), Default::default())?);
            schemas.iter().try_for_each(|(path, text)| root.join(path).write(text.as_bytes()))?;
        }
        if let Some(path) = &self.first_scenario {
            let scenario = [root.join(path)];
            for played in run::play_all(&scenario, &Variant::default(), false) {
                snapshot::write(&scenario[0], &played.snapshot().ok_or(Error(played.faults))?)?;
            }
        }
        Ok(())
    }
}

/// A game's name and its title.
fn called_after(folder: &str) -> (String, String) {
    let game = Some(joined(folder, "-")).filter(|id| !id.is_empty() && id != "null").unwrap_or("game".into());
    let title = capitalised(&game.replace('-', " "));
    (game, title)
}

fn renamed(text: &str, game: &str, title: &str) -> String {
    text.replace(PLACEHOLDER_NAME, game).replace(PLACEHOLDER_TITLE, title)
}

/// What is made of a sheet, for a project in a folder of this name. It may be tried before it is written.
pub(crate) fn draft_from(sheet: &Location, folder: &str) -> Result<SheetProject> {
    let (game, title) = called_after(folder);
    SheetProject::new(sheet, &game, &title, DraftPurpose::Playtesting)
}

pub(crate) fn from_draft(project: SheetProject) -> Result<NewProject> {
    let (game, title) = called_after(&project.game);
    let readme = renamed(README_OF_SHEET, &game, &title);
    let mut files = Files::from([("README.md".into(), readme.into_bytes())]);
    for (path, text) in project.written {
        let text = if path.ends_with(RULESET_FILE) { with_schema(&text, &path, &game, "ruleset") } else { text };
        files.insert(path, text.into_bytes());
    }
    for (path, file) in project.borrowed {
        files.insert(path, file.bytes()?);
    }
    Ok(NewProject { game, files, first_scenario: None })
}

pub(crate) fn starter(folder: &str) -> NewProject {
    let (game, title) = called_after(folder);
    let named = |text: &str| renamed(text, &game, &title);
    let file = |(path, text, sort): (&str, &str, Option<&str>)| {
        let (path, text) = (named(path), named(text));
        let text = sort.map_or(text.clone(), |sort| with_schema(&text, &path, &game, sort));
        (path, text.into_bytes())
    };
    let (files, first_scenario) = (STARTER.map(file).into(), Some(named(FIRST_SCENARIO)));
    NewProject { game, files, first_scenario }
}

/// The copy keeps the game's name, so that its scenarios and mods apply to it as they are.
pub(crate) fn copy_of(rules: &Ruleset) -> Result<NewProject> {
    let (content, game) = (&rules.origin.content, rules.name());
    let mut files = Files::from([("README.md".into(), README_OF_COPY.replace(PLACEHOLDER_NAME, game).into_bytes())]);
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
    Ok(NewProject { game: game.into(), files, first_scenario: None })
}

/// The game whose schemas a folder's YAML follows, and which of them each file does.
type SchemaChoice<'a> = (&'a str, &'a dyn Fn(&Location) -> Option<&'static str>);

fn copy(from: &Location, to: &str, schemas: SchemaChoice, files: &mut Files) -> Result<()> {
    if from.is_file() {
        let (game, sort_of) = schemas;
        let mut bytes = from.bytes()?;
        if from.is_yaml()
            && let Some(sort) = sort_of(from)
        {
            bytes = with_schema(&decode(&bytes), to, game, sort).into_bytes();
        }
        files.insert(to.into(), bytes);
    }
    // A link may lead round in a circle.
    let mut children = from.children().into_iter().filter(|child| !child.is_link());
    children.try_for_each(|child| copy(&child, &format!("{to}/{}", child.name()), schemas, files))
}

/// Puts first the comment by which editors find a file's schema.
fn with_schema(text: &str, path: &str, game: &str, sort: &str) -> String {
    const COMMENT: &str = "# yaml-language-server: $schema=";
    let text = text.strip_prefix(COMMENT).and_then(|rest| rest.split_once('\n')).map_or(text, |(_, rest)| rest);
    format!("{COMMENT}{}{}\n{text}", "../".repeat(path.matches('/').count()), schema::path(game, sort))
}
