//! Scripts' lists, with the type of their items, and the operations that all others are made of. Each charges for
//! the items that it handles.

use std::marker::PhantomData;

use smallvec::SmallVec;

use super::Workspace;
use crate::engine::stop::{Outcome, Stop, over_limit};
use crate::limits;
use crate::table::ids::{Cell, Thing};
use crate::value::{NONE, Value};

/// What a list can hold.
pub(crate) trait Item: Copy {
    fn from_stored(value: Value) -> Self;
    fn stored(self) -> Value;
}

impl Item for Value {
    #[inline]
    fn from_stored(value: Value) -> Self {
        value
    }

    #[inline]
    fn stored(self) -> Value {
        self
    }
}

impl<T: Thing> Item for T {
    #[inline]
    fn from_stored(value: Value) -> Self {
        T::of(value)
    }

    #[inline]
    fn stored(self) -> Value {
        self.value()
    }
}

/// A list in a workspace's heap, which is good until the script that made it returns.
#[derive(Clone, Copy)]
pub(crate) struct ListOf<T = Value>(pub Value, PhantomData<T>);

/// A copy of a list's items, which scripts may run beside.
pub(crate) type Few<T = Value> = SmallVec<[T; 44]>;

impl<T> ListOf<T> {
    pub const EMPTY: Self = Self::of(NONE);

    #[inline]
    pub const fn of(stored: Value) -> Self {
        Self(stored, PhantomData)
    }
}

impl Workspace {
    #[inline]
    pub fn len<T>(&self, list: ListOf<T>) -> usize {
        self.heap.get(&list.0).len()
    }

    /// The caller charges for what it does with them.
    #[inline]
    pub fn each<'w, T: Item>(
        &'w self,
        list: &'w ListOf<T>,
    ) -> impl DoubleEndedIterator<Item = T> + ExactSizeIterator + Clone {
        self.heap.get(&list.0).iter().map(|&value| T::from_stored(value))
    }

    /// One item. Scripts may run between one and the next, as a list stays where it is.
    #[inline]
    pub fn nth<T: Item>(&self, list: ListOf<T>, index: usize) -> T {
        T::from_stored(self.heap.get(&list.0)[index])
    }

    #[inline]
    pub fn copy<T: Item>(&mut self, list: ListOf<T>) -> Few<T> {
        self.budget.spend(self.len(list) / 4);
        let mut copy = Few::new();
        self.each(&list).for_each(|item| copy.push(item));
        copy
    }

    #[inline]
    pub fn list<T: Item>(&mut self, items: impl IntoIterator<Item = T>) -> Outcome<ListOf<T>> {
        let start = self.heap.len();
        items.into_iter().take(limits::LIST_ITEMS + 1).for_each(|item| self.heap.push(item.stored()));
        self.bounded(self.heap.since(start))
    }

    #[inline]
    pub fn list_of<T: Item>(&mut self, items: &[T]) -> Outcome<ListOf<T>> {
        self.allow_length(items.len())?;
        let list = self.heap.collect(items.iter().map(|&item| item.stored()));
        self.bounded(list)
    }

    /// To be called for each list that is made.
    #[inline]
    pub(super) fn bounded<T>(&mut self, list: Value) -> Outcome<ListOf<T>> {
        let length = self.heap.get(&list).len();
        self.budget.spend(length / 16);
        self.allow_length(length)?;
        self.allow_heap().map(|()| ListOf::of(list))
    }

    #[inline]
    pub(super) fn allow_heap(&self) -> Outcome<()> {
        if self.heap.len() > self.heap_limit { Err(too_many_items()) } else { Ok(()) }
    }

    /// For a list that is gathered bit by bit, before it takes too much memory.
    #[inline]
    pub fn allow_length(&self, length: usize) -> Outcome<()> {
        if length > limits::LIST_ITEMS { Err(too_many_items()) } else { Ok(()) }
    }

    #[inline(always)]
    pub fn keep<T: Item>(&mut self, list: ListOf<T>, test: impl Fn(T) -> bool) -> Outcome<ListOf<T>> {
        self.budget.spend(self.len(list) / 6);
        let kept = self.heap.filter(list.0, |item| test(T::from_stored(item)));
        self.bounded(kept)
    }

    /// The items whose key is marked, or is not, as `wanted` says.
    #[inline]
    pub fn keep_marked<T: Item>(
        &mut self,
        list: ListOf<T>,
        wanted: bool,
        key: impl Fn(T) -> Value,
    ) -> Outcome<ListOf<T>> {
        self.budget.spend(self.len(list) / 5);
        let kept = self.heap.filter(list.0, |item| self.marks.contains(key(T::from_stored(item))) == wanted);
        self.bounded(kept)
    }

    /// Makes these the only marked values.
    #[inline]
    pub fn mark<T: Item>(&mut self, list: ListOf<T>) {
        let items = self.heap.get(&list.0);
        self.budget.spend(items.len() / 4);
        self.marks.of(items.iter().copied());
    }

    /// The items of both lists, each once.
    pub fn union<T: Item>(&mut self, list: ListOf<T>, more: ListOf<T>) -> Outcome<ListOf<T>> {
        self.budget.spend((self.len(list) + self.len(more)) / 5);
        self.marks.clear();
        let start = self.heap.len();
        for part in [list, more] {
            self.heap.filter(part.0, |item| self.marks.insert(item));
        }
        self.bounded(self.heap.since(start))
    }

    pub fn distinct<T: Item>(&mut self, list: ListOf<T>) -> Outcome<ListOf<T>> {
        self.union(list, ListOf::EMPTY)
    }

    #[inline]
    pub fn position_of(&mut self, list: ListOf, item: Value) -> Option<usize> {
        self.budget.spend(self.len(list) / 16);
        self.each(&list).position(|other| other == item)
    }

    /// What `cells` makes of each of a list's items, each cell once and in reading order.
    #[inline]
    pub fn in_reading_order<T: Item, I: IntoIterator<Item = Cell>>(
        &mut self,
        list: ListOf<T>,
        cells: impl Fn(T) -> I,
    ) -> Outcome<ListOf<Cell>> {
        let items = self.heap.get(&list.0);
        self.budget.spend(items.len() / 2);
        items.iter().for_each(|&item| self.cell_set.extend(cells(T::from_stored(item))));
        self.ordered([])
    }

    /// Each cell once, in reading order.
    #[inline]
    pub fn ordered(&mut self, cells: impl IntoIterator<Item = Cell>) -> Outcome<ListOf<Cell>> {
        self.cell_set.extend(cells);
        self.budget.spend_aside(self.cell_set.span() / 64);
        let start = self.heap.len();
        self.cell_set.drain(|cell| self.heap.push(cell.value()));
        self.budget.spend((self.heap.len() - start) / 4);
        self.bounded(self.heap.since(start))
    }
}

#[cold]
fn too_many_items() -> Stop {
    let (one, all) = (limits::LIST_ITEMS, limits::HEAP_ITEMS);
    let message = format!("a list may hold {one} items, and a running script's lists {all} in all");
    over_limit(message, "look for a list that grows in a loop")
}
