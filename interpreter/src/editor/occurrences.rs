//! Every place where a word stands as a name, with what it means there.

use rustc_hash::FxHashMap;

use super::document::{self, Crumb, Document, Scalar, ScriptPlaces, words};
use super::keys::{self, Expected};
use super::meaning::{Home, Meaning, Sort};
use super::sheets;
use super::study::StudiedGame;
use crate::content::names::placeholders;
use crate::content::node::{Node, Snippet};
use crate::diagnostic::Span;
use crate::rules::names::{Mention, Symbol};
use crate::rules::types::Type;
use crate::rules::{Argument, Play, ScriptId};
use crate::syntax::tokens::tokens;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Usage {
    Defines,
    /// A card gives a field its value, which declares a field that is the card's own.
    Fills,
    Uses,
}

#[derive(Clone)]
pub(super) struct Occurrence {
    pub span: Span,
    pub meaning: Meaning,
    pub usage: Usage,
    /// In a script.
    pub ty: Option<Type>,
}

/// A search of one game's files for one word.
pub(super) struct WordSearch<'s> {
    study: &'s StudiedGame,
    word: &'s str,
    /// A place that has several meanings comes once for each.
    pub found: Vec<Occurrence>,
    /// Where it follows a dot, and where it is a text, and the checker cannot say what it means.
    pub unclear_members: Vec<Span>,
    pub unclear_texts: Vec<Span>,
    /// For each script, the arguments of this name that it is given.
    arguments: FxHashMap<ScriptId, Vec<Home>>,
    /// Those of them that a played card keeps as a field.
    kept_arguments: Vec<Home>,
}

impl<'s> WordSearch<'s> {
    pub fn new(study: &'s StudiedGame, word: &'s str) -> Self {
        let mut search = Self {
            study,
            word,
            found: Vec::new(),
            unclear_members: Vec::new(),
            unclear_texts: Vec::new(),
            arguments: FxHashMap::default(),
            kept_arguments: Vec::new(),
        };
        for card in study.rules.cards.values() {
            let reactions = card.reactions.iter().map(|reaction| &reaction.play);
            card.play.iter().chain(reactions).for_each(|play| search.note_arguments(play));
        }
        let of_actions = study.rules.actions.values().map(|action| &action.play);
        of_actions.chain(&study.notes.plays).for_each(|play| search.note_arguments(play));
        search
    }

    fn note_arguments(&mut self, play: &Play) {
        let Some(index) = play.arguments.iter().position(|argument| &*argument.name == self.word) else { return };
        let home = self.home_of(&play.arguments[index]);
        let later = play.arguments[index + 1..].iter().map(|argument| argument.from);
        for script in later.chain(play.effects.iter().copied()) {
            let homes = self.arguments.entry(script).or_default();
            if homes.last() != Some(&home) {
                homes.push(home.clone());
            }
        }
        if play.arguments[index].kept.is_some() {
            self.kept_arguments.push(home);
        }
    }

    fn home_of(&self, argument: &Argument) -> Home {
        Home::Choices(self.study.rules.scripts[argument.from].source.span.identity())
    }

    pub fn in_document(&mut self, document: &Document) {
        document.walk(|scalar, trail| self.in_scalar(scalar, trail));
    }

    /// In its YAML, its scripts and its sheets.
    pub fn in_game(&mut self) {
        self.study.documents_with(self.word).iter().for_each(|document| self.in_document(document));
        let content = &self.study.rules.origin.content;
        if content.files.iter().all(|(_, source)| source.grid.is_none()) {
            return;
        }
        for card in content.cards.values() {
            document::walk(card, keys::CARD, &mut Vec::new(), &mut |scalar, trail| {
                if scalar.span.source.grid.is_some() {
                    self.in_scalar(scalar, trail);
                }
            });
        }
    }

