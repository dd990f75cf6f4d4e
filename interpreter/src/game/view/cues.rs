//! What the look's cues say of the table: figures, and marks on cells and cards.
//!
//! Whatever reads a secret is left out, and so is its fault if it then fails. A script does the same for every secret
//! until it first reads one, so that something is left out tells nothing. No mark is put on a card that the viewer
//! does not know, as it would let the card be followed.

use std::sync::Arc;

use super::sight::Sight;
use super::{Datum, Detail, Spot, View};
use crate::content::spec::Per;
use crate::diagnostic::{Diagnostic, Severity};
use crate::engine::Stop;
use crate::limits;
use crate::rules::ScriptId;
use crate::rules::cues::{Cue, CueForm};
use crate::table::ids::{CardId, Cell, Seat, Thing};
use crate::value::{NONE, Value};

#[derive(Debug, Default)]
pub(crate) struct CuesView {
    /// In the order of the cues.
    pub marks: Vec<CueMark>,
    /// For the designer: a warning for each cue that failed.
    pub faults: Vec<Diagnostic>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct CueMark {
    /// In `rules.cues.all`.
    pub cue: usize,
    pub on: CueSite,
    pub value: Option<CueText>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum CueSite {
    Game,
    /// For a team, its captain.
    Seat(Seat),
    Cell(Cell),
    Card(Spot),
    Link {
        from: Spot,
        to: Spot,
    },
}

/// The author's words, and the values that go between them.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct CueText {
    /// One more than there are values.
    pub words: Arc<[String]>,
    pub values: Vec<Datum>,
}

impl CueText {
    /// `show` is given each value with its position.
    pub fn filled(&self, show: impl Fn(usize, &Datum) -> String) -> String {
        let mut text = self.words[0].clone();
        for (position, value) in self.values.iter().enumerate() {
            text += &show(position, value);
            text += &self.words[position + 1];
        }
        text
    }
}

impl View<'_> {
    pub fn cues(self) -> CuesView {
        let (rules, mut shown) = (self.rules(), CuesView::default());
        if rules.cues.all.is_empty() {
            return shown;
        }
        self.game.read(|reader| {
            let mut sight = Sight::new(reader, self.viewer, Detail::Stored);
            for (index, cue) in rules.cues.all.iter().enumerate() {
                // A warning, or a figure such as the actions left, is of no use once the game is over.
                let is_of_play = cue.warns || (matches!(cue.form, CueForm::Figure) && cue.per == Per::Game);
                if is_of_play && self.game.is_over() {
                    continue;
                }
                let mut cueing = Cueing { sight: &mut sight, index, cue, me: Seat::at(0), marks: Vec::new() };
                let done = self.seats_for(cue).into_iter().try_for_each(|me| cueing.mark_for(me));
                match done {
                    Ok(()) => shown.marks.extend(cueing.marks),
                    Err(mut fault) => {
                        fault.notes.push(format!("so the look does not show `{}`", cue.label));
                        shown.faults.push(Diagnostic { severity: Severity::Warning, ..*fault });
                    }
                }
                // All share one budget of steps, and the others are not to blame if it is gone.
                if sight.reader.is_out_of_steps() {
                    break;
                }
            }
        });
        shown
    }

    /// Each that is to be `me`.
    fn seats_for(self, cue: &Cue) -> Vec<Seat> {
        let rules = self.rules();
        match cue.per {
            Per::Seat => self.seats().collect(),
            Per::Team => self.seats().filter(|&seat| rules.captain(seat) == seat).collect(),
            _ if cue.scripts().any(|script| rules.scripts[script].profile.uses_me) => Vec::from_iter(self.seat()),
            _ => vec![Seat::at(0)],
        }
    }
}

/// `None` stands for a secret.
type UnlessSecret<T> = Result<Option<T>, Box<Diagnostic>>;

