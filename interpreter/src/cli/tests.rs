//! The flags as a whole, and every command line that we show to users.

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser};

use super::Cli;
use super::manual::PAGES;

/// The words of each command in a text, up to the end of its line or whatever a shell would take over.
fn commands_in(text: &str) -> Vec<Vec<String>> {
    let words = |rest: &str| {
        let line = rest.split(['\n', '`', '|', '>', '#', '\\', '\'']).next().unwrap_or_default();
        ["cardwright"].into_iter().chain(line.split_whitespace()).map(String::from).collect()
    };
    text.split("cardwright ").skip(1).map(words).collect()
}

#[test]
fn every_help_has_an_example_that_parses() {
    let cli = Cli::command();
    for command in cli.get_subcommands().chain([&cli]) {
        let examples = commands_in(&command.get_after_help().map(ToString::to_string).unwrap_or_default());
        assert!(!examples.is_empty(), "`{command}` has no example");
        for words in examples {
            assert_eq!(Cli::try_parse_from(&words).err().map(|error| error.to_string()), None, "{words:?}");
        }
    }
}

#[test]
fn the_manual_names_only_commands_and_flags_that_exist() {
    let pages = PAGES.files().filter_map(|page| page.contents_utf8()).chain([include_str!("../../../README.md")]);
    let commands = Vec::from_iter(pages.flat_map(commands_in));
    assert!(commands.len() > 30);
    for words in commands {
        // Prose leaves arguments out, and shell scripts have variables for values.
        let fault = Cli::try_parse_from(&words).err().map(|error| error.kind());
        assert!(!matches!(fault, Some(ErrorKind::UnknownArgument | ErrorKind::InvalidSubcommand)), "{words:?}");
    }
}

/// Scripts are written against these. A line may be added, and none may change.
#[test]
fn released_flags() {
    let mut cli = Cli::command();
    cli.build();
    let mut lines = String::new();
    for command in cli.get_subcommands().filter(|command| command.get_name() != "help") {
        lines += &format!("{command}\n");
        for flag in command.get_arguments().filter(|flag| flag.get_id() != "help") {
            let short = flag.get_short().map(|short| format!(" -{short}"));
            let values = flag.get_possible_values().into_iter().map(|value| format!(" {}", value.get_name()));
            let values = values.filter(|_| flag.get_action().takes_values());
            let defaults = flag.get_default_values().iter().filter(|_| flag.get_action().takes_values());
            let defaults = defaults.map(|value| format!(" = {}", value.display()));
            lines += &format!("  {flag}{}\n", String::from_iter(short.into_iter().chain(values).chain(defaults)));
        }
    }
    crate::released::assert_nothing_lost("flags", &lines);
    insta::assert_snapshot!(lines);
}
