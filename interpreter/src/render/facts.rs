//! What a card says: each field in words, and the part of the layout that it goes to.

use std::sync::Arc;

use super::font::Emphasis;
use super::look::named;
use super::spec::FieldLookSpec;
use super::text::Rich;
use super::{Color, Look};
use crate::content::node::Word;
use crate::content::translation::Translation;
use crate::engine::show::{capitalised, printed_words};
use crate::game::view::{COVERED, Datum, KnownCard, covered_text, uncovered_abilities};
use crate::rules::types::Type;
use crate::rules::{Card, Role, Ruleset};
use crate::table::ids::Seat;

/// Follows a value that nobody has confirmed.
pub(super) const DOUBT: &str = "?";

/// How a card on the table differs from the card as printed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Now {
    /// Indexes of `rules.fields`, each with its present value, or the items of its list.
    pub changed: Vec<(usize, Vec<String>)>,
    /// What its kind's `shows` says.
    pub shows: Option<String>,
    /// The printed fields that are drawn as `?`.
    pub covered: Vec<usize>,
    /// As `changed`, for the variables that a style goes `by`.
    pub vars: Vec<(usize, Vec<String>)>,
    /// For a piece, whose face has the colour that it has on the board.
    pub owner: Option<Seat>,
}

impl Look {
    pub fn now(&self, rules: &Ruleset, card: &KnownCard) -> Now {
        let mut now = Now { covered: card.covered.clone(), ..Now::default() };
        for &var in &self.styled_vars {
            let modified = card.changes.iter().find(|change| change.field == var).map(|change| &change.now);
            let value = modified.or(card.vars.iter().find(|(field, _)| *field == var).map(|(_, value)| value));
            now.vars.extend(value.map(|value| (var, words(rules, value, &rules.fields[var].ty))));
        }
        for change in &card.changes {
            let field = &rules.fields[change.field];
            let present = words(rules, &change.now, &field.ty);
            if field.role == Role::Printed && present != words(rules, &change.before, &field.ty) {
                now.changed.push((change.field, present));
            }
        }
        if let (Some(caption), Some(script)) = (&card.caption, rules.kinds[card.printed(rules).kind].shows) {
            now.shows = Some(words(rules, caption, &rules.scripts[script].returns).join(" "));
        }
        now
    }
}

/// A value, or the items of its list. There is no room on a card to name another, or for a list within a list.
fn words(rules: &Ruleset, value: &Datum, ty: &Type) -> Vec<String> {
    let word = |item: &Datum| match ty.scalar() {
        Type::Card(_) | Type::List(_) | Type::Record(_) => "…".into(),
        Type::Bool => item.plain(rules),
        _ => item.as_in_scripts(rules),
    };
    value.items().iter().map(word).collect()
}

/// One field of one card.
pub(super) struct Fact {
    pub label: String,
    pub symbol: Option<Word>,
    pub values: Vec<Shown>,
    /// What is printed, if that no longer counts.
    pub was: Option<String>,
    pub in_doubt: bool,
    pub is_covered: bool,
    pub ty: Type,
    pub translation: Arc<Translation>,
}

pub(super) struct Shown {
    pub text: String,
    pub symbol: Option<Word>,
    pub color: Option<Color>,
}

impl Fact {
    pub fn text(&self) -> String {
        let values = Vec::from_iter(self.values.iter().map(|value| value.text.as_str())).join(", ");
        if values.is_empty() && self.was.is_some() { self.translation.say("none") } else { values + self.doubt() }
    }

    /// "was 2", if it has changed.
    pub fn past(&self) -> Option<String> {
        let (was, none) = (self.was.as_ref()?, self.translation.say("none"));
        Some(self.translation.say_with("was {value}", if was.is_empty() { &none } else { was }))
    }

    pub fn doubt(&self) -> &'static str {
        if self.in_doubt { DOUBT } else { "" }
    }

    /// A truth is shown as a tag with the field's name, or not at all. A covered tag needs that name too.
    fn into_tags(mut self) -> Self {
        if self.is_covered {
            self.values[0].text = format!("{} {COVERED}", self.label);
        } else if self.ty == Type::Bool {
            let no = self.translation.say("no");
            self.values.retain(|value| value.text != no);
            let tag = || Shown { text: self.label.clone(), symbol: self.symbol.clone(), color: None };
            self.values = self.values.iter().map(|_| tag()).collect();
        }
        self
    }
}

/// A card's fields by where they go.
#[derive(Default)]
pub(super) struct Facts {
    pub left: Option<Fact>,
    pub right: Option<Fact>,
    pub subtitle: Option<Fact>,
    pub stats: Vec<Fact>,
    pub tags: Vec<Fact>,
    pub rows: Vec<Fact>,
}

impl Facts {
    pub fn all(&self) -> impl Iterator<Item = &Fact> {
        let single = [&self.left, &self.right, &self.subtitle].into_iter().flatten();
        single.chain(&self.stats).chain(&self.tags).chain(&self.rows)
    }
}

/// `extinction-risk` as `Extinction risk`.
pub(crate) fn in_words(name: &str) -> String {
    capitalised(&name.replace(['-', '_'], " "))
}

impl Look {
    /// What a card calls a field, with its unit.
    pub fn field_label(&self, field: &str) -> String {
        let spec = named(&self.spec.fields, field);
        let label = spec.and_then(|spec| spec.label.clone()).unwrap_or_else(|| in_words(field));
        match spec.and_then(|spec| spec.unit.as_ref()) {
            Some(unit) => format!("{label} ({unit})"),
            None => label,
        }
    }

