//! What a save and an undo cost early and late in a long game, and a question in a short turn and a long one:
//! `cargo bench --bench long_games`. Files are written under `target`, or in the folder that `SAVE_FOLDER` names.

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};
use std::time::{Duration, Instant};

use cardwright::{Game, MemoryFiles, Ruleset, Setup, Variant, for_benchmarks};
use serde_json::{Value, json};

const ENDLESS: &str = "format: 1
players: 2
vars: { coins: { per: seat, start: 0 } }
actions:
  earn: { args: { amount: 1..=9 }, effect: me.coins += amount }
score: { coins: me.coins }
";
const ONE_TURN: &str = r#"turn: loop { me.act("earn"); }"#;
const SAMPLES: usize = 301;
const MOST_TIMES_DEARER: f64 = 3.0;

fn game_after(moves: usize) -> Game {
    let mut files = MemoryFiles::default();
    files.insert("rulesets/endless/ruleset.yaml", ENDLESS);
    let rules = Ruleset::load_from(&files, "endless", &Variant::default()).unwrap();
    let mut game = Game::new(rules, Setup::default()).unwrap();
    for index in 0..moves {
        game.play(&format!("earn {}", index % 9 + 1)).unwrap();
    }
    game
}

fn timed(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

/// Each call makes one more move, and times the save that follows it.
fn timed_saves(moves: usize, folder: &Path) -> impl FnMut() -> Duration + use<> {
    let mut game = game_after(moves - SAMPLES / 2);
    let mut save = for_benchmarks::saver(&game, &folder.join(format!("{moves}.yaml")));
    save(&game);
    move || {
        game.play("earn 1").unwrap();
        timed(|| save(&game))
    }
}

/// Each call times going back four moves, and then makes three.
fn timed_undos(moves: usize) -> impl FnMut() -> Duration {
    let mut game = game_after(moves + SAMPLES / 2);
    move || {
        let time = timed(|| (0..4).for_each(|_| game.undo().unwrap()));
        (0..3).for_each(|_| game.play("earn 1").unwrap());
        time / 4
    }
}

/// Each call times `cardwright rpc` through one turn, and gives the time for one of its questions.
fn timed_questions(questions: usize, folder: &Path) -> impl FnMut() -> Duration + use<> {
    std::fs::write(folder.join("ruleset.yaml"), format!("{ENDLESS}{ONE_TURN}")).unwrap();
    let line = |method: &str, params: Value| {
        format!("{}\n", json!({ "jsonrpc": "2.0", "id": 1, "method": method, "params": params }))
    };
    let requests = folder.join(format!("{questions}.jsonl"));
    let moves = line("move", json!({ "move": "earn 1" })).repeat(questions);
    std::fs::write(&requests, line("start", json!({ "game": folder })) + moves.as_str()).unwrap();
    move || {
        let mut rpc = Command::new(env!("CARGO_BIN_EXE_cardwright"));
        rpc.arg("rpc").stdin(std::fs::File::open(&requests).unwrap()).stderr(Stdio::inherit());
        let last_score = format!(r#""p1":{questions},"#);
        timed(|| assert!(String::from_utf8(rpc.output().unwrap().stdout).unwrap().contains(&last_score)))
            / questions as u32
    }
}

fn median_milliseconds(mut times: Vec<Duration>) -> f64 {
    times.sort();
    times[times.len() / 2].as_secs_f64() * 1000.0
}

/// Whether the cost at the larger size is within bounds.
fn compare<F: FnMut() -> Duration>(what: &str, sizes: [usize; 2], samples: usize, timer: impl Fn(usize) -> F) -> bool {
    let [mut small, mut large] = sizes.map(timer);
    // In turns, so that a busy machine slows both alike.
    let (small, large) = (0..samples).map(|_| (small(), large())).unzip();
    let (small, large) = (median_milliseconds(small), median_milliseconds(large));
    println!("{what} {}: {small:.3} ms; {}: {large:.3} ms; {:.1} times as much", sizes[0], sizes[1], large / small);
    large <= small * MOST_TIMES_DEARER
}

fn main() -> ExitCode {
    let parent = std::env::var_os("SAVE_FOLDER").map_or(env!("CARGO_TARGET_TMPDIR").into(), PathBuf::from);
    let scratch = tempfile::tempdir_in(parent).unwrap();
    let folder = scratch.path();
    let within_bounds = [
        compare("a save at move", [1_500, 15_000], SAMPLES, |moves| timed_saves(moves, folder)),
        compare("an undo at move", [1_500, 15_000], SAMPLES, timed_undos),
        compare("a question over RPC in a turn of", [300, 3_000], 7, |questions| timed_questions(questions, folder)),
    ];
    if within_bounds.contains(&false) { ExitCode::FAILURE } else { ExitCode::SUCCESS }
}
