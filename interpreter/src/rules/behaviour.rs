//! What actions and cards do: their arguments and effects, and their triggers, reactions and modifiers.

use std::sync::Arc;

use super::ScriptId;
use super::types::Type;
use crate::content::spec::Spelt;
use crate::value::Value;

/// What an action, a card or a reaction asks for and does. Each script takes as many of the values
/// chosen so far as it has parameters.
#[derive(Clone, Debug, Default)]
pub(crate) struct Play {
    pub conditions: Vec<ScriptId>,
    pub arguments: Vec<Argument>,
    pub effects: Vec<ScriptId>,
}

#[derive(Clone, Debug)]
pub(crate) struct Argument {
    pub name: Arc<str>,
    /// What the player is asked.
    pub text: Option<String>,
    pub from: ScriptId,
    pub ty: Type,
    pub spelt: Option<Spelt>,
    /// The field in which the played card keeps it.
    pub kept: Option<usize>,
    /// With this it is a list of the choices, and `ty` is the list's.
    pub several: Option<Several>,
}

/// Which lists an argument may be.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Several {
    pub least: Option<ScriptId>,
    pub most: Option<ScriptId>,
    /// It takes the list too.
    pub when: Option<ScriptId>,
}

#[derive(Debug)]
pub(crate) struct Action {
    pub verb: Value,
    pub text: Option<String>,
    /// What a person is asked before the move is made.
    pub confirm: Option<String>,
    /// The template of the move's line for players. Each hole is `me` or an argument.
    pub log: Option<String>,
    pub play: Play,
    /// Its one argument is a card to play, whose own arguments follow.
    pub plays_card: bool,
    pub unlisted: bool,
    pub is_secret: bool,
}

impl Action {
    /// It does nothing by itself, as `end` and `pass` do.
    pub fn is_idle(&self) -> bool {
        self.play.effects.is_empty() && self.play.arguments.is_empty()
    }
}

#[derive(Debug)]
pub(crate) struct Signal {
    /// A record.
    pub ty: Type,
    /// The verbs of the moves that react to it, and that do not.
    pub answer: Value,
    pub decline: Value,
    /// Whether any card has a trigger on it, or a reaction to it.
    pub heard: bool,
    pub answered: bool,
}

impl Signal {
    /// Which of its values are cards.
    pub fn card_places(&self) -> impl Iterator<Item = usize> {
        let members: &[_] = if let Type::Record(members) = &self.ty { members } else { &[] };
        members.iter().enumerate().filter(|(_, (_, ty))| matches!(ty, Type::Card(_))).map(|(place, _)| place)
    }
}

/// When a trigger, a reaction or a modifier holds. `of` takes the card, and gives what it must be about.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Filter {
    pub of: Option<ScriptId>,
    /// What `of` gives, if that can be said without running it.
    pub plainly_of: Option<PlainSubject>,
    pub when: Option<ScriptId>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum PlainSubject {
    /// `card`
    Itself,
    /// `card.host`
    Host,
    /// `me`
    Controller,
}

/// Its scripts take `card` and `signal`.
#[derive(Clone, Debug)]
pub(crate) struct Trigger {
    pub signal: usize,
    pub filter: Filter,
    pub effect: ScriptId,
    pub anywhere: bool,
    pub order: i32,
    pub loan: Option<Lending>,
}

/// Its scripts take `card`, `signal`, then its arguments.
#[derive(Clone, Debug)]
pub(crate) struct Reaction {
    pub signal: usize,
    pub filter: Filter,
    pub play: Play,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    Field(usize),
    Function(usize),
}

/// What one card's modifiers change, each as its [`Target::bit`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct FaceTargets {
    pub all: u64,
    /// Without those that are plainly about the card itself.
    pub of_others: u64,
}

impl Target {
    /// Targets share bits when there are many.
    #[inline]
    pub fn bit(self) -> u64 {
        const FIELD_BITS: usize = 48;
        const FUNCTION_BITS: usize = u64::BITS as usize - FIELD_BITS;
        match self {
            Self::Field(field) => 1 << (field % FIELD_BITS),
            Self::Function(function) => 1 << (FIELD_BITS + function % FUNCTION_BITS),
        }
    }
}

/// Its scripts take `card`, `value`, then the card whose field it is or the function's arguments.
#[derive(Clone, Debug)]
pub(crate) struct Modifier {
    pub target: Target,
    pub filter: Filter,
    pub to: ScriptId,
    /// It also holds, for the card itself, while that is not in play.
    pub anywhere: bool,
    pub order: i32,
    pub loan: Option<Lending>,
}

/// Marks a trigger or a modifier that its card only lends. It holds, as their own, for the cards in play that pass
/// this filter, which is that of a modifier on `abilities`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lending(pub Filter);

#[derive(Debug)]
pub(crate) struct Modifiable {
    pub parameters: Vec<(Arc<str>, Type)>,
    pub returns: Type,
}
