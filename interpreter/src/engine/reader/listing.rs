//! Listing the legal moves. One walk over the declared arguments gives them all.

use std::sync::Arc;

use smallvec::{SmallVec, smallvec};

use crate::content::spec::Spelt;
use crate::diagnostic::Diagnostic;
use crate::engine::interpreter::Few;
use crate::engine::moves::{Asks, Choice, Move, MoveWord, Question, Spelling, Values};
use crate::engine::show::{BUILT, DONE};
use crate::engine::stop::{Outcome, Stop, fault, over_limit};
use crate::engine::{ListOf, Reader};
use crate::limits;
use crate::rules::types::Type;
use crate::rules::{Argument, Play, ScriptId};
use crate::table::Place;
use crate::table::ids::{CardId, Cell, Seat, Thing};
use crate::value::{NONE, Value};

impl Reader<'_> {
    /// Never empty: a decision with no legal move is a fault.
    pub fn legal_moves(&mut self, question: &Question) -> Outcome<Vec<Move>> {
        let moves = self.some_moves(question, limits::LEGAL_MOVES + 1)?;
        if moves.len() > limits::LEGAL_MOVES {
            let message = format!("a decision may have {} legal moves", limits::LEGAL_MOVES);
            return Err(over_limit(message, "ask for some of the arguments afterwards, with `choose`"));
        }
        if moves.is_empty() { Err(self.dead_end(question)) } else { Ok(moves) }
    }

    /// Stops once it has `wanted` moves.
    pub fn some_moves(&mut self, question: &Question, wanted: usize) -> Outcome<Vec<Move>> {
        let mark = self.work.heap.len();
        let moves = self.without_keeping_texts(|reader| {
            let partial = Move::bare(Choice::Value, NONE);
            let mut walk = Walk { reader, seat: question.seat, partial, found: Vec::new(), wanted };
            walk.answers(&question.asks).map(|()| walk.found)
        });
        self.work.heap.truncate(mark);
        moves
    }

    /// The question that asks for one of the actions with these names.
    pub(in crate::engine) fn action_question(&mut self, seat: Seat, names: ListOf, sealed: bool) -> Outcome<Question> {
        let declared = &self.rules.actions;
        self.work.budget.charge(self.work.len(names) * (2 + declared.len() / 4) / 16)?;
        let mut actions = SmallVec::new();
        for name in self.work.each(&names) {
            let Some(action) = declared.values().position(|action| action.verb == name) else {
                return Err(fault(format!("there is no action `{}`", self.text(name)), "declare it under `actions`"));
            };
            if !actions.contains(&action) {
                actions.push(action);
            }
        }
        Ok(Question { seat, asks: Asks::Action { actions, sealed } })
    }

    pub fn failed_condition(&mut self, play: &Play, seat: Seat, values: &[Value]) -> Outcome<Option<ScriptId>> {
        for &condition in &play.conditions {
            if !self.holds(Some(condition), seat, values)? {
                return Ok(Some(condition));
            }
        }
        Ok(None)
    }

    /// The first condition of a card, or of its kind, that does not hold. `signal` is the record that the card
    /// answers, or 0 when it is simply played.
    pub fn failed_card_condition(
        &mut self,
        play: &Play,
        seat: Seat,
        card: CardId,
        signal: Value,
    ) -> Outcome<Option<ScriptId>> {
        let of_kind = self.rules.kinds[self.face(card).kind].when;
        if !self.holds(of_kind, seat, &[card.value(), Value::from(signal != 0)])? {
            return Ok(of_kind);
        }
        self.failed_condition(play, seat, &[card.value(), signal])
    }

    /// What an argument may be, given those before it.
    pub fn choices(&mut self, seat: Seat, argument: &Argument, values: &[Value]) -> Outcome<Vec<MoveWord>> {
        let mark = self.work.heap.len();
        let options = self.call(argument.from, seat, values)?;
        let options = self.work.copy(ListOf::of(options));
        self.work.heap.truncate(mark);
        Ok(self.words(seat, &options, &argument.ty, argument.spelt))
    }

    /// Of options that read the same, the first.
    fn words(&mut self, seat: Seat, options: &[Value], ty: &Type, spelt: Option<Spelt>) -> Vec<MoveWord> {
        let mut words = Vec::with_capacity(options.len());
        self.work.marks.clear();
        for &value in options {
            let word = MoveWord::new(value, self.spelling(seat, value, ty, spelt));
            if self.work.marks.insert(word.identity(self.rules, self.table)) {
                words.push(word);
            }
        }
        if matches!(ty, Type::Text(_)) {
            for word in words.iter_mut().filter(|word| word.value >= BUILT) {
                word.built = Some(Arc::new(self.text(word.value).into()));
                self.work.budget.spend(2 + self.text(word.value).len() / 32);
            }
        } else if self.rules.boards.len() > 1 {
            self.name_boards(&mut words);
        }
        words
    }

    #[inline]
    fn spelling(&self, seat: Seat, value: Value, ty: &Type, spelt: Option<Spelt>) -> Spelling {
        match ty {
            Type::Bool => Spelling::Bool,
            Type::Decimal => Spelling::Decimal,
            Type::Date => Spelling::Date,
            Type::Text(_) => Spelling::Text,
            Type::Seat => Spelling::Seat,
            Type::Cell => Spelling::Cell,
            Type::Zone => Spelling::Zone,
            Type::Board => Spelling::Board,
            Type::Card(_) if !self.table.seen_by(CardId::of(value)).contains(seat) => Spelling::FaceDown,
            Type::Card(_) => Spelling::Card(spelt.unwrap_or(match self.table.place(CardId::of(value)) {
                Place::Cell(_) => Spelt::Place,
                Place::On(_) => Spelt::IdAndPlace,
                Place::Zone(_) | Place::Nowhere => Spelt::Id,
            })),
            _ => Spelling::Number,
        }
    }

    /// Lets a cell be named with its board, where another word has the same cell of another.
    fn name_boards(&mut self, words: &mut [MoveWord]) {
        let (rules, table) = (self.rules, self.table);
        let mut boards = words.iter().filter_map(|word| word.cell(table)).map(Cell::board);
        let Some(first) = boards.next() else { return };
        if boards.all(|board| board == first) {
            return;
        }
        self.work.budget.spend(words.len() * rules.boards.len() / 32);
        let named = self.work.marks.of(words.iter().filter_map(|word| word.cell(table)));
        for word in words {
            let Some(cell) = word.cell(table) else { continue };
            word.with_board = rules.board_ids().any(|board| board != cell.board() && named.contains(cell.on(board)));
        }
    }

    /// Says why each action failed.
    fn dead_end(&mut self, question: &Question) -> Stop {
        let mut fault = Diagnostic::error("no-move", format!("{} has no legal move", question.seat))
            .help("offer an action that is always possible, or test with `can` before `act`");
        let Asks::Action { actions, .. } = &question.asks else { return fault.into() };
        for &index in actions {
            let (name, action) = self.rules.actions.get_index(index).expect("checked");
            let failed = self.failed_condition(&action.play, question.seat, &[]).ok().flatten();
            let (script, why) = match (failed, action.play.arguments.first()) {
                (Some(condition), _) => (condition, format!("`{name}` needs this, which does not hold")),
                (None, Some(first)) => (first.from, format!("`{name}` cannot be completed with any `{}`", first.name)),
                (None, None) => continue,
            };
            fault = fault.label(&self.rules.scripts[script].source.span, why);
        }
        fault.into()
    }
}

