//! `play` from a pipe, and the commands that only print.

use crate::support::{GAMES, Project};

fn play(arguments: &str, typed: &str) -> String {
    let output = Project::new().run_with(&format!("play {arguments}"), typed);
    assert_eq!(output.status, 0, "{}", output.stderr);
    assert!(!output.stdout.contains('\x1b'), "a pipe gets no colour");
    output.stdout
}

#[test]
fn every_game_draws_its_table_and_shows_its_rules() {
    for name in GAMES {
        let shown = play(&format!("{name} --seed 1"), "help\ntable\nquit\n");
        assert!(shown.contains("p1> help\n# "), "{shown}");
        assert_eq!(shown.lines().find(|line| line.chars().count() > 100), None, "{name}");
    }
}

#[test]
fn a_move_is_typed_whole_or_picked_a_word_at_a_time() {
    let shown = play("tic-tac-toe --seats human,human --seed 1", "mark b2\nmark\na1\na\na\nmark b2\nundo\nquit\n");
    insta::assert_snapshot!(shown);
}

#[test]
fn a_hexagon_is_drawn_with_the_name_of_each_cell() {
    insta::assert_snapshot!(play("evolution --seats human,human --seed 1", "quit\n"));
}

#[test]
fn a_game_ends_with_the_score_item_by_item() {
    let shown = play("phylogenome --seats human,random --seed 1", &"a\n".repeat(2000));
    let ending = shown.rsplit("\nScore").next().unwrap();
    assert!(
        ["species", "date chain", "most genes", "total", "The game is over"].iter().all(|item| ending.contains(item)),
        "{ending}"
    );
}

#[test]
fn the_other_hand_is_never_drawn() {
    let shown = play("kuhn-poker --seats human,random --seed 1", "quit\n");
    assert_eq!(["jack", "queen", "king"].iter().filter(|id| shown.to_lowercase().contains(*id)).count(), 1, "{shown}");
}

#[test]
fn card_text_cannot_command_the_terminal() {
    let project = Project::with_game(
        r#"
name: "A\e[2Jgame"
players: 1
zones: { hand: { per: seat, seen_by: holder } }
kinds: { trap: {} }
cards: [{ id: bell, kind: trap, name: "Be\all", text: "\e]0;title\a" }]
setup: me.hand.create(pool)
actions: { stop: finish() }
"#,
    );
    for command in ["list", "cards game", "play game"] {
        let output = project.command(command).env("CLICOLOR_FORCE", "1").output().unwrap();
        let shown = String::from_utf8(output.stdout).unwrap();
        assert!(
            shown.contains('\u{fffd}') && !["\x1b[2J", "\x1b]", "\x07"].iter().any(|code| shown.contains(code)),
            "{shown:?}"
        );
    }
}

#[test]
fn wrong_usage_has_status_2_and_a_missing_game_status_1() {
    let status = |arguments| Project::new().run(arguments).status;
    assert_eq!(
        ["play", "play hearts --seats human,random", "sim hearts --option nothing=1", "sim hearts --seats chess"]
            .map(status),
        [2; 4]
    );
    assert_eq!(["play harts", "check nowhere", "cards hearts --mod missing.yaml"].map(status), [1; 3]);
}
