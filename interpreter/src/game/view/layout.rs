//! All that lies on the table: zones, boards and variables.

use indexmap::IndexMap;
use rustc_hash::FxHashMap;

use super::sight::Sight;
use super::{CardView, Datum, Detail, Ground, Spot, View, Viewer, ZoneRole};
use crate::content::spec::{Per, SeenBy};
use crate::game::readings::{Reading, VarHolder, reading, readings};
use crate::rules::{Ruleset, Var};
use crate::table::Note;
use crate::table::ids::{BoardId, Cell, Seat, Thing, ZoneId};

#[derive(Debug, PartialEq)]
pub(crate) struct Layout {
    /// The shared ones, those of the seats that are at the table, and `pending` if it holds anything.
    pub zones: Vec<ZoneView>,
    pub boards: Vec<BoardView>,
    /// Every variable, but of a cell's only those that have been set or revealed, and that the viewer sees.
    pub vars: Vec<VarView>,
    /// Of the known cards in play, oldest first.
    in_play: Vec<Spot>,
    /// Where each cell's variables are among `vars`.
    cell_vars: FxHashMap<(Cell, usize), usize>,
}

#[derive(Debug, PartialEq)]
pub(crate) struct ZoneView {
    pub id: ZoneId,
    /// Top first.
    pub cards: Vec<CardView>,
}

#[derive(Debug, PartialEq)]
pub(crate) struct BoardView {
    pub id: BoardId,
    /// The cells that hold cards. Both they and their cards are in order of arrival.
    pub stacks: IndexMap<Cell, Vec<CardView>>,
}

#[derive(Debug, PartialEq)]
pub(crate) struct VarView {
    /// As `given` names it: `p1.light`.
    pub name: String,
    /// In `rules.vars`.
    pub index: usize,
    pub holder: VarHolder,
    pub value: Datum,
}

impl Layout {
    pub fn cards_in(&self, ground: Ground) -> &[CardView] {
        let cards = match ground {
            Ground::Zone(id) => self.zones.iter().find(|zone| zone.id == id).map(|zone| &zone.cards),
            Ground::Cell(cell) => {
                let board = self.boards.iter().find(|board| board.id == cell.board());
                board.and_then(|board| board.stacks.get(&cell))
            }
        };
        cards.map_or(&[], Vec::as_slice)
    }

    pub fn card_at(&self, spot: &Spot) -> Option<&CardView> {
        let bottom = self.cards_in(spot.ground).get(spot.position)?;
        spot.attachments.iter().try_fold(bottom, |host, &index| host.attached.get(index))
    }

    /// The known ones, oldest first.
    pub fn cards_in_play(&self) -> impl Iterator<Item = &CardView> {
        self.in_play.iter().filter_map(|spot| self.card_at(spot))
    }

    /// Whether the viewer knows of a variable that has been set on a cell, other than a `quiet` one.
    pub fn has_set_notes_on(&self, rules: &Ruleset, cell: Cell) -> bool {
        rules.vars.values().enumerate().any(|(index, var)| !var.quiet && self.cell_vars.contains_key(&(cell, index)))
    }

    /// A cell's variables that are not `quiet`, by name, whether or not they have been set. A secret one is left
    /// out unless it is among `vars`.
    pub fn notes_on<'r>(&self, rules: &'r Ruleset, cell: Cell) -> Vec<(&'r str, Datum)> {
        let mut notes = Vec::new();
        for (index, (name, var)) in rules.vars.iter().enumerate() {
            if var.per == Per::Cell && !var.quiet {
                let set = self.cell_vars.get(&(cell, index)).map(|&at| self.vars[at].value.clone());
                let at_start = || (var.seen_by == SeenBy::All).then(|| Datum::at_start(rules, var));
                notes.extend(set.or_else(at_start).map(|value| (&**name, value)));
            }
        }
        notes
    }
}

impl ZoneView {
    /// Whether the zone's rule shows its cards to a seat, or with `None` to everyone.
    pub fn lies_open_to(&self, rules: &Ruleset, seat: Option<Seat>) -> bool {
        seat.map_or(Viewer::Spectator, Viewer::Seat).is_among(self.id.declared(rules).viewers())
    }

    /// The name of the row of like zones that it is one of: `pile`, for `pile_2`.
    pub fn numbered_among<'r>(&self, rules: &'r Ruleset) -> Option<&'r str> {
        let is_it = |first: &ZoneId| first.declared(rules).name == self.id.declared(rules).name;
        rules.zone_rows.iter().find(|(_, row)| row.iter().any(is_it)).map(|(name, _)| &**name)
    }

    /// The name of the team whose it is.
    pub fn team<'r>(&self, rules: &'r Ruleset) -> Option<&'r str> {
        let captain = self.id.holder(rules).filter(|_| self.id.declared(rules).is_per_team)?;
        Some(rules.fixed_team(captain)?.0)
    }
}

