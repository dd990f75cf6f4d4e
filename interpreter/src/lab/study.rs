//! What a study is of. With its counts, this is all that a report needs, so shards can be merged where the
//! game's files are not.

use serde::{Deserialize, Serialize};

use super::series::Series;
use crate::content::files::Location;
use crate::game::fingerprint;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Study {
    pub version: String,
    pub game: String,
    pub title: String,
    /// Of the rules, cards, options and deck lists.
    pub fingerprint: String,
    /// The mods and options, in words.
    pub variant: Vec<String>,
    pub seed: u64,
    pub games: u64,
    pub bots: Vec<String>,
    /// One for each seat, or none.
    pub decks: Vec<String>,
    pub parts: Vec<String>,
    /// Each id and name, by face.
    pub cards: Vec<(String, String)>,
}

impl Study {
    pub fn of(series: &Series, games: u64, decks: Vec<String>) -> Self {
        let (rules, setup) = (&series.rules, &series.setups[0]);
        let origin = &rules.origin;
        let mut options: Vec<_> = origin.options.iter().map(|(key, value)| format!("{key}={value}")).collect();
        options.sort();
        let all = format!("{:?}", (fingerprint::of_content(&origin.content), &options, &setup.deck_lists));
        Self {
            version: env!("CARGO_PKG_VERSION").into(),
            game: origin.name.clone(),
            title: rules.title.clone(),
            fingerprint: format!("{:016x}", fingerprint::of_text(&all)),
            variant: origin.mods.iter().map(Location::name).chain(options).collect(),
            seed: setup.seed,
            games,
            bots: series.bots.iter().map(ToString::to_string).collect(),
            decks,
            parts: rules.flow.score.iter().map(|part| part.name.to_string()).collect(),
            cards: rules.cards.values().map(|card| (card.id.to_string(), card.name.to_string())).collect(),
        }
    }

    /// "random against greedy, seed 0, with quick-start.yaml"
    pub fn conditions(&self) -> String {
        let with = if self.variant.is_empty() { String::new() } else { format!(", with {}", self.variant.join(", ")) };
        let bots = match self.bots.as_slice() {
            [bot, others @ ..] if others.iter().all(|other| other == bot) => format!("{bot} in every seat"),
            bots => bots.join(" against "),
        };
        format!("{bots}, seed {}{with}", self.seed)
    }
}
