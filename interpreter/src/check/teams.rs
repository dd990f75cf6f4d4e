//! Teams: fixed ones, which zones and variables can belong to, and those that a script gives.

use super::Checker;
use super::scripts::{Gives, Setting};
use crate::content::de::Named;
use crate::content::node::{Node, Snippet, Word, Written};
use crate::content::spec::Per;
use crate::diagnostic::Diagnostic;
use crate::rules::places::seat_named;
use crate::rules::types::Type;
use crate::rules::{Membership, Team};
use crate::table::ids::Seats;

fn is_fixed(team: &Node) -> bool {
    matches!(team.value, Written::List(_)) || team.text() == Some("all")
}

impl Checker {
    pub(super) fn declare_fixed_teams(&mut self, teams: &Named<Node>) {
        let mut taken = Seats::NOBODY;
        for (name, team) in teams.iter().filter(|(_, team)| is_fixed(team)) {
            let seats = match &team.value {
                Written::List(seats) => self.listed_seats(seats, taken),
                _ => Seats::first(self.rules.players.most) & !taken,
            };
            if seats.is_empty() && team.items().is_empty() {
                let fault = Diagnostic::error("wrong-value", format!("the team `{name}` has no seat"));
                self.report(fault.at(&team.span).help("list its seats, as in `[p1, p3]`"));
            }
            taken |= seats;
            self.rules.teams.push(Team { name: name.text.clone(), members: Membership::Fixed(seats) });
        }
    }

    fn listed_seats(&mut self, nodes: &[Node], taken: Seats) -> Seats {
        let mut seats = Seats::NOBODY;
        for node in nodes {
            let Some(name) = self.read::<Word>(node) else { continue };
            match seat_named(self.rules.players.most, &name) {
                Ok(seat) if taken.contains(seat) => {
                    let fault = Diagnostic::error("duplicate", format!("{seat} is already in another team"));
                    self.report(fault.at(&name.span).help("list each seat once"));
                }
                Ok(seat) => seats |= Seats::only(seat),
                Err(fault) => self.report(fault.at(&name.span)),
            }
        }
        seats
    }

    /// They come after the fixed ones, whose seats they cannot take.
    pub(super) fn check_dealt_teams(&mut self, teams: &Named<Node>) {
        let setting = Setting::default().reading("a team", Gives::Is(Type::Seat.list()));
        for (name, team) in teams.iter().filter(|(_, team)| !is_fixed(team)) {
            if let Some(script) = self.read::<Snippet>(team) {
                let members = Membership::Dealt(self.script(&script, &setting));
                self.rules.teams.push(Team { name: name.text.clone(), members });
            }
        }
    }

    pub(super) fn require_fixed_teams(&mut self, name: &Word, per: Option<Per>) {
        if per == Some(Per::Team) && self.rules.teams.is_empty() {
            let fault = Diagnostic::error("wrong-value", format!("`{name}` is `per: team`, and no team is fixed"));
            self.report(
                fault.at(&name.span).help("list each team's seats, as in `teams: { Us: [p1, p3], Them: [p2, p4] }`"),
            );
        }
    }
}