    /// A word that names a field, as the look labels that field. Any other word stays as it is.
    pub fn reworded(&self, word: &str) -> String {
        let label = named(&self.spec.fields, word).and_then(|spec| spec.label.as_ref());
        if label.is_some_and(|label| !label.is_empty()) { self.field_label(word) } else { word.into() }
    }

    /// What a card calls one of a field's listed values.
    pub fn value_label(&self, field: &str, value: &str) -> String {
        let badge = named(&self.spec.fields, field).and_then(|spec| named(&spec.values, value));
        badge.and_then(|badge| badge.label.clone()).unwrap_or_else(|| in_words(value))
    }

    pub(super) fn fact(&self, rules: &Ruleset, card: usize, now: &Now, name: &str) -> Option<Fact> {
        let (index, as_printed) = printed_words(rules, &rules.cards[card], name)?;
        let (ty, blank) = (rules.fields[index].ty.clone(), FieldLookSpec::default());
        let spec = named(&self.spec.fields, name).unwrap_or(&blank);
        let (label, symbol) = (spec.label.clone().unwrap_or_else(|| in_words(name)), spec.symbol.clone());
        let (label, translation) = (rules.say(&label), rules.translation().clone());
        if now.covered.contains(&index) {
            let values = vec![Shown { text: COVERED.into(), symbol: None, color: None }];
            return Some(Fact { label, symbol, values, was: None, in_doubt: false, is_covered: true, ty, translation });
        }
        let show = |value: &String| {
            let badge = named(&spec.values, value).cloned().unwrap_or_default();
            let text = badge.label.unwrap_or_else(|| match (ty.scalar(), &spec.unit) {
                (_, Some(unit)) => format!("{value} {}", rules.say(unit)),
                (Type::Text(Some(_)), _) if !["id", "name"].contains(&name) => in_words(value),
                _ => value.clone(),
            });
            Shown { text: rules.say(&text), symbol: badge.symbol, color: badge.color }
        };
        let changed = now.changed.iter().find(|(field, _)| *field == index).map(|(_, values)| values);
        let style = self.style(rules, card, now);
        let doubts = style.unconfirmed.as_ref().and_then(|list| printed_words(rules, &rules.cards[card], list));
        Some(Fact {
            label,
            symbol,
            is_covered: false,
            values: changed.unwrap_or(&as_printed).iter().map(show).collect(),
            was: changed.map(|_| Vec::from_iter(as_printed.iter().map(|value| show(value).text)).join(", ")),
            in_doubt: doubts.is_some_and(|(_, fields)| fields.iter().any(|field| field == name)),
            ty,
            translation,
        })
    }

    /// A field that the look does not place goes where its type suits, so that a mod's new field shows.
    pub(super) fn facts(&self, rules: &Ruleset, card: usize, now: &Now) -> Facts {
        let style = self.style(rules, card, now);
        let fact = |name: &Word| self.fact(rules, card, now, name);
        let list = |names: &Option<Vec<Word>>| names.iter().flatten().filter_map(fact).collect();
        let [left, right, subtitle] = [&style.left, &style.right, &style.subtitle].map(|name| fact(name.as_ref()?));
        let mut facts = Facts {
            left,
            right,
            subtitle,
            stats: list(&style.stats),
            tags: list(&style.tags),
            rows: list(&style.rows),
        };

        let placed: Vec<&str> = style.placed().map(|name| &**name).collect();
        // A tile's edges are in its picture.
        let kind = &rules.kinds[rules.cards[card].kind];
        let is_edge = |index: &usize| kind.turning.as_ref().is_some_and(|turning| turning.edges.contains(index));
        let fields = kind.fields.iter().filter(|index| !is_edge(index)).map(|&index| &rules.fields[index]);
        let rest = fields.filter(|field| field.role == Role::Printed && !placed.contains(&&*field.name));
        for fact in rest.filter_map(|field| self.fact(rules, card, now, &field.name)) {
            match &fact.ty {
                Type::Number | Type::Decimal if facts.stats.len() < 8 => facts.stats.push(fact),
                Type::Bool => facts.tags.push(fact),
                Type::List(item) if matches!(**item, Type::Text(Some(_))) => facts.tags.push(fact),
                _ => facts.rows.push(fact),
            }
        }
        facts.tags = facts.tags.into_iter().map(Fact::into_tags).collect();
        for list in [&mut facts.stats, &mut facts.tags, &mut facts.rows] {
            list.retain(|fact| !fact.values.is_empty() || fact.was.is_some());
        }
        facts
    }

    /// Each ability with its reminder, then the card's own text.
    pub(super) fn rules_text(&self, rules: &Ruleset, card: &Card, now: &Now) -> Rich {
        let ability = |ability: &crate::rules::Ability| match rules.say(&ability.reminder).trim() {
            "" => Rich::new(&rules.say(&ability.title), Emphasis::BOLD),
            reminder => Rich::new(&rules.say(&ability.title), Emphasis::BOLD)
                .then(self.markup(&format!(" ({reminder})"), Emphasis::ITALIC)),
        };
        let text = rules.say(&covered_text(rules, card, &now.covered));
        let text = (!text.is_empty()).then(|| self.markup(&text, Emphasis::PLAIN));
        let paragraphs = uncovered_abilities(card, &now.covered).iter().map(ability).chain(text);
        paragraphs.reduce(|all, next| all.and("\n", Emphasis::PLAIN).then(next)).unwrap_or_default()
    }
}
