//! A game's rules and look as its files stood at one moment.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::content::files::Location;
use crate::content::project;
use crate::diagnostic::Result;
use crate::limits;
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

    fn mod_places(&self) -> Vec<Location> {
        let place = |shown: &String| Location::built_in(shown).unwrap_or_else(|| Location::disk(shown));
        self.mods.iter().map(place).collect()
    }

    /// Where an edit could change it.
    pub(super) fn places(&self) -> Vec<Location> {
        self.folder().into_iter().chain(self.mod_places()).filter(|place| !place.bundled).collect()
    }

    pub(super) fn rules(&self) -> Result<Arc<Ruleset>> {
        Ruleset::load_folder(&self.folder()?, self.mod_places(), self.options.clone())
    }
}

pub(super) struct Edition {
    pub rules: Arc<Ruleset>,
    pub look: Look,
    /// Tells its pictures from those of any other edition.
    pub stamp: String,
}

/// A picture that the page asks for. It is drawn from these words alone, and knows nothing of any table.
#[derive(Deserialize)]
pub(super) struct Art {
    #[serde(rename = "as")]
    form: Form,
    /// Of a card or a symbol.
    #[serde(default)]
    id: String,
    seat: Option<u8>,
    /// As [`pack`] wrote it.
    now: Option<String>,
    ink: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Form {
    Face,
    Back,
    Piece,
    Symbol,
}

/// How a card differs from its print, for the page to hand back when it asks for the picture.
pub(super) fn pack(now: Now) -> Option<String> {
    (now != Now::default()).then(|| serde_json::json!([now.changed, now.shows]).to_string())
}

impl Edition {
    pub fn load(recipe: &Recipe) -> Result<Arc<Self>> {
        let rules = recipe.rules()?;
        Ok(Arc::new(Self { look: Look::load(&rules)?, rules, stamp: format!("{:x}", super::random()) }))
    }

    /// As SVG. A project's own pictures come inside it, so the server hands out no file.
    pub fn art(&self, wanted: &Art) -> Option<String> {
        let (look, rules) = (&self.look, &*self.rules);
        let card = || rules.cards.get_index_of(wanted.id.as_str());
        let packed = wanted.now.as_ref().filter(|now| now.len() <= limits::TEXT_BYTES);
        let (changed, shows) = packed.and_then(|now| serde_json::from_str(now).ok()).unwrap_or_default();
        let now = Now { changed, shows };
        Some(match wanted.form {
            Form::Face => look.face_svg(rules, card()?, &now),
            Form::Back => look.back_svg(rules),
            Form::Piece => look.piece_svg(rules, card()?, wanted.seat.map(|seat| Seat::at(seat.into())), &now),
            Form::Symbol => {
                look.symbol_svg(&wanted.id, wanted.ink.as_deref().and_then(Color::parse).unwrap_or(Color::INK))
            }
        })
    }
}

/// Tables of the same recipe share one reading of its files.
#[derive(Default)]
pub(super) struct Editions(Vec<(Recipe, Result<Arc<Edition>>)>);

impl Editions {
    pub fn get(&mut self, recipe: &Recipe) -> Result<Arc<Edition>> {
        let index = self.0.iter().position(|(known, _)| known == recipe).unwrap_or_else(|| {
            self.0.push((recipe.clone(), Edition::load(recipe)));
            self.0.len() - 1
        });
        self.0[index].1.clone()
    }
}
