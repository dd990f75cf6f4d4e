//! As many tables as a server may have, thirty of them with strong bots that never stop thinking.
//!
//! People make the same moves at like tables before the bots sit down and after. Then the server is killed in
//! mid-play, and every move that it acknowledged must be in its saves.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::client::{Server, nth_move, send_to};
use crate::{kill, saved_moves, spread, start};

const TABLES: usize = 200;
const THINKING: usize = 30;
const MOVES_AT_A_TABLE: usize = 12;
/// Tables at which people move as fast as they can, and their moves until the kill.
const RUSHING: usize = 20;
const MOVES_BEFORE_THE_KILL: usize = 300;
const MOST_SLOWDOWN: f64 = 3.;
const MOST_MEGABYTES: f64 = 300.;

/// The links of a table of people, and the moves that the server has acknowledged there.
struct Played {
    links: Vec<String>,
    moves: Vec<String>,
}

/// `None` once the server is gone.
fn ask(address: &str, method: &str, path: &str, body: &str) -> Option<Value> {
    let (status, reply) = send_to(address, &format!("{method} {path} HTTP/1.1\r\nHost: {address}"), body)?;
    assert_eq!(status, 200, "{reply}");
    serde_json::from_str(&reply).ok()
}

impl Played {
    /// Gives the time from sending a move until the mover's new scene has come. `None` if the game or the server has ended.
    fn make_move(&mut self, address: &str) -> Option<Duration> {
        let question = |seat: &String| Some(ask(address, "GET", seat, "")?["scene"]["play"]["question"].take());
        let mut asked = self.links[..2].iter().filter_map(|seat| Some((seat, question(seat)?)));
        let (seat, question) = asked.find(|(_, question)| !question.is_null())?;
        let (request, sent) = (nth_move(&question, self.moves.len() * 7919), Instant::now());
        ask(address, "POST", seat, &request.to_string())?;
        self.moves.push(request["text"].as_str().unwrap().into());
        ask(address, "GET", seat, "")?;
        Some(sent.elapsed())
    }
}

fn time_moves(server: &Server, tables: &mut [Played]) -> [f64; 3] {
    let mut times = Vec::new();
    for table in tables {
        times.extend((0..MOVES_AT_A_TABLE).map(|_| table.make_move(&server.address).unwrap()));
    }
    spread(times.into_iter())
}

/// Gives the server's peak memory.
fn kill_in_mid_play(server: Server, tables: &mut [Played]) -> f64 {
    let (address, made) = (&server.address.clone(), &AtomicUsize::new(0));
    std::thread::scope(|scope| {
        let rush = |table: &mut Played| {
            while table.make_move(address).is_some() {
                made.fetch_add(1, Ordering::Relaxed);
            }
        };
        let players = Vec::from_iter(tables.iter_mut().map(|table| scope.spawn(move || rush(table))));
        while made.load(Ordering::Relaxed) < MOVES_BEFORE_THE_KILL && !players.iter().all(|one| one.is_finished()) {
            std::thread::sleep(Duration::from_millis(1));
        }
        kill(server)
    })
}

pub fn measure() {
    let folder = tempfile::tempdir().unwrap();
    let server = start(folder.path());
    let (people, half) = (TABLES - THINKING, (TABLES - THINKING) / 2);
    let open = |table: usize| {
        let order = json!({ "game": "phylogenome", "seats": [{}, {}], "seed": table % half });
        Played { links: server.open(&order, 1).remove(0), moves: Vec::new() }
    };
    let mut tables = Vec::from_iter((0..people).map(open));
    let idle = time_moves(&server, &mut tables[..half]);

    server.open(&json!({ "game": "phylogenome", "seats": [{ "bot": "mcts" }, { "bot": "mcts" }] }), THINKING);
    let busy = time_moves(&server, &mut tables[half..]);
    let overview = server.ask("GET", &format!("{}/tables", server.host), "").1;
    let bots_tables = &overview["tables"].as_array().unwrap()[people..];
    assert!(bots_tables.iter().all(|table| table["over"] == false && table["fault"].is_null()), "a bot has stopped");
    let bots_moves: usize = (people + 1..=TABLES).map(|table| saved_moves(&server, table).len()).sum();
    assert!(bots_moves > 0, "no bot has moved");

    let megabytes = kill_in_mid_play(server, &mut tables[..RUSHING]);
    let server = start(folder.path());
    for (number, table) in (1..).zip(&tables) {
        // One more may have been saved, and the kill have come before its answer.
        let saved = saved_moves(&server, number);
        assert!(saved.starts_with(&table.moves) && saved.len() <= table.moves.len() + 1, "table {number} lost a move");
    }
    let acknowledged: usize = tables.iter().map(|table| table.moves.len()).sum();

    let slowdown = busy[0] / idle[0];
    println!("{TABLES} tables, {THINKING} of them thinking: none of {acknowledged} moves lost to a kill in mid-play");
    for (name, [median, high, worst]) in [("no bot thinking", idle), ("bots thinking", busy)] {
        println!("  move to new scene, {name}: median {median:.1} ms, 99% {high:.1} ms, worst {worst:.1} ms");
    }
    println!(
        "  {slowdown:.2} times as long; the bots made {bots_moves} moves meanwhile; peak memory {megabytes:.0} MB"
    );
    assert!(slowdown <= MOST_SLOWDOWN && megabytes < MOST_MEGABYTES);
}
