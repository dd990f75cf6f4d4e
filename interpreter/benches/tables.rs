//! Thirty tables of PhyloGenome at once on loopback. Sixty players each move as soon as they are asked, and
//! follow their table as the page does. The server is then killed, and every move must be in its saves.
//!
//! `cargo bench --bench tables`

#[path = "../tests/client.rs"]
mod client;

use std::process::Command;
use std::time::{Duration, Instant};

use client::{Server, nth_move};
use serde_json::json;

const TABLES: usize = 30;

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
    let start = || {
        let mut command = Command::new(env!("CARGO_BIN_EXE_cardwright"));
        command.arg("serve").current_dir(folder.path()).stderr(std::process::Stdio::null());
        Server::start(command)
    };
    let server = start();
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
    let server = start();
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

fn main() {
    measure("four moves a second at each table", Duration::from_millis(250));
    measure("flat out", Duration::ZERO);
}
