//! Playing in a terminal: any ruleset's table as text, and the dialogue with a person. Every text that a
//! user wrote passes through `style`, which takes out control characters.

mod board;
pub(crate) mod cards;
mod cues;
mod designer;
mod hands;
mod input;
mod map;
mod options;
mod picker;
mod row;
pub(crate) mod session;
pub(crate) mod style;
mod table;
mod tiles;
