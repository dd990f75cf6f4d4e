//! What happens at a table with nobody asking: its bots move, and its clock runs. Both end when it is closed.

use std::sync::Arc;
use std::time::Duration;

use tokio::task::spawn_blocking;
use tokio::time::{Instant, sleep, sleep_until, timeout};

use super::room::Room;
use super::thinking;

/// How often a running clock is saved, which is the most time that a killed server gives back.
const CLOCK_SAVED_EVERY: Duration = Duration::from_secs(5);
/// After the disk has failed.
const RETRY_AFTER: Duration = Duration::from_secs(1);

/// A bot thinks with no lock held, and moves no sooner than `pause` after the last move.
pub(super) async fn play_bots(room: Arc<Room>, pause: Duration) {
    let mut latest = room.latest.subscribe();
    while !room.is_closed() {
        let sitting = latest.borrow_and_update().clone();
        let Some(bot) = sitting.bot_to_think() else {
            drop(sitting);
            if !room.is_closed() {
                _ = latest.changed().await;
            }
            continue;
        };
        let (ticket, ready) = (sitting.ticket.clone(), Instant::now() + sitting.time_to_look(pause));
        let think = async {
            let chosen = thinking::choose(bot, sitting).await;
            sleep_until(ready).await;
            chosen
        };
        let chosen = tokio::select! {
            chosen = think => chosen,
            _ = latest.wait_for(|now| now.ticket != ticket || room.is_closed()) => continue,
        };
        let room = room.clone();
        if !matches!(spawn_blocking(move || room.move_bot(&ticket, chosen)).await, Ok(Ok(()))) {
            sleep(RETRY_AFTER).await;
        }
    }
}

pub(super) async fn run_clock(room: Arc<Room>) {
    let mut latest = room.latest.subscribe();
    loop {
        let time_left = latest.borrow_and_update().time_left();
        if room.is_closed() {
            return;
        }
        let Some(time_left) = time_left else {
            _ = latest.changed().await;
            continue;
        };
        if time_left.is_zero() || timeout(time_left.min(CLOCK_SAVED_EVERY), latest.changed()).await.is_err() {
            let room = room.clone();
            if !matches!(spawn_blocking(move || room.keep_time()).await, Ok(Ok(()))) {
                sleep(RETRY_AFTER).await;
            }
        }
    }
}
