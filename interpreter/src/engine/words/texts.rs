//! Every text that a player of one game may read, as a translator needs it listed.

use indexmap::IndexMap;
use rustc_hash::FxHashSet;

use super::retrace::is_written_text;
use super::{Filling, Sentence};
use crate::content::node::Node;
use crate::content::translation::{has_words, text_key};
use crate::diagnostic::{Diagnostic, nearest};
use crate::rules::maps::Stratum;
use crate::rules::tree::{Builtin, Callee, Op, Term};
use crate::rules::types::Type;
use crate::rules::{Card, Play, Role, Ruleset, ScriptId, domain, field};
use crate::value::Value;

/// Cardwright's own, the page's too. `tests/languages.rs` holds the list to the source.
pub(crate) fn own_texts() -> impl Iterator<Item = &'static str> {
    include_str!("own_texts.txt").lines()
}

/// Those of the game's files, each once, and none that is also Cardwright's own.
pub(crate) fn game_texts(rules: &Ruleset) -> Vec<String> {
    let mut list = TextList { rules, texts: IndexMap::new(), followed: FxHashSet::default() };
    list.declarations();
    rules.cards.values().for_each(|card| list.card(card));
    list.scripts();
    list.look();
    let own = FxHashSet::from_iter(own_texts().map(text_key));
    list.texts.into_iter().filter(|(key, _)| !own.contains(key)).map(|(_, text)| text).collect()
}

/// A warning for each of the user's translations whose English no player can meet.
pub(crate) fn unused_translations(rules: &Ruleset) -> Vec<Diagnostic> {
    let content = &rules.origin.content;
    let entries = content.translation.entries.iter();
    let mut entries = entries.filter(|(_, entry)| !content.is_built_in(&entry.english.span)).peekable();
    if entries.peek().is_none() || content.abridgement.is_some() {
        return Vec::new();
    }
    let listed = Vec::from_iter(game_texts(rules).into_iter().chain(own_texts().map(String::from)));
    // A script may show any text that it holds, in ways that the list does not follow.
    let held = rules.texts.iter().chain(rules.vars.keys()).chain(rules.fields.iter().map(|field| &field.name));
    let known = FxHashSet::from_iter(listed.iter().map(|text| text_key(text)).chain(held.map(|text| text_key(text))));
    let mut faults = Vec::new();
    for (_, entry) in entries.filter(|(key, _)| !known.contains(*key) && !is_for_one_word(key, &known)) {
        let help = match nearest(&entry.english, listed.iter().map(String::as_str)) {
            Some(meant) => format!("did you mean `{meant}`?"),
            None => "`cardwright words` lists the texts as they now are".into(),
        };
        let fault = Diagnostic::warning("unused-words", "nothing in this game says this");
        faults.push(fault.at(&entry.english.span).help(help));
    }
    faults
}

/// Whether it is a known template with a known word in one of its holes, as `the hand` is.
fn is_for_one_word(key: &str, known: &FxHashSet<String>) -> bool {
    let word_in = |template: &str, start: usize| {
        let (_, after) = template[start..].split_once('}')?;
        key.strip_prefix(&template[..start])?.strip_suffix(after)
    };
    known.iter().any(|template| {
        template.match_indices('{').filter_map(|(start, _)| word_in(template, start)).any(|word| known.contains(word))
    })
}

struct TextList<'r> {
    rules: &'r Ruleset,
    /// By `text_key`.
    texts: IndexMap<String, String>,
    /// The scripts whose results are listed already.
    followed: FxHashSet<ScriptId>,
}

