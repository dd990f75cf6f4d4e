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
fn warnings_are_listed_under_the_table_and_other_marks_on_request() {
    let shown = play("chess --seats human,human", "move e2 e4\nmove f7 f6\nmove d1 h5\ntable\nquit\n");
    let (usual, whole) = shown.split_once("p2> table").unwrap();
    assert_eq!(usual.matches("! Check: King on e8. Move the king").count(), 1, "{usual}");
    assert!(!usual.contains("Attacks") && whole.contains("Attacks the king: Queen on h5 → King on e8"), "{shown}");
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

#[test]
fn the_keyboard_is_handed_over_for_a_secret_choice_though_no_zone_is_hidden() {
    let project = Project::with_game(
        "players: 2\nactions: { odd: {}, even: {} }\nturn: 'seats.act_together([\"odd\", \"even\"])'",
    );
    let shown = project.run_with("play game --seats human,human", "odd\nquit\n").stdout;
    let (_, for_p2) = shown.split_once("Pass the keyboard to p2.").expect(&shown);
    assert!(!for_p2.contains("p1: odd"), "{shown}");
}

#[test]
fn a_hidden_card_shows_through_no_score_modifier_or_attachment() {
    let project = Project::with_game(
        "
players: 2
zones:
  deck: { seen_by: nobody }
  traps: { seen_by: nobody, in_play: true }
  hand: { per: seat, seen_by: holder }
kinds:
  gem: { fields: { worth: number } }
  snare: {}
  tag: { fields: { size: number } }
cards:
- { id: 'gem-{worth}', kind: gem, for_each: { worth: [1, 2, 3, 4, 5, 6, 7, 8, 9] } }
- { id: pit, kind: snare, modifies: { size: { of: in_play.tag, to: 77 } } }
- { id: flag, kind: tag, size: 1 }
setup: |
  game.deck.create(pool.gem);
  game.deck.shuffle();
  seats.draw(1);
  game.traps.create(pool.snare);
  game.traps.first.create(pool.tag).show_to(seats);
actions: { wait: {} }
score: { gems: me.hand.gem.sum(\"worth\") }
",
    );
    let output = project.run_with("play game --seats human,random --seed 1", "score\nquit\n");
    let shown = &output.stdout;
    assert!(shown.contains("p2  score ?") && !shown.contains("p1  score ?") && shown.contains("   ?\n"), "{output:?}");
    assert!(shown.contains(", on a card: Size 1.") && !shown.contains("Pit") && !shown.contains("77"), "{shown}");
}

#[test]
fn a_card_on_sale_is_shown_in_full_and_the_log_says_who_gains_it() {
    let project = Project::with_game(
        "
players: [2, 3]
zones: { market: { seen_by: all }, discard: { per: seat, seen_by: all } }
kinds: { ware: {} }
cards: [{ id: net, kind: ware, text: Catch two fish. }]
setup: game.market.create(pool, 2)
actions: { buy: { args: { card: game.market }, effect: card.move_to(me.discard) } }",
    );
    let shown = project.run_with("play game --players 3", "buy\nnet\n").stdout;
    assert!(shown.contains("Net ×2") && shown.matches("Catch two fish.").count() == 1, "{shown}");
    assert!(project.run_with("play game", "table\n").stdout.contains("Catch two fish."));
    assert!(project.run("print game -o out.pdf").stderr.contains("Set-up deals more than is printed: 2 Net."));
    let log = project.run("play game --seats random,random").stdout;
    assert!(log.contains("Net goes to p1's discard."), "{log}");
}

#[test]
fn players_says_how_many_sit_down() {
    let project = Project::new();
    assert!(project.run_with("play photosynthesis --players 3", "score\n").stdout.contains("p2  p3\n"));
    assert!(project.run("sim evolution --games 1 --players 3 --json").stdout.contains("\"p3\""));
    assert_eq!(project.run("play hearts --players 99999999999").status, 2);
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    let project = Project::new();
    for command in [
        "list",
        "--help",
        "manual api",
        "completions bash",
        "cards phylogenome --json",
        "cards phylogenome --csv",
        "play tic-tac-toe --seats random,random",
        "sim tic-tac-toe --games 2",
        "fuzz tic-tac-toe --games 2 --json",
        "test tic-tac-toe --trace",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = project.command(command).stdout(writer).output().unwrap();
        let stderr = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success() && !stderr.contains("error"), "{command}: {stderr}");
    }
}
