//! How a function's body gets its arguments, each as a type of its own, and gives its result.

use crate::engine::ListOf;
use crate::table::ids::Thing;
use crate::value::{NONE, Value};

/// One argument. `None` if it is `()` where a seat, card, cell, zone or board must be.
pub(super) trait FromScript: Sized {
    fn from_script(value: Value) -> Option<Self>;
}

impl FromScript for Value {
    #[inline]
    fn from_script(value: Value) -> Option<Self> {
        Some(value)
    }
}

impl<T: Thing> FromScript for T {
    #[inline]
    fn from_script(value: Value) -> Option<Self> {
        T::present(value)
    }
}

impl<T> FromScript for ListOf<T> {
    #[inline]
    fn from_script(value: Value) -> Option<Self> {
        Some(Self::of(value))
    }
}

/// What the checker has looked up: a field, a signal or one of the ruleset's `shown_types`.
impl FromScript for usize {
    #[inline]
    fn from_script(value: Value) -> Option<Self> {
        Some(value as usize)
    }
}

/// What to order a list by, or to add up.
#[derive(Clone, Copy)]
pub(super) enum Key {
    Field(usize),
    /// What a closure gave for each item.
    Results(ListOf),
}

impl FromScript for Key {
    fn from_script(value: Value) -> Option<Self> {
        // A closure's results are always in the heap, whose lists are negative.
        Some(usize::try_from(value).map_or(Self::Results(ListOf::of(value)), Self::Field))
    }
}

/// All of a function's arguments, as a tuple.
pub(super) trait Arguments: Sized {
    fn read(values: &[Value]) -> Option<Self>;
}

macro_rules! arguments {
    ($($name:ident $position:literal),*) => {
        impl<$($name: FromScript),*> Arguments for ($($name,)*) {
            #[inline]
            fn read(_values: &[Value]) -> Option<Self> {
                Some(($($name::from_script(_values[$position])?,)*))
            }
        }
    };
}

arguments!();
arguments!(A 0);
arguments!(A 0, B 1);
arguments!(A 0, B 1, C 2);
arguments!(A 0, B 1, C 2, D 3);
arguments!(A 0, B 1, C 2, D 3, E 4);

/// A function's result.
pub(super) trait IntoScript {
    fn into_script(self) -> Value;
}

impl IntoScript for () {
    fn into_script(self) -> Value {
        NONE
    }
}

impl IntoScript for Value {
    fn into_script(self) -> Value {
        self
    }
}

impl IntoScript for usize {
    fn into_script(self) -> Value {
        self as Value
    }
}

impl IntoScript for bool {
    fn into_script(self) -> Value {
        self.into()
    }
}

impl<T: Thing> IntoScript for T {
    fn into_script(self) -> Value {
        self.value()
    }
}

impl<T: IntoScript> IntoScript for Option<T> {
    fn into_script(self) -> Value {
        self.map_or(NONE, T::into_script)
    }
}

impl<T> IntoScript for ListOf<T> {
    fn into_script(self) -> Value {
        self.0
    }
}
