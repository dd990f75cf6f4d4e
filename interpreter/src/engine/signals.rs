//! Raising a signal: first the seats may react, then, unless it was cancelled, the triggers run.

use super::moves::{Asks, Choice, Question};
use super::{Outcome, Run};
use crate::rules::Trigger;
use crate::value::{Items, Value};

/// The cards that may hear a signal though they are not in play.
struct Absent<'s> {
    departed: &'s [Value],
    /// Those that the signal is about.
    carried: Items,
}

impl<'a> Run<'a> {
    /// Returns whether the signal went through. `departed` are cards that hear it though no longer in play.
    pub(super) fn raise(&mut self, signal: usize, values: &[Value], departed: &[Value]) -> Outcome<bool> {
        let (name, declared) = self.rules.signals.get_index(signal).expect("checked");
        if !(declared.heard || declared.answered || self.is_tracing()) {
            return Ok(true);
        }
        let record = self.list(values)?;
        self.trace(|run| format!("signal {name} {}", run.show(record, &declared.ty)));
        let carried = declared.card_places().map(|place| values[place]);
        let carried = carried.filter(|&card| self.table.pieces.get(card as usize).is_some()).collect();
        let absent = Absent { departed, carried };
        let listeners = self.listeners(signal, record, &absent)?;
        self.cancelled.push(false);
        // Set-up has no player, and asks nothing.
        let mut result =
            if declared.answered && self.player.is_some() { self.offer_reactions(signal, values) } else { Ok(()) };
        for (card, trigger) in listeners {
            result = result.and_then(|()| self.fire(card, trigger, record, &absent));
        }
        let cancelled = self.cancelled.pop() == Some(true);
        result.map(|()| !cancelled)
    }

    fn is_cancelled(&self) -> bool {
        self.cancelled.last() == Some(&true)
    }

    fn can_hear(&self, card: Value, trigger: &Trigger, absent: &Absent) -> bool {
        self.table.pieces[card as usize].in_play
            || absent.departed.contains(&card)
            || (trigger.anywhere && absent.carried.contains(&card))
    }

    fn listeners(&mut self, signal: usize, record: Value, absent: &Absent) -> Outcome<Vec<(Value, &'a Trigger)>> {
        let gone = absent.departed.iter().filter(|card| !self.table.active.contains(card));
        let mut cards: Items = self.table.active.iter().chain(gone).copied().collect();
        for &card in &absent.carried {
            cards.extend((!self.face(card).triggers.is_empty() && !cards.contains(&card)).then_some(card));
        }
        self.charge(1 + cards.len() / 4)?;
        let mut listeners = Vec::new();
        for card in cards {
            for trigger in self.face(card).triggers.iter().filter(|trigger| trigger.signal == signal) {
                if !self.can_hear(card, trigger, absent) {
                    self.trace(|run| format!("trigger of {} skipped: it is not in play", run.describe(card)));
                } else if self.wants(card, trigger, record)? {
                    listeners.push((card, trigger));
                }
            }
        }
        listeners.sort_by_key(|(_, trigger)| trigger.order);
        Ok(listeners)
    }

    fn wants(&mut self, card: Value, trigger: &Trigger, record: Value) -> Outcome<bool> {
        let subject = self.heap.get(&record).first().copied();
        let doing = self.doing(trigger);
        let wants = self.as_card(card, doing, |run| run.passes(trigger.filter, subject, &[card, record]))?;
        if !wants {
            self.trace(|run| {
                let parts = [("of", trigger.filter.of), ("when", trigger.filter.when)];
                let written = |(key, script): (&str, Option<usize>)| {
                    Some(format!("`{key}: {}`", run.rules.scripts[script?].source.text.trim()))
                };
                let condition: Vec<_> = parts.into_iter().filter_map(written).collect();
                format!("trigger of {} skipped: {} does not hold", run.describe(card), condition.join(" with "))
            });
        }
        Ok(wants)
    }

    fn doing(&self, trigger: &Trigger) -> impl FnOnce() -> String + use<'a> {
        let (signals, signal) = (&self.rules.signals, trigger.signal);
        move || format!("the trigger on `{}`", signals.keys()[signal])
    }

    fn fire(&mut self, card: Value, trigger: &Trigger, record: Value, absent: &Absent) -> Outcome<()> {
        let is_present = self.can_hear(card, trigger, absent);
        if self.is_cancelled() || !is_present {
            let why = if is_present { "the signal was cancelled" } else { "it has left play" };
            self.trace(|run| format!("trigger of {} skipped: {why}", run.describe(card)));
        } else if self.wants(card, trigger, record)? {
            self.trace(|run| format!("trigger of {} runs", run.describe(card)));
            let (doing, me) = (self.doing(trigger), self.controller(card));
            self.as_card(card, doing, |run| run.call(trigger.effect, me, &[card, record]))?;
        }
        Ok(())
    }

    /// Asks each seat once, going round from the active one.
    fn offer_reactions(&mut self, signal: usize, values: &[Value]) -> Outcome<()> {
        for seat in self.table.playing_from(self.table.active_seat) {
            if self.is_cancelled() {
                break;
            }
            let question = Question { seat, asks: Asks::Reaction { signal, values: values.to_vec() } };
            let bluffs = self.rules.flow.always_ask && seat != self.mover && !self.hand(seat).is_empty();
            // Declining is always one move.
            if (bluffs || self.some_moves(&question, 2)?.len() > 1)
                && let Some(answer) = self.ask(&question)?
            {
                self.carry_out(&question, &answer, |run| match answer.choice {
                    Choice::React(reaction) => run.react(seat, reaction, values, &answer),
                    _ => Ok(()),
                })?;
            }
        }
        Ok(())
    }

    pub(super) fn hand(&self, seat: Value) -> &[Value] {
        self.rules.known_zones.hand.map_or(&[], |hand| &self.table.zones[self.rules.zone_of(hand, seat) as usize])
    }
}
