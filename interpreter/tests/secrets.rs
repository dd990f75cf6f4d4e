//! An account, kept from outside, of the hidden cards that a seat has a right to know; and leaks that it must catch.
//!
//! A seat may know a card in a zone that is closed to it only if it watched that card go there or was shown it, and
//! only until the zone is shuffled. Each line of the log is read once, and excuses one card.

use std::collections::BTreeMap;

use cardwright::{Game, Ruleset, Setup, Variant};
use serde_json::{Value, json};

use crate::support::{FIRST_GAMES, Project, Random};

/// What the bundled games call the zones that nobody sees into, and those that only their holder does.
const FACE_DOWN: [&str; 3] = ["deck", "pot", "aside"];
const PRIVATE: [&str; 2] = ["hand", "passed"];

/// Each card's name by its id. A view gives ids, and the log gives names.
pub type Names = BTreeMap<String, String>;

pub fn names_of(game: &str) -> Names {
    let cards: Vec<Value> = serde_json::from_str(&Project::new().run(&format!("cards {game} --json")).stdout).unwrap();
    let text = |card: &Value, key: &str| card[key].as_str().unwrap().to_string();
    cards.iter().map(|card| (text(card, "id"), text(card, "name"))).collect()
}

/// A card that the seat has a right to know.
#[derive(Clone)]
struct Known {
    name: String,
    /// `None` for one that it has just been shown, as the log does not say where that lies.
    place: Option<String>,
}

#[derive(Clone)]
pub struct Account<'n> {
    pub seat: String,
    names: &'n Names,
    known: Vec<Known>,
    lines_read: usize,
}

impl<'n> Account<'n> {
    pub fn for_each_seat(game: &Game, names: &'n Names) -> Vec<Self> {
        let account = |number| Self { seat: format!("p{number}"), names, known: Vec::new(), lines_read: 0 };
        (1..=game.scores().len()).map(account).collect()
    }

    /// To be given the seat's view at the start, and after every move. Says what has leaked, if anything has.
    pub fn check(&mut self, view: &Value) -> Result<(), String> {
        let log = view["log"].as_array().unwrap();
        for line in &log[self.lines_read..] {
            self.read(line.as_str().unwrap())?;
        }
        self.lines_read = log.len();

        let mut in_view = Vec::new();
        for (place, cards) in view["zones"].as_object().unwrap().iter().chain(view["cells"].as_object().unwrap()) {
            let is_closed = self.is_closed(place);
            for card in cards.as_array().unwrap() {
                let Some(id) = card["card"].as_str() else {
                    assert!(is_closed, "{place} hides a card from {}: list it as face down or private", self.seat);
                    if *card != json!({}) {
                        return Err(format!("{} is told {card} of a hidden card in {place}", self.seat));
                    }
                    continue;
                };
                let name = self.names[id].clone();
                if is_closed && !self.use_up(&name, Some(place)) && !self.use_up(&name, None) {
                    return Err(format!("{} sees {id} in {place}", self.seat));
                }
                in_view.push(Known { name, place: Some(place.clone()) });
            }
        }
        self.known = in_view;
        Ok(())
    }

    fn is_closed(&self, place: &str) -> bool {
        let (holder, zone) = place.split_once('.').unwrap_or(("", place));
        FACE_DOWN.contains(&zone) || (PRIVATE.contains(&zone) && holder != self.seat)
    }

    /// Returns whether there was such a card to strike off.
    fn use_up(&mut self, name: &str, place: Option<&str>) -> bool {
        let index = self.known.iter().position(|known| known.name == name && known.place.as_deref() == place);
        index.map(|index| self.known.remove(index)).is_some()
    }

    fn read(&mut self, line: &str) -> Result<(), String> {
        // The card whose script did it follows in brackets.
        let sentence = line.split(". (").next().unwrap().trim_end_matches('.');
        if let Some(zone) = sentence.strip_suffix(" is shuffled") {
            let shuffled = Some(zone_named(zone));
            self.known.retain(|known| known.place != shuffled);
        } else if let Some(name) = sentence.strip_prefix(&format!("{} sees ", self.seat)) {
            self.known.push(Known { name: name.into(), place: None });
        } else if let Some((seat, card)) = sentence.split_once(" draws ") {
            return self.follow(card, &format!("{seat}.hand"), |from| from.ends_with("deck"), line);
        } else if let Some((card, zone)) = sentence.split_once(" goes to ") {
            return self.follow(card, &zone_named(zone), |_| true, line);
        } else if let Some((_, card)) = sentence.split_once(" sees ")
            && self.name_in(card).is_some_and(|name| self.known.iter().all(|known| known.name != name))
        {
            return Err(format!("{} reads `{line}`", self.seat));
        }
        Ok(())
    }

