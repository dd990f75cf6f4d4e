//! Checking one script of the YAML for one set of parameters. A kind's script is checked once for all
//! of its cards, and an ability's once for each set of values that it is listed with.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::typing::{Fragment, Typing};
use super::{Checker, Probe, passes};
use crate::content::node::Snippet;
use crate::diagnostic::{Diagnostic, Error, Result, Span, SpanIdentity};
use crate::engine::api::Effect;
use crate::rules::tree::{Op, Term, Tree};
use crate::rules::types::Type;
use crate::rules::{Profile, Script, ScriptId};
use crate::syntax::parse_script;
use crate::syntax::tree::{Form, Operator, Statement};
use crate::value::Value;

pub(super) type Parameters = Vec<(Arc<str>, Type)>;
/// An ability's parameters, with their values.
pub(super) type Constants = Arc<[(Arc<str>, Type, Value)]>;

/// What a script must give.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Gives {
    Nothing,
    Is(Type),
    /// A list to choose from.
    Options,
    /// Any value.
    Something,
    /// As a function: a value or none.
    Whatever,
}

/// All that a script's meaning depends on beside its text.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Setting {
    pub parameters: Parameters,
    pub constants: Constants,
    /// The scopes of functions in sight beside the ruleset's, the nearest last.
    pub scopes: Vec<usize>,
    pub gives: Gives,
    /// "a condition", for a script that may only read; `None` for one that may do anything.
    pub only_reads: Option<&'static str>,
    pub may_ask: bool,
}

impl Default for Setting {
    fn default() -> Self {
        Self {
            parameters: Vec::new(),
            constants: Arc::default(),
            scopes: Vec::new(),
            gives: Gives::Nothing,
            only_reads: None,
            may_ask: true,
        }
    }
}

impl Setting {
    pub fn with(&self, name: &str, ty: Type) -> Self {
        let mut setting = self.clone();
        setting.parameters.push((name.into(), ty));
        setting
    }

    pub fn reading(&self, what: &'static str, gives: Gives) -> Self {
        Self { gives, only_reads: Some(what), ..self.clone() }
    }

    pub fn condition(&self) -> Self {
        self.reading("a condition", Gives::Is(Type::Bool))
    }
}

/// What `replaced(…)` calls.
#[derive(Clone)]
pub(super) enum Replaced {
    Nothing,
    /// Earlier scripts, the latest first.
    Scripts(Vec<Snippet>),
    Function(usize),
}

impl Replaced {
    /// The scripts that later layers wrote this one over.
    pub fn of(snippet: &Snippet) -> Self {
        Self::scripts(earlier_scripts(snippet).cloned().collect())
    }

    fn scripts(earlier: Vec<Snippet>) -> Self {
        if earlier.is_empty() { Self::Nothing } else { Self::Scripts(earlier) }
    }
}

fn earlier_scripts(snippet: &Snippet) -> impl Iterator<Item = &Snippet> {
    std::iter::successors(snippet.replaced.as_deref(), |earlier| earlier.replaced.as_deref())
}

/// What callers need to know of a script.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Summary {
    pub returns: Type,
    pub effect: Effect,
    pub uses_me: bool,
    /// The domain that each text parameter is used as, so that a caller's text is checked too.
    pub domains: Vec<(usize, usize)>,
}

impl Summary {
    /// Of a script that does nothing else.
    pub fn giving(returns: Type) -> Self {
        Self { returns, effect: Effect::Reads, uses_me: false, domains: Vec::new() }
    }
}

#[derive(Default)]
pub(super) struct Scripts {
    known: FxHashMap<(SpanIdentity, Setting), ScriptId>,
    /// For each of the ruleset's scripts.
    pub summaries: Vec<Summary>,
    /// The card whose scripts are being checked.
    pub card: Option<Span>,
}

impl Checker {
    pub(super) fn script(&mut self, snippet: &Snippet, setting: &Setting) -> ScriptId {
        self.script_over(snippet, setting, None)
    }

