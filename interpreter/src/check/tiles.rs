//! Kinds that rotate, the parts of a tile, and cards with two sides.

use super::Checker;
use super::cards::CardInfo;
use crate::content::node::{Node, Word};
use crate::diagnostic::{Diagnostic, listing};
use crate::engine::show::BLANK;
use crate::rules::names::Symbol;
use crate::rules::tiles::{HEXAGON_SIDES, SQUARE_SIDES, TileParts, Turning};
use crate::rules::types::Type;
use crate::rules::{Role, domain};
use crate::table::geometry::Grid;
use crate::value::Value;

const ROTATION: &str = "rotation";
const PART: &str = "part";

impl Checker {
    pub(super) fn declare_turning(&mut self, kind: usize, name: &Word) {
        let declared = self.kinds[kind].declared.clone();
        let count = |sides: &[(Value, &str)]| sides.iter().filter(|(_, side)| declared.contains_key(*side)).count();
        let is_hex = match (count(SQUARE_SIDES), count(HEXAGON_SIDES)) {
            (0, 0) => self.rules.boards.first().is_some_and(|board| board.shape.grid == Grid::Hex),
            (square, hexagon) => hexagon > square,
        };
        let sides = if is_hex { HEXAGON_SIDES } else { SQUARE_SIDES };
        let mut edges = Vec::from_iter(sides.iter().filter_map(|(_, side)| Some(declared.get(*side)?.field)));
        let is_text = |&field: &usize| matches!(self.rules.fields[field].ty, Type::Text(_));
        let are_alike =
            edges.iter().all(is_text) || edges.iter().all(|&field| self.rules.fields[field].ty == Type::Number);
        if !edges.is_empty() && (edges.len() < sides.len() || !are_alike) {
            let names = Vec::from_iter(sides.iter().map(|(_, side)| side));
            let fault =
                Diagnostic::error("wrong-value", format!("`{name}` rotates, so it needs all its edges, of one type"));
            self.report(fault.at(&name.span).help(format!("declare {} as words, or as numbers", listing(&names, 6))));
            edges.clear();
        }
        edges.iter().for_each(|&field| self.rules.fields[field].turns = true);
        self.filled_fields.extend(&edges);
        if declared.contains_key(ROTATION) || self.has_variable(kind, ROTATION) {
            let fault = Diagnostic::error("duplicate", format!("`{name}` rotates, so it has a `rotation` already"));
            self.report(fault.at(&name.span).help("remove the one that it declares"));
        }
        let word = Word { text: ROTATION.into(), span: name.span.clone() };
        let rotation = self.field(&word, Type::Number, Role::Variable { each_turn: false, quiet: false });
        self.kinds[kind].vars.push((rotation, 0));
        self.rules.kinds[kind].turning = Some(Turning { rotation, sides, edges });
    }

    fn has_variable(&self, kind: usize, name: &str) -> bool {
        self.kinds[kind].vars.iter().any(|&(field, _)| &*self.rules.fields[field].name == name)
    }

    /// Where there are tiles, any card may stand on a part of one, unless the game has its own use for the word.
    pub(super) fn declare_part(&mut self) {
        let has_edges =
            |kind: &crate::rules::Kind| kind.turning.as_ref().is_some_and(|turning| !turning.edges.is_empty());
        let Some(tile) =
            self.rules.kinds.values().position(has_edges).filter(|_| !self.fields_named.contains_key(PART))
        else {
            return;
        };
        let Some(span) = self.rules.names.definition(Symbol::Kind(tile)).cloned() else { return };
        let values = Vec::from_iter(self.domain_texts(domain::DIRECTION).chain([""]).map(String::from));
        let ty = Type::Text(Some(self.domain("a direction", values)));
        let field =
            self.field(&Word { text: PART.into(), span }, ty, Role::Variable { each_turn: false, quiet: false });
        self.kinds.iter_mut().for_each(|kind| kind.vars.push((field, BLANK)));
        self.rules.part_field = Some(field);
    }

    /// Edges that are alike are one part, but for those that `parts` lists.
    pub(super) fn parts_of_tile(&mut self, kind: usize, values: &[(usize, Value)], listed: Option<&Node>) -> TileParts {
        let Some(Turning { sides, edges, .. }) = self.rules.kinds[kind].turning.clone() else {
            return TileParts::default();
        };
        let mut group_of = [None; HEXAGON_SIDES.len()];
        for (group, part) in listed.iter().flat_map(|listed| listed.items()).enumerate() {
            for word in part.items().iter().flat_map(|item| item.text().unwrap_or("?").split_whitespace()) {
                let fault = match sides.iter().position(|(_, side)| *side == word.replace('-', "_")) {
                    Some(side) if group_of[side].replace(group).is_none() => continue,
                    Some(_) => {
                        Diagnostic::error("duplicate", format!("`{word}` is in two parts")).help("list each edge once")
                    }
                    None => Diagnostic::error("unknown-value", format!("this tile has no edge `{word}`"))
                        .suggest(word, sides.iter().map(|(_, side)| side)),
                };
                self.report(fault.at(&part.span));
            }
        }
        let edge =
            |side: usize| values.iter().find(|(field, _)| Some(field) == edges.get(side)).map(|&(_, value)| value);
        let are_joined = |one: usize, other: usize| {
            group_of[one] == group_of[other] && (group_of[one].is_some() || edge(one) == edge(other))
        };
        std::array::from_fn(|side| (0..side).find(|&earlier| are_joined(earlier, side)).unwrap_or(side) as u8)
    }

    /// A card that is only the back of another turns back into that one, and has no copies of its own.
    pub(super) fn join_sides(&mut self, cards: &[CardInfo]) {
        for (face, back) in cards.iter().enumerate().filter_map(|(face, card)| Some((face, card.other_side.as_ref()?)))
        {
            let Some(other) = self.rules.cards.get_index_of(&back.text) else {
                let fault = Diagnostic::error("unknown-card", format!("there is no card `{back}`")).at(&back.span);
                if self.rules.origin.content.abridgement.is_none() {
                    self.report(fault.help("add it, as the other side").suggest(back, self.rules.cards.keys()));
                }
                continue;
            };
            let text = self.text(back);
            self.rules.names.note_use(Symbol::Listed { domain: domain::CARD_ID, text }, &back.span);
            self.dealt.cards.insert(other);
            self.rules.cards[face].other_side = Some(other);
            if cards[other].other_side.is_none() {
                // The back of several cards cannot tell which to turn back into, and stays as it is.
                let is_shared = self.rules.cards[other].other_side.is_some();
                self.rules.cards[other].other_side = Some(if is_shared { other } else { face });
                if !cards[other].says_copies {
                    self.rules.cards[other].copies = 0;
                }
            }
        }
    }
}
