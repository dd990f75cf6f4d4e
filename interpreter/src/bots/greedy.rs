//! One move ahead, on the ruleset's own score.

use super::trial::{Payoff, Trials, holdings};
use crate::engine::Stop;
use crate::limits;
use crate::table::rng::Rng;
use crate::value::Value;

/// In decisions.
const LONG_TURN: usize = 40;

pub(super) struct Ranking {
    /// The decision's moves by index, each with the sum of its payoffs over the deals. The best is first: a
    /// win, the best rating, a free move, the widest lead, one that goes on with the turn, the dearest, and then by lot.
    /// Never empty.
    pub moves: Vec<(usize, Payoff)>,
    /// Whether any payoff depends on the deal.
    pub is_gamble: bool,
    /// By index: whether the move gains something, and leaves the seat as much to do in its turn.
    pub is_free: Vec<bool>,
}

/// What a seat has after a move, if its turn goes on.
#[derive(Clone, Copy, Default)]
struct OwnSequel {
    moves: usize,
    holdings: Value,
}

pub(super) fn ranked(trials: &mut Trials, rng: &mut Rng) -> Ranking {
    let mut order: Vec<usize> = (0..trials.situation.moves.len()).collect();
    rng.sample(&mut order, limits::MOVES_WEIGHED);
    order.truncate(limits::MOVES_WEIGHED);
    let seat = trials.seat();
    let (mover, turn) = (trials.situation.seat, trials.situation.turn);
    let mut sequels = vec![OwnSequel::default(); trials.situation.moves.len()];
    let mut weigh = |trials: &mut Trials, index: usize, deal: &Rng| {
        let mut luck = deal.clone().split().split();
        trials.run(index, deal.clone(), &mut |run, question, _| {
            // What a sealed move is worth shows once the others have chosen too.
            if run.has_sealed_moves() {
                return run.random_move(question, &mut luck);
            } else if question.seat == mover && run.table.turn() == turn && sequels[index].moves == 0 {
                let moves = run.read(|reader| reader.count_moves(question))?;
                sequels[index] = OwnSequel { moves, holdings: holdings(run, mover) };
            }
            Err(Stop::Asked)
        })[seat]
    };

    // Every move meets the same deals, so that luck does not tell them apart.
    let (deal, mut moves) = (rng.split(), Vec::new());
    for index in order {
        moves.push((index, weigh(trials, index, &deal)));
        if trials.work > limits::WEIGHING_STEPS {
            break;
        }
    }
    let (first, sweep, mut is_gamble) = (moves.clone(), trials.work, false);
    for deals in 1..limits::DEALS_WEIGHED {
        // Two deals that agree are enough, unless more are cheap.
        let budget = if is_gamble || deals == 1 { limits::WEIGHING_STEPS / 3 } else { limits::WEIGHING_STEPS / 50 };
        if trials.work + sweep > budget || !is_gamble && deals == 4 {
            break;
        }
        let deal = rng.split();
        for ((index, total), (_, first)) in moves.iter_mut().zip(&first) {
            let payoff = weigh(trials, *index, &deal);
            is_gamble |= payoff != *first;
            *total += payoff;
        }
    }
    // A turn that has gone on for long may be going round in circles.
    if trials.situation.so_far.answers.len() >= LONG_TURN {
        sequels.fill(OwnSequel::default());
    }
    let is_free = free_moves(&moves, &sequels, trials.holdings);
    moves.sort_by_key(|&(index, _)| (sequels[index].moves == 0, sequels[index].holdings));
    moves.sort_by(|(one, a), (other, b)| {
        let by_scripts = b.win.total_cmp(&a.win).then(b.rating.total_cmp(&a.rating));
        by_scripts.then(is_free[*other].cmp(&is_free[*one])).then(b.lead.total_cmp(&a.lead))
    });
    Ranking { moves, is_gamble, is_free }
}

/// As `Ranking::is_free`. `holdings_before` are the seat's at the decision.
fn free_moves(weighed: &[(usize, Payoff)], sequels: &[OwnSequel], holdings_before: Value) -> Vec<bool> {
    let mut leads = Vec::from_iter(weighed.iter().map(|(_, payoff)| payoff.lead));
    leads.sort_by(f64::total_cmp);
    let median_lead = leads[(leads.len() - 1) / 2];
    let moves_before = sequels.len();
    let mut is_free = vec![false; moves_before];
    for &(index, payoff) in weighed {
        let after = sequels[index];
        // One fewer will do, as the move itself may have been used up.
        let keeps_options = after.moves > 0 && after.moves + 1 >= moves_before;
        is_free[index] = keeps_options && after.holdings > holdings_before && payoff.lead >= median_lead;
    }
    is_free
}
