//! Raising a signal: first the seats may react, then, unless it was cancelled, the triggers run.

use smallvec::SmallVec;

use crate::engine::interpreter::Few;
use crate::engine::moves::{Asks, Choice, Question};
use crate::engine::stop::{Outcome, fault};
use crate::engine::{Reader, Run};
use crate::rules::{Trigger, signal};
use crate::table::ids::{CardId, Thing};
use crate::value::Value;

/// A signal that is being raised.
struct Raised<'s> {
    signal: usize,
    /// Its values as scripts take them, and the first of them, which `of` is about.
    record: Value,
    subject: Option<Value>,
    departed: &'s Departed,
    /// The cards among its values. They hear it anywhere, if their triggers say so.
    carried: SmallVec<[CardId; 4]>,
}

/// The cards with triggers that one verb has taken out of play. They still hear one another leave.
#[derive(Default)]
struct Departed {
    in_order: Vec<CardId>,
    sorted: Vec<CardId>,
    borrowed: Vec<BorrowedTrigger>,
}

/// A trigger on `left` that a card had been lent when it was moved. Afterwards there is no telling.
#[derive(Clone, Copy)]
pub(super) struct BorrowedTrigger {
    borrower: CardId,
    /// The lender's, and the trigger's place on it.
    face: usize,
    index: usize,
}

/// "the trigger on `left`"
struct TriggerName<'r>(&'r str);

impl std::fmt::Display for TriggerName<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "the trigger on `{}`", self.0)
    }
}

impl<'a> Run<'a> {
    /// Returns whether the signal went through.
    #[inline(always)]
    pub(in crate::engine) fn raise(&mut self, signal: usize, values: &[Value]) -> Outcome<bool> {
        if self.is_unheeded(signal) { Ok(true) } else { self.raise_with(signal, values, &Departed::default()) }
    }

    /// Whether nothing could come of raising it.
    #[inline(always)]
    pub(super) fn is_unheeded(&self, signal: usize) -> bool {
        let declared = &self.rules.signals[signal];
        !(declared.heard || declared.answered || self.is_tracing())
    }

    #[cold]
    pub(super) fn borrowed_triggers_on_leaving(&mut self, borrower: CardId) -> Outcome<Vec<BorrowedTrigger>> {
        let mut borrowed = Vec::new();
        self.work.budget.charge(self.table.active().len() * self.rules.bulk.per_card() / 4)?;
        for lender in Few::from_slice(self.table.active()) {
            let face = self.rules.face_of(&self.table, lender);
            for (index, trigger) in self.rules.cards[face].triggers.iter().enumerate() {
                let Some(loan) = trigger.loan.filter(|_| trigger.signal == signal::LEFT) else { continue };
                let borrowers = self.read(|reader| reader.borrowers(lender, loan, &[borrower]))?;
                borrowed.extend(borrowers.into_iter().map(|borrower| BorrowedTrigger { borrower, face, index }));
            }
        }
        Ok(borrowed)
    }

    /// Raises `left` for each.
    pub(super) fn raise_left(&mut self, cards: &[CardId], borrowed: &[BorrowedTrigger]) -> Outcome<()> {
        if self.is_unheeded(signal::LEFT) {
            return Ok(());
        }
        let in_order = Vec::from_iter(cards.iter().copied().filter(|&card| !self.face(card).triggers.is_empty()));
        let borrowed = Vec::from_iter(borrowed.iter().copied().filter(|known| !self.table.is_in_play(known.borrower)));
        let mut departed = Departed { sorted: in_order.clone(), in_order, borrowed };
        departed.sorted.sort_unstable();
        for card in cards {
            self.raise_with(signal::LEFT, &[card.value()], &departed)?;
        }
        Ok(())
    }

    pub(in crate::engine) fn cancel_signal(&mut self) -> Outcome<()> {
        let Some(is_cancelled) = self.cancelled.last_mut() else {
            return Err(fault("no signal is being raised", "cancel in a trigger or a reaction"));
        };
        *is_cancelled = true;
        Ok(())
    }

    fn raise_with(&mut self, signal: usize, values: &[Value], departed: &Departed) -> Outcome<bool> {
        let (name, declared) = self.rules.signals.get_index(signal).expect("checked");
        let record = self.work.list_of(values)?.0;
        self.trace(|reader| format!("signal {name} {}", reader.show(record, &declared.ty)));
        let carried = declared.card_places().filter_map(|place| CardId::present(values[place]));
        let carried = carried.filter(|&card| self.table.piece(card).is_some()).collect();
        let raised = Raised { signal, record, subject: values.first().copied(), departed, carried };
        let listeners = self.listeners(&raised)?;
        self.cancelled.push(false);
        let result = self.resolve(&raised, values, listeners);
        let is_cancelled = self.cancelled.pop() == Some(true);
        result.map(|()| !is_cancelled)
    }

    fn resolve(&mut self, raised: &Raised, values: &[Value], listeners: Vec<(CardId, &Trigger)>) -> Outcome<()> {
        // Set-up has no player, and asks nothing.
        if self.rules.signals[raised.signal].answered && self.player.is_some() {
            self.offer_reactions(raised.signal, values)?;
        }
        listeners.into_iter().try_for_each(|(card, trigger)| self.fire(card, trigger, raised))
    }

