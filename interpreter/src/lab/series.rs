//! Playing the numbered games of a study.

use std::cell::RefCell;
use std::sync::Arc;

use super::counting::GameResult;
use super::counts::{Absorb, FailedGames, SeriesCounts};
use super::course::{self, RoundEnd};
use super::shard::Shard;
use super::{Workers, seed_of};
use crate::bots::{Bot, Situation};
use crate::diagnostic::{Diagnostic, Error};
use crate::engine::moves::Question;
use crate::engine::{Engine, Outcome, Run, Stop};
use crate::game::{STREAM_OF_PLAYERS, Setup, TurnSoFar};
use crate::limits;
use crate::rules::Ruleset;
use crate::table::Phase;
use crate::table::ids::{Seat, Thing};
use crate::table::rng::Rng;

/// The games that are followed before sampling begins.
const ALL_FOLLOWED: u64 = 200;
/// A prime, so that the sample has the decks in every seat.
const SAMPLE_STRIDE: u64 = 19;

/// One game with one seating, for any number of seeds.
pub(crate) struct Series {
    pub rules: Arc<Ruleset>,
    pub bots: Vec<Bot>,
    /// A stronger bot, with which the first games are played again to see how much skill matters.
    pub challenger: Option<Bot>,
    /// Whether some games are followed closely: scored after every round, with each offer of a card noted.
    pub follows_games: bool,
    /// One set-up, or with deck lists one for each way round that they can sit.
    pub(super) setups: Vec<Setup>,
}

impl Series {
    /// With no bots named, every seat plays at random.
    pub fn new(rules: Arc<Ruleset>, setup: Setup, mut bots: Vec<Bot>) -> Result<Self, Error> {
        let players = setup.players.unwrap_or(rules.players.least.max(setup.deck_lists.len()));
        let setup = Setup { players: Some(players), tally: true, ..setup };
        // Any other fault of set-up may come of the seed, and is counted with its game.
        if let Err(error) = setup.table(&rules)
            && error.code() == "wrong-players"
        {
            return Err(error);
        }
        bots.resize(players, Bot::Random);
        bots.iter().try_for_each(|bot| bot.strategy(&rules).map(drop))?;
        let turned = |places: usize| {
            let mut lists = setup.deck_lists.to_vec();
            lists.resize(players, Vec::new());
            lists.rotate_right(places);
            Setup { deck_lists: lists.into(), ..setup.clone() }
        };
        let setups = if setup.deck_lists.is_empty() { vec![setup] } else { (0..players).map(turned).collect() };
        Ok(Self { rules, bots, challenger: None, follows_games: false, setups })
    }

    /// Plays a shard of the first so many games.
    pub fn run(&self, games: u64, shard: Shard, workers: &Workers) -> SeriesCounts {
        workers.total(shard.size(games), |counts, number| self.play(shard.game(number), workers, counts))
    }

    /// Plays these games, which count from 0.
    #[cfg(feature = "site")]
    pub fn run_batch(&self, games: std::ops::Range<u64>, workers: &Workers) -> SeriesCounts {
        let size = games.end.saturating_sub(games.start);
        workers.total(size, |counts, number| self.play(games.start + number, workers, counts))
    }

    /// How many seats along the deck lists have moved in this game.
    fn turn_of_decks(&self, game: u64) -> usize {
        (game % self.setups.len() as u64) as usize
    }

    /// A game that is stopped counts for nothing.
    pub(super) fn play(&self, game: u64, workers: &Workers, counts: &mut SeriesCounts) {
        let mut challenge = None;
        if let Some((seat, bots)) = self.challenge(game) {
            let play = |engine| self.play_out(game, &bots, engine, workers, false, |run, _| GameResult::of(run));
            match Engine::for_playouts().or_referee(play) {
                Ok(result) => challenge = Some((seat, result)),
                Err(Stop::Fault(fault)) => {
                    let seats = Vec::from_iter(bots.iter().map(ToString::to_string)).join(",");
                    let fault = fault.note(format!("this was a game of `--skill`, with `--seats {seats}`"));
                    return self.count_fault(game, fault, counts);
                }
                Err(Stop::Asked | Stop::Finished) => return,
            }
        }
        let outcome = Engine::for_playouts().or_referee(|engine| {
            self.play_out(game, &self.bots, engine, workers, self.follows(game), |run, rounds| {
                // All is worked out before any is counted, as a script may fail.
                let (result, measures) = (GameResult::of(run)?, course::measures(run)?);
                counts.add_game(run, &result, self.turn_of_decks(game));
                counts.course.add(run.rules, rounds, &measures, &result);
                if let Some((seat, challenged)) = &challenge {
                    counts.skill.add(*seat, challenged, &result);
                }
                Ok(())
            })
        });
        match outcome {
            Ok(()) => counts.games += 1,
            Err(Stop::Fault(fault)) => self.count_fault(game, *fault, counts),
            Err(Stop::Asked | Stop::Finished) => {}
        }
    }

