//! How `cardwright check` grows with the number of scripted cards, in YAML and in a spreadsheet.
//! Run with `cargo bench --bench loading`. CPU time and memory are shown where Linux tells them.

use std::fmt::Write;
use std::process::{Command, ExitCode};
use std::time::Instant;

/// Set for the copy of this program that does the checking, so that each size has a peak of its own.
const CHILD: &str = "CARDWRIGHT_BENCH_CHILD";

const RULESET: &str = "format: 1\nextends: skirmish\nsets: [many]\n";
const COLUMNS: [&str; 9] =
    ["id", "kind", "cost", "power", "health", "amount", "text", "on.entered.effect", "modifies.power.to"];

/// No two cards have the same scripts, so nothing is checked once for all.
fn card(n: usize) -> [String; 9] {
    [
        format!("card-{n}"),
        "creature".into(),
        (n % 7).to_string(),
        (n % 5).to_string(),
        (1 + n % 6).to_string(),
        (1 + n % 3).to_string(),
        format!("Number {n} deals {{amount}} damage to weak enemies."),
        format!("for foe in creatures(me.next).filter(|c| c.power < {n}) {{ hurt(foe, card.amount); }}"),
        format!("value + min(creatures(me).len, {n})"),
    ]
}

fn yaml(cards: usize) -> String {
    (0..cards).map(card).fold("format: 1\ncards:\n".into(), |mut all, [id, kind, cost, power, health, amount, text, effect, to]| {
        _ = write!(
            all,
            "- id: {id}\n  kind: {kind}\n  cost: {cost}\n  power: {power}\n  health: {health}\n  amount: {amount}\n  \
            text: {text}\n  on: {{ entered: {{ effect: '{effect}' }} }}\n  modifies: {{ power: {{ to: '{to}' }} }}\n"
        );
        all
    })
}

fn csv(cards: usize) -> String {
    (0..cards).map(card).fold(COLUMNS.join(",") + "\n", |all, cells| all + "\"" + cells.join("\",\"").as_str() + "\"\n")
}

fn own_usage() -> Option<String> {
    let (stat, status) =
        (std::fs::read_to_string("/proc/self/stat").ok()?, std::fs::read_to_string("/proc/self/status").ok()?);
    let ticks: f64 = stat.rsplit(')').next()?.split_whitespace().skip(11).take(2).flat_map(str::parse::<f64>).sum();
    let peak: f64 = status.split("VmHWM:").nth(1)?.split_whitespace().next()?.parse().ok()?;
    Some(format!("{:.2} s of CPU, {:.0} MB at the peak", ticks / 100.0, peak / 1024.0))
}

fn main() -> std::io::Result<ExitCode> {
    if std::env::var_os(CHILD).is_some() {
        let status = cardwright::main();
        println!("{}", own_usage().unwrap_or_default());
        return Ok(status);
    }
    for (file, write) in [("cards.yaml", yaml as fn(usize) -> String), ("cards.csv", csv)] {
        for cards in [1_000, 10_000] {
            let project = tempfile::tempdir()?;
            for (folder, name, text) in [("rulesets/big", "ruleset.yaml", RULESET), ("cards/many", file, &write(cards))]
            {
                std::fs::create_dir_all(project.path().join(folder))?;
                std::fs::write(project.path().join(folder).join(name), text)?;
            }
            let started = Instant::now();
            let run =
                Command::new(std::env::current_exe()?).arg("check").env(CHILD, "1").current_dir(&project).output()?;
            assert!(run.status.success(), "{}", String::from_utf8_lossy(&run.stderr));
            let usage = String::from_utf8_lossy(&run.stdout).lines().last().unwrap_or_default().to_string();
            println!("{file:10} {cards:6} cards: {:.2} s, {usage}", started.elapsed().as_secs_f64());
        }
    }
    Ok(ExitCode::SUCCESS)
}
