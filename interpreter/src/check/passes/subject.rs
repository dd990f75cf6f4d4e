//! Whether an `of` is one of the few that most cards have. Those are asked very often, and need not be run.

use crate::engine::api::API;
use crate::rules::PlainSubject;
use crate::rules::tree::{Callee, LocalId, Op, Term};

pub(in crate::check) fn of(body: &Term) -> Option<PlainSubject> {
    match &*body.op {
        Op::As(inner) => of(inner),
        Op::Block(terms) if terms.len() == 1 => of(&terms[0]),
        Op::Me => Some(PlainSubject::Controller),
        Op::Local(LocalId(0)) => Some(PlainSubject::Itself),
        Op::Call { callee: Callee::Api(function), arguments, .. }
            if API.functions[*function].usage() == "card.host" =>
        {
            matches!(of(&arguments[0])?, PlainSubject::Itself).then_some(PlainSubject::Host)
        }
        _ => None,
    }
}
