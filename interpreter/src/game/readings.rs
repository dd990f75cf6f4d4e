//! The variables that a table holds, as scripts hold them and with nothing hidden. The view, the fingerprint and
//! the audit for leaks all start from these.

use crate::content::spec::Per;
use crate::engine::Reader;
use crate::engine::log::Viewer;
use crate::rules::places::held_by;
use crate::table::Note;
use crate::table::ids::{Cell, Seat, Thing};
use crate::value::Value;

/// One variable of the game, of a seat or of a cell.
pub(crate) struct Reading {
    /// As `given` names it.
    pub name: String,
    pub var: usize,
    pub holder: VarHolder,
    pub value: Value,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum VarHolder {
    Game,
    /// For a team, its captain.
    Seat(Seat),
    Cell(Cell),
}

impl VarHolder {
    /// As scripts name it.
    pub fn value(self) -> Value {
        match self {
            Self::Game => 0,
            Self::Seat(seat) => seat.value(),
            Self::Cell(cell) => cell.value(),
        }
    }
}

/// Every variable, but of a cell's only those that have been set.
pub(crate) fn readings(reader: &mut Reader) -> Vec<Reading> {
    let (rules, table) = (reader.rules, reader.table);
    let (mut readings, notes) = (Vec::new(), table.notes());
    for (var, declared) in rules.vars.values().enumerate() {
        let set_cell = |note| match note {
            Note::Cell { cell, var: of } if of == var => Some(VarHolder::Cell(cell)),
            _ => None,
        };
        let holders = match declared.per {
            Per::Seat => table.seats().map(VarHolder::Seat).collect(),
            Per::Team => table.seats().filter(|&seat| rules.captain(seat) == seat).map(VarHolder::Seat).collect(),
            Per::Cell => notes.iter().copied().filter_map(set_cell).collect(),
            Per::Game | Per::Card => vec![VarHolder::Game],
        };
        for holder in holders {
            readings.extend(reading(reader, var, holder));
        }
    }
    readings
}

pub(super) fn reading(reader: &mut Reader, var: usize, holder: VarHolder) -> Option<Reading> {
    let (rules, value) = (reader.rules, reader.var(var, holder.value()).ok()?);
    let name = &rules.vars.keys()[var];
    let name = match holder {
        VarHolder::Game => name.to_string(),
        VarHolder::Seat(seat) => held_by(Some(seat), name),
        VarHolder::Cell(cell) => format!("{}.{name}", cell.name(rules)),
    };
    Some(Reading { name, var, holder, value })
}

impl Reading {
    pub fn is_known_to(&self, reader: &Reader, viewer: Viewer) -> bool {
        viewer.is_among(reader.rules.knowers_of_var(reader.table, self.var, self.holder.value()))
    }
}

/// The variables that do not hold what they start with.
pub(super) fn changed_readings(reader: &mut Reader) -> Vec<Reading> {
    let mut readings = readings(reader);
    readings.retain(|reading| match &reader.rules.vars[reading.var] {
        var if var.ty.depth() > 0 => reader.items(&reading.value) != reader.items(&var.start),
        var => reading.value != var.start,
    });
    readings
}