    /// Following a game can cost as much as playing it at random, so of those games only a sample is followed.
    fn follows(&self, game: u64) -> bool {
        if !self.follows_games {
            return false;
        }
        let Some(later) = game.checked_sub(ALL_FOLLOWED) else { return true };
        let stride = if are_all_random(&self.bots) { SAMPLE_STRIDE } else { 1 };
        let followed_before = ALL_FOLLOWED + later / stride;
        later.is_multiple_of(stride) && followed_before < limits::FOLLOWED_GAMES
    }

    fn seed(&self, game: u64) -> u64 {
        seed_of(self.setups[0].seed, game)
    }

    /// The challenger's seat in a game, and the bots of all. It sits with each deck in each seat, and plays for its partners.
    fn challenge(&self, game: u64) -> Option<(Seat, Vec<Bot>)> {
        let challenger = self.challenger.as_ref().filter(|_| game < limits::SKILL_GAMES)?;
        let seat = Seat::at((game as usize / self.setups.len()) % self.bots.len());
        let side = self.rules.partners(seat);
        let mut bots = self.bots.clone();
        for (at, bot) in bots.iter_mut().enumerate() {
            if side.contains(Seat::at(at)) {
                *bot = *challenger;
            }
        }
        Some((seat, bots))
    }

    /// Shows `then` the end of the game. The bots answer as they would at a table.
    fn play_out<T>(
        &self,
        game: u64,
        bots: &[Bot],
        engine: Engine,
        workers: &Workers,
        is_followed: bool,
        then: impl FnOnce(&mut Run, &[RoundEnd]) -> Outcome<T>,
    ) -> Outcome<T> {
        let (setup, seed) = (&self.setups[self.turn_of_decks(game)], self.seed(game));
        // Bots that never look ahead need no list of moves, and no record of the turn.
        let is_random = are_all_random(bots);
        let mut rng = Rng::stream(seed, STREAM_OF_PLAYERS);
        let so_far = (!is_random).then(|| RefCell::new(TurnSoFar::default()));
        let (mut moves_made, mut history) = ([0; limits::SEATS], Vec::new());
        let mut player = |run: &mut Run, question: &Question| {
            if workers.is_stopped() {
                return Err(Stop::Asked);
            }
            let Some(so_far) = &so_far else { return run.tallied_random_move(question, &mut rng) };
            let (seat, moves, mut so_far) = (question.seat, run.legal_moves(question)?, so_far.borrow_mut());
            let situation = Situation {
                rules: &self.rules,
                setup,
                seed,
                history: history.iter().collect(),
                so_far: &so_far,
                turn: run.table.turn(),
                seat,
                question,
                own_moves: moves_made[seat.index()],
                moves: &moves,
                stop: Some(workers.stop),
            };
            let index = bots[seat.index()].pick(&situation, Engine::for_playouts())?;
            // A search that was cut short has not given the bot's true move.
            if workers.is_stopped() {
                return Err(Stop::Asked);
            }
            let chosen = moves[index].clone();
            run.tally_choice(seat, &moves, &chosen);
            moves_made[seat.index()] += 1;
            so_far.answers.push(chosen.clone());
            if self.rules.secrecy.outlasts_turn() {
                history.push(chosen.clone());
            }
            Ok(chosen)
        };
        let mut run = setup.begin(&self.rules, engine, seed)?.with_player(&mut player);
        if let Some(tally) = &mut run.tally {
            tally.notes_offers = is_followed;
        }
        let mut rounds = Vec::new();
        while run.table.phase() != Phase::Over {
            if let Some(so_far) = &so_far {
                so_far.borrow_mut().start.copy_from(&run.table);
                so_far.borrow_mut().answers.clear();
            }
            run.step()?;
            if is_followed {
                course::follow(&run, &mut rounds)?;
            }
        }
        let result = then(&mut run, &rounds);
        run.recycle();
        result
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

fn are_all_random(bots: &[Bot]) -> bool {
    bots.iter().all(|bot| *bot == Bot::Random)
}

/// The same for faults that one change would mend: their code and their place, wherever the file is kept.
pub(super) fn fault_kind(fault: &Diagnostic) -> String {
    let place = match fault.labels.first() {
        Some((label, _)) if fault.code == "no-move" => Some(label),
        _ => fault.span.as_ref(),
    };
    let Some(span) = place else { return fault.code.into() };
    let file = span.source.name.rsplit(['/', '\\']).next().unwrap_or_default();
    let (line, _) = span.line_and_column();
    format!("{} {file}:{line}", fault.code)
}