    fn is_cancelled(&self) -> bool {
        self.cancelled.last() == Some(&true)
    }

    fn can_hear(&self, card: CardId, trigger: &Trigger, raised: &Raised) -> bool {
        self.table.is_in_play(card)
            || raised.departed.sorted.binary_search(&card).is_ok()
            || (trigger.anywhere && raised.carried.contains(&card))
            || (trigger.loan.is_some() && raised.departed.borrowed.iter().any(|borrowed| borrowed.borrower == card))
    }

    /// The triggers that hold as the signal is raised, in the order in which they are to run.
    fn listeners(&mut self, raised: &Raised) -> Outcome<Vec<(CardId, &'a Trigger)>> {
        let mut cards = Few::from_slice(self.table.active());
        cards.extend(raised.departed.in_order.iter().copied().filter(|&card| !self.table.is_in_play(card)));
        for &card in &raised.carried {
            if !self.face(card).triggers.is_empty() && !cards.contains(&card) {
                cards.push(card);
            }
        }
        let per_card = self.rules.bulk.per_card() + raised.carried.len() / 8;
        self.work.budget.charge(1 + cards.len() * per_card / 4)?;
        let mut listeners = Vec::new();
        for card in cards {
            for trigger in self.face(card).triggers.iter().filter(|trigger| trigger.signal == raised.signal) {
                if !self.can_hear(card, trigger, raised) {
                    self.trace_skipped(card, |_| "it is not in play".into());
                } else if let Some(loan) = trigger.loan {
                    for borrower in self.read(|reader| reader.borrowers(card, loan, reader.table.in_play()))? {
                        if self.wants(borrower, trigger, raised)? {
                            listeners.push((borrower, trigger));
                        }
                    }
                } else if self.wants(card, trigger, raised)? {
                    listeners.push((card, trigger));
                }
            }
        }
        for &BorrowedTrigger { borrower, face, index } in &raised.departed.borrowed {
            let trigger = &self.rules.cards[face].triggers[index];
            if self.wants(borrower, trigger, raised)? {
                listeners.push((borrower, trigger));
            }
        }
        listeners.sort_by_key(|(_, trigger)| trigger.order);
        Ok(listeners)
    }

    fn wants(&mut self, card: CardId, trigger: &Trigger, raised: &Raised) -> Outcome<bool> {
        let values = [card.value(), raised.record];
        let wants = self.read(|reader| reader.passes(trigger.filter, raised.subject, &values));
        let wants = wants.map_err(|stop| stop.in_card(self.face(card), self.trigger_name(trigger)))?;
        if !wants {
            self.trace_skipped(card, |reader| {
                let mut conditions = Vec::new();
                for (key, script) in [("of", trigger.filter.of), ("when", trigger.filter.when)] {
                    if let Some(script) = script {
                        conditions.push(format!("`{key}: {}`", reader.rules.scripts[script].source.text.trim()));
                    }
                }
                format!("{} does not hold", conditions.join(" with "))
            });
        }
        Ok(wants)
    }

    fn fire(&mut self, card: CardId, trigger: &Trigger, raised: &Raised) -> Outcome<()> {
        if !self.can_hear(card, trigger, raised) {
            self.trace_skipped(card, |_| "it has left play".into());
        } else if self.is_cancelled() {
            self.trace_skipped(card, |_| "the signal was cancelled".into());
        } else if self.wants(card, trigger, raised)? {
            self.trace(|reader| format!("trigger of {} runs", reader.describe(card)));
            let me = self.read(|reader| reader.controller(card));
            let values = [card.value(), raised.record];
            self.as_card(card, self.trigger_name(trigger), |run| run.call(trigger.effect, me, &values))?;
        }
        Ok(())
    }

    fn trigger_name(&self, trigger: &Trigger) -> TriggerName<'a> {
        TriggerName(self.rules.signals.get_index(trigger.signal).map_or("", |(name, _)| name))
    }

    fn trace_skipped(&mut self, card: CardId, why: impl FnOnce(&Reader) -> String) {
        self.trace(|reader| format!("trigger of {} skipped: {}", reader.describe(card), why(reader)));
    }

    /// Asks each seat once, going round from the active one.
    fn offer_reactions(&mut self, signal: usize, values: &[Value]) -> Outcome<()> {
        for seat in self.table.playing_from(self.table.active_seat()) {
            if self.is_cancelled() {
                break;
            }
            self.work.budget.charge(2 + values.len() / 8)?;
            // That a seat is asked tells of what it holds.
            let question =
                Question { seat, asks: Asks::Reaction { signal, values: values.to_vec() }, is_private: true };
            if self.is_worth_asking(&question)? {
                self.ask(&question, |run, answer| {
                    run.carry_out(&question, answer, |run| match answer.choice {
                        Choice::React(reaction) => run.react(seat, reaction, values, answer),
                        _ => Ok(()),
                    })
                })?;
            }
        }
        Ok(())
    }

    fn is_worth_asking(&mut self, question: &Question) -> Outcome<bool> {
        let may_bluff = self.rules.flow.always_ask && Some(question.seat) != self.mover;
        self.read(|reader| {
            if may_bluff && !reader.hand(question.seat).is_empty() {
                return Ok(true);
            }
            // Declining is always one move.
            reader.has_moves(question, 2)
        })
    }
}
