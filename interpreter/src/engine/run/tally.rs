//! What happens to cards and actions in one game, for reports. No rule can read it.

use crate::engine::moves::{Choice, Move, Question, Spelling};
use crate::engine::{Outcome, Run};
use crate::rules::Ruleset;
use crate::rules::places::ZoneRole;
use crate::table::ids::{CardId, Seat, ZoneId};
use crate::table::rng::Rng;
use crate::table::{Place, Table};

#[derive(Debug, Default)]
pub(crate) struct Tally {
    /// Each pair is a seat and a face.
    pub drawn: Vec<(Seat, usize)>,
    pub played: Vec<(Seat, usize)>,
    /// By action: the decisions in which it was legal, and in which it was chosen.
    pub possible: Vec<u64>,
    pub used: Vec<u64>,
    last_possible: Option<usize>,
    /// Whether `offered` is kept, which takes time.
    pub notes_offers: bool,
    /// Each face that a legal move named, once for each decision that had more than one move.
    pub offered: Vec<(Way, usize)>,
    /// How each card that a move did name was named.
    pub chosen: Vec<Way>,
    /// The cards that the rules, with no move naming them, took from a shared zone to a seat's zone in play.
    pub awarded: Vec<(Seat, usize)>,
    /// The cards that this turn's moves have named, and that still lie where they did.
    named: Vec<NamedCard>,
    /// Those that then went to a zone of the seat that named them.
    arrived: Vec<NamedCard>,
    /// The zones whose cards have gone to the same zone of another seat, as the hands of a draft do. A card that is
    /// being played may steal or swap, which makes no draft.
    passed: Vec<ZoneId>,
}

/// How a move names a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Way {
    /// `None` for the answer to a `choose`.
    pub action: Option<usize>,
    /// Whether the card lies in a zone of the seat's own. A swap names one that does and one that does not.
    pub is_held: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct NamedCard {
    pub seat: Seat,
    pub face: usize,
    pub way: Way,
    /// Whether it answers one of `Tally::offered`. The last card of a hand does not, nor does a second copy.
    pub was_offered: bool,
    card: CardId,
    from: Place,
    turn: u32,
}

impl Way {
    /// `None` where naming a card is no way to come by it: it is hidden, reacts, is not in the game, or is somebody's piece.
    fn of(rules: &Ruleset, table: &Table, seat: Seat, choice: Choice, card: CardId, how: Spelling) -> Option<Self> {
        let action = match (choice, how) {
            (Choice::Action(action), Spelling::Card(_)) => Some(action),
            (Choice::Value, Spelling::Card(_)) => None,
            _ => return None,
        };
        match table.place(card) {
            Place::Zone(zone) => Some(Self { action, is_held: zone.declared(rules).holders.contains(seat) }),
            Place::Nowhere => None,
            _ if table.owner(card).is_some() || !table.seen_by(card).contains(seat) => None,
            _ => Some(Self { action, is_held: false }),
        }
    }
}

impl Tally {
    /// The cards that a seat chose and so came by. One that it held already counts only if it would have been passed on.
    pub fn taken(&self) -> impl Iterator<Item = &NamedCard> {
        let is_passed_on = |from: Place| matches!(from, Place::Zone(zone) if self.passed.contains(&zone));
        self.arrived.iter().filter(move |named| !named.way.is_held || is_passed_on(named.from))
    }

    pub(super) fn note_arrival(&mut self, rules: &Ruleset, table: &Table, card: CardId, from: Place, to: ZoneId) {
        let zone = to.declared(rules);
        let role = to.role(rules);
        if let Some(holder) = zone.holder {
            if role == ZoneRole::Hand {
                self.drawn.push((holder, rules.face_of(table, card)));
            }
            if let Place::Zone(from) = from
                && is_pass(rules, table, from, to)
                && !self.passed.contains(&from)
            {
                self.passed.push(from);
            }
        }
        if role != ZoneRole::Pending
            && let Some(index) = self.named.iter().position(|named| named.card == card)
        {
            let named = self.named.swap_remove(index);
            let is_thrown_away = named.way.is_held && role == ZoneRole::Discard;
            if zone.holders.contains(named.seat) && named.turn == table.turn() && !is_thrown_away {
                self.arrived.push(named);
            }
        } else if let Some(holder) = zone.holder
            && zone.in_play
            && is_shared_zone(rules, from)
        {
            self.awarded.push((holder, rules.face_of(table, card)));
        }
    }
}

/// Whether a card goes to the same zone of another seat, while no card is being played.
fn is_pass(rules: &Ruleset, table: &Table, from: ZoneId, to: ZoneId) -> bool {
    from != to
        && from.declared(rules).name == to.declared(rules).name
        && table.in_zone(rules.known_zones.pending).is_empty()
}

