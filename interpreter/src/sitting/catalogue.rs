//! What the page is told of games apart from any table: those in reach, with their mods, deck lists and cards.

use indexmap::IndexMap;
use serde::Deserialize;
use serde_json::{Map, Value as Json, json};

use super::kit::{self, Recipe};
use super::{Refusal, Reply, deck_edit};
use crate::content::files::Location;
use crate::content::mods::MOD_FILE;
use crate::content::names::fold;
use crate::content::node::Word;
use crate::content::{de, project, yaml};
use crate::diagnostic::{Diagnostic, Result, Source};
use crate::game::decks;
use crate::game::view::Datum;
use crate::render::Look;
use crate::rules::types::Type;
use crate::rules::{GameOption, Ruleset};

/// What the command line named comes first.
pub(crate) fn games(featured: Option<&Recipe>, here: &Location) -> Json {
    let in_reach = project::games_in_reach(here).into_iter();
    let others =
        in_reach.filter(|folder| featured.is_none_or(|first| first.folder(here).ok().as_ref() != Some(folder)));
    let others = others.map(|folder| Recipe { game: folder.name(), ..Recipe::default() });
    let listing = |recipe: Recipe| match recipe.rules(here) {
        Ok(rules) => {
            let players = [rules.players.least, rules.players.most];
            json!({ "recipe": recipe, "title": rules.title, "about": rules.about, "players": players })
        }
        Err(_) => json!({ "recipe": recipe, "title": recipe.game, "about": "", "players": null }),
    };
    featured.cloned().into_iter().chain(others).map(listing).collect()
}

/// With its warnings, and the mods that could be laid over it.
pub(crate) fn game(recipe: &Recipe, here: &Location) -> Result<Json> {
    let rules = recipe.rules(here)?;
    let look = Look::load(&rules)?;
    let mut description = describe(&rules);
    description["mods"] = mods_in_reach(&rules).iter().filter_map(|place| offer_mod(&rules, place)).collect();
    description["warnings"] = kit::warnings_of(&rules, &look).map(|warnings| warnings.to_string()).into();
    Ok(description)
}

/// Those in use come first.
fn mods_in_reach(rules: &Ruleset) -> Vec<Location> {
    let is_mod = |place: &Location| project::holds_cards(place) || place.join(MOD_FILE).is_file();
    let mut mods: IndexMap<String, Location> = IndexMap::new();
    for place in rules.origin.mods.iter().cloned().chain(shelf(rules, "mods").into_iter().filter(is_mod)) {
        // Of two with one name the nearer is offered, and a mod's sheet may well share its name.
        let known = mods.entry(place.stem()).or_insert(place.clone());
        let is_its_sheet = !known.is_yaml() && known.is_file() && place.is_yaml() && known.parent() == place.parent();
        if is_its_sheet && !rules.origin.mods.contains(known) {
            *known = place;
        }
    }
    mods.into_values().collect()
}

/// `None` if it is for another game. One of the user's own that does not load is offered with its fault.
fn offer_mod(rules: &Ruleset, place: &Location) -> Option<Json> {
    let (file, games) = (mod_file(place), key_of_mod::<Vec<String>>(place, "for"));
    let is_this_game = |name: &String| rules.origin.content.folders.iter().any(|game| fold(&game.name()) == fold(name));
    // A name that is no game's is a slip, which loading will point out.
    let is_a_game = |name: &String| project::find_game(name, &file.parent()).is_ok();
    if games.as_ref().is_some_and(|games| !games.iter().any(is_this_game) && games.iter().all(is_a_game)) {
        return None;
    }
    let is_known_to_load = rules.origin.mods.contains(place) || (place.bundled && games.is_some());
    let load = || Ruleset::load_folder(rules.folder(), vec![place.clone()], Default::default());
    let fault = if is_known_to_load { None } else { load().err() };
    if place.bundled && fault.is_some() {
        return None;
    }
    let fault = fault.map(|error| error.to_string());
    Some(json!({ "path": place.to_string(), "name": place.stem(), "about": about_mod(place), "fault": fault }))
}

fn mod_file(place: &Location) -> Location {
    if place.is_folder() { place.join(MOD_FILE) } else { place.clone() }
}

fn key_of_mod<T: serde::de::DeserializeOwned>(place: &Location, key: &str) -> Option<T> {
    let file = Some(mod_file(place)).filter(Location::is_yaml)?;
    de::read(yaml::parse(&file.source().ok()?).ok()?.get(key)?).ok()
}

