//! One move ahead, on the ruleset's own score.

use std::cmp::Reverse;

use super::Situation;
use super::prices::{Purse, names_ware};
use super::trial::{Payoff, Trials, rating_of_move};
use crate::engine::Stop;
use crate::limits;
use crate::table::rng::Rng;
use crate::value::Value;

/// In decisions.
const LONG_TURN: usize = 40;

pub(super) struct Ranking {
    /// The best is first: a win, the best rating, a free move, the widest lead, one that goes on with the turn, the
    /// dearest, and then by lot. Never empty.
    pub moves: Vec<Weighed>,
    /// Whether any payoff depends on the deal.
    pub is_gamble: bool,
}

pub(super) struct Weighed {
    /// Among the decision's moves.
    pub index: usize,
    /// Summed over the deals.
    pub payoff: Payoff,
    /// It gains something, and leaves the seat as much to do in its turn.
    pub is_free: bool,
    /// No ware that the seat can buy costs more, and some cost less.
    pub is_dearest: bool,
    sequel: Option<OwnSequel>,
}

/// What a seat has after a move, if its turn goes on.
#[derive(Clone, Copy)]
struct OwnSequel {
    moves: usize,
    purse: Purse,
}

/// The decision in one deal, before any move is made.
#[derive(Default)]
struct Outset {
    purse: Purse,
    /// The seat's lead if it does nothing, where it may.
    idle_lead: Option<f64>,
    /// By move.
    ratings: Vec<f64>,
    names_ware: Vec<bool>,
}

pub(super) fn ranked(trials: &mut Trials, rng: &mut Rng) -> Ranking {
    let mut order: Vec<usize> = (0..trials.situation.moves.len()).collect();
    rng.sample(&mut order, limits::MOVES_WEIGHED);
    order.truncate(limits::MOVES_WEIGHED);

    // Every move meets the same deals, so that luck does not tell them apart.
    let (deal, mut moves) = (rng.split(), Vec::new());
    let outset = Outset::of(trials, &deal, &order);
    for &index in &order {
        moves.push(weigh(trials, index, &deal, &outset));
        if trials.work > limits::WEIGHING_STEPS {
            break;
        }
    }
    let (firsts, sweep, mut is_gamble) = (Vec::from_iter(moves.iter().map(|known| known.payoff)), trials.work, false);
    for deals in 1..limits::DEALS_WEIGHED {
        // Two deals that agree are enough, unless more are cheap.
        let budget = if is_gamble || deals == 1 { limits::WEIGHING_STEPS / 3 } else { limits::WEIGHING_STEPS / 50 };
        if trials.work + sweep > budget || !is_gamble && deals == 4 {
            break;
        }
        let deal = rng.split();
        let outset = Outset::of(trials, &deal, &order[..moves.len()]);
        for (known, first) in moves.iter_mut().zip(&firsts) {
            let payoff = weigh(trials, known.index, &deal, &outset).payoff;
            is_gamble |= payoff != *first;
            known.payoff += payoff;
        }
    }
    // A turn that has gone on for long may be going round in circles.
    if trials.situation.so_far.answers.len() < LONG_TURN {
        mark_free_moves(&mut moves, trials.situation.moves.len(), outset.purse);
        trust_prices(&mut moves, trials, &outset);
        moves.sort_by_key(|known| Reverse(known.sequel.map(|sequel| outset.purse.price(sequel.purse))));
    }
    moves.sort_by(|a, b| {
        let by_scripts = b.payoff.win.total_cmp(&a.payoff.win).then(b.payoff.rating.total_cmp(&a.payoff.rating));
        by_scripts.then(b.is_free.cmp(&a.is_free)).then(b.payoff.lead.total_cmp(&a.payoff.lead))
    });
    Ranking { moves, is_gamble }
}

impl Outset {
    /// Only the moves of `rated` get a rating.
    fn of(trials: &mut Trials, deal: &Rng, rated: &[usize]) -> Self {
        let (seat, strategy, count) = (trials.situation.seat, trials.strategy, trials.situation.moves.len());
        let mut outset = Self { ratings: vec![0.0; count], names_ware: vec![false; count], ..Self::default() };
        trials.survey(deal.clone(), |run, moves| {
            outset.purse = Purse::of(run, seat);
            for &index in rated {
                outset.names_ware[index] = names_ware(run, &moves[index]);
                if let Some(strategy) = strategy {
                    outset.ratings[index] = rating_of_move(run, strategy, seat, &moves[index])?;
                }
            }
            Ok(())
        });
        let Situation { rules, moves, .. } = *trials.situation;
        let idle = moves.iter().rposition(|known| known.is_idle(rules));
        outset.idle_lead = idle.map(|idle| weigh(trials, idle, deal, &outset).payoff.lead);
        outset
    }
}

