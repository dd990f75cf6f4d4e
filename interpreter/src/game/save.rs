//! A game as a file: what it was started with, its moves, and a fingerprint of what came of each. The
//! fingerprints come last and in brackets, so that no beginning of a save is itself a save.

use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::header::{Header, Written};
use super::{Game, Setup, fingerprint};
use crate::content::files::{Location, absolute, relative};
use crate::content::node::Word;
use crate::content::{de, project, yaml};
use crate::diagnostic::{Diagnostic, Error, Result, Source, Span, counted};
use crate::rules::Ruleset;

/// What a front end needs to seat everyone as before. The game does not depend on it.
#[derive(Clone, Default, Serialize)]
pub(crate) struct Sitting {
    /// The seats that people play.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub people: Option<Vec<String>>,
    /// On the ruleset's clock, if that is running.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seconds_left: Option<u32>,
}

#[derive(Serialize)]
struct WrittenBody<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    folder: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    saved_in: Option<String>,
    #[serde(flatten)]
    sitting: &'a Sitting,
    content: String,
    moves: Vec<&'a str>,
}

#[derive(Deserialize)]
struct Body {
    moves: Vec<Word>,
    /// The game's, unless it is built in.
    folder: Option<String>,
    /// Where the paths start from if the save has been moved away from its game.
    saved_in: Option<String>,
    people: Option<Vec<String>>,
    seconds_left: Option<u32>,
    content: Word,
    outcomes: Vec<Word>,
}

const BODY_KEYS: &[&str] = &["moves", "folder", "saved_in", "people", "seconds_left", "content", "outcomes"];

/// As much of a saved game as still holds.
pub(crate) struct Loaded {
    pub game: Game,
    pub sitting: Sitting,
    /// A warning, if the rules or cards are not those that it was played with.
    pub changed: Option<Diagnostic>,
    /// The first move that no longer holds. The game stands just before it.
    pub stopped: Option<Error>,
}

impl Game {
    /// The text of a save file.
    pub fn save(&self) -> String {
        self.save_in(Path::new(""), &Sitting::default())
    }

    /// Opens the text of a save file. It fails if any move is now illegal, or turns out differently.
    pub fn load(save: &str) -> Result<Self> {
        Loaded::from_text(save).map(|loaded| loaded.game)
    }

    /// The text of a save file that is to lie in `folder`.
    pub(crate) fn save_in(&self, folder: &Path, sitting: &Sitting) -> String {
        let (rules, game) = (&*self.rules, self.rules.folder());
        let names_files = !game.bundled || !rules.origin.mods.is_empty();
        let body = WrittenBody {
            folder: (!game.bundled).then(|| relative(&game.path, folder)),
            saved_in: names_files.then(|| absolute(folder).to_string_lossy().into()),
            sitting,
            content: content_hash(rules),
            moves: self.history.iter().map(|made| made.text.as_str()).collect(),
        };
        let line = |outcomes: &[u32]| Vec::from_iter(outcomes.iter().map(|&outcome| hex(outcome))).join(", ");
        let outcomes = Vec::from_iter(self.outcomes.chunks(12).map(line)).join(",\n  ");
        format!("{}outcomes: [{outcomes}]\n", yaml::write(&Written::new(rules, &self.setup, folder, body)))
    }

    fn turned_out(&self, saved: &Word) -> bool {
        self.outcomes.last().is_some_and(|&outcome| hex(outcome) == **saved)
    }
}

fn hex(outcome: u32) -> String {
    format!("{outcome:06x}")
}

fn content_hash(rules: &Ruleset) -> String {
    format!("{:016x}", fingerprint::of_content(&rules.origin.content))
}

impl Loaded {
    /// A save that lies in no folder, and must hold to its end.
    pub fn from_text(save: &str) -> Result<Self> {
        let mut loaded = Self::open(&Source::new("save", save), &Location::disk(""), false, &mut |_| {})?;
        loaded.stopped.take().map_or(Ok(loaded), Err)
    }

