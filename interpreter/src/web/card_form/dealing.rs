//! Tables for a class, with a seat for each name and each accepted card in a deck: its author's, if they play.

use serde::Deserialize;

use super::class_mod::ClassMod;
use super::collection::Collection;
use crate::bots::Bot;
use crate::game::decks::around::DeckAround;
use crate::limits;
use crate::web::record::{Chair, TableOrder};
use crate::web::sitting::tidy_name;
use crate::web::{Refusal, Reply, random};

#[derive(Deserialize)]
pub(super) struct ClassDeal {
    /// Neighbours share a table.
    names: Vec<String>,
    /// At each table.
    players: usize,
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
        while (1..allowed.least).contains(&(chairs.len() % self.players)) {
            chairs.push(Chair { bot: Some(Bot::OPPONENT.to_string()), ..Chair::default() });
        }
        if !class.rules.deck_parts.is_empty() {
            deal_decks(collection, class, &mut chairs)?;
        }
        let order = |seats: &[Chair]| TableOrder { recipe: class.recipe.clone(), seats: seats.into(), seed: None };
        Ok(chairs.chunks(self.players).map(order).collect())
    }
}

fn deal_decks(collection: &Collection, class: &ClassMod, chairs: &mut [Chair]) -> Reply<()> {
    let rules = &*class.rules;
    let mut decks = vec![DeckAround::new(rules); chairs.len()];
    let seat_of_author = |face: usize| {
        let submission = collection.submissions.iter().find(|submission| *submission.id == *rules.cards[face].id)?;
        let author = submission.form.author.to_lowercase();
        chairs.iter().position(|chair| chair.bot.is_none() && chair.name.to_lowercase() == author)
    };
    let mut others = class.faces();
    others.retain(|&face| !seat_of_author(face).is_some_and(|seat| decks[seat].include(face)));
    for face in others {
        let mut seats = Vec::from_iter(0..decks.len());
        seats.sort_by_key(|&seat| decks[seat].size());
        if !seats.into_iter().any(|seat| decks[seat].include(face)) {
            let name = &rules.cards[face].name;
            return Err(Refusal::new(format!("No deck has room for “{name}”. Add players, or return that card.")));
        }
    }
    for (chair, deck) in chairs.iter_mut().zip(decks) {
        chair.deck = deck.list(random());
    }
    Ok(())
}
