//! Questions, and the moves that answer them. One walk over the declared arguments gives every legal
//! move; a move holds values, and becomes text only when somebody reads it.

use smallvec::SmallVec;

use super::{Outcome, Run, face_of, over_limit};
use crate::content::spec::Spelt;
use crate::limits;
use crate::rules::types::Type;
use crate::rules::{Argument, Play, Ruleset, ScriptId};
use crate::table::geometry::{CELLS_PER_BOARD, board_of};
use crate::table::{Place, Table, only};
use crate::value::{Items, NONE, Value};

#[derive(Clone, Debug)]
pub(crate) struct Question {
    pub seat: Value,
    pub asks: Asks,
}

#[derive(Clone, Debug)]
pub(crate) enum Asks {
    /// One of these actions. A sealed one is hidden until every seat has chosen.
    Action {
        actions: SmallVec<[usize; 6]>,
        sealed: bool,
    },
    /// One of some values, or `done` if `may_stop`.
    Value {
        verb: Value,
        options: Vec<Value>,
        ty: Type,
        may_stop: bool,
    },
    Reaction {
        signal: usize,
        values: Vec<Value>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Choice {
    Action(usize),
    /// With this of the card's reactions.
    React(usize),
    Value,
    Decline,
    Concede,
    /// The designer puts a card of the pool into a seat's hand, and the question is asked again.
    Gift,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    pub choice: Choice,
    /// The text of its first word.
    pub verb: Value,
    pub words: SmallVec<[Word; 3]>,
}

impl Move {
    pub fn bare(choice: Choice, verb: Value) -> Self {
        Self { choice, verb, words: SmallVec::new() }
    }

    /// Whether it holds a text that a script built while the moves were listed, which a replay must build again.
    pub fn has_built_text(&self) -> bool {
        self.words.iter().any(|word| word.spelling == Spelling::Text && word.value >= super::show::BUILT)
    }

    /// The same for moves that read the same, also in two games that differ in hidden cards.
    pub fn identity(&self, rules: &Ruleset, table: &Table) -> SmallVec<[Value; 4]> {
        std::iter::once(self.verb).chain(self.words.iter().map(|word| word.identity(rules, table))).collect()
    }
}

/// One argument of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Word {
    pub value: Value,
    pub spelling: Spelling,
    /// Its cell is named with its board, as another choice has the same cell on another.
    pub with_board: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spelling {
    Bool,
    Number,
    Decimal,
    Date,
    Text,
    Seat,
    Cell,
    Zone,
    Board,
    Card(Spelt),
    /// A card that the chooser cannot see, by its zone and its position there.
    FaceDown,
}

impl Word {
    pub fn card(&self) -> Option<Value> {
        matches!(self.spelling, Spelling::Card(_) | Spelling::FaceDown).then_some(self.value)
    }

    /// The cell that it names, if any.
    pub fn cell(&self, table: &Table) -> Option<Value> {
        match self.spelling {
            Spelling::Cell => Some(self.value),
            Spelling::Card(Spelt::Place | Spelt::IdAndPlace) => table.cell_of(self.value),
            _ => None,
        }
    }

    fn identity(&self, rules: &Ruleset, table: &Table) -> Value {
        let Spelling::Card(spelt) = self.spelling else {
            return if self.spelling == Spelling::FaceDown { !self.value } else { self.value };
        };
        let face = face_of(rules, table, self.value) as Value;
        let place = match table.ground(self.value) {
            Place::Cell(cell) => cell,
            Place::Zone(zone) if rules.zones[zone as usize].holder != NONE => rules.zones[zone as usize].holder,
            Place::Zone(zone) => limits::SEATS as Value + zone,
            _ => 0,
        };
        // Faces are odd and places even, so that both stay small enough to be marked without hashing.
        match spelt {
            Spelt::Id => face * 2 + 1,
            Spelt::Place => place * 2,
            Spelt::IdAndPlace => (face + 1) << 32 | place,
        }
    }
}

/// The values that scripts take: those that come with the question, then the arguments chosen so far.
pub(crate) type Values = SmallVec<[Value; 6]>;

/// A walk in progress.
struct Walk {
    seat: Value,
    partial: Move,
    found: Vec<Move>,
    wanted: usize,
}

impl<'a> Run<'a> {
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
        let rules = self.rules;
        let mark = self.heap.len();
        let mut walk =
            Walk { seat: question.seat, partial: Move::bare(Choice::Value, NONE), found: Vec::new(), wanted };
        match &question.asks {
            Asks::Action { actions, .. } => {
                for &index in actions {
                    walk.partial = Move::bare(Choice::Action(index), rules.actions[index].verb);
                    self.walk_action(&mut walk, index)?;
                }
            }
            Asks::Value { verb, options, ty, may_stop } => {
                let words = self.words(question.seat, options, ty, None);
                let answer = |word| Move { words: smallvec::smallvec![word], ..Move::bare(Choice::Value, *verb) };
                walk.found.extend(words.into_iter().map(answer));
                walk.found.extend(may_stop.then(|| Move::bare(Choice::Decline, super::show::DONE)));
            }
            Asks::Reaction { signal, values } => {
                self.walk_reactions(&mut walk, *signal, values)?;
                walk.found.push(Move::bare(Choice::Decline, rules.signals[*signal].decline));
            }
        }
        self.heap.truncate(mark);
        Ok(walk.found)
    }

    fn walk_action(&mut self, walk: &mut Walk, index: usize) -> Outcome<()> {
        let action = &self.rules.actions[index];
        if walk.found.len() >= walk.wanted || self.failed_condition(&action.play, walk.seat, &[])?.is_some() {
            return Ok(());
        }
        if !action.plays_card {
            return self.walk(walk, &action.play.arguments, &mut Values::new());
        }
        for word in self.choices(walk.seat, &action.play.arguments[0], &[])? {
            let Some(play) = &self.face(word.value).play else { continue };
            self.walk_card(walk, word, play, 0)?;
        }
        Ok(())
    }

    fn walk_reactions(&mut self, walk: &mut Walk, signal: usize, values: &[Value]) -> Outcome<()> {
        let reacts = |&card: &Value| !self.face(card).reactions.is_empty();
        let cards: Items = self.hand(walk.seat).iter().copied().filter(reacts).collect();
        let record = self.list(values)?;
        for word in self.words(walk.seat, &cards, &Type::CARD, None) {
            let card = word.value;
            for (index, reaction) in self.face(card).reactions.iter().enumerate() {
                let passes = |run: &mut Self| run.passes(reaction.filter, values.first().copied(), &[card, record]);
                // Only the first that fits, since two would read the same.
                if reaction.signal == signal && self.as_card(card, || "the reaction".into(), passes)? {
                    walk.partial = Move::bare(Choice::React(index), self.rules.signals[signal].answer);
                    self.walk_card(walk, word, &reaction.play, record)?;
                    break;
                }
            }
        }
        Ok(())
    }

    /// `signal` is the record that the card answers, or 0 when it is simply played.
    fn walk_card(&mut self, walk: &mut Walk, card: Word, play: &Play, signal: Value) -> Outcome<()> {
        let doing = || "the conditions and arguments".into();
        self.as_card(card.value, doing, |run| {
            if walk.found.len() < walk.wanted
                && run.failed_card_condition(play, walk.seat, card.value, signal)?.is_none()
            {
                walk.partial.words.push(card);
                run.walk(walk, &play.arguments, &mut Values::from_slice(&[card.value, signal]))?;
                walk.partial.words.pop();
            }
            Ok(())
        })
    }

    fn walk(&mut self, walk: &mut Walk, arguments: &[Argument], values: &mut Values) -> Outcome<()> {
        let Some((argument, rest)) = arguments.split_first() else {
            walk.found.push(Move { words: SmallVec::from_slice(&walk.partial.words), ..walk.partial });
            return Ok(());
        };
        let choices = self.choices(walk.seat, argument, values)?;
        walk.found.reserve(choices.len());
        for word in choices {
            if walk.found.len() >= walk.wanted {
                break;
            }
            walk.partial.words.push(word);
            values.push(word.value);
            self.walk(walk, rest, values)?;
            values.pop();
            walk.partial.words.pop();
        }
        Ok(())
    }

    pub fn failed_condition(&mut self, play: &Play, seat: Value, values: &[Value]) -> Outcome<Option<ScriptId>> {
        for &condition in &play.conditions {
            if !self.holds(Some(condition), seat, values)? {
                return Ok(Some(condition));
            }
        }
        Ok(None)
    }

    /// The first condition of a card, or of its kind, that does not hold.
    pub fn failed_card_condition(
        &mut self,
        play: &Play,
        seat: Value,
        card: Value,
        signal: Value,
    ) -> Outcome<Option<ScriptId>> {
        let of_kind = self.rules.kinds[self.face(card).kind].when;
        if !self.holds(of_kind, seat, &[card, Value::from(signal != 0)])? {
            return Ok(of_kind);
        }
        self.failed_condition(play, seat, &[card, signal])
    }

    /// What an argument may be, given those before it.
    pub fn choices(&mut self, seat: Value, argument: &Argument, values: &[Value]) -> Outcome<Vec<Word>> {
        let mark = self.heap.len();
        let options = self.call(argument.from, seat, values)?;
        let options = self.items(options);
        self.heap.truncate(mark);
        Ok(self.words(seat, &options, &argument.ty, argument.spelt))
    }

    /// Of options that read the same, the first.
    pub fn words(&mut self, seat: Value, options: &[Value], ty: &Type, spelt: Option<Spelt>) -> Vec<Word> {
        let (rules, table) = (self.rules, &self.table);
        let spelling = |value: Value| match ty {
            Type::Bool => Spelling::Bool,
            Type::Decimal => Spelling::Decimal,
            Type::Date => Spelling::Date,
            Type::Text(_) => Spelling::Text,
            Type::Seat => Spelling::Seat,
            Type::Cell => Spelling::Cell,
            Type::Zone => Spelling::Zone,
            Type::Board => Spelling::Board,
            Type::Card(_) => match table.pieces.get(value as usize) {
                Some(piece) if piece.seen & only(seat) == 0 => Spelling::FaceDown,
                _ => Spelling::Card(spelt.unwrap_or(match table.place(value) {
                    Place::Cell(_) => Spelt::Place,
                    Place::On(_) => Spelt::IdAndPlace,
                    _ => Spelt::Id,
                })),
            },
            _ => Spelling::Number,
        };
        let marks = self.scratch.marks.of(&[]);
        let mut words = Vec::with_capacity(options.len());
        let all = options.iter().map(|&value| Word { value, spelling: spelling(value), with_board: false });
        words.extend(all.filter(|word| marks.insert(word.identity(rules, table))));
        let mut boards = words.iter().filter_map(|word| word.cell(table)).map(board_of);
        if rules.boards.len() > 1 && boards.next().is_some_and(|first| boards.any(|board| board != first)) {
            let mut cells: Items = words.iter().filter_map(|word| word.cell(table)).collect();
            cells.sort_unstable();
            let on_board = |cell: Value, board: usize| board as Value * CELLS_PER_BOARD + cell % CELLS_PER_BOARD;
            for word in &mut words {
                let Some(cell) = word.cell(table) else { continue };
                let mut others = (0..rules.boards.len()).filter(|&board| board != board_of(cell));
                word.with_board = others.any(|board| cells.binary_search(&on_board(cell, board)).is_ok());
            }
        }
        words
    }

    /// Says why each action failed.
    fn dead_end(&mut self, question: &Question) -> super::Stop {
        let seat = crate::table::seat_name(question.seat);
        let mut fault = crate::diagnostic::Diagnostic::error("no-move", format!("{seat} has no legal move"))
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
