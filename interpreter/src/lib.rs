//! Cardwright reads a folder of YAML cards and Rhai rules, checks it, and plays it.
//!
//! ```
//! use cardwright::{Game, Ruleset, Setup, Variant};
//!
//! let rules = Ruleset::load("tic-tac-toe", &Variant::default())?;
//! let mut game = Game::new(rules, Setup::default())?;
//! game.play("mark b2")?;
//! assert_eq!(game.seat().as_deref(), Some("p2"));
//! assert_eq!(game.moves().len(), 8);
//! # Ok::<(), cardwright::Error>(())
//! ```
//!
//! The features `cli`, `lsp`, `print`, `server` and `workbooks` are on by default, and `cli` and `server` bring `disk`.
//! `server` also brings `print`.
//! With none, the library does no I/O and compiles for `wasm32-unknown-unknown`. It then has the built-in games, and those
//! that it is handed as [`MemoryFiles`].
//!
//! `docs/architecture.md` is a tour of the modules. Each imports only from those above it in this list.

// The core is whole in every build, and only all the front ends together use all of it.
#![cfg_attr(
    not(all(feature = "lsp", feature = "print", feature = "pull", feature = "server", feature = "workbooks")),
    allow(dead_code, unused_imports)
)]

// Shared by all.
mod limits;
mod stack;

mod diagnostic;
mod value;

// From files to a game.
mod content;
mod syntax;
mod table;

mod rules;

mod engine;

mod check;

mod load;

mod game;

mod render;

// What plays games.
mod bots;
mod scenario;

mod lab;

// What hands files to the core.
#[cfg(feature = "disk")]
mod disk;

mod embedding;

// What an editor is told.
mod editor;

// What front ends share.
#[cfg(feature = "print")]
mod print;
mod schema;
#[cfg(feature = "sitting")]
mod sitting;

#[cfg(all(feature = "photos", feature = "sitting"))]
mod form;
mod starting;

// Front ends.
#[cfg(feature = "lsp")]
mod lsp;
#[cfg(feature = "cli")]
mod rpc;
#[cfg(feature = "site-play")]
mod site;
#[cfg(feature = "cli")]
mod terminal;
#[cfg(feature = "server")]
mod web;

#[cfg(feature = "cli")]
mod cli;

#[doc(hidden)]
pub mod for_benchmarks;
#[cfg(any(test, fuzzing))]
mod fuzz_targets;
#[cfg(test)]
#[path = "../tests/released.rs"]
mod released;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main;
pub use content::memory::MemoryFiles;
pub use diagnostic::Error;
#[cfg(fuzzing)]
pub use fuzz_targets::{draw_cards, load_and_play, read_script, read_yaml, type_move};
pub use game::{Game, Setup};
pub use load::Variant;
pub use rules::Ruleset;
