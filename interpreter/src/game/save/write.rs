//! The text of a save. A game is saved after every move, so only what is new is put into words each time.

use std::collections::BTreeMap;
use std::fmt::Write;

use serde::Serialize;

use super::Seating;
use crate::content::files::Location;
use crate::content::kept::KeptRules;
use crate::content::yaml;
use crate::diagnostic::Result;
use crate::game::header::WrittenHeader;
use crate::game::record::Fingerprint;
use crate::game::{Game, fingerprint};

const OUTCOMES_IN_A_LINE: usize = 12;

#[derive(Serialize)]
struct SavedPaths {
    #[serde(skip_serializing_if = "Option::is_none")]
    folder: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    saved_in: Option<String>,
}

#[derive(Serialize)]
struct SeatingAndHash<'a> {
    #[serde(flatten)]
    seating: &'a Seating,
    content: &'a str,
}

/// The file in which one game is saved again and again.
pub(crate) struct SaveDestination {
    file: Location,
    writer: SaveWriter,
}

impl SaveDestination {
    pub fn new(game: &Game, file: Location) -> Self {
        Self { writer: SaveWriter::new(game, &file.parent()), file }
    }

    /// Whether the user's own files are too large to be kept.
    pub fn lacks_rules(&self) -> bool {
        self.writer.lacks_rules
    }

    pub fn save(&mut self, game: &Game, seating: &Seating) -> Result<()> {
        self.file.write(self.writer.text(game, seating).as_bytes())
    }
}

/// Writes the saves of one game, as moves are made and taken back.
pub(super) struct SaveWriter {
    header: String,
    hash: String,
    kept_rules: String,
    lacks_rules: bool,
    /// The moves that `move_lines` and `outcomes` hold.
    written: Vec<WrittenMove>,
    move_lines: String,
    outcomes: String,
    /// The last whole text, kept for its memory.
    text: String,
}

struct WrittenMove {
    text: String,
    outcome: Fingerprint,
    /// Where its parts of `move_lines` and `outcomes` begin.
    line_start: usize,
    outcome_start: usize,
}

impl SaveWriter {
    /// For a file that is to lie in `folder`.
    pub fn new(game: &Game, folder: &Location) -> Self {
        let (rules, game_folder) = (&*game.rules, game.rules.folder());
        let names_files = !game_folder.bundled || !rules.origin.mods.is_empty();
        let paths = SavedPaths {
            folder: (!game_folder.bundled).then(|| game_folder.named_from(folder)),
            saved_in: names_files.then(|| folder.absolute().path.to_string_lossy().into()),
        };
        let kept = KeptRules::of(&rules.origin.content);
        Self {
            header: yaml::write(&WrittenHeader::new(rules, &game.setup, folder, paths)),
            hash: fingerprint::content_hash(&rules.origin.content),
            lacks_rules: kept.as_ref().is_some_and(|kept| !kept.has_files()),
            kept_rules: kept.map(|kept| yaml::write(&BTreeMap::from([("rules", kept)]))).unwrap_or_default(),
            written: Vec::new(),
            move_lines: String::new(),
            outcomes: game.fingerprint_after(0).to_string(),
            text: String::new(),
        }
    }

    /// The whole save of the game as it now stands.
    pub fn text(&mut self, game: &Game, seating: &Seating) -> &str {
        self.drop_moves_taken_back(game);
        for index in self.written.len()..game.history.len() {
            self.add_move(&game.history[index].text, game.fingerprint_after(index + 1));
        }
        let seating_and_hash = yaml::write(&SeatingAndHash { seating, content: &self.hash });
        let moves_key = if self.written.is_empty() { "moves: []\n" } else { "moves:\n" };
        self.text.clear();
        self.text.extend([&self.header, &seating_and_hash, moves_key, &self.move_lines, &self.kept_rules]);
        self.text.extend(["outcomes: [", &self.outcomes, "]\n"]);
        &self.text
    }

    fn drop_moves_taken_back(&mut self, game: &Game) {
        let stands = |index: usize, written: &WrittenMove| {
            game.history.get(index).is_some_and(|made| made.text == written.text)
                && game.fingerprint_after(index + 1) == written.outcome
        };
        let Some(first) = self.written.iter().enumerate().position(|(index, written)| !stands(index, written)) else {
            return;
        };
        self.move_lines.truncate(self.written[first].line_start);
        self.outcomes.truncate(self.written[first].outcome_start);
        self.written.truncate(first);
    }

    fn add_move(&mut self, text: &str, outcome: Fingerprint) {
        let (line_start, outcome_start) = (self.move_lines.len(), self.outcomes.len());
        self.written.push(WrittenMove { text: text.into(), outcome, line_start, outcome_start });
        self.move_lines.push_str(&yaml::write(&[text]));
        let gap = if self.written.len().is_multiple_of(OUTCOMES_IN_A_LINE) { ",\n  " } else { ", " };
        write!(self.outcomes, "{gap}{outcome}").expect("a text takes any length");
    }
}
