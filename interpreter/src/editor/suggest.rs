//! What could be typed at a cursor.

use rustc_hash::FxHashSet;

use super::Editor;
use super::describe::{Description, step_at};
use super::document::{Crumb, Scalar, is_in_id, is_in_identifier, word_at};
use super::keys::Expected;
use super::marked::MarkedFile;
use super::meaning::{Home, Meaning, Sort};
use super::occurrences::list_name;
use super::study::StudiedGame;
use crate::content::files::Location;
use crate::content::node::Node;
use crate::content::project;
use crate::content::spec::Per;
use crate::diagnostic::Span;
use crate::engine::api::{API, CallStyle};
use crate::rules::types::Type;
use crate::rules::{Role, field};
use crate::syntax::mend::CURSOR_MARK;
use crate::syntax::tokens::tokens;
use crate::table::ids::{Seat, Thing};

const MOST_SUGGESTIONS: usize = 500;
const KEYWORDS: &str = "let if else for in while loop switch return break continue const true false";
const TYPE_NAMES: &str = "number decimal text date bool seat card cell zone board numbers texts seats cards cells dice";

pub(crate) struct Suggestion {
    pub name: String,
    /// What follows the name when it is taken, such as `: ` after a key.
    pub ending: &'static str,
    pub sort: Sort,
    pub description: Description,
}

pub(crate) struct Suggestions {
    /// What has been typed of the word so far.
    pub replaces: Span,
    /// The likeliest first.
    pub all: Vec<Suggestion>,
    /// Whether only some of them are given, so that more letters may bring others.
    pub is_cut_short: bool,
    /// Whether they follow a dot, a quote or the brace of a text. Such signs have other uses, where nothing should pop up.
    pub follow_a_sign: bool,
}

/// Collects suggestions for one cursor.
struct Suggester<'a> {
    cursor: &'a Span,
    marked: &'a MarkedFile,
    scalar: Scalar<'a>,
    trail: Vec<Crumb<'a>>,
    study: Option<&'a StudiedGame>,
    found: Suggestions,
    seen: FxHashSet<String>,
}

impl Editor {
    /// `None` in a file that is not ours.
    pub fn suggestions(&self, cursor: &Span) -> Option<Suggestions> {
        let marked = MarkedFile::at(self, cursor)?;
        let (scalar, trail) = marked.scalar()?;
        let study = marked.study();
        let found =
            Suggestions { replaces: cursor.clone(), all: Vec::new(), is_cut_short: false, follow_a_sign: false };
        let mut suggester = Suggester {
            cursor,
            marked: &marked,
            scalar,
            trail,
            study: study.as_ref(),
            found,
            seen: FxHashSet::default(),
        };
        suggester.take_typed(is_in_id);
        match suggester.scalar.key_of {
            Some((map, _)) => suggester.keys(map),
            None => suggester.values(suggester.scalar.expected),
        }
        Some(suggester.found)
    }
}

impl<'a> Suggester<'a> {
    /// The characters before the cursor that a suggestion takes the place of.
    fn take_typed(&mut self, is_in_word: fn(char) -> bool) {
        self.found.replaces = Span { end: self.cursor.start, ..word_at(self.cursor, is_in_word) };
    }

