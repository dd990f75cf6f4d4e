//! A server of the program's own on loopback, and just enough HTTP to talk to it. The benchmark uses it too.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::{Value, json};

/// Killed when it is dropped, with no chance to tidy up.
pub struct Server {
    pub child: Child,
    output: BufReader<ChildStdout>,
    pub address: String,
    /// The start of the host's requests.
    pub host: String,
}

impl Server {
    pub fn start(mut command: Command) -> Self {
        let mut child = command.args(["--port", "0", "--bot-pause", "0"]).stdout(Stdio::piped()).spawn().unwrap();
        let (mut output, mut line) = (BufReader::new(child.stdout.take().unwrap()), String::new());
        output.read_line(&mut line).unwrap();
        let (address, key) = line.trim().strip_prefix("Host: http://").unwrap().split_once("/host/").unwrap();
        Self { child, output, address: address.into(), host: format!("/api/host/{key}") }
    }

    /// The rest of the next line that it prints with this start.
    #[allow(dead_code, reason = "the benchmark has no use for it")]
    pub fn printed(&mut self, start: &str) -> String {
        (&mut self.output).lines().find_map(|line| Some(line.ok()?.strip_prefix(start)?.to_string())).unwrap()
    }

    /// `head` is the request's line and headers. Gives the status and the body.
    pub fn send(&self, head: &str, body: &str) -> (u16, String) {
        send_to(&self.address, head, body).expect("the server answers")
    }

    pub fn ask(&self, method: &str, path: &str, body: &str) -> (u16, Value) {
        let (status, body) = self.send(&format!("{method} {path} HTTP/1.1\r\nHost: {}", self.address), body);
        (status, serde_json::from_str(&body).unwrap_or(body.into()))
    }

    pub fn post(&self, path: &str, body: &Value) -> (u16, Value) {
        self.ask("POST", path, &body.to_string())
    }

    /// Opens tables, and gives for each where its seats' requests go, and then its spectators'.
    pub fn open(&self, order: &Value, count: usize) -> Vec<Vec<String>> {
        let (status, reply) = self.post(&format!("{}/tables", self.host), &json!({ "order": order, "count": count }));
        assert_eq!(status, 200, "{reply}");
        let tables = self.ask("GET", &format!("{}/tables", self.host), "").1["tables"].take();
        let path = |key: &Value| format!("/api/table/{}", key.as_str().unwrap());
        let paths = |table: &Value| table["links"].as_array().unwrap().iter().map(path).collect();
        tables.as_array().unwrap().iter().rev().take(count).rev().map(paths).collect()
    }

    /// Follows a seat's scene until it passes a test.
    pub fn scene_when(&self, seat: &str, is_it: impl Fn(&Value) -> bool) -> Value {
        let mut seen = String::new();
        loop {
            let (status, mut news) = self.ask("GET", &format!("{seat}?seen={seen}"), "");
            assert!(status == 200 && !news.is_null(), "no such scene came: {status} {news}");
            if is_it(&news["scene"]) {
                return news["scene"].take();
            }
            seen = news["tag"].as_str().unwrap().into();
        }
    }
}

/// `None` if no whole status line and headers come back.
pub fn send_to(address: &str, head: &str, body: impl AsRef<[u8]>) -> Option<(u16, String)> {
    let body = body.as_ref();
    let mut stream = TcpStream::connect(address).ok()?;
    let more = format!("Content-Type: application/json\r\nContent-Length: {}\r\nConnection: close", body.len());
    // A server that refuses early may hang up before all is written or read.
    _ = stream.write_all(&[format!("{head}\r\n{more}\r\n\r\n").as_bytes(), body].concat());
    let mut reply = Vec::new();
    _ = stream.read_to_end(&mut reply);
    let reply = String::from_utf8_lossy(&reply);
    Some((reply.get(9..12)?.parse().ok()?, reply.split_once("\r\n\r\n")?.1.into()))
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

/// The request that makes one of a question's moves.
pub fn nth_move(question: &Value, index: usize) -> Value {
    let moves = question["moves"].as_array().unwrap();
    let chosen = &moves[index % moves.len()];
    let word = |index: &Value| &question["words"][index.as_u64().unwrap() as usize]["text"];
    let words = std::iter::once(&chosen["verb"]).chain(chosen["words"].as_array().unwrap().iter().map(word));
    let text = Vec::from_iter(words.map(|word| word.as_str().unwrap())).join(" ");
    json!({ "do": "move", "ticket": question["ticket"], "text": text })
}
