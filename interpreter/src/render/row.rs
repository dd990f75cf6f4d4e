//! A zone that is laid out as a row, and the moves that name a gap in it.

use std::sync::Arc;

use super::spec::RowSpec;
use crate::game::view::{Datum, Ground, KnownCard, Pointer, WordView};
use crate::rules::Ruleset;
use crate::table::ids::{Seat, ZoneId};

pub(crate) struct CardRow {
    /// The first of its name, if each seat has one.
    first: ZoneId,
    /// The verbs of the actions that choose a gap.
    pub gaps: Vec<Arc<str>>,
    /// The name of the field that is written by each card.
    pub caption: Option<String>,
    /// Words for where it starts and where it ends.
    pub ends: Vec<String>,
}

impl CardRow {
    /// `None` if the game has no such zone.
    pub(super) fn new(rules: &Ruleset, name: &str, spec: &RowSpec) -> Option<Self> {
        let first = rules.zone_ids().find(|zone| &*zone.declared(rules).name == name)?;
        let caption = spec.caption.as_deref().map(|name| match rules.options.get(name) {
            Some(option) => Datum::of_option(rules, option).plain(rules),
            None => name.into(),
        });
        let gaps = spec.gaps.iter().map(|verb| verb.text.clone()).collect();
        Some(Self { first, gaps, caption, ends: spec.ends.clone() })
    }

    pub fn lays_out(&self, rules: &Ruleset, zone: ZoneId) -> bool {
        zone.declared(rules).name == self.first.declared(rules).name
    }

    /// The one whose gaps a seat chooses: the shared one, or its own.
    pub fn zone_for(&self, rules: &Ruleset, seat: Seat) -> ZoneId {
        self.first.of_seat(rules, seat)
    }

    /// Whether the cards only lie side by side, and their order is of no interest.
    pub fn is_plain(&self) -> bool {
        self.gaps.is_empty() && self.caption.is_none() && self.ends.is_empty()
    }

    pub fn has_gaps_for(&self, verb: &str) -> bool {
        self.gaps.iter().any(|known| &**known == verb)
    }

    /// How many cards lie before the gap that a word names: it is that number, or the card just after the gap.
    pub fn gap_of(zone: ZoneId, word: &WordView) -> Option<usize> {
        match &word.points_at {
            Pointer::Number(number) => usize::try_from(*number).ok(),
            Pointer::Card(card) => {
                card.spot.as_ref().filter(|spot| spot.ground == Ground::Zone(zone)).map(|spot| spot.position)
            }
            _ => None,
        }
    }

    pub fn caption_of(&self, rules: &Ruleset, card: &KnownCard) -> Option<String> {
        let name = self.caption.as_deref()?;
        let &(field, _) = card.printed(rules).values.iter().find(|(field, _)| &*rules.fields[*field].name == name)?;
        Some(rules.say(&card.printed_and_now(rules, field).1.plain(rules)))
    }
}