    /// Replays a save that lies in `folder`. `witness` sees the game at its start and after each move that holds.
    pub fn open(source: &Arc<Source>, folder: &Location, trace: bool, witness: &mut dyn FnMut(&Game)) -> Result<Self> {
        let (header, body) = read(source)?;
        let rules = find_rules(&header, &body, folder).map_err(|error| header.blame(error))?;
        let changed = (content_hash(&rules) != *body.content).then(|| {
            let message = format!("the rules or cards of {} have changed since this game was saved", rules.title);
            Diagnostic::warning("rules-changed", message).at(&body.content.span)
        });
        let differs = |what: String, span: &Span| {
            match changed {
                Some(_) => Diagnostic::error("save-differs", format!("the rules or cards have changed, and {what}"))
                    .help("to have the whole game back, open it with the files as they were"),
                None => Diagnostic::error("damaged-save", format!("this save has been edited: {what}"))
                    .help("undo the edit, or open it with the Cardwright that wrote it"),
            }
            .at(span)
        };

        let setup = Setup { trace, ..header.setup(&rules, folder)? };
        let mut game = Game::new(rules, setup).map_err(|error| header.blame(error))?;
        if !game.turned_out(&body.outcomes[0]) {
            return Err(differs("the set-up turns out differently, before move 1".into(), &header.game.span).into());
        }
        witness(&game);
        let mut stopped = None;
        for (index, (text, outcome)) in body.moves.iter().zip(&body.outcomes[1..]).enumerate() {
            let about = |verdict: &str| differs(format!("move {}, `{text}`, {verdict}", index + 1), &text.span);
            stopped = match game.play_as_designer(text) {
                Ok(()) if game.turned_out(outcome) => None,
                Ok(()) => game.undo().map(|()| Some(about("turns out differently")))?,
                Err(error) if error.code() == "illegal-move" => Some(about("is illegal").note(error.summary())),
                Err(error) => Some(about("makes a script fail").note(error.summary())),
            };
            if stopped.is_some() {
                break;
            }
            witness(&game);
        }
        let sitting = Sitting { people: body.people, seconds_left: body.seconds_left };
        Ok(Self { game, sitting, changed, stopped: stopped.map(Error::from) })
    }
}

fn read(source: &Arc<Source>) -> Result<(Header, Body)> {
    let damaged = |message: &str, span: &Span| {
        Diagnostic::error("damaged-save", message).at(span).help("use another copy, as `play --save` wrote it")
    };
    let end = Span::new(source, source.text.trim_end().len()..source.text.trim_end().len());
    let cut_off = || damaged("this is not a whole save: it is cut off, or another kind of file", &end);
    let document = yaml::parse_document(source).map_err(|error| match error.code() {
        "format" if source.text.contains("format: ") => error,
        _ => cut_off().note(error.summary()).into(),
    })?;
    if document.get("outcomes").is_none_or(|outcomes| outcomes.items().is_empty()) {
        return Err(cut_off().into());
    }
    let (header, body) = Header::split(document, BODY_KEYS)?;
    let body: Body = de::read(&body)?;
    if body.outcomes.len() != body.moves.len() + 1 {
        let (now, then) = (counted(body.moves.len(), "move"), body.outcomes.len() - 1);
        let message = format!("this save has been edited: it has {now}, and was written with {then}");
        return Err(damaged(&message, &body.outcomes[0].span).into());
    }
    Ok((header, body))
}

/// The paths lead from the save, or else from where it was written. Failing both, the game goes by its name.
fn find_rules(header: &Header, body: &Body, folder: &Location) -> Result<Arc<Ruleset>> {
    let starts = Vec::from_iter(std::iter::once(folder.clone()).chain(body.saved_in.iter().map(Location::disk)));
    let game = match &body.folder {
        Some(path) => starts.iter().map(|start| start.follow(path)).find(|f| f.join(project::RULESET_FILE).is_file()),
        None => project::find_game(&header.game, &Location::bundled("")).ok(),
    };
    let game = game.map_or_else(|| header.find_game(folder), Ok)?;
    let mods = starts.iter().find_map(|start| header.find_mods(start).ok());
    Ruleset::load_folder(&game, mods.map_or_else(|| header.find_mods(folder), Ok)?, header.options.clone())
}
