//! `cardwright cards --explain`: who set each field of a card, and what it was before.

use serde_json::{Value as Json, json};

use crate::content::layers::Content;
use crate::content::names::{fold, spelling};
use crate::content::node::{Node, Written};
use crate::content::sheet::write::one_line;
use crate::diagnostic::{Diagnostic, Span, printable};
use crate::rules::Ruleset;

/// Each field by its path, with its values from the first to the one that holds.
pub(super) struct History<'a> {
    content: &'a Content,
    fields: Vec<(String, Vec<&'a Node>)>,
}

impl<'a> History<'a> {
    pub fn of(rules: &'a Ruleset, wanted: &str) -> Result<Self, Diagnostic> {
        let content = &*rules.origin.content;
        let called = |same: fn(&str) -> String| rules.cards.values().find(|card| same(&card.name) == same(wanted));
        let by_name = || called(spelling).or_else(|| called(fold));
        let card = rules.cards.get(wanted).or_else(by_name).ok_or_else(|| {
            match content.removed.iter().rfind(|(section, name)| &**section == "cards" && &**name == wanted) {
                Some((_, name)) => {
                    Diagnostic::error("unknown-card", format!("`{wanted}` has been removed")).at(&name.span)
                }
                None => Diagnostic::error("unknown-card", format!("there is no card `{wanted}`"))
                    .suggest(wanted, rules.cards.keys()),
            }
        })?;
        let (written, mut history) = (&content.cards[&card.id], Self { content, fields: Vec::new() });
        written.entries().into_iter().flatten().for_each(|(key, node)| history.add(key.to_string(), node));
        let kind = content.rules.get("kinds").and_then(|kinds| kinds.get(&rules.kinds.keys()[card.kind]));
        for (name, field) in kind.and_then(|kind| kind.get("fields")?.entries()).into_iter().flatten() {
            for key in ["default", "formula"] {
                if let Some(value) = field.get(key).filter(|_| written.get(name).is_none_or(Node::is_null)) {
                    history.add(format!("{name} ({key})"), value);
                }
            }
        }
        Ok(history)
    }

    fn add(&mut self, path: String, node: &'a Node) {
        if let Some(keys) = node.entries().filter(|keys| !keys.is_empty()) {
            return keys.iter().for_each(|(key, inner)| self.add(format!("{path}.{key}"), inner));
        }
        let mut values: Vec<_> = std::iter::successors(Some(node), |node| node.replaced.as_deref()).collect();
        values.reverse();
        self.fields.push((path, values));
    }

    fn mod_name(&self, span: &Span) -> Option<&str> {
        self.content.mod_of(span).map(|index| self.content.mods[index].name.as_str())
    }

    pub fn to_json(&self) -> Json {
        let step = |node: &&Node| {
            let (line, column) = node.span.line_and_column();
            let (file, by) = (&node.span.source.name, self.mod_name(&node.span));
            json!({ "value": shown(node), "mod": by, "file": file, "line": line, "column": column })
        };
        self.fields.iter().map(|(path, values)| (path.clone(), Json::from_iter(values.iter().map(step)))).collect()
    }

    pub fn to_text(&self) -> String {
        const VALUE_WIDTH: usize = 40;
        let mut rows = Vec::new();
        for (path, values) in &self.fields {
            for (index, node) in values.iter().enumerate() {
                let value = Vec::from_iter(shown(node).split_whitespace()).join(" ");
                let by = self.mod_name(&node.span).map(|name| format!("mod {name}, ")).unwrap_or_default();
                let (path, value) = if index == 0 { (path.as_str(), value) } else { ("", format!("→ {value}")) };
                rows.push((path, value, format!("{by}{}", node.span)));
            }
        }
        let paths = rows.iter().map(|row| row.0.chars().count()).max().unwrap_or(0);
        let values =
            rows.iter().map(|row| row.1.chars().count()).filter(|&width| width <= VALUE_WIDTH).max().unwrap_or(0);
        let lines = rows.iter().map(|(path, value, place)| format!("{path:paths$}  {value:values$}  {place}"));
        printable(&Vec::from_iter(lines).join("\n"))
    }
}

fn shown(node: &Node) -> String {
    match &node.value {
        Written::Scalar { text, .. } => text.trim_end().into(),
        _ => one_line(node),
    }
}
