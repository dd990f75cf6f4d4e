//! A checked script: a tree with a type and a place for each node.
//!
//! Names are resolved, overloads are chosen, every conversion is a node, and closures are loops. Parts are worked
//! out in the order of [`Term::parts`]. A script with errors has a tree too, in which what is wrong is
//! [`Op::Faulty`] and of the type `Unknown`.

use std::sync::Arc;

use super::ScriptId;
use super::names::Mention;
use super::types::Type;
use crate::syntax::tree::At;
use crate::value::Value;

#[derive(Clone, Debug)]
pub(crate) struct Tree {
    pub body: Term,
    /// Where its text defines or uses a name.
    pub mentions: Vec<Mention>,
    /// They are no part of the body, so no pass and no playout meets them.
    pub words: Vec<Arc<Words>>,
}

/// What `because` says of one term.
#[derive(Debug)]
pub(crate) struct Words {
    pub about: Term,
    pub text: Term,
    pub occasion: Occasion,
    /// The text's variable for the item that is refused, if it is a closure.
    pub item: Option<LocalId>,
    /// The script's variables that the text reads.
    pub locals: Vec<LocalId>,
    /// The script's own text, and the bytes of it that are left out where it is quoted as a rule.
    pub script: Arc<str>,
    pub unquoted: Vec<At>,
}

/// When players read some words, which follows from what their term does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Occasion {
    Refusal,
    Log,
    Question,
    Ending,
}

/// A variable of one script. The first ones are its parameters, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct LocalId(pub usize);

/// An expression or a statement. Cloning one shares its parts.
#[derive(Clone, Debug)]
pub(crate) struct Term {
    pub op: Arc<Op>,
    pub ty: Type,
    /// The bytes of the script's text that it comes from.
    pub at: At,
}

#[derive(Debug)]
pub(crate) enum Op {
    /// Reported as an error, or else never reached, as is `item.size = 1` in a loop over `[]`. It keeps the parts that
    /// could be checked, and runs as a block of them.
    Faulty(Vec<Term>),
    Constant(Value),
    Me,
    Local(LocalId),
    /// The same stored value under another type or place, as a card serves for the list of itself.
    As(Term),
    /// A fault in play points at `site`, which is a name or an operator.
    Call {
        callee: Callee,
        arguments: Vec<Term>,
        site: At,
    },
    /// On whole numbers, and on decimals where that comes to the same.
    Arithmetic {
        operator: Arithmetic,
        left: Term,
        right: Term,
        site: At,
    },
    /// Of two stored values.
    Compare(Comparator, Term, Term),
    Not(Term),
    /// `&&` and `||`, which stop as soon as the answer is known.
    All(Vec<Term>),
    Any(Vec<Term>),
    /// Each condition with its branch.
    If {
        branches: Vec<(Term, Term)>,
        otherwise: Term,
    },
    /// Gives what its last term gives, if it has any. What is declared in it ends with it.
    Block(Vec<Term>),
    Let(LocalId, Term),
    Set(LocalId, Term),
    While {
        condition: Term,
        round: Round,
    },
    /// From `from` up to, but not with, `to`.
    ForNumbers {
        item: LocalId,
        counter: Option<LocalId>,
        from: Term,
        to: Term,
        round: Round,
    },
    ForItems {
        item: LocalId,
        counter: Option<LocalId>,
        list: Term,
        round: Round,
    },
    /// A closure, worked out for each item of a list.
    Each {
        gather: Gather,
        item: LocalId,
        list: Term,
        round: Round,
    },
    Break,
    Continue,
    Return(Term),
}

/// What a loop does each time round.
#[derive(Debug)]
pub(crate) struct Round {
    pub body: Term,
    /// What that is charged, beside the loops in it.
    pub cost: Cost,
}

/// Of going through some terms once.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Cost {
    /// Without the calls, which charge for themselves.
    pub steps: usize,
    /// With one for each call. Both engines count this alike.
    pub effort: usize,
}

#[derive(Clone, Debug)]
pub(crate) enum Callee {
    /// By its place in the API table.
    Api(usize),
    Builtin(Builtin),
    /// The first argument is `me`.
    Script(ScriptId),
}

/// What operators, declared names and conversions come to. Each comment names the arguments.
#[derive(Clone, Debug)]
pub(crate) enum Builtin {
    /// (card) As modifiers make it.
    Field(usize),
    /// (card) Without modifiers, which `card.damage += 1` must not write into the table.
    StoredField(usize),
    /// (card, value)
    SetField(usize),
    /// (cell) What a map says of it.
    CellField(usize),
    /// (holder)
    Variable(usize),
    /// (holder, value)
    SetVariable(usize),
    /// (card, seat)
    SetOwner,
    /// (seat) Its own zone or board, of those that start at this one.
    OfSeat(Value),
    /// (seat) The one that holds what is its team's.
    Captain,
    /// (seats) Those that hold what is their teams', each once.
    Captains,
    /// (seats) The cards in their own zones, of those that start at this one.
    CardsOfSeats(Value),
    /// (zones)
    CardsOfZones,
    /// (cards) Those of this kind.
    OfKind(usize),
    /// (board) Its cards of this kind, the attached ones too.
    OnBoard(usize),
    /// (card) Its cell, or none.
    CellOf,
    /// (text) The index of the one of these fields that has the name.
    FieldNamed(Vec<usize>),
    /// (ids) Cards of the pool.
    CardsNamed,
    /// (me, the scripts' parameters) What one script gives after another has run on a copy of the table.
    Suppose {
        change: ScriptId,
        question: ScriptId,
    },

