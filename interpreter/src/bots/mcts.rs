//! Information-set Monte Carlo tree search, made for budgets that are small beside the number of moves.
//!
//! The first move is chosen by sequential halving: the moves that look best one step ahead meet the same
//! deals, and the worse half is dropped, round after round. The moves below are in [`SearchTrees`], and a playout
//! goes on by [`Habits`]. One that would be long is cut at a fixed turn and scored there.

use super::greedy::{self, Ranking, Weighed};
use super::habits::Habits;
use super::tree::{Descent, SearchNode, SearchTrees, is_sealed};
use super::trial::{self, Payoffs, Trials};
use crate::engine::Stop;
use crate::limits;
use crate::table::rng::Rng;

/// What a lead of one standard deviation is worth, where a win is worth 1.
const LEAD_WEIGHT: f64 = 0.5;
/// The most head start for a gamble's lead, and for each other reason; see `head_starts`.
const GAMBLE_START: f64 = 3.0;
const HEAD_START: f64 = 2.0;
/// The share of a playout's worth that comes from how it stood early on, which luck has touched less.
const EARLY_SHARE: f64 = 0.5;
/// Playouts that measure the game before the search.
const PROBES: usize = 3;
/// Bounds on the iterations of plain `mcts`.
const FEWEST: i64 = 16;
const MOST: i64 = 20_000;

struct Search<'s> {
    /// One for each of the first moves.
    roots: Vec<SearchNode>,
    trees: SearchTrees,
    habits: Habits<'s>,
    /// The turn at whose first decision a playout is scored on its way.
    early_turn: u32,
    /// The turn at whose first decision a playout is cut, and the steps after which it is cut anyway.
    horizon: u32,
    most_steps: i64,
    leads: LeadsSoFar,
}

/// The searcher's leads in its playouts, whose spread puts any game's scores on one scale.
#[derive(Default)]
struct LeadsSoFar {
    count: f64,
    sum: f64,
    sum_of_squares: f64,
}

impl LeadsSoFar {
    fn add(&mut self, lead: f64) {
        self.count += 1.0;
        self.sum += lead;
        self.sum_of_squares += lead * lead;
    }

    /// What one point of lead is worth.
    fn scale(&self) -> f64 {
        let count = self.count.max(1.0);
        let variance = (self.sum_of_squares - self.sum * self.sum / count) / count;
        LEAD_WEIGHT / variance.max(0.25).sqrt()
    }
}

/// The index of the move to make.
pub(super) fn search(trials: &mut Trials, iterations: Option<u32>, rng: &mut Rng) -> usize {
    let ranking = greedy::ranked(trials, rng);
    let mut moves = Vec::from_iter(ranking.moves.iter().map(|known| known.index));
    let head_starts = head_starts(&ranking);
    let players = trials.situation.so_far.start.players();
    let mut habits = Habits::new(players, trials.strategy);
    let allowance = playout_allowance(trials, &mut habits, moves[0], rng);
    let (horizon, cost) = probe(trials, &mut habits, moves[0], allowance, rng);
    let (iterations, most_work) = match iterations {
        Some(count) => (count as usize, trials.work + i64::from(count) * allowance * 8),
        None => {
            let affordable = (limits::SEARCH_STEPS - trials.work) / cost;
            (affordable.clamp(FEWEST, MOST.min(500 * moves.len() as i64)) as usize, limits::SEARCH_STEPS * 3 / 2)
        }
    };
    moves.truncate((iterations / 8).max(2));

    let mut search = Search {
        roots: vec![SearchNode::default(); moves.len()],
        trees: SearchTrees::default(),
        habits,
        early_turn: trials.situation.turn + players as u32 / 2 + 1,
        horizon,
        most_steps: allowance * 4,
        leads: LeadsSoFar::default(),
    };
    let mut rivals = Vec::from_iter(0..moves.len());
    let mut left = iterations;
    while rivals.len() > 1 && left >= rivals.len() {
        let rounds = rivals.len().next_power_of_two().ilog2() as usize;
        for _ in 0..(left / rounds / rivals.len()).max(1) {
            let (deal, luck) = (rng.split(), rng.split());
            for &root in &rivals {
                if trials.work <= most_work && !trials.situation.is_stopped() {
                    search.iterate(trials, root, moves[root], deal.clone(), luck.clone());
                }
            }
            left -= rivals.len();
        }
        let scale = search.leads.scale();
        let worth = |root: usize| {
            let node = &search.roots[root];
            node.worth(scale) + head_starts[root] / f64::from(node.visits.max(1)).sqrt()
        };
        rivals.sort_by(|&a, &b| worth(b).total_cmp(&worth(a)));
        rivals.truncate(rivals.len().div_ceil(2));
    }
    moves[rivals[0]]
}

