//! Reads a [`Node`] into any serde type, with the user's own line in every error.
//!
//! Three kindnesses hold for every type: a struct may be given as just the value of its first field, a
//! list of one as just its item, and a misspelt key is reported and then read as the key it resembles,
//! so that one slip gives one error.

use std::cell::RefCell;
use std::fmt;

use serde::de::value::{MapDeserializer, SeqDeserializer};
use serde::de::{self, Deserialize, DeserializeOwned, Deserializer, IntoDeserializer, Visitor};

use super::node::{Node, Snippet, Word, Written};
use super::yaml::{self, Untyped};
use crate::diagnostic::{Diagnostic, Error, Result, nearest};

const WHOLE_NODE: &str = "$node";

// Serde hands visitors only plain data, so a node and the recovered faults travel beside it.
thread_local! {
    static HANDED: RefCell<Option<Node>> = const { RefCell::new(None) };
    static RECOVERED: RefCell<Vec<Diagnostic>> = const { RefCell::new(Vec::new()) };
}

/// Reads as much as it can, and adds every fault to `faults`.
pub(crate) fn recover<T: DeserializeOwned>(node: &Node, faults: &mut Vec<Diagnostic>) -> Option<T> {
    let result = T::deserialize(node);
    faults.append(&mut RECOVERED.take());
    match result {
        Ok(value) => Some(value),
        Err(fault) => {
            faults.push(*fault.within(node).0);
            None
        }
    }
}

pub(crate) fn read<T: DeserializeOwned>(node: &Node) -> Result<T> {
    let mut faults = Vec::new();
    recover(node, &mut faults).filter(|_| faults.is_empty()).ok_or(Error(faults))
}

#[derive(Debug)]
pub(crate) struct Fault(Box<Diagnostic>);

impl Fault {
    fn within(mut self, node: &Node) -> Self {
        self.0.span.get_or_insert_with(|| if node.entries().is_some() { node.key_span() } else { node.span.clone() });
        self
    }
}

impl From<Diagnostic> for Fault {
    fn from(diagnostic: Diagnostic) -> Self {
        Self(Box::new(diagnostic))
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0.message)
    }
}

impl std::error::Error for Fault {}

impl de::Error for Fault {
    fn custom<T: fmt::Display>(message: T) -> Self {
        Diagnostic::error("wrong-value", message.to_string()).into()
    }

    fn missing_field(key: &'static str) -> Self {
        Diagnostic::error("missing-key", format!("`{key}` is missing here")).help(format!("add `{key}: …`")).into()
    }

    fn unknown_variant(word: &str, known: &'static [&'static str]) -> Self {
        Diagnostic::error("unknown-value", format!("`{word}` is not a choice here")).suggest(word, known).into()
    }

    fn invalid_value(found: de::Unexpected, _: &dyn de::Expected) -> Self {
        Self::custom(format!("{found} is out of range here"))
    }
}

pub(crate) fn unknown_key(key: &str, node: &Node, known: &[&str]) -> Diagnostic {
    let fault = Diagnostic::error("unknown-key", format!("`{key}` is not a key here")).at(&node.key_span());
    match key {
        "secret" | "hidden" | "private" if known.contains(&"seen_by") => {
            fault.help("write `seen_by: holder` or `seen_by: nobody`: see `cardwright manual secrets`")
        }
        _ => fault.suggest(key, known),
    }
}

/// Yes and no as people write them.
pub(crate) fn truth(text: &str) -> Option<bool> {
    match text.trim().to_lowercase().as_str() {
        "true" | "yes" | "y" | "x" | "1" => Some(true),
        "false" | "no" | "n" | "0" => Some(false),
        _ => None,
    }
}

/// `3`, and also `3.0` as a spreadsheet saves it.
pub(crate) fn whole_number(text: &str) -> Option<i128> {
    let (whole, fraction) = text.trim().split_once('.').unwrap_or((text.trim(), ""));
    whole.parse().ok().filter(|_| fraction.bytes().all(|digit| digit == b'0'))
}

macro_rules! whole_numbers {
    ($($method:ident)*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
            let number = self.text().and_then(whole_number);
            let read = match number.map(|number| (i64::try_from(number), u64::try_from(number))) {
                Some((Ok(number), _)) => visitor.visit_i64(number),
                Some((_, Ok(number))) => visitor.visit_u64(number),
                _ => Err(self.mismatch("a whole number").into()),
            };
            read.map_err(|fault: Fault| fault.within(self))
        }
    )*};
}

