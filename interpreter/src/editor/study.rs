//! A game as it is read and checked to answer one question.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::Editor;
use super::document::{Document, FileSort};
use super::files::{EditedFiles, Treatment};
use crate::check::editing::{self, Notes};
use crate::content::layers::Content;
use crate::content::node::{Node, Snippet, Written};
use crate::content::project::GamePlaces;
use crate::diagnostic::{Span, SpanIdentity};
use crate::rules::{Origin, Ruleset, ScriptId};

pub(super) struct StudiedGame {
    /// They cannot be played.
    pub rules: Ruleset,
    pub notes: Notes,
    /// Each script is checked once for each set of parameters.
    pub scripts: FxHashMap<SpanIdentity, Vec<ScriptId>>,
}

/// The file that a question is about, and its game if that can be read.
pub(super) struct Inquiry {
    pub document: Document,
    pub study: Option<StudiedGame>,
}

impl StudiedGame {
    pub fn read(places: &GamePlaces, files: &Arc<EditedFiles>) -> Option<Content> {
        let mods = Vec::from_iter(places.mods.iter().map(|path| path.among(files.clone())));
        Content::load_abridged(&places.game.among(files.clone()), &mods, files.treatment.abridgement.clone()).ok()
    }

    /// `questions` are scripts from outside the game.
    pub fn of(mut content: Content, questions: &[Snippet]) -> Self {
        supply_missing_scripts(&mut content);
        let origin = Origin { content: Arc::new(content), ..Origin::default() };
        let (rules, notes) = editing::study(origin, questions);
        let mut scripts: FxHashMap<_, Vec<_>> = FxHashMap::default();
        for (id, script) in rules.scripts.iter().enumerate() {
            scripts.entry(script.source.span.identity()).or_default().push(id);
        }
        Self { rules, notes, scripts }
    }

    /// The game's own YAML and scripts that hold a word.
    pub fn documents_with(&self, word: &str) -> Vec<Document> {
        let files = self.rules.origin.content.files.iter();
        let files = files.filter(|(_, source)| source.grid.is_none() && source.text.contains(word));
        files.map(|(file, source)| Document::of(source, FileSort::in_game(file, &source.text))).collect()
    }
}

impl Editor {
    /// How to read a game for a question at a cursor. The cards of a large one are left out, unless they hold `word`.
    pub(super) fn treatment_at(&self, cursor: &Span, game: Option<&GamePlaces>, word: Option<&str>) -> Treatment {
        let abridgement = game.and_then(|game| self.abridgement_of(game, word));
        Treatment { mends: true, abridgement, focus: Some(cursor.clone()) }
    }

    /// `None` in a file that is not ours.
    pub(super) fn inquire(&self, cursor: &Span, word: &str) -> Option<Inquiry> {
        let name = &cursor.source.name;
        let (sort, game) = self.identify(name)?;
        let files = self.files(self.treatment_at(cursor, game.as_ref(), Some(word)));
        let content = game.and_then(|game| StudiedGame::read(&game, &files));
        // Scripts are known by their sources, so the game's own reading of the file is the one to use.
        // A look that is borrowed too is read twice, and its scripts come from the later reading.
        let mut read = content.iter().flat_map(|content| content.files.iter().chain(content.look.sources.iter().rev()));
        let in_game = read.find(|(_, source)| source.name == *name);
        let source = in_game.map(|(_, source)| source.clone()).or_else(|| files.location(name).source().ok())?;
        let document = Document::of(&source, sort);
        let questions = if sort == FileSort::Scenario { document.scripts() } else { Vec::new() };
        Some(Inquiry { study: content.map(|content| StudiedGame::of(content, &questions)), document })
    }
}

/// A trigger's `when` is often written before its `effect`, without which the loader would leave all of it out.
fn supply_missing_scripts(content: &mut Content) {
    fn named(node: Option<&mut Node>) -> impl Iterator<Item = &mut Node> {
        node.and_then(Node::entries_mut).into_iter().flat_map(|entries| entries.values_mut())
    }
    fn supply(node: &mut Node, key: &str) {
        let span = node.span.clone();
        match &mut node.value {
            Written::Map(keys) => _ = keys.entry(key.into()).or_insert_with(|| Node::plain("()", &span)),
            Written::List(items) => items.iter_mut().for_each(|item| supply(item, key)),
            Written::Scalar { .. } => {}
        }
    }
    let supply_in_behaviour = |holder: &mut Node| {
        let Some(keys) = holder.entries_mut() else { return };
        named(keys.get_mut("on")).for_each(|trigger| supply(trigger, "effect"));
        named(keys.get_mut("modifies")).for_each(|modifier| supply(modifier, "to"));
        if let Some(reaction) = keys.get_mut("reacts") {
            supply(reaction, "effect");
        }
    };
    content.cards.values_mut().for_each(supply_in_behaviour);
    named(content.rules.get_mut("kinds")).for_each(supply_in_behaviour);
    named(content.rules.get_mut("abilities")).for_each(supply_in_behaviour);
    named(content.rules.get_mut("score")).for_each(|part| supply(part, "points"));
}
