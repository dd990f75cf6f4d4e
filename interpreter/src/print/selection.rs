//! Which cards and pieces to print, and how many of each.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::diagnostic::{Diagnostic, Error, Result, Severity, Source};
use crate::game::contents::at_set_up;
use crate::game::decks;
use crate::limits;
use crate::render::{Finish, Look, Now, edges_of, other_side};
use crate::rules::Ruleset;
use crate::table::ids::{Seat, Thing};

pub(crate) struct Selection {
    /// Indexes of `rules.cards`, each with its copies.
    pub cards: Vec<(usize, usize)>,
    pub pieces: Vec<Pieces>,
    pub boards: bool,
    /// The rules and the credits.
    pub booklet: bool,
}

pub(crate) struct Pieces {
    pub card: usize,
    pub owner: Option<Seat>,
    pub count: usize,
}

impl Selection {
    /// All that it takes to play. Cards of which there are none are listed too, as they may be asked for by name.
    pub fn whole(rules: &Ruleset, look: &Look) -> Self {
        let (pieces, cards): (Vec<_>, Vec<_>) = (0..rules.cards.len()).partition(|&card| look.is_piece(card));
        let copies = |card: usize| (card, look.count(card).unwrap_or(rules.cards[card].copies) as usize);
        let pieces = if pieces.is_empty() { Vec::new() } else { count_pieces(rules, look, &pieces) };
        Self { cards: cards.into_iter().map(copies).collect(), pieces, boards: true, booklet: true }
    }

    /// Each with its copies, and nothing else.
    pub fn of_cards(cards: Vec<(usize, usize)>) -> Self {
        Self { cards, pieces: Vec::new(), boards: false, booklet: false }
    }

    /// The cards of these lists. A list need not be a legal deck to be printed.
    pub fn of_lists(rules: &Ruleset, lists: &[Arc<Source>], warnings: &mut Vec<Diagnostic>) -> Result<Self> {
        let (mut cards, mut errors) = (Vec::new(), Vec::new());
        for list in lists {
            let (counts, faults) = decks::read_partial(rules, list);
            let (excess, unread): (Vec<_>, Vec<_>) = faults.into_iter().partition(|fault| fault.code == "deck-copies");
            let excess = excess.into_iter().filter(|_| !rules.deck_parts.is_empty());
            warnings.extend(excess.map(|fault| Diagnostic { severity: Severity::Warning, ..fault }));
            warnings.extend(decks::warnings(rules, list));
            errors.extend(unread);
            cards.extend(counts);
        }
        if errors.is_empty() { Ok(Self::of_cards(cards)) } else { Err(Error(errors)) }
    }

    /// Keeps the cards with one of these ids or kinds.
    pub fn keep_only(&mut self, rules: &Ruleset, names: &[String]) -> Result<()> {
        let known = || rules.kinds.keys().chain(rules.cards.keys());
        if let Some(name) = names.iter().find(|&name| known().all(|known| **known != **name)) {
            let fault = Diagnostic::error("unknown-card", format!("{} has no card or kind `{name}`", rules.title));
            return Err(fault.suggest(name, known()).into());
        }
        let has = |wanted: &str| names.iter().any(|name| name == wanted);
        let wanted = |card: usize| has(&rules.cards[card].id) || has(&rules.kinds.keys()[rules.cards[card].kind]);
        self.cards.retain(|&(card, _)| wanted(card));
        self.pieces.retain(|pieces| wanted(pieces.card));
        for (card, copies) in &mut self.cards {
            // One that is asked for by its id is printed, even if the game has no copy of it.
            if has(&rules.cards[*card].id) {
                *copies = (*copies).max(1);
            }
        }
        self.drop_boards_and_booklet();
        Ok(())
    }

    pub fn drop_boards_and_booklet(&mut self) {
        self.boards = false;
        self.booklet = false;
    }

