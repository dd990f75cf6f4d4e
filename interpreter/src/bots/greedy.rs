//! One move ahead, on the ruleset's own score.

use super::trial::Trials;
use crate::limits;
use crate::script::Stop;
use crate::table::rng::Rng;

/// The decision's moves by index, best first: a win, then the widest lead, then by lot. Never empty.
pub(super) fn ranked(trials: &mut Trials, rng: &mut Rng) -> Vec<usize> {
    let mut moves: Vec<usize> = (0..trials.decision.moves.len()).collect();
    rng.sample(&mut moves, limits::MOVES_WEIGHED);
    moves.truncate(limits::MOVES_WEIGHED);
    // One deal for all, so that luck does not tell the moves apart.
    let (deal, seat) = (rng.split(), trials.seat());
    let mut weighed = Vec::new();
    for index in moves {
        weighed.push((trials.run(index, deal.clone(), &mut |_, _, _| Err(Stop::Asked))[seat], index));
        if trials.work > limits::WEIGHING_STEPS {
            break;
        }
    }
    weighed.sort_by(|(a, _), (b, _)| b.win.total_cmp(&a.win).then(b.lead.total_cmp(&a.lead)));
    weighed.into_iter().map(|(_, index)| index).collect()
}
