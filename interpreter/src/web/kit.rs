//! A game's rules and look as its files stood at one moment.

use std::sync::{Arc, Mutex, Weak};

use serde::{Deserialize, Serialize};

use super::lock;
use super::record::{PlayedUnder, TableRecord};
use crate::content::files::Location;
use crate::content::kept::KeptRules;
use crate::content::project::{self, GamePlaces};
use crate::diagnostic::{Error, Result};
use crate::disk::read_log::{FilesRead, ReadLog};
use crate::game::fingerprint;
use crate::limits;
use crate::print::photo;
use crate::render::{Color, Look, Now};
use crate::rules::Ruleset;
use crate::table::ids::{Seat, Thing};

/// Which rules are played.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Recipe {
    /// A name or a path.
    pub game: String,
    /// As a `Location` is shown.
    pub mods: Vec<String>,
    pub options: crate::content::spec::Settings,
}

impl Recipe {
    pub(super) fn folder(&self) -> Result<Location> {
        project::find_game(&self.game, &Location::disk(""))
    }

    pub(super) fn mod_places(&self, here: &Location) -> Vec<Location> {
        self.mods.iter().map(|shown| here.built_in_shown_as(shown).unwrap_or_else(|| here.own(shown))).collect()
    }

    fn find(&self, here: &Location) -> Result<GamePlaces> {
        Ok(GamePlaces { game: project::find_game(&self.game, here)?, mods: self.mod_places(here) })
    }

    /// Where an edit could change it.
    pub(super) fn places(&self) -> Vec<Location> {
        let mods = self.mod_places(&Location::disk(""));
        // A game that has gone may come back, by its path or by its name.
        let gone = |_| vec![Location::disk(&self.game), Location::disk("rulesets")];
        let game = self.folder().map_or_else(gone, |folder| vec![folder]);
        game.into_iter().chain(mods).filter(|place| !place.bundled).collect()
    }

    /// With the latest built-in files.
    pub(super) fn rules(&self) -> Result<Arc<Ruleset>> {
        let places = self.find(&Location::disk(""))?;
        Ruleset::load_folder(&places.game, places.mods, self.options.clone())
    }
}

/// All that a table is played with.
pub(super) struct Kit {
    pub rules: Arc<Ruleset>,
    pub look: Look,
    /// Tells its pictures from those of any other kit.
    pub stamp: String,
    /// How a table's record names these rules.
    pub under: PlayedUnder,
    /// The user's own files, for the store to keep.
    pub kept: Option<KeptRules>,
    /// Of its rules and its look, as the terminal would show them.
    pub warnings: Option<String>,
}

/// A picture that the page asks for. It is drawn from these words alone, and knows nothing of any table.
#[derive(Deserialize)]
pub(super) struct Art {
    #[serde(rename = "as")]
    form: ArtForm,
    /// Of a card or a symbol, the number of a board, or a picture's path as the rules give it.
    #[serde(default)]
    id: String,
    seat: Option<u8>,
    /// As [`pack`] wrote it.
    now: Option<String>,
    ink: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum ArtForm {
    Face,
    Back,
    Piece,
    Symbol,
    Board,
    Labels,
    Illustration,
}

/// How a card differs from its print, for the page to hand back when it asks for the picture.
pub(super) fn pack(now: Now) -> Option<String> {
    (now != Now::default()).then(|| serde_json::json!([now.changed, now.shows, now.covered, now.vars]).to_string())
}

impl Kit {
    /// The user's files as they now are, with an edition of the built-in ones. Paths lead from `here`.
    pub fn load(recipe: &Recipe, edition: usize, here: &Location) -> Result<Arc<Self>> {
        let rules = Ruleset::load_in_edition(here, edition, |here| recipe.find(here), &recipe.options)?;
        let is_latest = rules.origin.content.edition() == here.latest_edition();
        let look = if is_latest { Look::load(&rules)? } else { look_for_older(&rules) };
        Ok(Self::new(rules, look))
    }

    /// The user's files as they were kept.
    pub fn as_kept(recipe: &Recipe, kept: &KeptRules, here: &Location) -> Result<Arc<Self>> {
        let here = here.in_edition(kept.edition);
        let lost = || GamePlaces { game: here.join("rulesets").join(&recipe.game), mods: recipe.mod_places(&here) };
        let rules = Ruleset::load_kept(kept, recipe.find(&here).unwrap_or_else(|_| lost()), recipe.options.clone())?;
        let look = look_for_older(&rules);
        Ok(Self::new(rules, look))
    }

    fn new(rules: Arc<Ruleset>, look: Look) -> Arc<Self> {
        let content = &rules.origin.content;
        let kept = KeptRules::of(content).filter(KeptRules::has_files);
        let name_of =
            |kept| format!("{:016x}", fingerprint::of_text(&serde_json::to_string(kept).expect("plain data")));
        let under = PlayedUnder {
            content: Some(fingerprint::content_hash(content)),
            edition: content.edition(),
            rules: kept.as_ref().map(name_of),
        };
        look.shrink_pictures(photo::for_screen);
        let warnings = warnings_of(&rules, &look).as_ref().map(Error::to_string);
        Arc::new(Self { rules, look, stamp: format!("{:x}", super::random()), under, kept, warnings })
    }