    /// Keeps what someone who has printed the older game lacks: cards that look different, and further copies.
    pub fn keep_changed(&mut self, (rules, look): (&Ruleset, &Look), (old_rules, old_look): (&Ruleset, &Look)) {
        let old = Self::whole(old_rules, old_look);
        let old_copies: BTreeMap<_, _> = old.cards.into_iter().collect();
        let old_index = |card: usize| old_rules.cards.get_index_of(&rules.cards[card].id);
        let now = Now::default();
        let face = |look: &Look, rules, card| look.face(rules, card, &now, Finish::screen(look)).fingerprint();
        for (card, copies) in &mut self.cards {
            let same = old_index(*card).filter(|&old| face(old_look, old_rules, old) == face(look, rules, *card));
            *copies = copies.saturating_sub(same.and_then(|old| old_copies.get(&old).copied()).unwrap_or(0));
        }
        for Pieces { card, owner, count } in &mut self.pieces {
            let piece = |look: &Look, rules, card| look.piece(rules, card, *owner, &now, false).fingerprint();
            let same = old_index(*card).filter(|&old| piece(old_look, old_rules, old) == piece(look, rules, *card));
            let held = old.pieces.iter().find(|old| Some(old.card) == same && old.owner == *owner);
            *count = count.saturating_sub(held.map_or(0, |old| old.count));
        }
        let boards = |look: &Look, rules: &Ruleset| {
            Vec::from_iter(
                (0..rules.boards.len()).filter_map(|board| Some(look.board(rules, board, 1., false)?.fingerprint())),
            )
        };
        self.boards &= boards(look, rules) != boards(old_look, old_rules);
        self.booklet = false;
    }

    /// The cards of which set-up deals more than are chosen here, with how many it deals.
    pub fn too_few(&self, rules: &Ruleset) -> Vec<(usize, usize)> {
        // Seats that bring their decks, or draw them from the pool, each have a copy of the game.
        if !rules.deck_parts.is_empty() {
            return Vec::new();
        }
        let mut made = BTreeMap::new();
        for piece in at_set_up(rules).iter().filter(|piece| !piece.is_by_chance) {
            *made.entry(piece.face).or_default() += 1;
        }
        let more = |&(card, copies): &(usize, usize)| Some((card, made.remove(&card).filter(|&made| made > copies)?));
        self.cards.iter().filter_map(more).collect()
    }

    /// Drops what there is none of.
    pub fn settled(mut self, rules: &Ruleset) -> Result<Self> {
        self.boards &= rules.boards.iter().any(|board| !board.shape.cells.is_empty());
        self.cards.retain(|&(_, copies)| copies > 0);
        self.pieces.retain(|pieces| pieces.count > 0);
        let total: usize =
            self.cards.iter().map(|&(_, copies)| copies).chain(self.pieces.iter().map(|p| p.count)).sum();
        if total > limits::PRINTED_CARDS {
            let message = format!("one run prints {} cards and pieces, and these are {total}", limits::PRINTED_CARDS);
            return Err(Diagnostic::error("limit", message).help("print a part at a time with `--only`").into());
        }
        Ok(self)
    }

    pub fn is_empty(&self) -> bool {
        self.cards.is_empty() && self.pieces.is_empty() && !self.boards && !self.booklet
    }
}

/// As many as the look says; or as set-up makes for a full table; or its `copies`; or enough to fill the board.
fn count_pieces(rules: &Ruleset, look: &Look, pieces: &[usize]) -> Vec<Pieces> {
    let mut made: BTreeMap<(usize, Option<Seat>), usize> = BTreeMap::new();
    for piece in at_set_up(rules) {
        let owner = if look.takes_seat_color(rules, piece.face) { piece.owner } else { None };
        *made.entry((piece.face, owner)).or_default() += 1;
    }
    let cells = rules.boards.iter().map(|board| board.shape.cells.len()).max().filter(|&cells| cells > 0);
    let share =
        cells.unwrap_or(limits::PRINTED_PIECES).div_ceil(rules.players.least.max(1)).min(limits::PRINTED_PIECES);
    let mut counted = Vec::new();
    for &card in pieces {
        let dealt = made.range((card, None)..(card + 1, None)).map(|(&(_, owner), &count)| (owner, count));
        let mut counts: Vec<_> = dealt.collect();
        let is_a_back = |front: usize| other_side(rules, front) == Some(card);
        if counts.is_empty() && rules.cards[card].copies == 0 && (0..rules.cards.len()).any(is_a_back) {
            continue;
        } else if counts.is_empty() {
            let seats = (0..rules.players.most).map(|seat| Some(Seat::at(seat)));
            let owners = if look.takes_seat_color(rules, card) { seats.collect() } else { vec![None] };
            let is_tile = edges_of(rules, &rules.cards[card]).is_some();
            let copies = rules.cards[card].copies as usize;
            let count = if copies > 1 || is_tile { copies } else { share };
            counts.extend(owners.into_iter().map(|owner| (owner, count)));
        }
        let count = |usual| look.count(card).map_or(usual, |count| count as usize);
        counted.extend(counts.into_iter().map(|(owner, usual)| Pieces { card, owner, count: count(usual) }));
    }
    counted
}
