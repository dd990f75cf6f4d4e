//! Races OpenSpiel, boardgame.io and the first release at uniform random play on one thread:
//!
//! ```text
//! cargo bench --bench race -- [--first-release BINARY] [--games FOLDER]
//! ```
//!
//! `FOLDER` holds more games, each in a folder with OpenSpiel's name for it. The benchmark needs `python3` and `npm`,
//! and installs the peers under `target`. The engines take turns, so that a busy machine slows them alike, and each
//! figure is the median of the rounds.

mod measure;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use measure::{Used, cardwright, run};
use serde_json::Value;

const OPEN_SPIEL: &str = "open_spiel==2.0.2";
const BOARDGAME_IO: &str = "boardgame.io@0.50.2";
const ROUNDS: usize = 3;
const OURS: &str = env!("CARGO_BIN_EXE_cardwright");

const EXAMPLES: [&str; 4] = ["connect-four", "tic-tac-toe", "kuhn-poker", "hearts"];
const OTHER_BUNDLED: [&str; 7] =
    ["ice-age", "ice-age-solo", "ice-age-duel", "world-builder", "evolution", "photosynthesis", "skirmish"];

/// What OpenSpiel calls a game.
fn open_spiel_name(game: &str) -> String {
    match game {
        "draughts" => "checkers".into(),
        "go" => "go(board_size=9,max_game_length=162)".into(),
        "oh-hell" => "oh_hell(num_tricks_fixed=9)".into(),
        _ => game.replace('-', "_"),
    }
}

fn succeed(command: &mut Command) -> Used {
    let used = run(command);
    assert_eq!(used.status, 0, "{command:?} failed");
    used
}

fn median(mut figures: Vec<f64>) -> f64 {
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}

/// Returns the Python that has OpenSpiel.
fn install(peers: &Path) -> PathBuf {
    let python = peers.join(if cfg!(windows) { "Scripts/python" } else { "bin/python" });
    succeed(Command::new("python3").args(["-m", "venv"]).arg(peers));
    succeed(Command::new(&python).args(["-m", "pip", "install", "--quiet", "--disable-pip-version-check", OPEN_SPIEL]));
    let npm = if cfg!(windows) { "npm.cmd" } else { "npm" };
    succeed(
        Command::new(npm)
            .args(["install", "--ignore-scripts", "--no-audit", "--no-fund", "--silent", BOARDGAME_IO, "--prefix"])
            .arg(peers),
    );
    python
}

fn sim(game: &str, games: u32, more: &[&str]) -> Used {
    succeed(cardwright(&["sim", game, "--json", "--games", &games.to_string()]).args(more))
}

/// For each second of CPU time.
#[derive(Clone, Copy)]
struct Rate {
    games: f64,
    decisions: f64,
}

/// From a line of JSON with both counts.
fn rate(output: &str, cpu_seconds: Option<f64>) -> Rate {
    let counts: Value = serde_json::from_str(output).unwrap();
    let seconds = cpu_seconds.or(counts["cpu_seconds"].as_f64()).unwrap();
    let [games, decisions] = ["games", "decisions"].map(|key| counts[key].as_f64().unwrap_or_default() / seconds);
    Rate { games, decisions }
}

