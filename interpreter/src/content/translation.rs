//! A game's words in another language: a table from English texts, with or without `{holes}`, to their translations.
//!
//! It is no part of the rules. Scripts, typed moves, transcripts and hashes never meet it.

use std::sync::Arc;

use indexmap::IndexMap;

use super::de;
use super::files::Location;
use super::layers::{Content, blame};
use super::node::{Entries, Node, Word};
use crate::diagnostic::{Diagnostic, Result};

/// The languages that are written from right to left, and the scripts that make any language so.
const RIGHT_TO_LEFT: [&str; 12] = ["ar", "ckb", "dv", "fa", "he", "ks", "ps", "sd", "syr", "ug", "ur", "yi"];
const RIGHT_TO_LEFT_SCRIPTS: [&str; 2] = ["arab", "hebr"];

#[derive(Clone, Debug, Default)]
pub(crate) struct Translation {
    /// As in `es` or `pt-BR`.
    pub language: Option<String>,
    /// By `text_key`.
    pub entries: IndexMap<String, TranslatedText>,
    /// The `RULES.md` of the last mod that has a language and such a file.
    pub rules_file: Option<Location>,
}

#[derive(Clone, Debug)]
pub(crate) struct TranslatedText {
    pub english: Word,
    pub text: String,
    /// It came before any `language`, so it is other English, which a translator has yet to meet.
    pub is_rewording: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum TemplatePart<'t> {
    Text(&'t str),
    Hole(&'t str),
}

/// A doubled brace is one brace, and so is a brace that closes nothing or is never closed.
pub(crate) fn template_parts(mut rest: &str) -> impl Iterator<Item = TemplatePart<'_>> {
    std::iter::from_fn(move || {
        let (part, length) = match rest.find(['{', '}']) {
            _ if rest.is_empty() => return None,
            None => (TemplatePart::Text(rest), rest.len()),
            Some(0) if rest.starts_with("{{") || rest.starts_with("}}") => (TemplatePart::Text(&rest[..1]), 2),
            Some(0) => match rest.find('}') {
                Some(end @ 1..) => (TemplatePart::Hole(&rest[1..end]), end + 1),
                _ => (TemplatePart::Text(&rest[..1]), 1),
            },
            Some(brace) => (TemplatePart::Text(&rest[..brace]), brace),
        };
        rest = &rest[length..];
        Some(part)
    })
}

pub(crate) fn holes_of(template: &str) -> impl Iterator<Item = &str> {
    template_parts(template).filter_map(|part| match part {
        TemplatePart::Hole(name) => Some(name),
        TemplatePart::Text(_) => None,
    })
}

/// Whether there is anything to translate outside its holes.
pub(crate) fn has_words(template: &str) -> bool {
    template_parts(template).any(|part| matches!(part, TemplatePart::Text(text) if text.contains(char::is_alphabetic)))
}

/// One key for `hand_size`, `hand-size` and `Hand size`. The page's `words.js` makes the same.
pub(crate) fn text_key(text: &str) -> String {
    let lowered = text.to_lowercase().replace(['_', '-'], " ").replace('’', "'");
    Vec::from_iter(lowered.split_whitespace()).join(" ")
}

pub(crate) fn with_capital(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// What reads alike in every language: `12`, `?`, `c3` or `p1`.
fn is_figure(text: &str) -> bool {
    !text.contains(char::is_alphabetic) || (text.contains(|c: char| c.is_ascii_digit()) && !text.contains(' '))
}

fn filled(template: &str, values: &[(&str, String)]) -> String {
    let value = |name| values.iter().find(|(hole, _)| text_key(hole) == text_key(name)).map(|(_, value)| &**value);
    let text_of = |part| match part {
        TemplatePart::Text(text) => text,
        TemplatePart::Hole(name) => value(name).unwrap_or(name),
    };
    template_parts(template).map(text_of).collect()
}

impl Translation {
    pub fn is_right_to_left(&self) -> bool {
        let tag = self.language.as_deref().unwrap_or_default().to_lowercase();
        let mut parts = tag.split('-');
        parts.next().is_some_and(|language| RIGHT_TO_LEFT.contains(&language))
            || parts.any(|script| RIGHT_TO_LEFT_SCRIPTS.contains(&script))
    }

    /// Of just this text or template.
    pub fn find(&self, english: &str) -> Option<&str> {
        if self.entries.is_empty() {
            return None;
        }
        self.entries.get(&text_key(english)).map(|entry| &*entry.text)
    }

    pub fn has_translated(&self, english: &str) -> bool {
        self.entries.get(&text_key(english)).is_some_and(|entry| !entry.is_rewording)
    }

    /// An action is listed as `discard (action)`, as its name may also be that of a zone or a field.
    pub fn find_verb(&self, verb: &str) -> Option<&str> {
        self.find(&format!("{verb} (action)")).or_else(|| self.find(verb))
    }

    /// A text in this language, or else as it is.
    pub fn say(&self, english: &str) -> String {
        let trimmed = english.trim();
        let Some(mut text) = self.translated(trimmed) else { return english.into() };
        if trimmed.starts_with(char::is_uppercase) {
            text = with_capital(&text);
        }
        english.replacen(trimmed, &text, 1)
    }

    /// A template with one hole. The value stays as it is.
    pub fn say_with(&self, template: &str, value: &str) -> String {
        let values = Vec::from_iter(holes_of(template).map(|hole| (hole, value.to_string())));
        filled(self.find(template).unwrap_or(template), &values)
    }

    fn translated(&self, english: &str) -> Option<String> {
        if self.entries.is_empty() || english.is_empty() {
            return None;
        }
        self.words_for(english).or_else(|| self.refilled(english))
    }

    /// For a text that is listed, also before a figure or a unit, and for a list of such texts.
    fn words_for(&self, english: &str) -> Option<String> {
        if let Some(text) = self.find(english) {
            return Some(filled(text, &[]));
        }
        if let Some((label, unit)) = english.strip_suffix(')').and_then(|text| text.rsplit_once(" (")) {
            return Some(format!("{} ({})", self.find(label)?, self.find(unit).unwrap_or(unit)));
        }
        let item = |item: &str| match item.rsplit_once(' ') {
            _ if let Some(text) = self.find(item) => Some(text.to_string()),
            Some((name, figure)) if is_figure(figure) => Some(format!("{} {figure}", self.find(name)?)),
            _ => is_figure(item).then(|| item.into()),
        };
        Some(english.split(", ").map(item).collect::<Option<Vec<_>>>()?.join(", "))
    }

    /// For a text whose holes were filled before it came here, as a card's is. Each value must be a figure or have a
    /// translation, so a template never fits by chance. Of those that fit, the one with the most text is taken.
    fn refilled(&self, english: &str) -> Option<String> {
        let templates = self.entries.values().filter(|entry| entry.english.contains('{') && has_words(&entry.english));
        let fitting = templates.filter_map(|entry| Some((entry, self.values_in(english, entry.english.trim())?)));
        let (entry, values) = fitting.max_by_key(|(entry, values)| {
            entry.english.len() - values.iter().map(|(hole, _)| hole.len()).sum::<usize>()
        })?;
        Some(filled(&entry.text, &values))
    }

    fn values_in<'t>(&self, mut rest: &str, template: &'t str) -> Option<Vec<(&'t str, String)>> {
        let (mut parts, mut values) = (template_parts(template).peekable(), Vec::new());
        while let Some(part) = parts.next() {
            match part {
                TemplatePart::Text(text) => rest = rest.strip_prefix(text)?,
                TemplatePart::Hole(name) => {
                    let end = match parts.peek() {
                        Some(TemplatePart::Text(next)) if rest.ends_with(next) && template.ends_with(next) => {
                            rest.len() - next.len()
                        }
                        Some(TemplatePart::Text(next)) => rest.find(next)?,
                        _ => rest.len(),
                    };
                    values.push((name, self.words_for(&rest[..end])?));
                    rest = &rest[end..];
                }
            }
        }
        rest.is_empty().then_some(values)
    }
}

impl Content {
    /// Takes `language` and `words` out of a layer. A later translation of a text replaces an earlier one.
    pub(super) fn read_translation(&mut self, layer: &mut Entries, folder: &Location) -> Result<()> {
        if let Some(language) = layer.shift_remove("language") {
            self.set_language(&language, folder);
        }
        for words in layer.shift_remove("words").iter().flat_map(Node::items) {
            let Some(name) = words.text() else {
                self.add_words(words);
                continue;
            };
            let file = words_file(name, folder).and_then(|file| self.document(&file));
            let mut file = file.map_err(|error| blame(error, &words.span))?;
            self.mend_keys(&mut file, &["words", "language", "about"]);
            if let Some(language) = file.get("language").filter(|_| self.translation.language.is_none()) {
                self.set_language(language, folder);
            }
            if let Some(words) = file.get("words") {
                self.add_words(words);
            }
        }
        Ok(())
    }

