//! From merged files to a [`Ruleset`], reporting every independent mistake on the way.
//!
//! Declarations come first (`declarations`, `boards`, `maps`, `zones`, `kinds`, `cards`), then every script (`behaviour`,
//! `flow`). A few scripts are then run (`formulas`, `soundness`, `deck_limits`). `typing` makes a script's typed tree,
//! and `passes` asks questions of that.

mod arguments;
mod at_load;
mod behaviour;
mod boards;
mod cards;
mod cues;
mod deck_limits;
mod declarations;
pub(crate) mod editing;
mod flow;
mod formulas;
mod functions;
mod kinds;
mod lattice;
pub(crate) mod literals;
mod loans;
mod maps;
mod mods;
mod passes;
mod scripts;
mod secrets;
mod soundness;
mod spellings;
mod strategies;
mod teams;
#[cfg(test)]
mod tests;
mod tiles;
#[cfg(test)]
mod tree_tests;
mod typing;
mod unused;
mod zones;

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use rustc_hash::{FxHashMap, FxHashSet};

use crate::content::de;
use crate::content::names::{composed, is_id};
use crate::content::node::{Node, Snippet, Word};
use crate::content::sheet::advice;
use crate::content::spec::RulesetSpec;
use crate::diagnostic::{Diagnostic, Error, Result, Span};
use crate::engine::show::ENGINE_TEXTS;
use crate::engine::words::unused_translations;
use crate::rules::names::Symbol;
use crate::rules::types::{Type, Which};
use crate::rules::{Bulk, ByName, Domain, Origin, Role, Ruleset, ScriptId};
use crate::syntax::RESERVED;
use crate::table::Table;
use crate::table::geometry::DIRECTIONS;
use crate::value::Value;

/// An expression to be asked of a table, as by `expect` in a scenario.
#[derive(Clone, Debug)]
pub(crate) struct Probe {
    pub script: ScriptId,
    /// The two sides, if it is a comparison.
    pub sides: Option<[ScriptId; 2]>,
}

/// Whether Rhai keeps a word for itself, so that nothing may be called so.
pub(crate) fn is_reserved(word: &str) -> bool {
    let keywords = "let const if else switch while loop for in break continue return fn true false debug";
    RESERVED.contains(&word) || keywords.split(' ').any(|keyword| keyword == word)
}

pub(crate) fn build(origin: Origin) -> Result<Ruleset> {
    build_with_probes(origin, &[]).map(|(rules, _)| rules)
}

/// The expressions are checked last, so a table of the plain ruleset is a table of this one too.
pub(crate) fn build_with_probes(origin: Origin, expressions: &[Snippet]) -> Result<(Ruleset, Vec<Result<Probe>>)> {
    let _ration = crate::diagnostic::SuggestionRation::start();
    let mut checker = Checker::run(origin);
    let faults = Vec::from_iter(checker.take_faults().into_iter().map(advice::on_prose_as_script));
    if faults.iter().any(Diagnostic::is_error) {
        return Err(Error(faults));
    }
    checker.rules.warnings = faults;
    checker.rules.warnings.extend(unused_translations(&checker.rules));
    let probes = expressions.iter().map(|expression| checker.probe(expression)).collect();
    // The workspaces that ran scripts at load know nothing of what has been added since.
    checker.rules.uid = new_uid();
    Ok((checker.rules, probes))
}

fn new_uid() -> u64 {
    static BUILT: AtomicU64 = AtomicU64::new(1);
    BUILT.fetch_add(1, Ordering::Relaxed)
}

fn bulk_of(rules: &Ruleset) -> Bulk {
    let cards = || rules.cards.values();
    let names = cards().flat_map(|card| [&card.name, &card.id]).chain(rules.vars.keys());
    let names = names.chain(rules.fields.iter().map(|field| &field.name));
    let names =
        names.chain(rules.zones.iter().map(|zone| &zone.name)).chain(rules.boards.iter().map(|board| &board.name));
    let abilities = cards().map(|card| card.triggers.len() + card.reactions.len() + card.modifiers.len());
    /// The usual charge for a line of the log covers names of this length.
    const PLAIN_NAME: usize = 60;
    Bulk {
        long_name: names.map(|name| name.len()).max().unwrap_or(0).saturating_sub(PLAIN_NAME),
        most_abilities: abilities.max().unwrap_or(0),
        has_debug: passes::any_script_calls(rules, &["debug(anything)"]),
        draws_at_random: passes::any_script_draws(rules),
        names_winners: rules.flow.winners.is_some()
            || passes::any_script_calls(rules, &["finish(winners: seats)", "finish(winners: seats, reason: text)"]),
        attaches_cards: passes::any_script_calls(rules, &["cards.attach_to(host: card)", "card.create(models)"]),
        lends_triggers: cards().flat_map(|card| &card.triggers).any(|trigger| trigger.loan.is_some()),
        counts_repetitions: passes::any_script_calls(rules, &["game.repetitions"]),
        resets_each_turn: rules.vars.values().any(|var| var.each_turn)
            || rules.fields.iter().any(|field| matches!(field.role, Role::Variable { each_turn: true, .. })),
    }
}

