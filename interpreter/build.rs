//! The games, the manual and the page are built into the program, so a new or deleted file must rebuild it.

#[allow(clippy::disallowed_macros, reason = "the ban on printing is for the library")]
fn main() {
    for folder in ["rulesets", "cards", "snapshots", "examples", "editions", "docs", "interpreter/src/web/page"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
