//! Why a move is refused, in one sentence for the player who tried it.

use super::typed_move::{after, after_word};
use super::view::question_for;
use super::{Decision, Game};
use crate::content::spec::Spelt;
use crate::engine::Reader;
use crate::engine::log::Viewer;
use crate::engine::moves::{Asks, MoveWord, Spelling, Values};
use crate::engine::words::{Aptness, Filling, Reason, Sentence};
use crate::rules::types::Type;
use crate::rules::{Action, Argument, ScriptId};
use crate::table::ids::{BoardId, CardId, Seat, Thing};
use crate::value::Value;

/// How many ways to go on from a dead end are tried for a better reason.
const DEAD_END_TRIES: usize = 40;

/// Where reading a move has stopped.
pub(super) enum Hindrance {
    Said(Sentence),
    /// It is of another sort than what is asked for.
    NoAnswer,
    Condition {
        script: ScriptId,
        values: Values,
        /// The one that is being played, if the condition is its own or its kind's.
        card: Option<CardId>,
    },
    /// What was typed is not among the choices. If nothing was, there are none.
    Choice {
        argument: Argument,
        values: Values,
        typed: String,
    },
    /// It could go on, and does not.
    Unfinished(Argument),
    /// It stops before some choices, here as they are spelt, of which none leads to a legal move.
    DeadEnd {
        choices: Vec<String>,
    },
}

impl Game {
    /// `None` if the move can be made. It holds nothing that the seat to move does not know.
    pub(crate) fn reason_against(&self, text: &str) -> Option<Reason> {
        let is_illegal = self.find(text).is_err_and(|error| error.code() == "illegal-move");
        if !is_illegal {
            return None;
        }
        let Some(decision) = &self.decision else { return Some(vague("The game is over.")) };
        let words = Vec::from_iter(text.split_whitespace());
        let mut reason = self.read(|reader| {
            ReasonSearch { game: self, decision, reader, tries_left: DEAD_END_TRIES }.reason(&words.join(" "))
        });

        if let Some(&verb) = words.first()
            && let Some(action) = self.action_with_no_move(decision, verb)
        {
            // Once something has been chosen, these reasons say enough.
            let stands_alone = action.plays_card || matches!(reason.aptness, Aptness::Obvious | Aptness::Authored);
            if words.len() == 1 || !stands_alone {
                let none =
                    Sentence::new("There is no legal move with “{action}” now.").with("action", Filling::verb(verb));
                reason.sentence = if reason.aptness == Aptness::Vague { none } else { none.and(reason.sentence) };
            }
        }
        Some(Reason { sentence: reason.sentence.seen_by(Viewer::Seat(decision.question.seat)), ..reason })
    }

    /// The action of this name, if it is among those asked for and no choice of its arguments is legal.
    fn action_with_no_move(&self, decision: &Decision, verb: &str) -> Option<&Action> {
        let Asks::Action { actions, .. } = &decision.question.asks else { return None };
        let (index, _, action) = self.rules.actions.get_full(verb)?;
        if !actions.contains(&index) || action.play.arguments.is_empty() {
            return None;
        }
        let has_move = decision.moves.iter().any(|known| known.verb == action.verb);
        if has_move { None } else { Some(action) }
    }
}

fn vague(template: &'static str) -> Reason {
    Reason::new(Aptness::Vague, Sentence::new(template))
}

struct ReasonSearch<'a, 'r> {
    game: &'a Game,
    decision: &'a Decision,
    reader: &'a mut Reader<'r>,
    /// Of ways to go on from a dead end.
    tries_left: usize,
}

impl ReasonSearch<'_, '_> {
    fn seat(&self) -> Seat {
        self.decision.question.seat
    }

    fn reason(&mut self, text: &str) -> Reason {
        let Ok(Err(refused)) = self.game.word_by_word(self.reader, self.decision, text) else {
            return vague("That cannot be done now.");
        };
        match refused.hindrance {
            Hindrance::Said(sentence) => Reason::new(Aptness::Plain, sentence),
            Hindrance::NoAnswer => self.no_answer(text),
            Hindrance::Condition { script, values, card } => {
                match self.reader.why_unmet(script, self.seat(), &values) {
                    Some(reason) if values.is_empty() => Reason { aptness: Aptness::OfTheAction, ..reason },
                    Some(reason) => reason,
                    None if let Some(card) = card => {
                        let sentence = Sentence::new("{card} cannot be played now.");
                        Reason::new(Aptness::OfTheAction, sentence.with("card", self.reader.name_card(card)))
                    }
                    None if values.is_empty() => vague("That cannot be done now."),
                    None => vague("The rules do not allow that now."),
                }
            }
            Hindrance::Choice { argument, values, typed } => self.not_a_choice(&argument, &values, &typed),
            Hindrance::Unfinished(argument) => {
                let sentence =
                    Sentence::new("There is more to choose.").and(question_for(self.reader.rules, &argument));
                Reason::new(Aptness::Vague, sentence)
            }
            Hindrance::DeadEnd { choices } => {
                let mut best = vague("No move can be completed that way.");
                for choice in choices {
                    if self.tries_left == 0 || best.aptness == Aptness::Authored {
                        break;
                    }
                    self.tries_left -= 1;
                    let reason = self.reason(&format!("{text} {choice}"));
                    if reason.aptness > best.aptness {
                        best = reason;
                    }
                }
                best
            }
        }
    }

