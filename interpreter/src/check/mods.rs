//! What only the whole stack of mods shows: two that set one thing, and which is behind an error that
//! turns up in the game's own files.

use rustc_hash::FxHashMap;

use super::Checker;
use crate::content::layers::Content;
use crate::content::node::{Node, Written};
use crate::diagnostic::{Diagnostic, Span};

impl Checker {
    pub(super) fn review_mods(&mut self) {
        let content = self.rules.origin.content.clone();
        if content.mods.is_empty() {
            return;
        }
        let replacements = self.functions.all.iter().filter(|function| function.replaced.is_some());
        let culprits =
            culprits(&content, replacements.map(|function| (function.tree.name.text.as_str(), function.span())));
        self.faults = std::mem::take(&mut self.faults).into_iter().map(|f| blame(&content, &culprits, f)).collect();

        let sections = content.rules.iter().flat_map(|(section, node)| match node.entries() {
            Some(named) => named.iter().map(|(name, node)| (format!("{section}.{name}"), node)).collect(),
            None => vec![(section.to_string(), node)],
        });
        for (path, node) in sections.chain(content.cards.iter().map(|(id, card)| (id.to_string(), card))) {
            // A mod may well build on a card or an action that another has added.
            let owner = node.entries().and_then(|_| content.mod_of(&node.span)).filter(|_| node.replaced.is_none());
            find_conflicts(&content, &path, node, owner, &mut self.faults);
        }
        for function in &self.functions.all {
            let builds_on_it =
                function.source.text[function.tree.name.at.end..].split("\nfn ").next().is_some_and(calls_replaced);
            let earlier = function.replaced.filter(|_| !builds_on_it).map(|earlier| self.functions.all[earlier].span());
            let name = &function.tree.name.text;
            self.faults.extend(earlier.and_then(|earlier| conflict(&content, name, &earlier, &function.span())));
        }
    }
}

fn calls_replaced(script: &str) -> bool {
    script.contains("replaced(")
}

fn find_conflicts(content: &Content, path: &str, node: &Node, owner: Option<usize>, found: &mut Vec<Diagnostic>) {
    let history = std::iter::successors(Some(node), |node| node.replaced.as_deref());
    for (later, earlier) in history.clone().zip(history.skip(1)) {
        if !later.text().is_some_and(calls_replaced) && content.mod_of(&earlier.span) != owner {
            found.extend(conflict(content, path, &earlier.span, &later.span));
        }
    }
    if let Written::Map(keys) = &node.value {
        keys.iter().for_each(|(key, inner)| find_conflicts(content, &format!("{path}.{key}"), inner, owner, found));
    }
}

fn conflict(content: &Content, what: &str, earlier: &Span, later: &Span) -> Option<Diagnostic> {
    let (first, second) = (content.mod_of(earlier)?, content.mod_of(later)?);
    let [one, other] = [first, second].map(|index| &content.mods[index].name);
    (first != second).then(|| {
        Diagnostic::warning("mod-conflict", format!("the mods `{one}` and `{other}` both set `{what}`"))
            .at(later)
            .label(earlier, format!("`{one}` set it here"))
            .note(format!("`{}` is laid over `{}`", later.source.name, earlier.source.name))
            .help(format!("`{other}` comes later, and so wins; to let the other win, swap them"))
    })
}

/// What a mod did to something that the game's own files name.
#[derive(Clone, Copy, PartialEq)]
enum ModDeed {
    DeclaredField,
    Removed,
    ReplacedFunction,
}

type Culprits<'a> = FxHashMap<&'a str, (Span, ModDeed)>;

