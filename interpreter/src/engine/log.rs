//! What happened, in plain sentences. An entry is written once, and each of its parts carries the seats
//! that may read it, so that every seat's log comes from the one record.

use rustc_hash::FxHashSet;

use super::Run;
use super::moves::{Asks, Choice, Move, Question, Spelling};
use crate::rules::ScriptId;
use crate::rules::types::Type;
use crate::table::ids::{Seat, Thing};
use crate::table::{EVERYONE, Place, Seats, only, seat_name};
use crate::value::{NONE, Value};

#[derive(Debug, Default)]
pub(crate) struct Log {
    pub entries: Vec<Entry>,
    pub tracing: bool,
    /// For coverage.
    pub scripts_run: FxHashSet<ScriptId>,
    traced: FxHashSet<String>,
}

impl Log {
    pub fn new(tracing: bool) -> Self {
        Self { tracing, ..Self::default() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Turn,
    Move,
    Effect,
    /// For the designer alone, like `Debug`.
    Trace,
    Debug,
}

/// Whose knowledge something is shown with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Viewer {
    Referee,
    Seat(Seat),
    /// Knows what every seat knows.
    Spectator,
}

impl Viewer {
    pub fn is_among(self, seats: Seats) -> bool {
        match self {
            Self::Referee => true,
            Self::Seat(seat) => seats & only(seat.value()) != 0,
            Self::Spectator => seats == EVERYONE,
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub kind: Kind,
    audience: Seats,
    parts: Vec<Part>,
    /// The card whose script did it.
    cause: Option<Part>,
}

#[derive(Clone, Debug)]
pub(super) struct Part {
    text: String,
    seen: Seats,
    /// The card that it gives away.
    card: Value,
}

impl<T: Into<String>> From<T> for Part {
    fn from(text: T) -> Self {
        Self { text: text.into(), seen: EVERYONE, card: NONE }
    }
}

impl Entry {
    /// `None` if the viewer is not to know of it. Only the referee gets traces and `debug` lines.
    pub fn read(&self, viewer: Viewer) -> Option<String> {
        let word = |(index, part): (usize, &Part)| match index {
            _ if viewer.is_among(part.seen) => part.text.clone(),
            0 => "A card".into(),
            _ => "a card".into(),
        };
        let cause =
            self.cause.iter().filter(|cause| viewer.is_among(cause.seen)).map(|cause| format!(" ({})", cause.text));
        viewer.is_among(self.audience).then(|| self.parts.iter().enumerate().map(word).chain(cause).collect())
    }

    /// The cards that it names to the viewer, in its own words for them.
    pub fn cards(&self, viewer: Viewer) -> impl Iterator<Item = &str> {
        let is_read = move |part: &&Part| part.card != NONE && viewer.is_among(self.audience & part.seen);
        self.parts.iter().filter(is_read).map(|part| part.text.as_str())
    }

    /// What the viewer reads of an effect, less the cards that the engine names and would hide.
    pub fn own_words(&self, viewer: Viewer) -> Option<String> {
        let words = self.parts.iter().filter(|part| part.card == NONE).map(|part| &*part.text);
        (self.kind == Kind::Effect && viewer.is_among(self.audience)).then(|| words.collect())
    }

    /// Whether it names this card to the viewer.
    pub fn shows(&self, viewer: Viewer, card: Value) -> bool {
        viewer.is_among(self.audience) && self.parts.iter().any(|part| part.card == card && viewer.is_among(part.seen))
    }

    pub fn is_for_designer(&self) -> bool {
        matches!(self.kind, Kind::Trace | Kind::Debug)
    }
}

impl Run<'_> {
    /// Builds the entry only if there is a log. The steps are charged either way, so that limits fall alike.
    pub(super) fn record(&mut self, kind: Kind, parts: impl FnOnce(&Self) -> Vec<Part>) {
        let for_designer = matches!(kind, Kind::Trace | Kind::Debug);
        self.steps -= if kind == Kind::Trace { 0 } else { 30 };
        if self.log.as_ref().is_none_or(|log| for_designer && log.entries.len() > crate::limits::TRACE_LINES) {
            return;
        }
        let parts = parts(self);
        let is_news =
            kind == Kind::Effect && self.cause != NONE && parts.first().is_none_or(|first| first.card != self.cause);
        let cause = is_news.then(|| self.mention(self.cause));
        let entry = Entry { kind, audience: if for_designer { 0 } else { EVERYONE }, parts, cause };
        self.log.iter_mut().for_each(|log| log.entries.push(entry.clone()));
    }

    pub(super) fn say(&mut self, parts: impl FnOnce(&Self) -> Vec<Part>) {
        self.record(Kind::Effect, parts);
    }

    pub(super) fn is_tracing(&self) -> bool {
        self.log.as_ref().is_some_and(|log| log.tracing)
    }

    pub(super) fn trace(&mut self, line: impl FnOnce(&Self) -> String) {
        if self.is_tracing() {
            self.record(Kind::Trace, |run| vec![line(run).into()]);
        }
    }

    /// For what is worked out again and again with the same result.
    pub(super) fn trace_once(&mut self, line: impl FnOnce(&Self) -> String) {
        let Some(line) = self.is_tracing().then(|| line(self)) else { return };
        if self.log.as_mut().is_some_and(|log| log.traced.insert(line.clone())) {
            self.trace(|_| line);
        }
    }

    pub(super) fn restrict_last_entry(&mut self, audience: Seats) {
        if let Some(entry) = self.log.as_mut().and_then(|log| log.entries.last_mut()) {
            entry.audience = audience;
        }
    }

    /// Who knows a card, counting what all the seats at the table know as known to everyone.
    pub fn knowers(&self, card: Value) -> Seats {
        let seen = self.table.pieces.get(card as usize).map_or(EVERYONE, |piece| piece.seen);
        let all_know = self.table.players > 1 && self.table.seats().all(|seat| seen & only(seat) != 0);
        if all_know { EVERYONE } else { seen }
    }

    pub(super) fn mention(&self, card: Value) -> Part {
        Part { text: self.face(card).name.to_string(), seen: self.knowers(card), card }
    }

    pub(super) fn mention_value(&self, value: Value, ty: &Type) -> Vec<Part> {
        match ty {
            Type::Card(_) if value != NONE => vec![self.mention(value)],
            Type::Bool => vec![if value == 0 { "no" } else { "yes" }.into()],
            Type::List(_) if self.heap.get(&value).is_empty() => vec!["none".into()],
            Type::List(item) => {
                let items: Vec<_> =
                    self.heap.get(&value).iter().take(50).map(|&v| self.mention_value(v, item)).collect();
                items.join(&Part::from(", "))
            }
            _ => vec![self.show(value, ty).into()],
        }
    }

    fn move_parts(&self, seat: Value, answer: &Move) -> Vec<Part> {
        let mut parts = vec![format!("{}: {}", seat_name(seat), self.text(answer.verb)).into()];
        for word in &answer.words {
            let text = super::show::spell_word(self.rules, &self.table, word);
            let card = if matches!(word.spelling, Spelling::Card(_)) { word.value } else { NONE };
            parts.extend([" ".into(), Part { text, seen: self.knowers(card), card }]);
        }
        parts
    }

    /// Returns the entry's index.
    pub(super) fn log_move(&mut self, question: &Question, answer: &Move) -> usize {
        self.record(Kind::Move, |run| run.move_parts(question.seat, answer));
        if answer.choice == Choice::Decline && matches!(question.asks, Asks::Reaction { .. }) {
            self.restrict_last_entry(only(question.seat));
        }
        if self.is_tracing() {
            // A cached result would hide the modifiers behind it.
            self.scratch.cache.clear();
        }
        self.log.as_mut().map_or(0, |log| {
            log.traced.clear();
            log.entries.len() - 1
        })
    }

    pub(super) fn log_sealed(&mut self, seat: Value) {
        self.record(Kind::Move, |_| vec![format!("{} has chosen.", seat_name(seat)).into()]);
    }

    /// A move names the cards that its effect has turned up.
    pub(super) fn reveal_in_entry(&mut self, index: usize) {
        let Some(mut log) = self.log.take() else { return };
        for part in &mut log.entries[index].parts {
            part.seen |= self.knowers(part.card);
        }
        self.log = Some(log);
    }

    pub(super) fn log_arrival(&mut self, card: Value, from: Place, was_at: Option<Value>) {
        let (rules, to) = (self.rules, self.table.place(card));
        if to == Place::Zone(rules.known_zones.pending) {
            return;
        }
        let is = |place: Place, first: Option<Value>| matches!((place, first), (Place::Zone(zone), Some(first)) if rules.zones[zone as usize].name == rules.zones[first as usize].name);
        self.say(|run| {
            let is_shared = |zone| zone != rules.known_zones.pending && rules.zones[zone as usize].holder == NONE;
            let is_gained = (from == Place::Nowhere || matches!(from, Place::Zone(zone) if is_shared(zone)))
                && run.holder(to) != NONE;
            let at = |cell: Option<Value>| cell.map_or(String::new(), |cell| format!(" on {}", rules.cell_name(cell)));
            let (name, origin) = (run.mention(card), at(was_at));
            let rest = match to {
                Place::Zone(_) if is(from, rules.known_zones.deck) && is(to, rules.known_zones.hand) => {
                    return vec![format!("{} draws ", run.show(run.holder(to), &Type::Seat)).into(), name, ".".into()];
                }
                Place::On(host) => {
                    let end = format!("{}.", at(run.table.cell_of(host)));
                    return vec![name, " is attached to ".into(), run.mention(host), end.into()];
                }
                Place::Zone(_) if is(to, rules.known_zones.discard) && !is_gained => format!("{origin} is discarded."),
                Place::Zone(zone) => format!("{origin} goes to {}.", run.zone_phrase(zone)),
                Place::Cell(cell) if was_at.is_some() => format!("{origin} moves to {}.", rules.cell_name(cell)),
                Place::Cell(cell) => format!(" is placed on {}.", rules.cell_name(cell)),
                Place::Nowhere => format!("{origin} leaves the game."),
            };
            vec![name, rest.into()]
        });
    }
}