    fn no_answer(&mut self, text: &str) -> Reason {
        let (verb, rest) = text.split_once(' ').unwrap_or((text, ""));
        let mut verbs = Vec::from_iter(self.decision.moves.iter().map(|known| self.reader.text(known.verb)));
        verbs.dedup();
        if !verbs.contains(&verb) {
            let verbs = Filling::any_of(verbs.into_iter().map(Filling::verb).collect());
            return Reason::new(
                Aptness::Vague,
                Sentence::new("That cannot be done now. What you can do: {actions}.").with("actions", verbs),
            );
        }
        let Asks::Reaction { signal, .. } = self.decision.question.asks else {
            return vague("That is not one of the choices.");
        };
        let unpaid = self.cards_spelt(rest).into_iter().find_map(|card| self.why_kind_forbids(card, signal));
        unpaid.unwrap_or_else(|| vague("That card cannot answer this."))
    }

    /// A card that fits a signal must still meet its kind's `when`, such as being paid for.
    fn why_kind_forbids(&mut self, card: Value, signal: usize) -> Option<Reason> {
        let face = self.reader.face(CardId::of(card));
        let when = self.reader.rules.kinds[face.kind].when?;
        let is_reaction = true;
        let values = [card, Value::from(is_reaction)];
        let is_met = self.reader.holds(Some(when), self.seat(), &values).ok()?;
        let fits = face.reactions.iter().any(|reaction| reaction.signal == signal);
        if fits && !is_met { self.reader.why_unmet(when, self.seat(), &values) } else { None }
    }

    fn not_a_choice(&mut self, argument: &Argument, values: &[Value], typed: &str) -> Reason {
        let seat = self.seat();
        if typed.is_empty() {
            let reason = self.reader.why_not_among(argument.from, seat, values, None);
            return reason.unwrap_or_else(|| vague("There is nothing that could be chosen for it."));
        }
        let meant = self.values_spelt(argument.ty.scalar(), typed);
        if meant.is_empty() {
            let is_a_place =
                matches!(argument.ty.scalar(), Type::Card(_)) && !self.values_spelt(&Type::Cell, typed).is_empty();
            let sentence =
                Sentence::new(if is_a_place { "There is nothing there." } else { "That is not one of the choices." });
            return Reason::new(Aptness::Vague, sentence.and(question_for(self.reader.rules, argument)));
        }
        // Of copies, the one that comes nearest to being a choice is the one that is meant.
        let rank = |reason: &Reason| if reason.aptness == Aptness::Obvious { Aptness::Vague } else { reason.aptness };
        let mut best: Option<Reason> = None;
        for item in meant {
            let reason = self.reader.why_not_among(argument.from, seat, values, Some(item));
            let reason = reason.unwrap_or_else(|| self.other_choices(argument, values));
            if best.as_ref().is_none_or(|best| rank(&reason) > rank(best)) {
                best = Some(reason);
            }
        }
        best.expect("something was meant")
    }

    /// Where a rule has nothing to say of one thing, what it allows may show the way.
    fn other_choices(&mut self, argument: &Argument, values: &[Value]) -> Reason {
        const MOST_NAMED: usize = 6;
        let choices = self.reader.choices(self.seat(), argument, values).unwrap_or_default();
        let sentence = match choices.len() {
            1..=MOST_NAMED if argument.several.is_none() => {
                let names = Filling::any_of(choices.iter().map(|word| self.reader.name_choice(word)).collect());
                Sentence::new("That is not allowed here. It must be {choices}.").with("choices", names)
            }
            _ => Sentence::new("That is not allowed here."),
        };
        Reason::new(Aptness::OfTheAction, sentence)
    }

    /// The values of a type that a text may start with.
    fn values_spelt(&mut self, ty: &Type, text: &str) -> Vec<Value> {
        let (rules, word) = (self.reader.rules, text.split(' ').next().unwrap_or_default());
        match ty {
            Type::Card(_) => self.cards_spelt(text),
            Type::Cell => match rules.cell_named(word).filter(|_| word.contains('.')) {
                Some(cell) => vec![cell.value()],
                None => {
                    let is_near = |board: &BoardId| board.holder(rules).is_none_or(|seat| seat == self.seat());
                    let boards = rules.board_ids().filter(is_near);
                    boards.filter_map(|board| board.cell_named(rules, word)).map(Thing::value).collect()
                }
            },
            Type::Number => word.parse().into_iter().collect(),
            Type::Seat => self.game.seat_named(word).map(Thing::value).into_iter().collect(),
            Type::Zone => rules.zone_ids().filter(|zone| zone.name(rules) == word).map(Thing::value).collect(),
            Type::Text(_) => rules.texts.get_index_of(word).map(|text| text as Value).into_iter().collect(),
            _ => Vec::new(),
        }
    }

    /// By id only those that the seat knows, its own first and that of the pool last.
    fn cards_spelt(&self, text: &str) -> Vec<Value> {
        const MOST_COPIES: usize = 8;
        let (reader, seat) = (&*self.reader, self.seat());
        let is_spelt =
            |card: CardId, spelling| after_word(reader, text, &MoveWord::new(card.value(), spelling)).is_some();
        let is_meant = |&card: &CardId| {
            let is_known = reader.table.seen_by(card).contains(seat);
            let by_place = reader.table.cell_of(card).is_some() && reader.table.host(card).is_none();
            (by_place && is_spelt(card, Spelling::Card(Spelt::Place)))
                || (is_known && is_spelt(card, Spelling::Card(Spelt::Id)))
                || (!is_known && text.contains('.') && is_spelt(card, Spelling::FaceDown))
        };
        let mut cards = Vec::from_iter(reader.table.cards().filter(is_meant));
        cards.sort_by_key(|&card| reader.table.owner(card) != Some(seat));
        cards.truncate(MOST_COPIES);
        cards.extend(reader.rules.cards.values().find(|card| after(text, &card.id).is_some()).map(|card| card.in_pool));
        cards.into_iter().map(Thing::value).collect()
    }
}
