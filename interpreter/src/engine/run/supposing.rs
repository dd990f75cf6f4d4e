//! Asking what would hold after a change, which is made on a copy of the table.

use crate::engine::moves::Question;
use crate::engine::stop::{Outcome, Stop, over_limit};
use crate::engine::{Reader, Run, Workspace};
use crate::limits;
use crate::rules::ScriptId;
use crate::table::ids::Seat;
use crate::value::Value;

impl Reader<'_> {
    #[inline(never)]
    pub(in crate::engine) fn suppose(
        &mut self,
        change: ScriptId,
        question: ScriptId,
        me: Seat,
        values: &[Value],
    ) -> Outcome {
        if self.work.suppositions == limits::SUPPOSITIONS {
            let message = format!("`supposing` may nest {} deep", limits::SUPPOSITIONS);
            return Err(over_limit(message, "look for a function that calls itself through it"));
        }
        self.work.budget.charge(10 + self.table.bulk() / 16 + self.work.new_texts.len())?;
        // Nobody reacts, where a card could.
        let mut player = |run: &mut Run, question: &Question| run.last_legal_move(question);
        let mut run = Run::new(self.rules, self.work.engine, self.table).with_player(&mut player);
        run.table.keep_texts(self.work.new_texts.iter().cloned());
        run.table.forget_chance();
        run.work.suppositions = self.work.suppositions + 1;
        run.work.muted.clone_from(&self.work.muted);
        exchange_what_goes_on(self.work, &mut run.work);
        let answer = match run.call(change, me, values) {
            Ok(_) | Err(Stop::Finished) => run.call(question, me, values),
            Err(stop) => Err(stop),
        };
        exchange_what_goes_on(self.work, &mut run.work);
        run.recycle();
        answer
    }
}

/// The copy has a cache of its own, and shares the lists, the steps and the watch for secrets.
fn exchange_what_goes_on(outer: &mut Workspace, inner: &mut Workspace) {
    std::mem::swap(&mut outer.heap, &mut inner.heap);
    std::mem::swap(&mut outer.budget, &mut inner.budget);
    std::mem::swap(&mut outer.watch, &mut inner.watch);
}
