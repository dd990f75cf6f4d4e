//! The syntax of scripts: the strict subset of Rhai that `grammar.pest` defines, parsed into a tree.

mod guard;
pub(crate) mod mend;
mod parse;
#[cfg(test)]
mod tests;
pub(crate) mod tokens;
pub(crate) mod tree;

pub(crate) use guard::RESERVED;
pub(crate) use parse::{parse_functions, parse_script};
