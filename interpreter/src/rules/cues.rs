//! What a look shows of all that the rules know. Its scripts are among the ruleset's, and only a view runs them.

use std::sync::Arc;

use super::ScriptId;
use crate::content::node::Word;
use crate::content::spec::Per;
use crate::diagnostic::Diagnostic;

#[derive(Debug, Default)]
pub(crate) struct Cues {
    /// The sound ones: figures, tints, badges and then links.
    pub all: Vec<Cue>,
    /// These are faults of the look, and the game can be played in spite of them.
    pub faults: Vec<Diagnostic>,
}

#[derive(Debug)]
pub(crate) struct Cue {
    pub label: Word,
    pub form: CueForm,
    /// It takes the cell or the card, if there is one.
    pub value: Option<CueValue>,
    pub when: Option<ScriptId>,
    /// Who `me` is: each seat, each team's captain, or for the game the viewer.
    pub per: Per,
    pub warns: bool,
    /// A sentence for the legend.
    pub text: Option<String>,
    pub color: Option<Word>,
    pub symbol: Option<Word>,
    /// Indexes of `rules.vars`.
    pub instead_of: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum CueForm {
    Figure,
    Tint { cells: ScriptId },
    Badge { cards: ScriptId },
    Link { from: ScriptId, to: ScriptId },
}

/// Words with gaps, and a script for each gap. `${a} of ${b}` has the words "", " of " and "".
#[derive(Debug)]
pub(crate) struct CueValue {
    pub words: Arc<[String]>,
    pub gaps: Vec<ScriptId>,
}

impl Cue {
    pub fn scripts(&self) -> impl Iterator<Item = ScriptId> {
        let of_form = match self.form {
            CueForm::Figure => vec![],
            CueForm::Tint { cells: script } | CueForm::Badge { cards: script } => vec![script],
            CueForm::Link { from, to } => vec![from, to],
        };
        let of_value = self.value.iter().flat_map(|value| &value.gaps).copied();
        of_form.into_iter().chain(self.when).chain(of_value)
    }
}

impl Cues {
    /// Whether a figure takes the place of this variable.
    pub fn stand_for(&self, var: usize) -> bool {
        self.all.iter().any(|cue| cue.instead_of.contains(&var))
    }
}