fn is_shared_zone(rules: &Ruleset, place: Place) -> bool {
    matches!(place, Place::Zone(zone) if zone.holder(rules).is_none() && zone.role(rules) != ZoneRole::Pending)
}

impl Run<'_> {
    /// As `random_move`, noting what was on offer.
    pub fn tallied_random_move(&mut self, question: &Question, rng: &mut Rng) -> Outcome<Move> {
        let mut tally = self.tally.take().unwrap_or_default();
        let rules = self.rules;
        let seat = question.seat;
        let start = tally.begin_decision(self.rules);
        let mut moves = 0;
        let with_cards = tally.notes_offers;
        let chosen = self.read(|reader| {
            let table = reader.table;
            let note = |choice, card| tally.note_offer(rules, table, seat, choice, card);
            reader.legal_move_among(question, with_cards, note, |count| {
                moves = count;
                rng.below(count)
            })
        })?;
        if with_cards {
            tally.keep_distinct_offers(start, moves);
        }
        tally.note_move(rules, &self.table, seat, &chosen, moves > 1);
        self.tally = Some(tally);
        Ok(chosen)
    }

    /// Notes that a seat chose one of its legal moves.
    pub fn tally_choice(&mut self, seat: Seat, moves: &[Move], chosen: &Move) {
        let Some(tally) = &mut self.tally else { return };
        let (rules, table) = (self.rules, &*self.table);
        let start = tally.begin_decision(rules);
        for legal in moves {
            tally.note_offer(rules, table, seat, legal.choice, None);
            for word in &legal.words {
                tally.note_offer(rules, table, seat, legal.choice, word.card().map(|card| (card, word.spelling)));
            }
        }
        tally.keep_distinct_offers(start, moves.len());
        tally.note_move(rules, table, seat, chosen, moves.len() > 1);
    }
}

impl Tally {
    /// Gives where its offers will start.
    #[inline]
    fn begin_decision(&mut self, rules: &Ruleset) -> usize {
        if self.used.len() != rules.actions.len() {
            self.possible = vec![0; rules.actions.len()];
            self.used = vec![0; rules.actions.len()];
        }
        self.last_possible = None;
        self.offered.len()
    }

    /// Of a legal choice, or of a card that one of its moves names. The moves of one action come together.
    #[inline]
    fn note_offer(
        &mut self,
        rules: &Ruleset,
        table: &Table,
        seat: Seat,
        choice: Choice,
        card: Option<(CardId, Spelling)>,
    ) {
        if self.notes_offers
            && let Some((card, spelling)) = card
        {
            if let Some(way) = Way::of(rules, table, seat, choice, card, spelling) {
                self.offered.push((way, rules.face_of(table, card)));
            }
        } else if let Choice::Action(action) = choice
            && self.last_possible != Some(action)
        {
            self.possible[action] += 1;
            self.last_possible = Some(action);
        }
    }

    /// Of the offers from `start` on, keeps each once; or none, if there was only one move to choose.
    fn keep_distinct_offers(&mut self, start: usize, moves: usize) {
        if moves == 1 {
            return self.offered.truncate(start);
        }
        self.offered[start..].sort_unstable();
        let mut end = start;
        for index in start..self.offered.len() {
            if end == start || self.offered[end - 1] != self.offered[index] {
                self.offered[end] = self.offered[index];
                end += 1;
            }
        }
        self.offered.truncate(end);
    }

    #[inline]
    fn note_move(&mut self, rules: &Ruleset, table: &Table, seat: Seat, chosen: &Move, had_choice: bool) {
        if let Choice::Action(action) = chosen.choice {
            self.used[action] += 1;
        }
        if !self.named.is_empty() || chosen.words.iter().any(|word| word.card().is_some()) {
            self.note_named(rules, table, seat, chosen, had_choice);
        }
    }

    fn note_named(&mut self, rules: &Ruleset, table: &Table, seat: Seat, chosen: &Move, had_choice: bool) {
        let turn = table.turn();
        let is_in_move = |card| chosen.words.iter().any(|word| word.card() == Some(card));
        self.named.retain(|earlier| earlier.turn == turn && !is_in_move(earlier.card));
        let start = self.named.len();
        for word in &chosen.words {
            let Some(card) = word.card() else { continue };
            let Some(way) = Way::of(rules, table, seat, chosen.choice, card, word.spelling) else { continue };
            let face = rules.face_of(table, card);
            let is_copy = self.named[start..].iter().any(|other| (other.way, other.face) == (way, face));
            let was_offered = self.notes_offers && had_choice && !is_copy;
            let from = table.place(card);
            self.chosen.push(way);
            self.named.push(NamedCard { seat, face, way, was_offered, card, from, turn });
        }
    }
}