/// The working out of one cue.
struct Cueing<'c, 's, 'g> {
    sight: &'c mut Sight<'s, 'g>,
    index: usize,
    cue: &'c Cue,
    me: Seat,
    marks: Vec<CueMark>,
}

impl Cueing<'_, '_, '_> {
    fn mark_for(&mut self, me: Seat) -> Result<(), Box<Diagnostic>> {
        self.me = me;
        if let Some(when) = self.cue.when
            && self.call(when, NONE)?.is_none_or(|holds| holds == 0)
        {
            return Ok(());
        }
        match self.cue.form {
            CueForm::Figure if self.cue.per == Per::Game => self.mark(CueSite::Game, NONE)?,
            CueForm::Figure => self.mark(CueSite::Seat(me), NONE)?,
            CueForm::Tint { cells } => {
                for cell in self.items(cells, NONE)? {
                    self.mark(CueSite::Cell(Cell::of(cell)), cell)?;
                }
            }
            CueForm::Badge { cards } => {
                for (card, spot) in self.known_cards(cards, NONE)? {
                    self.mark(CueSite::Card(spot), card)?;
                }
            }
            CueForm::Link { from, to } => {
                for (card, from) in self.known_cards(from, NONE)? {
                    for (_, to) in self.known_cards(to, card)? {
                        self.mark(CueSite::Link { from: from.clone(), to }, card)?;
                    }
                }
            }
        }
        Ok(())
    }

    fn mark(&mut self, on: CueSite, subject: Value) -> Result<(), Box<Diagnostic>> {
        let mut value = None;
        if let Some(declared) = &self.cue.value {
            let mut values = Vec::new();
            for &gap in &declared.gaps {
                let Some(value) = self.call(gap, subject)? else { return Ok(()) };
                values.push(self.sight.datum(value, &self.sight.reader.rules.scripts[gap].returns));
            }
            value = Some(CueText { words: declared.words.clone(), values });
        }
        if self.marks.len() == limits::CUE_MARKS {
            return Err(self.too_many());
        }
        let mark = CueMark { cue: self.index, on, value };
        // Several seats may mark the same thing.
        if self.cue.per == Per::Game || !self.marks.contains(&mark) {
            self.marks.push(mark);
        }
        Ok(())
    }

    fn too_many(&self) -> Box<Diagnostic> {
        let fault = Diagnostic::error("limit", format!("a cue may mark {} things", limits::CUE_MARKS));
        Box::new(fault.at(&self.cue.label.span).help("mark only what is unusual"))
    }

    fn known_cards(&mut self, script: ScriptId, subject: Value) -> Result<Vec<(Value, Spot)>, Box<Diagnostic>> {
        let known = self.items(script, subject)?.into_iter().filter(|&card| self.sight.knows(CardId::of(card)));
        let is_piece = |card: &Value| self.sight.reader.table.piece(CardId::of(*card)).is_some();
        Ok(known.filter(is_piece).filter_map(|card| Some((card, self.sight.spot(CardId::of(card))?))).collect())
    }

    /// A list that is secret has none.
    fn items(&mut self, script: ScriptId, subject: Value) -> Result<Vec<Value>, Box<Diagnostic>> {
        let Some(list) = self.call(script, subject)? else { return Ok(Vec::new()) };
        let items = self.sight.reader.items(&list);
        if items.len() > limits::CUE_MARKS {
            return Err(self.too_many());
        }
        Ok(items.iter().copied().filter(|&item| item != NONE).collect())
    }

    fn call(&mut self, script: ScriptId, subject: Value) -> UnlessSecret<Value> {
        let me = self.me;
        match self.sight.unless_secret(|sight| Some(sight.reader.call(script, me, &[subject]))) {
            Some(Ok(value)) => Ok(Some(value)),
            Some(Err(Stop::Fault(fault))) => Err(fault),
            Some(Err(Stop::Asked | Stop::Finished)) | None => Ok(None),
        }
    }
}

#[cfg(test)]
mod tests;
