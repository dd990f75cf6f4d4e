//! What is printed on each card: its fields, abilities and text. Its scripts are for `behaviour`.

use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::Checker;
use super::kinds::DeclaredField;
use super::literals::{blank, infer};
use super::scripts::Constants;
use crate::content::layers::PIECE_KIND;
use crate::content::names::{composed, leading_name, placeholders};
use crate::content::node::{Entries, Node, Snippet, Word, Written};
use crate::content::spec::{Behaviour, CardSpec};
use crate::diagnostic::{Diagnostic, counted, listing, nearest};
use crate::engine::show::{capitalised, constant};
use crate::limits;
use crate::rules::types::Type;
use crate::rules::{Ability, Card, Role, Ruleset, Slots, domain, field};
use crate::table::ids::{CardId, Thing};
use crate::value::Value;

/// Of the fields that a card uses, how many are compared with each key that might be a slip for one.
const MENTIONS_COMPARED: usize = 100;
/// Unknown `{names}` that are reported in one text, as finding the place of each takes a pass over it.
const UNKNOWN_NAMES_REPORTED: usize = 20;

/// What is left to check of a card once it is printed.
pub(super) struct CardInfo {
    pub id: Word,
    pub behaviour: Behaviour,
    /// Each ability's behaviour, with its parameters.
    pub abilities: Vec<(Rc<Behaviour>, Constants)>,
    /// Every `card.name` and `{name}` in it.
    pub mentions: FxHashSet<String>,
    /// The fields that it leaves to their formulas.
    pub left_out: Vec<usize>,
    /// As written, to be filled in again once those are worked out.
    pub text: Option<Word>,
    pub other_side: Option<Word>,
    pub says_copies: bool,
}

/// A card's keys, sorted by who reads them.
#[derive(Default)]
struct SortedKeys {
    common: Entries,
    behaviour: Entries,
    declared: Entries,
    own: Entries,
    /// `other_side` and `parts`, unless the game has its own use for them.
    of_sides: Entries,
}

impl Checker {
    pub(super) fn declare_cards(&mut self, cards: &Entries) -> Vec<CardInfo> {
        let abridgement = self.rules.origin.content.abridgement.clone();
        let left_out = abridgement.iter().flat_map(|abridgement| abridgement.ids.iter());
        for id in cards.keys().chain(left_out) {
            self.add_to_domain(domain::CARD_ID, id);
        }
        let mut text_bytes = 0;
        let infos: Vec<_> = cards.values().filter_map(|node| self.declare_card(node, &mut text_bytes)).collect();
        self.join_sides(&infos[..self.rules.cards.len()]);
        let mut pool = Vec::new();
        for (face, info) in infos.iter().enumerate().take(self.rules.cards.len()) {
            let card = &mut self.rules.cards[face];
            if pool.len() + card.copies as usize > limits::POOL {
                let fault =
                    Diagnostic::error("limit", format!("the pool may hold {} cards with their copies", limits::POOL));
                self.faults.push(fault.at(&info.id.span).help("give this card fewer `copies`"));
                card.copies = 0;
            }
            let copies = card.copies as usize;
            self.rules.cards[face].in_pool = self.rules.add_to_pool(face, copies.max(1));
            pool.extend(self.rules.cards[face].copies_in_pool(copies).map(CardId::value));
        }
        self.rules.pool = self.rules.constants.put(&pool);
        infos
    }

