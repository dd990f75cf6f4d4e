//! Adding one finished game to the counts.

use std::collections::BTreeMap;

use smallvec::SmallVec;

use super::counts::{Absorb, CardCounts, SeriesCounts, SideCounts, Uses, slot};
use super::lift::{Draws, Hand, stratum};
use crate::engine::{Outcome, Run, show};
use crate::limits;
use crate::table::ids::{Seat, Seats, Thing};
use crate::value::Value;

/// How a game came out.
pub(super) struct GameResult {
    /// Who played against whom, each with its place in `SeriesCounts::sides`.
    pub sides: SmallVec<[(usize, Seats); 4]>,
    /// One whole side, or nobody: a win that rivals share is a draw.
    pub winners: Seats,
    /// The parts of each seat's score, one seat after another.
    points: SmallVec<[Value; 16]>,
    parts: usize,
}

impl GameResult {
    pub fn of(run: &mut Run) -> Outcome<Self> {
        let (mut points, parts) = (SmallVec::new(), run.rules.flow.score.len());
        if parts > 0 {
            for seat in run.table.seats() {
                points.extend_from_slice(&run.read(|reader| reader.score_parts(seat))?);
            }
        }
        let teams = run.read(|reader| reader.teams())?;
        let alone = teams.iter().fold(run.table.seated(), |alone, &team| alone & !team);
        let mut sides = SmallVec::from_iter(teams.iter().copied().enumerate().filter(|(_, team)| !team.is_empty()));
        sides.extend(alone.each().map(|seat| (teams.len() + seat.index(), Seats::only(seat))));
        let winners = run.table.ending().winners.filter(|&winners| sides.iter().any(|&(_, side)| side == winners));
        Ok(Self { sides, winners: winners.unwrap_or_default(), points, parts })
    }

    /// `None` in a game with no score.
    pub fn score(&self, seat: Seat) -> Option<Value> {
        self.points.chunks(self.parts.max(1)).nth(seat.index()).map(|parts| parts.iter().sum())
    }

    /// The mean score of a side's seats, less that of its rivals if it has any.
    fn margin(&self, side: Seats) -> Option<Value> {
        let (mut own, mut others, mut rivals) = (0_i128, 0_i128, 0_i128);
        for seat in self.sides.iter().flat_map(|(_, seats)| seats.each()) {
            let score = i128::from(self.score(seat)?.clamp(-limits::REPORTED_SCORE, limits::REPORTED_SCORE));
            if side.contains(seat) {
                own += score;
            } else {
                others += score;
                rivals += 1;
            }
        }
        let (seats, rivals) = (side.len() as i128, rivals.max(1));
        Some(((own * rivals - others * seats) / (seats * rivals)) as Value)
    }

    /// `cards` has a seat and a face for each card that was drawn, or taken.
    fn add_hands(&self, draws: &mut Draws, cards: &mut [(Seat, usize)], deck_at: impl Fn(usize) -> usize) {
        // To `Draws`, each side is a seat.
        for (seat, _) in cards.iter_mut() {
            *seat = Seat::at(self.sides.iter().position(|(_, side)| side.contains(*seat)).unwrap_or(0));
        }
        cards.sort_unstable_by_key(|&(_, face)| face);
        let hand = |(place, &(side, seats)): (usize, &(usize, Seats))| {
            let count = cards.iter().filter(|(by, _)| by.index() == place).count();
            let deck = deck_at(seats.lowest().map_or(0, Seat::index));
            Hand { stratum: stratum(side, deck, count), won: self.winners == seats, score: self.margin(seats) }
        };
        draws.add(&SmallVec::<[Hand; 4]>::from_iter(self.sides.iter().enumerate().map(hand)), cards);
    }
}

impl SeriesCounts {
    /// The deck lists have moved `turn_of_decks` seats along.
    pub(super) fn add_game(&mut self, run: &mut Run, result: &GameResult, turn_of_decks: usize) {
        let mut tally = run.tally.take().unwrap_or_default();
        let (rules, table) = (run.rules, &run.table);
        for (seat, parts) in result.points.chunks(result.parts.max(1)).enumerate() {
            let seat = slot(&mut self.seats, seat);
            seat.score.add(parts.iter().sum());
            parts.iter().enumerate().for_each(|(part, &points)| slot(&mut seat.parts, part).add(points));
        }
        self.decisions.add(table.decisions().into());
        self.turns.add(table.turn().into());
        self.endings.add(table.ending().reason.map_or("", |reason| show::text(rules, table, reason)), 1);

        let deck_at = |seat: usize| (seat + table.players() - turn_of_decks) % table.players();
        for seat in result.winners.each().map(Seat::index) {
            slot(&mut self.seats, seat).wins += 1;
            *slot(&mut self.deck_wins, deck_at(seat)) += 1;
        }
        for &(side, seats) in &result.sides {
            slot(&mut self.sides, side).absorb(&SideCounts { games: 1, wins: u64::from(result.winners == seats) });
        }
        if result.winners.is_empty() && result.sides.len() > 1 {
            self.draws += 1;
            let sharers: u32 = table.winners().map(|seat| 1 << seat.index()).sum();
            if sharers != 0 {
                *self.shared_wins.entry(sharers).or_default() += 1;
            }
        }

        self.add_choices(&tally);
        let mut taken = Vec::from_iter(tally.taken().map(|named| (named.seat, named.face)));
        taken.extend(&tally.awarded);
        count_uses(&mut tally.played, &mut self.cards, |card| &mut card.played);
        count_uses(&mut tally.drawn, &mut self.cards, |card| &mut card.drawn);
        if rules.known_zones.hand.is_some() {
            result.add_hands(&mut self.hands, &mut tally.drawn, deck_at);
        }
        // A seat is compared with those that took as many, so a game in which nobody took any tells nothing.
        if !taken.is_empty() {
            result.add_hands(&mut self.takers, &mut taken, deck_at);
        }
    }
}

fn count_uses(uses: &mut [(Seat, usize)], cards: &mut BTreeMap<u32, CardCounts>, of: fn(&mut CardCounts) -> &mut Uses) {
    uses.sort_unstable_by_key(|&(_, face)| face);
    for same in uses.chunk_by(|a, b| a.1 == b.1) {
        of(cards.entry(same[0].1 as u32).or_default()).absorb(&Uses { times: same.len() as u64, games: 1 });
    }
}
