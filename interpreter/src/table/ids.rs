//! What the table's things are called outside the interpreter. Scripts hold each as a plain [`Value`]; everywhere
//! else it has a type of its own, so that a seat cannot be taken for a card, and "nobody" is `None`.

use std::fmt;

use crate::value::{NONE, Value};

/// A seat, card, cell, zone or board.
pub(crate) trait Thing: Copy {
    /// `value` must not be [`NONE`].
    fn of(value: Value) -> Self;

    fn value(self) -> Value;

    /// What a script means by a value that may be `()`.
    fn present(value: Value) -> Option<Self> {
        (value != NONE).then(|| Self::of(value))
    }

    fn index(self) -> usize {
        self.value() as usize
    }

    fn at(index: usize) -> Self {
        Self::of(index as Value)
    }
}

macro_rules! thing {
    ($(#[$about:meta])* $name:ident($number:ty)) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub(crate) struct $name($number);

        impl Thing for $name {
            #[inline]
            fn of(value: Value) -> Self {
                Self(value as $number)
            }

            #[inline]
            fn value(self) -> Value {
                self.0.into()
            }
        }
    };
}

thing! {
    /// Counted from 0, and shown from `p1`.
    Seat(u8)
}
thing! {
    /// One card on the table, or one copy in the pool.
    CardId(u32)
}
thing! {
    /// Cells sort in reading order, board by board.
    Cell(u32)
}
thing! {
    /// A shared zone, or one seat's own.
    ZoneId(u32)
}
thing! {
    /// A shared board, or one seat's own.
    BoardId(u8)
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "p{}", self.index() + 1)
    }
}
