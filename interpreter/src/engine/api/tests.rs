//! `docs/api.md` is made from the table. Run with `INSTA_UPDATE=always` to write it again.

use super::{API, Effect};

const MARKER: &str =
    "<!-- The rest is made from the API table, by the test in interpreter/src/engine/api/tests.rs. -->\n";

/// Users' scripts are written against these. A line may be added, and none may change.
#[test]
fn released_signatures() {
    let public = API.functions.iter();
    let lines = String::from_iter(public.map(|function| {
        format!("{} [{:?}]\n", function.signature.replace("test: test_count", "test"), function.effect)
    }));
    crate::released::assert_nothing_lost("signatures", &lines);
    insta::assert_snapshot!(lines);
}

#[test]
fn the_reference_is_up_to_date() {
    let path = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/api.md");
    let old = std::fs::read_to_string(&path).unwrap();
    let (mut new, mut topic) = (format!("{}{MARKER}", old.split(MARKER).next().unwrap()), "");
    for function in API.functions.iter() {
        if std::mem::replace(&mut topic, function.topic) != function.topic {
            new += &format!("\n## {topic}\n\n| Use | Gives | Does | |\n|---|---|---|---|\n");
        }
        let usage = function
            .usage()
            .replace("test: test_count", "test")
            .replace("test: test_any", "test")
            .replace("test: test_all", "test")
            .replace(": ordered_field", "");
        let gives = function.signature.split_once(" -> ").map_or("", |(_, gives)| gives).replace("never", "");
        let does = match function.effect {
            Effect::Reads | Effect::Prints => "reads",
            Effect::Random => "draws",
            Effect::Changes => "changes",
            Effect::Asks => "asks",
        };
        new += &format!(
            "| `{}` | {gives} | {does} | {} |\n",
            usage.replace(": signal_name", ""),
            function.help.replace('|', "\\|")
        );
    }
    if std::env::var("INSTA_UPDATE").is_ok_and(|value| value == "always") {
        std::fs::write(&path, &new).unwrap();
    } else {
        assert!(old == new, "docs/api.md is stale; run `INSTA_UPDATE=always cargo test reference`");
    }
}
