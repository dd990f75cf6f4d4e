//! What happens when Rhai meets `host s17(…)`.

use rhai::{Dynamic, Engine, EvalAltResult, EvalContext, Expr, Expression, ImmutableString, Position};
use smallvec::SmallVec;

use super::lending::{with_lent, with_site};
use super::print::{KEYWORD, Looping, Request, Site};
use super::{from_rhai, set, to_rhai};
use crate::engine::interpreter::Few;
use crate::engine::interpreter::call::Caller;
use crate::engine::{ListOf, Outcome};
use crate::rules::tree::{Gather, Words};
use crate::table::ids::{Seat, Thing};
use crate::value::{NONE, Value};

type RhaiResult<T = Dynamic> = Result<T, Box<EvalAltResult>>;

pub(super) fn register(engine: &mut Engine) {
    // Rhai asks for the next symbol that it should expect, and keeps `site` with what it has parsed.
    let next_symbol = |read: &[ImmutableString], ahead: &str, site: &mut Dynamic| {
        let last_read = read[read.len() - 1].as_str();
        let next = match (read.len(), last_read, ahead) {
            // After `host` comes the site, as in `s17`, and then the arguments in brackets.
            (1, ..) => {
                *site = Dynamic::from_int(ahead.trim_start_matches('s').parse().unwrap_or(NONE));
                ahead
            }
            (2, ..) => "(",
            (_, ")", _) => return Ok(None),
            (_, _, ")") => ")",
            (_, "$expr$", _) => ",",
            _ => "$expr$",
        };
        Ok(Some(next.into()))
    };
    engine.register_custom_syntax_with_state_raw(KEYWORD, next_symbol, false, |context, inputs, site| {
        let index = from_rhai(site) as usize;
        with_site(index, |site| answer(context, inputs, site, index))
    });
}

#[inline]
fn answer(context: &mut EvalContext, inputs: &[Expression], site: &Site, index: usize) -> RhaiResult {
    let value = match &site.request {
        Request::Call(callee) => {
            let mut arguments = SmallVec::<[Value; 6]>::new();
            for input in inputs {
                arguments.push(evaluate(context, input)?);
            }
            attempt(index, |caller| caller.invoke(callee, &arguments))?
        }
        Request::Charge(cost) => {
            attempt(index, |caller| caller.workspace().budget.charge_for(*cost, 1).map(|()| NONE))?
        }
        Request::Items(looping) => return array(context, &inputs[0], looping, index),
        Request::Each(looping, gather, variable) => each(context, inputs, looping, *gather, variable, index)?,
        Request::Worded(words) => worded(context, inputs, words, index)?,
        Request::Nothing => NONE,
    };
    Ok(to_rhai(value, site.gives_bool))
}

#[inline(always)]
fn evaluate(context: &mut EvalContext, input: &Expression) -> RhaiResult<Value> {
    match **input {
        Expr::IntegerConstant(number, _) => Ok(number),
        _ => match context.eval_expression_tree(input) {
            Ok(ref value) => Ok(from_rhai(value)),
            Err(error) => Err(error),
        },
    }
}

#[inline]
fn attempt<T>(site: usize, body: impl FnOnce(&mut dyn Caller) -> Outcome<T>) -> RhaiResult<T> {
    with_lent(|lent| {
        body(lent.caller).map_err(|stop| {
            lent.stopped = Some((stop, site));
            EvalAltResult::ErrorTerminated(Dynamic::UNIT, Position::NONE).into()
        })
    })
}

#[inline(never)]
fn worded(context: &mut EvalContext, inputs: &[Expression], words: &Words, site: usize) -> RhaiResult<Value> {
    let (part, given) = inputs.split_last().expect("the part is printed last");
    let given = given.iter().map(|input| evaluate(context, input)).collect::<RhaiResult<Few>>()?;
    attempt(site, |caller| {
        caller.begin_words(words, Seat::of(given[0]), &given[1..]);
        Ok(())
    })?;
    let result = evaluate(context, part);
    with_lent(|lent| lent.caller.end_words());
    result
}

/// Every round of the loop is charged in advance.
fn items(context: &mut EvalContext, list: &Expression, looping: &Looping, site: usize) -> RhaiResult<Few> {
    let list = ListOf::of(evaluate(context, list)?);
    attempt(site, |caller| {
        let work = caller.workspace();
        work.budget.spend(1);
        work.budget.charge_for(looping.cost, work.len(list))?;
        Ok(work.each(&list).collect())
    })
}

#[inline(never)]
fn array(context: &mut EvalContext, list: &Expression, looping: &Looping, site: usize) -> RhaiResult {
    let items = items(context, list, looping, site)?;
    Ok(Dynamic::from_array(items.into_iter().map(|item| to_rhai(item, looping.over_bools)).collect()))
}

#[inline(never)]
fn each(
    context: &mut EvalContext,
    inputs: &[Expression],
    looping: &Looping,
    gather: Gather,
    variable: &str,
    site: usize,
) -> RhaiResult<Value> {
    let mut found = Few::new();
    for item in items(context, &inputs[0], looping, site)? {
        set(context.scope_mut(), variable, to_rhai(item, looping.over_bools));
        let result = evaluate(context, &inputs[1])?;
        match gather {
            Gather::Passing | Gather::Count if result == 1 => found.push(item),
            Gather::Any if result == 1 => return Ok(1),
            Gather::All if result == 0 => return Ok(0),
            Gather::Things if result != NONE => found.push(result),
            Gather::Results => found.push(result),
            _ => {}
        }
    }
    match gather {
        Gather::Any => Ok(0),
        Gather::All => Ok(1),
        Gather::Count => Ok(found.len() as Value),
        Gather::Passing | Gather::Things | Gather::Results => {
            attempt(site, |caller| Ok(caller.workspace().list_of(&found)?.0))
        }
    }
}
