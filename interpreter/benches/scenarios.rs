//! How long `cardwright test` takes over every bundled scenario.

use std::process::Command;
use std::time::Instant;

fn main() {
    let run = |_| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_cardwright"));
        let start = Instant::now();
        let output = command.arg("test").current_dir(env!("CARGO_MANIFEST_DIR")).output().expect("the program runs");
        (start.elapsed(), String::from_utf8_lossy(&output.stdout).into_owned())
    };
    let (time, summary) = (0..5).map(run).min().expect("there are runs");
    println!("{} The fastest of 5 runs took {time:.2?}.", summary.trim_end());
}
