//! The variables that a table holds, as scripts hold them and with nothing hidden. The view, the fingerprint and
//! the audit for leaks all start from these.

use crate::content::spec::Per;
use crate::engine::Run;
use crate::rules::held;
use crate::table::Note;
use crate::value::Value;

/// One variable of the game, of a seat or of a cell.
pub(crate) struct Reading {
    /// As `given` names it.
    pub name: String,
    pub var: usize,
    /// A seat or a cell, or 0 for the game.
    pub holder: Value,
    pub value: Value,
}

/// Every variable, but of a cell's only those that have been set.
pub(crate) fn readings(run: &mut Run) -> Vec<Reading> {
    let rules = run.rules;
    let mut readings = Vec::new();
    for (var, (name, declared)) in rules.vars.iter().enumerate() {
        let holders = match declared.per {
            Per::Seat => run.table.seats().collect(),
            Per::Cell => cells_where_set(run, var),
            _ => vec![0],
        };
        for holder in holders {
            let Ok(value) = run.var(var, holder) else { continue };
            let name = match declared.per {
                Per::Seat => held(holder, name),
                Per::Cell => format!("{}.{name}", rules.cell_name(holder)),
                _ => name.to_string(),
            };
            readings.push(Reading { name, var, holder, value });
        }
    }
    readings
}

fn cells_where_set(run: &Run, wanted: usize) -> Vec<Value> {
    let cell = |note: &Note| match *note {
        Note::Cell { cell, var } if var == wanted => Some(cell),
        _ => None,
    };
    run.table.notes.keys().filter_map(cell).collect()
}

/// The variables that do not hold what they start with.
pub(super) fn changed_readings(run: &mut Run) -> Vec<Reading> {
    let mut readings = readings(run);
    readings.retain(|reading| match &run.rules.vars[reading.var] {
        var if var.ty.depth() > 0 => run.heap.get(&reading.value) != run.heap.get(&var.start),
        var => reading.value != var.start,
    });
    readings
}

/// A card's variables that have been set, and the arguments that it keeps: each a field and its value.
pub(crate) fn card_vars<'r>(run: &'r Run, card: Value) -> impl Iterator<Item = (usize, Value)> + 'r {
    let own = run.table.notes.range(Note::Card { card, field: 0 }..=Note::Card { card, field: usize::MAX });
    own.filter_map(|(note, &value)| if let Note::Card { field, .. } = *note { Some((field, value)) } else { None })
}
