//! The scripts of the look. They are checked after the rules' own, and their faults are kept apart: a cue that has
//! one is left out, and the rules are none the worse.

use super::Checker;
use super::scripts::{Gives, Replaced, Setting};
use super::typing::Fragment;
use crate::content::look::{BadgeSpec, FigureSpec, LinkSpec, TintSpec};
use crate::content::node::{Snippet, Word};
use crate::content::spec::Per;
use crate::diagnostic::{Diagnostic, Span};
use crate::limits;
use crate::rules::ScriptId;
use crate::rules::cues::{Cue, CueForm, CueValue};
use crate::rules::tree::{Op, Term};
use crate::rules::types::Type;
use crate::syntax::parse_script;
use crate::syntax::tree::{Expr, Form, Statement};

impl Checker {
    /// The rules must have no error, unless this is for an editor.
    pub(super) fn check_cues(&mut self) {
        let content = self.rules.origin.content.clone();
        let look = &content.look;
        // That a look names a card does not bring it into the game.
        let dealt = std::mem::take(&mut self.dealt);
        let scopes = match look.value::<Snippet>("functions") {
            Some(functions) => self.apart(&functions.span, |checker| vec![checker.scope(&functions)]),
            None => Some(Vec::new()),
        };
        if let Some(scopes) = scopes {
            let mut cues = CueChecker { checker: self, plain: Setting { scopes, ..Setting::default() }, count: 0 };
            cues.section("figures", CueChecker::figure);
            cues.section("tints", CueChecker::tint);
            cues.section("badges", CueChecker::badge);
            cues.section("links", CueChecker::link);
        }
        self.dealt = dealt;
    }

    /// Checks something that is written at `span`. `None` if it has an error.
    fn apart<T>(&mut self, span: &Span, check: impl FnOnce(&mut Self) -> T) -> Option<T> {
        let (first_fault, first_script) = (self.faults.len(), self.rules.scripts.len());
        let checked = check(self);
        let faults = self.faults.split_off(first_fault);
        let is_sound = !faults.iter().any(Diagnostic::is_error);
        faults.into_iter().for_each(|fault| self.report_of_look(span, fault));
        if is_sound || self.notes.is_some() {
            return Some(checked);
        }
        // Or a function at fault would pass for sound with the next cue that calls it.
        self.forget_scripts(first_script);
        None
    }

    /// An inherited cue may not fit the rules that were laid over it, nor a built-in one those of an earlier edition.
    fn report_of_look(&mut self, written_at: &Span, fault: Diagnostic) {
        let content = &self.rules.origin.content;
        let is_of_later_edition = content.folders.last().is_some_and(|game| {
            let mut built_in = content.look.sources.iter().filter(|(file, _)| file.bundled);
            content.edition() < game.latest_edition()
                && built_in.any(|(_, source)| std::sync::Arc::ptr_eq(source, &written_at.source))
        });
        let is_known = self.rules.cues.faults.iter().any(|known| known.is_same_as(&fault));
        if content.look.is_on_top(written_at) && !is_of_later_edition && !is_known {
            self.rules.cues.faults.push(fault);
        }
    }
}

/// Each of its methods gives `None` once it has found an error.
struct CueChecker<'c> {
    checker: &'c mut Checker,
    /// With the look's own functions in sight.
    plain: Setting,
    count: usize,
}

