//! Playing a ruleset on a table.
//!
//! | Part | Job |
//! |---|---|
//! | `interpreter` | runs a script: its lists, its steps, the cache, and either [`Engine`] |
//! | `reader` | a [`Reader`] answers questions about a table and lists moves. It cannot change the table |
//! | `run` | a [`Run`] changes the table, for as long as its [`Player`] answers |
//! | `api` | the functions that scripts call, each on a reader or on a run |
//! | `moves`, `log`, `show` | what is asked and answered, what happened, and how they are spelt |
//! | `words` | what players read |

pub(crate) mod api;
mod choice;
mod interpreter;
pub(crate) mod log;
pub(crate) mod moves;
mod reader;
mod run;
pub(crate) mod show;
mod stop;
#[cfg(test)]
mod tests;
pub(crate) mod words;

pub(crate) use choice::Engine;
pub(crate) use interpreter::Workspace;
#[cfg(test)]
pub(crate) use interpreter::compiled::instructions_used;
pub(crate) use interpreter::referee::verify;
use interpreter::{LentWorkspace, ListOf};
pub(crate) use reader::{Choices, Glance, Reader, SecretWatch};
pub(crate) use run::{Draw, FreshDeal, Player, Run, Tally, Tape, Way};
pub(crate) use stop::{Outcome, Stop};