/// Its `rules` have a tree for every script and the places of all names, whatever the `faults`. They can be played
/// only if there is no error.
struct Checker {
    rules: Ruleset,
    faults: Vec<Diagnostic>,
    /// What each kind and ability does, and the fields that scripts may ask each kind for.
    kinds: Vec<kinds::KindInfo>,
    abilities: ByName<kinds::AbilityInfo>,
    fields_named: FxHashMap<Arc<str>, Vec<usize>>,
    /// For each card, the fields of its own: those that its kind does not declare.
    own_fields: Vec<Vec<usize>>,
    /// The lists that `pool.kind` stands for.
    pools: FxHashMap<usize, Value>,
    functions: functions::Functions,
    scripts: scripts::Scripts,
    dealt: unused::Dealt,
    /// The declared fields to which some card gives a value.
    filled_fields: FxHashSet<usize>,
    /// The key that each header of the kinds' `spellings` stands for, by that header folded.
    headers: FxHashMap<String, Word>,
    /// What formulas and checks have taken so far.
    steps_at_load: u64,
    /// Whether a script may name any seat that there could be, as a probe may.
    names_all_seats: bool,
    /// Kept only for an editor, for which scripts that do not parse are mended too.
    notes: Option<editing::Notes>,
}

impl Checker {
    fn run(origin: Origin) -> Self {
        Self::run_noting(origin, None)
    }

    fn run_noting(origin: Origin, notes: Option<editing::Notes>) -> Self {
        let mut checker = Self {
            faults: origin.content.faults.clone(),
            rules: Ruleset::empty(new_uid(), origin),
            kinds: Vec::new(),
            abilities: ByName::default(),
            fields_named: FxHashMap::default(),
            own_fields: Vec::new(),
            pools: FxHashMap::default(),
            functions: functions::Functions::default(),
            scripts: scripts::Scripts::default(),
            dealt: unused::Dealt::default(),
            filled_fields: FxHashSet::default(),
            headers: FxHashMap::default(),
            steps_at_load: 0,
            names_all_seats: false,
            notes,
        };
        checker.declare_what_every_game_has();
        checker.check_game();
        checker
    }

    fn check_game(&mut self) {
        let content = self.rules.origin.content.clone();
        let first_line = Span::new(&content.files[0].1, 0..0);
        let spec: Option<RulesetSpec> = self.read(&Node::map(content.rules.clone(), &first_line));
        // With no declarations at all, whatever follows would only say that they are missing.
        if spec.is_none() && self.notes.is_none() {
            return;
        }
        let spec = spec.unwrap_or_default();
        let is_all_read = self.faults[content.faults.len()..].iter().all(|fault| fault.code == "unknown-key");

        let before_declaring = self.faults.len();
        self.declare(&spec, &first_line);
        let loses_a_declaration = |fault: &Diagnostic| fault.is_error() && fault.code != "wrong-option";
        let is_all_declared = is_all_read && !self.faults[before_declaring..].iter().any(loses_a_declaration);
        let cards = self.declare_cards(&content.cards);
        self.declare_fields_of_zones(&spec.zones);

        let before_scripts = self.faults.len();
        self.declare_functions(&content.functions, &spec.modifiable);
        self.check_behaviour(&cards);
        self.check_flow(&spec, &first_line);
        self.check_strategies(&spec.bots);
        let deck_parts = self.check_deck_parts(&spec.deck_list);
        let formulas = self.check_formulas(&cards);
        let checks = self.check_checks();
        // An editor needs only the trees, so nothing is run for it.
        if self.notes.is_some() {
            self.check_cues();
            return;
        }
        self.check_uncalled_functions();

        self.rules.bulk = bulk_of(&self.rules);
        if !self.has_errors() {
            self.rules.lay_out_columns();
            self.review_secrets();
            self.check_cues();
        }
        self.rules.blank_table = Table::blank(self.rules.table_plan());
        self.report_unused(&spec, &cards);

        self.work_out_fields(&formulas, &cards);
        self.hold_cards_to(&checks);
        self.settle_deck_parts(&deck_parts);

        // Scripts are not held to declarations that are missing, or each use would be an error of its own.
        if !is_all_declared {
            self.faults.truncate(before_scripts);
        }
        self.review_mods();
        self.faults.extend(content.files.iter().filter_map(|(_, source)| source.encoding_warning()));
    }

