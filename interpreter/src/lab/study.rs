//! What a study is of. With its counts, this is all that a report needs, so shards can be merged where the
//! game's files are not.

use serde::{Deserialize, Serialize};

use super::counts::is_unused;
use super::series::Series;
use crate::content::files::Location;
use crate::content::layers::PIECE_KIND;
use crate::content::spec::Wins;
use crate::game::fingerprint;
use crate::rules::Card;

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
    /// The faces that `pieces` lists.
    #[serde(default, skip_serializing_if = "is_unused")]
    pub pieces: Vec<u32>,
    /// The faces that mods add.
    #[serde(default, skip_serializing_if = "is_unused")]
    pub added: Vec<u32>,
    #[serde(default, skip_serializing_if = "is_unused")]
    pub teams: Vec<String>,
    /// Each name, and whether bots are offered it.
    #[serde(default, skip_serializing_if = "is_unused")]
    pub actions: Vec<(String, bool)>,
    #[serde(default, skip_serializing_if = "is_unused")]
    pub measures: Vec<String>,
    #[serde(default, skip_serializing_if = "is_unused")]
    pub lowest_wins: bool,
    /// The bot of `--skill`.
    #[serde(default, skip_serializing_if = "is_unused")]
    pub challenger: Option<String>,
}

impl Study {
    pub fn of(series: &Series, games: u64, decks: Vec<String>) -> Self {
        let (rules, setup) = (&series.rules, &series.setups[0]);
        let origin = &rules.origin;
        let mut options: Vec<_> = origin.options.iter().map(|(key, value)| format!("{key}={value}")).collect();
        options.sort();
        let all = format!("{:?}", (fingerprint::of_content(&origin.content), &options, &setup.deck_lists));
        let piece_kind = rules.kinds.get_index_of(PIECE_KIND);
        let faces_where = |fits: &dyn Fn(&Card) -> bool| {
            (0..).zip(rules.cards.values()).filter(|(_, card)| fits(card)).map(|(face, _)| face).collect()
        };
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
            pieces: faces_where(&|card| Some(card.kind) == piece_kind),
            added: faces_where(&|card| origin.content.mod_that_added(&card.id).is_some()),
            teams: rules.teams.iter().map(|team| team.name.to_string()).collect(),
            actions: rules.actions.iter().map(|(name, action)| (name.to_string(), !action.unlisted)).collect(),
            measures: rules.flow.measures.iter().map(|(name, _)| name.to_string()).collect(),
            lowest_wins: rules.flow.wins == Wins::Lowest,
            challenger: series.challenger.as_ref().map(ToString::to_string),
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