impl TextList<'_> {
    fn add(&mut self, text: &str) {
        let is_color = text.starts_with('#') && !text.contains(' ');
        if has_words(text) && !is_color {
            self.texts.entry(text_key(text)).or_insert_with(|| text.trim().into());
        }
    }

    fn add_all(&mut self, texts: impl IntoIterator<Item = impl AsRef<str>>) {
        texts.into_iter().for_each(|text| self.add(text.as_ref()));
    }

    fn add_name(&mut self, name: &str) {
        // Like zones are numbered, and share one translation.
        self.add(name.replace(['_', '-'], " ").trim_end_matches(|c: char| c.is_ascii_digit()));
    }

    fn add_verb(&mut self, verb: Value) {
        if let Some(verb) = self.rules.texts.get_index(verb as usize) {
            self.add_name(&format!("{verb} (action)"));
        }
    }

    fn add_value(&mut self, value: Value, ty: &Type) {
        let rules = self.rules;
        match ty {
            Type::Text(Some(domain::CARD_ID | domain::ACTION)) => {}
            Type::Text(_) => self.add_all(rules.texts.get_index(value as usize)),
            Type::List(item) if matches!(**item, Type::Text(_)) => {
                rules.constants.get(&value).iter().for_each(|&one| self.add_value(one, item));
            }
            _ => {}
        }
    }

    fn declarations(&mut self) {
        let rules = self.rules;
        self.add_all([&rules.title, &rules.about]);
        for laid in &rules.origin.content.mods {
            self.add_name(&laid.name);
            self.add_all(&laid.about);
        }
        let boards = || rules.board_ids().filter(|board| board.stratum(rules) == Stratum::Main);
        let zones = rules.zones.iter().map(|zone| &zone.name).chain(boards().map(|board| &board.declared(rules).name));
        let vars = rules.vars.iter().filter(|(_, var)| !var.quiet).map(|(name, _)| name);
        let fields = rules.fields.iter().skip(field::ABILITIES + 1);
        let fields = fields.filter(|field| !matches!(field.role, Role::Variable { quiet: true, .. }));
        let names = rules.kinds.keys().chain(zones).chain(vars).chain(fields.map(|field| &field.name));
        let names = names.chain(rules.cell_fields.keys()).chain(rules.flow.score.iter().map(|part| &part.name));
        names.chain(rules.deck_parts.iter().map(|part| &part.name)).for_each(|name| self.add_name(name));
        rules.strategies.keys().for_each(|bot| self.add_name(bot));
        rules.teams.iter().for_each(|team| self.add(&team.name));
        for domain in rules.domains.iter().skip(domain::MARK) {
            domain.values.iter().for_each(|&value| self.add_name(&rules.texts[value as usize]));
        }
        for board in boards().filter(|board| board.declared(rules).shape.network.is_some()) {
            for cell in board.cells(rules) {
                self.add(cell.given_name(rules).unwrap_or(&cell.name_on_its_board(rules)));
            }
        }
        for (name, option) in &rules.options {
            self.add_name(name);
            self.add_all(&option.text);
        }
        for action in rules.actions.values() {
            self.add_verb(action.verb);
            self.add_all(action.text.iter().chain(&action.confirm).chain(&action.log));
            self.questions(&action.play);
        }
        for (name, signal) in rules.signals.iter().filter(|(_, signal)| signal.answered) {
            self.add_name(name);
            self.add_verb(signal.answer);
            self.add_verb(signal.decline);
        }
    }

    fn questions(&mut self, play: &Play) {
        for argument in &play.arguments {
            self.add_all(&argument.text);
            if matches!(argument.ty.scalar(), Type::Text(_)) {
                self.result_of(argument.from);
            }
        }
    }

    fn card(&mut self, card: &Card) {
        self.add(&card.name);
        self.add_all(&card.text_as_written);
        for ability in &card.abilities {
            self.add_name(&ability.title);
            self.add(&ability.reminder);
        }
        for &(index, value) in card.values.iter().filter(|(index, _)| *index > field::ABILITIES) {
            self.add_value(value, &self.rules.fields[index].ty);
        }
        if let Some(play) = &card.play {
            self.questions(play);
        }
        card.reactions.iter().for_each(|reaction| self.questions(&reaction.play));
    }

    fn scripts(&mut self) {
        let rules = self.rules;
        rules.kinds.values().filter_map(|kind| kind.shows).for_each(|shows| self.result_of(shows));
        for script in &rules.scripts {
            script.tree.words.iter().for_each(|words| self.result(&words.text, &words.script));
            for term in script.tree.body.all() {
                let Op::Call { callee: Callee::Api(_), arguments, site } = &*term.op else { continue };
                let mut texts = arguments.iter().filter(|argument| matches!(argument.ty.scalar(), Type::Text(_)));
                let called = script.source.text.get(site.clone()).unwrap_or_default();
                let is_question = called.starts_with("choose");
                if is_question && let Some(verb) = texts.next().and_then(Term::constant) {
                    self.add_verb(verb);
                }
                if is_question || matches!(called, "finish" | "say" | "tell") {
                    texts.for_each(|text| self.result(text, &script.source.text));
                }
            }
        }
    }

    fn result_of(&mut self, script: ScriptId) {
        if self.followed.insert(script) {
            let script = &self.rules.scripts[script];
            self.result(&script.tree.body, &script.source.text);
        }
    }

    /// Each text and template that a term may give.
    fn result(&mut self, term: &Term, script: &str) {
        crate::stack::with_room(64 << 10, || match &*term.op {
            Op::Constant(value) => self.add_value(*value, &term.ty),
            Op::Call { callee: Callee::Builtin(Builtin::Write(_)), arguments, .. } => self.template(arguments, script),
            Op::Call { callee: Callee::Script(called), .. } if matches!(term.ty.scalar(), Type::Text(_)) => {
                self.result_of(*called);
            }
            Op::Call { callee: Callee::Builtin(Builtin::List), arguments, .. } => {
                arguments.iter().for_each(|item| self.result(item, script));
            }
            Op::Call { .. } | Op::Compare(..) => {}
            _ => term.parts().into_iter().for_each(|part| self.result(part, script)),
        });
    }

    /// As `Retrace::template` makes it in play.
    fn template(&mut self, parts: &[Term], script: &str) {
        let mut sentence = Sentence::new("");
        for part in parts {
            let written = script.get(part.at.clone()).unwrap_or_default();
            match part.constant() {
                Some(text) if is_written_text(part, written) => sentence.push_text(&self.rules.texts[text as usize]),
                _ => {
                    sentence.push_hole(written, Filling::figure(written));
                    self.result(part, script);
                }
            }
        }
        self.add(&sentence.template);
    }

    fn look(&mut self) {
        let rules = self.rules;
        for cue in &rules.cues.all {
            self.add(&cue.label);
            self.add_all(&cue.text);
            let Some(value) = &cue.value else { continue };
            let mut sentence = Sentence::quoting(&value.words[0]);
            for (&gap, words) in value.gaps.iter().zip(&value.words[1..]) {
                let script = &rules.scripts[gap];
                let written = script.source.text.get(script.tree.body.at.clone()).unwrap_or_default();
                sentence.push_hole(written, Filling::figure(written));
                sentence.push_text(words);
                self.result_of(gap);
            }
            self.add(&sentence.template);
        }
        rules.origin.content.look.merged.iter().for_each(|look| self.labels(look, ""));
    }

    fn labels(&mut self, node: &Node, section: &str) {
        for (key, inner) in node.entries().into_iter().flatten() {
            // A field's short form is its label.
            if section == "fields" || matches!(&**key, "label" | "unit" | "title" | "ends" | "unconfirmed_note") {
                self.add_all(inner.items().iter().filter_map(Node::text));
            }
            self.labels(inner, key);
        }
    }
}
