//! One move ahead, on the ruleset's own score.

use super::trial::{Payoff, Trials};
use crate::engine::Stop;
use crate::limits;
use crate::table::rng::Rng;

pub(super) struct Ranking {
    /// The decision's moves by index, each with the sum of its payoffs over the deals. The best is first: a
    /// win, then the widest lead, then by lot. Never empty.
    pub moves: Vec<(usize, Payoff)>,
    /// Whether any payoff depends on the deal.
    pub is_gamble: bool,
}

pub(super) fn ranked(trials: &mut Trials, rng: &mut Rng) -> Ranking {
    let mut order: Vec<usize> = (0..trials.situation.moves.len()).collect();
    rng.sample(&mut order, limits::MOVES_WEIGHED);
    order.truncate(limits::MOVES_WEIGHED);
    let seat = trials.seat();
    // Every move meets the same deals, so that luck does not tell them apart.
    let weigh =
        |trials: &mut Trials, index, deal: &Rng| trials.run(index, deal.clone(), &mut |_, _, _| Err(Stop::Asked))[seat];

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
    moves.sort_by(|(_, a), (_, b)| b.win.total_cmp(&a.win).then(b.lead.total_cmp(&a.lead)));
    Ranking { moves, is_gamble }
}
