//! Playing in a terminal: any ruleset's table as text, and the dialogue with a person. Every text that a
//! user wrote passes through `style`, which takes out control characters.

mod board;
pub(crate) mod cards;
mod designer;
mod input;
mod picker;
pub(crate) mod session;
pub(crate) mod style;
mod table;
