//! Changing what seats know: of whole cards, of their fields, and of variables.

use super::tape::Clearing;
use crate::content::spec::{Per, SeenBy};
use crate::engine::log::{Deed, LineKind};
use crate::engine::show::constant;
use crate::engine::words::{Filling, Sentence};
use crate::engine::{Outcome, Reader, Run};
use crate::table::ids::{CardId, Seat, Seats, Thing, ZoneId};
use crate::table::{Clue, Learnt, Place};
use crate::value::Value;

impl Run<'_> {
    /// Shows a card, as far as its place does, in a game that tells single cards apart.
    #[inline(never)]
    pub(super) fn expose(&mut self, card: CardId) {
        let Place::Zone(zone) = self.table.ground(card) else {
            let viewers = self.rules.viewers_of(&self.table, card);
            return self.table.show_whole(card, viewers);
        };
        let declared = zone.declared(self.rules);
        if declared.seen_by != SeenBy::All || declared.only_top {
            self.table.unveil(card, Seats::EVERYONE);
        }
        let viewers = self.rules.viewers_of(&self.table, card);
        if declared.covers.is_empty() {
            self.table.show_whole(card, viewers);
        } else {
            self.table.show_covered(card, viewers, zone);
        }
        self.work.budget.spend(1 + declared.shows.len() * 2);
        for &field in &declared.shows {
            let learnt = Learnt::Is(self.face(card).value(field));
            self.table.add_clue(card, Clue { field, learnt, told: Seats::EVERYONE });
        }
    }

    /// Once a card has moved: in a zone that shows only its top card, shows that one and hides any that is newly buried.
    #[inline(never)]
    pub(super) fn square_piles(&mut self, card: CardId, from: Place) {
        let to = self.table.place(card);
        for place in [from, to] {
            let Place::Zone(zone) = place else { continue };
            let Some((&top, under)) = self.table.in_zone(zone).split_first() else { continue };
            if !zone.declared(self.rules).only_top {
                continue;
            }
            if let Some(&second) = under.first() {
                self.expose_anew(second);
            }
            if place == to && card != top {
                self.expose_anew(card);
            }
            self.expose(top);
        }
    }

    /// Seats know of the card only what they see where it lies.
    fn expose_anew(&mut self, card: CardId) {
        self.table.forget(card, Seats::EVERYONE);
        self.expose(card);
    }

    /// After a shuffle, seats know of its cards only what they see there.
    pub(super) fn expose_shuffled(&mut self, zone: ZoneId) {
        for card in self.table.in_zone(zone).to_vec() {
            self.expose_anew(card);
        }
    }

    pub(in crate::engine) fn show_to(&mut self, card: CardId, seats: Seats) -> Outcome<()> {
        let covered = self.table.covering(card).map_or(Seats::NOBODY, |(covered, _)| covered);
        let learners = seats & (!self.piece(card)?.seen | covered);
        self.table.unveil(card, self.table.with_spectators(seats));
        self.table.show_whole(card, seats);
        let is_to_all = seats.includes(self.table.seated());
        // The transcripts of games that know cards only by their zones have a line for each seat.
        if self.rules.secrecy.of_single_cards && is_to_all {
            if !learners.is_empty() {
                self.say(|reader| Sentence::new("{card} is turned face up.").with("card", reader.name_card(card)));
                self.note_deed(|run| Deed::Showed(run.as_seen(card)));
            }
            return self.work.budget.check();
        }
        // Where seats act unseen, who looks at a card is a secret too.
        let audience = if self.rules.secrecy.of_answers && !is_to_all { seats } else { Seats::EVERYONE };
        for seat in (learners & self.table.seated()).each() {
            self.record(LineKind::Effect, audience, |reader| {
                Sentence::new("{seat} sees {card}.").with("seat", seat).with("card", reader.name_card(card))
            });
            self.note_deed(|run| Deed::Showed(run.as_seen(card)));
        }
        self.work.budget.check()
    }

    pub(in crate::engine) fn hide_from(&mut self, card: CardId, seats: Seats) -> Outcome<()> {
        let forgetters = seats & self.piece(card)?.seen;
        if !forgetters.is_empty() {
            let is_from_all = seats.includes(self.table.seated());
            self.say(|reader| {
                let names = Filling::Joined(forgetters.each().map(Filling::Seat).collect(), ", ");
                let line = if is_from_all {
                    Sentence::new("{card} is turned face down.")
                } else {
                    Sentence::new("{card} is hidden from {seats}.").with("seats", names)
                };
                line.with("card", reader.name_card(card))
            });
        }
        // Spectators know only what every seat does.
        let seats = if seats.is_empty() { seats } else { seats | !self.table.seated() };
        self.table.forget(card, seats);
        self.table.veil(card, seats);
        self.work.budget.charge(1)
    }

    pub(in crate::engine) fn reveal_field(&mut self, card: CardId, field: usize, seats: Seats) -> Outcome<()> {
        self.piece(card)?;
        let learners = seats & self.table.seated() & !self.rules.knowers_of_field(&self.table, card, field);
        let declared = &self.rules.fields[field];
        let value = self.read(|reader| reader.unmodified(card, field));
        self.table.add_clue(card, Clue { field, learnt: Learnt::Is(value), told: seats });
        if !learners.is_empty() {
            self.record(LineKind::Effect, self.table.with_spectators(seats), |reader| {
                let shown = value.map_or("none".into(), |value| constant(reader.rules, value, &declared.ty));
                let plain = value.map_or(Filling::phrase("none"), |value| reader.name_value(value, &declared.ty));
                let line =
                    Sentence::new("{card}: {field} {value}.").with("card", reader.placed(reader.name_card(card), card));
                line.with("field", Filling::word(&declared.name))
                    .with("value", Filling::twofold(Filling::Verbatim(shown), plain))
            });
        }
        self.work.budget.charge(2 + self.table.clues(card).len() / 4)
    }

    pub(in crate::engine) fn reveal_which(&mut self, cards: &[CardId], field: usize, value: Value) -> Outcome<()> {
        let declared = &self.rules.fields[field];
        let mut places = Vec::new();
        for (place, &card) in cards.iter().enumerate() {
            self.piece(card)?;
            let own = self.read(|reader| reader.unmodified(card, field));
            let clue = |learnt| Clue { field, learnt, told: Seats::EVERYONE };
            let has_it = if declared.ty.item().is_some() { Learnt::Has(value) } else { Learnt::Is(Some(value)) };
            let is_one = self.rules.bears_out(own, &clue(has_it));
            self.table.add_clue(card, clue(if is_one { has_it } else { Learnt::Lacks(value) }));
            if is_one {
                places.push(place + 1);
            }
            self.work.budget.charge(2 + self.table.clues(card).len() / 4)?;
        }
        // The log's line names each of them.
        self.work.budget.charge(6 * places.len())?;
        self.say(|reader| {
            let ty = declared.ty.scalar();
            let value = Filling::twofold(Filling::Verbatim(reader.show(value, ty)), reader.name_value(value, ty));
            reader.those_among(cards, &places).with("field", Filling::word(&declared.name)).with("value", value)
        });
        Ok(())
    }

    /// Each of `holders` is a seat or a cell, or 0 for the game.
    pub(in crate::engine) fn reveal_var(&mut self, var: usize, holders: &[Value], seats: Seats) -> Outcome<()> {
        let rules = self.rules;
        for &holder in holders {
            let holder =
                if rules.vars[var].per == Per::Team { rules.captain(Seat::of(holder)).value() } else { holder };
            let learners = seats & self.table.seated() & !rules.knowers_of_var(&self.table, var, holder);
            self.table.reveal_var(var, holder, seats);
            if !learners.is_empty() {
                let value = self.read(|reader| reader.var(var, holder))?;
                self.say_var(self.table.with_spectators(seats), var, holder, value);
                self.note_deed(|_| Deed::Revealed);
            }
            self.work.budget.charge(4)?;
        }
        self.note_clearing();
        Ok(())
    }

    /// Tells the tape which seats know every secret variable at this point.
    fn note_clearing(&mut self) {
        let (rules, table) = (self.rules, &self.table);
        let Some(tape) = &mut self.tape else { return };
        let mut seats = Seats::EVERYONE;
        for (index, var) in rules.vars.values().enumerate().filter(|(_, var)| var.seen_by != SeenBy::All) {
            let knowers = |holder: Value| rules.knowers_of_var(table, index, holder);
            seats = match var.per {
                Per::Seat => table.seats().fold(seats, |all, seat| all & knowers(seat.value())),
                Per::Team => table.seats().fold(seats, |all, seat| all & knowers(rules.captain(seat).value())),
                Per::Game | Per::Card => seats & knowers(0),
                Per::Cell => Seats::NOBODY,
            };
        }
        tape.clearings.push(Clearing { seats, draws: tape.played, decisions: table.decisions() });
    }
}

