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
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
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

/// Some seats, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Seats(u16);

const _: () = assert!(crate::limits::SEATS <= u16::BITS as usize);

impl Seats {
    pub const NOBODY: Self = Self(0);
    /// Spectators too, and so more than all the seats at a table.
    pub const EVERYONE: Self = Self(u16::MAX);

    #[inline]
    pub fn only(seat: Seat) -> Self {
        Self(1 << seat.0)
    }

    #[inline]
    pub fn contains(self, seat: Seat) -> bool {
        self.0 >> seat.0 & 1 == 1
    }

    /// From `p1`, so many.
    #[inline]
    pub fn first(count: usize) -> Self {
        Self(((1_u32 << count) - 1) as u16)
    }

    #[inline]
    pub fn lowest(self) -> Option<Seat> {
        (self.0 != 0).then(|| Seat(self.0.trailing_zeros() as u8))
    }

    /// In seat order.
    pub fn each(self) -> impl Iterator<Item = Seat> {
        let without_lowest = |seats: &Self| Some(Self(seats.0 & seats.0.wrapping_sub(1)));
        std::iter::successors(Some(self), without_lowest).map_while(Self::lowest)
    }

    pub fn is_empty(self) -> bool {
        self == Self::NOBODY
    }

    /// Whether it has every one of the others.
    #[inline]
    pub fn includes(self, others: Self) -> bool {
        (others & !self).is_empty()
    }

    #[inline]
    pub fn overlaps(self, others: Self) -> bool {
        !(self & others).is_empty()
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }
}

impl FromIterator<Seat> for Seats {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        seats.into_iter().fold(Self::NOBODY, |all, seat| all | Self::only(seat))
    }
}

impl std::ops::BitOr for Seats {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl std::ops::BitAnd for Seats {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl std::ops::BitOrAssign for Seats {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl std::ops::BitAndAssign for Seats {
    fn bitand_assign(&mut self, other: Self) {
        self.0 &= other.0;
    }
}

impl std::ops::Not for Seats {
    type Output = Self;

    fn not(self) -> Self {
        Self(!self.0)
    }
}
