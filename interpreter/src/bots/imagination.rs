//! Other games that a seat cannot tell from the true one, where dealing its hidden cards afresh is not enough.
//!
//! It starts from the true past, and gives each roll and secret answer another outcome. A change is kept only if the
//! seat would have seen just the same. So what the seat has had no evidence of is as chance would have it.

use rustc_hash::FxHashSet;

use super::Situation;
use super::past::Past;
use crate::engine::moves::Move;
use crate::engine::{Draw, FreshDeal};
use crate::game::TurnSoFar;
use crate::limits;
use crate::table::Table;
use crate::table::rng::Rng;

/// A shuffle fits at once, or hardly ever.
const SHUFFLES_TRIED: usize = 6;
/// How often the events are gone through one by one, which is dear.
const SWEEPS: usize = 6;

/// A game to try moves on.
pub(super) struct World {
    pub so_far: TurnSoFar,
    /// In the order of the true decision's.
    pub moves: Vec<Move>,
    /// Its hidden cards fit all that has happened, which a further deal would spoil.
    pub is_dealt: bool,
}

/// A draw or a secret answer, by its stage and its place there.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Event {
    Draw(usize, usize),
    Answer(usize, usize),
}

/// What has been found out about the draws, or about the answers.
struct Probing {
    events: fn(&Past) -> Vec<Event>,
    /// Those for which no other outcome fits.
    known: FxHashSet<Event>,
    /// The rest hang together, so that changing them all at once is no use.
    is_tangled: bool,
    sweeps_left: usize,
}

impl Probing {
    fn of(events: fn(&Past) -> Vec<Event>) -> Self {
        Self { events, known: FxHashSet::default(), is_tangled: false, sweeps_left: SWEEPS }
    }

    fn open_events(&self, past: &Past) -> Vec<Event> {
        (self.events)(past).into_iter().filter(|event| !self.known.contains(event)).collect()
    }
}

fn draws(past: &Past) -> Vec<Event> {
    let all = past
        .stages
        .iter()
        .enumerate()
        .flat_map(|(at, stage)| (0..stage.draws.len()).map(move |draw| Event::Draw(at, draw)));
    all.skip(past.settled_draws).collect()
}

fn secret_answers(past: &Past) -> Vec<Event> {
    let all = past
        .stages
        .iter()
        .enumerate()
        .flat_map(|(at, stage)| (0..stage.answers.len()).map(move |answer| Event::Answer(at, answer)));
    all.skip(past.settled_answers).filter(|event| event.in_past(past).is_some()).collect()
}

impl Event {
    fn stage(self) -> usize {
        let (Self::Draw(stage, _) | Self::Answer(stage, _)) = self;
        stage
    }

    /// `None` if a change to an earlier one has done away with it.
    fn in_past(self, past: &Past) -> Option<Draw> {
        match self {
            Self::Draw(stage, place) => past.stages[stage].draws.get(place).copied(),
            Self::Answer(stage, place) => past.stages[stage].answers.get(place)?.secret,
        }
    }

    fn set(self, past: &mut Past, draw: Draw) {
        match self {
            Self::Draw(stage, place) => past.stages[stage].draws[place] = draw,
            Self::Answer(stage, place) => {
                let answer = &mut past.stages[stage].answers[place];
                (answer.secret, answer.is_forced) = (Some(draw), true);
            }
        }
    }
}

pub(super) struct Imagination<'s> {
    situation: &'s Situation<'s>,
    past: Past,
    /// At the decision.
    table: Table,
}

impl<'s> Imagination<'s> {
    pub fn new(situation: &'s Situation<'s>, truth: Past) -> Option<Self> {
        let rng = &mut Rng::new(0);
        let mut doubting = truth.clone();
        doubting.doubts_given = true;
        let doubted = situation.setup.given.as_ref().and_then(|_| doubting.replayed(situation, 0, rng));
        let last = truth.stages.len() - 1;
        let (past, table) = doubted.or_else(|| truth.replayed(situation, last, rng))?;
        Some(Self { situation, past, table })
    }

    /// At least one, unless the search is stopped. With each game comes whether its hidden cards were imagined from the start.
    fn pasts(mut self, most: usize, rng: &mut Rng) -> Vec<(Past, bool)> {
        let mut probings = [Probing::of(draws), Probing::of(secret_answers)];
        let (mut pasts, mut failed_deals) = (Vec::new(), 0);
        while pasts.len() < most && (pasts.is_empty() || probings.iter().all(|probing| probing.sweeps_left > 0)) {
            if self.situation.is_stopped() {
                break;
            }
            probings.iter_mut().for_each(|probing| self.refresh(probing, &mut rng.split()));
            let (mut early, mut late) = (rng.split(), rng.split());
            let from_the_start = if failed_deals < 2 { self.deal(0, limits::OTHER_OUTCOMES, &mut early) } else { None };
            failed_deals = if from_the_start.is_some() { 0 } else { failed_deals + 1 };
            pasts.push(match from_the_start {
                Some(past) => (past, true),
                None => (
                    self.deal(self.past.stages.len() - 1, SHUFFLES_TRIED, &mut late)
                        .unwrap_or_else(|| self.past.clone()),
                    false,
                ),
            });
        }
        pasts
    }

