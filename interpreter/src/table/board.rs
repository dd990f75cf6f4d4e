//! What lies on one board.

use super::geometry::Shape;
use super::ids::{CardId, Cell, Thing};
use super::{Piece, Place};

#[derive(Debug, Default)]
pub(super) struct BoardState {
    /// The cards in its cells, in order of arrival.
    pub cards: Vec<CardId>,
    /// For each cell of a window that grows to hold every card: its oldest card plus 1, or 0.
    occupants: Vec<u16>,
    /// Whether a cell has ever held two cards.
    may_stack: bool,
    /// Of that window: its top left cell, and its columns and rows.
    corner: (i64, i64),
    size: (i64, i64),
}

const _: () = assert!(crate::limits::PIECES < u16::MAX as usize);

impl Clone for BoardState {
    fn clone(&self) -> Self {
        Self { cards: self.cards.clone(), occupants: self.occupants.clone(), ..*self }
    }

    fn clone_from(&mut self, Self { cards, occupants, may_stack, corner, size }: &Self) {
        super::copy_items(&mut self.cards, cards);
        self.occupants.clone_from(occupants);
        self.may_stack = *may_stack;
        self.corner = *corner;
        self.size = *size;
    }
}

impl BoardState {
    pub fn new(shape: &Shape) -> Self {
        // A large board may stay nearly empty.
        let size = (shape.width.min(32), shape.height.min(32));
        Self { occupants: vec![0; (size.0 * size.1) as usize], size, ..Self::default() }
    }

    #[inline]
    fn index(&self, cell: Cell) -> Option<usize> {
        let (x, y) = cell.position();
        let (x, y) = ((x - self.corner.0) as usize, (y - self.corner.1) as usize);
        (x < self.size.0 as usize && y < self.size.1 as usize).then(|| y * self.size.0 as usize + x)
    }

    #[inline]
    pub fn occupant(&self, cell: Cell) -> Option<CardId> {
        let number = self.occupants[self.index(cell)?].checked_sub(1)?;
        Some(CardId::at(number.into()))
    }

    /// `pieces` must already have the card in the cell. Returns whether that was empty.
    #[inline]
    pub fn add(&mut self, card: CardId, cell: Cell, pieces: &[Piece]) -> bool {
        self.cards.push(card);
        match self.index(cell).map(|index| &mut self.occupants[index]) {
            Some(occupant @ 0) => *occupant = card.index() as u16 + 1,
            Some(_) => {
                self.may_stack = true;
                return false;
            }
            None => self.grow_to(cell, pieces),
        }
        true
    }

    pub fn remove(&mut self, card: CardId, cell: Cell, pieces: &[Piece]) {
        super::pieces::remove(&mut self.cards, card);
        if self.occupant(cell) != Some(card) {
            return;
        }
        let others = if self.may_stack { &self.cards[..] } else { &[] };
        let next = others.iter().copied().find(|other| pieces[other.index()].place == Place::Cell(cell));
        self.set_occupant(cell, next);
    }

    fn set_occupant(&mut self, cell: Cell, card: Option<CardId>) {
        if let Some(index) = self.index(cell) {
            self.occupants[index] = card.map_or(0, |card| card.index() as u16 + 1);
        }
    }

    #[cold]
    fn grow_to(&mut self, cell: Cell, pieces: &[Piece]) {
        const MARGIN: i64 = 6;
        let (x, y) = cell.position();
        let (left, top) = self.corner;
        let right = (left + self.size.0).max(x + MARGIN);
        let bottom = (top + self.size.1).max(y + MARGIN);
        self.corner = (left.min(x - MARGIN), top.min(y - MARGIN));
        self.size = (right - self.corner.0, bottom - self.corner.1);
        self.occupants = vec![0; (self.size.0 * self.size.1) as usize];
        // The oldest in a cell is set last.
        for card in self.cards.clone().into_iter().rev() {
            if let Place::Cell(cell) = pieces[card.index()].place {
                self.set_occupant(cell, Some(card));
            }
        }
    }
}
