//! One file, and a walk over its keys and values that says what each is.

use std::ops::Range;
use std::sync::Arc;

use super::keys::{self, Expected};
use super::mend;
use crate::content::files::Location;
use crate::content::look::LOOK_FILE;
use crate::content::mods::MOD_FILE;
use crate::content::names::is_part_of_word;
use crate::content::node::{Node, Snippet, Written};
use crate::content::project::RULESET_FILE;
use crate::diagnostic::{Source, Span, range_within};
use crate::limits;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum FileSort {
    Ruleset,
    Mod,
    Look,
    Scenario,
    /// These two are ours only because a game reads them.
    Cards,
    Functions,
}

impl FileSort {
    /// What a file says that it is. Other programs have rulesets, mods and steps too, but not with our `format`.
    pub fn told_by(file: &Location, text: &str) -> Option<Self> {
        if !file.is_yaml() {
            return None;
        }
        let keys = text.lines().filter(|line| line.starts_with(char::is_alphabetic)).filter_map(|l| l.split_once(':'));
        let keys = Vec::from_iter(keys);
        let has = |wanted: &[&str]| keys.iter().any(|(key, _)| wanted.contains(key));
        let is_number = |value: &str| value.split('#').next().is_some_and(|bare| bare.trim().parse::<u32>().is_ok());
        let has_format = keys.iter().any(|(key, value)| *key == "format" && is_number(value));
        match file.name().as_str() {
            RULESET_FILE if has_format || has(&["players"]) => Some(Self::Ruleset),
            _ if !has_format => None,
            LOOK_FILE => Some(Self::Look),
            MOD_FILE => Some(Self::Mod),
            // A save names its game too.
            _ if has(&["game"]) => (!has(&["moves", "content"])).then_some(Self::Scenario),
            _ => has(&["mod", "for", "patch", "remove"]).then_some(Self::Mod),
        }
    }

    /// Of a file that a game reads.
    pub fn in_game(file: &Location, text: &str) -> Self {
        match Self::told_by(file, text) {
            Some(sort) => sort,
            None if file.name() == RULESET_FILE => Self::Ruleset,
            None if file.is_yaml() => Self::Cards,
            None => Self::Functions,
        }
    }

    fn expected(self) -> Expected {
        match self {
            Self::Ruleset => keys::RULESET,
            Self::Mod => keys::MOD,
            Self::Look => keys::LOOK,
            Self::Scenario => keys::SCENARIO,
            Self::Cards => keys::CARD_FILE,
            Self::Functions => Expected::Functions,
        }
    }
}

#[derive(Clone)]
pub(super) struct Document {
    pub root: Node,
    pub expected: Expected,
}

/// A key or a single value.
#[derive(Clone)]
pub(super) struct Scalar<'a> {
    pub text: &'a Arc<str>,
    pub span: Span,
    pub expected: Expected,
    /// For a key: what its map is expected to be, and its value.
    pub key_of: Option<(Expected, &'a Node)>,
}

/// One of the keys that lead to a scalar. A key is not in its own trail.
#[derive(Clone, Copy)]
pub(super) struct Crumb<'a> {
    pub key: &'a str,
    /// Whether it is one of our keys, and not a name of the user's.
    pub is_fixed: bool,
    /// That holds the key.
    pub map: &'a Node,
}

impl Scalar<'_> {
    /// For finding places in it, whether or not it is a script.
    pub fn snippet(&self) -> Snippet {
        Snippet::new(self.text.clone(), &self.span)
    }

    pub fn is_script(&self) -> bool {
        matches!(self.expected, Expected::Script | Expected::Choices | Expected::Functions)
    }
}

impl Document {
    /// Mends it if need be. One that is beyond mending, or too long to be checked, is empty.
    pub fn of(source: &Arc<Source>, sort: FileSort) -> Self {
        let root = match sort {
            FileSort::Functions if source.text.len() > limits::SCRIPT_BYTES => None,
            FileSort::Functions => Some(Node::plain(&source.text, &Span::whole(source))),
            _ => mend::yaml(source),
        };
        let root = root.unwrap_or_else(|| Node::plain("", &Span::new(source, 0..0)));
        Self { root, expected: sort.expected() }
    }

    /// The lines of a deck list that give a card by its id.
    pub fn of_deck_list(source: &Arc<Source>) -> Self {
        let is_count = |word: &str| word.trim_matches(['x', 'X']).parse::<usize>().is_ok();
        let lines = (1..=source.line_count()).map(|line| Span::new(source, source.line_range(line)));
        let names_one_word = |line: &Span| words(line.text()).filter(|(_, word)| !is_count(word)).count() == 1;
        let lines = lines.filter(names_one_word).map(|line| Node::plain(line.text(), &line));
        Self { root: Node::new(Written::List(lines.collect()), Span::whole(source)), expected: keys::CARD_ID }
    }

