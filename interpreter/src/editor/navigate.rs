//! From a name to where it is defined, and to everywhere that it is used.

use indexmap::IndexMap;
use rustc_hash::{FxHashMap, FxHashSet};

use super::Editor;
use super::checks::Topic;
use super::document::{Document, FileSort, is_in_id, is_in_identifier, word_at};
use super::files::Treatment;
use super::meaning::{Meaning, Sort};
use super::occurrences::{Occurrence, Usage, WordSearch};
use super::projects::{game_of_scenario, games_of};
use super::study::{Inquiry, StudiedGame};
use crate::content::files::Location;
use crate::content::project::{self, GamePlaces};
use crate::diagnostic::Span;

/// A name at a cursor, in the cursor's own game.
pub(super) struct NameAtCursor {
    pub word: String,
    /// With each meaning that it has there.
    pub here: Vec<Occurrence>,
}

/// One name in all the games of the project that share it.
#[derive(Default)]
pub(super) struct NameEverywhere {
    /// Each place once.
    pub occurrences: Vec<Occurrence>,
    pub unclear_members: Vec<Span>,
    pub unclear_texts: Vec<Span>,
}

/// The same in every reading of a file. Tabs of one workbook share a name.
fn place(span: &Span) -> (String, Option<String>, u32) {
    (span.source.name.clone(), span.source.grid.as_ref().and_then(|grid| grid.tab.clone()), span.start)
}

impl Inquiry {
    pub fn name_at(&self, cursor: &Span) -> Option<NameAtCursor> {
        // In a script, `a-b` is two names.
        [word_at(cursor, is_in_id), word_at(cursor, is_in_identifier)].iter().find_map(|word| {
            let mut search = WordSearch::new(self.study.as_ref()?, Some(word.text()).filter(|word| !word.is_empty())?);
            search.in_document(&self.document);
            search.found.retain(|found| found.span.range() == word.range());
            (!search.found.is_empty()).then(|| NameAtCursor { word: word.text().into(), here: search.found })
        })
    }
}

impl Editor {
    pub(super) fn inquire_about_word(&self, cursor: &Span) -> Option<Inquiry> {
        self.inquire(cursor, word_at(cursor, is_in_id).text())
    }

    /// Several, if a mod replaces a function or several cards declare one variable.
    pub fn definitions(&self, cursor: &Span) -> Vec<Span> {
        let Some(inquiry) = self.inquire_about_word(cursor) else { return Vec::new() };
        let (Some(name), Some(study)) = (inquiry.name_at(cursor), &inquiry.study) else { return Vec::new() };
        let mut search = WordSearch::new(study, &name.word);
        search.in_game();
        search.in_document(&inquiry.document);
        search.found.retain(|found| name.here.iter().any(|here| here.meaning == found.meaning));

        let used_as = |usage| search.found.iter().filter(move |found| found.usage == usage).map(|found| &found.span);
        let mut seen = FxHashSet::default();
        let mut definitions = Vec::from_iter(used_as(Usage::Defines).filter(|span| seen.insert(place(span))).cloned());
        // A field of a card's own is declared by being filled, in the cursor's card if it is there.
        if definitions.is_empty()
            && let Some(first_filled) = used_as(Usage::Fills).next()
        {
            definitions.push(own_key(&inquiry.document, cursor, &name.word).unwrap_or_else(|| first_filled.clone()));
        }
        if definitions.is_empty() && name.here[0].meaning.sort == Sort::Card {
            // One that `for_each` makes.
            let card = study.rules.origin.content.cards.get(&*name.word);
            definitions.extend(card.and_then(|card| card.get("id")).map(|id| id.span.clone()));
        }
        definitions
    }

    pub fn references(&self, cursor: &Span, with_definitions: bool) -> Vec<Span> {
        let name = self.inquire_about_word(cursor).and_then(|inquiry| inquiry.name_at(cursor));
        let Some(name) = name else { return Vec::new() };
        let all = self.everywhere(&name.word, &name.here[0].span).occurrences.into_iter();
        all.filter(|found| with_definitions || found.usage != Usage::Defines).map(|found| found.span).collect()
    }

