//! Playing the numbered games of a study, and counting each.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::counts::{Absorb, CardCounts, FailedGames, SeriesCounts, Uses, slot};
use super::lift::{Hand, stratum};
use super::shard::Shard;
use super::{Workers, seed_of};
use crate::bots::{Bot, random_move};
use crate::diagnostic::{Diagnostic, Error};
use crate::engine::moves::Question;
use crate::engine::{Outcome, Run, Stop, Tally, show};
use crate::game::{Game, Setup};
use crate::rules::Ruleset;
use crate::table::ids::{Seat, Seats, Thing};
use crate::table::rng::Rng;
use crate::value::Value;

/// One game with one seating, for any number of seeds.
pub(crate) struct Series {
    pub rules: Arc<Ruleset>,
    pub bots: Vec<Bot>,
    /// One set-up, or with deck lists one for each way round that they can sit.
    pub(super) setups: Vec<Setup>,
}

impl Series {
    /// With no bots named, every seat plays at random.
    pub fn new(rules: Arc<Ruleset>, setup: Setup, mut bots: Vec<Bot>) -> Result<Self, Error> {
        let players = setup.players.unwrap_or(rules.players.least.max(setup.deck_lists.len()));
        let setup = Setup { players: Some(players), tally: true, ..setup };
        // Any other fault of set-up may come of the seed, and is counted with its game.
        setup.begin(&rules).err().filter(|error| error.code() == "wrong-players").map_or(Ok(()), Err)?;
        bots.resize(players, Bot::Random);
        let turned = |places: usize| {
            let mut lists = setup.deck_lists.to_vec();
            lists.resize(players, Vec::new());
            lists.rotate_right(places);
            Setup { deck_lists: lists.into(), ..setup.clone() }
        };
        let setups = if setup.deck_lists.is_empty() { vec![setup] } else { (0..players).map(turned).collect() };
        Ok(Self { rules, bots, setups })
    }

    /// Plays a shard of the first so many games.
    pub fn run(&self, games: u64, shard: Shard, workers: &Workers) -> SeriesCounts {
        workers.total(shard.size(games), |counts, number| self.play(shard.game(number), workers, counts))
    }

    /// How many seats along the deck lists have moved in this game.
    fn turn_of_decks(&self, game: u64) -> usize {
        (game % self.setups.len() as u64) as usize
    }

    pub(super) fn play(&self, game: u64, workers: &Workers, counts: &mut SeriesCounts) {
        let setup = &self.setups[self.turn_of_decks(game)];
        let setup = Setup { seed: seed_of(setup.seed, game), ..setup.clone() };
        match self.play_out(game, setup, workers, counts) {
            Ok(()) => counts.games += 1,
            Err(Stop::Fault(fault)) => self.count_fault(game, *fault, counts),
            Err(Stop::Asked | Stop::Finished) => {}
        }
    }

    fn play_out(&self, game: u64, setup: Setup, workers: &Workers, counts: &mut SeriesCounts) -> Outcome<()> {
        let mut rng = Rng::stream(setup.seed, 2);
        // A bot that looks ahead needs a game that it can return to, kept in step. Random bots need none.
        let looks_ahead = self.bots.iter().any(|&bot| bot != Bot::Random);
        let mut twin = looks_ahead.then(|| Game::new(self.rules.clone(), setup.clone())).transpose().map_err(stop)?;
        let mut player = |run: &mut Run, question: &Question| {
            let Some(twin) = &mut twin else { return random_move(run, question, &mut rng) };
            let bot = Some(self.bots[question.seat.index()]).filter(|_| !workers.is_stopped()).ok_or(Stop::Asked)?;
            let chosen = bot.choose(twin).map_err(stop)?.ok_or(Stop::Asked)?;
            twin.make(chosen.clone()).map_err(stop)?;

            Ok(chosen)
        };
        let mut run = setup.begin(&self.rules).map_err(stop)?.with_player(&mut player);
        run.play_on()?;
        self.count(game, &mut run, counts)
    }

