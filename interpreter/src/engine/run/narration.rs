//! Putting what a run does into the log. A line is built only if there is a log, and charged either way, so that
//! limits fall alike.

use crate::content::spec::Spelt;
use crate::engine::log::{Deed, Entry, LineKind, SeenCard, Voice};
use crate::engine::moves::{Asks, Move, Question, Spelling};
use crate::engine::show::spell_word;
use crate::engine::words::{Filling, ITEMS_NAMED, Sentence};
use crate::engine::{Outcome, Reader, Run};
use crate::rules::places::ZoneRole;
use crate::rules::tree::Occasion;
use crate::rules::types::Type;
use crate::table::Place;
use crate::table::ids::{CardId, Cell, Seat, Seats, Thing, ZoneId};
use crate::value::{NONE, Value, entries_of};

const LINE_STEPS: usize = 30;

/// What a line of the log calls a variable.
pub(super) struct VariableName {
    /// As "{holder}'s {name}".
    pub template: &'static str,
    pub holder: Option<Filling>,
    pub name: Filling,
}

impl Run<'_> {
    /// Returns the entry's index, if there is a log.
    #[inline(always)]
    pub(super) fn record(
        &mut self,
        kind: LineKind,
        audience: Seats,
        line: impl FnOnce(&Reader) -> Sentence,
    ) -> Option<usize> {
        self.work.budget.exert(LINE_STEPS + self.rules.bulk.long_name / 4);
        if self.log.is_some() { self.write_entry(kind, audience, line) } else { None }
    }

    #[inline(never)]
    fn write_entry(
        &mut self,
        kind: LineKind,
        audience: Seats,
        line: impl FnOnce(&Reader) -> Sentence,
    ) -> Option<usize> {
        let retelling = if kind == LineKind::Effect { self.words_for(Occasion::Log) } else { None };
        let log = self.log.as_mut()?;
        let reader = Reader::new(self.rules, &self.table, &mut self.work);
        let sentence = line(&reader);
        // A card's own doings need not be put down to it.
        let cause = self.cause.filter(|&cause| kind == LineKind::Effect && Some(cause) != sentence.opening_card());
        let cause = cause.map(|cause| reader.name_card(cause));
        log.entries.push(Entry { kind, audience, sentence, cause, voice: Voice::Engine, retelling, deed: None });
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
    pub(in crate::engine) fn say(&mut self, line: impl FnOnce(&Reader) -> Sentence) {
        self.record(LineKind::Effect, Seats::EVERYONE, line);
    }

    /// A line in a script's own words.
    pub(in crate::engine) fn tell(&mut self, voice: Voice, seats: Seats, text: Value) -> Outcome<()> {
        let length = self.read(|reader| reader.text(text).len());
        self.work.budget.charge(length / 4)?;
        let audience = self.table.with_spectators(seats);
        let entry = self.record(LineKind::Effect, audience, |reader| Sentence::of(Filling::figure(reader.text(text))));
        if let Some((log, entry)) = self.log.as_mut().zip(entry) {
            log.entries[entry].voice = voice;
        }
        Ok(())
    }

    /// "p1's gold: 3."
    #[inline(always)]
    pub(super) fn say_value(
        &mut self,
        audience: Seats,
        variable: impl FnOnce(&Reader) -> VariableName,
        value: Value,
        ty: &Type,
    ) {
        if matches!(ty, Type::Text(_) | Type::List(_) | Type::Table(_)) {
            let steps = self.read(|reader| reader.steps_to_mention(value, ty));
            self.work.budget.spend(steps);
        }
        self.record(LineKind::Effect, audience, |reader| reader.new_value(variable(reader), value, ty));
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
        // Of a sealed move the others were told when it was chosen.
        let was_sealed = matches!(question.asks, Asks::Action { sealed: Some(_), .. });
        if is_hidden && !question.is_private && !was_sealed {
            self.log_unseen_choice(question.seat, !audience);
        }
        let entry = self.record(LineKind::Move, audience, |reader| reader.move_line(question.seat, answer));
        if let Some(entry) = entry {
            self.retell_move(entry, question, answer);
        }
        if let Some(log) = &mut self.log {
            log.steps_for_words = 0;
        }
        self.note_deed(|_| Deed::Answered(question.seat));
        if let Some(log) = self.log.as_mut().filter(|log| log.is_tracing) {
            log.allow_traces_again();
            // A cached result would hide the modifiers behind it.
            self.work.cache.clear();
        }
        entry
    }

    pub(super) fn log_unseen_choice(&mut self, seat: Seat, audience: Seats) {
        self.record(LineKind::Move, audience, |_| Sentence::new("{seat} has chosen.").with("seat", seat));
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
    /// "p1: play wolf c3", and for players "p1: play Wolf on c3".
    fn move_line(&self, seat: Seat, made: &Move) -> Sentence {
        let mut spelt = vec![Filling::figure(format!("{seat}: {}", self.text(made.verb)))];
        for word in &made.words {
            let card = CardId::of(word.value);
            let text = Filling::Verbatim(spell_word(self.rules, self.table, word));
            spelt.push(Filling::figure(word.joint.separator()));
            spelt.push(match word.spelling {
                Spelling::Card(Spelt::Place) if self.is_face_down_on_board(card) => text,
                Spelling::Card(_) => Filling::Card(card, self.table.knowers(card), Box::new(text)),
                _ => text,
            });
        }
        let plain = Sentence::new("{seat}: {move}").with("seat", seat).with("move", self.name_move(made));
        Sentence::of(Filling::twofold(Filling::Joined(spelt, ""), plain))
    }

    fn new_value(&self, variable: VariableName, value: Value, ty: &Type) -> Sentence {
        let about = |template| {
            let sentence = Sentence::new(template).with("name", variable.name.clone());
            match &variable.holder {
                Some(holder) => sentence.with("holder", holder.clone()),
                None => sentence,
            }
        };
        let both = Filling::twofold(self.transcribed_value(value, ty), self.name_value(value, ty));
        let line = Sentence::new("{variable}: {value}.").with("variable", about(variable.template)).with("value", both);
        let plain = match (&variable.holder, value != 0) {
            // The table shows that a list has been cleared, and players need no line for it.
            _ if matches!(ty, Type::List(_)) && self.items(&value).is_empty() => "",
            _ if *ty != Type::Bool => return line,
            (Some(_), true) => "{holder}: {name}.",
            (Some(_), false) => "{holder}: no longer {name}.",
            (None, true) => "Now: {name}.",
            (None, false) => "No longer: {name}.",
        };
        Sentence::of(Filling::twofold(line, about(plain)))
    }

    fn is_face_down_on_board(&self, card: CardId) -> bool {
        self.table.cell_of(card).is_some() && self.table.knowers(card) != Seats::EVERYONE
    }

    fn transcribed_value(&self, value: Value, ty: &Type) -> Filling {
        match ty {
            Type::Card(_) if value != NONE => self.name_card(CardId::of(value)),
            Type::Bool => Filling::figure(if value == 0 { "no" } else { "yes" }),
            Type::Table(_) if self.items(&value).len() <= 1 => Filling::figure("none"),
            Type::Table(entry) => {
                let both = |(key, held)| {
                    Filling::Joined(
                        vec![self.transcribed_value(key, &entry.0), self.transcribed_value(held, &entry.1)],
                        " ",
                    )
                };
                Filling::Joined(entries_of(self.items(&value)).take(ITEMS_NAMED).map(both).collect(), ", ")
            }
            Type::List(_) if value == NONE => Filling::figure("none"),
            Type::List(item) if **item == Type::Number => self.name_value(value, ty),
            Type::List(item) => {
                let items = self.items(&value).iter().take(ITEMS_NAMED);
                Filling::Joined(items.map(|&value| self.transcribed_value(value, item)).collect(), ", ")
            }
            _ => Filling::Verbatim(self.show(value, ty)),
        }
    }

    /// What `new_value` costs beyond a plain line. It is mostly the memory that the log takes.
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

    fn arrival(&self, card: CardId, from: Place, was_at: Option<Cell>) -> Sentence {
        let rules = self.rules;
        let is_drawn = matches!(from, Place::Zone(zone) if zone.role(rules) == ZoneRole::Deck);
        let from_there = |template| Sentence::new(template).with("card", self.name_card_on(card, was_at));
        match self.table.place(card) {
            Place::Zone(zone) if is_drawn && zone.role(rules) == ZoneRole::Hand => {
                let nobody = || Filling::twofold(Filling::figure("()"), Filling::phrase("somebody"));
                from_there("{seat} draws {card}.").with("seat", zone.holder(rules).map_or_else(nobody, Filling::Seat))
            }
            Place::On(host) => {
                let line = Sentence::new("{card} is attached to {host}.").with("card", self.name_card(card));
                line.with("host", self.name_card_on(host, self.table.cell_of(host)))
            }
            Place::Zone(zone) if zone.role(rules) == ZoneRole::Discard && !self.is_gained(from, zone) => {
                from_there("{card} is discarded.")
            }
            Place::Zone(zone) => from_there("{card} goes to {zone}.").with("zone", self.name_zone(zone)),
            Place::Cell(cell) if was_at.is_some() => {
                from_there("{card} moves to {cell}.").with("cell", self.name_cell(cell))
            }
            Place::Cell(cell) => from_there("{card} is placed on {cell}.").with("cell", self.name_cell(cell)),
            Place::Nowhere => from_there("{card} leaves the game."),
        }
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
