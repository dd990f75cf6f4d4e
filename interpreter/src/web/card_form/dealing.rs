//! Tables for a class, with a seat for each name and each accepted card in a deck: its author's, if they play.

use serde::Deserialize;

use super::collection::{Collection, Submission};
use super::first_hands;
use crate::bots::Bot;
use crate::form::class_mod::ClassMod;
use crate::game::decks::around::DeckAround;
use crate::limits;
use crate::sitting::record::{Chair, TableOrder};
use crate::sitting::{Refusal, Reply, random, tidy_name};
use crate::table::rng::Rng;

/// Of the cards that other mods add, so many are put in each deck, as far as it has room.
const OTHER_MODS_CARDS: usize = 20;

#[derive(Deserialize)]
pub(super) struct ClassDeal {
    /// Neighbours share a table.
    names: Vec<String>,
    /// At each table.
    players: usize,
    /// Whether each player is to start with a card of their own in hand.
    #[serde(default)]
    in_hand: bool,
}

impl ClassDeal {
    /// Bots make up the number at the last table, if it has too few.
    pub fn orders(&self, collection: &Collection, class: &ClassMod) -> Reply<Vec<TableOrder>> {
        let allowed = class.rules.players;
        let names = Vec::from_iter(self.names.iter().map(|name| tidy_name(name)).filter(|name| !name.is_empty()));
        if !allowed.range().contains(&self.players) {
            return Err(Refusal::new(format!("{} is for {allowed} players.", class.rules.title)));
        } else if names.is_empty() {
            return Err(Refusal::new("Write the name of each player."));
        } else if names.len().div_ceil(self.players) > limits::TABLES {
            return Err(Refusal::new(format!("A server may have {} tables.", limits::TABLES)));
        }
        let mut seen = std::collections::BTreeSet::new();
        if let Some(twice) = names.iter().find(|name| !seen.insert(name.to_lowercase())) {
            return Err(Refusal::new(format!("{twice} is here twice. Add a letter of the last name to one.")));
        }
        let mut chairs = Vec::from_iter(names.into_iter().map(|name| Chair { name, ..Chair::default() }));
        let at_last_table = chairs.len() % self.players;
        if at_last_table > 0 {
            let bot = Chair { bot: Some(Bot::OPPONENT.to_string()), ..Chair::default() };
            chairs.extend(vec![bot; allowed.least.saturating_sub(at_last_table)]);
        }
        let mut made = Vec::from_iter(chairs.iter().map(|chair| made_by(chair, collection, class)));
        if !class.rules.deck_parts.is_empty() {
            deal_decks(class, &mut chairs, &mut made)?;
        }
        let order = |(seats, made): (&[Chair], &[Vec<usize>])| {
            let seed = if self.in_hand { Some(seed_with_own_cards(class, seats, made)?) } else { None };
            Ok(TableOrder { recipe: class.recipe.clone(), seats: seats.into(), seed })
        };
        chairs.chunks(self.players).zip(made.chunks(self.players)).map(order).collect()
    }
}

/// The faces of a player's accepted cards.
fn made_by(chair: &Chair, collection: &Collection, class: &ClassMod) -> Vec<usize> {
    let name = chair.name.to_lowercase();
    let is_theirs = |submission: &&Submission| {
        chair.bot.is_none() && submission.form.author.to_lowercase() == name && class.has(&submission.id)
    };
    let theirs = collection.submissions.iter().filter(is_theirs);
    theirs.filter_map(|submission| class.rules.cards.get_index_of(submission.id.as_str())).collect()
}

/// A card for which its author's deck has no room goes into another, and is taken out of `made`.
fn deal_decks(class: &ClassMod, chairs: &mut [Chair], made: &mut [Vec<usize>]) -> Reply<()> {
    let rules = &*class.rules;
    let mut decks = vec![DeckAround::new(rules); chairs.len()];
    for (deck, faces) in decks.iter_mut().zip(&mut *made) {
        faces.retain(|&face| deck.include(face));
    }
    let mut others = class.faces();
    others.retain(|face| !made.iter().any(|faces| faces.contains(face)));
    for face in others {
        let name = &rules.cards[face].name;
        if !rules.deck_parts.iter().any(|part| part.faces.contains(&face)) {
            return Err(Refusal::new(format!(
                "This game's decks take no card like “{name}”. Return it, or open a table and tick these cards under Mods."
            )));
        }
        let mut seats = Vec::from_iter(0..decks.len());
        seats.sort_by_key(|&seat| decks[seat].size());
        if !seats.into_iter().any(|seat| decks[seat].include(face)) {
            return Err(Refusal::new(format!("No deck has room for “{name}”. Add players, or return that card.")));
        }
    }
    let mut of_other_mods = class.faces_of_other_mods();
    for (chair, mut deck) in chairs.iter_mut().zip(decks) {
        Rng::new(random()).shuffle(&mut of_other_mods);
        for &face in of_other_mods.iter().take(OTHER_MODS_CARDS) {
            deck.include(face);
        }
        chair.deck = deck.list(random());
    }
    Ok(())
}

fn seed_with_own_cards(class: &ClassMod, chairs: &[Chair], made: &[Vec<usize>]) -> Reply<u64> {
    first_hands::seed_for(&class.rules, chairs, made).map_err(Refusal::for_host)?.ok_or_else(|| {
        Refusal::new(format!(
            "No deal was found in which everyone at the table of {} starts with their own card. \
            Seat fewer at each table, or deal without that.",
            chairs[0].name
        ))
    })
}
