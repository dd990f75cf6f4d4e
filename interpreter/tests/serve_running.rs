//! The server as a program: starting it again, its address, and its connections.

use std::net::TcpListener;
use std::process::Command;
use std::time::Duration;

use serde_json::{Value, json};

use crate::client::Server;
use crate::serve::{overview, people, play, rule};
use crate::support::Project;

const RULESET: &str = "rulesets/game/ruleset.yaml";

fn noting_remarks(project: &Project, arguments: &str) -> Command {
    let mut command = project.command(arguments);
    command.stderr(std::fs::File::create(project.path("said")).unwrap());
    command
}

fn stored(project: &Project, name: &str) -> Value {
    serde_json::from_str(&project.read(&format!(".cardwright/tables/{name}.json"))).unwrap()
}

#[test]
fn the_same_command_gives_the_same_table_whatever_has_become_of_it() {
    let project = Project::with_game("players: 2\nactions: { wait: {}, win: { effect: finish(me) } }");
    let sound = project.read(RULESET);
    let start = || {
        let mut server = Server::start(noting_remarks(&project, "serve game --seats human,human"));
        let seat = format!("/api/table/{}", server.printed("Player 1: ").rsplit('/').next().unwrap());
        (server, seat)
    };
    let (server, seat) = start();
    assert_eq!((play(&server, &seat, "wait").0, rule(&server, 1, json!({ "do": "stop" }))), (200, 200));
    drop(server);
    let (server, scored) = start();
    assert_eq!((&scored, rule(&server, 1, json!({ "do": "resume" }))), (&seat, 200));
    drop(server);

    let edits = [("format: 1\nplayers: [".into(), "ruleset.yaml:2"), (sound.replace("wait", "rest"), "cannot `wait`")];
    for keeps_rules in [true, false] {
        if !keeps_rules {
            let name = stored(&project, "table-1")["rules"].take();
            std::fs::remove_file(project.path(&format!(".cardwright/tables/rules-{}.json", name.as_str().unwrap())))
                .unwrap();
        }
        for (edited, complaint) in &edits {
            project.write(RULESET, edited);
            assert_eq!(start().1, seat, "{edited}");
            assert!(project.read("said").contains(complaint), "{}", project.read("said"));
        }
    }
    project.write(RULESET, &edits[0].0);
    assert_eq!(project.run("serve game --seed 1 --port 0").status, 1, "no table was opened by this command");

    project.write(RULESET, sound);
    let server = start().0;
    let rival = format!("/api/table/{}", overview(&server)["tables"][0]["links"][1].as_str().unwrap());
    assert_eq!(play(&server, &rival, "win").0, 200);
    drop(server);
    assert_ne!(start().1, seat, "a game that is over is followed by another");
}

#[test]
fn a_port_that_is_taken_is_told_of_and_tried_again_next_time() {
    let project = Project::new();
    // One that the system gives to no other test while it is free for a moment.
    let port = (20_000..30_000)
        .skip(std::process::id() as usize % 9_000)
        .find(|&port| TcpListener::bind(("127.0.0.1", port)).is_ok());
    let usual = format!("127.0.0.1:{}", port.unwrap());
    project.write(".cardwright/tables/host.json", json!({ "format": 1, "key": "0123", "port": port }).to_string());
    let start = || (Server::start(noting_remarks(&project, "serve")).address.clone(), project.read("said"));

    let taken = TcpListener::bind(&usual).unwrap();
    let (address, said) = start();
    assert!(address != usual && said.contains("warning[links-changed]") && said.contains("are dead"), "{said}");
    // A program that another test is just starting may hold a copy of it.
    drop(taken);
    while TcpListener::bind(&usual).is_err() {
        std::thread::sleep(Duration::from_millis(10));
    }
    let (address, said) = start();
    assert!(address == usual && !said.contains("warning"), "{said}");
}

