//! `cardwright pull`, against a server of the test's own on the loopback address.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpListener;
use std::sync::{Arc, Mutex};

use crate::support::Project;

const LINK: &str = "https://docs.google.com/spreadsheets/d/ABC/edit?usp=sharing#gid=7";
const OLD: &str = "name\nOld\n";
const NEW: &str = "name\nNew\n";

struct SheetServer {
    address: String,
    /// The path of each request so far.
    asked: Arc<Mutex<Vec<String>>>,
}

/// Gives the replies in turn. After an empty one it says nothing until the client leaves.
fn serve(replies: Vec<String>) -> SheetServer {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let server = SheetServer { address: format!("http://{}", listener.local_addr().unwrap()), asked: Arc::default() };
    let asked = server.asked.clone();
    std::thread::spawn(move || {
        for (reply, stream) in replies.into_iter().zip(listener.incoming()) {
            let mut stream = stream.unwrap();
            let lines = BufReader::new(&stream).lines().map_while(Result::ok);
            let request = Vec::from_iter(lines.take_while(|line| !line.is_empty()));
            asked.lock().unwrap().push(request[0].split(' ').nth(1).unwrap().into());
            // The client may leave before it has read everything.
            _ = stream.write_all(reply.as_bytes());
            if reply.is_empty() {
                _ = stream.read(&mut [0]);
            }
        }
    });
    server
}

fn reply(status: &str, header: &str, body: &str) -> String {
    format!("HTTP/1.1 {status}\r\n{header}\r\nContent-Length: {}\r\nConnection: close\r\n\r\n{body}", body.len())
}

fn sheet(body: &str) -> String {
    reply("200 OK", "Content-Type: text/csv", body)
}

fn listing(path: &str, link: &str) -> Project {
    let project = Project::with_game("players: 1\nsets: [all]\nkinds: { a: {} }\nactions: { wait: {} }\n");
    project.write("cards/all/a.csv", OLD).write("sheets.yaml", format!("format: 1\nsheets:\n  {path}: {link}\n"));
    project
}

/// Whether it succeeded, and all that it printed.
fn run(project: &Project, command: &str, server: &SheetServer) -> (bool, String) {
    let output = project.command(command).env("CARDWRIGHT_SHEETS_SERVER", &server.address).output().unwrap();
    (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
fn a_listed_sheet_is_fetched_into_its_file() {
    let project = listing("cards/all/a.csv", LINK);
    let server = serve(vec![reply("307 Moved", "Location: /file", ""), sheet(NEW), sheet(NEW)]);
    assert_eq!(run(&project, "pull", &server), (true, "cards/all/a.csv: fetched\n".into()));
    assert_eq!(*server.asked.lock().unwrap(), ["/spreadsheets/d/ABC/export?format=csv&gid=7", "/file"]);
    assert_eq!(project.read("cards/all/a.csv"), NEW);
    assert_eq!(run(&project, "pull", &server), (true, "cards/all/a.csv: unchanged\n".into()));
}

#[test]
fn a_reply_that_is_no_sheet_leaves_the_old_file() {
    let elsewhere = serve(vec![sheet(NEW)]);
    let cut_short = sheet(NEW).replace("New\n", "");
    for (replies, cause) in [
        (
            vec![reply("200 OK", "Content-Type: text/html", "Sign in")],
            "[pull-failed]: this sheet cannot be fetched: a sign-in page",
        ),
        (vec![sheet("<!DOCTYPE html><p>Sign in")], "a sign-in page"),
        (vec![reply("302 Found", "Location: /ServiceLogin", "")], "a sign-in page"),
        (vec![reply("401 No", "A: b", "")], "Anyone with the link"),
        (vec![reply("404 No", "A: b", "")], "no such sheet"),
        (vec![reply("503 Busy", "A: b", "")], "answers 503"),
        (vec![reply("302 Found", &format!("Location: {}/a", elsewhere.address), "")], "another site"),
        (vec![reply("302 Found", "Location: /again", ""); 9], "in a circle"),
        (vec![sheet(&"a".repeat(17 << 20))], "larger than 16 MB"),
        (vec![cut_short], "cannot be fetched"),
        (vec![sheet("")], "is empty"),
        (vec![sheet("PK\u{3}\u{4} and no more")], "cannot be read"),
        (vec![String::new()], "did not come within 1 s"),
    ] {
        let project = listing("cards/all/a.csv", LINK);
        let command = if replies[0].is_empty() { "pull --timeout 1" } else { "pull" };
        let (succeeded, said) = run(&project, command, &serve(replies));
        assert!(!succeeded && said.contains(cause) && said.contains("sheets.yaml:3"), "{cause}: {said}");
        assert_eq!(project.read("cards/all/a.csv"), OLD);
    }
    assert!(elsewhere.asked.lock().unwrap().is_empty());
}

#[test]
fn nothing_is_fetched_for_another_link_place_or_command() {
    let server = serve(vec![sheet(NEW)]);
    for (path, link, code) in [
        ("cards/all/a.csv", &*format!("{}/spreadsheets/d/ABC", server.address), "[sheet-link]"),
        ("../a.csv", LINK, "[outside-folder]"),
        ("rulesets/game/ruleset.yaml", LINK, "[wrong-value]"),
    ] {
        let (succeeded, said) = run(&listing(path, link), "pull", &server);
        assert!(!succeeded && said.contains(code), "{said}");
    }
    let project = listing("cards/all/a.csv", LINK);
    project.write("mods/m/mod.yaml", "format: 1\nfor: game\n").write("mods/m/sheets.yaml", project.read("sheets.yaml"));
    assert!(run(&project, "check", &server).0 && run(&project, "cards game --mod m", &server).0);
    std::fs::remove_file(project.path("sheets.yaml")).unwrap();
    assert!(run(&project, "pull", &server).1.contains("there is no file `sheets.yaml`"));
    assert!(server.asked.lock().unwrap().is_empty());
}
