//! Moving cards, with all that follows from it: who owns and who has seen them, what is in play, the
//! log, and the signals `left` and `entered`, which are raised only once every card has moved.

use smallvec::SmallVec;

use super::signals::BorrowedTrigger;
use crate::engine::interpreter::Few;
use crate::engine::show::BLANK;
use crate::engine::stop::{Outcome, Stop, fault, over_limit};
use crate::engine::words::{Filling, Sentence};
use crate::engine::{ListOf, Run};
use crate::limits;
use crate::rules::signal;
use crate::table::ids::{CardId, Cell, Seat, Seats, Thing, ZoneId};
use crate::table::{Note, Place};
use crate::value::Value;

/// The cards that one verb has brought into play and taken out of it.
#[derive(Default)]
struct Traffic {
    entered: SmallVec<[CardId; 4]>,
    left: SmallVec<[CardId; 4]>,
    borrowed: Vec<BorrowedTrigger>,
}

/// To the bottom of a zone.
pub(in crate::engine) const UNDER: usize = usize::MAX;

/// Where new cards go.
#[derive(Clone, Copy)]
pub(in crate::engine) enum Destinations {
    One(Place),
    Cells(ListOf<Cell>),
}

impl Run<'_> {
    /// Copies of each model at each place, by default for the place's holder.
    pub(in crate::engine) fn create(
        &mut self,
        models: ListOf<CardId>,
        copies: Value,
        places: Destinations,
        owner: Option<Seat>,
    ) -> Outcome<ListOf<CardId>> {
        let first = self.table.pieces().len();
        let mut traffic = Traffic::default();
        let place_count = if let Destinations::Cells(cells) = places { self.work.len(cells) } else { 1 };
        let model_count = if copies > 0 { self.work.len(models) } else { 0 };
        self.work.budget.spend(place_count / 4);
        for place in 0..place_count {
            let to = match places {
                Destinations::One(place) => place,
                Destinations::Cells(cells) => Place::Cell(self.work.nth(cells, place)),
            };
            let owner = owner.or_else(|| self.rules.holder_of(&self.table, to));
            for model in 0..model_count {
                for _ in 0..copies {
                    let card = self.make(self.work.nth(models, model), owner, to)?;
                    self.relocate(card, to, UNDER, &mut traffic)?;
                }
            }
        }
        let made = first..self.table.pieces().len();
        self.announce(&traffic)?;
        if made.len() == 1 { Ok(ListOf::of(made.start as Value)) } else { self.work.list(made.map(CardId::at)) }
    }

    /// Lays a new copy of a card by hand, raising no signal.
    pub fn lay(&mut self, model: CardId, owner: Option<Seat>, to: Place) -> Outcome<CardId> {
        let card = self.make(model, owner, to)?;
        self.relocate(card, to, UNDER, &mut Traffic::default())?;
        self.table.set_owner(card, owner);
        Ok(card)
    }

    /// Takes a card off the table by hand, raising no signal. Nobody can then take it for a hidden one.
    pub fn clear_away(&mut self, card: CardId) -> Outcome<()> {
        self.relocate(card, Place::Nowhere, 0, &mut Traffic::default())?;
        self.table.set_seen(card, Seats::EVERYONE);
        self.table.set_sample(card, None);
        Ok(())
    }

    /// A copy of any card, which is yet to be put in its place.
    #[inline(always)]
    fn make(&mut self, model: CardId, owner: Option<Seat>, place: Place) -> Outcome<CardId> {
        if self.table.pieces().len() == limits::PIECES {
            return Err(too_many_pieces());
        }
        let sample = if self.sampled.is_empty() { None } else { self.take_sample_of(model) };
        let imagined = self.tape.as_ref().and_then(|tape| tape.face_for(self.table.pieces().len()));
        let face = imagined.unwrap_or_else(|| self.rules.face_of(&self.table, model));
        let pack = self.pack_for(owner, place);
        Ok(self.table.add_piece(face, owner, pack, sample))
    }

    fn take_sample_of(&mut self, model: CardId) -> Option<u16> {
        self.work.budget.spend(self.sampled.len() / 64);
        let index = self.sampled.iter().position(|&(card, _)| card == model)?;
        Some(self.sampled.swap_remove(index).1)
    }

    /// In a zone the cards keep their order, from `depth` cards down.
    pub(in crate::engine) fn move_cards(&mut self, cards: &[CardId], to: Place, depth: usize) -> Outcome<()> {
        let mut traffic = Traffic::default();
        for (index, &card) in cards.iter().enumerate() {
            self.relocate(card, to, depth.saturating_add(index), &mut traffic)?;
        }
        self.announce(&traffic)
    }

    /// Under so many of the zone's other cards, also if some are there already.
    pub(in crate::engine) fn insert_cards(&mut self, cards: &[CardId], zone: ZoneId, above: usize) -> Outcome<()> {
        for &card in cards {
            if self.table.place(card) == Place::Zone(zone) {
                self.table.put(card, Place::Zone(zone), UNDER);
            }
        }
        self.work.budget.spend(cards.len() * self.table.in_zone(zone).len() / 64);
        self.move_cards(cards, Place::Zone(zone), above)
    }

    /// `first` is the first of the zones of one name.
    pub(in crate::engine) fn pass_round(&mut self, seats: ListOf<Seat>, first: ZoneId) -> Outcome<()> {
        let seats = self.work.distinct(seats)?;
        let rules = self.rules;
        let seats = self.work.copy(seats);
        if seats.len() < 2 {
            return Ok(());
        }
        let passes = Vec::from_iter(seats.iter().copied().zip(seats.iter().copied().cycle().skip(1)));
        let held =
            Vec::from_iter(seats.iter().map(|&seat| Few::from_slice(self.table.in_zone(first.of_seat(rules, seat)))));
        let mut traffic = Traffic::default();
        for (&(_, taker), cards) in passes.iter().zip(&held) {
            self.move_unlogged(cards, first.of_seat(rules, taker), &mut traffic)?;
        }
        self.say(|_| {
            let pass =
                |&(giver, taker)| Sentence::new("{giver} to {taker}").with("giver", giver).with("taker", taker).into();
            let line = Sentence::new("Each {zone} is passed on: {passes}.");
            let line = line.with("zone", Filling::word(&first.declared(rules).name));
            line.with("passes", Filling::Joined(passes.iter().map(pass).collect(), ", "))
        });
        self.announce(&traffic)
    }

    /// To the bottom, for one line of the log to stand for all the cards.
    fn move_unlogged(&mut self, cards: &[CardId], to: ZoneId, traffic: &mut Traffic) -> Outcome<()> {
        let log = self.log.take();
        let moved = cards.iter().try_for_each(|&card| self.relocate(card, Place::Zone(to), UNDER, traffic));
        self.log = log;
        moved
    }

    pub(in crate::engine) fn discard(&mut self, cards: &[CardId]) -> Outcome<()> {
        let mut traffic = Traffic::default();
        for &card in cards {
            self.shed(card, &mut traffic)?;
        }
        self.announce(&traffic)
    }

    /// To its owner's discard pile or the shared one, or else out of the game.
    fn shed(&mut self, card: CardId, traffic: &mut Traffic) -> Outcome<()> {
        let to = match (self.rules.known_zones.discard, self.piece(card)?.owner) {
            (Some(pile), Some(owner)) => Place::Zone(pile.of_seat(self.rules, owner)),
            (Some(pile), None) if pile.holder(self.rules).is_none() => Place::Zone(pile),
            _ => Place::Nowhere,
        };
        if to == self.table.place(card) { Ok(()) } else { self.relocate(card, to, 0, traffic) }
    }

    pub(in crate::engine) fn draw(&mut self, seat: Seat, count: Value) -> Outcome<Few<CardId>> {
        let (rules, zones) = (self.rules, &self.rules.known_zones);
        let (Some(deck), Some(hand)) = (zones.deck, zones.hand) else { return Ok(Few::new()) };
        let deck = deck.of_seat(rules, seat);
        let hand = hand.of_seat(rules, seat);
        let count = count.max(0) as usize;
        self.work.budget.charge(2)?;
        let mut cards = self.take_top(deck, count, hand)?;
        if let Some(source) = zones.reshuffle
            && cards.len() < count
        {
            self.reshuffle(source.of_seat(rules, seat), deck)?;
            cards.extend(self.take_top(deck, count - cards.len(), hand)?);
        }
        Ok(cards)
    }

    fn take_top(&mut self, from: ZoneId, count: usize, to: ZoneId) -> Outcome<Few<CardId>> {
        let pile = self.table.in_zone(from);
        let cards = Few::from_slice(&pile[..count.min(pile.len())]);
        self.move_cards(&cards, Place::Zone(to), UNDER)?;
        Ok(cards)
    }

    fn reshuffle(&mut self, source: ZoneId, deck: ZoneId) -> Outcome<()> {
        let cards = Few::from_slice(self.table.in_zone(source));
        if cards.is_empty() {
            return Ok(());
        }
        let mut traffic = Traffic::default();
        self.move_unlogged(&cards, deck, &mut traffic)?;
        self.say(|reader| {
            Sentence::new("{pile} goes to {zone}.")
                .with("pile", reader.name_zone(source))
                .with("zone", reader.name_zone(deck))
        });
        self.shuffle(deck);
        self.announce(&traffic)
    }

    pub(in crate::engine) fn shuffle(&mut self, zone: ZoneId) {
        if self.table.merge_packs(zone) {
            self.work.budget.spend(self.table.pieces().len() / 8);
        }
        self.table.shuffle(zone, zone.declared(self.rules).viewers());
        self.shuffle_by_tape(zone);
        if self.rules.secrecy.of_single_cards {
            self.expose_shuffled(zone);
        }
        self.work.budget.spend(self.table.in_zone(zone).len() / 2);
        self.say(|reader| Sentence::new("{zone} is shuffled.").with("zone", reader.name_zone(zone)));
    }

    /// Moves one card, and raises nothing.
    fn relocate(&mut self, card: CardId, to: Place, depth: usize, traffic: &mut Traffic) -> Outcome<()> {
        let from = self.piece(card)?.place;
        self.check_room(card, to)?;
        self.work.budget.charge(4 + (self.table.in_play().len() + self.table.pieces().len() / 8) / 16)?;
        let was_at = if self.log.is_some() { self.table.cell_of(card) } else { None };
        if self.rules.bulk.lends_triggers && self.table.is_in_play(card) {
            traffic.borrowed.extend(self.borrowed_triggers_on_leaving(card)?);
        }
        self.table.put(card, to, depth);
        if let (Place::On(_), Some(field)) = (from, self.rules.part_field) {
            self.table.set_note(Note::Card { card, field }, BLANK);
        }
        if let Place::Zone(zone) = to {
            self.hand_over(card, zone);
            if let Some(tally) = &mut self.tally {
                tally.note_arrival(self.rules, &self.table, card, from, zone);
            }
        }
        let is_in_play = self.settle(card, traffic);
        self.log_arrival(card, from, was_at);
        if self.rules.secrecy.of_single_cards {
            self.square_piles(card, from);
        }
        if self.table.is_bare(card) {
            return Ok(());
        }
        let is_on_its_way = to == Place::Zone(self.rules.known_zones.pending) || matches!(to, Place::On(_));
        self.bring_attached(card, is_in_play || is_on_its_way, traffic)
    }

    /// The cards on one that has moved stay on it, or are discarded.
    #[inline(never)]
    fn bring_attached(&mut self, host: CardId, stay: bool, traffic: &mut Traffic) -> Outcome<()> {
        for attached in self.attached_to(host)? {
            if stay {
                self.settle_with_attachments(attached, traffic)?;
            } else {
                self.shed(attached, traffic)?;
            }
        }
        Ok(())
    }

    /// A seat's zone makes a card that seat's, though one in play takes only a card that is nobody's, and a team's
    /// leaves a partner its own.
    #[inline]
    fn hand_over(&mut self, card: CardId, zone: ZoneId) {
        let declared = zone.declared(self.rules);
        let Some(holder) = declared.holder else { return };
        let owner = self.table.owner(card);
        if owner.is_none_or(|owner| !declared.in_play && !declared.holders.contains(owner)) {
            self.table.set_owner(card, Some(holder));
        }
    }

    #[inline]
    fn attached_to(&mut self, host: CardId) -> Outcome<SmallVec<[CardId; 4]>> {
        if self.table.is_bare(host) {
            return Ok(SmallVec::new());
        }
        self.work.budget.charge(self.table.attached().len() / 16)?;
        Ok(self.table.attached_to(host).collect())
    }

    #[inline(always)]
    fn check_room(&mut self, card: CardId, to: Place) -> Outcome<()> {
        match to {
            Place::Cell(cell) => match self.table.occupant(cell) {
                Some(other) if other != card && !cell.board().declared(self.rules).stacks => {
                    Err(self.cell_is_taken(cell, other))
                }
                _ => Ok(()),
            },
            Place::On(host) => self.check_host(card, host),
            Place::Zone(_) | Place::Nowhere => Ok(()),
        }
    }

    #[cold]
    fn cell_is_taken(&self, cell: Cell, by: CardId) -> Stop {
        let message = format!("{} already holds {}", cell.name(self.rules), self.face(by).name);
        fault(message, "move that card first, attach to it, or give the board `stacks: true`")
    }

    #[inline(never)]
    fn check_host(&mut self, card: CardId, host: CardId) -> Outcome<()> {
        self.piece(host)?;
        let hosts: Few<_> = std::iter::successors(Some(host), |&card| self.table.host(card)).collect();
        if hosts.contains(&card) {
            return Err(fault("a card cannot be attached to itself", "choose another host"));
        }
        if hosts.len() + self.height(card)? > limits::ATTACHMENT_DEPTH {
            let message = format!("cards may be attached {} deep", limits::ATTACHMENT_DEPTH);
            return Err(over_limit(message, "attach them all to the first card"));
        }
        Ok(())
    }

    /// How many cards lie on it, one upon another.
    fn height(&mut self, card: CardId) -> Outcome<usize> {
        let mut height = 0;
        for attached in self.attached_to(card)? {
            height = height.max(1 + self.height(attached)?);
        }
        Ok(height)
    }

    fn settle_with_attachments(&mut self, card: CardId, traffic: &mut Traffic) -> Outcome<()> {
        let was_in_play = self.table.is_in_play(card);
        let is_in_play = self.settle(card, traffic);
        let has_left_play = was_in_play && !is_in_play;
        self.work.budget.charge(if has_left_play { self.table.in_play().len() / 64 } else { 0 })?;
        self.attached_to(card)?.into_iter().try_for_each(|attached| self.settle_with_attachments(attached, traffic))
    }

    /// Updates who has seen a card and whether it is in play, from where it now lies, and returns the latter.
    #[inline(always)]
    fn settle(&mut self, card: CardId, traffic: &mut Traffic) -> bool {
        let rules = self.rules;
        let was_in_play = self.table.is_in_play(card);
        let (viewers, is_in_play) = match self.table.ground(card) {
            Place::Zone(zone) if zone == rules.known_zones.pending => (Seats::EVERYONE, was_in_play),
            Place::Zone(zone) => (zone.declared(rules).viewers(), zone.declared(rules).in_play),
            Place::Cell(_) => (Seats::EVERYONE, true),
            Place::On(_) | Place::Nowhere => (Seats::NOBODY, false),
        };
        if rules.secrecy.of_single_cards {
            self.expose(card);
        } else {
            self.table.show(card, viewers);
        }
        if is_in_play && !was_in_play {
            self.table.enter_play(card, self.face(card).is_active());
            if !self.is_unheeded(signal::ENTERED) {
                traffic.entered.push(card);
            }
        } else if was_in_play && !is_in_play {
            self.table.leave_play(card);
            traffic.left.push(card);
        }
        is_in_play
    }

    #[inline(always)]
    fn announce(&mut self, traffic: &Traffic) -> Outcome<()> {
        if traffic.left.is_empty() && traffic.entered.is_empty() { Ok(()) } else { self.announce_each(traffic) }
    }

    fn announce_each(&mut self, traffic: &Traffic) -> Outcome<()> {
        if !traffic.left.is_empty() {
            self.raise_left(&traffic.left, &traffic.borrowed)?;
        }
        // A card that has left play forgets its variables and arguments, unless a trigger has brought it back.
        for &card in &traffic.left {
            if !self.table.is_in_play(card) {
                self.work.budget.spend(self.table.noted_fields() / 8);
                self.table.drop_card_notes(card);
            }
        }
        for card in &traffic.entered {
            self.raise(signal::ENTERED, &[card.value()])?;
        }
        Ok(())
    }
}

#[cold]
fn too_many_pieces() -> Stop {
    let message = format!("a game may create {} cards and pieces", limits::PIECES);
    over_limit(message, "look for a `create` in a loop, or reuse what has left the table")
}
