//! Thirty tables of PhyloGenome at once on loopback. Sixty players each move as soon as they are asked, and
//! follow their table as the page does. The server is then killed, and every move must be in its saves.
//!
//! `cargo bench --bench tables`

#[path = "../tests/client.rs"]
mod client;

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use client::{Server, nth_move};
use serde_json::json;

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
        let save = server.ask("GET", &format!("{}/tables/{number}/save", server.host), "").1;
        let save: serde_json::Value = serde_yaml::from_str(save.as_str().unwrap()).unwrap();
        let mut saved = Vec::from_iter(save["moves"].as_array().unwrap().iter().map(|text| text.as_str().unwrap()));
        let mut sent = Vec::from_iter(pair.iter().flatten().map(|(text, _)| text.as_str()));
        saved.sort_unstable();
        sent.sort_unstable();
        assert_eq!(saved, sent, "table {number}");
    }
    let mut times = Vec::from_iter(seats.iter().flatten().map(|(_, time)| time.as_secs_f64() * 1000.));
    times.sort_by(f64::total_cmp);
    let [median, high, worst] = [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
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
}
