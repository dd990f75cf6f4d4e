//! What is checked, and when. An edit is checked at once as far as that is quick. The rest of what it bears on goes stale,
//! and is handed out one check at a time, to be run whenever and wherever suits the host.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

use super::Editor;
use super::faults::{self, ChangedLines};
use super::files::{EditedFiles, Treatment};
use super::projects::{games_of, main_file};
use crate::content::abridged::Abridgement;
use crate::content::files::Location;
use crate::content::layers::Content;
use crate::content::project::GamePlaces;
use crate::diagnostic::{Diagnostic, Source, Span};
use crate::game::Setup;
use crate::load::Variant;
use crate::render::Look;
use crate::rules::Ruleset;
use crate::scenario::editions::{HeldTo, play_in_any};

/// A game with more is abridged between two keys.
const MOST_CARDS_CHECKED_AT_ONCE: usize = 300;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Topic {
    /// Of a game's folder, or of a mod.
    Rules(String),
    LookAndSetUp(String),
    /// Of one folder, as they mostly share a game.
    Scenarios(Vec<String>),
}

#[derive(Clone)]
pub(super) struct StandingCheck {
    pub topic: Topic,
    /// Placed in the files as they now are.
    pub faults: Arc<Vec<Diagnostic>>,
    /// By any run so far, as one that fails stops reading.
    pub files_read: BTreeSet<String>,
    /// Of its game, once that has been read whole.
    pub card_ids: Option<Arc<[Arc<str>]>>,
    /// The revision at which its faults went out of date, unless they are current.
    stale_since: Option<u64>,
}

/// All that is needed to run a check, also on another thread.
pub(crate) struct PendingCheck {
    topic: Topic,
    revision: u64,
    files: Arc<EditedFiles>,
}

pub(crate) struct Findings {
    topic: Topic,
    revision: u64,
    faults: Vec<Diagnostic>,
    files_read: BTreeSet<String>,
    card_ids: Option<Arc<[Arc<str>]>>,
}

impl StandingCheck {
    pub fn is_stale(&self) -> bool {
        self.stale_since.is_some()
    }

    fn is_small(&self) -> bool {
        self.card_ids.as_ref().is_some_and(|ids| ids.len() <= MOST_CARDS_CHECKED_AT_ONCE)
    }

    fn abridgement(&self, word: Option<&str>) -> Option<Abridgement> {
        let ids = self.card_ids.clone().filter(|_| !self.is_small())?;
        Some(Abridgement { ids, word: word.map(String::from) })
    }
}

impl PendingCheck {
    pub fn run(self) -> Findings {
        let Self { topic, revision, files } = self;
        let mut found = Findings {
            topic: topic.clone(),
            revision,
            faults: Vec::new(),
            files_read: BTreeSet::new(),
            card_ids: None,
        };
        match &topic {
            Topic::Rules(layer) => found.check_rules(&files.location(layer), files.treatment.abridgement.as_ref()),
            Topic::LookAndSetUp(layer) => found.check_look_and_set_up(&files.location(layer)),
            Topic::Scenarios(names) => found.play(&Vec::from_iter(names.iter().map(|name| files.location(name)))),
        }
        Findings { files_read: files.files_read(), ..found }
    }
}

impl Findings {
    fn add(&mut self, faults: Vec<Diagnostic>, main_file: &Location) {
        let source = std::cell::LazyCell::new(|| main_file.source().unwrap_or(Source::new(main_file.to_string(), "")));
        self.faults.extend(faults.into_iter().map(|fault| faults::in_own_file(fault, || Span::new(&source, 0..0))));
    }

    fn check_rules(&mut self, layer: &Location, abridgement: Option<&Abridgement>) {
        let games = match games_of(layer) {
            Ok(games) => games,
            Err(error) => return self.add(error.0, &main_file(layer)),
        };
        for places in games {
            let rules = Content::load_abridged(&places.game, &places.mods, abridgement.cloned()).and_then(|content| {
                self.card_ids = Some(content.cards.keys().cloned().collect());
                Ruleset::of_content(content, places, Default::default())
            });
            self.add(rules.map_or_else(|error| error.0, |rules| rules.warnings.clone()), &main_file(layer));
        }
    }

    fn check_look_and_set_up(&mut self, layer: &Location) {
        for GamePlaces { game, mods } in games_of(layer).into_iter().flatten() {
            let Ok(rules) = Ruleset::load_folder(&game, mods, Default::default()) else { continue };
            self.add(Look::load(&rules).map_or_else(|error| error.0, |look| look.warnings), &main_file(layer));
            self.add(Setup::default().table(&rules).err().map(|error| error.0).unwrap_or_default(), &main_file(layer));
        }
    }

    fn play(&mut self, files: &[Location]) {
        for (file, mut played) in files.iter().zip(play_in_any(files, &Variant::default(), false, HeldTo::Assertions)) {
            match &played.game {
                Some(game) if self.card_ids.is_none() => {
                    self.card_ids = Some(game.rules.cards.keys().cloned().collect())
                }
                Some(_) => {}
                // The faults of its game are told by the check of that.
                None => played.faults.retain(|fault| faults::is_in(fault, &file.to_string())),
            }
            self.add(played.faults, file);
        }
    }
}