fn culprits<'a>(content: &'a Content, functions: impl Iterator<Item = (&'a str, Span)>) -> Culprits<'a> {
    let kinds = content.rules.get("kinds").and_then(Node::entries).into_iter().flatten();
    let fields = kinds.filter_map(|(_, kind)| kind.get("fields")?.entries()).flatten();
    let declared = fields.map(|(name, field)| (&**name, (field.key_span(), ModDeed::DeclaredField)));
    let is_gone = |section: &str, name: &str| match section {
        "cards" => !content.cards.contains_key(name),
        _ => content.rules.get(section).is_none_or(|named| named.get(name).is_none()),
    };
    let removed = content.removed.iter().filter(|(section, name)| is_gone(section, name));
    let removed = removed.map(|(_, name)| (&*name.text, (name.span.clone(), ModDeed::Removed)));
    let replaced = functions.map(|(name, span)| (name, (span, ModDeed::ReplacedFunction)));
    declared.chain(removed).chain(replaced).filter(|(_, (span, _))| content.mod_of(span).is_some()).collect()
}

/// Moves an error in the game's own files to the line of the mod behind it, if one is.
fn blame(content: &Content, culprits: &Culprits, fault: Diagnostic) -> Diagnostic {
    let Some(place) = fault.span.clone().filter(|span| fault.is_error() && content.mod_of(span).is_none()) else {
        return fault;
    };
    let by = |wanted: ModDeed| move |name| culprits.get_key_value(name).filter(|(_, (_, deed))| *deed == wanted);
    let deed = if fault.code == "missing-field" { ModDeed::DeclaredField } else { ModDeed::Removed };
    let quoted = fault.message.split('`').skip(1).step_by(2).find_map(by(deed));
    let mut called = place
        .source
        .line_around(place.start as usize)
        .split('(')
        .filter_map(|before| before.rsplit(|c: char| !c.is_alphanumeric() && c != '_').next());

    let (span, fault) = match quoted.or_else(|| called.find_map(by(ModDeed::ReplacedFunction))) {
        Some((name, (span, deed))) => {
            let (verb, help) = match deed {
                ModDeed::DeclaredField => ("declares", "give the field a `default`, or patch every card of its kind"),
                ModDeed::Removed => ("removes", "keep it, or also patch what uses it"),
                ModDeed::ReplacedFunction => {
                    ("replaces", "let it take and give what the function that it replaces does")
                }
            };
            let by = content.mod_of(span).map_or("", |index| &content.mods[index].name);
            (Some(span.clone()), fault.clone().note(format!("the mod `{by}` {verb} `{name}`")).help(help))
        }
        None if fault.code == "small-pool" => (shrinker(content, &place), fault),
        None => (changed_field(content, &place), fault),
    };
    match span {
        Some(span) => fault.at(&span).label(&place, "which breaks this"),
        None => fault,
    }
}

/// Where a mod raised an option that a deck's limit reads, or else removed or changed cards.
fn shrinker(content: &Content, limit: &Span) -> Option<Span> {
    let options = content.rules.get("options").and_then(Node::entries).into_iter().flatten();
    let mut read = options.filter(|(name, _)| limit.text().contains(&format!("options.{name}")));
    let raised = read.find_map(|(_, option)| written_by_mod(content, option));
    let removed =
        || content.removed.iter().rfind(|(section, _)| &**section == "cards").map(|(_, name)| name.span.clone());
    let changed = || {
        let patched = content.cards.values().filter(|card| content.mod_of(&card.span).is_none());
        patched.into_iter().find_map(|card| written_by_mod(content, card))
    };
    raised.or_else(removed).or_else(changed)
}

/// Where a mod changed the declaration of the field whose value is at `place`.
fn changed_field(content: &Content, place: &Span) -> Option<Span> {
    let kinds = content.rules.get("kinds")?.entries()?;
    let fields = kinds.values().filter_map(|kind| kind.get("fields")?.entries()).flatten();
    let is_at_place = |name: &str| {
        content.cards.values().filter_map(|card| card.get(name)).any(|value| value.span.identity() == place.identity())
    };
    let mut changed = fields.filter_map(|(name, field)| Some((name, written_by_mod(content, field)?)));
    changed.find(|(name, _)| is_at_place(name)).map(|(_, span)| span)
}

fn written_by_mod(content: &Content, node: &Node) -> Option<Span> {
    let inner = node.entries().into_iter().flatten().find_map(|(_, inner)| written_by_mod(content, inner));
    inner.or_else(|| content.mod_of(&node.span).map(|_| node.span.clone()))
}