    /// (values of these types) One text.
    Write(Vec<Type>),
    /// (text) Itself, or a fault if this domain does not list it.
    Listed(usize),
    /// (text) Its position among the values of this domain.
    Rank(usize),
    /// (value) With its numbers stored as the other type stores them.
    Recast {
        from: Type,
        to: Type,
    },
    /// (decimal, decimal)
    Decimal(Arithmetic),
    /// (mixed, mixed)
    Mixed(Arithmetic),

    /// (items) A list or a record.
    List,
    /// (things) A list of those that are not `()`.
    ListOfThings,
    /// (from, to)
    Numbers,
    /// (list, position)
    Item,
    /// (list, position, item) A copy with one item changed.
    WithItem {
        is_thing: bool,
    },
    /// (list) Itself, or a fault if it is empty.
    NotEmpty,
    /// (table, key)
    Entry,
    /// (table, key, value) A copy with one entry set.
    WithEntry,
    /// (table) Its keys, or its values. A list of things leaves out `()`.
    PartOfEntries {
        keys: bool,
        are_things: bool,
    },
    /// (list, item)
    Contains,
    /// (list, list) For each of these.
    Union,
    Append,
    Intersect,
    Subtract,
    TakeAway,
    SameList,
    SameSet,
    /// (cards, cells) Those that lie there, or elsewhere.
    Inside,
    Outside,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arithmetic {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Comparator {
    Equal,
    NotEqual,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

impl Comparator {
    /// The one that holds just when this does not.
    pub fn opposite(self) -> Self {
        match self {
            Self::Equal => Self::NotEqual,
            Self::NotEqual => Self::Equal,
            Self::Less => Self::AtLeast,
            Self::AtMost => Self::Greater,
            Self::Greater => Self::AtMost,
            Self::AtLeast => Self::Less,
        }
    }

    /// With its sides swapped.
    pub fn mirrored(self) -> Self {
        match self {
            Self::Equal | Self::NotEqual => self,
            Self::Less => Self::Greater,
            Self::AtMost => Self::AtLeast,
            Self::Greater => Self::Less,
            Self::AtLeast => Self::AtMost,
        }
    }
}

/// What is made of a closure's results.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gather {
    /// The items for which it is true, or how many they are.
    Passing,
    Count,
    /// Whether it is true for one, or for all.
    Any,
    All,
    Results,
    /// The results that are not `()`.
    Things,
}

impl Term {
    pub fn new(op: Op, ty: Type, at: &At) -> Self {
        Self { op: Arc::new(op), ty, at: at.clone() }
    }

    pub fn constant(&self) -> Option<Value> {
        match &*self.op {
            Op::Constant(value) => Some(*value),
            Op::As(inner) => inner.constant(),
            _ => None,
        }
    }

    /// The terms directly inside it, in the order in which they are worked out.
    pub fn parts(&self) -> Vec<&Term> {
        match &*self.op {
            Op::Constant(_) | Op::Me | Op::Local(_) | Op::Break | Op::Continue => Vec::new(),
            Op::As(term) | Op::Not(term) | Op::Let(_, term) | Op::Set(_, term) | Op::Return(term) => vec![term],
            Op::Faulty(terms)
            | Op::Call { arguments: terms, .. }
            | Op::All(terms)
            | Op::Any(terms)
            | Op::Block(terms) => terms.iter().collect(),
            Op::Arithmetic { left, right, .. } | Op::Compare(_, left, right) => vec![left, right],
            Op::If { branches, otherwise } => {
                branches.iter().flat_map(|(condition, branch)| [condition, branch]).chain([otherwise]).collect()
            }
            Op::While { condition, round } => vec![condition, &round.body],
            Op::ForNumbers { from, to, round, .. } => vec![from, to, &round.body],
            Op::ForItems { list, round, .. } | Op::Each { list, round, .. } => vec![list, &round.body],
        }
    }

    /// It and every term inside it, each before its parts.
    pub fn all(&self) -> impl Iterator<Item = &Term> {
        let mut waiting = vec![self];
        std::iter::from_fn(move || {
            let term = waiting.pop()?;
            waiting.extend(term.parts().into_iter().rev());
            Some(term)
        })
    }

    /// Whether it, or any term inside it, is of some sort.
    pub fn contains(&self, is_such: impl Fn(&Op) -> bool) -> bool {
        self.all().any(|term| is_such(&term.op))
    }
}
