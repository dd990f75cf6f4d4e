//! Making a card by filling in a form. The form is made from a kind (`fields`), the card is drawn and checked as it is
//! typed (`proof`), and it ends as a row in the sheet of a mod (`class_mod`).

pub(crate) mod class_mod;
pub(crate) mod fields;
pub(crate) mod proof;

use std::sync::Arc;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use crate::print::photo;
use crate::render::RasterFormat;
use crate::rules::Ruleset;
use crate::sitting::{Refusal, Reply};

/// What a form holds.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct FilledForm {
    pub author: String,
    /// By key. The items of a list have a line each.
    pub values: IndexMap<String, String>,
    /// The name of its file.
    pub photo: Option<String>,
}

/// Gives the bytes of a form's photograph, by its name.
pub(crate) type PhotoReader<'a> = &'a dyn Fn(&str) -> Option<Vec<u8>>;

/// Those that a form can be made for, the one with the most fields first.
pub(crate) fn kinds_of(rules: &Ruleset) -> Vec<Arc<str>> {
    let is_declared =
        |name: &str| rules.origin.content.rules.get("kinds").is_some_and(|kinds| kinds.get(name).is_some());
    let mut kinds = Vec::from_iter(rules.kinds.iter().filter(|(name, _)| is_declared(name)));
    kinds.sort_by_key(|(_, kind)| std::cmp::Reverse(kind.fields.len()));
    kinds.into_iter().map(|(name, _)| name.clone()).collect()
}

/// A file that somebody has chosen, written anew at a card's size.
pub(crate) fn take_photo(bytes: Vec<u8>) -> Reply<(RasterFormat, Vec<u8>)> {
    photo::for_card("photo", bytes).map_err(|fault| {
        let why = fault.message.split_once(": ").map_or(&*fault.message, |(_, why)| why);
        Refusal::new(format!("This picture cannot be used: {why}."))
    })
}
