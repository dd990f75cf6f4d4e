//! Every hostile ruleset must be stopped within 2 seconds of CPU time and 256 MB: `cargo bench --bench sandbox`.
//! A word after `--` picks the rulesets whose names have it.

#[path = "../../tests/hostile.rs"]
mod hostile;
#[path = "../measure/mod.rs"]
mod measure;
mod runaways;

const MOST_SECONDS: f64 = 2.0;
const MOST_MEGABYTES: f64 = 256.0;

fn main() {
    let wanted = std::env::args().skip(1).find(|argument| !argument.starts_with('-')).unwrap_or_default();
    let mut rulesets = Vec::from_iter(hostile::rulesets().into_iter().map(|(name, text, _)| (name.to_string(), text)));
    let written_by_hand = rulesets.len();
    rulesets.extend(runaways::rulesets());

    let folder = tempfile::tempdir().unwrap();
    let (mut seconds, mut megabytes, mut failures) = (0f64, 0f64, Vec::new());
    for (index, (name, ruleset)) in rulesets.iter().enumerate().filter(|(_, (name, _))| name.contains(&wanted)) {
        std::fs::write(folder.path().join("ruleset.yaml"), format!("format: 1\n{ruleset}")).unwrap();
        // One that is refused before it runs would show nothing.
        if index >= written_by_hand
            && let Err(error) = cardwright::Ruleset::load(folder.path().to_str().unwrap(), &Default::default())
        {
            failures.push(format!("{name} does not load: {}", error.summary()));
            continue;
        }
        let seats = if index >= written_by_hand { "random,random" } else { "random" };
        // `play` keeps a log, and `sim` does not.
        for command in [&["sim", ".", "--games", "1"][..], &["play", ".", "--seats", seats]] {
            let used = measure::run(measure::cardwright(command).current_dir(folder.path()));
            println!("{name:<72}{:<6}{:>6.2} s{:>6.0} MB", command[0], used.cpu_seconds, used.megabytes);
            if used.status != 1 || used.cpu_seconds >= MOST_SECONDS || used.megabytes >= MOST_MEGABYTES {
                failures.push(format!("{name}, in {}, with status {}", command[0], used.status));
            }
            seconds = seconds.max(used.cpu_seconds);
            megabytes = megabytes.max(used.megabytes);
        }
    }
    println!("{:<78}{seconds:>6.2} s{megabytes:>6.0} MB", "worst");
    assert!(failures.is_empty(), "{failures:#?}");
}
