//! The server of `cardwright serve`. `routes` speaks HTTP, `house` holds the open tables, and `room` runs one, whose state
//! is a [`Sitting`](crate::sitting::Sitting). The browser's own code is in `page`.

mod address;
mod attendant;
mod card_form;
mod connections;
mod guard;
mod house;
mod joining;
mod kits;
mod results;
mod room;
mod routes;
mod store;
#[cfg(test)]
mod tests;
mod thinking;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub(crate) use address::{PublicUrl, ServerAddress};
pub(crate) use house::{House, HouseSettings};
pub(crate) use routes::{runtime, serve};
pub(crate) use store::{HostLink, TableStore};

/// Of a pass, which is a secret that a browser makes up to be known again.
const PASS_LENGTHS: std::ops::RangeInclusive<usize> = 16..=64;

/// State is only ever replaced whole, so a panic under a lock leaves it sound.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
