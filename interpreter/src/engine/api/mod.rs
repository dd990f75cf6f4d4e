//! The script API as one table. Scripts' calls, the checker, completions and `docs/api.md` are all made from it.
//!
//! A signature reads as it is used: `list.top(count: number) -> same`. A parameter's type is one of `Type::named` or
//! an [`ApiType`]. The body gets the receiver first, then the arguments, as one tuple.
//!
//! A call costs one step. A body that handles many items charges for them, and `benches/sandbox` holds it to that.

mod arguments;
mod boards;
mod cards;
mod cell_sets;
mod field_test;
mod lists;
mod maps;
mod seats;
mod secrets;
mod signature;
mod special;
#[cfg(test)]
mod tests;
mod tiles;

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::stop::{Outcome, missing};
use super::{Reader, Run};
use crate::table::aspects::Aspects;
use crate::value::Value;
use arguments::{Arguments, IntoScript};
pub(super) use cards::matching;
pub(super) use field_test::FieldTest;
use signature::Signature;
pub(crate) use signature::{ApiType, CallStyle};

pub(crate) static API: LazyLock<Api> = LazyLock::new(|| {
    let mut api = Api::default();
    lists::register(&mut api);
    cards::register(&mut api);
    boards::register(&mut api);
    cell_sets::register(&mut api);
    maps::register(&mut api);
    tiles::register(&mut api);
    seats::register(&mut api);
    secrets::register(&mut api);
    special::register(&mut api);
    api
});

/// What a call does beside giving its result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Effect {
    Reads,
    /// Writes for the designer, which is allowed anywhere.
    Prints,
    Random,
    Changes,
    Asks,
}

pub(super) type ReadingBody = dyn Fn(&mut Reader, &[Value]) -> Outcome + Send + Sync;
type PlayingBody = dyn Fn(&mut Run, &[Value]) -> Outcome + Send + Sync;

pub(crate) enum Implementation {
    Reading(Box<ReadingBody>),
    Playing(Box<PlayingBody>),
    /// The loop over its closure is all that it does.
    Loop,
    /// The checker makes other terms of it.
    WrittenOut,
}

pub(crate) struct ApiFunction {
    pub name: &'static str,
    pub signature: &'static str,
    pub help: &'static str,
    /// Its heading in the reference.
    #[cfg_attr(not(test), expect(dead_code, reason = "a test writes `docs/api.md` from it"))]
    pub topic: &'static str,
    pub style: CallStyle,
    pub effect: Effect,
    /// The parts of the table that it reads, beside what every script does and the zones that it is given.
    pub reads: Aspects,
    /// The receiver first.
    pub parameters: Vec<ApiType>,
    pub returns: ApiType,
    /// Its place in the table.
    pub index: usize,
    pub implementation: Implementation,
}

impl ApiFunction {
    /// Its signature without the result.
    pub fn usage(&self) -> &'static str {
        self.signature.split(" -> ").next().unwrap_or_default()
    }

    /// For one that depends on the turn, or on zones that it is not given.
    fn also_reads(&mut self, aspects: Aspects) {
        self.reads |= aspects;
    }

    pub(super) fn reading_body(&self) -> Option<&ReadingBody> {
        if let Implementation::Reading(body) = &self.implementation { Some(body) } else { None }
    }

    #[inline]
    pub(super) fn read(&self, reader: &mut Reader, arguments: &[Value]) -> Outcome {
        let Implementation::Reading(body) = &self.implementation else {
            unreachable!("the checker lets a script that only reads call nothing else")
        };
        reader.work.budget.charge(1)?;
        body(reader, arguments)
    }

    #[inline]
    pub(super) fn perform(&self, run: &mut Run, arguments: &[Value]) -> Outcome {
        let Implementation::Playing(body) = &self.implementation else {
            return run.read(|reader| self.read(reader, arguments));
        };
        run.work.budget.charge(1)?;
        body(run, arguments)
    }
}

#[derive(Default)]
pub(crate) struct Api {
    pub functions: Vec<ApiFunction>,
    by_name: FxHashMap<&'static str, Vec<usize>>,
    /// Of the functions that are being added.
    topic: &'static str,
}

impl Api {
    /// The overloads of a name, in the order in which they are tried.
    pub fn named(&self, name: &str) -> impl Iterator<Item = &ApiFunction> {
        self.by_name.get(name).into_iter().flatten().map(|&index| &self.functions[index])
    }

    /// A function that only reads. If it reads more than every script does, say so with [`ApiFunction::also_reads`].
    fn reads<A: Arguments, R: IntoScript>(
        &mut self,
        signature: &'static str,
        help: &'static str,
        body: impl Fn(&mut Reader, A) -> Outcome<R> + Send + Sync + 'static,
    ) -> &mut ApiFunction {
        let name = Signature::read(signature).name;
        let body = move |reader: &mut Reader, values: &[Value]| {
            body(reader, A::read(values).ok_or_else(|| missing(name))?).map(R::into_script)
        };
        self.add(Effect::Reads, signature, help, Implementation::Reading(Box::new(body)))
    }

    fn changes<A: Arguments, R: IntoScript>(
        &mut self,
        signature: &'static str,
        help: &'static str,
        body: impl Fn(&mut Run, A) -> Outcome<R> + Send + Sync + 'static,
    ) {
        self.does(Effect::Changes, signature, help, body);
    }

    /// A function that draws, changes or asks.
    fn does<A: Arguments, R: IntoScript>(
        &mut self,
        effect: Effect,
        signature: &'static str,
        help: &'static str,
        body: impl Fn(&mut Run, A) -> Outcome<R> + Send + Sync + 'static,
    ) {
        let name = Signature::read(signature).name;
        let body = move |run: &mut Run, values: &[Value]| {
            body(run, A::read(values).ok_or_else(|| missing(name))?).map(R::into_script)
        };
        self.add(effect, signature, help, Implementation::Playing(Box::new(body)));
    }

    fn looping(&mut self, signature: &'static str, help: &'static str) {
        self.add(Effect::Reads, signature, help, Implementation::Loop);
    }

    fn written_out(&mut self, signature: &'static str, help: &'static str) {
        self.add(Effect::Reads, signature, help, Implementation::WrittenOut);
    }

    fn add(
        &mut self,
        effect: Effect,
        signature: &'static str,
        help: &'static str,
        implementation: Implementation,
    ) -> &mut ApiFunction {
        let Signature { name, style, parameters, returns } = Signature::read(signature);
        let index = self.functions.len();
        let topic = self.topic;
        self.by_name.entry(name).or_default().push(index);
        self.functions.push(ApiFunction {
            name,
            signature,
            help,
            topic,
            style,
            effect,
            reads: 0,
            parameters,
            returns,
            index,
            implementation,
        });
        &mut self.functions[index]
    }
}