/// What is added to each first move's worth, and fades as the noise of the playouts does. A move gets it for being free,
/// for buying the dearest ware, and for its guide's rating. Where luck drowns the playouts, its mean result one step
/// ahead counts too.
fn head_starts(ranking: &Ranking) -> Vec<f64> {
    let share_of = |measure: &dyn Fn(&Weighed) -> f64| {
        let all = || ranking.moves.iter().map(measure);
        let (least, most) = (all().fold(f64::MAX, f64::min), all().fold(f64::MIN, f64::max));
        Vec::from_iter(all().map(|value| if most > least { (value - least) / (most - least) } else { 0.0 }))
    };
    let leads = share_of(&|known| known.payoff.lead);
    let ratings = share_of(&|known| known.payoff.rating);
    let of_lead = if ranking.is_gamble { GAMBLE_START } else { 0.0 };
    let favour = |at: usize| f64::from(ranking.moves[at].is_free) + f64::from(ranking.moves[at].is_dearest);
    (0..leads.len()).map(|at| leads[at] * of_lead + (ratings[at] + favour(at)) * HEAD_START).collect()
}

/// The steps after which a playout is cut short.
fn playout_allowance(trials: &mut Trials, habits: &mut Habits, first: usize, rng: &mut Rng) -> i64 {
    let rules = trials.situation.rules;
    // Without a score, only the end of a game says anything.
    if rules.flow.score.is_empty() {
        return limits::LONG_PLAYOUT_STEPS;
    }
    // The final score shows what pays off late. Luck would drown that, and so would make the long way a waste.
    let has_luck = rules.bulk.draws_at_random || rules.hides_anything();
    // Where scripts name the winners, the score is there to judge a game on its way, as material does in chess.
    let score_decides = !rules.bulk.names_winners;
    if score_decides && !has_luck && is_end_in_reach(trials, habits, first, rng) {
        return limits::LONG_PLAYOUT_STEPS;
    }
    limits::PLAYOUT_STEPS
}

fn is_end_in_reach(trials: &mut Trials, habits: &mut Habits, first: usize, rng: &mut Rng) -> bool {
    let mut was_cut = false;
    trials.run(first, rng.split(), &mut |run, question, steps| {
        was_cut = steps > limits::LONG_PLAYOUT_STEPS;
        if was_cut { Err(Stop::Asked) } else { habits.pick(run, question, rng) }
    });
    habits.end_playout();
    !was_cut
}

/// The turn that playouts can afford to reach, and the steps that one takes to get there.
fn probe(trials: &mut Trials, habits: &mut Habits, first: usize, allowance: i64, rng: &mut Rng) -> (u32, i64) {
    let (now, before) = (trials.situation.turn, trials.work);
    let mut cuts = Vec::new();
    for _ in 0..PROBES {
        trials.run(first, rng.split(), &mut |run, question, steps| {
            if steps > allowance && (run.table.turn() > now || steps > allowance * 4) {
                cuts.push(run.table.turn());
                return Err(Stop::Asked);
            }
            habits.pick(run, question, rng)
        });
        habits.end_playout();
    }
    let horizon = if cuts.len() * 2 > PROBES { cuts.iter().sum::<u32>() / cuts.len() as u32 } else { u32::MAX };
    (horizon.max(now + 1), (trials.work - before) / PROBES as i64)
}

impl Search<'_> {
    fn iterate(&mut self, trials: &mut Trials, root: usize, first: usize, deal: Rng, mut luck: Rng) {
        let (situation, scale) = (trials.situation, self.leads.scale());
        let (question, rules) = (situation.question, situation.rules);
        let mut descent = Descent::new(situation.so_far.start.players());
        descent.has_left_the_trees = self.roots[root].visits == 0;
        descent.observe(
            situation.seat,
            Rng::mix(first as u64),
            is_sealed(question),
            question.hides(rules, &situation.moves[first]),
        );
        let (has_score, mut early) = (!rules.flow.score.is_empty(), None::<Payoffs>);
        let mut payoffs = trials.run(first, deal, &mut |run, question, steps| {
            descent.has_played_on = descent.has_left_the_trees;
            if has_score && early.is_none() && run.table.turn() >= self.early_turn {
                early = Some(trial::payoffs(run)?);
            }
            if (run.table.turn() >= self.horizon || steps > self.most_steps) && !run.has_sealed_moves() {
                descent.has_played_on = true;
                Err(Stop::Asked)
            } else if descent.has_left_the_trees {
                self.habits.pick(run, question, &mut luck)
            } else {
                self.trees.descend(&mut descent, (run, question), (&mut self.habits, &mut luck), scale)
            }
        });
        if let Some(early) = early {
            for (payoff, early) in payoffs.iter_mut().zip(early) {
                payoff.lead += EARLY_SHARE * (early.lead - payoff.lead);
                payoff.win += EARLY_SHARE * (early.win - payoff.win);
            }
        }
        // A guide's rating of the position counts as score.
        if trials.strategy.is_some_and(|guide| guide.position.is_some()) {
            payoffs.iter_mut().for_each(|payoff| payoff.lead += payoff.rating);
        }
        self.roots[root].add(payoffs[trials.seat()]);
        self.trees.learn(&descent, &payoffs);
        self.leads.add(payoffs[trials.seat()].lead);
        self.habits.learn(&payoffs, self.leads.scale());
    }
}