/// Tries a move in one deal. If the seat is asked again, it takes an action that does nothing, such as `end`. So all moves
/// are scored after the turn, and one that ends it gets no credit for what would happen anyway.
///
/// A designer's bot rates the table just after its move, and so does not go on.
fn weigh(trials: &mut Trials, index: usize, deal: &Rng, outset: &Outset) -> Weighed {
    let (mover, turn, may_idle) = (trials.situation.seat, trials.situation.turn, trials.strategy.is_none());
    let (mut luck, mut sequel, mut purse) = (deal.clone().split().split(), None, None);
    let mut payoff = trials.run(index, deal.clone(), &mut |run, question, _| {
        // What a sealed move is worth shows once the others have chosen too.
        if run.has_sealed_moves() {
            return run.random_move(question, &mut luck);
        }
        let purse = *purse.get_or_insert_with(|| Purse::of(run, mover));
        if sequel.is_some() || question.seat != mover || run.table.turn() != turn {
            return Err(Stop::Asked);
        }
        let mut of_each_verb = Vec::new();
        let moves = run.read(|reader| reader.moves_of_each_verb(question, 1, &mut luck, &mut of_each_verb))?;
        sequel = Some(OwnSequel { moves, purse });
        let idle = of_each_verb.into_iter().map(|(next, _)| next).rfind(|next| may_idle && next.is_idle(run.rules));
        idle.ok_or(Stop::Asked)
    })[trials.seat()];
    payoff.rating += outset.ratings[index];
    if let Some((idle_lead, after)) = outset.idle_lead.zip(purse)
        && outset.purse.are_leftovers(after, idle_lead - payoff.lead)
    {
        payoff.lead = idle_lead;
    }
    Weighed { index, payoff, is_free: false, is_dearest: false, sequel }
}

/// `moves_before` and `purse_before` are the seat's at the decision.
fn mark_free_moves(moves: &mut [Weighed], moves_before: usize, purse_before: Purse) {
    let mut leads = Vec::from_iter(moves.iter().map(|known| known.payoff.lead));
    leads.sort_by(f64::total_cmp);
    let median_lead = leads[(leads.len() - 1) / 2];
    for known in moves {
        let Some(after) = known.sequel else { continue };
        // One fewer will do, as the move itself may have been used up.
        let keeps_options = after.moves + 1 >= moves_before;
        let gains = after.purse.total() > purse_before.total();
        known.is_free = keeps_options && gains && known.payoff.lead >= median_lead;
    }
}

/// A move that buys a ware.
struct Purchase<'m> {
    verb: Value,
    price: Value,
    weighed: &'m mut Weighed,
}

/// A ware may score only when it has been drawn and played. So it is taken to be worth as much as any cheaper one.
fn trust_prices(moves: &mut [Weighed], trials: &Trials, outset: &Outset) {
    // Of wares at one price, the one that truly scores most stays first.
    moves.sort_by(|a, b| b.payoff.lead.total_cmp(&a.payoff.lead));
    let mut purchases = Vec::new();
    for weighed in moves {
        let price = weighed.sequel.map_or(0, |sequel| outset.purse.price(sequel.purse));
        if price > 0 && outset.names_ware[weighed.index] {
            purchases.push(Purchase { verb: trials.situation.moves[weighed.index].verb, price, weighed });
        }
    }
    purchases.sort_by_key(|purchase| (purchase.verb, purchase.price));
    for of_verb in purchases.chunk_by_mut(|one, next| one.verb == next.verb) {
        let (cheapest, dearest) = (of_verb[0].price, of_verb[of_verb.len() - 1].price);
        let mut best_cheaper = f64::MIN;
        for of_price in of_verb.chunk_by_mut(|one, next| one.price == next.price) {
            for Purchase { price, weighed, .. } in of_price.iter_mut() {
                weighed.payoff.lead = weighed.payoff.lead.max(best_cheaper);
                weighed.is_dearest = *price == dearest && dearest != cheapest;
            }
            best_cheaper = of_price[0].weighed.payoff.lead;
        }
    }
}
