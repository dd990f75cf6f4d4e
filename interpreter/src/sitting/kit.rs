//! A game's rules and look as its files stood at one moment.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::record::PlayedUnder;
use crate::content::files::Location;
use crate::content::kept::KeptRules;
use crate::content::project::{self, GamePlaces};
use crate::diagnostic::{Error, Result};
use crate::game::fingerprint;
use crate::limits;
#[cfg(feature = "photos")]
use crate::print::photo::for_screen;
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
    pub fn folder(&self, here: &Location) -> Result<Location> {
        project::find_game(&self.game, here)
    }

    pub fn mod_places(&self, here: &Location) -> Vec<Location> {
        self.mods.iter().map(|shown| here.built_in_shown_as(shown).unwrap_or_else(|| here.own(shown))).collect()
    }

    fn find(&self, here: &Location) -> Result<GamePlaces> {
        Ok(GamePlaces { game: self.folder(here)?, mods: self.mod_places(here) })
    }

    /// With the latest built-in files.
    pub fn rules(&self, here: &Location) -> Result<Arc<Ruleset>> {
        let places = self.find(here)?;
        Ruleset::load_folder(&places.game, places.mods, self.options.clone())
    }
}

/// All that a table is played with.
pub(crate) struct Kit {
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
pub(crate) struct Art {
    #[serde(rename = "as")]
    form: ArtForm,
    /// Of a card or a symbol, the number of a board, or a picture's path as the rules give it.
    #[serde(default)]
    id: String,
    seat: Option<u8>,
    /// As [`text_of_now`] wrote it.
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
pub(super) fn text_of_now(now: Now) -> Option<String> {
    (now != Now::default()).then(|| serde_json::json!([now.changed, now.shows, now.covered, now.vars]).to_string())
}

impl Art {
    /// A card whose differences cannot be read is drawn as it is printed.
    fn now(&self) -> Now {
        let text = self.now.as_ref().filter(|text| text.len() <= limits::TEXT_BYTES);
        let (changed, shows, covered, vars) = text.and_then(|text| serde_json::from_str(text).ok()).unwrap_or_default();
        Now { changed, shows, covered, vars, owner: self.seat.map(|seat| Seat::at(seat.into())) }
    }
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
        look.shrink_pictures(for_screen);
        let warnings = warnings_of(&rules, &look).as_ref().map(Error::to_string);
        Arc::new(Self { rules, look, stamp: format!("{:x}", super::random()), under, kept, warnings })
    }

    /// As SVG. A project's own pictures come inside it, so the server hands out no file.
    pub fn art(&self, wanted: &Art) -> Option<String> {
        let (look, rules) = (&self.look, &*self.rules);
        let card = || rules.cards.get_index_of(wanted.id.as_str());
        let board = || rules.board_ids().nth(wanted.id.parse().ok()?);
        let now = wanted.now();
        Some(match wanted.form {
            ArtForm::Face => look.face_svg(rules, card()?, &now),
            ArtForm::Back => look.back_svg(rules),
            ArtForm::Piece => look.piece_svg(rules, card()?, now.owner, &now),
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
        Some(picture.into_svg(for_screen))
    }
}

/// The first few, as a game with no art yet has one for each card.
pub(crate) fn warnings_of(rules: &Ruleset, look: &Look) -> Option<Error> {
    const SHOWN: usize = 12;
    let all = look.warnings.iter().chain(&rules.warnings);
    let mut shown = Vec::from_iter(all.clone().take(SHOWN).cloned());
    let last = shown.last_mut()?;
    let more = all.count().saturating_sub(SHOWN);
    if more > 0 {
        last.notes.push(format!("`cardwright check` shows {more} more"));
    }
    Some(Error(shown))
}

/// Looks are not kept, and today's may not suit older rules. A game is better played plain than lost.
fn look_for_older(rules: &Ruleset) -> Look {
    Look::load(rules).unwrap_or_else(|_| Look::plain(rules))
}

/// With no decoders, a picture is shown as its file has it.
#[cfg(not(feature = "photos"))]
fn for_screen(_: &crate::render::Picture) -> Option<(crate::render::RasterFormat, Vec<u8>)> {
    None
}
