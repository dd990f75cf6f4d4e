//! Races boardgame.io and OpenSpiel at uniform random play on one thread: `cargo bench --bench race`.
//! It needs `python3` and `npm`, and installs the peers under `target`. The engines take turns, so that
//! a busy machine slows them alike, and each figure is the median of the rounds.

mod measure;

use std::path::{Path, PathBuf};
use std::process::Command;

use measure::{Used, cardwright, run};
use serde_json::Value;

const OPEN_SPIEL: &str = "open_spiel==2.0.2";
const BOARDGAME_IO: &str = "boardgame.io@0.50.2";
const ROUNDS: usize = 3;
/// Each with enough games for about a second.
const GAMES: [(&str, u32); 12] = [
    ("connect-four", 15_000),
    ("phylogenome", 120),
    ("ice-age", 500),
    ("ice-age-solo", 600),
    ("ice-age-duel", 4_000),
    ("world-builder", 1_200),
    ("evolution", 700),
    ("photosynthesis", 300),
    ("tic-tac-toe", 50_000),
    ("kuhn-poker", 100_000),
    ("hearts", 3_000),
    ("skirmish", 400),
];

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

/// Games and decisions for each second of CPU time.
type Rates = [f64; 2];

/// From a line of JSON with both counts.
fn rates(output: &str, cpu_seconds: Option<f64>) -> Rates {
    let counts: Value = serde_json::from_str(output).unwrap();
    let seconds = cpu_seconds.or(counts["cpu_seconds"].as_f64()).unwrap();
    ["games", "decisions"].map(|key| counts[key].as_f64().unwrap_or_default() / seconds)
}

fn own_rates(game: &str, games: u32, more: &[&str]) -> Rates {
    let used = sim(game, games, &[&["--jobs", "1"], more].concat());
    rates(&used.output, Some(used.cpu_seconds))
}

fn race(scratch: &Path) {
    let (python, drivers) = (install(scratch), Path::new(env!("CARGO_MANIFEST_DIR")).join("interpreter/benches/peers"));
    let round = |_| {
        let spiel = succeed(Command::new(&python).arg(drivers.join("open_spiel_playouts.py")));
        let io = succeed(Command::new("node").arg(drivers.join("boardgame_io_playouts.js")).arg(scratch));
        let own = GAMES.map(|(game, games)| own_rates(game, games, &[]));
        (rates(&spiel.output, None), rates(&io.output, None), own)
    };
    let rounds: Vec<_> = (0..ROUNDS).map(round).collect();
    let figure = |of: &dyn Fn(Rates, Rates, &[Rates]) -> f64| {
        median(rounds.iter().map(|(spiel, io, own)| of(*spiel, *io, own)).collect())
    };
    println!("connect four playouts a second: Cardwright {:.0}", figure(&|_, _, own| own[0][0]));
    println!(
        "  boardgame.io {:>8.0}   ratio {:.1}",
        figure(&|_, io, _| io[0]),
        figure(&|_, io, own| own[0][0] / io[0])
    );
    println!(
        "  OpenSpiel    {:>8.0}   ratio {:.3}",
        figure(&|spiel, _, _| spiel[0]),
        figure(&|spiel, _, own| own[0][0] / spiel[0])
    );
    println!("decisions a second, against boardgame.io's {:.0} at connect four", figure(&|_, io, _| io[1]));
    for (index, (game, _)) in GAMES.iter().enumerate() {
        println!(
            "  {game:<15}{:>8.0}   ratio {:.1}",
            figure(&|_, _, own| own[index][1]),
            figure(&|_, io, own| own[index][1] / io[1])
        );
    }
}

fn scaling(scratch: &Path) {
    let repeated = |figure: &dyn Fn() -> f64| median((0..ROUNDS).map(|_| figure()).collect());
    let seconds = |jobs| sim("phylogenome", 400, &["--jobs", jobs]).seconds;
    println!("two jobs against one: {:.2} times as fast", repeated(&|| seconds("1") / seconds("2")));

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
    let playing = |more: &[&str]| sim("phylogenome", 201, more).cpu_seconds - sim("phylogenome", 1, more).cpu_seconds;
    let ratio = repeated(&|| playing(&["--jobs", "1"]) / playing(&["--jobs", "1", "--mod", spare.to_str().unwrap()]));
    println!("speed with 5,000 more cards in the pool: {ratio:.2} of the speed without");

    let to_prompt = median((0..15).map(|_| succeed(&mut cardwright(&["play", "phylogenome"])).seconds).collect());
    println!("start to the first prompt of play phylogenome: {:.0} ms", to_prompt * 1000.0);
}

fn main() {
    let scratch = Path::new(env!("CARGO_TARGET_TMPDIR")).join("peers");
    race(&scratch);
    scaling(&scratch);
}
