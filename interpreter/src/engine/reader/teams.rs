//! Who is on whose side, as the table stands.

use smallvec::SmallVec;

use crate::engine::{ListOf, Outcome, Reader};
use crate::rules::Membership;
use crate::table::ids::{Seat, Seats, Thing};

impl Reader<'_> {
    /// The seats of each of the ruleset's teams. A seat is in the first that has it.
    pub fn teams(&mut self) -> Outcome<SmallVec<[Seats; 4]>> {
        let mut teams = SmallVec::new();
        let mut free = self.table.seated();
        self.work.budget.spend(self.rules.teams.len() / 4);
        for team in &self.rules.teams {
            let seats = match team.members {
                Membership::Fixed(seats) => seats,
                Membership::Dealt(script) => {
                    let seats = self.call(script, Seat::at(0), &[])?;
                    self.seat_set(ListOf::of(seats))
                }
            };
            teams.push(seats & free);
            free &= !seats;
        }
        Ok(teams)
    }

    /// Who plays against whom: each team that has a seat, and each seat that is in none.
    pub fn sides(&mut self) -> Outcome<SmallVec<[Seats; 4]>> {
        let mut sides = self.teams()?;
        sides.retain(|team| !team.is_empty());
        let alone = sides.iter().fold(self.table.seated(), |alone, &team| alone & !team);
        sides.extend(alone.each().map(Seats::only));
        Ok(sides)
    }

    /// Some seats, with all who are in a team with one of them.
    #[inline]
    pub fn with_teammates(&mut self, seats: Seats) -> Outcome<Seats> {
        if self.rules.teams.is_empty() {
            return Ok(seats);
        }
        Ok(self.teams()?.into_iter().filter(|team| team.overlaps(seats)).fold(seats, |all, team| all | team))
    }
}
