//! Files from a stranger can do no harm. Each of these ends with status 1 and names its file. The
//! `sandbox` benchmark runs the same files for time and memory.

use crate::support::Project;

#[path = "hostile.rs"]
mod hostile;

#[test]
fn each_hostile_ruleset_is_stopped_and_named() {
    std::thread::scope(|threads| {
        for share in hostile::rulesets().chunks(10).map(<[_]>::to_vec) {
            threads.spawn(move || {
                for (name, ruleset, expected) in share {
                    let output = Project::with_game(&ruleset).run("sim game --games 1");
                    let told: String = output.stderr.chars().take(3000).collect();
                    assert_eq!(output.status, 1, "{name}: {told}");
                    assert!(
                        output.stderr.contains(expected) && output.stderr.contains("ruleset.yaml"),
                        "{name}: {told}"
                    );
                }
            });
        }
    });
}

#[test]
fn a_long_finite_combo_is_no_loop() {
    let output = Project::with_game(
        r#"
players: 1
zones: { table: { seen_by: all, in_play: true } }
vars: { links: 0 }
signals: { link: {} }
kinds: { k: {} }
cards:
- { id: chain, kind: k, on: { link: { when: game.links < 300, effect: next() } } }
setup: game.table.create(pool)
actions: { pull: 'raise("link"); finish(if game.links == 300 { [me] } else { [] });' }
functions: fn next() { game.links += 1; raise("link"); }
"#,
    )
    .run("sim game --games 1 --json");
    let counts: serde_json::Value = serde_json::from_str(&output.stdout).unwrap();
    assert_eq!(counts["seats"]["p1"]["wins"], 1, "{}", output.stderr);
}
