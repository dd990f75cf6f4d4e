//! The server on loopback: a reload, thirty whole games at once, photographs, and a full house with bots that think.
//! It fails if a move is lost to a kill, or if the full house is too slow or too large.
//!
//! `cargo bench --bench tables`

#[path = "../../tests/client.rs"]
mod client;
mod full_house;
mod photographs;

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use client::{Server, nth_move};
use serde_json::{Value, json};
use wait4::Wait4;

const TABLES: usize = 30;

fn program(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_cardwright"));
    command.current_dir(folder).stderr(Stdio::null());
    command
}

fn start(folder: &Path) -> Server {
    let mut command = program(folder);
    command.arg("serve");
    Server::start(command)
}

/// Gives the most memory that it had, in megabytes.
fn kill(mut server: Server) -> f64 {
    server.child.kill().unwrap();
    let peak = server.child.wait4().unwrap().rusage.maxrss;
    // Its id is now free for another program, which dropping it would kill.
    std::mem::forget(server);
    peak as f64 / f64::from(1 << 20)
}

fn saved_moves(server: &Server, table: usize) -> Vec<String> {
    let save = server.ask("GET", &format!("{}/tables/{table}/save", server.host), "").1;
    let mut save: Value = serde_yaml::from_str(save.as_str().unwrap()).unwrap();
    serde_json::from_value(save["moves"].take()).unwrap()
}

/// The median, the time within which 99% lie, and the worst, in milliseconds.
fn spread(times: impl Iterator<Item = Duration>) -> [f64; 3] {
    let mut times = Vec::from_iter(times.map(|time| time.as_secs_f64() * 1000.));
    times.sort_by(f64::total_cmp);
    [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100])
}

/// For each move of a seat: its text, and the time from sending it until the scene that follows had come.
fn play(server: &Server, seat: &str, thinking: Duration) -> Vec<(String, Duration)> {
    let mut made = Vec::new();
    loop {
        let scene = server.scene_when(seat, |s| !s["play"]["question"].is_null() || !s["play"]["winners"].is_null());
        if !scene["play"]["winners"].is_null() {
            return made;
        }
        let choice = made.len() * 7919 + usize::from(seat.as_bytes()[seat.len() - 1]);
        std::thread::sleep(thinking * (choice % 200) as u32 / 100);
        let (request, sent) = (nth_move(&scene["play"]["question"], choice), Instant::now());
        let (status, reply) = server.post(seat, &request);
        assert_eq!(status, 200, "{reply}");
        server.scene_when(seat, |_| true);
        made.push((request["text"].as_str().unwrap().into(), sent.elapsed()));
    }
}

fn measure(name: &str, thinking: Duration) {
    let folder = tempfile::tempdir().unwrap();
    let server = start(folder.path());
    let tables = server.open(&json!({ "game": "phylogenome", "seats": [{}, {}] }), TABLES);
    let began = Instant::now();
    let seats: Vec<_> = std::thread::scope(|scope| {
        let seats = tables.iter().flat_map(|links| &links[..2]);
        let players = Vec::from_iter(seats.map(|seat| scope.spawn(|| play(&server, seat, thinking))));
        players.into_iter().map(|player| player.join().unwrap()).collect()
    });
    let seconds = began.elapsed().as_secs_f64();
    drop(server);

    let began = Instant::now();
    let server = start(folder.path());
    let restart = began.elapsed().as_secs_f64();
    for (number, pair) in (1..).zip(seats.chunks(2)) {
        let mut saved = saved_moves(&server, number);
        let mut sent = Vec::from_iter(pair.iter().flatten().map(|(text, _)| text.as_str()));
        saved.sort_unstable();
        sent.sort_unstable();
        assert_eq!(saved, sent, "table {number}");
    }
    let times = Vec::from_iter(seats.iter().flatten().map(|(_, time)| *time));
    let [median, high, worst] = spread(times.iter().copied());
    println!("{name}: {TABLES} tables, {} moves in {seconds:.1} s, none lost after a kill", times.len());
    println!("  move to new scene: median {median:.1} ms, 99% {high:.1} ms, worst {worst:.1} ms");
    println!("  restart, replaying every table: {restart:.2} s");
}

/// From saving a card until a seat has the table again, with a whole game replayed under the new file.
fn reload() {
    let folder = tempfile::tempdir().unwrap();
    let copied = program(folder.path()).args(["new", "copy", "--from", "phylogenome"]).output().unwrap();
    assert!(copied.status.success());
    let project = folder.path().join("copy");
    let only = |name| std::fs::read_dir(project.join(name)).unwrap().next().unwrap().unwrap().path();
    let server = start(&project);
    let links = server.open(&json!({ "game": only("rulesets"), "seats": [{}, { "bot": "random" }] }), 1).remove(0);
    let moves = play(&server, &links[0], Duration::ZERO).len();
    let (file, mut times) = (only("cards").join("events.yaml"), Vec::new());
    for _ in 0..9 {
        let (before, text) = (server.scene_when(&links[0], |_| true), std::fs::read_to_string(&file).unwrap());
        let saved = Instant::now();
        std::fs::write(&file, text + "# edited\n").unwrap();
        server.scene_when(&links[0], |scene| scene["edition"] != before["edition"]);
        times.push(saved.elapsed().as_millis());
    }
    times.sort_unstable();
    println!("reload after a whole game ({moves} moves a seat): median {} ms, worst {} ms", times[4], times[8]);
}

fn main() {
    reload();
    measure("four moves a second at each table", Duration::from_millis(250));
    measure("flat out", Duration::ZERO);
    photographs::measure();
    full_house::measure();
}
