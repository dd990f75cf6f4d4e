//! Laying a game's `look.yaml` files: that of each ruleset that it extends, its own, then each mod's.
//!
//! They are no part of the rules. No save keeps them or counts them in its hash, and their faults stop no game.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::Deserialize;

use super::de::{self, Named};
use super::files::Location;
use super::mods::MOD_FILE;
use super::node::{Entries, Node, Snippet, Word};
use super::spec::Per;
use super::{project, yaml};
use crate::diagnostic::{Diagnostic, Error, Result, Source, Span};
use crate::limits;

pub(crate) const LOOK_FILE: &str = "look.yaml";

/// The keys that hold scripts.
const SCRIPT_KEYS: [&str; 5] = ["figures", "tints", "badges", "links", "functions"];

#[derive(Debug, Default)]
pub(crate) struct LookFiles {
    pub merged: Option<Node>,
    pub sources: Vec<(Location, Arc<Source>)>,
    /// The look of the topmost layer.
    top: Option<Arc<Source>>,
    pub faults: Vec<Diagnostic>,
    /// Why one of them could not be read at all. Then nothing is merged.
    pub failure: Option<Error>,
}

impl LookFiles {
    pub fn read(folders: &[Location], mods: &[Location]) -> Self {
        let mut look = Self::default();
        for layer in folders.iter().chain(mods) {
            let folder = if layer.name() == MOD_FILE { layer.parent() } else { layer.clone() };
            match look.lay(&folder, 0) {
                Ok(source) => look.top = source,
                Err(error) => return Self { merged: None, failure: Some(error), ..look },
            }
        }
        look
    }

    /// A look below the topmost may name what a later layer removed, which is no fault.
    pub fn is_on_top(&self, span: &Span) -> bool {
        self.top.as_ref().is_some_and(|top| Arc::ptr_eq(top, &span.source))
    }

    /// Lays the look of a folder, if it has one, and returns its source.
    fn lay(&mut self, folder: &Location, depth: usize) -> Result<Option<Arc<Source>>> {
        if !folder.join(LOOK_FILE).is_file() {
            return Ok(None);
        }
        let file = folder.inside(LOOK_FILE)?;
        let source = file.source()?;
        let mut document = yaml::parse_document(&source)?;
        self.sources.push((file, source.clone()));
        if let Some(base) = document.entries_mut().and_then(|keys| keys.shift_remove("extends")) {
            if depth == limits::EXTENDS_DEPTH {
                let fault = Diagnostic::error("limit", "these looks extend one another in a circle");
                return Err(fault.at(&base.span).help("remove `extends` from one of them").into());
            }
            let found = project::find_base(&de::read::<Word>(&base)?, folder);
            self.lay(&found.map_err(|error| error.map(|fault| fault.at(&base.span)))?, depth + 1)?;
        }
        if let Some(keys) = document.entries_mut() {
            // The scripts of a borrowed look tell of another game's rules, even where they happen to fit these.
            keys.retain(|key, _| depth == 0 || !SCRIPT_KEYS.contains(&&**key));
            self.drop_blanks(keys);
        }
        match &mut self.merged {
            Some(below) => merge(below, document, ["", ""]),
            None => self.merged = Some(document),
        }
        Ok(Some(source))
    }

    /// `color: #c00` is a key and a comment, and would otherwise pass for no colour.
    fn drop_blanks(&mut self, keys: &mut Entries) {
        keys.retain(|key, node| {
            if let Some(inner) = node.entries_mut() {
                self.drop_blanks(inner);
            }
            if node.is_null() {
                let fault = Diagnostic::error("wrong-value", format!("`{key}` has no value")).at(&node.key_span());
                let help = "give it one; a colour such as \"#1b7f5c\" needs its quotes, as `#` starts a comment";
                self.faults.push(fault.help(help));
            }
            !node.is_null()
        });
    }
}

/// Changes only what `above` names, also where one of the two is in its short form. `path` is the last two keys.
fn merge(below: &mut Node, mut above: Node, path: [&str; 2]) {
    if path[0] == "symbols" || (below.entries().is_none() && above.entries().is_none()) {
        return super::merge::replace(below, above);
    }
    let short = match path {
        ["figures", _] => "value",
        ["tints", _] => "cells",
        ["badges", _] => "cards",
        ["links", _] => "from",
        [_, "font"] => "regular",
        ["fields", _] => "label",
        ["compass", _] => "symbol",
        ["rows", _] => "gaps",
        _ => "color",
    };
    for node in [&mut *below, &mut above].into_iter().filter(|node| node.entries().is_none()) {
        node.value = Node::map([(short.into(), node.clone())].into(), &node.span).value;
    }
    let Some(keys) = below.entries_mut() else { return };
    for (key, change) in above.into_entries().into_iter().flatten() {
        match keys.get_mut(&key) {
            Some(old) => merge(old, change, [path[1], &key]),
            None => _ = keys.insert(key, change),
        }
    }
}

// The keys of a look's cues, which `docs/cues.md` explains. The first field of each struct is its short form. The
// other keys of a look are in `render::spec`.

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct FigureSpec {
    pub value: Option<Snippet>,
    pub when: Option<Snippet>,
    pub per: Option<Per>,
    pub warns: bool,
    /// The variables that the page then leaves out.
    pub instead_of: Vec<Word>,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct TintSpec {
    pub cells: Option<Snippet>,
    pub value: Option<Snippet>,
    pub when: Option<Snippet>,
    pub per: Option<Per>,
    pub warns: bool,
    pub text: Option<String>,
    pub color: Option<Word>,
    pub symbol: Option<Word>,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct BadgeSpec {
    pub cards: Option<Snippet>,
    pub value: Option<Snippet>,
    pub when: Option<Snippet>,
    pub per: Option<Per>,
    pub warns: bool,
    pub text: Option<String>,
    pub color: Option<Word>,
    pub symbol: Option<Word>,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct LinkSpec {
    pub from: Option<Snippet>,
    pub to: Option<Snippet>,
    pub when: Option<Snippet>,
    pub per: Option<Per>,
    pub text: Option<String>,
    pub color: Option<Word>,
}

impl LookFiles {
    /// As much of one section as can be read. What cannot is told of when the whole look is read.
    pub fn section<T: serde::de::DeserializeOwned>(&self, key: &str) -> Named<T> {
        self.value(key).unwrap_or_default()
    }

    pub fn value<T: serde::de::DeserializeOwned>(&self, key: &str) -> Option<T> {
        de::recover(self.merged.as_ref()?.get(key)?, &mut Vec::new())
    }
}
