//! What `--save` costs after a move, early and late in a long game: `cargo bench --bench saving`.
//! The file is written under `target`, or in the folder that `SAVE_FOLDER` names.

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use cardwright::{Game, MemoryFiles, Ruleset, Setup, Variant, for_benchmarks};

const ENDLESS: &str = "format: 1
players: 2
vars: { coins: { per: seat, start: 0 } }
actions:
  earn: { args: { amount: 1..=9 }, effect: me.coins += amount }
score: { coins: me.coins }
";
const EARLY: usize = 1_500;
const LATE: usize = 15_000;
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

/// Each call makes one more move, and times the save that follows it.
fn timed_saves(moves: usize, file: &Path) -> impl FnMut() -> Duration + use<> {
    let mut game = game_after(moves - SAMPLES / 2);
    let mut save = for_benchmarks::saver(&game, file);
    save(&game);
    move || {
        game.play("earn 1").unwrap();
        let start = Instant::now();
        save(&game);
        start.elapsed()
    }
}

fn median_milliseconds(mut times: Vec<Duration>) -> f64 {
    times.sort();
    times[times.len() / 2].as_secs_f64() * 1000.0
}

fn main() -> ExitCode {
    let parent = std::env::var_os("SAVE_FOLDER").map_or(env!("CARGO_TARGET_TMPDIR").into(), PathBuf::from);
    let folder = tempfile::tempdir_in(parent).unwrap();
    let mut early = timed_saves(EARLY, &folder.path().join("early.yaml"));
    let mut late = timed_saves(LATE, &folder.path().join("late.yaml"));
    // In turns, so that a busy disk slows both alike.
    let (early_times, late_times) = (0..SAMPLES).map(|_| (early(), late())).unzip();
    let (early, late) = (median_milliseconds(early_times), median_milliseconds(late_times));
    println!("a save at move {EARLY}: {early:.2} ms; at move {LATE}: {late:.2} ms; {:.1} times as much", late / early);
    if late <= early * MOST_TIMES_DEARER { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