    pub fn source(&self) -> &Arc<Source> {
        &self.root.span.source
    }

    pub fn walk<'a>(&'a self, mut visit: impl FnMut(&Scalar<'a>, &[Crumb<'a>])) {
        walk(&self.root, self.expected, &mut Vec::new(), &mut visit);
    }

    /// The first scalar that passes a test, with its trail.
    pub fn find<'a>(&'a self, test: impl Fn(&Scalar) -> bool) -> Option<(Scalar<'a>, Vec<Crumb<'a>>)> {
        let mut found = None;
        self.walk(|scalar, trail| {
            if found.is_none() && test(scalar) {
                found = Some((scalar.clone(), trail.to_vec()));
            }
        });
        found
    }

    pub fn scripts(&self) -> Vec<Snippet> {
        let mut scripts = Vec::new();
        self.walk(|scalar, _| {
            if scalar.is_script() {
                scripts.push(scalar.snippet());
            }
        });
        scripts
    }
}

pub(super) fn walk<'a>(
    node: &'a Node,
    expected: Expected,
    trail: &mut Vec<Crumb<'a>>,
    visit: &mut dyn FnMut(&Scalar<'a>, &[Crumb<'a>]),
) {
    let expected = expected.resolved();
    match &node.value {
        Written::Scalar { text, .. } => match expected.fixed_keys().next() {
            Some((_, short_form, _)) => walk(node, *short_form, trail, visit),
            None => {
                let expected = expected.other_keys().map_or(expected, |(key, _)| key);
                visit(&Scalar { text, span: node.span.clone(), expected, key_of: None }, trail)
            }
        },
        Written::List(items) => {
            let has_choices = |expected: Expected| matches!(expected, Expected::Choices);
            let lists_words =
                has_choices(expected) || expected.fixed_keys().next().is_some_and(|key| has_choices(key.1));
            items.iter().for_each(|item| walk(item, if lists_words { keys::LISTED } else { expected }, trail, visit));
        }
        Written::Map(entries) => {
            if !matches!(expected, Expected::Keys(_) | Expected::Named(..) | Expected::OpenKeys(..)) {
                return;
            }
            for (key, value) in entries.iter() {
                let fixed = expected.fixed_keys().find(|(known, ..)| *known == &**key);
                let known = fixed.map(|(_, value, _)| (Expected::Plain, *value)).or(expected.other_keys());
                let (of_key, of_value) = known.unwrap_or((Expected::Plain, Expected::Plain));
                let key_of = Some((expected, value));
                visit(&Scalar { text: key, span: value.key_span(), expected: of_key, key_of }, trail);
                trail.push(Crumb { key, is_fixed: fixed.is_some(), map: node });
                walk(value, of_value, trail, visit);
                trail.pop();
            }
        }
    }
}

pub(super) fn is_in_identifier(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

pub(super) fn is_in_id(c: char) -> bool {
    is_part_of_word(c) || c == '-' || c == '_'
}

/// Each run of the characters of an id, with where it starts.
pub(super) fn words(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let pieces = text.split(|c| !is_in_id(c)).filter(|word| !word.is_empty());
    pieces.map(move |word| (range_within(text, word).start, word))
}

/// The run of such characters that a cursor touches.
pub(super) fn word_at(cursor: &Span, is_in_word: fn(char) -> bool) -> Span {
    let (before, after) = cursor.source.text.split_at(cursor.start as usize);
    let end = cursor.source.text.len() - after.trim_start_matches(is_in_word).len();
    Span::new(&cursor.source, before.trim_end_matches(is_in_word).len()..end)
}

/// Finds many places in one script, each without a pass over it.
pub(super) struct ScriptPlaces {
    source: Arc<Source>,
    characters: Vec<(usize, Range<usize>)>,
}

impl ScriptPlaces {
    pub fn of(script: &Snippet) -> Self {
        Self { source: script.span.source.clone(), characters: script.characters().collect() }
    }

    /// `None` if nothing there is visible.
    pub fn locate(&self, range: &Range<usize>) -> Option<Span> {
        let index = |offset: usize| self.characters.partition_point(|(at, _)| *at < offset);
        let within = self.characters.get(index(range.start)..index(range.end))?;
        Some(Span::new(&self.source, within.first()?.1.start..within.last()?.1.end))
    }
}