    /// `text_bytes` counts the text of all cards so far.
    fn declare_card(&mut self, node: &Node, text_bytes: &mut usize) -> Option<CardInfo> {
        let kind = self.kind_of(node)?;
        let mut mentions = FxHashSet::default();
        collect_mentions(node, &mut mentions);
        let keys = self.sort_keys(node, kind, &mentions);
        let spec: CardSpec = self.read(&Node::map(keys.common, &node.span))?;
        let behaviour: Behaviour = self.read(&Node::map(keys.behaviour, &node.span)).unwrap_or_default();
        self.require_word(&spec.id);
        self.define_listed(domain::CARD_ID, &spec.id);
        let name: Arc<str> = spec.name.map_or_else(|| title(&spec.id).into(), |name| capitalised_if_generated(&name));

        let (mut values, left_out) = self.declared_values(&spec.id, kind, &keys.declared);
        values.extend([
            (field::ID, self.text(&spec.id)),
            (field::NAME, self.text(&name)),
            (field::KIND, self.text(&spec.kind)),
        ]);
        values.extend(self.kinds[kind].vars.iter().copied());
        let mut own = self.declare_card_vars(&behaviour);
        for (text, value) in keys.own {
            let (name, ty) = (Word { text, span: value.key_span() }, infer(&value));
            self.require_identifier(&name);
            own.push((self.field(&name, ty.clone(), Role::Printed), self.literal(&value, &ty)));
        }
        let (mut printed, mut abilities, mut names) = (Vec::new(), Vec::new(), Vec::new());
        for listed in &spec.abilities {
            let Some((index, ability, constants)) = self.list_ability(listed, text_bytes) else { continue };
            names.push(self.rules.domains[domain::ABILITY].values[index]);
            own.extend(self.abilities[index].vars.iter().copied());
            abilities.push((self.abilities[index].behaviour.clone(), constants));
            printed.push(ability);
        }
        values.push((field::ABILITIES, self.rules.constants.put(&names)));
        let face = self.rules.cards.len();
        self.own_fields.push(Vec::new());
        own.iter().for_each(|&(field, _)| self.add_own_field(face, kind, field));
        values.extend(own);

        let card = Card {
            id: spec.id.text.clone(),
            name,
            kind,
            copies: spec.copies.unwrap_or(if &*spec.kind == PIECE_KIND { 0 } else { 1 }),
            text: spec.text.as_ref().map(|text| self.card_text(text, &values, text_bytes)).unwrap_or_default(),
            text_as_written: spec.text.as_ref().map(|text| text.text.clone()),
            abilities: printed,
            picture: spec.picture,
            credit: spec.credit,
            slots: Slots::of(&values),
            other_side: None,
            parts: self.parts_of_tile(kind, &values, keys.of_sides.get("parts")),
            values,
            in_pool: CardId::default(),
            play: None,
            reactions: Vec::new(),
            triggers: Vec::new(),
            modifiers: Vec::new(),
        };
        self.rules.cards.insert(card.id.clone(), card);
        let other_side = keys.of_sides.get("other_side").filter(|id| !id.is_null()).and_then(|id| self.read(id));
        let says_copies = spec.copies.is_some();
        Some(CardInfo {
            id: spec.id,
            behaviour,
            abilities,
            mentions,
            left_out,
            text: spec.text,
            other_side,
            says_copies,
        })
    }

    pub(super) fn card_text(&mut self, text: &Word, values: &[(usize, Value)], text_bytes: &mut usize) -> String {
        let named = |&(field, value): &(usize, Value)| {
            let field = &self.rules.fields[field];
            (field.name.clone(), field.ty.clone(), value)
        };
        let slots = Vec::from_iter(values.iter().map(named));
        self.fill_in(text, &slots, text_bytes)
    }

    fn kind_of(&mut self, card: &Node) -> Option<usize> {
        let kinds = &self.rules.kinds;
        let fault = match card.get("kind") {
            Some(kind) => match kinds.get_index_of(kind.text().unwrap_or_default()) {
                Some(index) => return Some(index),
                None => {
                    Diagnostic::error("unknown-kind", format!("there is no kind `{}`", kind.text().unwrap_or_default()))
                        .at(&kind.span)
                        .help("declare it under `kinds`")
                        .suggest(kind.text().unwrap_or_default(), kinds.keys())
                }
            },
            None => Diagnostic::error("missing-key", "this card has no `kind`")
                .at(&card.get("id").unwrap_or(card).span)
                .help(if kinds.is_empty() {
                    "declare a kind under `kinds`, and name it with `kind:`".into()
                } else {
                    format!("add `kind:` with one of {}", listing(&Vec::from_iter(kinds.keys()), 12))
                }),
        };
        self.report(fault);
        None
    }