    /// Moves a card in the account. The log may name one that goes out of sight only if the seat knew it.
    fn follow(&mut self, card: &str, to: &str, may_come_from: fn(&str) -> bool, line: &str) -> Result<(), String> {
        let Some(name) = self.name_in(card) else { return Ok(()) };
        let is_it = |known: &Known| known.name == name && known.place.as_deref().is_none_or(may_come_from);
        if self.is_closed(to) {
            if !self.known.iter().any(is_it) {
                return Err(format!("{} reads `{line}`", self.seat));
            }
            // Which of two hidden copies has moved cannot be told, so those stand until the view is next checked.
            let is_in_the_open = |known: &Known| known.place.as_deref().is_none_or(|place| !self.is_closed(place));
            if let Some(index) = self.known.iter().rposition(|known| is_it(known) && is_in_the_open(known)) {
                self.known.remove(index);
            }
        }
        self.known.push(Known { name: name.into(), place: Some(to.into()) });
        Ok(())
    }

    /// The name in "Wolf" or "Wolf on c3". `None` for "a card".
    fn name_in(&self, words: &str) -> Option<&'n str> {
        let without_cell = words.rsplit_once(" on ").map_or(words, |(name, _)| name);
        self.names.values().map(String::as_str).find(|&name| name == words || name == without_cell)
    }
}

/// "p1's hand" is `p1.hand`, and "the pot" is `pot`.
fn zone_named(phrase: &str) -> String {
    phrase.to_lowercase().trim_start_matches("the ").replace("'s ", ".").replace(' ', "_")
}

/// Plays at random from a fixed seed. `look` gets each seat's account and view, at the start and after each move.
fn watch(name: &str, names: &Names, mut look: impl FnMut(&mut Account, Value)) {
    const MOVES: usize = 40;
    let mut game = Game::new(Ruleset::load(name, &Variant::default()).unwrap(), Setup::default()).unwrap();
    let (mut accounts, mut random) = (Account::for_each_seat(&game, names), Random::new(3));
    for _ in 0..MOVES {
        for account in &mut accounts {
            look(account, game.view(&account.seat).unwrap());
        }
        if game.seat().is_none() {
            return;
        }
        let moves = game.moves();
        let chosen = random.pick(&moves);
        game.play(chosen).unwrap();
    }
}

/// The zones in which a view has a hidden card, each with that card's position.
fn hidden_cards(view: &Value) -> Vec<(String, usize)> {
    let hidden = |(zone, cards): (&String, &Value)| {
        Some((zone.clone(), cards.as_array().unwrap().iter().position(|card| *card == json!({}))?))
    };
    view["zones"].as_object().unwrap().iter().filter_map(hidden).collect()
}

const GAMES_WITH_SECRETS: [&str; 7] =
    ["phylogenome", "ice-age", "ice-age-solo", "ice-age-duel", "kuhn-poker", "hearts", "skirmish"];

#[test]
fn a_leak_planted_in_any_view_of_any_seat_is_caught() {
    let mut games_with_secrets = Vec::new();
    for &name in FIRST_GAMES {
        let (names, mut planted) = (names_of(name), BTreeMap::new());
        watch(name, &names, |account, view| {
            account.check(&view).unwrap();
            let planted = planted.entry(account.seat.clone()).or_insert(0);
            for (zone, position) in hidden_cards(&view) {
                // Every card takes its turn, also those that the seat holds or has seen go by.
                let id = names.keys().nth(*planted % names.len()).unwrap();
                let mut leaky = view.clone();
                leaky["zones"][&zone][position] = json!({ "card": id, "owner": null });
                assert_eq!(account.clone().check(&leaky), Err(format!("{} sees {id} in {zone}", account.seat)));
                *planted += 1;
            }
            if let Some((_, unseen)) = names.iter().find(|(_, name)| account.known.iter().all(|k| k.name != **name)) {
                for line in ["p9 draws {}.", "p9 sees {}.", "{} goes to the pot."].map(|it| it.replace("{}", unseen)) {
                    let mut leaky = view.clone();
                    leaky["log"].as_array_mut().unwrap().push(json!(line));
                    assert_eq!(account.clone().check(&leaky), Err(format!("{} reads `{line}`", account.seat)));
                }
            }
        });
        if planted.values().any(|&count| count > 0) {
            assert!(planted.values().all(|&count| count > 0), "{name}: {planted:?}");
            games_with_secrets.push(name);
        }
    }
    assert_eq!(games_with_secrets, GAMES_WITH_SECRETS);
}

#[test]
fn a_mod_that_lays_a_hidden_zone_open_is_caught_by_every_seat() {
    let project = Project::new();
    for name in GAMES_WITH_SECRETS {
        let names = names_of(name);
        let zones: &[_] = match name {
            "ice-age-solo" | "ice-age-duel" => &["deck"],
            "hearts" => &["hand"],
            _ => &["deck", "hand"],
        };
        for zone in zones {
            project.write("open.yaml", format!("format: 1\npatch: {{ zones: {{ {zone}: {{ seen_by: all }} }} }}"));
            let mut variant = Variant::default();
            variant.mods.push(project.path("open.yaml"));
            let game = Game::new(Ruleset::load(name, &variant).unwrap(), Setup::default()).unwrap();
            for mut account in Account::for_each_seat(&game, &names) {
                let leak = account.check(&game.view(&account.seat).unwrap());
                assert!(leak.is_err(), "{name}: {} and the {zone}", account.seat);
            }
        }
    }
}