    /// What a word means at `start`, wherever it means that. Games share a name if they share a place where it stands.
    pub(super) fn everywhere(&self, word: &str, start: &Span) -> NameEverywhere {
        let searches = Vec::from_iter(self.games_with(word, start).iter().filter_map(|game| self.search(game, word)));
        let mut groups: IndexMap<(usize, &Meaning), Vec<&Occurrence>> = IndexMap::new();
        let mut groups_at: FxHashMap<_, Vec<(usize, &Meaning)>> = FxHashMap::default();
        for (game, search) in searches.iter().enumerate() {
            for found in &search.occurrences {
                groups.entry((game, &found.meaning)).or_default().push(found);
                groups_at.entry(place(&found.span)).or_default().push((game, &found.meaning));
            }
        }

        let (mut all, mut games) = (NameEverywhere::default(), FxHashSet::default());
        let mut waiting = vec![place(start)];
        while let Some(next) = waiting.pop() {
            for group in groups_at.remove(&next).into_iter().flatten() {
                games.insert(group.0);
                for found in groups.swap_remove(&group).into_iter().flatten() {
                    waiting.push(place(&found.span));
                    all.occurrences.push(found.clone());
                }
            }
        }
        all.occurrences.sort_by_cached_key(|found| (place(&found.span), found.usage != Usage::Defines));
        all.occurrences.dedup_by_key(|found| place(&found.span));
        for (_, search) in searches.iter().enumerate().filter(|(game, _)| games.contains(game)) {
            all.unclear_members.extend_from_slice(&search.unclear_members);
            all.unclear_texts.extend_from_slice(&search.unclear_texts);
        }
        // A script that a mod replaces is unclear under the mod, and clear without it.
        let is_clear =
            FxHashSet::from_iter(searches.iter().flat_map(|s| &s.occurrences).map(|found| place(&found.span)));
        all.unclear_members.retain(|span| !is_clear.contains(&place(span)));
        all.unclear_texts.retain(|span| !is_clear.contains(&place(span)));
        all
    }

    /// Each game with each set of mods that it is played with, and its scenarios that hold a word.
    fn games_with(&self, word: &str, start: &Span) -> Vec<(GamePlaces, Vec<Document>)> {
        let files = self.files(Treatment::mending());
        let mut games: Vec<(GamePlaces, Vec<Document>)> = Vec::new();
        let mut add = |places: GamePlaces, scenario: Option<Document>| match games
            .iter_mut()
            .find(|(known, _)| known.game == places.game && known.mods == places.mods)
        {
            Some((_, scenarios)) => scenarios.extend(scenario),
            None => games.push((places, Vec::from_iter(scenario))),
        };
        if let Some((_, Some(game))) = self.identify(&start.source.name) {
            add(game, None);
        }
        for check in &self.checks {
            match &check.topic {
                Topic::Rules(layer) => {
                    games_of(&files.location(layer)).into_iter().flatten().for_each(|game| add(game, None))
                }
                Topic::LookAndSetUp(_) => {}
                Topic::Scenarios(names) => {
                    for source in names.iter().filter_map(|name| self.source(name)).filter(|s| s.text.contains(word)) {
                        let scenario = Document::of(&source, FileSort::Scenario);
                        if let Some(game) = game_of_scenario(&files.location(&source.name), &scenario) {
                            add(game, Some(scenario));
                        }
                    }
                }
            }
        }
        games
    }

    /// With every meaning that the word has in one game, its looks, its deck lists and its scenarios.
    fn search(&self, (places, scenarios): &(GamePlaces, Vec<Document>), word: &str) -> Option<NameEverywhere> {
        let content = StudiedGame::read(places, &self.files(Treatment::mending()))?;
        let with_word =
            |file: Location| Some(file).filter(Location::is_file)?.source().ok().filter(|s| s.text.contains(word));
        let is_of_layer = |file: &Location| content.folders.iter().chain(&places.mods).any(|own| *own == file.parent());
        let looks =
            content.look.sources.iter().filter(|(file, source)| is_of_layer(file) && source.text.contains(word));
        let mut beside = Vec::from_iter(looks.map(|(_, source)| Document::of(source, FileSort::Look)));
        let project = project::workspace_of(places.mods.last().unwrap_or(&places.game)).filter(|found| !found.bundled);
        let decks = project.iter().flat_map(|project| project.join("decks").children());
        let decks = decks.filter(|file| file.extension() == "txt").filter_map(with_word);
        beside.extend(decks.map(|source| Document::of_deck_list(&source)));

        let study = StudiedGame::of(content, &Vec::from_iter(scenarios.iter().flat_map(Document::scripts)));
        let mut search = WordSearch::new(&study, word);
        search.in_game();
        beside.iter().chain(scenarios).for_each(|document| search.in_document(document));
        let WordSearch { found, unclear_members, unclear_texts, .. } = search;
        Some(NameEverywhere { occurrences: found, unclear_members, unclear_texts })
    }
}

/// The key of this name in the card that the cursor is in.
fn own_key(document: &Document, cursor: &Span, name: &str) -> Option<Span> {
    let (_, trail) = document.find(|scalar| (scalar.span.start..=scalar.span.end).contains(&cursor.start))?;
    trail.iter().skip(1).find_map(|crumb| Some(crumb.map.get(name)?.key_span()))
}
