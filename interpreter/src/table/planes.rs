//! Indexes of the boards, which the table keeps up: the cells that hold a card, one of each seat's, and one of each
//! kind. Of a stack they tell only of the oldest card. Compiled scripts read them, and Rhai's never do.

use std::sync::Arc;

use super::bits::Bits;
use super::geometry::Grid;
use super::ids::{BoardId, CardId, Cell, Seat, Thing};
use super::window::{CellWindow, Extent};
use super::{Table, TablePlan, copy_items};

/// Kinds after these have no index.
pub(crate) const INDEXED_KINDS: usize = 32;

#[derive(Clone, Debug, Default)]
pub(crate) struct Planes {
    pub window: Arc<CellWindow>,
    /// The filled cells, then each seat's, then each kind's.
    words: Vec<u64>,
    first_kind: usize,
    /// By bit. What an empty cell has here means nothing.
    cards: Vec<u16>,
    faces: Vec<u32>,
    /// How many cards of each kind are attached.
    attached: [u16; INDEXED_KINDS],
}

impl Planes {
    pub(super) fn new(window: Arc<CellWindow>, plan: &TablePlan) -> Self {
        let first_kind = 1 + plan.seats;
        let words = vec![0; (first_kind + plan.kinds.min(INDEXED_KINDS)) * window.words];
        let (cards, faces) = (vec![0; window.words * 64], vec![0; window.words * 64]);
        Self { window, words, first_kind, cards, faces, attached: [0; _] }
    }

    pub(super) fn copy_from(&mut self, Self { window, words, first_kind, cards, faces, attached }: &Self) {
        super::share(&mut self.window, window);
        copy_items(&mut self.words, words);
        self.first_kind = *first_kind;
        copy_items(&mut self.cards, cards);
        copy_items(&mut self.faces, faces);
        self.attached = *attached;
    }

    #[inline]
    pub fn filled<const N: usize>(&self) -> Bits<N> {
        Bits::nth(&self.words, 0)
    }

    #[inline]
    pub fn owned_by<const N: usize>(&self, seat: Seat) -> Bits<N> {
        Bits::nth(&self.words, 1 + seat.index())
    }

    #[inline]
    pub fn of_kind<const N: usize>(&self, kind: usize) -> Bits<N> {
        Bits::nth(&self.words, self.first_kind + kind)
    }

    /// The bit must be that of a filled cell.
    #[inline]
    pub fn card(&self, bit: usize) -> CardId {
        CardId::at(self.cards[bit].into())
    }

    /// Of the same card.
    #[inline]
    pub fn face(&self, bit: usize) -> usize {
        self.faces[bit] as usize
    }

    #[inline]
    pub fn may_have_attached(&self, kind: usize) -> bool {
        self.attached.get(kind) != Some(&0)
    }
}

impl Table {
    #[inline]
    pub fn planes(&self) -> &Planes {
        &self.planes
    }

    /// Takes a cell's card out of the indexes, or puts it in. So it comes before and after each change to the cell.
    #[inline]
    pub(super) fn flip_in_planes(&mut self, cell: Cell) {
        if let Some(card) = self.occupant(cell) {
            self.flip_card(card, cell);
        }
    }

    #[inline]
    pub(super) fn flip_card(&mut self, card: CardId, cell: Cell) {
        let Some(bit) = self.planes.window.bit(cell) else { return };
        let piece = &self.pieces[card.index()];
        let kind = self.plan.kind_of_face[piece.face];
        let Planes { window, words, first_kind, cards, faces, .. } = &mut self.planes;
        cards[bit] = card.index() as u16;
        faces[bit] = piece.face as u32;
        let width = window.words;
        let words = &mut words[bit / 64..];
        let mut flip = |plane: usize| words[plane * width] ^= 1 << (bit % 64);
        flip(0);
        if let Some(owner) = piece.owner {
            flip(1 + owner.index());
        }
        if kind < INDEXED_KINDS {
            flip(*first_kind + kind);
        }
    }

    /// `change` is 1 for a card that has been attached, and -1 for one that no longer is.
    pub(super) fn count_attached(&mut self, card: CardId, change: i16) {
        if let Some(count) = self.planes.attached.get_mut(self.plan.kind_of_face[self.pieces[card.index()].face]) {
            *count = count.wrapping_add_signed(change);
        }
    }

    /// Moves the window if a card has come near its edge. Once the cards have outgrown it, it shows nothing.
    #[inline]
    pub(super) fn keep_in_window(&mut self, cell: Cell) {
        let window = &self.planes.window;
        let is_open = self.plan.shapes[cell.board().index()].grid == Grid::Open;
        if is_open && window.words > 0 && !window.has_room_round(cell) {
            let window = CellWindow::showing(&self.plan.shapes, |board| self.extent(board));
            self.index_afresh(Arc::new(window));
        }
    }

    pub(super) fn index_afresh(&mut self, window: Arc<CellWindow>) {
        self.planes = Planes::new(window, &self.plan);
        let filled =
            self.on_boards().filter_map(|card| self.cell_of(card).filter(|&cell| self.occupant(cell) == Some(card)));
        for cell in Vec::from_iter(filled) {
            self.flip_in_planes(cell);
        }
        for card in self.attached.clone() {
            self.count_attached(card, 1);
        }
    }

    fn extent(&self, board: BoardId) -> Extent {
        let positions = self.on_board(board).iter().filter_map(|&card| self.cell_of(card)).map(Cell::position);
        Extent::around(positions)
    }
}
