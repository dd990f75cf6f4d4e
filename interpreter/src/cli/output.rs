//! Writing to the terminal. Colour is dropped for a pipe and under `NO_COLOR`, and a closed pipe is an
//! error to return, never a panic.

use std::fmt::Display;
use std::io::{self, Write};

use crate::diagnostic::Diagnostic;

pub(super) fn print(text: impl Display) -> io::Result<()> {
    writeln!(anstream::stdout().lock(), "{text}")
}

/// To standard error, where there is nobody left to tell if writing fails.
pub(super) fn remark(text: impl Display) {
    _ = writeln!(anstream::stderr().lock(), "{text}");
}

pub(super) fn report(faults: &[Diagnostic]) {
    const SHOWN: usize = 100;
    faults.iter().take(SHOWN).for_each(|fault| remark(format_args!("{}\n", fault.render(true))));
    if faults.len() > SHOWN {
        remark(format_args!("and {} more; `check --json` lists them all", faults.len() - SHOWN));
    }
}