    /// A key that the kind does not declare is the card's own field if its scripts or text use it.
    fn sort_keys(&mut self, card: &Node, kind: usize, mentions: &FxHashSet<String>) -> SortedKeys {
        let (declared, mut keys) = (self.kinds[kind].declared.clone(), SortedKeys::default());
        let known = || {
            [CardSpec::KEYS, Behaviour::KEYS].into_iter().flatten().copied().chain(declared.keys().map(|key| &**key))
        };
        for (key, value) in card.entries().into_iter().flatten() {
            let mut key = key.clone();
            let is_of_sides = match &*key {
                "other_side" => !mentions.contains("other_side"),
                "parts" => self.rules.kinds[kind].turning.is_some(),
                _ => false,
            };
            if is_of_sides && !declared.contains_key(&key) {
                keys.of_sides.insert(key, value.clone());
                continue;
            }
            let is_known = known().any(|known| known == &*key) || mentions.contains(&*key);
            if !is_known && !self.is_misspelt_in_use(&key, card, mentions) {
                let noun = self.describe(&Type::Card(crate::rules::types::Which::Kind(kind)));
                let fault =
                    Diagnostic::error("unknown-field", format!("{noun} has no field `{key}`")).at(&value.key_span());
                let Some(meant) = nearest(&key, known()) else {
                    self.report(fault.help(format!(
                        "declare it under the kind's `fields`, or use it in this card as `card.{key}` or `{{{key}}}`"
                    )));
                    // An editor offers it, as its first use is yet to be typed.
                    if self.notes.is_some() {
                        keys.own.insert(key, value.clone());
                    }
                    continue;
                };
                self.report(fault.help(format!("did you mean `{meant}`?")));
                key = meant.into();
            }
            let entries = match &*key {
                key if CardSpec::KEYS.contains(&key) => &mut keys.common,
                key if Behaviour::KEYS.contains(&key) => &mut keys.behaviour,
                key if declared.contains_key(key) => &mut keys.declared,
                _ => &mut keys.own,
            };
            entries.entry(key).or_insert_with(|| value.clone());
        }
        keys
    }

    /// Whether the card uses an unknown field that is spelt nearly as this key. That use is reported, so the key is not.
    fn is_misspelt_in_use(&self, key: &str, card: &Node, mentions: &FxHashSet<String>) -> bool {
        let used = mentions.iter().take(MENTIONS_COMPARED).map(String::as_str);
        let unknown = used.filter(|&used| card.get(used).is_none() && !self.fields_named.contains_key(used));
        nearest(key, unknown).is_some()
    }

    /// Also gives the fields that are left to their formulas.
    fn declared_values(&mut self, id: &Word, kind: usize, written: &Entries) -> (Vec<(usize, Value)>, Vec<usize>) {
        let (mut values, mut missing, mut left_out) = (Vec::new(), Vec::new(), Vec::new());
        for (name, declared) in self.kinds[kind].declared.clone().iter() {
            let Some(node) = written.get(name).filter(|node| !node.is_null()) else {
                if declared.formula.is_some() {
                    self.filled_fields.insert(declared.field);
                    left_out.push(declared.field);
                } else if declared.default.is_none() {
                    missing.push(name.clone());
                }
                values.push((declared.field, declared.default.unwrap_or(blank(&declared.ty))));
                continue;
            };
            let value = self.value_of_field(&declared.in_own_words(node), declared);
            self.filled_fields.insert(declared.field);
            values.push((declared.field, value));
        }
        if !missing.is_empty() {
            let fault =
                Diagnostic::error("missing-field", format!("`{id}` lacks {}", listing(&missing, 20))).at(&id.span);
            self.report(fault.help("add what is missing, or give the field a `default` where its kind declares it"));
        }
        (values, left_out)
    }

    pub(super) fn value_of_field(&mut self, node: &Node, declared: &DeclaredField) -> Value {
        let before = self.faults.len();
        let value = self.literal(node, &declared.ty);
        if declared.ty == Type::Number && self.faults.len() == before {
            self.check_range(node, value, declared.range.0, declared.range.1);
        }
        value
    }

    /// Reads `armor 2`.
    pub(super) fn list_ability(
        &mut self,
        listed: &Word,
        text_bytes: &mut usize,
    ) -> Option<(usize, Ability, Constants)> {
        let words: Vec<_> = listed.split_whitespace().collect();
        let (name, arguments) = words.split_first().unwrap_or((&"", &[]));
        let Some((index, _, ability)) = self.abilities.get_full(*name) else {
            let fault = Diagnostic::error("unknown-ability", format!("there is no ability `{name}`")).at(&listed.span);
            self.report(fault.help("declare it under `abilities`").suggest(name, self.abilities.keys()));
            return None;
        };
        let spec = ability.spec.clone();
        if arguments.len() != spec.params.len() {
            let usage = spec.params.iter().fold(name.to_string(), |usage, param| format!("{usage} <{param}>"));
            let fault =
                Diagnostic::error("argument-count", format!("`{name}` takes {}", counted(spec.params.len(), "value")));
            self.report(fault.at(&listed.span).help(format!("write `{usage}`")));
            return None;
        }
        let constant = |(param, argument): (&Word, &&str)| {
            let node = Node::plain(argument, &listed.span);
            (param.text.clone(), infer(&node), self.literal(&node, &infer(&node)))
        };
        let constants: Constants = spec.params.iter().zip(arguments).map(constant).collect();
        let heading = match &spec.name {
            Some(heading) if self.count_text(heading, heading.len(), text_bytes) => heading.to_string(),
            _ => title(name),
        };
        let ability = Ability {
            listed: words.join(" ").into(),
            title: arguments.iter().fold(heading, |heading, argument| format!("{heading} {argument}")),
            reminder: spec.text.as_ref().map(|text| self.fill_in(text, &constants, text_bytes)).unwrap_or_default(),
        };
        Some((index, ability, constants))
    }

