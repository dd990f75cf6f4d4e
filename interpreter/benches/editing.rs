//! From a key to the language server's answer, and its memory over many edits. Run with `cargo bench --bench editing`.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/lsp_client.rs"]
mod lsp_client;
mod many_cards;

use std::path::Path;
use std::time::{Duration, Instant};

use lsp_client::{CURSOR, LspClient};
use serde_json::{Value, json};

const KEYS: usize = 40;
const EDITS: usize = 1_000;
/// Long enough for the server to start its slower checks, which then run beside the next keys.
const BETWEEN_KEYS: Duration = Duration::from_millis(200);

/// Someone who types a slip after a dot, and deletes it again.
struct Typist<'a> {
    client: LspClient,
    file: &'a str,
    cursor: Value,
    after_key: Value,
}

impl<'a> Typist<'a> {
    /// The cursor is at the end of the first `before` in the file. Also gives how long the first, whole check took.
    fn start(project: &Path, file: &'a str, before: &str) -> (Self, Duration) {
        let text = std::fs::read_to_string(project.join(file)).unwrap();
        assert!(text.contains(before));
        let (started, mut client) = (Instant::now(), LspClient::start(project, Value::Null));
        let cursor = client.open(file, &text.replacen(before, &format!("{before}{CURSOR}q"), 1));
        let mut after_key = cursor["position"].clone();
        after_key["character"] = json!(after_key["character"].as_u64().unwrap() + 1);
        client.wait_for(file, |all| !all.is_empty());
        let first_check = started.elapsed();
        let mut typist = Self { client, file, cursor, after_key };
        typist.delete();
        (typist, first_check)
    }

    fn type_slip(&mut self) -> Duration {
        let start = Instant::now();
        self.client.replace(self.file, &self.cursor["position"], &self.cursor["position"], "q");
        self.client.wait_for(self.file, |all| !all.is_empty());
        start.elapsed()
    }

    fn delete(&mut self) {
        self.client.replace(self.file, &self.cursor["position"], &self.after_key, "");
        self.client.wait_for(self.file, <[Value]>::is_empty);
    }

    /// The key that deletes the slip leaves the cursor after the dot.
    fn delete_and_complete(&mut self) -> Duration {
        let start = Instant::now();
        self.client.replace(self.file, &self.cursor["position"], &self.after_key, "");
        let offered = self.client.request("textDocument/completion", self.cursor.clone()).unwrap();
        let time = start.elapsed();
        assert!(offered["items"].as_array().unwrap().len() > 5);
        self.client.wait_for(self.file, <[Value]>::is_empty);
        time
    }

    /// Resident, where the system tells.
    fn megabytes(&self) -> Option<f64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.client.server.id())).ok()?;
        let kilobytes: f64 = status.split("VmRSS:").nth(1)?.split_whitespace().next()?.parse().ok()?;
        Some(kilobytes / 1024.)
    }
}

fn spread(mut times: Vec<Duration>) -> String {
    times.sort();
    let [median, worst] = [times[times.len() / 2], times[times.len() - 1]].map(|time| time.as_secs_f64() * 1000.);
    format!("{median:.0} ms (at worst {worst:.0})")
}

fn time_keys(name: &str, project: &Path, file: &str, before: &str) {
    let (mut typist, first_check) = Typist::start(project, file, before);
    let (mut to_diagnostics, mut to_completion) = (Vec::new(), Vec::new());
    for _ in 0..KEYS {
        std::thread::sleep(BETWEEN_KEYS);
        to_diagnostics.push(typist.type_slip());
        std::thread::sleep(BETWEEN_KEYS);
        to_completion.push(typist.delete_and_complete());
    }
    let (diagnostics, completion) = (spread(to_diagnostics), spread(to_completion));
    println!(
        "{name}: diagnostics {diagnostics}, completion {completion}, first check {:.2} s",
        first_check.as_secs_f64()
    );
}

fn weigh(name: &str, project: &Path, file: &str, before: &str) {
    let (mut typist, _) = Typist::start(project, file, before);
    let mut sizes = Vec::new();
    for edit in (2..=EDITS).step_by(2) {
        typist.type_slip();
        typist.delete_and_complete();
        if edit % 20 == 0 {
            std::thread::sleep(BETWEEN_KEYS);
        }
        if edit % 100 == 0 {
            sizes.extend(typist.megabytes().map(|size| format!("{size:.0}")));
        }
    }
    println!("{name}: MB after each 100 edits: {}", sizes.join(" "));
}

fn write(project: &Path, file: &str, contents: impl AsRef<[u8]>) {
    std::fs::create_dir_all(project.join(file).parent().unwrap()).unwrap();
    std::fs::write(project.join(file), contents).unwrap();
}

fn main() -> std::io::Result<()> {
    let small = tempfile::tempdir()?;
    for folder in ["rulesets/phylogenome", "cards/phylogenome", "snapshots/phylogenome"] {
        for file in std::fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder))? {
            let file = file?;
            write(small.path(), &format!("{folder}/{}", file.file_name().display()), std::fs::read(file.path())?);
        }
    }
    let ruleset = "rulesets/big/ruleset.yaml";
    let (in_yaml, in_sheet) = (tempfile::tempdir()?, tempfile::tempdir()?);
    for project in [&in_yaml, &in_sheet] {
        write(project.path(), ruleset, format!("{}score: {{ mana: me.mana }}\n", many_cards::RULESET));
    }
    write(in_yaml.path(), "cards/many/cards.yaml", many_cards::yaml(10_000));
    write(in_sheet.path(), "cards/many/cards.csv", many_cards::csv(10_000));

    let in_card = "c.power < 5000) { hurt(foe, card.";
    let cases = [
        ("PhyloGenome, in a function", small.path(), "rulesets/phylogenome/rules.rhai", "board.species."),
        ("10,000 cards in YAML, in a card", in_yaml.path(), "cards/many/cards.yaml", in_card),
        ("PhyloGenome, in a card", small.path(), "cards/phylogenome/events.yaml", "effect: target."),
        ("10,000 cards in YAML, in the ruleset", in_yaml.path(), ruleset, "mana: me."),
        ("10,000 cards in CSV, in the ruleset", in_sheet.path(), ruleset, "mana: me."),
    ];
    cases.iter().for_each(|(name, project, file, before)| time_keys(name, project, file, before));
    cases[..2].iter().for_each(|(name, project, file, before)| weigh(name, project, file, before));
    Ok(())
}
