//! A game up to a decision, turn by turn, in a form that can be played again with other rolls and secret answers.

use std::cell::RefCell;
use std::sync::Arc;

use super::Situation;
use super::observation::Observation;
use crate::engine::log::Log;
use crate::engine::moves::{Choice, Move, Question};
use crate::engine::show::spell;
use crate::engine::{Draw, Engine, FreshDeal, Outcome, Run, Stop, Tape};
use crate::game::TurnSoFar;
use crate::table::ids::{CardId, Seat, Thing};
use crate::table::rng::Rng;
use crate::table::{Phase, Table};

/// How many more questions a turn may ask than it did, as other seats may be asked in secret.
const MORE_QUESTIONS: usize = 64;

#[derive(Clone)]
pub(super) struct Past {
    /// The last one stops at the decision. Never empty.
    pub stages: Vec<PastStage>,
    /// How many draws and answers of the first stage can have left no secret.
    pub settled_draws: usize,
    pub settled_answers: usize,
    /// As on a [`Tape`].
    faces: Vec<(CardId, usize)>,
    pub doubts_given: bool,
    /// Those of the decision.
    pub moves: Vec<Move>,
}

/// The set-up, the opening or one turn.
#[derive(Clone, Default)]
pub(super) struct PastStage {
    /// `None` for the set-up.
    start: Option<Arc<Table>>,
    pub draws: Vec<Draw>,
    pub answers: Vec<PastAnswer>,
    observed: u64,
}

#[derive(Clone)]
pub(super) struct PastAnswer {
    seat: Seat,
    chosen: Move,
    text: String,
    /// It was given in private, so another seat might have.
    is_anonymous: bool,
    /// If the deciding seat never read it: how many legal moves there were, and which it was.
    pub secret: Option<Draw>,
    /// It is to be that one of the legal moves, whatever was chosen.
    pub is_forced: bool,
}

impl PastAnswer {
    fn new(run: &Run, question: &Question, chosen: Move, secret: Option<Draw>) -> Self {
        let text = spell(run.rules, &run.table, &chosen);
        Self { seat: question.seat, chosen, text, is_anonymous: question.is_private, secret, is_forced: false }
    }

    /// The move that it comes to in another game, with its place among the legal ones.
    fn among(&self, run: &Run, legal: &[Move]) -> Option<(usize, Move)> {
        if let Some(forced) = self.secret.filter(|_| self.is_forced) {
            return Some((forced.outcome, legal.get(forced.outcome)?.clone()));
        }
        let reads_alike =
            |other: &Move| other.verb == self.chosen.verb && spell(run.rules, &run.table, other) == self.text;
        let same = legal.iter().position(|other| *other == self.chosen);
        if let Some(place) =
            same.filter(|&place| reads_alike(&legal[place])).or_else(|| legal.iter().position(reads_alike)).or(same)
        {
            return Some((place, legal[place].clone()));
        }
        let is_there = |card: CardId| run.table.piece(card).is_some() || run.rules.face_in_pool(card).is_some();
        let is_unlisted = match self.chosen.choice {
            Choice::Action(action) if run.rules.actions[action].unlisted => true,
            Choice::Concede | Choice::Gift => true,
            choice => self.chosen.has_list() && legal.iter().any(|other| other.choice == choice),
        };
        let has_its_cards = self.chosen.words.iter().filter_map(|word| word.card()).all(is_there);
        (is_unlisted && has_its_cards).then(|| (legal.len(), self.chosen.clone()))
    }
}

impl Past {
    /// The true game, from as far back as it may have left a secret. `None` if it cannot be played again.
    pub fn recall(situation: &Situation) -> Option<Self> {
        let mut past = Engine::for_playouts().or_referee(|engine| Self::record(situation, engine)).ok()?;
        for index in 0..past.stages.len() {
            let played = past.play_stage(situation, index, past.stages[index].start.as_deref(), &mut Rng::new(0))?;
            past.stages[index] = played.stage;
        }
        Some(past)
    }

