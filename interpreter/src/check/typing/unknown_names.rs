//! Reporting a name that stands for nothing, with a guess at what was meant.

use super::{Typed, Typing};
use crate::diagnostic::nearest;
use crate::engine::api::{API, CallStyle};
use crate::rules::Role;
use crate::rules::names::Symbol;
use crate::rules::types::Type;
use crate::syntax::tree::Name;

/// What people try first, and the API's word for it.
const HABITS: &[(&[&str], &str)] = &[
    (&["length", "size", "count"], "len"),
    (&["opponents", "enemies"], "others"),
    (&["partners", "allies", "teammates"], "team"),
    (&["opponent", "rival", "enemy"], "next"),
    (&["unique", "uniq", "dedup"], "distinct"),
    (&["trash", "exile", "delete"], "destroy"),
];

impl Typing<'_> {
    pub(super) fn unknown_variable(&mut self, name: &Name) -> Typed {
        self.offer_names_in_sight(name);
        let (text, rules) = (name.text.as_str(), &self.checker.rules);
        let fault = self.fault("unknown-variable", format!("nothing here is called `{text}`"), &name.at);
        let which = match self.setting.parameters.first() {
            Some((_, Type::Card(which))) => Some(*which),
            _ => None,
        };
        let fault = match text {
            "True" | "False" => fault.help(format!("write `{}`", text.to_lowercase())),
            "None" | "undefined" => fault.help("write `()` for nothing"),
            "self" => fault.help("a card's scripts call it `card`, and its seat `me`"),
            "options" => fault.help("name one option, as in `options.hand_size`"),
            _ if rules.options.contains_key(text) => fault.help(format!("write `options.{text}`")),
            _ if self.declared_names(&Type::Game).iter().any(|known| known == text) => {
                fault.help(format!("write `game.{text}`"))
            }
            _ if self.declared_names(&Type::Seat).iter().any(|known| known == text) => {
                fault.help(format!("write `me.{text}`"))
            }
            _ if which.is_some_and(|which| self.checker.find_field(which, text).is_some()) => {
                fault.help(format!("write `card.{text}`"))
            }
            _ if self.checker.functions.find(&self.setting.scopes, text).is_some() => {
                fault.help(format!("call it: `{text}(…)`"))
            }
            _ if rules.cards.contains_key(text) => fault.help(format!("a card's id goes in quotes: `\"{text}\"`")),
            _ => {
                let locals = self.locals.iter().rev().map(|local| local.name.as_str());
                let constants = self.setting.constants.iter().map(|(name, ..)| &**name);
                let boards = rules.boards.iter().filter(|board| board.holder.is_none()).map(|board| &*board.name);
                let globals = API
                    .functions
                    .iter()
                    .filter(|function| function.style == CallStyle::Global)
                    .map(|function| function.name);
                fault.suggest(
                    text,
                    locals.chain(constants).chain(boards).chain(["me", "game", "options"]).chain(globals),
                )
            }
        };
        self.report(fault, &name.at)
    }

    /// Reports a property or method that a value does not have.
    pub(super) fn unknown_member(&mut self, receiver: &Typed, name: &Name, style: CallStyle) -> Typed {
        let (text, subject) = (name.text.as_str(), self.checker.describe(&receiver.ty));
        let mut known = self.declared_names(&receiver.ty);
        let declared = known.len();
        for function in
            API.functions.iter().filter(|function| matches!(function.style, CallStyle::Property | CallStyle::Method))
        {
            if self.as_receiver(receiver, &function.parameters[0]).is_some()
                && !known.iter().any(|name| name == function.name)
            {
                known.push(function.name.into());
            }
        }
        let (code, noun) = match (&receiver.ty, style) {
            (_, CallStyle::Method) => ("unknown-method", "method"),
            (Type::Card(_), _) => ("unknown-field", "field"),
            _ => ("unknown-property", "property"),
        };
        let fault = self.fault(code, format!("{subject} has no {noun} `{text}`"), &name.at);
        let of_items =
            receiver.ty.item().is_some_and(|item| self.declared_names(item).iter().any(|known| known == text));
        let habit = HABITS.iter().find(|(said, ours)| said.contains(&text) && known.iter().any(|known| known == ours));
        let fault = match known.iter().position(|known| known == text) {
            Some(_) if style == CallStyle::Property && text == "top" => {
                fault.help("write `.first`, or `.top(2)` for several")
            }
            Some(_) if style == CallStyle::Property => fault.help(format!("it is a method: write `.{text}(…)`")),
            Some(_) => fault.help(format!("write `.{text}`, with no brackets")),
            None if self.checker.functions.find(&self.setting.scopes, text).is_some() => {
                fault.help(format!("the game's own functions stand in front: write `{text}(…)`"))
            }
            None if of_items => {
                fault.help(format!("each item has it: take `.first.{text}`, or use `sum`, `map` or `for`"))
            }
            None if self.checker.rules.cards.contains_key(text) && known.iter().any(|known| known == "where") => {
                fault.help(format!("`{text}` is a card's id: pick by it with `.where(\"id\", \"{text}\")`"))
            }
            None if let Some((_, ours)) = habit => fault.help(format!("write `.{ours}`")),
            None if matches!(text, "contains" | "includes") => fault.help("write `item in list`"),
            None if nearest(text, known.iter().map(String::as_str)).is_none()
                && declared > 0
                && style == CallStyle::Property =>
            {
                fault.suggest(text, &known[..declared])
            }
            None => fault.help("`cardwright manual api` lists what there is").suggest(text, &known),
        };
        let declaration = match receiver.ty {
            Type::Card(which) => which.kind().and_then(|kind| self.checker.rules.kinds[kind].fields.first()),
            _ => None,
        };
        let rules = &self.checker.rules;
        let field =
            declaration.filter(|&&field| rules.fields[field].role == Role::Printed && style == CallStyle::Property);
        let fault = match field.and_then(|&field| rules.names.definition(Symbol::Field(field))) {
            Some(span) => fault.note(format!("the fields of {subject} are declared at {span}")),
            None => fault,
        };
        self.report(fault, &name.at)
    }
}