impl Reader<'_> {
    /// The name of a card with where it lies: "a card on c3", or "a card in p2's hand (card 3)".
    fn placed(&self, name: Filling, card: CardId) -> Filling {
        let phrase = match self.table.ground(card) {
            Place::Cell(cell) => Sentence::new("{card} on {cell}").with("cell", self.name_cell(cell)),
            Place::Zone(zone) => {
                let cards = self.table.in_zone(zone);
                let phrase = match cards.iter().position(|&other| other == card).filter(|_| cards.len() > 1) {
                    Some(above) => {
                        Sentence::new("{card} in {zone} (card {number})").with("number", Filling::figure(above + 1))
                    }
                    None => Sentence::new("{card} in {zone}"),
                };
                phrase.with("zone", self.name_zone(zone))
            }
            Place::On(_) | Place::Nowhere => return name,
        };
        phrase.with("card", name).into()
    }

    /// "{field} {value} in p2's hand: cards 1, 3." `places` are counted from 1 among `cards`.
    fn those_among(&self, cards: &[CardId], places: &[usize]) -> Sentence {
        let zone = cards.first().and_then(|&first| match self.table.place(first) {
            Place::Zone(zone) if self.table.in_zone(zone) == cards => Some(zone),
            _ => None,
        });
        let Some(zone) = zone else {
            let each =
                Vec::from_iter(places.iter().map(|place| self.placed(Filling::phrase("the card"), cards[place - 1])));
            let each = if each.is_empty() { Filling::phrase("none of them") } else { Filling::Joined(each, ", ") };
            return Sentence::new("{field} {value}: {cards}.").with("cards", each);
        };
        let line = Sentence::new(match places.len() {
            0 => "{field} {value} in {zone}: no card.",
            1 => "{field} {value} in {zone}: card {numbers}.",
            _ => "{field} {value} in {zone}: cards {numbers}.",
        });
        let numbers = Filling::Joined(places.iter().map(Filling::figure).collect(), ", ");
        line.with("zone", self.name_zone(zone)).with("numbers", numbers)
    }
}
