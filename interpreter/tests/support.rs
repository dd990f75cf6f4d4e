//! A scratch project, and the program run inside it.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use cardwright::{Game, Ruleset, Setup, Variant};
use serde_json::{Value, json};

pub const GAMES: [&str; 23] = [
    "phylogenome",
    "ice-age",
    "ice-age-solo",
    "ice-age-duel",
    "world-builder",
    "evolution",
    "photosynthesis",
    "tic-tac-toe",
    "connect-four",
    "kuhn-poker",
    "hearts",
    "skirmish",
    "phylogenome-challenge",
    "phylogenome-timeline",
    "liars-dice",
    "spades",
    "lantern-show",
    "market-day",
    "nine-mens-morris",
    "branch-lines",
    "meadows",
    "klondike",
    "chess",
];

/// The games of the first release. Their only secrets are whole cards in zones.
pub const FIRST_GAMES: &[&str] = GAMES.split_at(12).0;

pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

#[derive(Debug)]
pub struct Output {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

/// An empty folder that is removed afterwards.
pub struct Project(tempfile::TempDir);

impl Project {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// With what a folder of the repository holds.
    pub fn copy_of(folder: &str) -> Self {
        let (project, folder) = (Self::new(), repository().join(folder));
        for file in crate::errors::files_under(&folder) {
            project.write(file.strip_prefix(&folder).unwrap().to_str().unwrap(), std::fs::read(&file).unwrap());
        }
        project
    }

    /// With one game, called `game`, whose ruleset is `format: 1` and then this text.
    pub fn with_game(ruleset: &str) -> Self {
        let project = Self::new();
        project.write("rulesets/game/ruleset.yaml", format!("format: 1\n{}", ruleset.trim_start_matches('\n')));
        project
    }

    /// A game of the ruleset that `with_game` wrote, after some moves that `; ` separates.
    pub fn play(&self, players: usize, seed: u64, moves: &str) -> Game {
        let rules = Ruleset::load(self.path("rulesets/game").to_str().unwrap(), &Variant::default());
        let mut setup = Setup::default();
        (setup.players, setup.seed) = (Some(players), seed);
        let mut game = Game::new(rules.unwrap_or_else(|error| panic!("{error}")), setup).unwrap();
        for text in moves.split("; ").filter(|text| !text.is_empty()) {
            game.play(text).unwrap_or_else(|error| panic!("{error}"));
        }
        game
    }

    /// Runs a scenario of the game that `with_game` wrote. Its steps are followed by the audit of both engines.
    #[track_caller]
    pub fn passes(&self, head: &str, steps: &[&str]) {
        let steps = steps.iter().map(|step| match step.split_once(": ") {
            Some((key, value)) if !key.contains([' ', '(']) => format!("- {key}: {}\n", json!(value)),
            _ => format!("- expect: {}\n", json!(step)),
        });
        let steps = String::from_iter(steps);
        self.write(
            "snapshots/game/it.yaml",
            format!("format: 1\ngame: game\n{head}\nsteps:\n{steps}- audit: engines\n"),
        );
        let output = self.run("test --update");
        assert!(output.status == 0, "{}{}", output.stdout, output.stderr);
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), contents).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// Copies a file or a folder of the repository to the same place here.
    pub fn copy(&self, name: &str) -> &Self {
        match std::fs::read_dir(repository().join(name)) {
            Ok(entries) => {
                entries.for_each(|entry| _ = self.copy(&format!("{name}/{}", entry.unwrap().file_name().display())))
            }
            Err(_) => _ = self.write(name, std::fs::read(repository().join(name)).unwrap()),
        }
        self
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_cardwright"));
        command.args(arguments.split_whitespace()).current_dir(self.0.path()).env_remove("CLICOLOR_FORCE");
        command
    }

    pub fn run(&self, arguments: &str) -> Output {
        self.run_with(arguments, "")
    }

    pub fn run_with(&self, arguments: &str, input: &str) -> Output {
        let piped = Stdio::piped;
        let mut child = self.command(arguments).stdin(piped()).stdout(piped()).stderr(piped()).spawn().unwrap();
        let (mut stdin, input) = (child.stdin.take().unwrap(), input.to_string());
        // The program may end before it has read everything.
        std::thread::spawn(move || _ = stdin.write_all(input.as_bytes()));
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Output { status: output.status.code().unwrap_or(-1), stdout: text(output.stdout), stderr: text(output.stderr) }
    }

    /// Sends each method with its params, and gives each reply.
    pub fn rpc(&self, calls: &[(&str, Value)]) -> Vec<Value> {
        let line = |(method, params): &(&str, Value)| {
            format!("{}\n", json!({ "jsonrpc": "2.0", "id": 1, "method": method, "params": params }))
        };
        let output = self.run_with("rpc", &calls.iter().map(line).collect::<String>());
        assert_eq!(output.status, 0, "{}", output.stderr);
        output.stdout.lines().map(|reply| serde_json::from_str(reply).unwrap()).collect()
    }
}

pub fn log_of(game: &Game, seat: &str) -> Vec<String> {
    serde_json::from_value(game.view(seat).unwrap()["log"].take()).unwrap()
}

/// Seeded choices for tests (xorshift).
pub struct Random(u64);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15) | 1)
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        (self.0 >> 11) as usize % bound
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }
}
