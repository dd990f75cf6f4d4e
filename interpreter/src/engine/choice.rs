//! Which engine runs the scripts. No result depends on it.

use std::sync::OnceLock;

use super::{Outcome, Stop};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Engine {
    /// The referee, whose word on every fault and limit is final.
    #[default]
    Rhai,
    /// Much faster, but it only knows that something is amiss, and errs on the safe side of a limit. So whatever it
    /// fails at is played again by the referee.
    Compiled,
}

static DEMANDED: OnceLock<Engine> = OnceLock::new();

impl Engine {
    /// For everything that this process plays.
    pub fn demand(self) {
        DEMANDED.get_or_init(|| self);
    }

    /// For the games that people play, test and replay.
    pub fn for_people() -> Self {
        DEMANDED.get().copied().unwrap_or(Self::Rhai)
    }

    /// For what bots imagine, and for studies.
    pub fn for_playouts() -> Self {
        DEMANDED.get().copied().unwrap_or(Self::Compiled)
    }

    /// Plays with this engine, and again with the referee if that is needed.
    #[inline]
    pub fn or_referee<T>(self, mut play: impl FnMut(Self) -> Outcome<T>) -> Outcome<T> {
        match play(self) {
            Err(Stop::Fault(_)) if self == Self::Compiled => play(Self::Rhai),
            outcome => outcome,
        }
    }
}
