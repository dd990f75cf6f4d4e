//! Putting what a run does into the log. A line is built only if there is a log, and charged either way, so that
//! limits fall alike.

use crate::content::spec::Spelt;
use crate::engine::log::{Deed, Entry, LineKind, Phrase, SeenCard, Voice};
use crate::engine::moves::{Asks, Move, Question, Spelling};
use crate::engine::show::spell_word;
use crate::engine::{Outcome, Reader, Run};
use crate::rules::places::ZoneRole;
use crate::rules::types::Type;
use crate::table::Place;
use crate::table::ids::{CardId, Cell, Seat, Seats, Thing, ZoneId};
use crate::value::{NONE, Value, entries_of};

const LINE_STEPS: usize = 30;
/// Items of a list that a line names.
const ITEMS_NAMED: usize = 50;

impl Run<'_> {
    /// Returns the entry's index, if there is a log.
    #[inline(always)]
    pub(super) fn record(
        &mut self,
        kind: LineKind,
        audience: Seats,
        parts: impl FnOnce(&Reader) -> Vec<Phrase>,
    ) -> Option<usize> {
        self.work.budget.exert(LINE_STEPS + self.rules.bulk.long_name / 4);
        self.log.as_ref()?;
        self.write_entry(kind, audience, parts)
    }

    #[inline(never)]
    fn write_entry(
        &mut self,
        kind: LineKind,
        audience: Seats,
        parts: impl FnOnce(&Reader) -> Vec<Phrase>,
    ) -> Option<usize> {
        let log = self.log.as_mut()?;
        let reader = Reader::new(self.rules, &self.table, &mut self.work);
        let parts = parts(&reader);
        // A card's own doings need not be put down to it.
        let subject = parts.first().and_then(|first| first.card);
        let cause = self.cause.filter(|&cause| kind == LineKind::Effect && Some(cause) != subject);
        log.entries.push(Entry {
            kind,
            audience,
            parts,
            cause: cause.map(|cause| reader.mention(cause)),
            voice: Voice::Engine,
            deed: None,
        });
        Some(log.entries.len() - 1)
    }

    /// Says what the entry that has just been written tells of.
    #[inline(always)]
    pub(super) fn note_deed(&mut self, deed: impl FnOnce(&Self) -> Deed) {
        let deed = self.log.is_some().then(|| deed(self));
        if let Some(entry) = self.log.as_mut().and_then(|log| log.entries.last_mut()) {
            entry.deed = deed;
        }
    }

    pub(super) fn as_seen(&self, card: CardId) -> SeenCard {
        SeenCard { card, face: self.rules.face_of(&self.table, card), owner: self.table.owner(card) }
    }

    #[inline(always)]
    pub(in crate::engine) fn say(&mut self, parts: impl FnOnce(&Reader) -> Vec<Phrase>) {
        self.record(LineKind::Effect, Seats::EVERYONE, parts);
    }

    /// A line in a script's own words.
    pub(in crate::engine) fn tell(&mut self, voice: Voice, seats: Seats, text: Value) -> Outcome<()> {
        let length = self.read(|reader| reader.text(text).len());
        self.work.budget.charge(length / 4)?;
        let audience = self.table.with_spectators(seats);
        let entry = self.record(LineKind::Effect, audience, |reader| vec![reader.text(text).into()]);
        if let Some((log, entry)) = self.log.as_mut().zip(entry) {
            log.entries[entry].voice = voice;
        }
        Ok(())
    }

    /// "Gold: 3.", where `subject` is "Gold".
    #[inline(always)]
    pub(super) fn say_value(
        &mut self,
        audience: Seats,
        subject: impl FnOnce(&Reader) -> Vec<Phrase>,
        value: Value,
        ty: &Type,
    ) {
        if matches!(ty, Type::Text(_) | Type::List(_) | Type::Table(_)) {
            let steps = self.read(|reader| reader.steps_to_mention(value, ty));
            self.work.budget.spend(steps);
        }
        self.record(LineKind::Effect, audience, |reader| {
            [subject(reader), vec![": ".into()], reader.mention_value(value, ty), vec![".".into()]].concat()
        });
    }

    #[inline(always)]
    pub(super) fn is_tracing(&self) -> bool {
        self.log.as_ref().is_some_and(|log| log.is_tracing)
    }

    #[inline(always)]
    pub(super) fn trace(&mut self, line: impl FnOnce(&Reader) -> String) {
        if self.is_tracing() {
            self.read(|reader| reader.aside(LineKind::Trace, line(reader)));
        }
    }

    /// Returns the entry's index, if there is a log.
    #[inline(always)]
    pub(super) fn log_move(&mut self, question: &Question, answer: &Move) -> Option<usize> {
        let is_hidden = question.hides(self.rules, answer);
        let audience = if is_hidden { Seats::only(question.seat) } else { Seats::EVERYONE };
        if is_hidden && !question.is_private && !matches!(question.asks, Asks::Action { sealed: Some(_), .. }) {
            self.log_unseen_choice(question.seat, !audience);
        }
        let entry = self.record(LineKind::Move, audience, |reader| {
            let mut parts = vec![format!("{}: {}", question.seat, reader.text(answer.verb)).into()];
            for word in &answer.words {
                let text = spell_word(reader.rules, reader.table, word);
                parts.push(word.joint.separator().into());
                parts.push(match word.spelling {
                    Spelling::Card(Spelt::Place) if reader.is_face_down_on_board(CardId::of(word.value)) => text.into(),
                    Spelling::Card(_) => Phrase::about(reader.table, CardId::of(word.value), text),
                    _ => text.into(),
                });
            }
            parts
        });
        self.note_deed(|_| Deed::Answered(question.seat));
        if let Some(log) = self.log.as_mut().filter(|log| log.is_tracing) {
            log.allow_traces_again();
            // A cached result would hide the modifiers behind it.
            self.work.cache.clear();
        }
        entry
    }

    pub(super) fn log_unseen_choice(&mut self, seat: Seat, audience: Seats) {
        self.record(LineKind::Move, audience, |_| vec![format!("{seat} has chosen.").into()]);
    }

    /// `was_at` is the cell that it lay in, itself or by its host.
    #[inline(always)]
    pub(super) fn log_arrival(&mut self, card: CardId, from: Place, was_at: Option<Cell>) {
        if self.table.place(card) != Place::Zone(self.rules.known_zones.pending) {
            self.say(|reader| reader.arrival(card, from, was_at));
            self.note_deed(|run| {
                let emptied = match from {
                    Place::Zone(zone) if run.table.in_zone(zone).is_empty() => Some(zone),
                    _ => None,
                };
                Deed::Moved { seen: run.as_seen(card), to: run.table.place(card), emptied }
            });
        }
    }
}

