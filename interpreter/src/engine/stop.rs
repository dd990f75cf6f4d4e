//! Why scripts stop running.

use crate::diagnostic::Diagnostic;
use crate::rules::Card;
use crate::value::Value;

#[derive(Debug)]
pub(crate) enum Stop {
    /// The player has no answer yet.
    Asked,
    Finished,
    Fault(Box<Diagnostic>),
}

pub(crate) type Outcome<T = Value> = Result<T, Stop>;

impl From<Diagnostic> for Stop {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::Fault(Box::new(diagnostic))
    }
}

impl Stop {
    /// Adds a link to the chain of calls and cards that led to a fault. A circle is told once.
    pub(super) fn through(mut self, link: impl FnOnce() -> String) -> Self {
        const LINKS_SHOWN: usize = 12;
        if let Self::Fault(fault) = &mut self
            && fault.notes.len() < LINKS_SHOWN
        {
            let link = link();
            if !fault.notes.contains(&link) {
                fault.notes.push(link);
            }
        }
        self
    }

    /// `part` is as in "the effect".
    pub(super) fn in_card(self, card: &Card, part: impl std::fmt::Display) -> Self {
        self.through(|| format!("in {part} of {}", card.name))
    }
}

/// A script did something that cannot be done. The caller adds its line.
#[cold]
pub(super) fn fault(message: impl Into<String>, help: impl Into<String>) -> Stop {
    Diagnostic::error("script-failed", message).help(help).into()
}

#[cold]
pub(super) fn over_limit(message: String, help: &str) -> Stop {
    Diagnostic::error("limit", message).help(help).into()
}

/// A function, field or variable of this name was asked of `()`.
#[cold]
pub(super) fn missing(name: &str) -> Stop {
    let help =
        "it is `()`: perhaps the first of no items, an empty cell's card, or a cell off the board; test with `!= ()`";
    fault(format!("`{name}` was given nothing to work on"), help)
}

#[cold]
pub(super) fn no_items() -> Stop {
    fault("this list is empty", "test `is_empty` first")
}