    /// Puts the value of a field, or else of an option, for each `{name}`. Any other is printed as it stands if it
    /// follows a backslash.
    fn fill_in(&mut self, text: &Word, slots: &[(Arc<str>, Type, Value)], text_bytes: &mut usize) -> String {
        if !self.count_text(text, text.len(), text_bytes) {
            return String::new();
        }
        let Ruleset { options, .. } = &self.rules;
        let of_options = options.iter().map(|(name, option)| (name, &option.ty, option.value));
        let all = slots.iter().map(|(name, ty, value)| (name, ty, *value)).chain(of_options);
        let (mut filled, mut copied, mut unknown) = (String::new(), 0, 0);
        for (start, name) in placeholders(text) {
            let end = start + name.len() + 2;
            let before = &text[copied..start];
            copied = end;
            if let Some((_, ty, value)) = all.clone().find(|(known, ..)| &***known == name) {
                filled.extend([before, &constant(&self.rules, value, ty)]);
            } else if let Some(before) = before.strip_suffix('\\') {
                filled.extend([before, &text[start..end]]);
            } else if unknown < UNKNOWN_NAMES_REPORTED {
                unknown += 1;
                let script = Snippet::new(text.text.clone(), &text.span);
                let fault = Diagnostic::error("unknown-field", format!("there is no field `{name}` to print here"))
                    .at(&script.locate(start..end))
                    .suggest(name, all.clone().map(|(name, ..)| name));
                self.faults.push(fault.note(format!("to print the braces themselves, write `\\{{{name}}}`")));
            }
            if filled.len() > text.len() + limits::FILLED_IN_BYTES {
                let message = format!("filling in its fields may add {} KB to a text", limits::FILLED_IN_BYTES >> 10);
                self.faults
                    .push(Diagnostic::error("limit", message).at(&text.span).help("print fewer or shorter values"));
                break;
            }
        }
        filled.push_str(text[copied..].trim_end());
        self.count_text(text, filled.len().saturating_sub(text.len()), text_bytes);
        composed(&filled).into_owned()
    }

    /// Whether the cards' texts are still within their limit with so many more bytes. Passing it is reported once.
    fn count_text(&mut self, text: &Word, more: usize, text_bytes: &mut usize) -> bool {
        let was_within = *text_bytes <= limits::CARD_TEXT_BYTES;
        *text_bytes = text_bytes.saturating_add(more);
        let is_within = *text_bytes <= limits::CARD_TEXT_BYTES;
        if was_within && !is_within {
            let message = format!("the texts of all cards may come to {} MB", limits::CARD_TEXT_BYTES >> 20);
            self.report(Diagnostic::error("limit", message).at(&text.span).help("shorten what many cards share"));
        }
        is_within
    }
}

/// `my-card` as `My card`.
fn title(id: &str) -> String {
    capitalised(&id.replace(['-', '_'], " "))
}

/// A name made by `for_each` starts with a listed value, which is in lower case.
fn capitalised_if_generated(name: &Word) -> Arc<str> {
    if name.span.text().trim_start_matches(['\'', '"']).starts_with('{') {
        capitalised(&composed(name)).into()
    } else {
        composed(name).into()
    }
}

pub(super) fn collect_mentions(node: &Node, mentions: &mut FxHashSet<String>) {
    match &node.value {
        Written::Scalar { text, .. } => {
            let properties = text.split("card.").skip(1).map(leading_name);
            mentions.extend(properties.chain(placeholders(text).map(|(_, name)| name)).map(String::from));
        }
        Written::List(items) => items.iter().for_each(|item| collect_mentions(item, mentions)),
        Written::Map(entries) => entries.values().for_each(|value| collect_mentions(value, mentions)),
    }
    node.replaced.iter().for_each(|earlier| collect_mentions(earlier, mentions));
}
