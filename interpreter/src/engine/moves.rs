//! Questions, and the moves that answer them. A move holds values, and becomes text only when somebody reads it.

use std::hash::BuildHasher;
use std::sync::Arc;

use smallvec::SmallVec;

use crate::content::spec::Spelt;
use crate::limits;
use crate::rules::Ruleset;
use crate::rules::types::Type;
use crate::table::ids::{CardId, Cell, Seat, Seats, Thing};
use crate::table::{Place, Table};
use crate::value::{NONE, Value};

#[derive(Clone, Debug)]
pub(crate) struct Question {
    pub seat: Seat,
    pub asks: Asks,
    /// The others are not told that it is asked.
    pub is_private: bool,
}

impl Question {
    /// With no action named yet.
    #[inline]
    pub fn for_action(seat: Seat, sealed: Option<Sealing>) -> Self {
        Self { seat, asks: Asks::Action { actions: SmallVec::new(), sealed }, is_private: false }
    }

    /// Whether it asks for an action, and every one that it offers is `secret`.
    pub fn offers_only_secrets(&self, rules: &Ruleset) -> bool {
        matches!(&self.asks, Asks::Action { actions, .. } if actions.iter().all(|&action| rules.actions[action].is_secret))
    }

    /// Whether the others never read an answer.
    #[inline]
    pub fn hides(&self, rules: &Ruleset, answer: &Move) -> bool {
        match (answer.choice, &self.asks) {
            (Choice::Action(action), _) => rules.actions[action].is_secret,
            (Choice::React(_) | Choice::Concede | Choice::Gift, _) => false,
            (Choice::Decline, Asks::Action { .. }) => self.offers_only_secrets(rules),
            (Choice::Decline | Choice::Value, _) => self.is_private,
        }
    }
}

/// Several seats are asked, and no move is shown until all have chosen.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sealing {
    /// Those that are asked after this one.
    pub later: Seats,
    pub may_pass: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum Asks {
    /// One of these actions.
    Action {
        actions: SmallVec<[usize; 6]>,
        sealed: Option<Sealing>,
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
    pub words: SmallVec<[MoveWord; 3]>,
}

impl Move {
    pub fn bare(choice: Choice, verb: Value) -> Self {
        Self { choice, verb, words: SmallVec::new() }
    }

    /// For a listing to fill in. A move is large, so it is built where it is to lie.
    #[inline]
    pub(super) fn unfilled() -> Self {
        Self::bare(Choice::Value, NONE)
    }

    /// The words of each argument: one, or those of a list.
    pub fn arguments(&self) -> impl Iterator<Item = &[MoveWord]> {
        self.words.chunk_by(|_, next| next.joint == Joint::Further)
    }

    pub fn is_idle(&self, rules: &Ruleset) -> bool {
        matches!(self.choice, Choice::Action(action) if rules.actions[action].is_idle())
    }

    /// Such a move may be legal without being listed.
    pub fn has_list(&self) -> bool {
        self.words.iter().any(|word| word.joint != Joint::Alone)
    }

    /// The same for moves that read the same, also in two games that differ in hidden cards.
    pub fn identity(&self, rules: &Ruleset, table: &Table) -> SmallVec<[Value; 4]> {
        std::iter::once(self.verb).chain(self.words.iter().map(|word| word.identity(rules, table))).collect()
    }
}

/// One argument of a move, or one item of an argument that is a list.
#[derive(Clone, Debug, Eq)]
pub(crate) struct MoveWord {
    /// As scripts take it.
    pub value: Value,
    pub spelling: Spelling,
    /// Its cell is named with its board, as another choice has the same cell on another.
    pub with_board: bool,
    pub joint: Joint,
    /// A text that a script built. Listing moves keeps no text, so `value` means nothing until the move is made.
    pub built: Option<Arc<String>>,
}

/// What a word is of its argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Joint {
    Alone,
    /// Of a list.
    First,
    Further,
}

impl Joint {
    /// What is written before the word.
    pub fn separator(self) -> &'static str {
        if self == Self::Further { "+" } else { " " }
    }
}

impl PartialEq for MoveWord {
    fn eq(&self, other: &Self) -> bool {
        let is_same_value = self.built == other.built && (self.built.is_some() || self.value == other.value);
        is_same_value && (self.spelling, self.with_board, self.joint) == (other.spelling, other.with_board, other.joint)
    }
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
    /// The one word of an empty list.
    NoItems,
}

impl Spelling {
    /// The cell that a value is named by, if any.
    pub fn cell(self, table: &Table, value: Value) -> Option<Cell> {
        match self {
            Self::Cell => Some(Cell::of(value)),
            Self::Card(Spelt::Place | Spelt::IdAndPlace) => table.cell_of(CardId::of(value)),
            _ => None,
        }
    }
}

impl MoveWord {
    pub fn new(value: Value, spelling: Spelling) -> Self {
        Self { value, spelling, with_board: false, joint: Joint::Alone, built: None }
    }

    pub fn card(&self) -> Option<CardId> {
        matches!(self.spelling, Spelling::Card(_) | Spelling::FaceDown).then(|| CardId::of(self.value))
    }

    /// The same for two choices of one argument that read the same.
    #[inline]
    pub fn identity(&self, rules: &Ruleset, table: &Table) -> Value {
        match (self.spelling, &self.built) {
            (Spelling::Card(spelt), _) => card_identity(rules, table, CardId::of(self.value), spelt),
            // Negative, and so unlike that of any card which is seen.
            (Spelling::FaceDown, _) => !self.value,
            (_, Some(text)) => rustc_hash::FxBuildHasher.hash_one(text) as Value,
            _ => self.value,
        }
    }
}

#[inline]
pub(super) fn card_identity(rules: &Ruleset, table: &Table, card: CardId, spelt: Spelt) -> Value {
    let face = || rules.face_of(table, card) as Value;
    let place = || match table.ground(card) {
        Place::Cell(cell) => cell.value(),
        Place::Zone(zone) => zone.holder(rules).map_or(limits::SEATS as Value + zone.value(), Seat::value),
        Place::On(_) | Place::Nowhere => 0,
    };
    // Faces are odd and places even, so that both stay small enough to be marked without hashing.
    match spelt {
        Spelt::Id => face() * 2 + 1,
        Spelt::Place => place() * 2,
        Spelt::IdAndPlace => (face() + 1) << 32 | place(),
    }
}

/// What a card's scripts get in place of a signal's record when the card is simply played. A record is never 0.
pub(crate) const NO_SIGNAL: Value = 0;

/// The values that scripts take: those that come with the question, then the arguments chosen so far.
pub(crate) type Values = SmallVec<[Value; 6]>;
