//! From files to one merged document: finding a game, reading its YAML with positions, and laying
//! mods over it. Nothing here knows what a script means, and every file is reached through `files`.

pub(crate) mod abridged;
pub(crate) mod changes;
pub(crate) mod de;
pub(crate) mod editions;
pub(crate) mod encoding;
pub(crate) mod files;
pub(crate) mod format;
mod generate;
pub(crate) mod ids;
pub(crate) mod kept;
pub(crate) mod layers;
pub(crate) mod look;
pub(crate) mod memory;
mod merge;
pub(crate) mod mods;
pub(crate) mod names;
pub(crate) mod node;
pub(crate) mod project;
mod sets;
mod shared_kinds;
pub(crate) mod sheet;
pub(crate) mod spec;
pub(crate) mod translation;
pub(crate) mod yaml;
