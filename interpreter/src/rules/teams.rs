//! Who plays with whom.

use std::sync::Arc;

use super::{Ruleset, ScriptId};
use crate::table::ids::{Seat, Seats};

#[derive(Debug)]
pub(crate) struct Team {
    pub name: Arc<str>,
    pub members: Membership,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Membership {
    /// With seats that may not be at the table, and none of an earlier team.
    Fixed(Seats),
    /// Those that a script gives, which may be a secret.
    Dealt(ScriptId),
}

impl Ruleset {
    /// The name and the seats of the fixed team that a seat is in.
    pub(crate) fn fixed_team(&self, seat: Seat) -> Option<(&str, Seats)> {
        self.teams.iter().find_map(|team| match team.members {
            Membership::Fixed(seats) if seats.contains(seat) => Some((&*team.name, seats)),
            _ => None,
        })
    }

    /// A seat and its fixed partners.
    pub(crate) fn partners(&self, seat: Seat) -> Seats {
        self.fixed_team(seat).map_or(Seats::only(seat), |(_, seats)| seats)
    }

    /// The seat that holds what is `per: team`. It is the team's first, which is at the table if any of them is.
    #[inline(never)]
    pub(crate) fn captain(&self, seat: Seat) -> Seat {
        self.partners(seat).lowest().unwrap_or(seat)
    }

    /// The name of a seat's fixed team, or its own if it has none.
    pub(crate) fn team_name(&self, seat: Seat) -> String {
        self.fixed_team(seat).map_or_else(|| seat.to_string(), |(name, _)| name.into())
    }
}