/// Times a program's `sim`, with enough games for about a second.
fn timer<'a>(program: &'a str, game: &'a str, more: &'a [&'a str]) -> impl Fn() -> Rate + 'a {
    let play = move |games: u64| {
        let mut command = Command::new(program);
        command.args(["sim", game, "--json", "--jobs", "1", "--games", &games.to_string()]).args(more);
        succeed(command.stderr(Stdio::null()))
    };
    let mut trials =
        std::iter::successors(Some(2), |games| Some(games * 4)).map(|games| (games, play(games).cpu_seconds));
    let (games, seconds) = trials.find(|&(_, seconds)| seconds > 0.15).unwrap();
    let games = games.max((games as f64 / seconds) as u64);
    move || {
        let used = play(games);
        rate(&used.output, Some(used.cpu_seconds))
    }
}

/// Prints a row, and gives its ratio.
fn row(name: &str, ours: impl Fn() -> f64, theirs: impl Fn() -> f64) -> f64 {
    let rounds = Vec::from_iter((0..ROUNDS).map(|_| (ours(), theirs())));
    let figure = |of: fn(&(f64, f64)) -> f64| median(rounds.iter().map(of).collect());
    let ratio = figure(|(ours, theirs)| ours / theirs);
    println!("  {name:<32}{:>12.1}{:>12.1}{ratio:>9.3}", figure(|round| round.0), figure(|round| round.1));
    ratio
}

fn heading(title: &str, peer: &str) {
    println!("\n{title:<34}{:>12}{peer:>12}{:>9}", "Cardwright", "ratio");
}

fn geometric_mean(ratios: &[f64]) {
    let mean = (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp();
    println!("  {:<56}{mean:>9.3}", "geometric mean");
}

fn games_in(folder: &Path) -> Vec<String> {
    let mut games = Vec::from_iter(folder.read_dir().unwrap().map(|entry| entry.unwrap().path().display().to_string()));
    games.sort();
    games
}

fn race_peers(scratch: &Path, more_games: Option<String>) {
    let (python, benches) = (install(scratch), Path::new(env!("CARGO_MANIFEST_DIR")).join("interpreter/benches"));
    let open_spiel = |game: &str| {
        let driver = benches.join("peers/open_spiel_playouts.py");
        rate(&succeed(Command::new(&python).arg(driver).arg(open_spiel_name(game))).output, None).games
    };
    let race = |title: &str, games: &[String]| {
        heading(title, "OpenSpiel");
        let ratio = |game: &String| {
            let (name, ours) = (Path::new(game).file_name().unwrap().to_str().unwrap(), timer(OURS, game, &[]));
            row(name, || ours().games, || open_spiel(name))
        };
        geometric_mean(&Vec::from_iter(games.iter().map(ratio)));
    };
    race("Games a second: the examples", &EXAMPLES.map(String::from));
    race("Written plainly, with loops", &games_in(&benches.join("games")));
    if let Some(folder) = more_games {
        race("Given with --games", &games_in(Path::new(&folder)));
    }

    let (connect_four, phylogenome) = (timer(OURS, "connect-four", &[]), timer(OURS, "phylogenome", &[]));
    let moves_in_a_game = connect_four();
    let moves_in_a_game = moves_in_a_game.decisions / moves_in_a_game.games;
    heading("Decisions a second", " connect four");
    row("phylogenome, OpenSpiel", || phylogenome().decisions, || open_spiel("connect-four") * moves_in_a_game);
    let driver = benches.join("peers/boardgame_io_playouts.js");
    let boardgame_io = || rate(&succeed(Command::new("node").arg(&driver).arg(scratch)).output, None).decisions;
    row("connect-four, boardgame.io", || connect_four().decisions, boardgame_io);
}

fn race_first_release(program: &str) {
    heading("Games a second", "release 1");
    let race = |name: &str, game: &str, more: &[&str]| {
        let (ours, theirs) = (timer(OURS, game, more), timer(program, game, more));
        row(name, || ours().games, || theirs().games);
    };
    for game in OTHER_BUNDLED {
        race(game, game, &[]);
    }
    for bot in ["greedy", "mcts:50"] {
        race(&format!("phylogenome, {bot}"), "phylogenome", &["--seats", &format!("{bot},{bot}")]);
    }
}

fn scaling(scratch: &Path) {
    let repeated = |figure: &dyn Fn() -> f64| median((0..ROUNDS).map(|_| figure()).collect());
    let seconds = |jobs| sim("phylogenome", 3_000, &["--jobs", jobs]).seconds;
    println!("\ntwo jobs against one: {:.2} times as fast", repeated(&|| seconds("1") / seconds("2")));

    let megabytes = |games| sim("hearts", games, &[]).megabytes;
    println!(
        "peak memory of sim: {:.1} MB for 10,000 games, {:.1} MB for 100,000",
        megabytes(10_000),
        megabytes(100_000)
    );

    // Of a kind of their own, so that the same games are played; the time to load them is taken off.
    let spare = scratch.join("spare.yaml");
    let cards: String =
        (0..5000).map(|n| format!("- {{ id: spare-{n}, modifies: {{ points: value + {n} }} }}\n")).collect();
    std::fs::write(&spare, format!("format: 1\nmod: spare\nkinds: {{ spare: {{}} }}\nkind: spare\ncards:\n{cards}"))
        .unwrap();
    let playing = |more: &[&str]| sim("phylogenome", 1_001, more).cpu_seconds - sim("phylogenome", 1, more).cpu_seconds;
    let ratio = repeated(&|| playing(&["--jobs", "1"]) / playing(&["--jobs", "1", "--mod", spare.to_str().unwrap()]));
    println!("speed with 5,000 more cards in the pool: {ratio:.2} of the speed without");

    let to_prompt = median((0..15).map(|_| succeed(&mut cardwright(&["play", "phylogenome"])).seconds).collect());
    println!("start to the first prompt of play phylogenome: {:.0} ms", to_prompt * 1000.0);
}

fn main() {
    let scratch = Path::new(env!("CARGO_TARGET_TMPDIR")).join("peers");
    let flag = |name: &str| std::env::args().skip_while(|argument| argument != name).nth(1);
    race_peers(&scratch, flag("--games"));
    if let Some(program) = flag("--first-release") {
        race_first_release(&program);
    }
    scaling(&scratch);
}