/// A walk in progress.
struct Walk<'w, 'r> {
    reader: &'w mut Reader<'r>,
    seat: Seat,
    /// The verb, and the words chosen so far.
    partial: Move,
    found: Vec<Move>,
    wanted: usize,
}

impl Walk<'_, '_> {
    fn is_done(&self) -> bool {
        self.found.len() >= self.wanted
    }

    fn answers(&mut self, asks: &Asks) -> Outcome<()> {
        match asks {
            Asks::Action { actions, .. } => actions.iter().try_for_each(|&action| self.action(action))?,
            Asks::Value { verb, options, ty, may_stop } => {
                for word in self.reader.words(self.seat, options, ty, None) {
                    self.found.push(Move { choice: Choice::Value, verb: *verb, words: smallvec![word] });
                }
                if *may_stop {
                    self.found.push(Move::bare(Choice::Decline, DONE));
                }
            }
            Asks::Reaction { signal, values } => {
                self.reactions(*signal, values)?;
                self.found.push(Move::bare(Choice::Decline, self.reader.rules.signals[*signal].decline));
            }
        }
        Ok(())
    }

    fn action(&mut self, index: usize) -> Outcome<()> {
        let action = &self.reader.rules.actions[index];
        if self.is_done() || self.reader.failed_condition(&action.play, self.seat, &[])?.is_some() {
            return Ok(());
        }
        self.partial = Move::bare(Choice::Action(index), action.verb);
        if !action.plays_card {
            return self.arguments(&action.play.arguments, &mut Values::new());
        }
        for word in self.reader.choices(self.seat, &action.play.arguments[0], &[])? {
            if let Some(play) = &self.reader.face(CardId::of(word.value)).play {
                self.card(word, play, 0)?;
            }
        }
        Ok(())
    }