impl Reader<'_> {
    pub(in crate::engine) fn mention(&self, card: CardId) -> Phrase {
        Phrase::naming(self.rules, self.table, card)
    }

    fn is_face_down_on_board(&self, card: CardId) -> bool {
        self.table.cell_of(card).is_some() && self.table.knowers(card) != Seats::EVERYONE
    }

    fn mention_value(&self, value: Value, ty: &Type) -> Vec<Phrase> {
        match ty {
            Type::Card(_) if value != NONE => vec![self.mention(CardId::of(value))],
            Type::Bool => vec![if value == 0 { "no" } else { "yes" }.into()],
            Type::Table(_) if self.items(&value).len() <= 1 => vec!["none".into()],
            Type::Table(entry) => {
                let mention = |(key, held)| {
                    [self.mention_value(key, &entry.0), self.mention_value(held, &entry.1)].join(&Phrase::from(" "))
                };
                Vec::from_iter(entries_of(self.items(&value)).take(ITEMS_NAMED).map(mention)).join(&Phrase::from(", "))
            }
            Type::List(_) if value == NONE => vec!["none".into()],
            Type::List(item) if **item == Type::Number => {
                let numbers = self.items(&value).iter().take(ITEMS_NAMED);
                vec![Vec::from_iter(numbers.map(Value::to_string)).join(", ").into()]
            }
            Type::List(item) => {
                let items = self.items(&value).iter().take(ITEMS_NAMED);
                Vec::from_iter(items.map(|&value| self.mention_value(value, item))).join(&Phrase::from(", "))
            }
            _ => vec![self.show(value, ty).into()],
        }
    }

    /// What `mention_value` costs beyond a plain line. It is mostly the memory that the log takes.
    fn steps_to_mention(&self, value: Value, ty: &Type) -> usize {
        match ty {
            Type::Text(_) => self.text(value).len() / 8,
            Type::Table(entry) => {
                let steps = |(key, held)| self.steps_to_mention(key, &entry.0) + self.steps_to_mention(held, &entry.1);
                let each = 16 + self.rules.bulk.long_name / 4;
                entries_of(self.items(&value)).take(ITEMS_NAMED).map(|entry| each + steps(entry)).sum()
            }
            Type::List(item) if **item == Type::Number => self.items(&value).len().min(ITEMS_NAMED),
            Type::List(item) => {
                let each = 8 + self.rules.bulk.long_name / 8;
                self.items(&value).iter().take(ITEMS_NAMED).map(|&one| each + self.steps_to_mention(one, item)).sum()
            }
            _ => 0,
        }
    }

    fn arrival(&self, card: CardId, from: Place, was_at: Option<Cell>) -> Vec<Phrase> {
        let (rules, to, name) = (self.rules, self.table.place(card), self.mention(card));
        let on = |cell: Option<Cell>| cell.map_or(String::new(), |cell| format!(" on {}", cell.name(rules)));
        let origin = on(was_at);
        let is_drawn = matches!(from, Place::Zone(zone) if zone.role(rules) == ZoneRole::Deck);
        let rest = match to {
            Place::Zone(zone) if is_drawn && zone.role(rules) == ZoneRole::Hand => {
                let drawer = zone.holder(rules).map_or("()".into(), |seat| seat.to_string());
                return vec![format!("{drawer} draws ").into(), name, ".".into()];
            }
            Place::On(host) => {
                let end = format!("{}.", on(self.table.cell_of(host)));
                return vec![name, " is attached to ".into(), self.mention(host), end.into()];
            }
            Place::Zone(zone) if zone.role(rules) == ZoneRole::Discard && !self.is_gained(from, zone) => {
                format!("{origin} is discarded.")
            }
            Place::Zone(zone) => format!("{origin} goes to {}.", zone.phrase(rules)),
            Place::Cell(cell) if was_at.is_some() => format!("{origin} moves to {}.", cell.name(rules)),
            Place::Cell(cell) => format!(" is placed on {}.", cell.name(rules)),
            Place::Nowhere => format!("{origin} leaves the game."),
        };
        vec![name, rest.into()]
    }

    /// Whether a seat gets a card that was new or was nobody's, as when it buys one into its discard pile.
    fn is_gained(&self, from: Place, to: ZoneId) -> bool {
        let was_nobodys = match from {
            Place::Nowhere => true,
            Place::Zone(zone) => zone.holder(self.rules).is_none() && zone != self.rules.known_zones.pending,
            Place::Cell(_) | Place::On(_) => false,
        };
        was_nobodys && to.holder(self.rules).is_some()
    }
}
