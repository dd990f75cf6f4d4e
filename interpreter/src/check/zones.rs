//! Zones: whose they are, who sees into them, and rows of them.

use std::sync::Arc;

use super::Checker;
use crate::content::de::Named;
use crate::content::node::Word;
use crate::content::spec::{Per, SeenBy, ZoneSpec};
use crate::diagnostic::Diagnostic;
use crate::limits;
use crate::rules::names::Symbol;
use crate::rules::{KnownZones, Role, Zone};
use crate::table::ids::{Seats, Thing, ZoneId};

fn open_zone(name: Arc<str>) -> Zone {
    Zone {
        name,
        holder: None,
        is_per_team: false,
        holders: Seats::NOBODY,
        seen_by: SeenBy::All,
        in_play: false,
        only_top: false,
        shows: Vec::new(),
        covers: Vec::new(),
    }
}

/// `pile_1`, `pile_2` and so on for a zone with a `count`, and otherwise its own name.
fn names_of(name: &Word, zone: &ZoneSpec) -> Vec<Word> {
    let numbered = |number| Word { text: format!("{name}_{number}").into(), span: name.span.clone() };
    match zone.count {
        Some(count) => (1..=count.clamp(1, limits::ZONES_IN_A_ROW)).map(numbered).collect(),
        None => vec![name.clone()],
    }
}

impl Checker {
    fn declare_zone(&mut self, name: &Word, zone: &ZoneSpec) -> ZoneId {
        let (first, is_per_team) = (ZoneId::at(self.rules.zones.len()), zone.per == Some(Per::Team));
        for holder in self.holders(name, if is_per_team { Some(Per::Seat) } else { zone.per }) {
            let holders = match holder {
                Some(seat) if is_per_team => self.rules.partners(seat),
                holder => Seats::from_iter(holder),
            };
            let ZoneSpec { seen_by, in_play, only_top, .. } = *zone;
            let open = open_zone(name.text.clone());
            self.rules.zones.push(Zone { holder, is_per_team, holders, seen_by, in_play, only_top, ..open });
        }
        first
    }

    /// Once the cards' fields are known.
    pub(super) fn declare_fields_of_zones(&mut self, zones: &Named<ZoneSpec>) {
        for (name, zone) in zones.iter() {
            let (shows, covers) = (self.printed_fields(&zone.shows), self.printed_fields(&zone.covers));
            if let Some(both) = zone.covers.iter().find(|field| zone.shows.iter().any(|shown| shown.text == field.text))
            {
                let fault = Diagnostic::error("wrong-value", format!("`{name}` both shows and covers `{both}`"));
                self.report(fault.at(&both.span).help("take it out of one of the lists"));
            }
            if let Some(common) = zone.covers.iter().find(|field| matches!(&***field, "id" | "name" | "kind")) {
                let fault = Diagnostic::error("wrong-value", format!("whoever sees a card knows its `{common}`"));
                self.report(fault.at(&common.span).help("hide the cards with `seen_by`, and list what it `shows`"));
            }
            covers.iter().for_each(|&field| self.rules.fields[field].is_covered = true);
            let names = names_of(name, zone);
            for declared in self.rules.zones.iter_mut().filter(|known| names.iter().any(|name| name.text == known.name))
            {
                declared.shows = shows.clone();
                declared.covers = covers.clone();
            }
        }
    }

    /// Kinds may each have a field of their own by one name.
    fn printed_fields(&mut self, names: &[Word]) -> Vec<usize> {
        let mut found = Vec::new();
        for name in names {
            let printed = self.rules.fields.iter().enumerate().filter(|(_, field)| field.role == Role::Printed);
            let named = Vec::from_iter(printed.clone().filter(|(_, field)| field.name == name.text).map(|(at, _)| at));
            match named.first() {
                Some(&field) => self.rules.names.note_use(Symbol::Field(field), &name.span),
                None => {
                    let fault = Diagnostic::error("unknown-field", format!("no card has a printed field `{name}`"));
                    self.faults.push(fault.at(&name.span).suggest(name, printed.map(|(_, field)| &field.name)));
                }
            }
            found.extend(named);
        }
        found
    }

    pub(super) fn declare_zones(&mut self, zones: &Named<ZoneSpec>) {
        for (name, zone) in zones.iter() {
            self.require_holder(name, zone.seen_by, matches!(zone.per, Some(Per::Seat | Per::Team)));
            self.require_fixed_teams(name, zone.per);
            self.rules.names.define(Symbol::Zone(self.rules.zones.len()), &name.span);
            let row = Vec::from_iter(names_of(name, zone).iter().map(|name| self.declare_zone(name, zone)));
            let Some(count) = zone.count else { continue };
            if row.len() != count as usize {
                let message = format!("a row has from 1 to {} zones", limits::ZONES_IN_A_ROW);
                self.report(Diagnostic::error("limit", message).at(&name.span).help("change its `count`"));
            }
            self.rules.zone_rows.insert(name.text.clone(), row);
        }
        if let Some((name, _)) = zones.iter().find(|(name, _)| &**name == "pending") {
            let fault = Diagnostic::error("duplicate", "every game has the zone `pending`, where played cards wait");
            self.report(fault.at(&name.span).help("remove this line, or choose another name"));
        }
        self.rules.zones.push(open_zone("pending".into()));
        let first = |name: &str| self.rules.zones.iter().position(|zone| &*zone.name == name).map(ZoneId::at);
        let pending = ZoneId::at(self.rules.zones.len() - 1);
        self.rules.known_zones = KnownZones {
            deck: first("deck"),
            hand: first("hand"),
            discard: first("discard"),
            reshuffle: None,
            pending,
        };
        for (name, source) in zones.iter().filter_map(|(name, zone)| Some((name, zone.reshuffle.as_ref()?))) {
            match self.reshuffled_zone(name, source) {
                Ok(zone) => {
                    self.rules.known_zones.reshuffle = Some(zone);
                    self.rules.names.note_use(Symbol::Zone(zone.index()), &source.span);
                }
                Err(fault) => self.report(fault.at(&source.span)),
            }
        }
    }

    /// The first of the zones called `source`, if `name` may be refilled from it.
    fn reshuffled_zone(&self, name: &str, source: &str) -> Result<ZoneId, Diagnostic> {
        let zones = &self.rules.zones;
        let wrong = |message| Diagnostic::error("wrong-value", message);
        let Some(deck) = self.rules.known_zones.deck.filter(|_| name == "deck") else {
            let fault = wrong(format!("`draw` takes from `deck`, so `{name}` is never reshuffled"));
            return Err(fault.help("call this zone `deck`, or refill it in a script with `move_to` and `shuffle`"));
        };
        let others = zones.iter().map(|zone| &*zone.name).filter(|&known| known != name);
        let found = zones.iter().position(|zone| &*zone.name == source && source != name).ok_or_else(|| {
            Diagnostic::error("unknown-zone", format!("there is no other zone `{source}`")).suggest(source, others)
        })?;
        if zones[found].holders != zones[deck.index()].holders {
            return Err(wrong(format!("only one of `deck` and `{source}` is shared")).help("give both the same `per`"));
        }
        Ok(ZoneId::at(found))
    }
}
