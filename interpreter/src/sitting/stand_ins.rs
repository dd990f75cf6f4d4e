//! A card of the pool lies nowhere, so a player who wants one points at what it would be had for: a copy in a shop, or
//! a die. Which those are is read from the script that offers the card.

use indexmap::IndexSet;

use super::question::Pointing;
use super::spots::card_spot;
use crate::engine::api::API;
use crate::game::view::{Asked, Datum, Ground, KnownCard, ZoneRole};
use crate::rules::tree::{Builtin, Callee, Op, Term};
use crate::rules::types::Type;
use crate::rules::{Ruleset, ScriptId};
use crate::table::ids::{Thing, ZoneId};

impl Pointing<'_> {
    /// The spots that stand for a card of the pool, as the argument of this name.
    pub(super) fn stand_ins(&self, argument: &str, card: &KnownCard) -> Vec<String> {
        let Asked::Action { actions, .. } = &self.question.asked else { return Vec::new() };
        let arguments = actions.iter().flat_map(|&action| &self.rules.actions[action].play.arguments);
        let scripts = arguments.filter(|known| &*known.name == argument).map(|known| known.from);
        let mut spots = IndexSet::new();
        for term in terms_reached(self.rules, scripts.collect()) {
            if let Some(zone) = self.zone_named(term) {
                spots.extend(self.copies_in(zone, card));
            }
            if let Some(field) = field_matched_to_dice(self.rules, term)
                && let Some(Datum::Number(number)) = Datum::printed(self.rules, card.printed(self.rules), field)
            {
                spots.extend(self.dice_showing(number));
            }
        }
        spots.into_iter().collect()
    }

    /// Of `me.shop` or `game.supply`.
    fn zone_named(&self, term: &Term) -> Option<ZoneId> {
        match &*term.op {
            _ if term.ty != Type::Zone => None,
            &Op::Constant(zone) if zone >= 0 => Some(ZoneId::of(zone)),
            Op::Call { callee: Callee::Builtin(Builtin::OfSeat(first)), arguments, .. } => {
                let is_own = arguments.iter().flat_map(Term::all).all(|part| matches!(*part.op, Op::Me | Op::As(_)));
                is_own.then(|| ZoneId::of(*first).of_seat(self.rules, self.seat))
            }
            _ => None,
        }
    }

    /// A hand, a deck and a discard pile are no shops.
    fn copies_in(&self, zone: ZoneId, card: &KnownCard) -> Vec<String> {
        if zone.role(self.rules) != ZoneRole::Other {
            return Vec::new();
        }
        let lying = self.layout.cards_in(Ground::Zone(zone)).iter();
        let copies = lying.filter(|other| other.known.as_ref().is_some_and(|known| known.face == card.face));
        copies.map(|copy| card_spot(self.rules, &copy.spot)).collect()
    }
}

/// Those of some scripts, and of all that they call.
fn terms_reached(rules: &Ruleset, mut scripts: IndexSet<ScriptId>) -> Vec<&Term> {
    let mut terms = Vec::new();
    let mut scripts_read = 0;
    while let Some(&script) = scripts.get_index(scripts_read) {
        scripts_read += 1;
        for term in rules.scripts[script].tree.body.all() {
            if let Op::Call { callee: Callee::Script(called), .. } = &*term.op {
                scripts.insert(*called);
            }
            terms.push(term);
        }
    }
    terms
}

/// `die`, of `pool.where("die", me.dice)`.
fn field_matched_to_dice(rules: &Ruleset, term: &Term) -> Option<usize> {
    let Op::Call { callee: Callee::Api(function), arguments, .. } = &*term.op else { return None };
    let [_, field, wanted] = &arguments[..] else { return None };
    let is_dice = |part: &Term| match &*part.op {
        Op::Call { callee: Callee::Builtin(Builtin::Variable(var)), .. } => rules.vars[*var].dice,
        _ => false,
    };
    if API.functions[*function].name != "where" || !wanted.all().any(is_dice) {
        return None;
    }
    match *field.op {
        Op::Constant(field) => usize::try_from(field).ok(),
        _ => None,
    }
}