    fn record(situation: &Situation, engine: Engine) -> Outcome<Self> {
        let Situation { rules, so_far, seat, .. } = *situation;
        let is_whole = rules.secrecy.outlasts_turn();
        let mut history =
            if is_whole { situation.history.clone() } else { so_far.answers.iter().collect() }.into_iter();
        let answers = RefCell::new(Vec::new());
        let mut player = |run: &mut Run, question: &Question| {
            let chosen = history.next().ok_or(Stop::Asked)?;
            answers.borrow_mut().push(PastAnswer::new(run, question, chosen.clone(), None));
            Ok(chosen.clone())
        };
        let (faces, moves) = (Vec::new(), situation.moves.to_vec());
        let mut past =
            Self { stages: Vec::new(), settled_draws: 0, settled_answers: 0, faces, doubts_given: false, moves };
        let run = if is_whole {
            let mut run = past.set_up(situation, engine, &[])?;
            past.stages.push(PastStage { draws: run.tape.take().unwrap_or_default().draws, ..PastStage::default() });
            run
        } else {
            Run::new(rules, engine, &so_far.start)
        };
        let mut run = run.with_player(&mut player);
        loop {
            let start = Table::clone(&run.table);
            run.tape = Some(Box::default());
            let outcome = run.step();
            let tape = run.tape.take().unwrap_or_default();
            let clearing = tape.clearings.iter().rfind(|clearing| clearing.seats.contains(seat));
            let clearing = clearing.filter(|_| !rules.secrecy.picks_cards);
            if clearing.is_some() || !is_whole {
                past.stages.clear();
                let settled = clearing.filter(|_| !rules.secrecy.held_by_scripts);
                past.settled_draws = settled.map_or(0, |clearing| clearing.draws);
                past.settled_answers = settled.map_or(0, |clearing| (clearing.decisions - start.decisions()) as usize);
            }
            past.stages.push(PastStage {
                start: Some(Arc::new(start)),
                draws: tape.draws,
                answers: answers.take(),
                observed: 0,
            });
            match outcome {
                Ok(()) if run.table.phase() != Phase::Over => {}
                Err(Stop::Asked) => return Ok(past),
                other => return Err(other.err().unwrap_or(Stop::Finished)),
            }
        }
    }

    fn tape(&self, seat: Seat, draws: &[Draw]) -> Option<Box<Tape>> {
        let (draws, faces) = (draws.to_vec(), self.faces.clone());
        Some(Box::new(Tape { draws, faces, doubts_given: self.doubts_given.then_some(seat), ..Tape::default() }))
    }

    fn set_up<'r>(&self, situation: &Situation<'r>, engine: Engine, draws: &[Draw]) -> Outcome<Run<'r>> {
        let mut run = Run::bare(situation.rules, engine);
        run.tape = self.tape(situation.seat, draws);
        Ok(situation.setup.begin_on(run, situation.seed)?)
    }

    /// Plays it again from a stage that has been changed. `None` if the deciding seat would have seen a difference.
    /// With the game comes its table at the decision.
    pub fn replayed(mut self, situation: &Situation, first: usize, rng: &mut Rng) -> Option<(Self, Table)> {
        let mut table = self.stages[first].start.as_deref().cloned();
        for index in first..self.stages.len() {
            // Shuffles come out as they did, however many dice were rolled before.
            if let Some((table, was)) = table.as_mut().zip(self.stages[index].start.as_ref()) {
                *table.rng_mut() = was.rng().clone();
            }
            let played = self.play_stage(situation, index, table.as_ref(), rng)?;
            if played.stage.observed != self.stages[index].observed {
                return None;
            }
            (self.stages[index], self.moves, table) = (played.stage, played.moves, Some(played.end));
        }
        Some((self, table?))
    }

    /// With other faces for its hidden cards, from the start of a stage on.
    pub fn dealt(&self, situation: &Situation, first: usize, deal: &FreshDeal) -> Self {
        let mut past = self.clone();
        let made = past.stages[first].start.as_ref().map_or(0, |table| table.pieces().len());
        let (there, to_come): (Vec<_>, Vec<_>) = deal.faces.iter().partition(|(card, ..)| card.index() < made);
        if let Some(table) = &mut past.stages[first].start {
            Arc::make_mut(table).set_faces(&there, |face| situation.rules.cards[face].is_active());
        }
        past.faces = to_come.into_iter().map(|(card, face, _)| (card, face)).collect();
        past.faces.sort_unstable();
        past
    }

    pub fn last_turn(&self, seat: Seat) -> TurnSoFar {
        let stage = &self.stages[self.stages.len() - 1];
        let answers = stage.answers.iter().map(|answer| answer.chosen.clone()).collect();
        TurnSoFar {
            start: stage.start.as_deref().cloned().unwrap_or_default(),
            answers,
            tape: self.tape(seat, &stage.draws),
        }
    }

    fn play_stage(
        &self,
        situation: &Situation,
        index: usize,
        start: Option<&Table>,
        rng: &mut Rng,
    ) -> Option<PlayedStage> {
        let (was, is_last, luck) = (&self.stages[index], index + 1 == self.stages.len(), rng.split());
        let play = |engine| {
            let replay = RefCell::new(StageReplay::of(was, situation.seat, luck.clone()));
            let mut player = |run: &mut Run, question: &Question| replay.borrow_mut().answer(run, question);
            let mut run = match start {
                None => self.set_up(situation, engine, &was.draws)?,
                Some(table) => {
                    let mut run = Run::new(situation.rules, engine, table).with_player(&mut player);
                    (run.tape, run.log) = (self.tape(situation.seat, &was.draws), Some(Log::new(false)));
                    match run.step() {
                        Ok(()) | Err(Stop::Asked) => run,
                        Err(stop) => return Err(stop),
                    }
                }
            };
            let StageReplay { given, observation, decision, .. } =
                replay.replace(StageReplay::of(was, situation.seat, luck.clone()));
            let mut tape = run.tape.take().unwrap_or_default();
            tape.draws.truncate(tape.played);
            let stage = PastStage {
                start: start.cloned().map(Arc::new),
                draws: tape.draws,
                answers: given,
                observed: observation.finish(&mut run),
            };
            let played = PlayedStage { stage, end: run.as_it_stands().0, moves: decision };
            run.recycle();
            Ok(played)
        };
        Engine::for_playouts().or_referee(play).ok().filter(|played| played.moves.is_empty() != is_last)
    }
}

