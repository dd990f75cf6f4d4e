//! `--engine` changes no result. `game/agreement` holds the engines to each other without the fallback on the referee.

use crate::support::{GAMES, Project};

#[test]
fn every_bundled_scenario_passes_when_compiled() {
    for game in GAMES {
        let output = Project::new().run(&format!("test {game} --engine compiled"));
        assert_eq!(output.status, 0, "{game}: {}{}", output.stdout, output.stderr);
    }
}

/// The status and all that was printed, which must be the same under both engines.
fn under_both(project: &Project, command: &str) -> (i32, String) {
    let [referee, compiled] = ["rhai", "compiled"].map(|engine| {
        let output = project.run(&format!("{command} --engine {engine}"));
        (output.status, output.stdout + output.stderr.as_str())
    });
    assert_eq!(referee, compiled, "{command}");
    referee
}

#[test]
fn studies_and_games_between_bots_come_out_the_same() {
    // Compiled code never meets an author's words, so the game that is read has none.
    let project = Project::with_game(
        "players: 2\nboards: { board: { square: 3 } }\npieces: [mark]\n\
         actions:\n  mark:\n    args: { cell: board.empty }\n    effect: |\n      cell.create(\"mark\", me);\n      \
         if board.owned_by(me).has_line(3) { finish(me); }\n      if board.empty.is_empty { finish([]); }\n",
    );
    for command in [
        "sim phylogenome --games 3 --json",
        "sim hearts --games 2 --json --seats greedy,mcts:8,random,random",
        "compare hearts --games 6 --vary cards_passed=0,3 --json",
        "fuzz evolution --games 2",
        "play game --seats mcts:30,greedy --seed 4",
    ] {
        assert_eq!(under_both(&project, command).0, 0, "{command}");
    }
}

#[test]
fn a_fault_reads_the_same_with_its_line() {
    let project = Project::with_game(
        "players: 2\nboards: { board: { square: 2 } }\nscore: { share: 6 / (5 - game.turn) }\n\
         actions:\n  look:\n    args: { cell: board.empty }\n    effect: if cell.step(\"east\").row > 2 { finish(); }\n",
    );
    for command in
        ["sim game --games 5", "sim game --games 2 --seats greedy,mcts:8", "play game --seats random,random --seed 1"]
    {
        let (status, printed) = under_both(&project, command);
        assert!(
            status == 1 && printed.contains("error[script-failed]") && printed.contains("ruleset.yaml:"),
            "{printed}"
        );
    }
}

#[test]
fn a_study_plays_what_only_the_referee_can() {
    let project = Project::with_game(
        "players: 1\nturn: finish()\nscore: { ways: 'ways(80)' }\n\
         functions: 'fn ways(n) { if n < 2 { 1 } else { (ways(n - 1) + ways(n - 2)) % 1000 } }'\n",
    );
    let (status, printed) = under_both(&project, "sim game --games 2 --csv");
    // The 81st Fibonacci number is 37,889,062,373,143,906.
    assert!(status == 0 && under_both(&project, "sim game --games 2").1.contains("906"), "{printed}");
}

#[test]
fn a_loop_over_nothing_may_do_what_it_likes_with_its_item() {
    let project = Project::with_game("players: 1\nturn: 'for item in [] { item.size = 1; } finish()'\n");
    assert_eq!(project.run("check game").status, 0);
    assert_eq!(under_both(&project, "sim game --games 2").0, 0);
}
