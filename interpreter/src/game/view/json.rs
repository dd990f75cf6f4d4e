//! A view as JSON, shaped as `given` is. Fingerprints are made of values in this form, so it cannot change.

use serde_json::{Map, Value as Json, json};

use super::{CardView, Datum, Detail, View, Viewer};
use crate::diagnostic::Result;
use crate::game::Game;
use crate::rules::Ruleset;
use crate::table::ids::Seat;
use crate::value::DECIMAL_ONE;

impl Game {
    /// All that a seat may know: `vars`, `zones`, `cells` and `log`, and for a person to read, `story` and
    /// `question`. A hidden card is `{}`, as is a secret variable.
    pub fn view(&self, seat: &str) -> Result<Json> {
        let seat = self.seat_named(seat)?;
        Ok(self.seen_by(Viewer::Seat(seat)).to_json())
    }
}

impl View<'_> {
    fn to_json(self) -> Json {
        let (rules, layout) = (self.rules(), self.layout(Detail::Stored));
        let vars = layout.vars.iter().map(|var| (var.name.clone(), var.value.to_json(rules)));
        let zones = layout.zones.iter().map(|zone| (zone.id.name(rules), pile(rules, &zone.cards)));
        let stacks = layout.boards.iter().flat_map(|board| &board.stacks);
        let cells = stacks.map(|(cell, cards)| (cell.name(rules), pile(rules, cards)));
        let log = self.log().into_iter().map(|line| line.text);
        let parts = [
            ("vars", Json::from_iter(vars)),
            ("zones", Json::from_iter(zones)),
            ("cells", Json::from_iter(cells)),
            ("log", Json::from_iter(log)),
            ("story", Json::from_iter(self.story().iter().map(|line| line.sentence.to_string()))),
            ("question", json!(self.asking().map(|asking| asking.in_full().to_string()))),
        ];
        Json::from_iter(parts)
    }
}

/// Each card is followed by what is attached to it.
fn pile(rules: &Ruleset, cards: &[CardView]) -> Json {
    let mut listed = Vec::new();
    for host in cards {
        listed.push(card(rules, host));
        listed.extend(host.all_attached().into_iter().map(|attached| card(rules, attached)));
    }
    Json::Array(listed)
}

fn card(rules: &Ruleset, card: &CardView) -> Json {
    let name_of = |field: usize| rules.fields[field].name.to_string();
    let mut keys = Map::new();
    if let Some(known) = &card.known {
        keys = card_name(rules, known.face, known.owner);
        keys.extend(known.vars.iter().map(|(field, value)| (name_of(*field), value.to_json(rules))));
        if !known.covered.is_empty() {
            keys.insert("covered".into(), known.covered.iter().map(|&field| name_of(field)).collect());
        }
    } else if let Some(owner) = card.owner {
        keys.insert("owner".into(), json!(owner.to_string()));
    }
    for clue in &card.clues {
        let lists = [("is", &clue.is), ("not", &clue.is_not)].into_iter().filter(|(_, values)| !values.is_empty());
        let learnt = lists.map(|(key, values)| (key, Json::from_iter(values.iter().map(|value| value.to_json(rules)))));
        keys.entry("learnt").or_insert_with(|| json!({}))[name_of(clue.field)] = learnt.collect();
    }
    Json::Object(keys)
}

fn card_name(rules: &Ruleset, face: usize, owner: Option<Seat>) -> Map<String, Json> {
    let owner = owner.map(|seat| seat.to_string());
    Map::from_iter([("card".into(), json!(rules.cards[face].id)), ("owner".into(), json!(owner))])
}

impl Datum {
    pub fn to_json(&self, rules: &Ruleset) -> Json {
        match self {
            Self::Nothing => Json::Null,
            Self::Bool(truth) => json!(truth),
            Self::Number(number) => json!(number),
            Self::Decimal(millionths) if millionths % DECIMAL_ONE == 0 => json!(millionths / DECIMAL_ONE),
            Self::Decimal(millionths) => json!(*millionths as f64 / DECIMAL_ONE as f64),
            Self::Text(text) => json!(text),
            Self::Card { face, owner } => Json::Object(card_name(rules, *face, *owner)),
            Self::HiddenCard | Self::Secret => json!({}),
            Self::List(items) => items.iter().map(|item| item.to_json(rules)).collect(),
            Self::Record(members) => members.iter().map(|(name, value)| (name, value.to_json(rules))).collect(),
            Self::Date(_) | Self::Seat(_) | Self::Cell(_) | Self::Zone(_) | Self::Board(_) | Self::Game => {
                json!(self.as_in_scripts(rules))
            }
        }
    }
}
