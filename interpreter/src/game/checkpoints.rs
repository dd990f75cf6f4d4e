//! The moments to which a game can return without playing it from its start.

use std::sync::Arc;

use crate::table::Table;

/// The table between two turns, when no script is running.
#[derive(Debug)]
pub(super) struct Checkpoint {
    pub table: Table,
    /// How long the log was.
    pub log: usize,
}

impl Checkpoint {
    /// How many had been made.
    pub fn moves(&self) -> usize {
        self.table.decisions() as usize
    }
}

/// Oldest first, from the start of the game. They lie close together near the present and ever further apart before
/// it, so that there are few, and yet going back some moves never takes many more than that to replay.
#[derive(Clone, Debug)]
pub(super) struct Checkpoints(Vec<Arc<Checkpoint>>);

impl Checkpoints {
    pub fn at_start(table: Table) -> Self {
        Self(vec![Arc::new(Checkpoint { table, log: 0 })])
    }

    pub fn latest(&self) -> &Arc<Checkpoint> {
        self.0.last().expect("the start is always kept")
    }

    pub fn add(&mut self, checkpoint: Checkpoint) {
        let now = checkpoint.moves();
        self.0.push(Arc::new(checkpoint));
        // One can go if the gap that it leaves is no wider than the way from there to the present.
        for index in (1..self.0.len() - 1).rev() {
            let (before, after) = (self.0[index - 1].moves(), self.0[index + 1].moves());
            if after - before <= now - after {
                self.0.remove(index);
            }
        }
    }

    /// Keeps those at which fewer than so many moves had been made, and the start.
    pub fn keep_before(&mut self, moves: usize) {
        let earlier = self.0.partition_point(|checkpoint| checkpoint.moves() < moves);
        self.0.truncate(earlier.max(1));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn they_stay_few_and_one_is_always_near() {
        let mut table = Table::default();
        let mut checkpoints = Checkpoints::at_start(table.clone());
        for _ in 0..15_000 {
            table.count_decision();
            checkpoints.add(Checkpoint { table: table.clone(), log: 0 });
        }
        assert!(checkpoints.0.len() < 30, "{}", checkpoints.0.len());
        for back in [1, 10, 100, 1_000] {
            let mut earlier = checkpoints.clone();
            earlier.keep_before(15_000 - back);
            assert!(15_000 - earlier.latest().moves() <= 2 * back + 2, "{back}");
        }
    }
}
