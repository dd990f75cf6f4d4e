//! Prints 1,000 different cards that share one picture: `cargo bench --bench print`.

use std::fmt::Write;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use resvg::tiny_skia::Pixmap;

const CARDS: usize = 1000;

fn main() {
    let project = tempfile::tempdir().unwrap();
    let game = project.path().join("rulesets/big");
    std::fs::create_dir_all(&game).unwrap();

    // Noise, which cannot be compressed, so a second copy would show in the size.
    let (mut picture, mut state) = (Pixmap::new(600, 400).unwrap(), 1u32);
    for pixel in picture.data_mut().chunks_mut(4) {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        pixel.copy_from_slice(&(state >> 8 | 0xff << 24).to_le_bytes());
    }
    picture.save_png(game.join("art.png")).unwrap();

    let mut ruleset = String::from(
        "format: 1\nname: Big\nplayers: 2\nactions: { rest: pool.len() }\nkinds:\n  beast: { fields: { cost: number, power: number, \
         home: text } }\nkind: beast\ncards:\n",
    );
    for n in 0..CARDS {
        let text =
            format!("When it enters, **draw {n} cards**, and *then* discard all but one of them. ").repeat(1 + n % 3);
        let (cost, power) = (n % 9, n % 13);
        writeln!(
            ruleset,
            "- {{ id: beast-{n}, cost: {cost}, power: {power}, home: Valley {n}, picture: art.png, text: '{text}' }}"
        )
        .unwrap();
    }
    std::fs::write(game.join("ruleset.yaml"), ruleset).unwrap();

    let picture_size = std::fs::metadata(game.join("art.png")).unwrap().len();
    println!("{CARDS} cards, each with the same picture of {} KB", picture_size / 1000);
    let out = project.path().join("big.pdf");
    print(&game, &out, &["--backs"]);
    let pdf = std::fs::read(&out).unwrap();
    let images = pdf.windows(14).filter(|bytes| bytes == b"/Subtype/Image").count();
    println!("the PDF is {} KB and holds {images} image", pdf.len() / 1000);
    assert_eq!(images, 1);
    print(&game, &project.path().join("tts"), &["--format", "tts"]);
}

fn print(game: &Path, out: &Path, flags: &[&str]) {
    let start = Instant::now();
    let output = Command::new(env!("CARGO_BIN_EXE_cardwright"))
        .arg("print")
        .arg(game)
        .arg("-o")
        .arg(out)
        .args(flags)
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    println!("print {}: {:.2} s", flags.join(" "), start.elapsed().as_secs_f64());
}
