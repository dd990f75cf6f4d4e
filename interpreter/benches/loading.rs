//! How `cardwright check` grows with the number of scripted cards, in YAML and in a spreadsheet.
//! Run with `cargo bench --bench loading`.

mod many_cards;
mod measure;

use many_cards::{RULESET, csv, yaml};

fn main() -> std::io::Result<()> {
    for (file, write) in [("cards.yaml", yaml as fn(usize) -> String), ("cards.csv", csv)] {
        for cards in [1_000, 10_000] {
            let project = tempfile::tempdir()?;
            for (folder, name, text) in [("rulesets/big", "ruleset.yaml", RULESET), ("cards/many", file, &write(cards))]
            {
                std::fs::create_dir_all(project.path().join(folder))?;
                std::fs::write(project.path().join(folder).join(name), text)?;
            }
            let used = measure::run(measure::cardwright(&["check"]).current_dir(&project));
            assert_eq!(used.status, 0, "`check` refuses {cards} cards in {file}");
            println!(
                "{file:10} {cards:6} cards: {:.2} s of CPU, {:.0} MB at the peak",
                used.cpu_seconds, used.megabytes
            );
        }
    }
    Ok(())
}
