//! Prints 1,000 different cards in each format: `cargo bench --bench print`.
//!
//! With `CARDWRIGHT_BASELINE` set to another build of the program, it runs the two by turns, and says how many times as
//! fast this one is. CPU time is the fairer measure on a busy machine.

mod measure;

use std::fmt::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use resvg::tiny_skia::Pixmap;

const CARDS: usize = 1000;
/// Of each command. The quickest counts.
const ROUNDS: usize = 2;

#[derive(Clone, Copy)]
enum Art {
    Shared,
    /// More than the program keeps decoded, so that each card's is decoded and scaled afresh.
    InTurn(usize),
    None,
}

fn main() {
    for (art, about) in [
        (Art::Shared, "that share one picture"),
        (Art::InTurn(100), "that take 100 pictures in turn"),
        (Art::None, "with no pictures"),
    ] {
        let project = tempfile::tempdir().unwrap();
        write_game(&project.path().join("rulesets/big"), art);
        println!("{CARDS} cards {about}");
        compare(project.path(), "-o out.pdf --backs");
        let pdf = std::fs::read(project.path().join("out.pdf")).unwrap();
        let images = pdf.windows(14).filter(|bytes| bytes == b"/Subtype/Image").count();
        assert_eq!(images, art.pictures(), "each picture is stored once");
        compare(project.path(), "-o out --format png");
        compare(project.path(), "-o out --format tts");
    }
}

impl Art {
    fn pictures(self) -> usize {
        match self {
            Self::Shared => 1,
            Self::InTurn(count) => count,
            Self::None => 0,
        }
    }
}

fn write_game(folder: &Path, art: Art) {
    std::fs::create_dir_all(folder).unwrap();
    // Noise, which cannot be compressed, so a second copy would show in the size.
    let (mut picture, mut state) = (Pixmap::new(600, 400).unwrap(), 1u32);
    for number in 0..art.pictures() {
        for pixel in picture.data_mut().chunks_mut(4) {
            state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            pixel.copy_from_slice(&(state >> 8 | 0xff << 24).to_le_bytes());
        }
        picture.save_png(folder.join(format!("art-{number}.png"))).unwrap();
    }

    let mut ruleset = String::from(
        "format: 1\nname: Big\nplayers: 2\nactions: { rest: pool.len() }\nkinds:\n  beast: { fields: { cost: number, power: number, \
         home: text } }\nkind: beast\ncards:\n",
    );
    for n in 0..CARDS {
        let text =
            format!("When it enters, **draw {n} cards**, and *then* discard all but one of them. ").repeat(1 + n % 3);
        let (cost, power) = (n % 9, n % 13);
        let picture = n.checked_rem(art.pictures()).map_or(String::new(), |art| format!("picture: art-{art}.png, "));
        writeln!(
            ruleset,
            "- {{ id: beast-{n}, cost: {cost}, power: {power}, home: Valley {n}, {picture}text: '{text}' }}"
        )
        .unwrap();
    }
    std::fs::write(folder.join("ruleset.yaml"), ruleset).unwrap();
}

#[derive(Clone, Copy)]
struct Timing {
    seconds: f64,
    cpu_seconds: f64,
    megabytes_written: f64,
}

impl Timing {
    fn quicker(self, other: Self) -> Self {
        Self { seconds: self.seconds.min(other.seconds), cpu_seconds: self.cpu_seconds.min(other.cpu_seconds), ..self }
    }
}

impl std::fmt::Display for Timing {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{:5.2} s, {:5.2} s of CPU, {:6.1} MB", self.seconds, self.cpu_seconds, self.megabytes_written)
    }
}

fn compare(project: &Path, flags: &str) {
    let baseline = std::env::var_os("CARDWRIGHT_BASELINE");
    let (mut ours, mut theirs) = (Vec::new(), Vec::new());
    for _ in 0..ROUNDS {
        if let Some(baseline) = &baseline {
            theirs.push(print(Command::new(baseline), project, flags));
        }
        ours.push(print(measure::cardwright(&[]), project, flags));
    }
    let ours = ours.into_iter().reduce(Timing::quicker).unwrap();
    println!("  {flags:20} {ours}");
    if let Some(theirs) = theirs.into_iter().reduce(Timing::quicker) {
        let (by_clock, by_cpu) = (theirs.seconds / ours.seconds, theirs.cpu_seconds / ours.cpu_seconds);
        println!("  {:20} {theirs}; this build is {by_clock:.2} times as fast, {by_cpu:.2} by CPU", "  baseline");
    }
}

fn print(mut program: Command, project: &Path, flags: &str) -> Timing {
    let used =
        measure::run(program.args(["print", "big"]).args(flags.split(' ')).current_dir(project).stderr(Stdio::null()));
    assert_eq!(used.status, 0, "{program:?}");
    let folder = project.join("out");
    let bytes = match std::fs::read_dir(&folder) {
        Ok(files) => files.map(|file| file.unwrap().metadata().unwrap().len()).sum(),
        Err(_) => std::fs::metadata(project.join("out.pdf")).unwrap().len(),
    };
    _ = std::fs::remove_dir_all(folder);
    Timing { seconds: used.seconds, cpu_seconds: used.cpu_seconds, megabytes_written: bytes as f64 / 1e6 }
}
