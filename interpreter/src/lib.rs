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
//! `docs/architecture.md` is a tour of the modules. Each imports only from those above it in this list.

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
mod disk;

mod embedding;

// Front ends.
mod print;
mod rpc;
mod schema;
mod terminal;
mod web;

mod cli;

#[doc(hidden)]
pub mod for_benchmarks;
#[cfg(test)]
mod fuzz_targets;
#[cfg(test)]
#[path = "../tests/released.rs"]
mod released;

#[doc(hidden)]
pub use cli::main;
pub use content::memory::MemoryFiles;
pub use diagnostic::Error;
pub use game::{Game, Setup};
pub use load::Variant;
pub use rules::Ruleset;