#[test]
fn a_restart_gives_back_only_the_time_for_which_the_server_was_down() {
    let project = Project::with_game(
        "players: 2\nclock: { minutes: 30, action: bell }\nactions: { wait: {}, bell: { unlisted: true } }",
    );
    let server = Server::start(project.command("serve"));
    assert_eq!(play(&server, &server.open(&people("game"), 1)[0][0], "wait").0, 200);
    let after_the_move = stored(&project, "table-1")["saved_at"].take();
    // The wait is bounded only so that a failure ends.
    let is_saved_again = (0..600).any(|_| {
        std::thread::sleep(Duration::from_millis(100));
        stored(&project, "table-1")["saved_at"] != after_the_move
    });
    drop(server);
    let table = stored(&project, "table-1");
    let seconds = |time: &str| table[time]["secs_since_epoch"].as_u64().unwrap();
    assert!(is_saved_again && seconds("deadline") - seconds("saved_at") <= 30 * 60 - 4, "{table}");
}

#[test]
fn what_a_kill_leaves_half_written_is_gone_after_the_next_start() {
    let (project, draft) = (Project::new(), ".cardwright/tables/.cardwright-draft-aB3dE5");
    drop(Server::start(project.write(draft, "{ \"form").command("serve")));
    assert!(!project.path(draft).exists());
}

#[test]
fn behind_a_proxy_links_and_checks_follow_the_public_url() {
    let project =
        Project::with_game("players: 2\nvars: { left: 0 }\nactions: { divide: { effect: game.left = 1 / game.left } }");
    let mut server = Server::start(project.command("serve game --public-url http://play.example/games/"));
    server.address = format!("127.0.0.1:{}", stored(&project, "host")["port"]);
    let link = server.printed("Player 1: ");
    let seat = format!("/api/table/{}", link.strip_prefix("http://play.example/games/at/").unwrap());
    assert!(server.printed("Class: ").starts_with("http://play.example/games/join/"));

    let status = |path: &str, host: &str, origin: &str| {
        server.send(&format!("GET {path} HTTP/1.1\r\nHost: {host}\r\nOrigin: {origin}"), "").0
    };
    for path in [seat.clone(), format!("/games{seat}"), "/games/".into(), "/games/page/main.js".into()] {
        assert_eq!(status(&path, "play.example", "http://play.example"), 200, "{path}");
        assert_eq!(status(&path, &server.address, "http://play.example"), 200, "{path}");
        assert_eq!(status(&path, "other.example", "http://play.example"), 403, "{path}");
        assert_eq!(status(&path, &server.address, "http://other.example"), 403, "{path}");
    }
    assert_eq!([server.ask("GET", "/games", "").0, server.ask("GET", "/other/", "").0], [307, 404]);

    assert_eq!(play(&server, &seat, "divide").0, 422);
    let fault = server.scene_when(&seat, |_| true)["fault"].take();
    assert!(fault["headline"].is_string() && fault["detail"].is_null(), "a script's line may tell of a hidden card");
    drop(server);

    drop(Server::start(noting_remarks(&project, "serve --public-url http://moved.example")));
    assert!(project.read("said").contains("the server was at http://play.example/games"));
    let output = project.run("serve --public-url play.example");
    assert!(output.status == 2 && output.stderr.contains("must start with `https://`"), "{output:?}");
}

#[cfg(unix)]
#[test]
fn play_goes_on_when_idle_connections_outnumber_the_descriptors() {
    let project = Project::new();
    let mut command = Command::new("sh");
    command.args(["-c", r#"ulimit -n 128 && exec "$0" serve "$@""#, env!("CARGO_BIN_EXE_cardwright")]);
    command.current_dir(project.path(""));
    let server = Server::start(command);
    let links = server.open(&people("tic-tac-toe"), 1).remove(0);
    let idle = Vec::from_iter((0..132).map(|_| std::net::TcpStream::connect(&server.address).unwrap()));
    assert_eq!((play(&server, &links[0], "mark a1").0, play(&server, &links[1], "mark b2").0), (200, 200));
    drop(idle);
}