    /// Of the scalar, as YAML reads it.
    fn text_before_cursor(&self) -> &'a str {
        self.scalar.text.split(CURSOR_MARK).next().unwrap_or_default()
    }

    /// Those that lack the letters typed so far are left out. The editor ranks the rest.
    fn add(&mut self, name: &str, sort: Sort, ending: &'static str, describe: impl FnOnce() -> Description) {
        let mut letters = name.chars().flat_map(char::to_lowercase);
        let mut typed = self.found.replaces.text().chars().flat_map(char::to_lowercase);
        if name.is_empty() || name.contains(CURSOR_MARK) || !typed.all(|wanted| letters.any(|c| c == wanted)) {
            return;
        }
        if self.found.all.len() == MOST_SUGGESTIONS {
            self.found.is_cut_short = true;
        } else if self.seen.insert(name.into()) {
            let word = word_at(self.cursor, is_in_identifier);
            let is_there = word.source.text[word.end as usize..].starts_with(&ending[..ending.len().min(1)]);
            let ending = if is_there { "" } else { ending };
            self.found.all.push(Suggestion { name: name.into(), ending, sort, description: describe() });
        }
    }

    fn add_words<S: AsRef<str>>(&mut self, words: impl IntoIterator<Item = S>, sort: Sort) {
        let ending = self.ending();
        words.into_iter().for_each(|word| self.add(word.as_ref(), sort, ending, Description::default));
    }

    fn add_names<'n>(&mut self, names: impl IntoIterator<Item = &'n str>, meaning: &Meaning) {
        let (Some(study), ending) = (self.study, self.ending()) else { return };
        names.into_iter().for_each(|name| self.add(name, meaning.sort, ending, || study.describe(name, meaning, None)));
    }

    fn ending(&self) -> &'static str {
        if self.scalar.key_of.is_some() { ": " } else { "" }
    }

    /// The map that the cursor's key is in.
    fn own_map(&self) -> Option<&'a Node> {
        let holder = match self.trail.last() {
            Some(crumb) => crumb.map.get(crumb.key)?,
            None => &self.marked.document.root,
        };
        holder.items().iter().find(|item| item.get(self.scalar.text).is_some())
    }

    fn keys(&mut self, map: Expected) {
        let written = self.own_map().and_then(Node::entries).into_iter().flat_map(|entries| entries.keys());
        self.seen.extend(written.map(|key| key.to_string()));
        if let Some((others, _)) = map.other_keys() {
            self.values(others);
        }
        for &(key, _, help) in map.fixed_keys() {
            self.add(key, Sort::Key, ": ", || Description { heading: String::new(), text: help.into() });
        }
    }

    fn values(&mut self, expected: Expected) {
        let is_patched = matches!(self.trail[..], [Crumb { key: "patch", .. }, _]);
        let folder = self.marked.editor.location(self.marked.name()).parent();
        match expected {
            Expected::Script | Expected::Choices | Expected::Functions => self.in_script(),
            Expected::Words(words) => self.add_words(words, Sort::Keyword),
            Expected::Prose | Expected::Defines([Sort::Card]) => self.in_prose(),
            Expected::Uses([Sort::Listed]) => self.listed_values(),
            Expected::Uses([Sort::Symbol]) => {
                let symbols = self.marked.document.root.get("symbols").and_then(Node::entries);
                self.add_words(symbols.into_iter().flat_map(|symbols| symbols.keys()), Sort::Symbol);
            }
            Expected::Uses(sorts) => sorts.iter().for_each(|&sort| self.names_of(sort)),
            Expected::Defines(sorts) if is_patched => self.names_of(sorts[0]),
            Expected::Fills => self.add_names(self.fields_of_card(self.own_map()), &Meaning::of(Sort::Field)),
            Expected::TypeName => {
                self.add_words(TYPE_NAMES.split(' '), Sort::Keyword);
                self.names_of(Sort::Kind);
            }
            Expected::GameName => {
                self.add_words(project::games_in_reach(&folder).iter().map(Location::name), Sort::Keyword)
            }
            Expected::SetName => {
                let projects =
                    project::project_of(&folder).into_iter().chain([folder.built_in(""), folder.built_in("examples")]);
                self.add_words(
                    projects.flat_map(|own| own.join("cards").children()).map(|set| set.stem()),
                    Sort::Keyword,
                );
            }
            Expected::Seat => self.add_words(self.seats().iter().map(Seat::to_string), Sort::Keyword),
            Expected::Move => self.moves(),
            _ => {}
        }
    }

    fn seats(&self) -> Vec<Seat> {
        let said = self.marked.document.root.get("players").and_then(|players| players.text()?.parse().ok());
        let players =
            self.study.map_or(0, |study| said.unwrap_or(study.rules.players.least).min(study.rules.players.most));
        (0..players).map(Seat::at).collect()
    }

    fn names_of(&mut self, sort: Sort) {
        let Some(study) = self.study else { return };
        let is_given = matches!(self.trail[..], [Crumb { key: "given", .. }, _]) && self.scalar.key_of.is_some();
        if !is_given {
            return self.add_names(study.names(sort), &Meaning::of(sort));
        }
        // A scenario names what a seat holds as in `p1.hand`.
        self.take_typed(|c| is_in_id(c) || c == '.');
        if sort == Sort::Board {
            return;
        }
        let rules = &study.rules;
        for name in study.names(sort) {
            let is_of_seats = match sort {
                Sort::Zone => rules.zones.iter().any(|zone| &*zone.name == name && zone.holder.is_some()),
                _ => rules.vars.get(name).is_some_and(|var| matches!(var.per, Per::Seat | Per::Team)),
            };
            let holders = if is_of_seats { self.seats().into_iter().map(Some).collect() } else { vec![None] };
            for held in holders.into_iter().map(|holder| crate::rules::places::held_by(holder, name)) {
                self.add(&held, sort, ": ", || study.describe(name, &Meaning::of(sort), None));
            }
        }
    }

    fn listed_values(&mut self) {
        let (Some(study), Some(list)) = (self.study, list_name(&self.trail)) else { return };
        self.add_names(study.listed_for(list), &Meaning { sort: Sort::Listed, home: Home::List(list.into()) });
        let fields = study.rules.fields.iter().filter(|field| &*field.name == list).map(|field| &field.ty);
        if fields.chain(study.rules.options.get(list).map(|option| &option.ty)).any(|ty| *ty == Type::Bool) {
            self.add_words(["true", "false"], Sort::Keyword);
        }
    }

    /// Those that its kind declares, or those of all kinds if it does not say which it is.
    fn fields_of_card(&self, card: Option<&Node>) -> Vec<&'a str> {
        let Some(rules) = self.study.map(|study| &study.rules) else { return Vec::new() };
        let named = card.and_then(|card| card.get("kind")).or(self.marked.document.root.get("kind"));
        let patched = list_name(&self.trail).and_then(|id| rules.cards.get(id)).map(|card| &rules.kinds[card.kind]);
        let kind = patched.or_else(|| rules.kinds.get(named?.text()?));
        let fields = kind.map_or_else(
            || rules.kinds.values().flat_map(|kind| &kind.fields).collect(),
            |kind| Vec::from_iter(&kind.fields),
        );
        fields.into_iter().map(|&field| &*rules.fields[field].name).collect()
    }

    /// After the `{` of a text.
    fn in_prose(&mut self) {
        let (Some(study), Some(holder)) = (self.study, self.trail.last().copied()) else { return };
        if !self.text_before_cursor().trim_end_matches(is_in_identifier).ends_with('{') {
            return;
        }
        self.take_typed(is_in_identifier);
        self.found.follow_a_sign = true;
        let (rules, is_of_ability) = (&study.rules, self.trail.iter().any(|crumb| crumb.key == "abilities"));
        let mut names: Vec<(&str, Sort)> = Vec::new();
        if is_of_ability {
            let parameters = holder.map.get("params").map_or(&[][..], Node::items);
            names.extend(parameters.iter().filter_map(Node::text).map(|name| (name, Sort::Local)));
        } else {
            let is_ours = |key: &str| super::keys::CARD.fixed_keys().any(|(known, ..)| *known == key);
            let own = holder.map.entries().into_iter().flat_map(|keys| keys.keys()).filter(|key| !is_ours(key));
            let id = holder.map.get("id").and_then(Node::text).or(list_name(&self.trail));
            let held = id.and_then(|id| rules.cards.get(id)).into_iter().flat_map(|card| &card.values);
            let held = held.map(|&(index, _)| &rules.fields[index]).filter(|held| held.role == Role::Printed);
            let fields = own.map(|key| &**key).chain(self.fields_of_card(Some(holder.map)));
            let fields = fields
                .chain(held.map(|held| &*held.name))
                .filter(|name| *name != &*rules.fields[field::ABILITIES].name);
            names.extend(fields.map(|name| (name, Sort::Field)));
        }
        names.extend(study.names(Sort::Option).into_iter().map(|name| (name, Sort::Option)));
        for (name, sort) in names {
            self.add(name, sort, "}", || study.describe(name, &Meaning::of(sort), None));
        }
    }

    fn moves(&mut self) {
        let Some(step) = step_at(&self.marked.document.root, &self.scalar) else { return };
        let Some(game) = self.marked.editor.game_after(self.marked.name(), step) else { return };
        let start = self.scalar.snippet().locate(0..0).start.min(self.cursor.start);
        self.found.replaces = Span { start, ..self.cursor.clone() };
        self.add_words(game.moves(), Sort::Move);
    }

    fn in_script(&mut self) {
        let before = self.text_before_cursor();
        let tokens = tokens(self.scalar.text, &(0..before.len() + CURSOR_MARK.len()));
        let Some((last, earlier)) = tokens.split_last().filter(|(last, _)| last.text.ends_with(CURSOR_MARK)) else {
            return;
        };
        let (is_quoted, previous) = (last.text.starts_with('"'), earlier.last().map_or("", |token| token.text));
        if last.is_comment() {
            return;
        }
        if !is_quoted {
            self.take_typed(is_in_identifier);
        }
        let is_in_range = before.trim_end_matches(is_in_identifier).ends_with("..");
        self.found.follow_a_sign = is_quoted || (previous == "." && !is_in_range);
        let Some(study) = self.study else { return };
        for offer in &study.notes.offers {
            let meaning = study.meaning_of(offer.symbol);
            let ending = if is_quoted { "" } else { brackets(study, &offer.name, &meaning) };
            self.add(&offer.name, meaning.sort, ending, || study.describe(&offer.name, &meaning, offer.ty.as_ref()));
        }
        if !self.found.follow_a_sign && !study.notes.offers.is_empty() {
            self.add_words(KEYWORDS.split(' '), Sort::Keyword);
        }
    }
}

/// A call that never takes anything is written whole.
fn brackets(study: &StudiedGame, name: &str, meaning: &Meaning) -> &'static str {
    let takes_nothing = match (meaning.sort, &meaning.home) {
        (Sort::Api, Home::Api(index)) => {
            let style = API.functions[*index].style;
            let is_call = matches!(style, CallStyle::Function | CallStyle::Method);
            is_call && API.named(name).filter(|overload| overload.style == style).all(|f| f.usage().ends_with("()"))
        }
        (Sort::Function, Home::Scope(scope)) => study.function(name, *scope).is_some_and(|f| f.parameters.is_empty()),
        _ => false,
    };
    if takes_nothing { "()" } else { "" }
}
