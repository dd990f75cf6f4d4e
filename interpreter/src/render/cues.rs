//! How cues and variables are shown: their colours, and their values in a player's words.

use super::Color;
use super::chart::place_name;
use super::look::Look;
use crate::game::view::{CueMark, Datum};
use crate::rules::cues::{Cue, CueForm};
use crate::rules::types::Type;
use crate::rules::{Ruleset, domain};
use crate::table::geometry::Grid;

impl Look {
    pub fn cue_color(&self, cue: &Cue) -> Color {
        let usual = match cue.form {
            _ if cue.warns => "#b3261e",
            CueForm::Link { .. } => "#ffffff",
            CueForm::Figure | CueForm::Tint { .. } | CueForm::Badge { .. } => "#27406b",
        };
        cue.color.as_deref().and_then(Color::parse).or(Color::parse(usual)).unwrap_or(Color::GREY)
    }

    /// Empty if it has none.
    pub fn value_of_mark(&self, rules: &Ruleset, mark: &CueMark) -> String {
        let Some((text, declared)) = mark.value.as_ref().zip(rules.cues.all[mark.cue].value.as_ref()) else {
            return String::new();
        };
        rules.say(
            &text.filled(|gap, value| self.value_in_words(rules, value, &rules.scripts[declared.gaps[gap]].returns)),
        )
    }

    /// What is written after a variable's name. One that is true needs no more than its name, and one that is false
    /// or holds nothing is not shown.
    pub fn variable_in_words(&self, rules: &Ruleset, value: &Datum, ty: &Type) -> Option<String> {
        match value {
            Datum::Bool(true) => Some(String::new()),
            Datum::Bool(false) | Datum::Nothing => None,
            _ => Some(rules.say(&self.value_in_words(rules, value, ty)))
                .filter(|words| !words.is_empty() && !value.items().is_empty()),
        }
    }

    /// With no id in it. A seat stays `p1`, for the front end that knows who sits there.
    fn value_in_words(&self, rules: &Ruleset, value: &Datum, ty: &Type) -> String {
        let spaced = |id: &str| id.replace(['-', '_'], " ");
        let is_field = |text: &str| rules.fields.iter().any(|field| &*field.name == text);
        match (value, ty) {
            (Datum::List(items), _) if !items.is_empty() => {
                let words = items.iter().take(ITEMS_SHOWN).map(|item| self.value_in_words(rules, item, ty.scalar()));
                Vec::from_iter(words.chain((items.len() > ITEMS_SHOWN).then(|| "…".into()))).join(", ")
            }
            (Datum::Record(members), _) => {
                let member = |(name, held): &(String, Datum)| {
                    let name =
                        rules.cards.get(name.as_str()).map_or_else(|| spaced(name), |card| card.name.to_string());
                    format!("{name} {}", self.value_in_words(rules, held, &Type::Unknown))
                };
                Vec::from_iter(members.iter().take(ITEMS_SHOWN).map(member)).join(", ")
            }
            (Datum::Text(id), Type::Text(Some(domain::CARD_ID))) if rules.cards.contains_key(id.as_str()) => {
                rules.cards[id.as_str()].name.to_string()
            }
            (Datum::Text(name), _) if is_field(name) && self.reworded(name) != *name => self.reworded(name),
            (Datum::Text(name), _) if is_field(name) => spaced(name),
            (Datum::Text(_), Type::Text(Some(domain::DIRECTION))) => value.plain(rules),
            (Datum::Text(id), Type::Text(Some(_))) => spaced(id),
            (Datum::Cell(cell), _) if cell.shape(rules).grid == Grid::Map => place_name(rules, *cell),
            (Datum::Cell(cell), _) => cell.name_on_its_board(rules),
            (Datum::Zone(zone), _) => spaced(&zone.declared(rules).name),
            (Datum::Board(board), _) => spaced(&board.declared(rules).name),
            _ => value.plain(rules),
        }
    }
}

const ITEMS_SHOWN: usize = 30;
