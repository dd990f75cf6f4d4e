//! Asking a seat, and carrying out its answer.

use super::Destinations;
use super::glimpses::OpenMove;
use crate::content::spec::Spelt;
use crate::engine::interpreter::Few;
use crate::engine::moves::{Asks, Choice, Joint, Move, MoveWord, NO_SIGNAL, Question, Sealing, Spelling, Values};
use crate::engine::show::{CONCEDED, DONE};
use crate::engine::stop::{Outcome, Stop, fault, over_limit};
use crate::engine::words::Sentence;
use crate::engine::{ListOf, Run};
use crate::limits;
use crate::rules::types::Type;
use crate::rules::{Action, Play, ScriptId};
use crate::table::ids::{CardId, Seat, Seats, Thing, ZoneId};
use crate::table::{Note, Place};
use crate::value::Value;

impl Run<'_> {
    /// Shows `then` the answer, unless the seat is out or concedes. After a move that is accepted but never listed, the
    /// seat is asked again.
    #[inline(always)]
    pub(super) fn ask<T>(
        &mut self,
        question: &Question,
        then: impl FnOnce(&mut Self, &Move) -> Outcome<T>,
    ) -> Outcome<Option<T>> {
        while self.table.is_playing(question.seat) {
            // A move is large, so it is used where it lies.
            let mut decided = self.decide(question);
            let Ok(answer) = &mut decided else { return decided.map(|_| None) };
            self.table.count_decision();
            self.work.budget.renew();
            self.keep_texts_of(answer)?;
            match answer.choice {
                Choice::Action(action) if self.rules.actions[action].unlisted => {
                    self.perform_unlisted(question, answer)?
                }
                Choice::Concede | Choice::Gift => self.perform_unlisted(question, answer)?,
                _ => return then(self, answer).map(Some),
            }
        }
        Ok(None)
    }

    #[cold]
    fn perform_unlisted(&mut self, question: &Question, answer: &Move) -> Outcome<()> {
        match answer.choice {
            Choice::Concede => self.carry_out(question, answer, |run| run.concede(question.seat)),
            Choice::Gift => self.give(CardId::of(answer.words[0].value), Seat::of(answer.words[1].value)),
            _ => self.perform(question, answer),
        }
    }

    #[inline(always)]
    fn decide(&mut self, question: &Question) -> Outcome<Move> {
        if self.table.decisions() >= limits::DECISIONS {
            return Err(self.too_many_decisions());
        }
        let Some(player) = self.player.take() else {
            return Err(fault("nobody can be asked here", "ask in `opening`, a turn or an effect"));
        };
        let answer = player.decide(self, question);
        self.player = Some(player);
        answer
    }

    /// Gives values to the texts that were built while the move was listed.
    #[inline(always)]
    pub(super) fn keep_texts_of(&mut self, chosen: &mut Move) -> Outcome<()> {
        for word in &mut chosen.words {
            if let Some(text) = &word.built {
                word.value = self.keep_text(text)?;
            }
        }
        Ok(())
    }

    #[cold]
    fn keep_text(&mut self, text: &str) -> Outcome {
        self.read(|reader| reader.intern(text))
    }

    #[cold]
    fn too_many_decisions(&self) -> Stop {
        let message = format!("the game has not ended after {} decisions", limits::DECISIONS);
        let is_anyone_out = self.table.playing().count() < self.table.players();
        let also = if is_anyone_out { ", also when a seat is out or has conceded, as here" } else { "" };
        over_limit(message, &format!("make sure that every game reaches `finish()`{also}"))
    }

    #[cold]
    fn give(&mut self, model: CardId, seat: Seat) -> Outcome<()> {
        let hand = ZoneId::hand_of(self.rules, seat).map(Place::Zone);
        self.say(|_| Sentence::new("The designer adds a card."));
        let to = hand.map_or(Destinations::Cells(ListOf::EMPTY), Destinations::One);
        self.create(ListOf::of(model.value()), 1, to, Some(seat)).map(drop)
    }

    #[cold]
    fn concede(&mut self, seat: Seat) -> Outcome<()> {
        for partner in (self.rules.partners(seat) & self.table.seated()).each() {
            self.eliminate(partner);
        }
        let left: Seats = self.table.playing().collect();
        let has_rivals = left.lowest().is_some_and(|first| !self.rules.partners(first).includes(left));
        if has_rivals { Ok(()) } else { Err(self.finish(Some(left), Some(CONCEDED))) }
    }

    /// Returns the action's name. A seat that is out does nothing, and is taken to have chosen the
    /// last action that does nothing, so that a loop which waits for `end` stops.
    pub(in crate::engine) fn act(&mut self, seat: Seat, names: ListOf) -> Outcome {
        let mut question = Question::for_action(seat, None);
        self.read(|reader| reader.name_actions(names, &mut question))?;
        question.is_private = self.rules.secrecy.of_answers && question.offers_only_secrets(self.rules);
        if let Some(verb) = self.ask(&question, |run, answer| run.perform(&question, answer).map(|()| answer.verb))? {
            return Ok(verb);
        }
        let is_idle = |name: &Value| {
            let action = self.rules.actions.values().find(|action| action.verb == *name);
            action.is_some_and(Action::is_idle)
        };
        let last = self.work.each(&names).next_back();
        Ok(self.work.each(&names).rfind(is_idle).or(last).unwrap_or(DONE))
    }

    /// Asks in seat order, and only then carries out the moves. Gives the seats that did not pass.
    pub(in crate::engine) fn act_together(
        &mut self,
        seats: ListOf<Seat>,
        names: ListOf,
        may_pass: bool,
    ) -> Outcome<Seats> {
        let mut seats = self.work.copy(seats);
        seats.sort_unstable();
        let start = self.sealed.len();
        let mut later = Seats::from_iter(seats.iter().copied());
        let leaves_some_out = self.rules.secrecy.of_answers && self.table.playing().any(|seat| !later.contains(seat));
        for seat in seats {
            self.work.budget.charge(1)?;
            later &= !Seats::only(seat);
            let mut question = Question::for_action(seat, Some(Sealing { later, may_pass }));
            self.read(|reader| reader.name_actions(names, &mut question))?;
            question.is_private = leaves_some_out && question.offers_only_secrets(self.rules);
            if let Some(answer) = self.ask(&question, |_, answer| Ok(answer.clone()))? {
                self.log_unseen_choice(seat, if question.is_private { Seats::only(seat) } else { Seats::EVERYONE });
                self.sealed.push((question, answer));
            }
        }
        // A move stays sealed until its turn, as a search may begin in the effect of an earlier one.
        let mut movers = Seats::NOBODY;
        while self.sealed.len() > start {
            let (question, answer) = self.sealed.remove(start);
            if !self.table.is_playing(question.seat) {
                continue;
            }
            if answer.choice == Choice::Decline && may_pass {
                self.carry_out(&question, &answer, |_| Ok(()))?;
            } else {
                movers |= Seats::only(question.seat);
                self.perform(&question, &answer)?;
            }
        }
        Ok(movers)
    }

    /// A seat that is out takes the first option.
    pub(in crate::engine) fn choose(
        &mut self,
        seat: Seat,
        verb: Value,
        options: ListOf,
        ty: &Type,
        is_private: bool,
    ) -> Outcome {
        let options = self.work.heap.get(&options.0).to_vec();
        self.work.budget.spend(options.len() / 4);
        let Some(&first) = options.first() else {
            return Err(fault("there is nothing to choose from", "test `is_empty` before `choose`"));
        };
        let asks = Asks::Value { verb, options, ty: ty.clone(), may_stop: false };
        Ok(self.ask_for_value(&Question { seat, asks, is_private })?.unwrap_or(first))
    }

    /// One at a time, until `done`. A seat that is out stops.
    pub(in crate::engine) fn choose_any(
        &mut self,
        seat: Seat,
        verb: Value,
        options: ListOf,
        most: Value,
        ty: &Type,
    ) -> Outcome<ListOf> {
        let mut options = self.work.copy(options);
        let mut chosen = Few::new();
        while (chosen.len() as Value) < most {
            let asks = Asks::Value { verb, options: options.to_vec(), ty: ty.clone(), may_stop: true };
            let Some(value) = self.ask_for_value(&Question { seat, asks, is_private: false })? else { break };
            if let Some(index) = options.iter().position(|&option| option == value) {
                chosen.push(options.remove(index));
            }
        }
        self.work.list(chosen)
    }

    /// `None` for `done`, and if the seat is out.
    fn ask_for_value(&mut self, question: &Question) -> Outcome<Option<Value>> {
        let value = self.ask(question, |run, answer| {
            run.carry_out(question, answer, |_| Ok(()))?;
            Ok(answer.words.first().map(|word| word.value))
        })?;
        Ok(value.flatten())
    }

    /// Logs a move and runs `effect`, keeping what a choice among hidden cards does not give away.
    #[inline(always)]
    pub(super) fn carry_out(
        &mut self,
        question: &Question,
        answer: &Move,
        effect: impl FnOnce(&mut Self) -> Outcome<()>,
    ) -> Outcome<()> {
        let is_unnoticed = question.is_private && question.hides(self.rules, answer);
        let glimpses = if is_unnoticed { Vec::new() } else { self.lose_track(question.seat, answer) };
        let entry = self.log_move(question, answer);
        let is_open = entry.is_some() || !glimpses.is_empty();
        if is_open {
            self.open_moves.push(OpenMove { entry, glimpses });
        }
        let outer_mover = self.mover.replace(question.seat);
        let outer_cause = self.cause.take();
        let result = effect(self);
        self.mover = outer_mover;
        self.cause = outer_cause;
        if is_open {
            self.close_move();
        }
        result
    }

    fn perform(&mut self, question: &Question, answer: &Move) -> Outcome<()> {
        let Choice::Action(index) = answer.choice else { return Ok(()) };
        let action = &self.rules.actions[index];
        let mut values = Values::new();
        self.push_values(&answer.words, &mut values)?;
        let done = self.carry_out(question, answer, |run| {
            if action.plays_card
                && let Some(play) = &run.face(CardId::of(values[0])).play
            {
                run.play_card(question.seat, play, NO_SIGNAL, answer)?;
            }
            run.run_all(&action.play.effects, question.seat, &values)
        });
        self.tally_named(question.seat, answer);
        done
    }

    /// What a script that takes the arguments of a move's action makes of them.
    pub fn rate(&mut self, script: ScriptId, seat: Seat, rated: &Move) -> Outcome {
        let mark = self.work.heap.len();
        let mut rated = rated.clone();
        let mut values = Values::new();
        self.keep_texts_of(&mut rated)?;
        self.push_values(&rated.words, &mut values)?;
        self.work.budget.renew();
        let rating = self.call(script, seat, &values);
        self.work.heap.truncate(mark);
        rating
    }

    /// Whether some seats have chosen moves that are not yet shown.
    pub fn has_sealed_moves(&self) -> bool {
        !self.sealed.is_empty()
    }

    #[inline(always)]
    fn push_values(&mut self, words: &[MoveWord], values: &mut Values) -> Outcome<()> {
        if words.iter().any(|word| word.joint != Joint::Alone) {
            return self.read(|reader| reader.push_values(words, values));
        }
        words.iter().for_each(|word| values.push(word.value));
        Ok(())
    }

    /// Where no action `plays` a card, one counts as played when a move names it and leaves it known to all.
    #[inline]
    fn tally_named(&mut self, seat: Seat, answer: &Move) {
        let Some(tally) = &mut self.tally else { return };
        for word in &answer.words {
            if !matches!(word.spelling, Spelling::Card(Spelt::Id) | Spelling::FaceDown) {
                continue;
            }
            if self.rules.actions.values().any(|action| action.plays_card) {
                return;
            }
            let card = CardId::of(word.value);
            if self.table.players() == 1 || self.table.knowers(card) == Seats::EVERYONE {
                tally.played.push((seat, self.rules.face_of(&self.table, card)));
            }
        }
    }

    pub(super) fn react(&mut self, seat: Seat, reaction: usize, signal: &[Value], answer: &Move) -> Outcome<()> {
        let record = self.work.list_of(signal)?.0;
        // A search may have given the card another face.
        match self.face(CardId::of(answer.words[0].value)).reactions.get(reaction) {
            Some(reaction) => self.play_card(seat, &reaction.play, record, answer),
            None => Ok(()),
        }
    }

    /// The card waits in `pending` while it is paid for, announced and resolved. If it is still there
    /// afterwards, it is discarded. `signal` is the record that it answers, or [`NO_SIGNAL`].
    #[inline(never)]
    fn play_card(&mut self, seat: Seat, play: &Play, signal: Value, answer: &Move) -> Outcome<()> {
        let card = CardId::of(answer.words[0].value);
        let mut values = Values::from_slice(&[card.value(), signal]);
        self.push_values(&answer.words[1..], &mut values)?;
        let kind = &self.rules.kinds[self.face(card).kind];
        let pending = Place::Zone(self.rules.known_zones.pending);
        if self.piece(card)?.owner.is_none() {
            self.table.set_owner(card, Some(seat));
        }
        if let Some(tally) = &mut self.tally {
            tally.played.push((seat, self.rules.face_of(&self.table, card)));
        }
        for (argument, &value) in play.arguments.iter().zip(&values[2..]) {
            if let Some(field) = argument.kept {
                self.table.set_note(Note::Card { card, field }, value);
            }
        }
        self.move_cards(&[card], pending, 0)?;
        self.run_all(kind.pay.as_slice(), seat, &[card.value(), Value::from(signal != NO_SIGNAL)])?;
        let goes_through = match kind.announce {
            Some(announce) => self.raise(announce, &[seat.value(), card.value()])?,
            None => true,
        };
        if goes_through {
            self.as_card(card, "the effect", |run| run.run_all(&play.effects, seat, &values))?;
        } else {
            self.say(|reader| Sentence::new("{card} has no effect.").with("card", reader.name_card(card)));
        }
        if self.table.place(card) == pending { self.discard(&[card]) } else { Ok(()) }
    }

    #[inline]
    fn run_all(&mut self, scripts: &[ScriptId], me: Seat, values: &[Value]) -> Outcome<()> {
        for &script in scripts {
            self.call(script, me, values)?;
        }
        Ok(())
    }
}
