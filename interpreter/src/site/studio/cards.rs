//! The cards of the game as it last loaded, and which of them is being edited.

use std::sync::Arc;

use serde_json::{Value as Json, json};

use crate::content::files::Location;
use crate::content::node::Node;
use crate::diagnostic::{Diagnostic, Result, Span};
use crate::form::kinds_of;
use crate::render::Now;
use crate::sitting::catalogue;
use crate::sitting::kit::{Kit, Recipe};

#[derive(Default)]
pub(super) struct ShownCards(Option<Arc<Kit>>);

/// Any line above the cursor is nearer than any below it, as a card goes on until the next begins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum LineDistance {
    Above(usize),
    Below(usize),
}

impl ShownCards {
    /// If it fails, the cards stay as they were.
    pub fn load(&mut self, recipe: &Recipe, here: &Location) -> Result<Json> {
        let rules = &self.0.insert(Kit::load(recipe, here.latest_edition(), here)?).rules;
        let mut cards = catalogue::cards(rules);
        for (card, listed) in rules.cards.values().zip(cards.as_array_mut().into_iter().flatten()) {
            listed["written"] = rules.origin.content.cards.get(&card.id).map(where_written).into();
        }
        Ok(json!({
            "title": rules.title,
            "cards": cards,
            "kinds": kinds_of(rules),
            "players": [rules.players.least, rules.players.most],
            "bots": Vec::from_iter(rules.strategies.keys()),
            "has_hands": rules.known_zones.hand.is_some(),
        }))
    }

    pub fn kit(&self) -> Result<&Kit> {
        Ok(self.0.as_deref().ok_or_else(|| Diagnostic::error("unknown-game", "no game has been loaded"))?)
    }

    /// The id of the card that has something written on this line of a file, or else nearest above it.
    pub fn card_at(&self, (file, line): (String, usize)) -> Json {
        let Some(kit) = &self.0 else { return Json::Null };
        let distance = |card: &Node| {
            let lines = spans_in(card).into_iter().filter(|span| span.source.name == file);
            let lines = lines.map(|span| span.line_and_column().0);
            lines
                .map(|own| if own <= line { LineDistance::Above(line - own) } else { LineDistance::Below(own - line) })
                .min()
        };
        let cards = kit.rules.origin.content.cards.iter().filter_map(|(id, card)| Some((distance(card)?, id)));
        json!(cards.min_by_key(|(distance, _)| *distance).map(|(_, id)| id))
    }

    /// As SVG.
    pub fn face(&self, id: &str) -> Json {
        let draw =
            |kit: &Arc<Kit>| Some(kit.look.face_svg(&kit.rules, kit.rules.cards.get_index_of(id)?, &Now::default()));
        self.0.as_ref().and_then(draw).into()
    }
}

/// The file and the line at which to begin reading a card. The user's own files come before the built-in ones.
fn where_written(card: &Node) -> Json {
    let place = |span: &Span| {
        let file = span.source.name.clone();
        (Location::shows_built_in(&file), file, span.line_and_column().0)
    };
    json!(spans_in(card).into_iter().map(place).min().map(|(_, file, line)| (file, line)))
}

/// Where a card's values were written, at any depth. Its kind may be that of a whole file.
fn spans_in(card: &Node) -> Vec<&Span> {
    let entries = card.entries().into_iter().flatten().filter(|(key, _)| &***key != "kind");
    entries.flat_map(|(_, value)| if value.entries().is_some() { spans_in(value) } else { vec![&value.span] }).collect()
}