    fn set_language(&mut self, language: &Node, folder: &Location) {
        let is_tag = |tag: &&str| {
            let is_part = |part: &str| (1..=8).contains(&part.len()) && part.chars().all(|c| c.is_ascii_alphanumeric());
            tag.split('-').all(is_part) && tag.split('-').next().is_some_and(|first| matches!(first.len(), 2 | 3))
        };
        let Some(tag) = language.text().filter(is_tag) else {
            let fault = language.mismatch("the code of a language");
            return self.faults.push(fault.help("write one such as `es`, `ar` or `pt-BR`"));
        };
        let translation = Arc::make_mut(&mut self.translation);
        translation.language = Some(tag.into());
        let rules_file = folder.inside("RULES.md").ok().filter(|file| file.is_file() && !self.mods.is_empty());
        translation.rules_file = rules_file.or(translation.rules_file.take());
    }

    fn add_words(&mut self, words: &Node) {
        if words.entries().is_none() && !words.is_null() {
            self.faults.push(words.mismatch("lines of `English: translation`"));
        }
        for (english, node) in words.entries().into_iter().flatten().filter(|(_, node)| !node.is_null()) {
            let Ok(text) = de::read::<Word>(node).map(|word| word.trim().to_string()) else {
                self.faults.push(node.mismatch("a translation").help("put it in double quotes"));
                continue;
            };
            let is_known = |hole: &&str| holes_of(english).any(|known| text_key(known) == text_key(hole));
            let unknown = holes_of(&text).find(|hole| !is_known(hole)).map(str::to_string);
            if let Some(hole) = unknown {
                let fault = Diagnostic::warning("unknown-hole", format!("the English has no `{{{hole}}}`"));
                let fault = fault.at(&node.span).help("leave the names between braces as they are");
                self.faults.push(fault.suggest(&hole, holes_of(english)).note("so this text stays English"));
            } else if !text.is_empty() {
                let is_rewording = self.translation.language.is_none();
                let written = Word { text: english.clone(), span: node.key_span() };
                let entry = TranslatedText { english: written, text, is_rewording };
                Arc::make_mut(&mut self.translation).entries.insert(text_key(english), entry);
            }
        }
    }
}

/// In the layer's folder, or else among the built-in mods, as `spanish/cardwright.yaml` is.
fn words_file(name: &str, folder: &Location) -> Result<Location> {
    let own = folder.inside(name)?;
    let built_in = Location::bundled("examples").join("mods").join(name);
    Ok(if !own.is_file() && built_in.is_file() { built_in } else { own })
}
