//! From files to one merged document: finding a game, reading its YAML with positions, and laying
//! mods over it. Nothing here knows what a script means, and only `files` touches the disk.

pub(crate) mod de;
pub(crate) mod encoding;
pub(crate) mod files;
pub(crate) mod format;
mod generate;
pub(crate) mod layers;
mod merge;
pub(crate) mod mods;
pub(crate) mod names;
pub(crate) mod node;
pub(crate) mod project;
mod sets;
pub(crate) mod sheet;
pub(crate) mod spec;
pub(crate) mod watch;
pub(crate) mod yaml;