    fn in_scalar(&mut self, scalar: &Scalar, trail: &[Crumb]) {
        if !scalar.text.contains(self.word) {
            return;
        }
        let is_all = &**scalar.text == self.word;
        match scalar.expected {
            Expected::Script | Expected::Choices | Expected::Functions => self.in_script(&scalar.snippet()),
            Expected::Prose => self.in_prose(scalar, trail),
            Expected::Defines([Sort::Card]) if !is_all => self.in_prose(scalar, trail),
            Expected::Defines([Sort::Listed]) if is_all => self.as_listed(scalar, trail, Usage::Defines),
            Expected::Uses([Sort::Listed]) if is_all => self.as_listed(scalar, trail, Usage::Uses),
            Expected::Defines([Sort::Argument]) if is_all => self.as_argument(scalar),
            Expected::Defines(sorts) if is_all => {
                let is_patched = matches!(trail, [Crumb { key: "patch", .. }, _]);
                let sort = self.study.sort_of(self.word, sorts).unwrap_or(sorts[0]);
                self.add(scalar, 0, Meaning::of(sort), if is_patched { Usage::Uses } else { Usage::Defines });
            }
            Expected::Fills if is_all => self.add(scalar, 0, Meaning::of(Sort::Field), Usage::Fills),
            Expected::Uses([Sort::Listed]) => {}
            Expected::Uses(sorts) => self.among_words(scalar, |_| sorts),
            Expected::TypeName if Type::named(self.word).is_none() => self.among_words(scalar, |_| &[Sort::Kind]),
            Expected::Move => self.among_words(scalar, |at| match at {
                0 => &[Sort::Action],
                _ => &[Sort::Card, Sort::Zone, Sort::Board],
            }),
            // Among other words it is most likely meant as English.
            Expected::Reason if is_all => {
                self.among_words(scalar, |_| &[Sort::Option, Sort::Variable, Sort::Field, Sort::Function, Sort::Zone]);
            }
            Expected::Reason => self.as_refused_argument(scalar, trail),
            _ => {}
        }
    }

    /// `at` is where the word starts in the scalar's text.
    fn add(&mut self, scalar: &Scalar, at: usize, meaning: Meaning, usage: Usage) {
        let located = scalar.snippet().locate(at..at + self.word.len());
        let span = match &scalar.span.source.grid {
            Some(_) if scalar.key_of.is_some() => sheets::in_header(&scalar.span, self.word),
            // The cell says it in other words.
            Some(_) if located.text() != self.word => Some(scalar.span.clone()),
            _ => Some(located),
        };
        self.found.extend(span.map(|span| Occurrence { span, meaning, usage, ty: None }));
    }