    /// `default` is what `replaced()` calls if no mod has replaced anything.
    pub(super) fn script_over(&mut self, snippet: &Snippet, setting: &Setting, default: Option<&Snippet>) -> ScriptId {
        self.script_replacing(snippet, setting, earlier_scripts(snippet).chain(default).cloned().collect())
    }

    pub(super) fn script_replacing(&mut self, snippet: &Snippet, setting: &Setting, earlier: Vec<Snippet>) -> ScriptId {
        let key = (snippet.span.identity(), setting.clone());
        if let Some(&known) = self.scripts.known.get(&key) {
            return known;
        }
        let replaced = Replaced::scripts(earlier);
        let id = match parse_script(snippet) {
            Ok(block) => self.add_script(snippet, setting, Fragment::Block(&block), &replaced),
            Err(fault) => {
                self.report(fault);
                match self.mended_script(snippet) {
                    Some((mended, block)) => self.add_script(&mended, setting, Fragment::Block(&block), &replaced),
                    None => self.reserve_script(snippet, &setting.parameters),
                }
            }
        };
        self.scripts.known.insert(key, id);
        id
    }

    pub(super) fn add_script(
        &mut self,
        snippet: &Snippet,
        setting: &Setting,
        fragment: Fragment,
        replaced: &Replaced,
    ) -> ScriptId {
        let id = self.reserve_script(snippet, &setting.parameters);
        let (tree, summary) = Typing::run(self, snippet, setting, fragment, replaced);
        self.define_script(id, tree, summary);
        id
    }

    /// A script that is yet to be checked, or that does not parse.
    pub(super) fn reserve_script(&mut self, source: &Snippet, parameters: &Parameters) -> ScriptId {
        let body = Term::new(Op::Faulty(Vec::new()), Type::Unknown, &(0..0));
        self.scripts.summaries.push(Summary::giving(Type::Unknown));
        self.rules.scripts.push(Script {
            source: source.clone(),
            tree: Tree { body, mentions: Vec::new(), words: Vec::new() },
            parameters: parameters.iter().map(|(_, ty)| ty.clone()).collect(),
            returns: Type::Unknown,
            modifiable: None,
            profile: Profile::default(),
        });
        self.rules.scripts.len() - 1
    }

    pub(super) fn define_script(&mut self, id: ScriptId, tree: Tree, summary: Summary) {
        self.rules.scripts[id].tree = tree;
        self.rules.scripts[id].returns = summary.returns.clone();
        self.rules.scripts[id].profile = passes::profile(&self.rules, &self.rules.scripts[id], summary.effect);
        self.scripts.summaries[id] = summary;
    }

    /// Drops the scripts from `first` on, to be checked again when they are next needed.
    pub(super) fn forget_scripts(&mut self, first: ScriptId) {
        self.rules.scripts.truncate(first);
        self.scripts.summaries.truncate(first);
        self.scripts.known.retain(|_, &mut id| id < first);
        self.functions.forget_instances(first);
    }

    pub(super) fn probe(&mut self, snippet: &Snippet) -> Result<Probe> {
        self.names_all_seats = true;
        let (block, setting) = (parse_script(snippet)?, Setting::default().reading("a question", Gives::Something));
        let script = self.add_script(snippet, &setting, Fragment::Block(&block), &Replaced::Nothing);
        let faults = self.take_faults();
        if faults.iter().any(Diagnostic::is_error) {
            return Err(Error(faults));
        }
        let sides = match block.statements.as_slice() {
            [Statement::Expr(expr)] => match &expr.form {
                Form::Binary { left, operator, right, .. } if Operator::is_comparison(*operator) => Some(
                    [left, right]
                        .map(|side| self.add_script(snippet, &setting, Fragment::Expr(side), &Replaced::Nothing)),
                ),
                _ => None,
            },
            _ => None,
        };
        self.faults.clear();
        Ok(Probe { script, sides })
    }
}