    fn reactions(&mut self, signal: usize, values: &[Value]) -> Outcome<()> {
        let (rules, hand) = (self.reader.rules, self.reader.hand(self.seat));
        self.reader.work.budget.charge(hand.len() * (1 + rules.bulk.most_abilities / 8) / 8)?;
        let able = hand.iter().filter(|&&card| !self.reader.face(card).reactions.is_empty());
        let cards: Few = able.map(|card| card.value()).collect();
        let record = self.reader.work.list_of(values)?.0;
        for word in self.reader.words(self.seat, &cards, &Type::CARD, None) {
            let face = self.reader.face(CardId::of(word.value));
            let reactions = face.reactions.iter().enumerate().filter(|(_, reaction)| reaction.signal == signal);
            for (index, reaction) in reactions {
                let fits = self.reader.passes(reaction.filter, values.first().copied(), &[word.value, record]);
                // Only the first that fits, since two would read the same.
                if fits.map_err(|stop| stop.in_card(face, "the reaction"))? {
                    self.partial = Move::bare(Choice::React(index), rules.signals[signal].answer);
                    self.card(word, &reaction.play, record)?;
                    break;
                }
            }
        }
        Ok(())
    }

    /// `signal` is the record that the card answers, or 0 when it is simply played.
    fn card(&mut self, word: MoveWord, play: &Play, signal: Value) -> Outcome<()> {
        let card = CardId::of(word.value);
        let face = self.reader.face(card);
        let in_card = |stop: Stop| stop.in_card(face, "the conditions and arguments");
        if self.is_done()
            || self.reader.failed_card_condition(play, self.seat, card, signal).map_err(in_card)?.is_some()
        {
            return Ok(());
        }
        self.partial.words.push(word);
        self.arguments(&play.arguments, &mut Values::from_slice(&[card.value(), signal])).map_err(in_card)?;
        self.partial.words.pop();
        Ok(())
    }

    fn arguments(&mut self, arguments: &[Argument], values: &mut Values) -> Outcome<()> {
        let Some((argument, rest)) = arguments.split_first() else {
            self.found.push(self.partial.clone());
            return Ok(());
        };
        let choices = self.reader.choices(self.seat, argument, values)?;
        self.found.reserve(choices.len().min(self.wanted));
        for word in choices {
            if self.is_done() {
                break;
            }
            values.push(word.value);
            self.partial.words.push(word);
            self.arguments(rest, values)?;
            self.partial.words.pop();
            values.pop();
        }
        Ok(())
    }
}
