//! The games, the manual and the page are built into the program, so a new or deleted file must rebuild it.

fn main() {
    for folder in ["rulesets", "cards", "snapshots", "examples", "editions", "docs", "interpreter/src/web/page"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