impl CueChecker<'_> {
    fn section<T: serde::de::DeserializeOwned>(&mut self, key: &str, check: fn(&mut Self, &Word, T) -> Option<Cue>) {
        for (label, spec) in self.checker.rules.origin.content.look.section::<T>(key).0 {
            self.count += 1;
            if self.count == limits::CUES + 1 {
                let message = format!("a look may have {} figures, tints, badges and links", limits::CUES);
                let fault = Diagnostic::error("limit", message).help("let one with a `value` do the work of several");
                self.checker.rules.cues.faults.push(fault.at(&label.span));
            } else if self.count <= limits::CUES {
                let cue = check(self, &label, spec);
                self.checker.rules.cues.all.extend(cue);
            }
        }
    }

    fn figure(&mut self, label: &Word, spec: FigureSpec) -> Option<Cue> {
        if spec.value.is_none() && spec.when.is_none() {
            return self.lacks(label, "value", "game.round");
        }
        let value = self.value(&spec.value, &self.plain.clone());
        let instead_of = spec.instead_of.iter().filter_map(|name| self.variable(name)).collect();
        let cue = self.cue(label, Some(CueForm::Figure), &spec.when, spec.per)?;
        Some(Cue { value: value?, warns: spec.warns, instead_of, ..cue })
    }

    fn tint(&mut self, label: &Word, spec: TintSpec) -> Option<Cue> {
        let Some(cells) = &spec.cells else { return self.lacks(label, "cells", "board.empty") };
        let cells = self.script(cells, &self.plain.reading("a look", Gives::Is(Type::Cell.list())));
        let value = self.value(&spec.value, &self.plain.with("cell", Type::Cell));
        let cue = self.cue(label, cells.map(|cells| CueForm::Tint { cells }), &spec.when, spec.per)?;
        Some(Cue { value: value?, warns: spec.warns, text: spec.text, color: spec.color, symbol: spec.symbol, ..cue })
    }

    fn badge(&mut self, label: &Word, spec: BadgeSpec) -> Option<Cue> {
        let Some(cards) = &spec.cards else { return self.lacks(label, "cards", "me.hand") };
        let cards = self.cards(cards, &self.plain.clone());
        let value = self.value(&spec.value, &self.with_one_of(cards));
        let cue = self.cue(label, cards.map(|cards| CueForm::Badge { cards }), &spec.when, spec.per)?;
        Some(Cue { value: value?, warns: spec.warns, text: spec.text, color: spec.color, symbol: spec.symbol, ..cue })
    }

    fn link(&mut self, label: &Word, spec: LinkSpec) -> Option<Cue> {
        let Some(from) = &spec.from else { return self.lacks(label, "from", "board.cards") };
        let from = self.cards(from, &self.plain.clone());
        let Some(to) = &spec.to else { return self.lacks(label, "to", "card.adjacent") };
        let to = self.cards(to, &self.with_one_of(from));
        let form = from.zip(to).map(|(from, to)| CueForm::Link { from, to });
        let cue = self.cue(label, form, &spec.when, spec.per)?;
        Some(Cue { text: spec.text, color: spec.color, ..cue })
    }

    /// With what every sort has.
    fn cue(&mut self, label: &Word, form: Option<CueForm>, when: &Option<Snippet>, per: Option<Per>) -> Option<Cue> {
        let when = match when {
            Some(when) => Some(self.script(when, &self.plain.condition())?),
            None => None,
        };
        let per = per.unwrap_or(Per::Game);
        if matches!(per, Per::Card | Per::Cell) {
            let fault = Diagnostic::error("wrong-value", format!("`{label}` can be per `seat`, `team` or `game`"));
            let help = "for something on each card use `badges`, and on each cell `tints`";
            self.checker.report_of_look(&label.span, fault.at(&label.span).help(help));
            return None;
        }
        Some(Cue {
            label: label.clone(),
            form: form?,
            value: None,
            when,
            per,
            warns: false,
            text: None,
            color: None,
            symbol: None,
            instead_of: Vec::new(),
        })
    }

    fn lacks(&mut self, label: &Word, key: &str, example: &str) -> Option<Cue> {
        let fault = Diagnostic::error("missing-key", format!("`{label}` has no `{key}`")).at(&label.span);
        self.checker.report_of_look(&label.span, fault.help(format!("add a script, as in `{key}: {example}`")));
        None
    }

    fn variable(&mut self, name: &Word) -> Option<usize> {
        let vars = &self.checker.rules.vars;
        let found = vars.get_index_of(&name.text);
        if found.is_none() {
            let fault = Diagnostic::error("unknown-name", format!("there is no variable `{name}`")).at(&name.span);
            let fault = fault.suggest(name, vars.keys());
            self.checker.report_of_look(&name.span, fault);
        }
        found
    }

    fn script(&mut self, snippet: &Snippet, setting: &Setting) -> Option<ScriptId> {
        self.checker.apart(&snippet.span, |checker| checker.script(snippet, setting))
    }

    fn cards(&mut self, snippet: &Snippet, setting: &Setting) -> Option<ScriptId> {
        self.script(snippet, &setting.reading("a look", Gives::Is(Type::CARD.list())))
    }

    /// `card` is one of those that a script gives, and of their kind if they have one.
    fn with_one_of(&self, cards: Option<ScriptId>) -> Setting {
        let ty = match cards.map(|script| as_written(&self.checker.rules.scripts[script].tree.body).scalar()) {
            Some(card @ Type::Card(_)) => card.clone(),
            Some(_) => Type::CARD,
            None => Type::Unknown,
        };
        self.plain.with("card", ty)
    }

    /// A text with values in it is taken apart, so that each front end can word the values in its own way.
    fn value(&mut self, snippet: &Option<Snippet>, setting: &Setting) -> Option<Option<CueValue>> {
        let Some(snippet) = snippet else { return Some(None) };
        let setting = setting.reading("a look", Gives::Something);
        let whole = self.script(snippet, &setting)?;
        let block = parse_script(snippet).ok();
        let Some([Statement::Expr(Expr { form: Form::Template(parts), .. })]) =
            block.as_ref().map(|block| block.statements.as_slice())
        else {
            return Some(Some(CueValue { words: [String::new(), String::new()].into(), gaps: vec![whole] }));
        };
        let (mut words, mut gaps, mut since_gap) = (Vec::new(), Vec::new(), String::new());
        for part in parts {
            if let Form::Text(text) = &part.form {
                since_gap += text;
                continue;
            }
            let replaced = Replaced::of(snippet);
            let check = |checker: &mut Checker| checker.add_script(snippet, &setting, Fragment::Expr(part), &replaced);
            gaps.push(self.checker.apart(&snippet.span, check)?);
            words.push(std::mem::take(&mut since_gap));
        }
        words.push(since_gap);
        Some(Some(CueValue { words: words.into(), gaps }))
    }
}

/// The type of a script's result before it was taken as the one that is wanted.
fn as_written(term: &Term) -> &Type {
    match &*term.op {
        Op::As(inner) => as_written(inner),
        Op::Block(terms) if terms.len() == 1 => as_written(&terms[0]),
        _ => &term.ty,
    }
}
