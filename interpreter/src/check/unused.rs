//! Warnings for what is written and never used.

use rustc_hash::FxHashSet;

use super::Checker;
use super::cards::CardInfo;
use crate::content::de;
use crate::content::node::Node;
use crate::content::spec::RulesetSpec;
use crate::diagnostic::Diagnostic;
use crate::engine::show::{names_value, printed_words};
use crate::rules::names::Symbol;
use crate::rules::{Card, Role, Ruleset};

/// How cards can reach the table: through the whole pool, its cards of one kind, or by id.
#[derive(Default)]
pub(super) struct Dealt {
    pub whole_pool: bool,
    pub kinds: FxHashSet<usize>,
    pub cards: FxHashSet<usize>,
    /// Some script works out an id.
    pub any_card: bool,
}

impl Checker {
    pub(super) fn report_unused(&mut self, spec: &RulesetSpec, cards: &[CardInfo]) {
        // A slip hides the uses that follow it, so warnings wait until the errors are mended.
        if self.has_errors() {
            return;
        }
        let in_scripts: FxHashSet<Symbol> = self.rules.symbols_in_scripts().collect();
        self.report_unused_functions(&in_scripts);
        self.report_unused_signals(spec, &in_scripts);
        self.report_unused_fields(&in_scripts);
        self.report_cards_of_words_alone(cards);
        // A project that deals nothing and has no set-up is one that only prints.
        let dealt = &self.dealt;
        if spec.setup.is_some() || dealt.whole_pool || !dealt.kinds.is_empty() || !dealt.cards.is_empty() {
            self.report_unused_cards(cards);
        }
    }

    fn report_unused_functions(&mut self, in_scripts: &FxHashSet<Symbol>) {
        const MOST_REPORTED: usize = 200;
        let content = self.rules.origin.content.clone();
        let functions = self.functions.all.iter().enumerate().rev();
        let unused = functions.filter(|(index, function)| {
            let is_modifiable = self.rules.modifiable.contains_key(function.tree.name.text.as_str());
            let mut looks = content.look.sources.iter();
            // The cue that calls a look's function may have been replaced or left out.
            let is_of_look = looks.any(|(_, source)| std::sync::Arc::ptr_eq(source, &function.source.span.source));
            !in_scripts.contains(&Symbol::Function(*index)) && !is_modifiable && !is_of_look
        });
        for (_, function) in unused.take(MOST_REPORTED) {
            let name = &function.tree.name.text;
            // Its caller may be a script that a mod has replaced, which is never checked.
            let files = content.files.iter().chain(&content.look.sources);
            let calls = files.map(|(_, source)| source.text.matches(&format!("{name}(")).count());
            if calls.sum::<usize>() <= 1 {
                let fault = Diagnostic::warning("unused-function", format!("nothing calls `{name}`"));
                let help = format!("remove it, or call it: `turn` and `setup` are keys, as in `turn: {name}()`");
                self.faults.push(fault.at(&function.span()).help(help));
            }
        }
    }

    fn report_unused_signals(&mut self, spec: &RulesetSpec, in_scripts: &FxHashSet<Symbol>) {
        for (name, _) in spec.signals.iter() {
            let Some(signal) = self.rules.signals.get_index_of(&name.text) else { continue };
            let is_announced = self.rules.kinds.values().any(|kind| kind.announce == Some(signal));
            if !is_announced && !in_scripts.contains(&Symbol::Signal(signal)) {
                let fault = Diagnostic::warning("unused-signal", format!("nothing raises `{name}`")).at(&name.span);
                self.report(fault.help(format!("remove it, or call `raise(\"{name}\")`")));
            }
        }
    }

    fn report_unused_fields(&mut self, in_scripts: &FxHashSet<Symbol>) {
        let rules = &self.rules;
        let kinds_with_cards: FxHashSet<usize> = rules.cards.values().map(|card| card.kind).collect();
        let kinds = rules.kinds.values().enumerate().filter(|(kind, _)| kinds_with_cards.contains(kind));
        for &index in kinds.flat_map(|(_, kind)| &kind.fields) {
            let (field, symbol) = (&rules.fields[index], Symbol::Field(index));
            let is_used = self.filled_fields.contains(&index) || in_scripts.contains(&symbol);
            if let Some(span) = rules.names.definition(symbol)
                && field.role == Role::Printed
                && !is_used
            {
                let message = format!("no card fills `{}`, and no script reads it", field.name);
                self.faults.push(Diagnostic::warning("unused-field", message).at(span).help("remove it"));
            }
        }
    }

