//! What an editor is told: the type of each name, and what could stand where its cursor is.

use super::{Typed, Typing};
use crate::check::editing::Offer;
use crate::check::scripts::Replaced;
use crate::engine::api::{API, ApiFunction, CallStyle};
use crate::rules::names::Symbol;
use crate::rules::tree::LocalId;
use crate::rules::types::{Type, Which};
use crate::syntax::mend::CURSOR_MARK;
use crate::syntax::tree::{Expr, Name};
use crate::table::ids::{Seat, Thing};
use crate::value::Value;

fn offer(name: &str, symbol: Symbol, ty: Option<&Type>) -> Offer {
    Offer { name: name.into(), symbol, ty: ty.cloned() }
}

fn of_api(function: &ApiFunction) -> Offer {
    offer(function.name, Symbol::Api(function.index), None)
}

fn follows_a_dot(function: &&ApiFunction) -> bool {
    matches!(function.style, CallStyle::Property | CallStyle::Method)
}

impl Typing<'_> {
    pub(super) fn note_type(&mut self, name: &Name, ty: &Type) {
        if let Some(notes) = &mut self.checker.notes {
            notes.types.insert((self.snippet.span.identity(), name.at.start), ty.clone());
        }
    }

    fn has_cursor(&self, text: &str) -> bool {
        self.checker.notes.is_some() && text.contains(CURSOR_MARK)
    }

    /// Whether the cursor is in the last of some arguments, so that more may be yet to come.
    pub(super) fn is_being_typed(&self, arguments: &[Expr]) -> bool {
        arguments.last().is_some_and(|last| self.has_cursor(&self.snippet.text[last.at.clone()]))
    }

    /// A script may be checked several times, and the last time knows the most.
    fn note_offers(&mut self, offers: Vec<Offer>) {
        if let Some(notes) = &mut self.checker.notes {
            notes.offers = offers;
        }
    }

    pub(super) fn offer_names_in_sight(&mut self, name: &Name) {
        if !self.has_cursor(&name.text) {
            return;
        }
        let (rules, functions, scopes) = (&self.checker.rules, &self.checker.functions, &self.setting.scopes);
        let given = |name: &str, ty: Option<&Type>| offer(name, Symbol::Local(LocalId(0)), ty);
        let mut offers = Vec::from_iter(self.locals.iter().rev().map(|local| given(&local.name, Some(&local.ty))));
        offers.extend(self.setting.constants.iter().map(|(name, ty, _)| given(name, Some(ty))));
        offers.extend([given("me", Some(&Type::Seat)), given("game", Some(&Type::Game)), given("options", None)]);
        for (index, board) in rules.boards.iter().enumerate().filter(|(_, board)| board.holder.is_none()) {
            offers.push(offer(&board.name, Symbol::Board(index), Some(&Type::Board)));
        }
        for name in functions.names(scopes) {
            offers.extend(functions.find(scopes, name).map(|index| offer(name, Symbol::Function(index), None)));
        }
        match self.replaced {
            Replaced::Nothing => {}
            Replaced::Scripts(_) => offers.push(given("replaced", None)),
            Replaced::Function(earlier) => offers.push(offer("replaced", Symbol::Function(*earlier), None)),
        }
        offers.extend(API.functions.iter().filter(|function| !follows_a_dot(function)).map(of_api));
        let seats = self.checker.nameable_seats();
        offers.extend((0..seats).map(|seat| given(&Seat::at(seat).to_string(), Some(&Type::Seat))));
        self.note_offers(offers);
    }

    pub(super) fn offer_members(&mut self, receiver: &Typed, name: &Name) {
        if !self.has_cursor(&name.text) {
            return;
        }
        // A value of which nothing is known might have the members of any.
        let any = [Type::CARD, Type::Seat, Type::Cell, Type::Game, Type::Board, Type::CARD.list()];
        let receivers = match receiver.is_void() {
            true => Vec::from(any.map(|ty| Typed::of_constant(0, ty, &name.at))),
            false => vec![receiver.clone()],
        };
        let mut offers = Vec::new();
        for receiver in &receivers {
            for text in self.declared_names(&receiver.ty) {
                let member = Name { text, at: name.at.clone() };
                if let Some(value) = self.declared(receiver, &member)
                    && let Some(mention) = self.mentions.pop()
                {
                    offers.push(offer(&member.text, mention.symbol, Some(&value.ty)));
                }
            }
        }
        for function in API.functions.iter().filter(follows_a_dot) {
            if receivers.iter().any(|receiver| self.as_receiver(receiver, &function.parameters[0]).is_some()) {
                offers.push(of_api(function));
            }
        }
        // Anything may have words, but on one card or seat they are seldom wanted.
        if !receiver.ty.is_thing() && !matches!(receiver.ty, Type::Game | Type::Record(_)) {
            offers.extend(API.named("because").map(of_api));
        }
        if receiver.ty.item().is_some() {
            offers.push(offer("push", Symbol::Member, None));
        }
        self.note_offers(offers);
    }

    pub(super) fn offer_options(&mut self, name: &Name) {
        if self.has_cursor(&name.text) {
            let options = self.checker.rules.options.iter().enumerate();
            let offers = options.map(|(index, (name, option))| offer(name, Symbol::Option(index), Some(&option.ty)));
            self.note_offers(offers.collect());
        }
    }

    pub(super) fn offer_listed(&mut self, text: Value, domain: usize) {
        let rules = &self.checker.rules;
        if self.has_cursor(&rules.texts[text as usize]) {
            let listed = |&text: &Value| offer(&rules.texts[text as usize], Symbol::Listed { domain, text }, None);
            self.note_offers(rules.domains[domain].values.iter().map(listed).collect());
        }
    }

    pub(super) fn offer_fields(&mut self, text: &str, which: Which) {
        if self.has_cursor(text) {
            let fields = &self.checker.rules.fields;
            let field = |index: usize| offer(&fields[index].name, Symbol::Field(index), Some(&fields[index].ty));
            self.note_offers(self.checker.fields_of(which).into_iter().map(field).collect());
        }
    }

    pub(super) fn offer_signals(&mut self, text: &str) {
        if self.has_cursor(text) {
            let signals = self.checker.rules.signals.keys().enumerate();
            self.note_offers(signals.map(|(index, name)| offer(name, Symbol::Signal(index), None)).collect());
        }
    }
}
