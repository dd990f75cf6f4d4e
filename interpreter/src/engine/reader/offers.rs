//! What one argument of a move may be: each choice once, and how it is spelt.

use std::sync::Arc;

use crate::content::spec::Spelt;
use crate::engine::moves::{Joint, MoveWord, Spelling, card_identity};
use crate::engine::show::BUILT;
use crate::engine::{Outcome, Reader};
use crate::rules::Argument;
use crate::rules::types::Type;
use crate::table::ids::{CardId, Cell, Seat, Thing};
use crate::table::{Place, Table};
use crate::value::Value;

/// A [`MoveWord`] that is cheap to make and to drop, as most are never chosen.
#[derive(Clone, Copy)]
pub(super) struct Offered {
    pub value: Value,
    pub spelling: Spelling,
    pub with_board: bool,
    pub joint: Joint,
}

impl Offered {
    #[inline]
    pub fn new(value: Value, spelling: Spelling) -> Self {
        Self { value, spelling, with_board: false, joint: Joint::Alone }
    }
}

impl Reader<'_> {
    /// What an argument may be, given those before it.
    pub fn choices(&mut self, seat: Seat, argument: &Argument, values: &[Value]) -> Outcome<Vec<MoveWord>> {
        let mut offers = Vec::new();
        self.offer_argument(seat, argument, values, &mut offers)?;
        Ok(offers.into_iter().map(|offer| self.word(offer)).collect())
    }

    #[inline]
    pub(super) fn word(&self, Offered { value, spelling, with_board, joint }: Offered) -> MoveWord {
        let is_built = spelling == Spelling::Text && value >= BUILT;
        MoveWord { value, spelling, with_board, joint, built: is_built.then(|| self.copy_of_text(value)) }
    }

    #[cold]
    fn copy_of_text(&self, text: Value) -> Arc<String> {
        Arc::new(self.text(text).into())
    }

    #[inline(always)]
    pub(super) fn offer_argument(
        &mut self,
        seat: Seat,
        argument: &Argument,
        values: &[Value],
        offers: &mut Vec<Offered>,
    ) -> Outcome<()> {
        let mark = self.work.heap.len();
        let options = self.call(argument.from, seat, values)?;
        self.work.budget.spend(self.items(&options).len() / 4);
        self.offer(seat, options, &argument.ty, argument.spelt, offers);
        self.work.heap.truncate(mark);
        Ok(())
    }

    /// Adds the items of a list. Of those that read the same, the first.
    #[inline(always)]
    pub(super) fn offer(
        &mut self,
        seat: Seat,
        list: Value,
        ty: &Type,
        spelt: Option<Spelt>,
        offers: &mut Vec<Offered>,
    ) {
        let options = self.items(&list);
        let spelling = match ty {
            _ if options.is_empty() => return,
            Type::Number => Spelling::Number,
            Type::Cell if self.rules.boards.len() == 1 => Spelling::Cell,
            _ => return self.offer_any(seat, list, ty, spelt, offers),
        };
        // These are the commonest, and they mostly come in order.
        if options.is_sorted_by(|earlier, later| earlier < later) {
            offers.extend(options.iter().map(|&value| Offered::new(value, spelling)));
        } else {
            self.offer_any(seat, list, ty, spelt, offers);
        }
    }

    fn offer_any(&mut self, seat: Seat, list: Value, ty: &Type, spelt: Option<Spelt>, offers: &mut Vec<Offered>) {
        let rules = self.rules;
        let table = self.table;
        let start = offers.len();
        let options = self.work.heap.get(&list);
        let marks = &mut self.work.marks;
        marks.clear();
        match plain_spelling(ty) {
            Some(spelling) => {
                let distinct = options.iter().filter(|&&value| marks.insert(value));
                offers.extend(distinct.map(|&value| Offered::new(value, spelling)));
            }
            None => {
                for &value in options {
                    let card = CardId::of(value);
                    let spelling = card_spelling(table, seat, card, spelt);
                    // As `MoveWord::identity` has it.
                    let identity = match spelling {
                        Spelling::Card(spelt) => card_identity(rules, table, card, spelt),
                        _ => !value,
                    };
                    if marks.insert(identity) {
                        offers.push(Offered::new(value, spelling));
                    }
                }
            }
        }
        if matches!(ty, Type::Text(_)) {
            for offer in offers[start..].iter().filter(|offer| offer.value >= BUILT) {
                self.work.budget.spend(2 + self.text(offer.value).len() / 32);
            }
        } else if matches!(ty, Type::Cell | Type::Card(_)) && rules.boards.len() > 1 && !rules.has_one_board() {
            self.name_boards(&mut offers[start..]);
        }
    }

    /// As `offer`, for a list to be picked from: two like coins, or two dice that show 3, are both there.
    pub(super) fn offer_with_copies(
        &mut self,
        seat: Seat,
        list: Value,
        argument: &Argument,
        offers: &mut Vec<Offered>,
    ) {
        let table = self.table;
        let ty = argument.ty.scalar();
        let options = self.work.heap.get(&list);
        let marks = &mut self.work.marks;
        marks.clear();
        for &value in options.iter().filter(|&&value| !ty.is_thing() || marks.insert(value)) {
            let of_card = || card_spelling(table, seat, CardId::of(value), argument.spelt);
            offers.push(Offered::new(value, plain_spelling(ty).unwrap_or_else(of_card)));
        }
        self.name_boards(offers);
    }

    /// Lets a cell be named with its board, where another offer has the same cell of another.
    fn name_boards(&mut self, offers: &mut [Offered]) {
        let (rules, table) = (self.rules, self.table);
        let cell_of = |offer: &Offered| offer.spelling.cell(table, offer.value);
        let mut boards = offers.iter().filter_map(cell_of).map(Cell::board);
        let Some(first) = boards.next() else { return };
        if boards.all(|board| board == first) {
            return;
        }
        self.work.budget.spend(offers.len() * rules.boards.len() / 32);
        let named = self.work.marks.of(offers.iter().filter_map(cell_of));
        for offer in offers {
            let Some(cell) = cell_of(offer) else { continue };
            let others = rules.board_ids().filter(|&board| board != cell.board());
            offer.with_board =
                others.filter_map(|board| cell.namesake_on(rules, board)).any(|twin| named.contains(twin));
        }
    }
}

#[inline]
fn card_spelling(table: &Table, seat: Seat, card: CardId, spelt: Option<Spelt>) -> Spelling {
    match (table.seen_by(card).contains(seat), table.place(card)) {
        (false, Place::Cell(_)) => Spelling::Card(Spelt::Place),
        (false, _) => Spelling::FaceDown,
        (true, Place::Cell(_)) => Spelling::Card(spelt.unwrap_or(Spelt::Place)),
        (true, Place::On(_)) => Spelling::Card(spelt.unwrap_or(Spelt::IdAndPlace)),
        (true, Place::Zone(_) | Place::Nowhere) => Spelling::Card(spelt.unwrap_or(Spelt::Id)),
    }
}

/// `None` for cards, which are spelt by where they lie and who knows them.
#[inline]
fn plain_spelling(ty: &Type) -> Option<Spelling> {
    Some(match ty {
        Type::Card(_) => return None,
        Type::Bool => Spelling::Bool,
        Type::Decimal => Spelling::Decimal,
        Type::Date => Spelling::Date,
        Type::Text(_) => Spelling::Text,
        Type::Seat => Spelling::Seat,
        Type::Cell => Spelling::Cell,
        Type::Zone => Spelling::Zone,
        Type::Board => Spelling::Board,
        _ => Spelling::Number,
    })
}
