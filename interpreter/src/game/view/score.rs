//! The score, as far as it depends on nothing that the viewer does not know.

use super::{View, Viewer};
use crate::engine::{Engine, Glance, Run};
use crate::table::ids::{CardId, Seat, Thing};
use crate::table::{Pack, Table};

/// The most unseen cards of one pack whose total can be shown.
const LARGEST_PACK: usize = 256;

#[derive(Debug, PartialEq)]
pub(crate) struct ScoreView {
    /// For each of `rules.flow.score`, each seat's points: `None` where they depend on a secret.
    pub parts: Vec<Vec<Option<i64>>>,
}

impl ScoreView {
    pub fn total(&self, seat: Seat) -> Option<i64> {
        self.parts.iter().map(|points| points[seat.index()]).sum()
    }
}

/// And then by part.
type BySeat<T> = Vec<Vec<T>>;

impl View<'_> {
    pub fn score(self) -> ScoreView {
        let is_open = self.game.is_over() || self.viewer == Viewer::Referee;
        let known = if is_open { self.for_every_part(true) } else { self.known_parts() };
        let points = |seat: usize, part: usize| known[seat][part].then(|| self.game.standings[seat][part]);
        let of_part = |part| self.seats().map(|seat| points(seat.index(), part)).collect();
        ScoreView { parts: (0..self.rules().flow.score.len()).map(of_part).collect() }
    }

    fn for_every_part(self, value: bool) -> BySeat<bool> {
        vec![vec![value; self.rules().flow.score.len()]; self.seats().len()]
    }

    fn known_parts(self) -> BySeat<bool> {
        let Ok(glances) = Run::glances_of_score(self.rules(), &self.game.table, self.viewer) else {
            return self.for_every_part(false);
        };
        let mut known: BySeat<_> = glances.iter().map(|parts| parts.iter().map(Glance::is_empty).collect()).collect();
        let secrecy = &self.rules().secrecy;
        // Where a secret can pick a card, what a pack holds is itself a secret.
        if known.iter().flatten().any(|&is_known| !is_known) && !secrecy.picks_cards {
            let totals = self.totals_of_whole_packs().unwrap_or_else(|| self.for_every_part(false));
            known.iter_mut().flatten().zip(totals.iter().flatten()).for_each(|(known, total)| *known |= total);
        }
        known
    }

    /// The parts that read only whole packs, as of a deck that was built in the open, and that come to the same
    /// wherever each card of those lies.
    fn totals_of_whole_packs(self) -> Option<BySeat<bool>> {
        let (rules, packs) = (self.rules(), UnseenPacks::of(&self.game.table, self.viewer));
        let mut table = self.game.table.clone();
        // From an order that owes nothing to the true one.
        packs.rotate(self, &mut table, 0);
        let glances = Run::glances_of_score(rules, &table, self.viewer).ok()?;
        let mut known: BySeat<_> =
            glances.iter().map(|parts| parts.iter().map(|glance| packs.are_read_whole(glance)).collect()).collect();
        let mut doubtful = Vec::new();
        for (seat, parts) in glances.iter().enumerate() {
            for (part, glance) in parts.iter().enumerate() {
                if known[seat][part] && !glance.is_empty() {
                    doubtful.push((seat, part));
                }
            }
        }
        let longest = doubtful.iter().map(|&(seat, part)| glances[seat][part].faces.len()).max().unwrap_or(0);
        for turn in 0..longest.min(LARGEST_PACK) {
            packs.rotate(self, &mut table, turn);
            let standings = Run::standings(rules, Engine::for_playouts(), &table, None).ok()?;
            for &(seat, part) in &doubtful {
                known[seat][part] &= standings[seat][part] == self.game.standings[seat][part];
            }
        }
        Some(known)
    }
}

/// The cards that a viewer has not seen, pack by pack, in the order of their places.
struct UnseenPacks<'t> {
    table: &'t Table,
    packs: Vec<Vec<CardId>>,
}

impl<'t> UnseenPacks<'t> {
    fn of(table: &'t Table, viewer: Viewer) -> Self {
        let pack_of = |card: &CardId| -> Pack { table.pieces()[card.index()].pack };
        let mut unseen = Vec::from_iter(table.cards_by_place().filter(|&card| !viewer.is_among(table.knowers(card))));
        unseen.sort_by_key(pack_of);
        Self { table, packs: unseen.chunk_by(|a, b| pack_of(a) == pack_of(b)).map(<[_]>::to_vec).collect() }
    }

    /// Lays out each pack's faces in order, from one that is so far along.
    fn rotate(&self, view: View, table: &mut Table, by: usize) {
        let mut laid = Vec::new();
        for pack in &self.packs {
            let mut faces = Vec::from_iter(pack.iter().map(|card| self.table.pieces()[card.index()].face));
            faces.sort_unstable();
            faces.rotate_left(by % pack.len());
            laid.extend(pack.iter().zip(faces).map(|(&card, face)| (card, face, None)));
        }
        table.set_faces(&laid, |face| view.rules().cards[face].is_active());
    }

    /// Whether all of a pack was read if any of it was, and the viewer can tell what that pack holds.
    fn are_read_whole(&self, glance: &Glance) -> bool {
        let was_read = |card: &CardId| glance.faces.binary_search(card).is_ok();
        let is_known_to_be_there = |card: &CardId| self.table.pieces()[card.index()].sample.is_none();
        let is_whole = |pack: &Vec<CardId>| {
            pack.len() <= LARGEST_PACK && pack.iter().all(|card| was_read(card) && is_known_to_be_there(card))
        };
        !glance.has_more && self.packs.iter().filter(|pack| pack.iter().any(was_read)).all(is_whole)
    }
}