    pub fn worlds(self, rng: &mut Rng) -> Vec<World> {
        let Situation { rules, seat, .. } = *self.situation;
        let world = |(past, is_dealt): (Past, bool)| World {
            so_far: past.last_turn(seat),
            moves: past.moves,
            is_dealt: is_dealt && rules.secrecy.outlasts_turn(),
        };
        self.pasts(limits::IMAGINED_GAMES, rng).into_iter().map(world).collect()
    }

    /// One game, to stand in for the true one.
    pub fn twin(mut self, rng: &mut Rng) -> Past {
        self.refresh(&mut Probing::of(draws), rng);
        self.deal(0, limits::OTHER_OUTCOMES, rng).unwrap_or(self.past)
    }

    /// Gives the hidden cards other faces from a stage on, so that scripts have read those.
    fn deal(&self, first: usize, tries: usize, rng: &mut Rng) -> Option<Past> {
        let Situation { rules, seat, .. } = *self.situation;
        for _ in 0..tries {
            let deal = FreshDeal::new(rules, &self.table, seat, rng.split());
            if deal.faces.is_empty() {
                return Some(self.past.clone());
            } else if let Some((past, _)) =
                self.past.dealt(self.situation, first, &deal).replayed(self.situation, first, rng)
            {
                return Some(past);
            }
        }
        None
    }

    fn refresh(&mut self, probing: &mut Probing, rng: &mut Rng) {
        let (mut before, mut after) = (rng.split(), rng.split());
        if !probing.is_tangled && self.change_at_once(&probing.open_events(&self.past), &mut before) {
            return;
        }
        probing.sweeps_left -= 1;
        probing.known = self.sweep(&(probing.events)(&self.past), rng);
        probing.is_tangled = probing.is_tangled || !self.change_at_once(&probing.open_events(&self.past), &mut after);
    }

    /// What this finds owes nothing to what the events were before.
    fn change_at_once(&mut self, events: &[Event], rng: &mut Rng) -> bool {
        (0..limits::OTHER_OUTCOMES).any(|_| {
            let drawn = |&event: &Event| Some((event, rng.below(event.in_past(&self.past)?.outcomes)));
            let changes = Vec::from_iter(events.iter().filter_map(drawn));
            self.try_changes(&changes, &mut rng.split())
        })
    }

    /// Changes each event by itself, and gives those that the seat knows.
    fn sweep(&mut self, events: &[Event], rng: &mut Rng) -> FxHashSet<Event> {
        let mut known =
            FxHashSet::from_iter(events.iter().copied().filter(|&event| !self.change(&[event], &mut rng.split())));
        // Of two dice whose total is known, neither can change alone.
        let pairs = Vec::from_iter(events.windows(2).filter(|pair| pair.iter().all(|event| known.contains(event))));
        for pair in pairs {
            let is_roll = |event: &Event| {
                matches!(event, Event::Draw(..)) && event.in_past(&self.past).is_some_and(|draw| !draw.is_shuffle())
            };
            if pair[0].stage() == pair[1].stage() && pair.iter().all(is_roll) && self.change(pair, &mut rng.split()) {
                pair.iter().for_each(|event| _ = known.remove(event));
            }
        }
        known
    }

    /// Takes any outcome of one or two events that fits, the present one as likely as another. Returns whether there is
    /// another.
    fn change(&mut self, events: &[Event], rng: &mut Rng) -> bool {
        let Some(now) = events.iter().map(|event| event.in_past(&self.past)).collect::<Option<Vec<_>>>() else {
            return true;
        };
        let all = now.iter().fold(1, |all: usize, draw| all.saturating_mul(draw.outcomes)).min(u32::MAX as usize);
        let tries = if now[0].is_shuffle() { SHUFFLES_TRIED } else { limits::OTHER_OUTCOMES };
        let mut numbers =
            Vec::from_iter((0..all.min(tries)).map(|number| if all <= tries { number } else { rng.below(all) }));
        rng.shuffle(&mut numbers);
        let mut keeps_it = false;
        for mut number in numbers {
            let mut changes = Vec::new();
            for (&event, draw) in events.iter().zip(&now) {
                changes.push((event, number % draw.outcomes));
                number /= draw.outcomes;
            }
            let luck = &mut rng.split();
            if changes.iter().zip(&now).all(|(&(_, outcome), draw)| outcome == draw.outcome) {
                keeps_it = true;
            } else if let Some((past, table)) = self.with_changes(&changes, luck) {
                if !keeps_it {
                    (self.past, self.table) = (past, table);
                }
                return true;
            }
        }
        false
    }

    fn try_changes(&mut self, changes: &[(Event, usize)], rng: &mut Rng) -> bool {
        changes.is_empty() || self.with_changes(changes, rng).map(|found| (self.past, self.table) = found).is_some()
    }

    fn with_changes(&self, changes: &[(Event, usize)], rng: &mut Rng) -> Option<(Past, Table)> {
        let mut past = self.past.clone();
        for &(event, outcome) in changes {
            event.set(&mut past, Draw { outcome, ..event.in_past(&self.past)? });
        }
        past.replayed(self.situation, changes.first()?.0.stage(), rng)
    }
}
