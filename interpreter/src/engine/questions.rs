//! Asking a seat, and carrying out its answer.

use super::moves::{Asks, Choice, Move, Question, Spelling, Values};
use super::{Outcome, Run, face_of, fault, over_limit};
use crate::content::spec::Spelt;
use crate::limits;
use crate::rules::types::Type;
use crate::rules::{Play, ScriptId};
use crate::table::{EVERYONE, Note, Place, Seats, aspects, only};
use crate::value::{Items, NONE, Value};

/// A hidden card that other seats knew before its holder chose among the cards around it.
struct Known {
    card: Value,
    seen: Seats,
    arrived: u32,
    /// The card that was chosen.
    chosen: Value,
}

impl Run<'_> {
    /// `None` if the seat is out, or concedes.
    pub(super) fn ask(&mut self, question: &Question) -> Outcome<Option<Move>> {
        while self.table.is_playing(question.seat) {
            if self.table.decisions >= limits::DECISIONS {
                let message = format!("the game has not ended after {} decisions", limits::DECISIONS);
                let also = if self.table.out == 0 { "" } else { ", also when a seat is out or has conceded, as here" };
                return Err(over_limit(message, &format!("make sure that every game reaches `finish()`{also}")));
            }
            let Some(player) = self.player.take() else {
                return Err(fault("nobody can be asked here", "ask in `opening`, a turn or an effect"));
            };
            let answer = player.decide(self, question);
            self.player = Some(player);
            let answer = answer?;
            self.table.decisions += 1;
            self.steps = limits::STEPS;
            match answer.choice {
                Choice::Concede => self.carry_out(question, &answer, |run| run.concede(question.seat))?,
                Choice::Gift => self.give(answer.words[0].value, answer.words[1].value)?,
                Choice::Action(action) if self.rules.actions[action].unlisted => self.perform(question, &answer)?,
                _ => return Ok(Some(answer)),
            }
        }
        Ok(None)
    }

    fn give(&mut self, card: Value, seat: Value) -> Outcome<()> {
        let hand = self.rules.known_zones.hand.map(|hand| Place::Zone(self.rules.zone_of(hand, seat)));
        self.say(|_| vec!["The designer adds a card.".into()]);
        self.create(card, 1, hand.as_slice(), seat).map(drop)
    }

    fn concede(&mut self, seat: Value) -> Outcome<()> {
        self.eliminate(seat);
        if self.table.playing().count() > 1 {
            return Ok(());
        }
        let left = self.table.playing().map(only).sum();
        Err(self.finish(Some(left), super::show::CONCEDED))
    }

    pub(super) fn action_question(&self, seat: Value, names: Value, sealed: bool) -> Outcome<Question> {
        let mut actions = smallvec::SmallVec::new();
        for &name in self.heap.get(&names) {
            let found = self.rules.actions.values().position(|action| action.verb == name);
            let unknown = || fault(format!("there is no action `{}`", self.text(name)), "declare it under `actions`");
            actions.extend(Some(found.ok_or_else(unknown)?).filter(|action| !actions.contains(action)));
        }
        Ok(Question { seat, asks: Asks::Action { actions, sealed } })
    }

    /// Returns the action's name. A seat that is out does nothing, and is taken to have chosen the
    /// last action that does nothing, so that a loop which waits for `end` stops.
    pub(super) fn act(&mut self, seat: Value, names: Value) -> Outcome {
        let question = self.action_question(seat, names, false)?;
        if let Some(answer) = self.ask(&question)? {
            self.perform(&question, &answer)?;
            return Ok(answer.verb);
        }
        let names = self.heap.get(&names);
        let is_idle = |name: &&Value| {
            let action = self.rules.actions.values().find(|action| action.verb == **name);
            action.is_some_and(|action| action.play.effects.is_empty() && action.play.arguments.is_empty())
        };
        Ok(names.iter().rfind(is_idle).or(names.last()).copied().unwrap_or(super::show::DONE))
    }

    /// Asks in seat order, and only then carries out the moves.
    pub(super) fn act_together(&mut self, seats: Value, names: Value) -> Outcome<()> {
        let mut seats = self.items(seats);
        seats.sort_unstable();
        let start = self.sealed.len();
        for seat in seats {
            let question = self.action_question(seat, names, true)?;
            if let Some(answer) = self.ask(&question)? {
                self.log_sealed(seat);
                self.sealed.push((question, answer));
            }
        }
        // A move stays sealed until its turn, as a search may begin in the effect of an earlier one.
        while self.sealed.len() > start {
            let (question, answer) = self.sealed.remove(start);
            if self.table.is_playing(question.seat) {
                self.perform(&question, &answer)?;
            }
        }
        Ok(())
    }

    /// `None` for `done`. A seat that is out takes the first option, or stops if it may.
    pub(super) fn choose(
        &mut self,
        seat: Value,
        verb: Value,
        options: &[Value],
        ty: &Type,
        may_stop: bool,
    ) -> Outcome<Option<Value>> {
        if options.is_empty() && !may_stop {
            return Err(fault("there is nothing to choose from", "test `is_empty` before `choose`"));
        }
        let question =
            Question { seat, asks: Asks::Value { verb, options: options.to_vec(), ty: ty.clone(), may_stop } };
        let Some(answer) = self.ask(&question)? else { return Ok((!may_stop).then(|| options[0])) };
        self.carry_out(&question, &answer, |_| Ok(()))?;
        Ok(answer.words.first().map(|word| word.value))
    }

    /// Logs a move and runs `effect`, keeping what a choice among hidden cards does not give away.
    pub(super) fn carry_out(
        &mut self,
        question: &Question,
        answer: &Move,
        effect: impl FnOnce(&mut Self) -> Outcome<()>,
    ) -> Outcome<()> {
        let known = self.mix(question.seat, answer);
        let entry = self.log_move(question, answer);
        let outer = (self.mover, self.cause);
        (self.mover, self.cause) = (question.seat, NONE);
        let result = effect(self);
        (self.mover, self.cause) = outer;
        self.reveal_in_entry(entry);
        self.unmix(&known);
        result
    }

    /// Those who cannot see into a zone lose track of it when its holder picks a card there.
    fn mix(&mut self, seat: Value, answer: &Move) -> Vec<Known> {
        let mut known = Vec::new();
        for chosen in answer.words.iter().filter_map(|word| word.card()) {
            let Place::Zone(zone) = self.table.place(chosen) else { continue };
            let viewers = self.rules.zones[zone as usize].viewers();
            for &card in self.table.zones[zone as usize].iter().filter(|_| viewers & only(seat) != 0) {
                let piece = &mut self.table.pieces[card as usize];
                if piece.seen != viewers {
                    known.push(Known { card, seen: piece.seen, arrived: piece.arrived, chosen });
                    piece.seen = viewers;
                }
            }
        }
        known
    }

    /// Whoever has since seen the chosen card knows the others again, bar one that it could have been.
    fn unmix(&mut self, known: &[Known]) {
        let mut accounted = known.iter().filter(|k| k.card == k.chosen).fold(0, |seats, k| seats | k.seen);
        for known in known.iter().filter(|known| known.card != known.chosen) {
            let chosen = self.table.pieces[known.chosen as usize].clone();
            let piece = &mut self.table.pieces[known.card as usize];
            let mut regained = known.seen & chosen.seen;
            if piece.face == chosen.face {
                (regained, accounted) = (regained & accounted, accounted | regained);
            }
            piece.seen |= if piece.arrived == known.arrived { regained } else { 0 };
        }
    }

    fn perform(&mut self, question: &Question, answer: &Move) -> Outcome<()> {
        let Choice::Action(index) = answer.choice else { return Ok(()) };
        let action = &self.rules.actions[index];
        let values: Values = answer.words.iter().map(|word| word.value).collect();
        let done = self.carry_out(question, answer, |run| {
            if let Some(play) = values.first().filter(|_| action.plays_card).and_then(|&c| run.face(c).play.as_ref()) {
                run.play_card(question.seat, play, 0, answer)?;
            }
            run.run_all(&action.play.effects, question.seat, &values)
        });
        if self.tally.is_some() && !self.rules.actions.values().any(|action| action.plays_card) {
            self.tally_named(question.seat, answer);
        }
        done
    }

    /// Where no action `plays` a card, one counts as played when a move names it and leaves it known to all.
    fn tally_named(&mut self, seat: Value, answer: &Move) {
        for word in answer.words.iter().filter(|word| word.spelling == Spelling::Card(Spelt::Id)) {
            if self.table.players == 1 || self.knowers(word.value) == EVERYONE {
                let face = face_of(self.rules, &self.table, word.value) as u32;
                self.tally.iter_mut().for_each(|tally| tally.played.push((seat, face)));
            }
        }
    }

    pub(super) fn react(&mut self, seat: Value, reaction: usize, signal: &[Value], answer: &Move) -> Outcome<()> {
        let record = self.list(signal)?;
        let reactions = &self.face(answer.words[0].value).reactions;
        reactions.get(reaction).map_or(Ok(()), |reaction| self.play_card(seat, &reaction.play, record, answer))
    }

    /// The card waits in `pending` while it is paid for, announced and resolved. If it is still there
    /// afterwards, it is discarded.
    fn play_card(&mut self, seat: Value, play: &Play, signal: Value, answer: &Move) -> Outcome<()> {
        let card = answer.words[0].value;
        let values: Values =
            [card, signal].into_iter().chain(answer.words[1..].iter().map(|word| word.value)).collect();
        let (kind, pending) = (&self.rules.kinds[self.face(card).kind], Place::Zone(self.rules.known_zones.pending));
        let piece = self.piece(card)?;
        let (face, was_unowned) = (piece.face, piece.owner == NONE);
        piece.owner = if was_unowned { seat } else { piece.owner };
        let keeps = play.arguments.iter().any(|argument| argument.kept.is_some());
        self.table.changed |= if was_unowned || keeps { aspects::PLAY } else { 0 };
        self.tally.iter_mut().for_each(|tally| tally.played.push((seat, face)));
        for (argument, &value) in play.arguments.iter().zip(&values[2..]) {
            self.table.notes.extend(argument.kept.map(|field| (Note::Card { card, field }, value)));
        }
        self.move_cards(&[card], pending, 0)?;
        self.run_all(kind.pay.as_slice(), seat, &[card, Value::from(signal != 0)])?;
        if kind.announce.map_or(Ok(true), |announce| self.raise(announce, &[seat, card], &[]))? {
            self.as_card(card, || "the effect".into(), |run| run.run_all(&play.effects, seat, &values))?;
        } else {
            self.say(|run| vec![run.mention(card), " has no effect.".into()]);
        }
        match self.rules.known_zones.discard {
            _ if self.table.place(card) != pending => Ok(()),
            Some(_) => self.discard(&[card]),
            None => self.move_cards(&[card], Place::Nowhere, 0),
        }
    }

    fn run_all(&mut self, scripts: &[ScriptId], me: Value, values: &[Value]) -> Outcome<()> {
        scripts.iter().try_for_each(|&script| self.call(script, me, values).map(drop))
    }

    /// One at a time, then `done`.
    pub(super) fn choose_any(&mut self, seat: Value, verb: Value, options: Value, most: Value, ty: &Type) -> Outcome {
        let (mut options, mut chosen) = (self.items(options), Items::new());
        while (chosen.len() as Value) < most
            && let Some(value) = self.choose(seat, verb, &options, ty, true)?
        {
            chosen.extend(options.iter().position(|&option| option == value).map(|index| options.remove(index)));
        }
        self.list(&chosen)
    }
}