    fn declare_what_every_game_has(&mut self) {
        for text in DIRECTIONS.into_iter().chain(ENGINE_TEXTS) {
            self.text(text);
        }
        // In the order of `rules::domain`.
        self.domain("a direction", DIRECTIONS);
        for noun in ["the id of a card", "a kind", "an ability", "an action"] {
            self.domain(noun, [""; 0]);
        }
        self.domain("a mark on a map", [""]);
        self.declare_common_fields();
    }

    fn report(&mut self, fault: Diagnostic) {
        self.faults.push(fault);
    }

    fn has_errors(&self) -> bool {
        self.faults.iter().any(Diagnostic::is_error)
    }

    /// How many seats a script may name, as `p1`, `p2` and so on.
    fn nameable_seats(&self) -> usize {
        if self.names_all_seats { self.rules.players.most } else { self.rules.players.least }
    }

    /// In the order of the files, and each place once, however many cards share it.
    fn take_faults(&mut self) -> Vec<Diagnostic> {
        let mut faults = std::mem::take(&mut self.faults);
        self.functions.blame_failed_calls(&mut faults);
        let mut seen = FxHashSet::default();
        faults.retain(|fault| fault.span.as_ref().is_none_or(|span| seen.insert((span.identity(), fault.code))));
        let files = &self.rules.origin.content.files;
        faults.sort_by_cached_key(|fault| {
            let span = fault.span.as_ref()?;
            Some((files.iter().position(|(_, source)| Arc::ptr_eq(source, &span.source)), span.start))
        });
        faults
    }

    fn read<T: serde::de::DeserializeOwned>(&mut self, node: &Node) -> Option<T> {
        de::recover(node, &mut self.faults)
    }

    fn text(&mut self, text: &str) -> Value {
        let text = &*composed(text);
        let known = self.rules.texts.get_index_of(text);
        known.unwrap_or_else(|| self.rules.texts.insert_full(text.into()).0) as Value
    }

    fn domain<S: AsRef<str>>(&mut self, noun: &str, values: impl IntoIterator<Item = S>) -> usize {
        let values = values.into_iter().map(|value| self.text(value.as_ref())).collect();
        self.rules.domains.push(Domain { noun: noun.into(), values });
        self.rules.domains.len() - 1
    }

    fn add_to_domain(&mut self, domain: usize, text: &str) -> Value {
        let text = self.text(text);
        self.rules.domains[domain].values.insert(text);
        text
    }

    /// Adds a name that the files declare, such as an action's.
    fn define_listed(&mut self, domain: usize, name: &Word) {
        let text = self.add_to_domain(domain, name);
        self.rules.names.define(Symbol::Listed { domain, text }, &name.span);
    }

    fn domain_texts(&self, domain: usize) -> impl Iterator<Item = &str> {
        self.rules.domains[domain].values.iter().map(|&text| &*self.rules.texts[text as usize])
    }

    /// The type that a declaration names: one of the built-in words, or a kind.
    fn type_named(&mut self, word: &Word) -> Type {
        if let Some(ty) = Type::named(word) {
            return ty;
        }
        if let Some(kind) = self.rules.kinds.get_index_of(&*word.text) {
            self.rules.names.note_use(Symbol::Kind(kind), &word.span);
            return Type::Card(Which::Kind(kind));
        }
        let words = "number decimal text date bool seat card cell zone board numbers texts seats cards cells";
        let known = words.split(' ').chain(self.rules.kinds.keys().map(|kind| &**kind));
        let fault = Diagnostic::error("unknown-type", format!("`{word}` is not a type")).suggest(word, known);
        self.report(fault.at(&word.span));
        Type::Unknown
    }

    fn describe(&self, ty: &Type) -> String {
        self.rules.describe(ty)
    }

    /// A name that scripts will spell must be one that Rhai can read.
    fn require_identifier(&mut self, name: &Word) {
        let is_plain = name.trim_start_matches('_').starts_with(|c: char| c.is_ascii_alphabetic())
            && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        let fault = if is_reserved(name) {
            Diagnostic::error("reserved-word", format!("Rhai reserves the word `{name}`, so no script could use this"))
                .help(format!("choose another name, such as `{name}_value`"))
        } else if !is_plain {
            Diagnostic::error("wrong-name", format!("no script could spell the name `{name}`"))
                .help("use letters from a to z, digits and `_`, as in `hand_size`")
        } else {
            return;
        };
        self.report(fault.at(&name.span));
    }

    /// A name that moves will spell must be one word.
    fn require_word(&mut self, name: &Word) {
        if name.is_empty() || !is_id(name) {
            let fault = Diagnostic::error("wrong-name", format!("no move could spell `{name}`")).at(&name.span);
            self.report(fault.help("use letters, digits and `-`, as in `my-card`"));
        }
    }
}
