//! What lies on one board.

use super::ids::{CardId, Cell, Thing};
use super::{Piece, Place};

#[derive(Clone, Debug, Default)]
pub(super) struct BoardState {
    /// The cards in its cells, in order of arrival.
    pub cards: Vec<CardId>,
    /// For each cell of a window that grows to hold every card: its oldest card plus 1, or 0.
    occupants: Vec<u16>,
    corner: (i64, i64),
    size: (i64, i64),
}

const _: () = assert!(crate::limits::PIECES < u16::MAX as usize);

impl BoardState {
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

    /// `pieces` must already have the card in the cell.
    pub fn add(&mut self, card: CardId, cell: Cell, pieces: &[Piece]) {
        self.cards.push(card);
        if self.index(cell).is_none() {
            self.grow_to(cell, pieces);
        } else if self.occupant(cell).is_none() {
            self.set_occupant(cell, Some(card));
        }
    }

    pub fn remove(&mut self, card: CardId, cell: Cell, pieces: &[Piece]) {
        super::pieces::remove(&mut self.cards, card);
        let next = self.cards.iter().copied().find(|other| pieces[other.index()].place == Place::Cell(cell));
        self.set_occupant(cell, next);
    }

    fn set_occupant(&mut self, cell: Cell, card: Option<CardId>) {
        if let Some(index) = self.index(cell) {
            self.occupants[index] = card.map_or(0, |card| card.index() as u16 + 1);
        }
    }

    fn grow_to(&mut self, cell: Cell, pieces: &[Piece]) {
        const MARGIN: i64 = 6;
        let ((x, y), (left, top)) = (cell.position(), self.corner);
        let far = ((left + self.size.0).max(x + MARGIN), (top + self.size.1).max(y + MARGIN));
        self.corner = (left.min(x - MARGIN), top.min(y - MARGIN));
        self.size = (far.0 - self.corner.0, far.1 - self.corner.1);
        self.occupants = vec![0; (self.size.0 * self.size.1) as usize];
        // The oldest in a cell is set last.
        for card in self.cards.clone().into_iter().rev() {
            if let Place::Cell(cell) = pieces[card.index()].place {
                self.set_occupant(cell, Some(card));
            }
        }
    }
}