impl VarView {
    /// The name of the team whose it is.
    pub fn team<'r>(&self, rules: &'r Ruleset) -> Option<&'r str> {
        match self.holder {
            VarHolder::Seat(captain) if self.declared(rules).per == Per::Team => Some(rules.fixed_team(captain)?.0),
            _ => None,
        }
    }

    /// By itself, or with its team.
    pub fn is_held_by(&self, rules: &Ruleset, seat: Seat) -> bool {
        self.holder == VarHolder::Seat(if self.declared(rules).per == Per::Team { rules.captain(seat) } else { seat })
    }

    /// It is not quiet, nor a text that has no words yet.
    pub fn is_worth_showing(&self, rules: &Ruleset) -> bool {
        !self.declared(rules).quiet && !matches!(&self.value, Datum::Text(text) if text.is_empty())
    }

    pub fn declared<'r>(&self, rules: &'r Ruleset) -> &'r Var {
        &rules.vars[self.index]
    }

    /// Without its holder: `light`.
    pub fn own_name<'r>(&self, rules: &'r Ruleset) -> &'r str {
        rules.vars.get_index(self.index).map_or("", |(name, _)| name)
    }
}

impl View<'_> {
    pub fn layout(self, detail: Detail) -> Layout {
        self.game.read(|reader| Sight::new(reader, self.viewer, detail).layout())
    }
}

impl Sight<'_, '_> {
    fn layout(mut self) -> Layout {
        let (rules, table) = (self.reader.rules, self.reader.table);
        let is_at_table = |holder: Option<Seat>| holder.is_none_or(|seat| seat.index() < table.players());

        let mut boards = Vec::new();
        for id in rules.board_ids() {
            if is_at_table(id.holder(rules)) {
                boards.push(self.board(id));
            }
        }
        let mut zones = Vec::new();
        for id in rules.zone_ids() {
            let is_idle = id.role(rules) == ZoneRole::Pending && table.in_zone(id).is_empty();
            if id.is_in_use(rules, table.players()) && !is_idle {
                zones.push(self.zone(id));
            }
        }
        let vars = self.vars();
        let mut cell_vars = FxHashMap::default();
        for (at, var) in vars.iter().enumerate() {
            if let VarHolder::Cell(cell) = var.holder {
                cell_vars.insert((cell, var.index), at);
            }
        }
        let in_play = table.in_play().iter().filter_map(|card| self.known_spots.remove(card)).collect();
        Layout { zones, boards, vars, in_play, cell_vars }
    }

    fn zone(&mut self, id: ZoneId) -> ZoneView {
        let held = self.reader.table.in_zone(id).iter().copied().enumerate();
        let cards = held.map(|(position, card)| self.card(card, Spot::new(Ground::Zone(id), position)));
        ZoneView { id, cards: cards.collect() }
    }

    fn board(&mut self, id: BoardId) -> BoardView {
        let mut stacks = IndexMap::<Cell, Vec<CardView>>::new();
        for &card in self.reader.table.on_board(id) {
            let Some(cell) = self.reader.table.cell_of(card) else { continue };
            let stack = stacks.entry(cell).or_default();
            let spot = Spot::new(Ground::Cell(cell), stack.len());
            stack.push(self.card(card, spot));
        }
        BoardView { id, stacks }
    }

    fn vars(&mut self) -> Vec<VarView> {
        let (rules, table) = (self.reader.rules, self.reader.table);
        let mut all = readings(self.reader);
        for var in (0..rules.vars.len()).filter(|&var| rules.vars[var].per == Per::Cell) {
            let unset = table
                .revealed_holders(var)
                .map(Cell::of)
                .filter(|&cell| table.note(Note::Cell { cell, var }).is_none());
            all.extend(unset.filter_map(|cell| reading(self.reader, var, VarHolder::Cell(cell))));
        }
        // Which cells have been set would tell where a secret lies.
        all.retain(|reading| {
            !matches!(reading.holder, VarHolder::Cell(_)) || reading.is_known_to(self.reader, self.viewer)
        });
        all.into_iter().map(|reading| self.var(reading)).collect()
    }

    fn var(&self, reading: Reading) -> VarView {
        let value = match reading.is_known_to(self.reader, self.viewer) {
            true => self.datum(reading.value, &self.reader.rules.vars[reading.var].ty),
            false => Datum::Secret,
        };
        VarView { name: reading.name, index: reading.var, holder: reading.holder, value }
    }
}
