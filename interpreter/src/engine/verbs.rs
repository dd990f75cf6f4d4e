//! Moving cards, with all that follows from it: who owns and who has seen them, what is in play, the
//! log, and the signals `left` and `entered`, which are raised only once every card has moved.

use super::show::capitalised;
use super::{Outcome, Run, face_of, fault, over_limit};
use crate::limits;
use crate::rules::signal;
use crate::table::geometry::board_of;
use crate::table::{EVERYONE, Piece, Place, Seats, aspects, only, remove, seat_name};
use crate::value::{Items, NONE, Value};
use smallvec::SmallVec;

/// The cards that one verb has brought into play and taken out of it.
#[derive(Default)]
pub(crate) struct Changes {
    entered: SmallVec<[Value; 4]>,
    left: SmallVec<[Value; 4]>,
}

/// To the bottom of a zone.
pub(crate) const UNDER: usize = usize::MAX;

impl Run<'_> {
    /// A copy of any card, not yet placed.
    pub fn make(&mut self, like: Value, owner: Value) -> Outcome {
        if self.table.pieces.len() == limits::PIECES {
            let message = format!("a game may create {} cards and pieces", limits::PIECES);
            return Err(over_limit(message, "look for a `create` in a loop, or reuse what has left the table"));
        }
        let face = face_of(self.rules, &self.table, like) as u32;
        let sampled = self.sampled.iter().position(|&(card, _)| card == like);
        let lot = sampled.map(|index| self.sampled.swap_remove(index).1);
        self.table.pieces.push(Piece {
            face,
            owner,
            pack: NONE,
            place: Place::Nowhere,
            seen: 0,
            in_play: false,
            arrived: 0,
            lot,
        });
        Ok(self.table.pieces.len() as Value - 1)
    }

    /// Copies of each model at each place, by default for the place's holder.
    pub(super) fn create(&mut self, models: Value, copies: Value, places: &[Place], owner: Value) -> Outcome {
        let (models, mut cards, mut changes) = (self.items(models), Items::new(), Changes::default());
        for &to in places {
            for &model in models.iter().flat_map(|model| std::iter::repeat_n(model, copies.max(0) as usize)) {
                let card = self.make(model, if owner == NONE { self.holder(to) } else { owner })?;
                self.join_pack(card, to);
                self.relocate(card, to, UNDER, &mut changes)?;
                cards.push(card);
            }
        }
        self.announce(changes)?;
        self.list(&cards)
    }

    /// The seat whose zone or board a place is in.
    pub fn holder(&self, place: Place) -> Value {
        match place {
            Place::Zone(zone) => self.rules.zones[zone as usize].holder,
            Place::Cell(cell) => self.rules.boards[board_of(cell)].holder,
            Place::On(host) => self.holder(self.table.ground(host)),
            Place::Nowhere => NONE,
        }
    }

    /// In a zone the cards keep their order, from `depth` cards down.
    pub(super) fn move_cards(&mut self, cards: &[Value], to: Place, depth: usize) -> Outcome<()> {
        let mut changes = Changes::default();
        for (index, &card) in cards.iter().enumerate() {
            self.relocate(card, to, depth.saturating_add(index), &mut changes)?;
        }
        self.announce(changes)
    }

    pub(super) fn discard(&mut self, cards: &[Value]) -> Outcome<()> {
        let mut changes = Changes::default();
        for &card in cards {
            self.shed(card, &mut changes)?;
        }
        self.announce(changes)
    }

    /// To its owner's discard pile, or out of the game if it has none.
    fn shed(&mut self, card: Value, changes: &mut Changes) -> Outcome<()> {
        let owner = self.piece(card)?.owner;
        let has_pile = |&first: &Value| owner != NONE || self.rules.zones[first as usize].holder == NONE;
        let pile = self.rules.known_zones.discard.filter(has_pile).map(|first| self.rules.zone_of(first, owner));
        match pile.map_or(Place::Nowhere, Place::Zone) {
            there if there == self.table.place(card) => Ok(()),
            there => self.relocate(card, there, 0, changes),
        }
    }

    pub(super) fn draw(&mut self, seat: Value, count: Value) -> Outcome<Items> {
        let zones = &self.rules.known_zones;
        let Some((deck, hand)) = zones.deck.zip(zones.hand) else { return Ok(Items::new()) };
        let (deck, hand) = (self.rules.zone_of(deck, seat), self.rules.zone_of(hand, seat));
        let mut cards = self.take_top(deck, count, hand)?;
        let short = count.saturating_sub(cards.len() as Value);
        if let Some(source) = zones.reshuffle.filter(|_| short > 0) {
            self.reshuffle(self.rules.zone_of(source, seat), deck)?;
            cards.extend(self.take_top(deck, short, hand)?);
        }
        Ok(cards)
    }

    fn take_top(&mut self, from: Value, count: Value, to: Value) -> Outcome<Items> {
        let pile = &self.table.zones[from as usize];
        let cards = Items::from_slice(&pile[..pile.len().min(count.max(0) as usize)]);
        self.move_cards(&cards, Place::Zone(to), UNDER).map(|()| cards)
    }

    fn reshuffle(&mut self, source: Value, deck: Value) -> Outcome<()> {
        let (cards, mut changes) = (Items::from_slice(&self.table.zones[source as usize]), Changes::default());
        if cards.is_empty() {
            return Ok(());
        }
        // One line of the log stands for all the cards.
        let log = self.log.take();
        let moved = cards.iter().try_for_each(|&card| self.relocate(card, Place::Zone(deck), UNDER, &mut changes));
        self.log = log;
        moved?;
        self.say(|run| {
            vec![format!("{} goes to {}.", capitalised(&run.zone_phrase(source)), run.zone_phrase(deck)).into()]
        });
        self.shuffle(deck);
        self.announce(changes)
    }

    pub(super) fn shuffle(&mut self, zone: Value) {
        self.merge_packs(zone);
        let table = &mut self.table;
        table.rng.shuffle(&mut table.zones[zone as usize]);
        table.clock = table.clock.wrapping_add(1);
        table.changed |= aspects::zone(zone);
        for &card in &table.zones[zone as usize] {
            let piece = &mut table.pieces[card as usize];
            (piece.seen, piece.arrived) = (self.rules.zones[zone as usize].viewers(), table.clock);
        }
        self.steps -= table.zones[zone as usize].len() as i64 / 2;
        self.say(|run| vec![format!("{} is shuffled.", capitalised(&run.zone_phrase(zone))).into()]);
    }

    pub(super) fn show_to(&mut self, card: Value, seats: Seats) -> Outcome<()> {
        let piece = self.piece(card)?;
        let news = seats & !piece.seen;
        piece.seen |= seats;
        for seat in self.table.seats().filter(|&seat| news & only(seat) != 0) {
            self.say(|run| vec![format!("{} sees ", seat_name(seat)).into(), run.mention(card), ".".into()]);
        }
        Ok(())
    }

    /// Moves one card, and raises nothing.
    pub fn relocate(&mut self, card: Value, to: Place, depth: usize, changes: &mut Changes) -> Outcome<()> {
        let from = self.piece(card)?.place;
        self.check_room(card, to)?;
        self.charge(4 + (self.table.in_play.len() + self.table.pieces.len() / 8) / 16)?;
        let was_at = self.table.cell_of(card);
        self.table.put(card, to, depth);
        if let Place::Zone(zone) = to {
            let (declared, piece) = (&self.rules.zones[zone as usize], &mut self.table.pieces[card as usize]);
            if declared.holder != NONE && (!declared.in_play || piece.owner == NONE) {
                self.table.changed |= if piece.owner == declared.holder { 0 } else { aspects::PLAY };
                piece.owner = declared.holder;
            }
            if let Some(tally) = &mut self.tally
                && declared.holder != NONE
                && self.rules.known_zones.hand == Some(zone - declared.holder)
            {
                tally.drawn.push((declared.holder, piece.face));
            }
        }
        let stays = self.settle(card, changes);
        self.log_arrival(card, from, was_at);
        let keeps_attachments =
            stays || to == Place::Zone(self.rules.known_zones.pending) || matches!(to, Place::On(_));
        for attached in self.table.attached_to(card).collect::<SmallVec<[Value; 4]>>() {
            if keeps_attachments {
                self.settle_with_attachments(attached, changes)
            } else {
                self.shed(attached, changes)?
            }
        }
        Ok(())
    }

    fn check_room(&mut self, card: Value, to: Place) -> Outcome<()> {
        match to {
            Place::Cell(cell) if !self.rules.boards[board_of(cell)].stacks => match self.table.occupant(cell) {
                Some(other) if other != card => Err(fault(
                    format!("{} already holds {}", self.rules.cell_name(cell), self.face(other).name),
                    "move that card first, attach to it, or give the board `stacks: true`",
                )),
                _ => Ok(()),
            },
            Place::On(host) => {
                self.piece(host)?;
                let under =
                    |&card: &Value| if let Place::On(next) = self.table.place(card) { Some(next) } else { None };
                let hosts: Items = std::iter::successors(Some(host), under).collect();
                if hosts.contains(&card) {
                    return Err(fault("a card cannot be attached to itself", "choose another host"));
                }
                if hosts.len() + self.height(card) > limits::ATTACHMENT_DEPTH {
                    let message = format!("cards may be attached {} deep", limits::ATTACHMENT_DEPTH);
                    return Err(over_limit(message, "attach them all to the first card"));
                }
                Ok(())
            }
            _ => Ok(()),
        }
    }

    fn height(&self, card: Value) -> usize {
        self.table.attached_to(card).map(|attached| 1 + self.height(attached)).max().unwrap_or(0)
    }

    fn settle_with_attachments(&mut self, card: Value, changes: &mut Changes) {
        self.settle(card, changes);
        for attached in self.table.attached_to(card).collect::<Vec<_>>() {
            self.settle_with_attachments(attached, changes);
        }
    }

    /// Updates who has seen a card and whether it is in play, from where it now lies, and returns the latter.
    fn settle(&mut self, card: Value, changes: &mut Changes) -> bool {
        let was_in_play = self.table.pieces[card as usize].in_play;
        let (viewers, in_play) = match self.table.ground(card) {
            Place::Zone(zone) if zone == self.rules.known_zones.pending => (EVERYONE, was_in_play),
            Place::Zone(zone) => (self.rules.zones[zone as usize].viewers(), self.rules.zones[zone as usize].in_play),
            Place::Cell(_) => (EVERYONE, true),
            _ => (0, false),
        };
        let (face, table) = (self.face(card), &mut self.table);
        let piece = &mut table.pieces[card as usize];
        (piece.seen, piece.in_play) = (piece.seen | viewers, in_play);
        table.changed |= if in_play == was_in_play { 0 } else { aspects::PLAY };
        if in_play && !was_in_play {
            table.in_play.push(card);
            table.active.extend((!face.triggers.is_empty() || !face.modifiers.is_empty()).then_some(card));
            changes.entered.push(card);
        } else if was_in_play && !in_play {
            remove(&mut table.in_play, card);
            remove(&mut table.active, card);
            changes.left.push(card);
        }
        in_play
    }

    fn announce(&mut self, changes: Changes) -> Outcome<()> {
        for &card in &changes.left {
            self.raise(signal::LEFT, &[card], &changes.left)?;
        }
        for &card in &changes.left {
            if !self.table.pieces[card as usize].in_play {
                self.forget(card);
            }
        }
        changes.entered.iter().try_for_each(|&card| self.raise(signal::ENTERED, &[card], &[]).map(drop))
    }
}