fn about_mod(place: &Location) -> String {
    key_of_mod::<Word>(place, "about").map(|about| about.text.to_string()).unwrap_or_default()
}

/// What a folder of this name holds in the game's project, in the one here, here itself, and among the examples.
fn shelf(rules: &Ruleset, name: &str) -> Vec<Location> {
    let here = rules.folder().own("").absolute();
    let own = project::project_of(rules.folder()).filter(|project| !project.bundled);
    let mut projects = Vec::new();
    for project in own.into_iter().chain(project::workspace_of(&here)).chain([here, Location::bundled("examples")]) {
        if !projects.contains(&project) {
            projects.push(project);
        }
    }
    projects.iter().flat_map(|project| project.join(name).children()).collect()
}

/// All of it is public.
pub(crate) fn describe(rules: &Ruleset) -> Json {
    let option = |(name, option): (&std::sync::Arc<str>, &GameOption)| {
        let choices = match option.ty {
            Type::Text(Some(domain)) => {
                Some(Vec::from_iter(rules.domains[domain].values.iter().map(|&text| &rules.texts[text as usize])))
            }
            _ => None,
        };
        let value = Datum::of_option(rules, option).to_json(rules);
        let is_set = rules.origin.options.keys().any(|set| fold(set) == fold(name));
        json!({ "name": name, "text": option.text, "value": value, "choices": choices, "set": is_set })
    };
    let legal_list = |file: Location| {
        let source = file.source().ok().filter(|source| decks::read(rules, source).is_ok())?;
        Some(json!({ "name": file.stem(), "list": source.text }))
    };
    let mod_in_use = |place: &Location| json!({ "name": place.stem(), "about": about_mod(place) });
    let listed = rules.actions.iter().filter(|(_, action)| !action.unlisted);
    json!({
        "title": rules.title,
        "about": rules.about,
        "rules": rules.rules_text(),
        "players": [rules.players.least, rules.players.most],
        "options": Json::from_iter(rules.options.iter().map(option)),
        "actions": Json::from_iter(listed.map(|(verb, action)| json!({ "verb": verb, "text": action.text }))),
        "mods_in_use": Json::from_iter(rules.origin.mods.iter().map(mod_in_use)),
        "bots": Vec::from_iter(rules.strategies.keys()),
        "decks": (!rules.deck_parts.is_empty())
            .then(|| Json::from_iter(shelf(rules, "decks").into_iter().filter_map(legal_list))),
    })
}

pub(crate) fn cards(rules: &Ruleset) -> Json {
    let listed = |(face, card): (usize, &crate::rules::Card)| {
        let parts = rules.deck_parts.iter().filter(|part| part.faces.contains(&face)).map(|part| &part.name);
        json!({
            "id": card.id,
            "name": rules.say(&card.name),
            "kind": rules.kinds.keys()[card.kind],
            "text": rules.say(&card.text),
            "copies": card.copies,
            "parts": Vec::from_iter(parts),
        })
    };
    rules.cards.values().enumerate().map(listed).collect()
}

/// How a list that is being written stands against the limits.
pub(crate) fn check_deck(rules: &Ruleset, list: &str) -> Json {
    let (counts, faults) = decks::read_partial(rules, &Source::new("the list", list));
    let part = |decks::Standing { part, held }| {
        let (name, least, most) = (&part.name, part.least, part.most);
        json!({ "name": name, "held": held, "least": least, "most": most })
    };
    let fault = |fault: Diagnostic| crate::diagnostic::Error::from(fault).summary();
    json!({
        "counts": Map::from_iter(counts.iter().map(|(&face, &n)| (rules.cards[face].id.to_string(), json!(n)))),
        "plain": deck_edit::plain_list(rules, &counts),
        "parts": Json::from_iter(decks::standing(rules, &counts).into_iter().map(part)),
        "faults": Vec::from_iter(faults.into_iter().map(fault)),
    })
}

/// One card more or fewer in a list that is being written.
#[derive(Deserialize)]
pub(crate) struct DeckChange {
    list: String,
    card: String,
    adds: bool,
}

/// The changed list, or nothing if it would have to be written anew.
pub(crate) fn change_deck(rules: &Ruleset, change: &DeckChange) -> Reply<Option<String>> {
    let face = rules.cards.get_index_of(change.card.as_str()).ok_or_else(|| Refusal::new("There is no such card."))?;
    Ok(deck_edit::with_one(rules, &change.list, face, change.adds))
}
