//! The memory of one table of a game with photographs, and of six that are opened one by one with different options.

use std::fmt::Write;
use std::path::Path;

use serde_json::json;

use crate::{kill, start};

const PHOTOGRAPHS: usize = 100;
const SIDE: u32 = 700;

/// Noise, which no compression shrinks. Gives the megabytes of the pictures.
fn write_game(folder: &Path) -> f64 {
    let game = folder.join("rulesets/album");
    std::fs::create_dir_all(&game).unwrap();
    let mut ruleset =
        "format: 1\nplayers: 2\noptions: { rounds: 1 }\nactions: { wait: {} }\nkinds: { photo: {} }\ncards:\n"
            .to_string();
    let (mut state, mut bytes) = (1u64, 0);
    let mut noise = || {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 56) as u8
    };
    for number in 0..PHOTOGRAPHS {
        writeln!(ruleset, "- {{ id: photo-{number}, kind: photo, picture: {number}.png }}").unwrap();
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, SIDE, SIDE);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::NoCompression);
        let pixels = Vec::from_iter((0..SIDE * SIDE * 3).map(|_| noise()));
        encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
        bytes += file.len();
        std::fs::write(game.join(format!("{number}.png")), file).unwrap();
    }
    std::fs::write(game.join("ruleset.yaml"), ruleset).unwrap();
    bytes as f64 / f64::from(1 << 20)
}

/// With every card looked at from every table.
fn memory_of(folder: &Path, tables: usize) -> f64 {
    let server = start(folder);
    for rounds in 1..=tables {
        let links = server.open(&json!({ "game": "album", "options": { "rounds": rounds }, "seats": [{}, {}] }), 1);
        for number in 0..PHOTOGRAPHS {
            assert_eq!(server.ask("GET", &format!("{}/art?as=face&id=photo-{number}", links[0][0]), "").0, 200);
        }
    }
    let megabytes = kill(server);
    std::fs::remove_dir_all(folder.join(".cardwright")).unwrap();
    megabytes
}

pub fn measure() {
    let folder = tempfile::tempdir().unwrap();
    let on_disk = write_game(folder.path());
    let [one, six] = [1, 6].map(|tables| memory_of(folder.path(), tables));
    println!("{PHOTOGRAPHS} photographs of {on_disk:.0} MB in all: {one:.0} MB for one table, {six:.0} MB for six");
    assert!(six - one < on_disk, "there is a second copy of the photographs");
}
