//! Where bots think, so that people never wait for them. Searches take turns on all the cores but one, at a low priority.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use thread_priority::ThreadPriority;
use tokio::runtime::{Builder, Runtime};
use tokio::sync::Semaphore;

use crate::bots::Bot;
use crate::diagnostic::{Diagnostic, Result};
use crate::engine::moves::Move;
use crate::sitting::Sitting;

/// A search that takes longer goes on beside the next one, so that it holds up no other table.
const LONGEST_TURN: Duration = Duration::from_secs(2);

static TURNS: LazyLock<Semaphore> = LazyLock::new(|| {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    Semaphore::new((cores - 1).max(1))
});

/// Only its blocking threads are used. They are not the server's, as a thread cannot get its priority back.
static LOW_PRIORITY: LazyLock<Runtime> = LazyLock::new(|| {
    /// Of 99. It is below the usual on every system, and yet not starved by other programs.
    const PRIORITY: u8 = 20;
    let lower = || {
        let priority = ThreadPriority::Crossplatform(PRIORITY.try_into().expect("it is below 100"));
        // Where the system refuses, the core that is left free must do.
        _ = priority.set_for_current();
    };
    Builder::new_current_thread().thread_name("bot").on_thread_start(lower).build().expect("it has no drivers to fail")
});

struct StopOnDrop(Arc<AtomicBool>);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

/// The bot's answer to the table's decision. If the future is dropped, the search stops.
pub(super) async fn choose(bot: Bot, sitting: Arc<Sitting>) -> Result<Option<Move>> {
    let stop = StopOnDrop(Arc::default());
    let flag = stop.0.clone();
    let think = move || bot.choose_unless(&sitting.game, Some(&flag));
    let finished = if matches!(bot, Bot::Mcts(_) | Bot::Guided(..)) {
        let turn = TURNS.acquire().await;
        let mut search = LOW_PRIORITY.spawn_blocking(think);
        let in_its_turn = tokio::time::timeout(LONGEST_TURN, &mut search).await;
        drop(turn);
        match in_its_turn {
            Ok(finished) => finished,
            Err(_) => search.await,
        }
    } else {
        tokio::task::spawn_blocking(think).await
    };
    finished.unwrap_or_else(|why| Err(Diagnostic::error("script-failed", format!("the bot failed: {why}")).into()))
}