    /// A mod's card that has a text and no script, where each of the game's own cards of that kind has a script.
    fn report_cards_of_words_alone(&mut self, cards: &[CardInfo]) {
        /// So many show what the kind is for.
        const FEWEST_MODELS: usize = 3;
        let content = self.rules.origin.content.clone();
        if content.mods.is_empty() {
            return;
        }
        let acts = |info: &CardInfo| info.behaviour.does_anything() || !info.abilities.is_empty();
        for (kind, name) in self.rules.kinds.keys().enumerate() {
            let of_kind = self.rules.cards.values().zip(cards).filter(|(card, _)| card.kind == kind);
            let (added, own): (Vec<_>, Vec<_>) =
                of_kind.partition(|(card, _)| content.mod_that_added(&card.id).is_some());
            if own.len() < FEWEST_MODELS || !own.iter().all(|(_, info)| acts(info)) {
                continue;
            }
            for (card, info) in added.into_iter().filter(|(card, info)| !card.text.is_empty() && !acts(info)) {
                let message = format!("`{}` has words but no script, so it does not do what it says", card.name);
                let help = format!("give it an `effect`, as the game's own cards of the kind `{name}` have scripts");
                self.faults.push(Diagnostic::warning("text-only", message).at(&info.id.span).help(help));
            }
        }
    }

    fn report_unused_cards(&mut self, cards: &[CardInfo]) {
        let dealt = &self.dealt;
        for (face, (card, info)) in self.rules.cards.values().zip(cards).enumerate() {
            let is_in_pool = card.copies > 0 && (dealt.whole_pool || dealt.kinds.contains(&card.kind));
            let is_dealt = is_in_pool || dealt.any_card || dealt.cards.contains(&face);
            if !is_dealt && !is_printed_by_look(&self.rules, card) {
                let fault = Diagnostic::warning("unused-card", format!("no script brings `{}` into the game", card.id));
                let help = format!("deal it from `pool`, or `create(\"{}\")`", card.id);
                self.faults.push(fault.at(&info.id.span).help(help));
            }
        }
    }
}

/// A token that only people handle is in no deck, and has a `count` in the look.
fn is_printed_by_look(rules: &Ruleset, card: &Card) -> bool {
    let Some(look) = &rules.origin.content.look.merged else { return false };
    let count_under = |section: &str, name: &str| count_in_style(rules, card, look.get(section)?.get(name)?);
    let count = count_under("cards", &card.id).or_else(|| count_under("kinds", &rules.kinds.keys()[card.kind]));
    count.is_some_and(|count| count > 0)
}

/// As in `render::style`, the last style that goes `by` a value of the card comes out on top.
fn count_in_style(rules: &Ruleset, card: &Card, style: &Node) -> Option<u32> {
    let mut count = style.get("count").and_then(|count| de::read(count).ok());
    for (field, styles) in style.get("by").and_then(Node::entries).into_iter().flatten() {
        let Some((_, own)) = printed_words(rules, card, field) else { continue };
        for (key, further) in styles.entries().into_iter().flatten() {
            if own.iter().any(|value| names_value(key, value)) {
                count = count_in_style(rules, card, further).or(count);
            }
        }
    }
    count
}

#[cfg(test)]
mod tests {
    use crate::{MemoryFiles, Ruleset, Variant};

    const RULESET: &str = "format: 1
players: 1
actions: { pass: {} }
setup: debug(1)
kinds:
  token: { fields: { metal: { one_of: [gold, tin] }, round: bool } }
cards:
  - { id: coin, kind: token, copies: 0, metal: gold, round: true }
  - { id: bar, kind: token, metal: tin, round: false }
";

    fn unused_under(look: &str) -> Vec<String> {
        let mut files = MemoryFiles::default();
        files.insert("rulesets/mint/ruleset.yaml", RULESET);
        files.insert("rulesets/mint/look.yaml", format!("format: 1\n{look}"));
        let rules = Ruleset::load_from(&files, "mint", &Variant::default()).unwrap();
        let unused = rules.warnings.iter().filter(|warning| warning.code == "unused-card");
        unused.map(|warning| warning.span.as_ref().unwrap().text().to_string()).collect()
    }

    #[test]
    fn a_card_that_the_look_gives_a_count_is_not_unused() {
        assert_eq!(unused_under("kinds: { token: red }"), ["coin", "bar"]);
        assert_eq!(unused_under("cards: { coin: { count: 12 } }"), ["bar"]);
        assert_eq!(unused_under("kinds: { token: { count: 12 } }"), [""; 0]);
        assert_eq!(unused_under("kinds: { token: { count: 12 } }\ncards: { coin: { count: 0 } }"), ["coin"]);
        assert_eq!(unused_under("kinds: { token: { by: { metal: { tin: { count: 3 } } } } }"), ["coin"]);
        assert_eq!(unused_under("kinds: { token: { by: { round: { true: { count: 3 } } } } }"), ["bar"]);
    }
}