    fn among_words<'e>(&mut self, scalar: &Scalar, sorts_at: impl Fn(usize) -> &'e [Sort]) {
        let wanted = self.word;
        for (at, _) in words(scalar.text).filter(|(_, word)| *word == wanted).take(MOST_IN_ONE_VALUE) {
            if let Some(sort) = self.study.sort_of(self.word, sorts_at(at)) {
                self.add(scalar, at, Meaning::of(sort), Usage::Uses);
            }
        }
    }

    fn in_prose(&mut self, scalar: &Scalar, trail: &[Crumb]) {
        let parameters = trail.last().and_then(|holder| holder.map.get("params")).map_or(&[][..], Node::items);
        if parameters.iter().any(|parameter| parameter.text() == Some(self.word)) {
            return;
        }
        let Some(sort) = self.study.sort_of(self.word, &[Sort::Field, Sort::Option]) else { return };
        let wanted = self.word;
        for (brace, _) in placeholders(scalar.text).filter(|(_, name)| *name == wanted).take(MOST_IN_ONE_VALUE) {
            self.add(scalar, brace + 1, Meaning::of(sort), Usage::Uses);
        }
    }

    fn as_listed(&mut self, scalar: &Scalar, trail: &[Crumb], usage: Usage) {
        match list_name(trail).filter(|list| self.study.listed_for(list).contains(&self.word)) {
            Some(list) => self.add(scalar, 0, Meaning { sort: Sort::Listed, home: Home::List(list.into()) }, usage),
            None => self.unclear_texts.push(scalar.span.clone()),
        }
    }

    fn as_argument(&mut self, scalar: &Scalar) {
        let Some((_, value)) = scalar.key_of else { return };
        let home = Home::Choices(value.get("from").unwrap_or(value).span.identity());
        self.add(scalar, 0, Meaning { sort: Sort::Argument, home: home.clone() }, Usage::Defines);
        if self.kept_arguments.contains(&home) {
            self.add(scalar, 0, Meaning::of(Sort::Field), Usage::Defines);
        }
    }

    /// A refusal such as "cannot be the target" ends with an argument of the move's action or card.
    fn as_refused_argument(&mut self, reason: &Scalar, trail: &[Crumb]) {
        let Some(before) = reason.text.strip_suffix(self.word).filter(|before| before.ends_with("the ")) else {
            return;
        };
        let refused = trail.last().and_then(|step| step.map.get("illegal")?.text()).unwrap_or_default();
        let (rules, mut spelt) = (&self.study.rules, refused.split_whitespace());
        let action = spelt.next().and_then(|verb| rules.actions.get(verb)).map(|action| &action.play);
        let card = spelt.next().and_then(|id| rules.cards.get(id)?.play.as_ref());
        let mut arguments = action.into_iter().chain(card).flat_map(|play| &play.arguments);
        if let Some(argument) = arguments.find(|argument| &*argument.name == self.word) {
            self.add(reason, before.len(), Meaning { sort: Sort::Argument, home: self.home_of(argument) }, Usage::Uses);
        }
    }

    fn in_script(&mut self, script: &Snippet) {
        let (study, key) = (self.study, script.span.identity());
        let mut meanings: FxHashMap<usize, Vec<(Meaning, Usage, Option<Type>)>> = FxHashMap::default();
        for &id in study.scripts.get(&key).into_iter().flatten() {
            let checked = &study.rules.scripts[id];
            let is_it = |mention: &&Mention| script.text.get(mention.at.clone()).map(unquoted) == Some(self.word);
            for mention in checked.tree.mentions.iter().filter(is_it) {
                let usage = if mention.is_definition { Usage::Defines } else { Usage::Uses };
                let parameter =
                    if let Symbol::Local(local) = mention.symbol { checked.parameters.get(local.0) } else { None };
                let ty = study.notes.types.get(&(key, mention.at.start)).or(parameter);
                let found = self.meanings_of(mention, id).into_iter().map(|meaning| (meaning, usage, ty.cloned()));
                meanings.entry(mention.at.start).or_default().extend(found);
            }
        }
        let functions = study.notes.functions.iter().filter(|function| function.name.text == self.word);
        for function in functions.filter(|function| function.source.span.identity() == key) {
            let meaning = Meaning { sort: Sort::Function, home: Home::Scope(function.scope) };
            meanings.entry(function.name.at.start).or_default().push((meaning, Usage::Defines, None));
        }

        let (places, mut follows_dot) = (ScriptPlaces::of(script), false);
        for token in tokens(&script.text, &(0..script.text.len())) {
            let is_member = std::mem::replace(&mut follows_dot, token.text == ".");
            if unquoted(token.text) != self.word {
                continue;
            }
            let start = if token.text.starts_with('"') { token.at.start + 1 } else { token.at.start };
            let Some(span) = places.locate(&(start..start + self.word.len())) else { continue };
            match (meanings.remove(&token.at.start), study.notes.types.get(&(key, token.at.start))) {
                (Some(all), _) => {
                    let found = all.into_iter().map(|(meaning, usage, ty)| Occurrence {
                        span: span.clone(),
                        meaning,
                        usage,
                        ty,
                    });
                    self.found.extend(found);
                }
                (None, _) if is_member => self.unclear_members.push(span),
                (None, _) if token.text.starts_with('"') => self.unclear_texts.push(span),
                // The engine's own, such as `me`.
                (None, Some(ty)) if !ty.is_unknown() => {
                    let (meaning, ty) = (Meaning::of(Sort::Local), Some(ty.clone()));
                    self.found.push(Occurrence { span, meaning, usage: Usage::Uses, ty });
                }
                (None, _) => {}
            }
        }
    }

    fn meanings_of(&self, mention: &Mention, script: ScriptId) -> Vec<Meaning> {
        if !matches!(mention.symbol, Symbol::Local(_)) {
            return vec![self.study.meaning_of(mention.symbol)];
        }
        let checked = &self.study.rules.scripts[script];
        let identity = checked.source.span.identity();
        let definition =
            checked.tree.mentions.iter().find(|known| known.is_definition && known.symbol == mention.symbol);
        match (definition, self.arguments.get(&script)) {
            (Some(definition), _) => {
                vec![Meaning { sort: Sort::Local, home: Home::Declared(identity, definition.at.start) }]
            }
            (None, Some(homes)) => {
                homes.iter().map(|home| Meaning { sort: Sort::Argument, home: home.clone() }).collect()
            }
            (None, None) => vec![Meaning { sort: Sort::Local, home: Home::GivenTo(identity) }],
        }
    }
}

/// Finding the place of each takes a pass over the value.
const MOST_IN_ONE_VALUE: usize = 100;

/// The field or option whose value a scalar may be.
pub(super) fn list_name<'a>(trail: &[Crumb<'a>]) -> Option<&'a str> {
    Some(trail.iter().rfind(|crumb| !crumb.is_fixed)?.key)
}

fn unquoted(token: &str) -> &str {
    token.trim_matches('"')
}
