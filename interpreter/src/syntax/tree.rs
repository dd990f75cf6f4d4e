//! A parsed script. Positions are byte ranges in the script's own text.

use std::ops::Range;

pub(crate) type At = Range<usize>;

#[derive(Clone, Debug)]
pub(crate) struct Name {
    pub text: String,
    pub at: At,
}

#[derive(Debug)]
pub(crate) struct Function {
    pub name: Name,
    pub parameters: Vec<Name>,
    /// `None` if it does not parse.
    pub body: Option<Block>,
}

#[derive(Debug)]
pub(crate) struct Block {
    pub statements: Vec<Statement>,
    /// Whether the last statement has no `;`, and so must give a value where one is wanted.
    pub open_ended: bool,
    pub at: At,
}

impl Block {
    /// Levels of tree in it.
    pub fn height(&self) -> usize {
        1 + self.statements.iter().map(Statement::height).max().unwrap_or(0)
    }
}

#[derive(Debug)]
pub(crate) enum Statement {
    Let {
        name: Name,
        value: Expr,
        constant: bool,
    },
    /// `operator` is the one before the `=`, if any.
    Assign {
        target: Expr,
        operator: Option<Operator>,
        value: Expr,
        at: At,
    },
    /// `loop` has no condition.
    While {
        condition: Option<Expr>,
        body: Block,
    },
    For {
        item: Name,
        counter: Option<Name>,
        items: Expr,
        body: Block,
    },
    Break(At),
    Continue(At),
    Return(Option<Expr>, At),
    Expr(Expr),
}

impl Statement {
    fn height(&self) -> usize {
        let of_optional = |expr: &Option<Expr>| expr.as_ref().map_or(0, |expr| expr.height);
        match self {
            Self::Let { value, .. } | Self::Expr(value) => value.height,
            Self::Assign { target, value, .. } => target.height.max(value.height),
            Self::While { condition, body } => of_optional(condition).max(body.height()),
            Self::For { items, body, .. } => items.height.max(body.height()),
            Self::Break(_) | Self::Continue(_) => 0,
            Self::Return(value, _) => of_optional(value),
        }
    }
}

#[derive(Debug)]
pub(crate) struct Expr {
    pub form: Form,
    pub at: At,
    /// Levels of tree in this expression.
    pub height: usize,
}

#[derive(Debug)]
pub(crate) enum Form {
    Nothing,
    Bool(bool),
    Number(i64),
    /// In millionths.
    Decimal(i64),
    Text(String),
    Template(Vec<Expr>),
    List(Vec<Expr>),
    Record(Vec<(Name, Expr)>),
    Variable(Name),
    Call(Name, Vec<Expr>),
    Property(Box<Expr>, Name),
    Method(Box<Expr>, Name, Vec<Expr>),
    Index(Box<Expr>, Box<Expr>),
    Not(Box<Expr>),
    Negate(Box<Expr>),
    Binary {
        left: Box<Expr>,
        operator: Operator,
        operator_at: At,
        right: Box<Expr>,
    },
    If {
        branches: Vec<(Expr, Block)>,
        otherwise: Option<Block>,
    },
    /// An arm with no patterns is `_`.
    Switch(Box<Expr>, Vec<(Vec<Expr>, Block)>),
    Block(Block),
    Closure(Name, Block),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operator {
    Or,
    And,
    Intersect,
    Equal,
    NotEqual,
    In,
    NotIn,
    Less,
    AtMost,
    Greater,
    AtLeast,
    Range,
    RangeInclusive,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
}

impl Operator {
    /// In the order of the variants, which `symbol` relies on.
    const SYMBOLS: [(&str, Self); 18] = [
        ("||", Self::Or),
        ("&&", Self::And),
        ("&", Self::Intersect),
        ("==", Self::Equal),
        ("!=", Self::NotEqual),
        ("in", Self::In),
        ("!in", Self::NotIn),
        ("<", Self::Less),
        ("<=", Self::AtMost),
        (">", Self::Greater),
        (">=", Self::AtLeast),
        ("..", Self::Range),
        ("..=", Self::RangeInclusive),
        ("+", Self::Add),
        ("-", Self::Subtract),
        ("*", Self::Multiply),
        ("/", Self::Divide),
        ("%", Self::Remainder),
    ];

    pub fn of(symbol: &str) -> Option<Self> {
        Self::SYMBOLS.iter().find(|(known, _)| *known == symbol).map(|&(_, operator)| operator)
    }

    pub fn is_comparison(self) -> bool {
        use Operator::{AtLeast, AtMost, Equal, Greater, In, Less, NotEqual, NotIn};
        matches!(self, Equal | NotEqual | In | NotIn | Less | AtMost | Greater | AtLeast)
    }

    pub fn symbol(self) -> &'static str {
        Self::SYMBOLS[self as usize].0
    }
}
