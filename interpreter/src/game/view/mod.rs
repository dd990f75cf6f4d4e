//! All that one viewer may know of a game. Front ends draw from this and from the ruleset, which is public, so a
//! secret is kept here or not at all.
//!
//! Each part of a [`View`] is plain data, and is worked out only when it is asked for. No part holds a card's
//! number on the table, since the order in which cards were made would tell their faces: a card is known by the
//! [`Spot`] where it lies.

mod asking;
mod card;
mod covered;
mod cues;
mod datum;
mod echo;
mod json;
mod layout;
mod log;
mod places;
mod question;
mod score;
mod showing;
mod sight;
mod story;
mod teams;
mod wording;

pub(crate) use asking::{Concern, question_for};
pub(crate) use card::{CardView, ClueView, FieldChange, KnownCard};
pub(crate) use covered::{COVERED, covered_fields, covered_text, uncovered_abilities};
pub(crate) use cues::{CueMark, CueSite, CuesView};
pub(crate) use datum::Datum;
pub(crate) use layout::{BoardView, Layout, VarView, ZoneView};
pub(crate) use log::LogLine;
pub(crate) use places::{Ground, Spot};
pub(crate) use question::{Asked, CardPointer, ListPointer, MoveView, Pointer, QuestionView, WordView};
pub(crate) use score::ScoreView;
pub(crate) use showing::Showing;
pub(crate) use sight::Detail;
pub(crate) use story::StoryLine;
pub(crate) use teams::{ScoreColumn, TeamView};

use super::Game;
pub(crate) use super::readings::VarHolder;
pub(crate) use crate::engine::log::{LineKind, Viewer};
pub(crate) use crate::engine::words::{Filling, Sentence};
use crate::rules::Ruleset;
pub(crate) use crate::rules::places::{ZoneRole, held_by};
use crate::table::ids::Seat;

#[derive(Clone, Copy)]
pub(crate) struct View<'g> {
    game: &'g Game,
    viewer: Viewer,
}

impl Game {
    pub(crate) fn seen_by(&self, viewer: Viewer) -> View<'_> {
        View { game: self, viewer }
    }
}

impl<'g> View<'g> {
    pub fn rules(self) -> &'g Ruleset {
        &self.game.rules
    }

    /// The viewer's own.
    pub fn seat(self) -> Option<Seat> {
        match self.viewer {
            Viewer::Seat(seat) => Some(seat),
            Viewer::Referee | Viewer::Spectator => None,
        }
    }

    pub fn seats(self) -> impl ExactSizeIterator<Item = Seat> + use<> {
        self.game.seats()
    }

    /// Whether a seat has conceded or been eliminated.
    pub fn is_out(self, seat: Seat) -> bool {
        !self.game.table.is_playing(seat)
    }

    /// `None` once the game is over, and while another seat is asked in secret or asked to react.
    pub fn to_move(self) -> Option<Seat> {
        let waiting = self.game.waiting()?;
        if waiting.is_private && !self.may_know_what_is_asked_of(waiting.seat) {
            return None;
        }
        Some(waiting.seat)
    }

    fn may_know_what_is_asked_of(self, seat: Seat) -> bool {
        self.viewer == Viewer::Referee || self.viewer == Viewer::Seat(seat)
    }
}
