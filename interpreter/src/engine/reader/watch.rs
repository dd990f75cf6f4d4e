//! Noting whether scripts read anything that a viewer does not know. If they do not, their result is no secret.
//!
//! Only [`Engine::Rhai`](crate::engine::Engine) can be watched, as compiled code reads the table directly.

use std::cell::RefCell;

use crate::engine::log::Viewer;
use crate::engine::{Reader, Run};
use crate::rules::{Role, field};
use crate::table::Table;
use crate::table::ids::{CardId, Thing};
use crate::value::Value;

pub(crate) struct SecretWatch {
    viewer: Viewer,
    /// The table whose knowledge counts, if scripts go on to change the one that they read.
    frozen: Option<Table>,
    /// The modifiers of hidden cards are left out, and so cannot count.
    mutes_hidden_cards: bool,
    glance: RefCell<Glance>,
}

/// What has been read that the viewer does not know.
#[derive(Clone, Debug, Default)]
pub(crate) struct Glance {
    /// The cards whose faces were, in order.
    pub faces: Vec<CardId>,
    /// Whether anything else was: a variable, a covered field or a roll.
    pub has_more: bool,
}

impl Glance {
    pub fn is_empty(&self) -> bool {
        self.faces.is_empty() && !self.has_more
    }

    fn add_face(&mut self, card: CardId) {
        if let Err(place) = self.faces.binary_search(&card) {
            self.faces.insert(place, card);
        }
    }

    pub fn add(&mut self, other: &Self) {
        other.faces.iter().for_each(|&card| self.add_face(card));
        self.has_more |= other.has_more;
    }
}

impl SecretWatch {
    pub fn new(viewer: Viewer) -> Self {
        Self { viewer, frozen: None, mutes_hidden_cards: false, glance: RefCell::default() }
    }

    /// By what the viewer knows at this table, whatever scripts show it later.
    pub fn frozen_at(self, table: &Table) -> Self {
        Self { frozen: Some(table.clone()), ..self }
    }

    pub fn without_hidden_modifiers(self) -> Self {
        Self { mutes_hidden_cards: true, ..self }
    }
}

impl Reader<'_> {
    pub fn start_watch(&mut self, watch: SecretWatch) {
        self.work.watch = Some(Box::new(watch));
        self.work.cache.clear();
    }

    /// Since this was last asked.
    pub fn take_glance(&mut self) -> Glance {
        let glance = self.work.watch.as_ref().map(|watch| watch.glance.take()).unwrap_or_default();
        // A cached result would hide the same reading from the next who asks.
        if !glance.is_empty() {
            self.work.cache.clear();
        }
        glance
    }

    #[inline(always)]
    pub(in crate::engine) fn glance_at(&self, card: CardId, field: usize) {
        if let Some(watch) = &self.work.watch {
            self.note_field(watch, card, field);
        }
    }

    #[inline(always)]
    pub(in crate::engine) fn glance_at_each(&self, cards: impl Iterator<Item = CardId>, field: usize) {
        if let Some(watch) = &self.work.watch {
            cards.for_each(|card| self.note_field(watch, card, field));
        }
    }

    /// Any card in play might be one that modifies a value.
    #[inline(always)]
    pub(super) fn glance_at_modifiers(&self) {
        if self.work.watch.as_ref().is_some_and(|watch| !watch.mutes_hidden_cards) {
            self.glance_at_each(self.table.in_play().iter().copied(), field::ID);
        }
    }

    #[inline(always)]
    pub(super) fn glance_at_var(&self, var: usize, holder: Value) {
        if let Some(watch) = &self.work.watch {
            let knowers = self.rules.knowers_of_var(watch.frozen.as_ref().unwrap_or(self.table), var, holder);
            watch.glance.borrow_mut().has_more |= !watch.viewer.is_among(knowers);
        }
    }

    #[cold]
    fn note_field(&self, watch: &SecretWatch, card: CardId, field: usize) {
        let is_older = |frozen: &&Table| card.index() < frozen.pieces().len();
        let table = watch.frozen.as_ref().filter(is_older).unwrap_or(self.table);
        if watch.viewer.is_among(self.rules.knowers_of_field(table, card, field)) {
            return;
        }
        let mut glance = watch.glance.borrow_mut();
        if self.rules.fields[field].role == Role::Printed && !watch.viewer.is_among(table.knowers(card)) {
            glance.add_face(card);
        } else {
            glance.has_more = true;
        }
    }
}

impl Run<'_> {
    /// Nobody knows what chance will bring.
    #[inline(always)]
    pub(in crate::engine) fn glance_at_chance(&mut self) {
        if let Some(watch) = &mut self.work.watch {
            watch.glance.get_mut().has_more = true;
        }
    }
}
