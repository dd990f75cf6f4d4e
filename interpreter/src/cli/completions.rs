//! `cardwright completions`

use clap::{Args, CommandFactory};
use clap_complete::Shell;

use super::output::print;
use super::{Cli, Done};

/// Print the script with which a shell completes commands and flags.
#[derive(Args)]
#[command(after_help = "Examples:\n  \
    cardwright completions bash > ~/.local/share/bash-completion/completions/cardwright\n  \
    cardwright completions fish > ~/.config/fish/completions/cardwright.fish\n  \
    cardwright completions powershell >> $PROFILE")]
pub(super) struct Completions {
    /// The shell that you use
    shell: Shell,
}

impl Completions {
    pub fn run(self) -> Done {
        // Into memory first, as the generator panics if it cannot write.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "cardwright", &mut script);
        Ok(print(String::from_utf8_lossy(&script).trim_end())?)
    }
}
