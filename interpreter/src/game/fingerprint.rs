//! Short numbers that tell whether the rules, or a game, are what they were when a save was written.
//! They go by names and never by indices, so that an unrelated card changes no game's fingerprint.

use super::Game;
use super::readings::changed_readings;
use super::view::{Datum, Viewer};
use crate::content::layers::Content;
use crate::content::node::{Entries, Node, Written};
use crate::engine::Reader;
use crate::rules::types::Type;
use crate::table::ids::{CardId, Thing};
use crate::value::{NONE, Value};

/// FNV-1a, which unlike the standard hashers is the same in every version and on every machine.
struct Hash(u64);

impl Hash {
    fn new() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }

    fn bytes(&mut self, bytes: &[u8]) {
        // No text holds this byte, so it keeps one part from running into the next.
        for &byte in bytes.iter().chain(&[0xff]) {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
    }

    fn text(&mut self, text: &str) {
        self.bytes(text.as_bytes());
    }

    fn number(&mut self, number: Value) {
        self.bytes(&number.to_le_bytes());
    }

    fn entries(&mut self, entries: &Entries) {
        for (key, node) in entries {
            self.text(key);
            self.node(node);
        }
    }

    fn node(&mut self, node: &Node) {
        match &node.value {
            Written::Scalar { text, .. } => self.text(text),
            Written::List(items) => items.iter().for_each(|item| self.node(item)),
            Written::Map(entries) => self.entries(entries),
        }
        node.replaced.iter().for_each(|replaced| self.node(replaced));
        self.text("");
    }

    fn value(&mut self, reader: &Reader, value: Value, ty: &Type) {
        match ty {
            Type::Bool | Type::Number => self.number(value),
            _ => self.text(&Datum::seen(reader, Viewer::Referee, value, ty).to_json(reader.rules).to_string()),
        }
    }

    fn thing(&mut self, thing: Option<impl Thing>) {
        self.number(thing.map_or(NONE, Thing::value));
    }

    fn card(&mut self, reader: &Reader, card: CardId) {
        self.text(reader.rules.origin.content.first_id(&reader.face(card).id));
        self.thing(reader.table.owner(card));
        for (field, value) in reader.table.card_notes(card) {
            self.value(reader, value, &reader.rules.fields[field].ty);
        }
        reader.table.attached_to(card).for_each(|attached| self.card(reader, attached));
        self.text("");
    }

    fn table(&mut self, reader: &mut Reader) {
        let (rules, table) = (reader.rules, reader.table);
        for (zone, cards) in table.in_zones().filter(|(_, cards)| !cards.is_empty()) {
            self.text(&zone.declared(rules).name);
            self.thing(zone.holder(rules));
            cards.iter().for_each(|&card| self.card(reader, card));
        }
        for card in table.on_boards() {
            self.thing(table.cell_of(card));
            self.card(reader, card);
        }
        for reading in changed_readings(reader) {
            self.text(&reading.name);
            self.value(reader, reading.value, &rules.vars[reading.var].ty);
        }
    }
}

pub(crate) fn of_text(text: &str) -> u64 {
    let mut hash = Hash::new();
    hash.text(text);
    hash.0
}

/// Of the files as merged, so that neither a YAML comment nor where a file lies makes a difference.
pub(crate) fn of_content(content: &Content) -> u64 {
    let mut hash = Hash::new();
    hash.entries(&content.rules);
    hash.entries(&content.cards_by_first_id());
    content.functions.iter().flatten().for_each(|functions| hash.text(&functions.text));
    hash.0
}

/// As saves and stored tables write it.
pub(crate) fn content_hash(content: &Content) -> String {
    format!("{:016x}", of_content(content))
}

/// Of where every card lies, the variables that have been set, the scores and who is to move. It has 24 bits.
pub(super) fn of_game(game: &Game) -> u32 {
    let mut hash = Hash::new();
    game.read(|reader| hash.table(reader));
    game.scores().into_iter().for_each(|score| hash.number(score));
    game.seat().iter().chain(&game.winners()).for_each(|seat| hash.text(seat));
    hash.number(game.decision.is_some().into());
    (hash.0 ^ hash.0 >> 32) as u32 & 0xff_ffff
}
