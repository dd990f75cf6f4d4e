//! The syntax of scripts: the strict subset of Rhai that `grammar.pest` defines, parsed into a tree.

mod guard;
mod parse;
#[cfg(test)]
mod tests;
mod tokens;
pub(crate) mod tree;

pub(crate) use guard::RESERVED;
pub(crate) use parse::{parse_functions, parse_script};
