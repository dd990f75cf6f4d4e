//! Which card a row is: a new one, or in a mod a known one.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::tab::Cell;
use crate::content::ids::free_id;
use crate::content::layers::Content;
use crate::content::names::{CardFinder, composed, distinct_id, is_id, is_one_word, joined, spelling};
use crate::content::node::Node;
use crate::diagnostic::{Diagnostic, Span, listing};

pub(super) struct RowIdentity<'a> {
    /// That of a new row may still change, if a card of another name has it.
    pub id: Arc<str>,
    /// The cell that says which card it is.
    pub place: Span,
    /// The known card that the row changes.
    pub old: Option<&'a Node>,
}

/// Identifies the rows of one file.
pub(super) struct RowIdentifier<'a> {
    content: &'a Content,
    /// The cards that a row may change, which only a mod's may.
    known: Option<CardFinder>,
    /// Where each id first stood, with the spelling of each name that gave it. An id that is written has none.
    seen: FxHashMap<(Arc<str>, Option<String>), Span>,
    numbers: FxHashMap<String, usize>,
    /// How many cards of each kind have had no name.
    nameless: FxHashMap<String, usize>,
}

impl<'a> RowIdentifier<'a> {
    pub fn new(content: &'a Content, in_mod: bool) -> Self {
        let named = content.cards.iter().map(|(id, card)| (&**id, card.get("name").and_then(Node::text)));
        let known = in_mod.then(|| CardFinder::new(named));
        Self {
            content,
            known,
            seen: FxHashMap::default(),
            numbers: FxHashMap::default(),
            nameless: FxHashMap::default(),
        }
    }

    pub fn by_id(&mut self, cell: &Cell, place: Span) -> Result<RowIdentity<'a>, Diagnostic> {
        let text = &*cell.text;
        let in_use = self.content.id_in_use(text);
        if let Some(card) = self.content.cards.get_index_of(in_use).filter(|_| self.known.is_some()) {
            return self.known_card(card, place);
        }
        // An id that is spelt as one is taken at its word, as a new card may share a name with an old one.
        let could_be_name = !is_id(text) || text.contains(char::is_uppercase);
        if could_be_name && let Some(card) = self.find(text, &place)? {
            return self.known_card(card, place);
        }
        let id = if is_one_word(text) { text.into() } else { joined(text, "-") };
        // Ids that differ only in their marks, as an export may have them, keep those.
        let is_taken = self.content.cards.contains_key(&*id) || self.seen.contains_key(&(id.as_str().into(), None));
        let id = if is_taken && is_id(text) { text.into() } else { id.into() };
        self.first_sight(RowIdentity { id, place, old: None }, None)
    }

    pub fn by_name(
        &mut self,
        cell: &Cell,
        place: Span,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<RowIdentity<'a>, Diagnostic> {
        let name = cell.shown();
        if let Some(card) = self.find(name, &place)? {
            return self.known_card(card, place);
        }
        if let Some(&[card]) = self.known.as_ref().map(|known| known.nearly_called(name)) {
            let other = &self.content.cards.keys()[card];
            let message = format!("`{name}` is a new card, as only punctuation sets it apart from the card `{other}`");
            let help = "to change that card, spell its name exactly; a new card with an `id` gets no warning";
            warnings.push(Diagnostic::warning("ambiguous-value", message).at(&place).help(help));
        }
        let identity = RowIdentity { id: joined(&cell.text, "-").into(), place, old: None };
        let plain_id = joined(&composed(&cell.text), "-").into();
        self.note(plain_id, Some(spelling(name)), &identity)?;
        Ok(identity)
    }

    /// For a tab in which a name may come twice: always a new card, numbered if need be.
    pub fn numbered(&mut self, name: &str, place: Span) -> RowIdentity<'a> {
        let is_taken = |id: &str| self.content.cards.contains_key(id) || self.seen.contains_key(&(id.into(), None));
        let id = free_id(&distinct_id(name), &mut self.numbers, is_taken);
        self.seen.insert((id.clone(), None), place.clone());
        RowIdentity { id, place, old: None }
    }

    /// A card with no name is called after its kind: `question-1`, `question-2`.
    pub fn nameless(&mut self, kind: &str, place: Span) -> RowIdentity<'a> {
        let count = self.nameless.entry(kind.into()).or_default();
        *count += 1;
        let name = format!("{kind} {count}");
        self.numbered(&name, place)
    }

    pub fn find(&self, name: &str, place: &Span) -> Result<Option<usize>, Diagnostic> {
        let cards = self.known.as_ref().map(|known| known.called(name)).unwrap_or_default();
        if cards.len() <= 1 {
            return Ok(cards.first().copied());
        }
        let with_that_id = self.content.cards.get_index_of(&*joined(name, "-"));
        if with_that_id.is_some_and(|card| cards.contains(&card)) {
            return Ok(with_that_id);
        }
        let ids = Vec::from_iter(cards.iter().map(|&card| self.content.cards.keys()[card].clone()));
        Err(Diagnostic::error("ambiguous-value", format!("several cards are called `{name}`"))
            .at(place)
            .help(format!("say which in a column `id`: {}", listing(&ids, 12))))
    }

    fn known_card(&mut self, card: usize, place: Span) -> Result<RowIdentity<'a>, Diagnostic> {
        let (id, old) = (self.content.cards.keys()[card].clone(), &self.content.cards[card]);
        self.first_sight(RowIdentity { id, place, old: Some(old) }, None)
    }

    fn first_sight(&mut self, row: RowIdentity<'a>, name: Option<String>) -> Result<RowIdentity<'a>, Diagnostic> {
        self.note(row.id.clone(), name, &row)?;
        Ok(row)
    }

    fn note(&mut self, id: Arc<str>, name: Option<String>, row: &RowIdentity) -> Result<(), Diagnostic> {
        let Some(earlier) = self.seen.insert((id, name), row.place.clone()) else { return Ok(()) };
        let fault = Diagnostic::error("duplicate", format!("two rows are the card `{}`", row.id)).at(&row.place);
        Err(fault.label(&earlier, "first here").help("keep one, or give each an `id` of its own"))
    }
}
