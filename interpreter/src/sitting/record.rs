//! All that is stored of a table. The rest comes of replaying it.

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;
use web_time::SystemTime;

use super::kit::{Kit, Recipe};
use super::secrets::seed_of;
use super::{bot_named, random_seed, secret, tidy_name};
use crate::content::editions::FIRST_EDITION;
use crate::diagnostic::Result;
use crate::game::fingerprint;
use crate::game::record::{Fingerprint, MoveRecord, RecordedMove};
use crate::table::ids::{Seat, Thing};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Chair {
    pub name: String,
    /// As `--seats` names it. A person has none.
    pub bot: Option<String>,
    /// The text of a deck list.
    pub deck: Option<String>,
    /// The game waits for this person's deck.
    pub choosing: bool,
    /// What the class's link has to do with it, if anything.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub claim: Option<Claim>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Claim {
    /// It was given to the browser that has this secret.
    Pass(String),
    /// The host has offered it again, whatever moves it has made.
    Vacated,
}

/// What a host asks for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct TableOrder {
    #[serde(flatten)]
    pub recipe: Recipe,
    pub seats: Vec<Chair>,
    #[serde(default, deserialize_with = "seed_of_any_words")]
    pub seed: Option<u64>,
}

/// A number is itself, and any other text stands for one, so that a class can use the day's date.
fn seed_of_any_words<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Option<u64>, D::Error> {
    let written = match Json::deserialize(deserializer)? {
        Json::Null => return Ok(None),
        Json::String(text) => text.trim().to_string(),
        other => other.to_string(),
    };
    if written.is_empty() {
        return Ok(None);
    }
    Ok(Some(written.parse().unwrap_or_else(|_| seed_of(fingerprint::of_text(&written)))))
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct TableRecord {
    /// As it was made, to know the same command again.
    pub order: TableOrder,
    pub recipe: Recipe,
    pub seats: Vec<Chair>,
    pub seed: u64,
    /// The secret of each seat's link, and last the spectators'.
    pub keys: Vec<String>,
    #[serde(flatten)]
    pub under: PlayedUnder,
    #[serde(flatten, with = "move_lists")]
    pub played: MoveRecord,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub early: Vec<EarlyAnswer>,
    /// Whether the ruleset's clock is used, and when it runs out. It starts at the first move.
    pub timed: bool,
    pub deadline: Option<SystemTime>,
    /// While the clock runs, this is saved every few seconds.
    pub saved_at: SystemTime,
    /// The host has scored the game as it stood. Until they resume it, no seat and no edit changes anything.
    pub stopped: bool,
}

/// A person's answer to a question that several are asked at once, held until the seats before theirs have answered.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct EarlyAnswer {
    pub seat: usize,
    /// How many moves come before it.
    pub after: usize,
    pub text: String,
}

/// The rules that the moves were last made under. The first release stored none of this.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct PlayedUnder {
    /// Their hash, as in a save.
    pub content: Option<String>,
    /// Of the built-in files.
    pub edition: usize,
    /// Names the file that keeps the user's own.
    pub rules: Option<String>,
}

impl Default for PlayedUnder {
    fn default() -> Self {
        Self { content: None, edition: FIRST_EDITION, rules: None }
    }
}

impl TableRecord {
    pub fn new(order: &TableOrder, kit: &Kit) -> Result<Self> {
        let mut seats = order.seats.clone();
        for chair in &mut seats {
            if let Some(bot) = &chair.bot {
                // Only to refuse a bot that this game does not have.
                bot_named(bot)?.strategy(&kit.rules)?;
            }
            chair.name = tidy_name(&chair.name);
            chair.choosing &= chair.bot.is_none() && !kit.rules.deck_parts.is_empty();
        }
        // When people play, the clock takes the place of some options, unless those are set by hand.
        let mut recipe = order.recipe.clone();
        let is_unset = |key: &String| !order.recipe.options.contains_key(key);
        let has_people = seats.iter().any(|chair| chair.bot.is_none());
        let clock = kit.rules.clock.as_ref().filter(|clock| has_people && clock.options.keys().all(is_unset));
        if let Some(clock) = clock {
            recipe.options.extend(clock.options.clone());
        }
        Ok(Self {
            order: order.clone(),
            recipe,
            keys: (0..=seats.len()).map(|_| secret()).collect(),
            seats,
            seed: order.seed.unwrap_or_else(random_seed),
            under: kit.under.clone(),
            played: MoveRecord::default(),
            early: Vec::new(),
            timed: clock.is_some(),
            deadline: None,
            saved_at: SystemTime::now(),
            stopped: false,
        })
    }

    /// Gives back the time since it was saved, for which the game or the server was stopped.
    pub fn resume_clock(&mut self) {
        let lost = self.saved_at.elapsed().unwrap_or_default();
        self.deadline = self.deadline.map(|deadline| deadline + lost);
        self.saved_at = SystemTime::now();
    }

    /// The seats that no bot plays.
    pub fn people(&self) -> Vec<Seat> {
        (0..).zip(&self.seats).filter(|(_, chair)| chair.bot.is_none()).map(|(seat, _)| Seat::at(seat)).collect()
    }

    pub fn name(&self, seat: usize) -> String {
        match &self.seats[seat] {
            // An older table's names were tidied less.
            chair if !chair.name.is_empty() => tidy_name(&chair.name),
            chair if chair.bot.is_some() => format!("Bot {}", seat + 1),
            _ => format!("Player {}", seat + 1),
        }
    }
}

/// The moves as three lists side by side, since the first release stored their texts alone.
mod move_lists {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::{Fingerprint, MoveRecord, RecordedMove};

    #[derive(Serialize, Deserialize)]
    struct MoveLists<Text> {
        moves: Vec<Text>,
        /// The seat that made each.
        #[serde(default = "Vec::new")]
        movers: Vec<Text>,
        /// At the start, and after each move.
        #[serde(default)]
        outcomes: Vec<Fingerprint>,
    }

    pub fn serialize<S: Serializer>(record: &MoveRecord, serializer: S) -> Result<S::Ok, S::Error> {
        let lists = MoveLists {
            moves: record.moves.iter().map(|made| &made.text).collect(),
            movers: record.moves.iter().flat_map(|made| &made.seat).collect(),
            outcomes: record.fingerprints().flatten().collect(),
        };
        lists.serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<MoveRecord, D::Error> {
        let MoveLists::<String> { moves, movers, outcomes } = MoveLists::deserialize(deserializer)?;
        let has_texts_alone = movers.is_empty() && outcomes.is_empty();
        let is_whole = movers.len() == moves.len() && outcomes.len() == moves.len() + 1;
        if !has_texts_alone && !is_whole {
            return Err(D::Error::custom("it has not one seat and one outcome for each move"));
        }
        let (mut movers, mut outcomes) = (movers.into_iter(), outcomes.into_iter());
        let start = outcomes.next();
        let recorded = |text| RecordedMove { seat: movers.next(), text, outcome: outcomes.next() };
        Ok(MoveRecord { start, moves: moves.into_iter().map(recorded).collect() })
    }
}