impl<'de> IntoDeserializer<'de, Fault> for &'de Node {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl<'de> Deserializer<'de> for &'de Node {
    type Error = Fault;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        match &self.value {
            _ if self.is_null() => visitor.visit_unit(),
            Written::List(_) => self.deserialize_seq(visitor),
            Written::Map(_) => self.deserialize_map(visitor),
            // What would be written back otherwise, such as `1.10`, stays text: its field may be one.
            Written::Scalar { text, quoted } => match (yaml::classify(text, *quoted), text.parse::<f64>()) {
                (Untyped::Bool(value), _) if value.to_string() == **text => visitor.visit_bool(value),
                (Untyped::Whole(value), _) if !text.starts_with('+') => visitor.visit_i64(value),
                (Untyped::Fraction, Ok(value)) if serde_json::to_string(&value).is_ok_and(|same| same == **text) => {
                    visitor.visit_f64(value)
                }
                _ => visitor.visit_str(text),
            },
        }
        .map_err(|fault| fault.within(self))
    }

    whole_numbers!(deserialize_i32 deserialize_i64 deserialize_u8 deserialize_u32 deserialize_u64);

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        let number = self.text().and_then(|text| text.parse::<f64>().ok()).filter(|number| number.is_finite());
        visitor.visit_f64(number.ok_or_else(|| self.mismatch("a number"))?)
    }

    fn deserialize_f32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        self.deserialize_f64(visitor)
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_bool(self.text().and_then(truth).ok_or_else(|| self.mismatch("`true` or `false`"))?)
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_str(self.text().ok_or_else(|| self.mismatch("text"))?)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        self.deserialize_str(visitor)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        if self.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, name: &'static str, visitor: V) -> Result<V::Value, Fault> {
        if name != WHOLE_NODE {
            return visitor.visit_newtype_struct(self);
        }
        HANDED.set(Some(self.clone()));
        visitor.visit_unit().map_err(|fault: Fault| fault.within(self))
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_seq(SeqDeserializer::new(self.items().iter())).map_err(|fault| fault.within(self))
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        if self.entries().is_none() && !self.is_null() {
            return Err(self.mismatch("lines of `key: value`").into());
        }
        let entries = self.entries().into_iter().flatten().map(|(key, value)| (&**key, value));
        visitor.visit_map(MapDeserializer::new(entries)).map_err(|fault| fault.within(self))
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        keys: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        let mut entries: Vec<(&str, &Node)> = Vec::new();
        if self.entries().is_none() && !self.is_null() {
            entries.extend(keys.first().map(|&short| (short, self)));
        }
        for (key, value) in self.entries().into_iter().flatten() {
            if keys.contains(&&**key) {
                entries.push((key, value));
                continue;
            }
            RECOVERED.with_borrow_mut(|faults| faults.push(unknown_key(key, value, keys)));
            let free = |meant: &&str| self.get(meant).is_none() && entries.iter().all(|(used, _)| used != meant);
            entries.extend(nearest(key, keys.iter().copied()).filter(free).map(|meant| (meant, value)));
        }
        visitor.visit_map(MapDeserializer::new(entries.into_iter())).map_err(|fault| fault.within(self))
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        words: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        let word = self.text().ok_or_else(|| self.mismatch("one word").suggest("", words))?;
        visitor.visit_enum(word.into_deserializer()).map_err(|fault: Fault| fault.within(self))
    }

    serde::forward_to_deserialize_any! {
        i8 i16 u16 char bytes byte_buf unit unit_struct tuple tuple_struct identifier ignored_any
    }
}

/// Takes the node as it stands, and turns it into a `T` or a complaint.
struct WholeNode<T>(fn(Node) -> Result<T, &'static str>);

impl<T> Visitor<'_> for WholeNode<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a value from a file")
    }

    fn visit_unit<E: de::Error>(self) -> Result<T, E> {
        HANDED.take().ok_or("no value").and_then(self.0).map_err(E::custom)
    }
}

impl<'de> Deserialize<'de> for Node {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        reader.deserialize_newtype_struct(WHOLE_NODE, WholeNode(Ok))
    }
}

impl<'de> Deserialize<'de> for Word {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        let word = WholeNode(|node| match node.value {
            Written::Scalar { text, .. } => Ok(Word { text, span: node.span }),
            _ => Err("expected text here; put it in quotes if it starts with a bracket or holds `: `"),
        });
        reader.deserialize_newtype_struct(WHOLE_NODE, word)
    }
}

impl<'de> Deserialize<'de> for Snippet {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        let snippet = WholeNode(|node| {
            Snippet::of_node(&node)
                .ok_or("expected a script here; put it in single quotes if it starts with a bracket or holds `: `")
        });
        reader.deserialize_newtype_struct(WHOLE_NODE, snippet)
    }
}

/// Things by name, in the order written. Each name keeps its place.
#[derive(Clone, Debug)]
pub(crate) struct Named<T>(pub Vec<(Word, T)>);

impl<T> Default for Named<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> std::ops::Deref for Named<T> {
    type Target = [(Word, T)];

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl<'de, T: DeserializeOwned> Deserialize<'de> for Named<T> {
    /// An entry at fault is reported and left out, so that the others are still read.
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        let mut faults = RECOVERED.take();
        let entries = Node::deserialize(reader)?.into_entries().unwrap_or_else(|fault| {
            faults.push(fault);
            Default::default()
        });
        let mut named = Vec::new();
        for (text, node) in entries {
            if let Some(value) = recover(&node, &mut faults) {
                named.push((Word { text, span: node.key_span() }, value));
            }
        }
        RECOVERED.set(faults);
        Ok(Self(named))
    }
}
