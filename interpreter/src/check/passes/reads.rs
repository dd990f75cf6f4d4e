//! Which parts of the table a script reads itself. The scripts that it calls, or sets off, answer for their own.

use crate::engine::api::API;
use crate::rules::Ruleset;
use crate::rules::tree::{Builtin, Callee, Op, Term};
use crate::rules::types::Type;
use crate::table::aspects::{self, Aspects};
use crate::table::ids::{Thing, ZoneId};
use crate::value::Value;

pub(super) fn of(rules: &Ruleset, body: &Term) -> Aspects {
    let mut read = aspects::PLAY;
    for term in body.all() {
        let Op::Call { callee, arguments, .. } = &*term.op else { continue };
        read |= match callee {
            Callee::Api(function) => {
                let zones = arguments.iter().filter(|argument| argument.ty == Type::Zone);
                zones.fold(API.functions[*function].reads, |read, zone| read | zones_meant(rules, zone))
            }
            Callee::Builtin(Builtin::Variable(var)) => aspects::var(*var),
            Callee::Builtin(Builtin::CardsOfSeats(first)) => each_seats(rules, *first),
            Callee::Builtin(Builtin::CardsOfZones) => aspects::ZONES,
            Callee::Builtin(Builtin::Suppose { .. }) => aspects::EVERYTHING,
            Callee::Builtin(_) | Callee::Script(_) => 0,
        };
    }
    read
}

/// The zones that a term may stand for.
fn zones_meant(rules: &Ruleset, zone: &Term) -> Aspects {
    match &*zone.op {
        Op::As(inner) => zones_meant(rules, inner),
        Op::Constant(zone) if *zone >= 0 => aspects::zone(ZoneId::of(*zone)),
        Op::Call { callee: Callee::Builtin(Builtin::OfSeat(first)), .. } => each_seats(rules, *first),
        _ => aspects::ZONES,
    }
}

fn each_seats(rules: &Ruleset, first: Value) -> Aspects {
    (0..rules.players.most as Value).fold(0, |read, seat| read | aspects::zone(ZoneId::of(first + seat)))
}
