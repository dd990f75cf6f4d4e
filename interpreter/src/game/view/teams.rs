//! Who plays with whom, as far as all may know it.

use super::{ScoreView, View};
use crate::rules::Membership;
use crate::table::ids::{Seat, Seats, Thing};

#[derive(Debug, PartialEq)]
pub(crate) struct TeamView<'g> {
    pub name: &'g str,
    /// Those at the table, of which there is at least one.
    pub seats: Seats,
}

/// One column of the score: a seat's, or that of partners who have the same points.
#[derive(Debug, PartialEq)]
pub(crate) struct ScoreColumn<'g> {
    /// Whose points it shows.
    pub seat: Seat,
    /// If they are a whole team's.
    pub team: Option<TeamView<'g>>,
}

impl<'g> View<'g> {
    /// The fixed teams, and once the game is over also those that a script gives.
    pub fn teams(self) -> Vec<TeamView<'g>> {
        let (declared, seated) = (&self.rules().teams, Seats::from_iter(self.seats()));
        let is_shown = self.game.is_over() && !declared.is_empty();
        let at_the_end = if is_shown { self.game.read(|reader| reader.teams().ok()) } else { None };
        let mut teams = Vec::new();
        for (index, team) in declared.iter().enumerate() {
            let seats = match (&at_the_end, team.members) {
                (Some(all), _) => all[index],
                (None, Membership::Fixed(seats)) => seats & seated,
                (None, Membership::Dealt(_)) => Seats::NOBODY,
            };
            if !seats.is_empty() {
                teams.push(TeamView { name: &team.name, seats });
            }
        }
        teams
    }

    /// Partners are side by side.
    pub fn score_columns(self, score: &ScoreView) -> Vec<ScoreColumn<'g>> {
        let (mut columns, mut alone) = (Vec::new(), Seats::from_iter(self.seats()));
        let own_column = |seat| ScoreColumn { seat, team: None };
        for team in self.teams() {
            alone &= !team.seats;
            let Some(first) = team.seats.lowest() else { continue };
            let is_as_first =
                |seat: Seat| score.parts.iter().all(|points| points[seat.index()] == points[first.index()]);
            if team.seats.each().all(is_as_first) {
                columns.push(ScoreColumn { seat: first, team: Some(team) });
            } else {
                columns.extend(team.seats.each().map(own_column));
            }
        }
        columns.extend(alone.each().map(own_column));
        columns
    }
}
