//! Checking what a look says of boards, and of where things lie on the table.

use indexmap::IndexSet;

use super::LookReader;
use crate::content::node::Word;
use crate::diagnostic::Diagnostic;
use crate::render::chart::is_placed_by_ids;
use crate::render::spec::{BoardLookSpec, LookSpec};
use crate::render::{Look, Picture};
use crate::rules::Ruleset;
use crate::rules::maps::Stratum;
use crate::table::geometry::Grid;
use crate::table::network::Network;

/// In `table`, an empty space as wide as a card.
const SPACE: &str = ".";

fn board_names(rules: &Ruleset) -> IndexSet<&str> {
    rules.boards.iter().filter(|board| board.strata.own == Stratum::Main).map(|board| &*board.name).collect()
}

impl LookReader<'_> {
    pub(super) fn check_board(&mut self, name: &Word, spec: &BoardLookSpec, look: &mut Look) {
        let rules = self.rules;
        self.require("board", name, board_names(rules));
        for field in [&spec.places.shows, &spec.routes.shows].into_iter().flatten().flatten() {
            self.require("field of a place or a route called", field, rules.cell_fields.keys());
        }
        let is_map = rules.boards.iter().any(|board| board.name == name.text && board.shape.grid == Grid::Map);
        if spec.faces_seats && is_map {
            let fault =
                Diagnostic::error("wrong-value", format!("`{name}` is a map, whose names would be upside down"));
            self.faults.push(fault.at(&name.span).help("remove `faces_seats`"));
        }
        let Some(file) = &spec.picture else { return };
        let Some(board) = rules.boards.iter().find(|board| board.name == name.text) else { return };
        if board.shape.grid == Grid::Open {
            let fault = Diagnostic::error("wrong-value", format!("`{name}` has no edges, so no picture can fill it"));
            self.faults.push(fault.at(&file.span).help("remove `picture`, or give the board a size"));
        } else if let (Some(picture), Some(network)) = (self.picture(file, look), &board.shape.network) {
            self.require_on_picture(network, &picture, file);
        }
    }

    fn require_on_picture(&mut self, network: &Network, picture: &Picture, file: &Word) {
        const TOLD: usize = 20;
        if is_placed_by_ids(network) {
            return;
        }
        let (width, height) = (f64::from(picture.width), f64::from(picture.height));
        let placed = network.loci.iter().filter_map(|locus| Some((locus, locus.at?)));
        let outside = placed.filter(|(_, [x, y])| !(0. ..=width).contains(x) || !(0. ..=height).contains(y));
        for (locus, [x, y]) in outside.take(TOLD) {
            let fault =
                Diagnostic::error("wrong-board", format!("`{}` is at {x}, {y}, which is off the picture", locus.id));
            let fault = fault.at(locus.span.as_ref().unwrap_or(&file.span));
            let fault = fault.note(format!("`{file}` is {width:.0} pixels wide and {height:.0} high"));
            self.faults.push(fault.help("count pixels from the picture's top left corner: to the right, then down"));
        }
    }

    pub(super) fn check_table(&mut self, spec: &LookSpec) {
        let rules = self.rules;
        let own_names = rules.zones.iter().map(|zone| &zone.name);
        let zones = IndexSet::<&str>::from_iter(rules.zone_rows.keys().chain(own_names).map(|name| &**name));
        spec.zones.iter().for_each(|(name, _)| self.require("zone", name, &zones));
        let (known, mut placed) = (&zones | &board_names(rules), IndexSet::new());
        for name in spec.felt.iter().flatten().flatten().filter(|name| &***name != SPACE) {
            self.require("zone or board", name, &known);
            if !placed.insert(&**name) {
                let fault = Diagnostic::error("duplicate", format!("`{name}` is on the table twice"));
                self.faults.push(fault.at(&name.span).help("name each zone and board once"));
            }
        }
    }
}
