//! The command line. Each command has a file with its flags and what it does. Results go to standard
//! output, and faults and progress to standard error.

mod cards;
mod check;
mod compare;
mod completions;
mod explain;
mod flags;
mod fuzz;
mod lab;
#[cfg(feature = "print")]
mod layout;
mod list;
mod manual;
mod merge;
mod new;
mod output;
mod play;
#[cfg(feature = "print")]
mod print;
#[cfg(feature = "pull")]
mod pull;
mod replay;
mod schemas;
#[cfg(feature = "server")]
mod serve;
mod sim;
mod test;
#[cfg(test)]
mod tests;
mod words;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::content::files::Location;
use crate::diagnostic::{Diagnostic, Error};
use crate::disk::read_log::{FilesRead, ReadLog};
use crate::disk::watch::Watch;
use flags::{EngineFlag, Playing};

/// Check, play, test, balance and print card and board games written in YAML and Rhai.
#[derive(Parser)]
#[command(name = "cardwright", version, after_help = "Example:\n  cardwright play phylogenome")]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    List(list::List),
    Check(check::Check),
    Cards(cards::Cards),
    Words(words::WordsCommand),
    Play(Playing<play::PlayCommand>),
    Replay(Playing<replay::ReplayCommand>),
    Test(Playing<test::Test>),
    Sim(Playing<sim::Sim>),
    Compare(Playing<compare::Compare>),
    Merge(merge::Merge),
    Fuzz(Playing<fuzz::Fuzz>),
    New(new::New),
    #[cfg(feature = "pull")]
    Pull(pull::Pull),
    Schemas(schemas::Schemas),
    #[cfg(feature = "print")]
    Print(print::Print),
    #[cfg(feature = "server")]
    Serve(Playing<serve::Serve>),
    /// Speak JSON-RPC 2.0 on standard input and output, one message a line.
    #[command(
        after_help = "Example:\n  echo '{\"jsonrpc\":\"2.0\",\"id\":1,\"method\":\"start\",\"params\":{\"game\":\"hearts\"}}' | cardwright rpc"
    )]
    Rpc(EngineFlag),
    /// Help an editor with this project, by the Language Server Protocol on standard input and output.
    #[cfg(feature = "lsp")]
    #[command(
        after_help = "Example:\n  cardwright lsp\n\nYour editor runs this. `cardwright manual editors` says how."
    )]
    Lsp,
    Manual(manual::Manual),
    Completions(completions::Completions),
}

/// Why a command did not succeed.
enum Failure {
    /// The user's files are at fault.
    Files(Error),
    /// They are, and the command has already said how.
    Reported,
    Usage(String),
    Output(std::io::Error),
}

type Done = Result<(), Failure>;

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        // These come of flags, whatever the files say.
        if matches!(error.code(), "wrong-players" | "wrong-option") {
            Self::Usage(error.summary())
        } else {
            Self::Files(error)
        }
    }
}

impl From<Diagnostic> for Failure {
    fn from(fault: Diagnostic) -> Self {
        Error::from(fault).into()
    }
}

impl From<std::io::Error> for Failure {
    fn from(error: std::io::Error) -> Self {
        Self::Output(error)
    }
}

/// Runs a command now, and again whenever a file changes. Only a closed pipe or Ctrl-C ends it. What the command reads
/// through the working directory that it is handed is watched too.
fn keep_running(places: &[Location], command: impl Fn(&Location) -> Done) -> Done {
    let watch = Watch::new();
    watch.add(places, &FilesRead::new())?;
    loop {
        let (done, files) = ReadLog::record(&command);
        match done {
            Ok(()) | Err(Failure::Reported) => {}
            Err(Failure::Files(error)) => output::report(&error.0),
            failed => return failed,
        }
        watch.add(places, &files)?;
        output::remark("Watching for changes. Ctrl-C stops.\n");
        watch.wait()?;
    }
}

/// Runs the program.
pub fn main() -> ExitCode {
    let done = match Cli::parse().command {
        Command::List(list) => list.run(),
        Command::Check(check) => check.run(),
        Command::Cards(cards) => cards.run(),
        Command::Words(words) => words.run(),
        Command::Play(play) => play.with_engine().run(),
        Command::Replay(replay) => replay.with_engine().run(),
        Command::Test(test) => test.with_engine().run(),
        Command::Sim(sim) => sim.with_engine().run(),
        Command::Compare(compare) => compare.with_engine().run(),
        Command::Merge(merge) => merge.run(),
        Command::Fuzz(fuzz) => fuzz.with_engine().run(),
        Command::New(new) => new.run(),
        #[cfg(feature = "pull")]
        Command::Pull(pull) => pull.run(),
        Command::Schemas(schemas) => schemas.run(),
        #[cfg(feature = "print")]
        Command::Print(print) => print.run(),
        #[cfg(feature = "server")]
        Command::Serve(serve) => serve.with_engine().run(),
        Command::Rpc(engine) => {
            engine.apply();
            crate::rpc::serve(std::io::stdin().lock(), std::io::stdout().lock()).map_err(Failure::from)
        }
        #[cfg(feature = "lsp")]
        Command::Lsp => crate::lsp::serve().map_err(Failure::from),
        Command::Manual(manual) => manual.run(),
        Command::Completions(completions) => completions.run(),
    };
    match done {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Output(error)) if error.kind() == std::io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        Err(Failure::Output(error)) => output::report(&[Diagnostic::error("file-access", error.to_string())]),
        Err(Failure::Files(error)) => output::report(&error.0),
        Err(Failure::Reported) => {}
        Err(Failure::Usage(message)) => Cli::command().error(clap::error::ErrorKind::InvalidValue, message).exit(),
    }
    ExitCode::FAILURE
}
