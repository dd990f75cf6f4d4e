//! Playing the numbered games of a study, and counting each.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use smallvec::SmallVec;

use super::counts::{Absorb, CardCounts, FailedGames, SeriesCounts, Uses, slot};
use super::lift::{Hand, stratum};
use super::shard::Shard;
use super::{Workers, seed_of};
use crate::bots::{Bot, Situation};
use crate::diagnostic::{Diagnostic, Error};
use crate::engine::moves::Question;
use crate::engine::{Engine, Outcome, Run, Stop, Tally, show};
use crate::game::{Setup, TurnSoFar};
use crate::rules::Ruleset;
use crate::table::Phase;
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
        setup.table(&rules).err().filter(|error| error.code() == "wrong-players").map_or(Ok(()), Err)?;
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
        let outcome = Engine::for_playouts().or_referee(|engine| {
            if self.bots.iter().all(|&bot| bot == Bot::Random) {
                self.play_at_random(game, engine, counts)
            } else {
                self.play_looking_ahead(game, engine, workers, counts)
            }
        });
        match outcome {
            Ok(()) => counts.games += 1,
            Err(Stop::Fault(fault)) => self.count_fault(game, *fault, counts),
            Err(Stop::Asked | Stop::Finished) => {}
        }
    }

    fn seed(&self, game: u64) -> u64 {
        seed_of(self.setups[0].seed, game)
    }

    fn begin(&self, game: u64, engine: Engine) -> Outcome<Run<'_>> {
        Ok(self.setups[self.turn_of_decks(game)].begin(&self.rules, engine, self.seed(game))?)
    }

    fn play_at_random(&self, game: u64, engine: Engine, counts: &mut SeriesCounts) -> Outcome<()> {
        let mut rng = Rng::stream(self.seed(game), 2);
        let mut player = |run: &mut Run, question: &Question| run.random_move(question, &mut rng);
        let mut run = self.begin(game, engine)?.with_player(&mut player);
        run.play_on()?;
        self.count(game, &mut run, counts)?;
        run.recycle();
        Ok(())
    }

    /// The bots answer as they would at a table.
    fn play_looking_ahead(
        &self,
        game: u64,
        engine: Engine,
        workers: &Workers,
        counts: &mut SeriesCounts,
    ) -> Outcome<()> {
        let (so_far, mut moves_made) = (RefCell::new(TurnSoFar::default()), vec![0; self.bots.len()]);
        let mut history = Vec::new();
        let mut player = |run: &mut Run, question: &Question| {
            if workers.is_stopped() {
                return Err(Stop::Asked);
            }
            let (seat, mut moves, mut so_far) = (question.seat, run.legal_moves(question)?, so_far.borrow_mut());
            let situation = Situation {
                rules: &self.rules,
                setup: &self.setups[self.turn_of_decks(game)],
                seed: self.seed(game),
                history: history.iter().collect(),
                so_far: &so_far,
                turn: run.table.turn(),
                seat,
                own_moves: moves_made[seat.index()],
                moves: &moves,
                stop: None,
            };
            let chosen = moves.swap_remove(self.bots[seat.index()].pick(&situation, Engine::for_playouts()));
            moves_made[seat.index()] += 1;
            so_far.answers.push(chosen.clone());
            history.extend(self.rules.secrecy.outlasts_turn().then(|| chosen.clone()));
            Ok(chosen)
        };
        let mut run = self.begin(game, engine)?.with_player(&mut player);
        while run.table.phase() != Phase::Over {
            so_far.borrow_mut().start.copy_from(&run.table);
            so_far.borrow_mut().answers.clear();
            run.step()?;
        }
        self.count(game, &mut run, counts)
    }

    fn count(&self, game: u64, run: &mut Run, counts: &mut SeriesCounts) -> Outcome<()> {
        // All are worked out before any is counted, as one may fail.
        let (mut points, parts) = (SmallVec::<[Value; 16]>::new(), self.rules.flow.score.len());
        for seat in run.table.seats().filter(|_| parts > 0) {
            points.extend_from_slice(&run.read(|reader| reader.score_parts(seat))?);
        }
        let sides = run.read(|reader| reader.sides())?;
        for (seat, parts) in points.chunks(parts.max(1)).enumerate() {
            let seat = slot(&mut counts.seats, seat);
            seat.score.add(parts.iter().sum());
            parts.iter().enumerate().for_each(|(part, &points)| slot(&mut seat.parts, part).add(points));
        }
        let table = &run.table;
        counts.decisions.add(table.decisions().into());
        counts.turns.add(table.turn().into());
        counts.endings.add(table.ending().reason.map_or("", |reason| show::text(run.rules, table, reason)), 1);

        let deck_at = |seat: usize| (seat + table.players() - self.turn_of_decks(game)) % table.players();
        // A team wins as one, and a win that rivals share is a draw.
        let winners = Seats::from_iter(
            sides.iter().filter(|&&side| table.ending().winners == Some(side)).flat_map(|side| side.each()),
        );
        for seat in winners.each().map(Seat::index) {
            slot(&mut counts.seats, seat).wins += 1;
            *slot(&mut counts.deck_wins, deck_at(seat)) += 1;
        }
        counts.draws += u64::from(winners.is_empty() && sides.len() > 1);
        let Tally { mut drawn, mut played } = run.tally.take().unwrap_or_default();
        count_uses(&mut played, &mut counts.cards, |card| &mut card.played);
        count_uses(&mut drawn, &mut counts.cards, |card| &mut card.drawn);
        if self.rules.known_zones.hand.is_some() {
            let hand = |seat: usize| {
                let drawn = drawn.iter().filter(|(by, _)| by.index() == seat).count();
                Hand { stratum: stratum(seat, deck_at(seat), drawn), won: winners.contains(Seat::at(seat)) }
            };
            counts.hands.add(&SmallVec::<[Hand; 4]>::from_iter((0..table.players()).map(hand)), &drawn);
        }
        Ok(())
    }

    fn count_fault(&self, game: u64, fault: Diagnostic, counts: &mut SeriesCounts) {
        let (seed, turn) = (self.seed(game), self.turn_of_decks(game));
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
