//! Every hostile ruleset must be stopped within 2 seconds of CPU time and 256 MB: `cargo bench --bench sandbox`.

#[path = "../tests/hostile.rs"]
mod hostile;
mod measure;

fn main() {
    let (folder, mut worst) = (tempfile::tempdir().unwrap(), (0f64, 0f64));
    for (name, ruleset, _) in hostile::rulesets() {
        std::fs::write(folder.path().join("ruleset.yaml"), format!("format: 1\n{ruleset}")).unwrap();
        // `play` keeps a log, and `sim` does not.
        for command in [&["sim", ".", "--games", "1"][..], &["play", ".", "--seats", "random"]] {
            let used = measure::run(measure::cardwright(command).current_dir(folder.path()));
            println!("{name:<32}{:<6}{:>6.2} s{:>6.0} MB", command[0], used.cpu_seconds, used.megabytes);
            assert_eq!(used.status, 1, "{name}");
            worst = (worst.0.max(used.cpu_seconds), worst.1.max(used.megabytes));
        }
    }
    println!("{:<38}{:>6.2} s{:>6.0} MB", "worst", worst.0, worst.1);
    assert!(worst.0 < 2.0 && worst.1 < 256.0);
}
