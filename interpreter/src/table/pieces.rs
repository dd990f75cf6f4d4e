//! The cards on a table: where each lies, whose it is and who knows it.

use super::ids::{BoardId, CardId, Cell, Seat, Seats, Thing, ZoneId};
use super::{Table, aspects};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    /// Not yet placed, or out of the game.
    Nowhere,
    Zone(ZoneId),
    Cell(Cell),
    /// Attached to this card.
    On(CardId),
}

/// Shared by the cards that could be taken for one another when face down; see `engine/run/redeal.rs`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Pack {
    /// In a game with no deck, those that were made for this seat outside any face-down pile.
    Owner(Option<Seat>),
    Pile(ZoneId),
}

/// One card on the table. Only the table can change one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Piece {
    /// Which of the ruleset's cards it is.
    pub face: usize,
    pub owner: Option<Seat>,
    pub pack: Pack,
    pub place: Place,
    /// Who knows its face.
    pub seen: Seats,
    pub in_play: bool,
    /// When it reached its place.
    pub arrived: u32,
    /// Which of the table's samples of the pool it came out of, if it was drawn by chance.
    pub sample: Option<u16>,
    /// How many cards are attached to it.
    attachments: u16,
}

impl Table {
    pub fn cards(&self) -> impl Iterator<Item = CardId> + use<> {
        (0..self.pieces.len()).map(CardId::at)
    }

    /// In an order that all can see. That of their making would tell where each was shuffled to.
    pub fn cards_by_place(&self) -> impl Iterator<Item = CardId> {
        let gone = self.cards().filter(|&card| self.place(card) == Place::Nowhere);
        self.zones.iter().flatten().chain(&self.attached).copied().chain(self.on_boards()).chain(gone)
    }

    /// In the order of [`Table::cards`].
    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    /// `None` for a card of the pool.
    #[inline]
    pub fn piece(&self, card: CardId) -> Option<&Piece> {
        self.pieces.get(card.index())
    }

    /// A card of the pool is nowhere.
    #[inline]
    pub fn place(&self, card: CardId) -> Place {
        self.piece(card).map_or(Place::Nowhere, |piece| piece.place)
    }

    #[inline]
    pub fn owner(&self, card: CardId) -> Option<Seat> {
        self.piece(card)?.owner
    }

    #[inline]
    pub fn kind_of_face(&self, face: usize) -> usize {
        self.plan.kind_of_face[face]
    }

    #[inline]
    pub fn is_in_play(&self, card: CardId) -> bool {
        self.piece(card).is_some_and(|piece| piece.in_play)
    }

    /// Everyone knows a card of the pool.
    #[inline]
    pub fn seen_by(&self, card: CardId) -> Seats {
        self.piece(card).map_or(Seats::EVERYONE, |piece| piece.seen)
    }

    /// As `seen_by`, but what all of several seats know is known to everyone.
    pub fn knowers(&self, card: CardId) -> Seats {
        self.with_spectators(self.seen_by(card))
    }

    pub fn host(&self, card: CardId) -> Option<CardId> {
        if let Place::On(host) = self.place(card) { Some(host) } else { None }
    }

    /// Where a card lies, or the card that it is attached to.
    #[inline]
    pub fn ground(&self, card: CardId) -> Place {
        let mut place = self.place(card);
        while let Place::On(host) = place {
            place = self.place(host);
        }
        place
    }

    #[inline]
    pub fn cell_of(&self, card: CardId) -> Option<Cell> {
        if let Place::Cell(cell) = self.ground(card) { Some(cell) } else { None }
    }

    /// Top first.
    #[inline]
    pub fn in_zone(&self, zone: ZoneId) -> &[CardId] {
        &self.zones[zone.index()]
    }

    /// How many cards of a zone lie above one of them.
    pub fn cards_above(&self, card: CardId, zone: ZoneId) -> usize {
        self.in_zone(zone).iter().take_while(|&&other| other != card).count()
    }

    /// Zone by zone, each from the top.
    pub fn in_zones(&self) -> impl Iterator<Item = (ZoneId, &[CardId])> {
        self.zones.iter().enumerate().map(|(zone, cards)| (ZoneId::at(zone), &cards[..]))
    }

    /// The cards in its cells, in order of arrival.
    #[inline]
    pub fn on_board(&self, board: BoardId) -> &[CardId] {
        &self.boards[board.index()].cards
    }

    pub fn on_boards(&self) -> impl Iterator<Item = CardId> {
        self.boards.iter().flat_map(|board| &board.cards).copied()
    }

    /// The oldest card in a cell.
    #[inline]
    pub fn occupant(&self, cell: Cell) -> Option<CardId> {
        self.boards[cell.board().index()].occupant(cell)
    }

    pub fn cards_in(&self, cell: Cell) -> impl Iterator<Item = CardId> {
        self.on_board(cell.board()).iter().copied().filter(move |&card| self.place(card) == Place::Cell(cell))
    }

    /// Every attached card, in order of arrival.
    pub fn attached(&self) -> &[CardId] {
        &self.attached
    }

    #[inline]
    pub fn is_bare(&self, card: CardId) -> bool {
        self.piece(card).is_none_or(|piece| piece.attachments == 0)
    }