impl Editor {
    /// To be called when any file that is not open may have been changed, made or removed.
    pub fn files_changed(&mut self) {
        self.revision += 1;
        let mut old = std::mem::take(&mut self.checks);
        for topic in self.topics() {
            let kept = old.iter().position(|check| check.topic == topic).map(|index| old.swap_remove(index));
            let check = kept.unwrap_or_else(|| StandingCheck {
                topic,
                faults: Arc::default(),
                files_read: BTreeSet::new(),
                card_ids: None,
                stale_since: None,
            });
            self.checks.push(StandingCheck { stale_since: Some(self.revision), ..check });
        }
    }

    pub(super) fn note_edit(&mut self, old: &Source, new: &Arc<Source>) {
        self.revision += 1;
        let changed = ChangedLines::between(old, new);
        for check in &mut self.checks {
            if check.is_stale() || check.files_read.contains(&new.name) {
                check.stale_since = Some(self.revision);
                check.faults = Arc::new(check.faults.iter().filter_map(|fault| changed.moved(fault)).collect());
            }
        }
        self.edited.insert(new.name.clone(), changed.now);
    }

    /// Does what is quick of checking the edits since it was last called. Gives whether there were any.
    pub fn check_edits(&mut self) -> bool {
        let edited = std::mem::take(&mut self.edited);
        for (file, lines) in &edited {
            for index in 0..self.checks.len() {
                let check = &self.checks[index];
                if !check.is_stale() || !check.files_read.contains(file) {
                    continue;
                }
                match &check.topic {
                    Topic::Rules(_) if check.is_small() => self.finish(self.pending(check).run()),
                    Topic::Rules(_) => self.check_abridged(index, file, lines),
                    Topic::Scenarios(files) if check.is_small() && files.contains(file) => self.play_alone(index, file),
                    Topic::Scenarios(_) | Topic::LookAndSetUp(_) => {}
                }
            }
        }
        !edited.is_empty()
    }

    /// Adds the errors of an edited file that can be told without most of the cards. The check stays stale.
    fn check_abridged(&mut self, index: usize, file: &str, lines: &Range<usize>) {
        let check = &self.checks[index];
        let (Some(abridgement), Some(source)) = (check.abridgement(None), self.source(file)) else { return };
        let focus = Some(Span::new(&source, lines.clone()));
        let files = self.files(Treatment { mends: false, abridgement: Some(abridgement), focus });
        let found = PendingCheck { files, ..self.pending(check) }.run();
        // What seems to be missing may be in a card that was left out.
        let is_sure = |fault: &Diagnostic| match &fault.span {
            _ if matches!(fault.code, "small-pool" | "unknown-target") => false,
            Some(span) if fault.code.starts_with("unknown-") => (lines.start..=lines.end).contains(&span.range().start),
            _ => true,
        };
        let errors = found.faults.into_iter().filter(|fault| fault.is_error() && faults::is_in(fault, file));
        let check = &mut self.checks[index];
        let kept = Arc::make_mut(&mut check.faults);
        // YAML notices a slip on a later line, where mending it changes nothing.
        kept.retain(|fault| !(fault.code == "yaml" && faults::is_in(fault, file)));
        kept.extend(errors.filter(is_sure).map(|fault| faults::placed_in(fault, &source)));
        faults::drop_repeats(kept);
        check.files_read.extend(found.files_read);
    }

    /// The check stays stale, for the faults that the scenario has in other files.
    fn play_alone(&mut self, index: usize, file: &str) {
        let found = PendingCheck { topic: Topic::Scenarios(vec![file.into()]), ..self.pending(&self.checks[index]) };
        let kept = Arc::make_mut(&mut self.checks[index].faults);
        kept.retain(|fault| !faults::is_in(fault, file));
        kept.extend(found.run().faults.into_iter().filter(|fault| faults::is_in(fault, file)));
    }

    fn pending(&self, check: &StandingCheck) -> PendingCheck {
        PendingCheck { topic: check.topic.clone(), revision: self.revision, files: self.files(Treatment::default()) }
    }

    /// The same one, until its findings are handed to `finish`.
    pub fn next_check(&self) -> Option<PendingCheck> {
        self.checks.iter().find(|check| check.is_stale()).map(|check| self.pending(check))
    }

    /// If a file has changed since the check was handed out, it stays stale.
    pub fn finish(&mut self, found: Findings) {
        let Some(check) = self.checks.iter_mut().find(|check| check.topic == found.topic) else { return };
        check.files_read.extend(found.files_read);
        check.card_ids = found.card_ids.or(check.card_ids.take());
        if check.stale_since.is_some_and(|since| since <= found.revision) {
            check.faults = Arc::new(found.faults);
            check.stale_since = None;
        }
    }

    /// Runs every stale check.
    pub fn check_all(&mut self) {
        while let Some(check) = self.next_check() {
            self.finish(check.run());
        }
    }

    /// `None` for a game that is small, or has not been read yet.
    pub(super) fn abridgement_of(&self, game: &GamePlaces, word: Option<&str>) -> Option<Abridgement> {
        let mut layers = game.mods.iter().rev().chain([&game.game]).map(|layer| Topic::Rules(layer.to_string()));
        layers.find_map(|topic| self.checks.iter().find(|check| check.topic == topic))?.abridgement(word)
    }
}
