//! The table in a browser. `routes` speaks HTTP, `house` holds the open tables, `room` runs one, and
//! `sitting` is its state. All that a seat is sent is made from its view, in `scene` and `question`.

mod address;
mod at_once;
mod attendant;
mod boards;
mod card_form;
mod catalogue;
mod connections;
mod cues;
mod deck_edit;
mod guard;
mod house;
mod joining;
mod kit;
mod question;
mod record;
mod results;
mod room;
mod routes;
mod rulings;
mod scene;
mod sitting;
mod stand_ins;
mod store;
#[cfg(test)]
mod tests;
mod thinking;
mod tiles;
mod trail;

use std::sync::{Mutex, MutexGuard, PoisonError};

use axum::http::StatusCode;

use crate::diagnostic::Error;
pub(crate) use address::{PublicUrl, ServerAddress};
pub(crate) use house::{House, HouseSettings};
pub(crate) use kit::Recipe;
pub(crate) use record::{Chair, TableOrder};
pub(crate) use routes::{runtime, serve};
pub(crate) use store::{HostLink, TableStore};

/// A request that is not carried out, with words that whoever sent it may read.
#[derive(Debug)]
pub(crate) struct Refusal(StatusCode, String);

type Reply<T> = Result<T, Refusal>;

impl Refusal {
    fn new(message: impl Into<String>) -> Self {
        Self(StatusCode::UNPROCESSABLE_ENTITY, message.into())
    }

    fn forbidden(message: &str) -> Self {
        Self(StatusCode::FORBIDDEN, message.into())
    }

    /// With the source and the notes, which may hold the seed and every move. It is not `From`, so that
    /// no `?` can send it to a seat.
    fn for_host(error: Error) -> Self {
        Self::new(error.to_string())
    }
}

/// 128 bits from the system, for links and tickets.
fn secret() -> String {
    format!("{:016x}{:016x}", random(), random())
}

fn random() -> u64 {
    getrandom::u64().expect("the system has a source of chance")
}

/// Far too many to search for the deal, and few enough digits for any reader of JSON.
fn random_seed() -> u64 {
    random() >> 11
}

/// Looks at every byte, so that the time taken tells nothing of the secret.
fn is_same(secret: &str, offered: &str) -> bool {
    secret.len() == offered.len() && secret.bytes().zip(offered.bytes()).fold(0, |differ, (a, b)| differ | (a ^ b)) == 0
}

/// State is only ever replaced whole, so a panic under a lock leaves it sound.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
