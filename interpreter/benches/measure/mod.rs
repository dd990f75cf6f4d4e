//! Running a program, and what it used.

use std::process::{Command, Stdio};
use std::time::Instant;

use wait4::Wait4;

#[allow(dead_code, reason = "each benchmark reads some of it")]
pub struct Used {
    pub status: i32,
    pub output: String,
    pub seconds: f64,
    pub cpu_seconds: f64,
    /// At its peak.
    pub megabytes: f64,
}

pub fn cardwright(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_cardwright"));
    command.args(arguments).stderr(Stdio::null());
    command
}

pub fn run(command: &mut Command) -> Used {
    let start = Instant::now();
    let mut child =
        command.stdin(Stdio::null()).stdout(Stdio::piped()).spawn().unwrap_or_else(|why| panic!("{command:?}: {why}"));
    let output = std::io::read_to_string(child.stdout.take().unwrap()).unwrap();
    let ended = child.wait4().unwrap();
    Used {
        status: ended.status.code().unwrap_or(-1),
        output,
        seconds: start.elapsed().as_secs_f64(),
        cpu_seconds: (ended.rusage.utime + ended.rusage.stime).as_secs_f64(),
        megabytes: ended.rusage.maxrss as f64 / f64::from(1 << 20),
    }
}