struct PlayedStage {
    stage: PastStage,
    end: Table,
    /// Empty unless it stopped at a question to the deciding seat.
    moves: Vec<Move>,
}

/// Answers a stage's questions as they were answered, as far as that is legal in this game.
struct StageReplay<'p> {
    seat: Seat,
    left: Vec<&'p PastAnswer>,
    most: usize,
    given: Vec<PastAnswer>,
    observation: Observation,
    decision: Vec<Move>,
    luck: Rng,
}

impl<'p> StageReplay<'p> {
    fn of(stage: &'p PastStage, seat: Seat, luck: Rng) -> Self {
        let (left, most) = (stage.answers.iter().collect(), stage.answers.len() + MORE_QUESTIONS);
        Self { seat, left, most, given: Vec::new(), observation: Observation::of(seat), decision: Vec::new(), luck }
    }

    fn answer(&mut self, run: &mut Run, question: &Question) -> Outcome<Move> {
        let (legal, is_own) = (run.legal_moves(question)?, question.seat == self.seat);
        if is_own {
            self.observation.add_question(run, &legal);
            if self.left.iter().all(|answer| answer.seat != self.seat) {
                self.decision = legal;
                return Err(Stop::Asked);
            }
        }
        if self.given.len() == self.most {
            return Err(Stop::Asked);
        }
        let (outcome, chosen) = self.recorded(run, question, &legal).unwrap_or_else(|| {
            // A seat that was not asked before is likeliest to go unnoticed if it declines.
            let decline = legal.iter().position(|other| other.choice == Choice::Decline);
            let place = decline.unwrap_or_else(|| self.luck.below(legal.len()));
            (place, legal[place].clone())
        });
        let is_secret = !is_own && run.rules.secrecy.of_answers && question.hides(run.rules, &chosen);
        let secret = is_secret.then_some(Draw { outcome, outcomes: legal.len() });
        self.given.push(PastAnswer::new(run, question, chosen.clone(), secret));
        Ok(chosen)
    }

    /// The seat's next answer; or, to a private question, the next that any other seat gave to one like it.
    fn recorded(&mut self, run: &Run, question: &Question, legal: &[Move]) -> Option<(usize, Move)> {
        if !question.is_private || question.seat == self.seat {
            let is_next =
                |answer: &&PastAnswer| answer.seat == question.seat && answer.is_anonymous == question.is_private;
            return self.left.remove(self.left.iter().position(is_next)?).among(run, legal);
        }
        let is_alike = |answer: &PastAnswer| {
            let is_offered =
                legal.iter().any(|other| other.verb == answer.chosen.verb) || answer.chosen.choice != Choice::Value;
            answer.is_anonymous && answer.seat != self.seat && is_offered
        };
        let mut places = Vec::from_iter((0..self.left.len()).filter(|&place| is_alike(self.left[place])));
        places.sort_by_key(|&place| self.left[place].seat != question.seat);
        let (place, found) = places.into_iter().find_map(|place| Some((place, self.left[place].among(run, legal)?)))?;
        self.left.remove(place);
        Some(found)
    }
}