    /// As SVG. A project's own pictures come inside it, so the server hands out no file.
    pub fn art(&self, wanted: &Art) -> Option<String> {
        let (look, rules) = (&self.look, &*self.rules);
        let card = || rules.cards.get_index_of(wanted.id.as_str());
        let board = || rules.board_ids().nth(wanted.id.parse().ok()?);
        let packed = wanted.now.as_ref().filter(|now| now.len() <= limits::TEXT_BYTES);
        let (changed, shows, covered, vars) = packed.and_then(|now| serde_json::from_str(now).ok()).unwrap_or_default();
        let owner = wanted.seat.map(|seat| Seat::at(seat.into()));
        let now = Now { changed, shows, covered, vars, owner };
        Some(match wanted.form {
            ArtForm::Face => look.face_svg(rules, card()?, &now),
            ArtForm::Back => look.back_svg(rules),
            ArtForm::Piece => look.piece_svg(rules, card()?, owner, &now),
            ArtForm::Board => look.underlay_svg(rules, board()?)?,
            ArtForm::Labels => look.labels_svg(rules, board()?)?,
            ArtForm::Illustration => self.illustration(&wanted.id)?,
            ArtForm::Symbol => {
                look.symbol_svg(&wanted.id, wanted.ink.as_deref().and_then(Color::parse).unwrap_or(Color::INK))
            }
        })
    }

    /// A picture that the written rules show, and no other file.
    fn illustration(&self, path: &str) -> Option<String> {
        let (file, text) = (self.rules.rules_file()?, self.rules.rules_text()?);
        let namings = [format!("]({path})"), format!("]({path} "), format!("src=\"{path}\"")];
        if !namings.iter().any(|naming| text.contains(naming)) {
            return None;
        }
        // Markdown has no room for a space in a path.
        let picture = self.look.read_picture(&path.replace("%20", " "), &file.parent()).ok()?;
        Some(picture.into_svg(photo::for_screen))
    }
}

/// The first few, as a game with no art yet has one for each card.
pub(super) fn warnings_of(rules: &Ruleset, look: &Look) -> Option<Error> {
    const SHOWN: usize = 12;
    let all = look.warnings.iter().chain(&rules.warnings);
    let mut shown = Vec::from_iter(all.clone().take(SHOWN).cloned());
    let last = shown.last_mut()?;
    if let more @ 1.. = all.count().saturating_sub(SHOWN) {
        last.notes.push(format!("`cardwright check` shows {more} more"));
    }
    Some(Error(shown))
}

/// Looks are not kept, and today's may not suit older rules. A game is better played plain than lost.
fn look_for_older(rules: &Ruleset) -> Look {
    Look::load(rules).unwrap_or_else(|_| Look::plain(rules))
}

/// Reads the files of each recipe and edition once, for all the tables that are opened or reloaded together.
#[derive(Default)]
pub(super) struct Kits {
    loaded: Vec<(Recipe, usize, Result<Arc<Kit>>)>,
    kept: Vec<(Recipe, PlayedUnder, Option<Arc<Kit>>)>,
    /// Where an edit could change any of them.
    pub places: Vec<Location>,
    pub files: FilesRead,
}

/// All that decides what a kit is.
#[derive(PartialEq)]
struct KitSource {
    recipe: Recipe,
    under: PlayedUnder,
    files: FilesRead,
}

/// The kit in use that was made of the same files, or else this one. So tables share it whenever they were opened, and
/// the saving of some other file disturbs none of them.
fn share(kit: Arc<Kit>, source: KitSource) -> Arc<Kit> {
    static IN_USE: Mutex<Vec<(KitSource, Weak<Kit>)>> = Mutex::new(Vec::new());
    let mut in_use = lock(&IN_USE);
    in_use.retain(|(_, kit)| kit.strong_count() > 0);
    let known = in_use.iter().find(|(known, _)| *known == source).and_then(|(_, kit)| kit.upgrade());
    known.unwrap_or_else(|| {
        in_use.push((source, Arc::downgrade(&kit)));
        kit
    })
}

impl Kits {
    /// For a new table.
    pub fn latest(&mut self, recipe: &Recipe) -> Result<Arc<Kit>> {
        self.in_edition(recipe, Location::disk("").latest_edition())
    }

    /// For a table that has been begun.
    pub fn of_table(&mut self, record: &TableRecord) -> Result<Arc<Kit>> {
        self.in_edition(&record.recipe, record.under.edition)
    }

    /// For a table that goes on under the rules that it keeps, which `read` gives if they are there.
    pub fn as_kept(&mut self, record: &TableRecord, read: impl FnOnce() -> Option<KeptRules>) -> Option<Arc<Kit>> {
        let (recipe, under) = (&record.recipe, &record.under);
        if let Some((_, _, kit)) = self.kept.iter().find(|known| known.0 == *recipe && known.1 == *under) {
            return kit.clone();
        }
        let kit = read().and_then(|kept| Kit::as_kept(recipe, &kept, &Location::disk("")).ok());
        self.kept.push((recipe.clone(), under.clone(), kit.clone()));
        kit
    }

    fn in_edition(&mut self, recipe: &Recipe, edition: usize) -> Result<Arc<Kit>> {
        if let Some((_, _, kit)) = self.loaded.iter().find(|known| known.0 == *recipe && known.1 == edition) {
            return kit.clone();
        }
        let (kit, files) = ReadLog::record(|here| Kit::load(recipe, edition, here));
        self.places.extend(recipe.places());
        self.files.extend(files.clone());
        let kit = kit.map(|kit| {
            let under = kit.under.clone();
            share(kit, KitSource { recipe: recipe.clone(), under, files })
        });
        self.loaded.push((recipe.clone(), edition, kit.clone()));
        kit
    }
}