    pub fn attached_to(&self, host: CardId) -> impl Iterator<Item = CardId> {
        let count = self.piece(host).map_or(0, |piece| piece.attachments.into());
        self.attached.iter().copied().filter(move |&card| self.place(card) == Place::On(host)).take(count)
    }

    /// Oldest first.
    pub fn in_play(&self) -> &[CardId] {
        &self.in_play
    }

    /// Those in play that have triggers or modifiers, oldest first.
    #[inline]
    pub fn active(&self) -> &[CardId] {
        &self.active
    }

    /// Goes up whenever a card arrives anywhere.
    pub fn clock(&self) -> u32 {
        self.clock
    }

    /// A new card, which is nowhere and which nobody knows.
    #[inline]
    pub fn add_piece(&mut self, face: usize, owner: Option<Seat>, pack: Pack, sample: Option<u16>) -> CardId {
        self.pieces.push(Piece {
            face,
            owner,
            pack,
            place: Place::Nowhere,
            seen: Seats::NOBODY,
            in_play: false,
            arrived: 0,
            sample,
            attachments: 0,
        });
        CardId::at(self.pieces.len() - 1)
    }

    /// Moves a card and nothing else. In a zone it goes `depth` cards down, or to the bottom.
    pub fn put(&mut self, card: CardId, to: Place, depth: usize) {
        self.clock = self.clock.wrapping_add(1);
        let piece = &mut self.pieces[card.index()];
        let from = std::mem::replace(&mut piece.place, to);
        piece.arrived = self.clock;
        self.changed |= aspects_of(from) | aspects_of(to);
        match from {
            Place::Nowhere => {}
            Place::Zone(zone) => remove(&mut self.zones[zone.index()], card),
            Place::Cell(cell) => {
                self.flip_in_planes(cell);
                self.boards[cell.board().index()].remove(card, cell, &self.pieces);
                self.flip_in_planes(cell);
            }
            Place::On(host) => {
                remove(&mut self.attached, card);
                self.pieces[host.index()].attachments -= 1;
                self.count_attached(card, -1);
            }
        }
        match to {
            Place::Nowhere => {}
            Place::Zone(zone) => {
                let cards = &mut self.zones[zone.index()];
                if depth < cards.len() { cards.insert(depth, card) } else { cards.push(card) }
            }
            Place::Cell(cell) => {
                if self.boards[cell.board().index()].add(card, cell, &self.pieces) {
                    self.flip_card(card, cell);
                    self.keep_in_window(cell);
                }
            }
            Place::On(host) => {
                self.attached.push(card);
                self.pieces[host.index()].attachments += 1;
                self.count_attached(card, 1);
            }
        }
    }

    /// Returns whether it had another.
    #[inline]
    pub fn set_owner(&mut self, card: CardId, owner: Option<Seat>) -> bool {
        let piece = self.pieces[card.index()];
        if piece.owner == owner {
            return false;
        }
        if let Place::Cell(cell) = piece.place {
            self.flip_in_planes(cell);
            self.pieces[card.index()].owner = owner;
            self.flip_in_planes(cell);
        } else {
            self.pieces[card.index()].owner = owner;
        }
        self.changed |= aspects::PLAY;
        true
    }

    /// `is_active` says whether it has triggers or modifiers.
    #[inline]
    pub fn enter_play(&mut self, card: CardId, is_active: bool) {
        self.pieces[card.index()].in_play = true;
        self.in_play.push(card);
        if is_active {
            self.active.push(card);
        }
        self.changed |= aspects::PLAY;
    }

    pub fn leave_play(&mut self, card: CardId) {
        self.pieces[card.index()].in_play = false;
        remove(&mut self.in_play, card);
        remove(&mut self.active, card);
        self.changed |= aspects::PLAY;
    }

    /// No script's result depends on who knows a card, so this makes nothing stale.
    #[inline]
    pub fn set_seen(&mut self, card: CardId, seats: Seats) {
        self.pieces[card.index()].seen = seats;
    }

    #[inline]
    pub fn show(&mut self, card: CardId, seats: Seats) {
        self.set_seen(card, self.seen_by(card) | seats);
    }

    /// Makes other cards of some, as a search does with those that it cannot see. Each comes with its new face and
    /// sample. `is_active` says which faces have triggers or modifiers.
    pub fn set_faces(&mut self, faces: &[(CardId, usize, Option<u16>)], is_active: impl Fn(usize) -> bool) {
        for &(card, face, sample) in faces {
            let piece = &mut self.pieces[card.index()];
            piece.face = face;
            piece.sample = sample;
        }
        if faces.iter().any(|&(card, ..)| self.is_in_play(card)) {
            self.active =
                self.in_play.iter().copied().filter(|card| is_active(self.pieces[card.index()].face)).collect();
        }
        if faces.iter().any(|&(card, ..)| matches!(self.place(card), Place::Cell(_) | Place::On(_))) {
            self.index_afresh(self.planes.window.clone());
        }
        self.changed |= aspects::PLAY;
    }
}

fn aspects_of(place: Place) -> aspects::Aspects {
    match place {
        Place::Nowhere => 0,
        Place::Zone(zone) => aspects::zone(zone),
        Place::Cell(_) | Place::On(_) => aspects::PLAY,
    }
}

#[inline]
pub(super) fn remove(cards: &mut Vec<CardId>, card: CardId) {
    if let Some(index) = cards.iter().position(|&other| other == card) {
        cards.remove(index);
    }
}