    fn count(&self, game: u64, run: &mut Run, counts: &mut SeriesCounts) -> Outcome<()> {
        let scored = run.table.seats().filter(|_| !self.rules.flow.score.is_empty());
        let scores: Vec<Vec<Value>> =
            scored.map(|seat| run.read(|reader| reader.score_parts(seat))).collect::<Outcome<_>>()?;
        for (seat, parts) in scores.iter().enumerate() {
            let seat = slot(&mut counts.seats, seat);
            seat.score.add(parts.iter().sum());
            parts.iter().enumerate().for_each(|(part, &points)| slot(&mut seat.parts, part).add(points));
        }
        let table = &run.table;
        counts.decisions.add(table.decisions().into());
        counts.turns.add(table.turn().into());
        counts.endings.add(table.ending().reason.map_or("", |reason| show::text(run.rules, table, reason)), 1);

        let deck_at = |seat: usize| (seat + table.players() - self.turn_of_decks(game)) % table.players();
        let winner = table.seats().find(|&seat| table.ending().winners == Some(Seats::only(seat))).map(Seat::index);
        match winner {
            Some(seat) => {
                slot(&mut counts.seats, seat).wins += 1;
                *slot(&mut counts.deck_wins, deck_at(seat)) += 1;
            }
            None => counts.draws += u64::from(table.players() > 1),
        }
        let Tally { mut drawn, mut played } = run.tally.take().unwrap_or_default();
        count_uses(&mut played, &mut counts.cards, |card| &mut card.played);
        count_uses(&mut drawn, &mut counts.cards, |card| &mut card.drawn);
        if self.rules.known_zones.hand.is_some() {
            let hand = |seat: usize| {
                let mut faces: Vec<_> =
                    drawn.iter().filter(|(by, _)| by.index() == seat).map(|&(_, face)| face as u32).collect();
                let stratum = stratum(seat, deck_at(seat), faces.len());
                faces.dedup();
                Hand { stratum, won: winner == Some(seat), faces }
            };
            counts.hands.add(&Vec::from_iter((0..table.players()).map(hand)));
        }
        Ok(())
    }

    fn count_fault(&self, game: u64, fault: Diagnostic, counts: &mut SeriesCounts) {
        let (seed, turn) = (seed_of(self.setups[0].seed, game), self.turn_of_decks(game));
        let decks = if turn == 0 { String::new() } else { format!(", and p1's deck at {}", Seat::at(turn)) };
        let (kind, summary) = (fault_kind(&fault), Error::from(fault.clone()).summary());
        let rendered = fault.note(format!("play that game alone with `--seed {seed} --games 1`{decks}")).render(false);
        counts.faults.entry(kind).or_default().absorb(&FailedGames { count: 1, games: vec![game], summary, rendered });
        counts.games += 1;
        counts.errors += 1;
    }
}

/// Leaves the uses sorted by face.
fn count_uses(uses: &mut [(Seat, usize)], cards: &mut BTreeMap<u32, CardCounts>, of: fn(&mut CardCounts) -> &mut Uses) {
    uses.sort_unstable_by_key(|&(_, face)| face);
    for same in uses.chunk_by(|a, b| a.1 == b.1) {
        of(cards.entry(same[0].1 as u32).or_default()).absorb(&Uses { times: same.len() as u64, games: 1 });
    }
}

/// The same for faults that one change would mend: their code and their place, wherever the file is kept.
pub(super) fn fault_kind(fault: &Diagnostic) -> String {
    let place = fault.labels.first().filter(|_| fault.code == "no-move").map(|(span, _)| span).or(fault.span.as_ref());
    place.map_or(fault.code.into(), |span| {
        let file = span.source.name.rsplit(['/', '\\']).next().unwrap_or_default();
        format!("{} {file}:{}", fault.code, span.line_and_column().0)
    })
}

fn stop(error: Error) -> Stop {
    error.0.into_iter().find(Diagnostic::is_error).map_or(Stop::Asked, Stop::from)
}
