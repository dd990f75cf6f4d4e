//! Questions about a checked script. Each is a walk over its tree, in a file of its own.

pub(super) mod cost;
mod depth;
pub(super) mod inputs;
mod reads;
pub(super) mod subject;
pub(super) mod taint;

use crate::engine::api::{API, ApiFunction, Effect};
use crate::rules::tree::{Callee, Op, Term};
use crate::rules::types::Type;
use crate::rules::{Keeps, Profile, Ruleset, Script};

/// `effect` is the most that any call in the script does.
pub(super) fn profile(rules: &Ruleset, script: &Script, effect: Effect) -> Profile {
    let body = &script.tree.body;
    let all_parameters = 0..script.parameters.len();
    let is_flat = |ty: &Type| ty.scalar().depth() == 0;
    let may_be_cached = effect == Effect::Reads && is_flat(&script.returns) && script.parameters.iter().all(is_flat);
    Profile {
        only_reads: effect <= Effect::Prints,
        reads: reads::of(rules, body),
        uses_me: inputs::uses_me(body),
        // Modifiers are handed every parameter.
        used_parameters: match script.modifiable {
            Some(_) => all_parameters.collect(),
            None => inputs::used_parameters(body, script.parameters.len()),
        },
        cost: cost::of(&[body]),
        keeps: match script.returns.depth() {
            0 => Keeps::Nothing,
            _ if is_flat(&script.returns) => Keeps::OneList,
            _ => Keeps::Everything,
        },
        depth: depth::of(body),
        may_be_cached,
        is_worth_caching: may_be_cached && is_worth_caching(body),
    }
}

/// Whether any script calls one of these functions, each given as in `list.top(count: number)`.
pub(super) fn any_script_calls(rules: &Ruleset, usages: &[&str]) -> bool {
    let is_one = |function: &&ApiFunction| usages.contains(&function.usage());
    let wanted = Vec::from_iter(API.functions.iter().filter(is_one).map(|function| function.index));
    assert_eq!(wanted.len(), usages.len(), "each is a function of the API");
    rules.scripts.iter().flat_map(api_calls).any(|function| wanted.contains(&function.index))
}

pub(super) fn any_script_draws(rules: &Ruleset) -> bool {
    rules.scripts.iter().flat_map(api_calls).any(|function| function.effect == Effect::Random)
}

/// The functions of the API that a script calls itself.
pub(super) fn api_calls(script: &Script) -> impl Iterator<Item = &'static ApiFunction> {
    script.tree.body.all().filter_map(|term| match &*term.op {
        Op::Call { callee: Callee::Api(function), .. } => Some(&API.functions[*function]),
        _ => None,
    })
}

/// One that only works on numbers, or hands on the result of another, is quicker to run than to look up.
fn is_worth_caching(body: &Term) -> bool {
    let mut scripts_called = 0;
    for term in body.all() {
        match &*term.op {
            Op::Call { callee: Callee::Script(_), .. } => scripts_called += 1,
            Op::Call { .. } | Op::While { .. } | Op::ForNumbers { .. } | Op::ForItems { .. } | Op::Each { .. } => {
                return true;
            }
            _ => {}
        }
    }
    scripts_called > 1
}
