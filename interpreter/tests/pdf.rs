//! Reads back the PDFs that `print` writes: each page's size and text, and the rectangles that things are
//! clipped to, which are the cards. It knows only the plain structure that krilla writes.

use std::collections::HashMap;
use std::io::Read;

const MM_PER_POINT: f32 = 25.4 / 72.;

/// In millimetres from the top left of its page.
#[derive(Debug, Default)]
pub struct Panel {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
    /// Its runs of text, with a space between each two.
    pub text: String,
    pub smallest_text: f32,
    /// Where the top of its first text points: `^`, `>`, `v` or `<`.
    pub heading: Option<char>,
}

#[derive(Debug)]
pub struct Page {
    pub whole: Panel,
    pub panels: Vec<Panel>,
    /// Left, bottom, right and top in millimetres, or nothing.
    pub trim_box: Vec<f32>,
    pub bleed_box: Vec<f32>,
}

pub struct Pdf {
    pub pages: Vec<Page>,
    pub images: usize,
}

/// Bytes as characters one for one, so that text functions can search them.
fn latin(bytes: &[u8]) -> String {
    bytes.iter().map(|&byte| char::from(byte)).collect()
}

fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    let rest = text.split_once(start).map_or("", |(_, rest)| rest);
    rest.split_once(end).map_or(rest, |(inside, _)| inside)
}

fn numbers(text: &str) -> Vec<f32> {
    text.split_whitespace().filter_map(|word| word.parse().ok()).collect()
}

/// From hexadecimal digits. A ligature stands for several characters.
fn from_utf16(digits: &str) -> Option<String> {
    let units = (0..digits.len()).step_by(4).map(|at| u16::from_str_radix(digits.get(at..at + 4)?, 16).ok());
    String::from_utf16(&units.collect::<Option<Vec<_>>>()?).ok()
}

impl Pdf {
    pub fn read(path: &std::path::Path) -> Self {
        let file = latin(&std::fs::read(path).unwrap());
        let objects: HashMap<_, _> = file
            .split("\nendobj")
            .filter_map(|object| object.split_once(" 0 obj\n"))
            .map(|(before, body)| (before.rsplit('\n').next().unwrap(), body))
            .collect();
        let linked = |from: &str, key: &str| objects[between(from, key, " 0 R").trim()];
        let stream = |object: &str| {
            let bytes: Vec<u8> = between(object, "stream\n", "\nendstream").chars().map(|c| c as u8).collect();
            let mut plain = Vec::new();
            latin(if flate2::read::ZlibDecoder::new(&bytes[..]).read_to_end(&mut plain).is_ok() {
                &plain
            } else {
                &bytes
            })
        };
        let page = |number: &str| {
            let page = objects[number.trim()];
            let fonts = between(linked(page, "/Resources "), "/Font<<", ">>").split('/').skip(1);
            let fonts = fonts.map(|entry| {
                let map = stream(linked(linked(entry, " "), "/ToUnicode "));
                let pairs = map.lines().filter_map(|line| line.strip_prefix('<')?.strip_suffix('>')?.split_once("> <"));
                let hex = |digits| u32::from_str_radix(digits, 16).ok();
                let pairs = pairs.filter_map(|(glyph, c)| Some((hex(glyph)?, from_utf16(c)?)));
                (entry.split(' ').next().unwrap(), pairs.collect())
            });
            let area = |key: &str| numbers(between(page, key, "]")).into_iter().map(|n| n * MM_PER_POINT).collect();
            let media = numbers(between(page, "/MediaBox[", "]"));
            let read = read_page(&media, &stream(linked(page, "/Contents ")), &fonts.collect());
            Page { trim_box: area("/TrimBox["), bleed_box: area("/BleedBox["), ..read }
        };
        let pages = between(&file, "/Kids[", "]").split_terminator(" 0 R").map(page).collect();
        Self { pages, images: file.matches("/Subtype/Image").count() }
    }

    pub fn text(&self) -> String {
        self.pages.iter().map(|page| page.whole.text.as_str()).collect()
    }

    pub fn panels(&self) -> Vec<&Panel> {
        self.pages.iter().flat_map(|page| &page.panels).collect()
    }
}

fn read_page(media: &[f32], content: &str, fonts: &HashMap<&str, HashMap<u32, String>>) -> Page {
    let blank = || Panel { smallest_text: f32::MAX, ..Panel::default() };
    let whole = Panel { width: media[2] * MM_PER_POINT, height: media[3] * MM_PER_POINT, ..blank() };
    let mut page = Page { whole, panels: Vec::new(), trim_box: Vec::new(), bleed_box: Vec::new() };
    let (mut depth, mut in_panel, mut scale, mut heading) = (0, false, 1., '^');
    let lines: Vec<_> = content.lines().collect();
    for (index, line) in lines.iter().enumerate() {
        if line.starts_with('q') {
            depth += 1;
            // Which way a line of text runs, with y growing upward.
            if let [right, up, ..] = numbers(line)[..] {
                scale = right.hypot(up) * MM_PER_POINT;
                heading = match (right.abs() > up.abs(), right + up > 0.) {
                    (true, true) => '^',
                    (true, false) => 'v',
                    (false, true) => '<',
                    (false, false) => '>',
                };
            }
        }
        if *line == "Q" {
            depth -= 1;
            in_panel &= depth > 0;
        } else if *line == "W" && depth == 1 {
            let at: Vec<_> = numbers(lines[index - 2]).iter().map(|points| points * MM_PER_POINT).collect();
            let (x, y) = (at[0], page.whole.height - at[1]);
            page.panels.push(Panel { x, y, width: at[4] - at[0], height: at[1] - at[5], ..blank() });
            in_panel = true;
        } else if line.starts_with("BT") && line.contains(" Tf") {
            let (font, size) = between(line, "Tr/", " Tf").split_once(' ').unwrap();
            let codes = unescape(&line[line.find(" Tm").unwrap()..]);
            let text: String = codes
                .chunks(2)
                .map(|code| fonts[font].get(&(code[0] << 8 | code[1])).map_or("?", |text| text))
                .collect();
            for panel in page.panels.last_mut().filter(|_| in_panel).into_iter().chain([&mut page.whole]) {
                panel.text += &format!("{} ", text.trim());
                panel.heading.get_or_insert(heading);
                panel.smallest_text = panel.smallest_text.min(size.parse::<f32>().unwrap() * scale);
            }
        }
    }
    page
}

/// The bytes of all the strings in an array.
fn unescape(array: &str) -> Vec<u32> {
    let (mut chars, mut bytes, mut depth) = (array.chars(), Vec::new(), 0);
    while let Some(c) = chars.next() {
        match c {
            '\\' => bytes.push(match chars.next().unwrap() {
                digit @ '0'..='3' => {
                    [digit].into_iter().chain(chars.by_ref().take(2)).fold(0, |n, c| n * 8 + c.to_digit(8).unwrap())
                }
                letter => "btn fr".find(letter).map_or(letter as u32, |at| 8 + at as u32),
            }),
            '(' if depth == 0 => depth = 1,
            ')' if depth == 1 => depth = 0,
            c if depth > 0 => {
                depth += i32::from(c == '(') - i32::from(c == ')');
                bytes.push(c as u32);
            }
            _ => {}
        }
    }
    bytes
}
