//! From a file's bytes to its text. Unicode and Windows-1252 are read in silence. Any other reading is a
//! guess, and the source keeps a note of it for a warning.

use std::sync::Arc;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, MACINTOSH, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use rustc_hash::FxHashSet;

use crate::diagnostic::{EncodingDoubt, Source};

/// The detector is slow, and the lines that are not ASCII soon show their code page.
const SAMPLE_BYTES: usize = 64 << 10;
/// With fewer different accented letters than this, one Latin code page cannot be told from another.
const TELLING_LETTERS: usize = 5;

pub(crate) fn decode(bytes: &[u8]) -> String {
    read(bytes).0
}

pub(crate) fn source(name: String, bytes: &[u8]) -> Arc<Source> {
    let (text, doubt) = read(bytes);
    Source::decoded(name, &text, doubt)
}

fn read(bytes: &[u8]) -> (String, Option<EncodingDoubt>) {
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    let utf16 = match bytes {
        _ if marked.is_some() => marked.filter(|&encoding| encoding != UTF_8),
        [1..=255, 0, 1..=255, 0, ..] => Some(UTF_16LE),
        [0, 1..=255, 0, 1..=255, ..] => Some(UTF_16BE),
        _ => None,
    };
    if let Some(encoding) = utf16 {
        return (decode_as(encoding, bytes), None);
    }
    if str::from_utf8(bytes).is_ok() {
        return (decode_as(UTF_8, bytes), None);
    }
    if marked.is_some() || is_mostly_utf8(bytes) {
        return with_stray_bytes(bytes);
    }
    in_a_code_page(bytes)
}

fn decode_as(encoding: &'static Encoding, bytes: &[u8]) -> String {
    encoding.decode(bytes).0.into_owned()
}

/// A code page hardly ever gives a valid sequence of UTF-8 by chance.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let (mut characters, mut strays) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        characters += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        strays += chunk.invalid().len();
    }
    characters >= strays
}

/// Such bytes come of pasting from a Windows program, so each is read as it would be there.
fn with_stray_bytes(bytes: &[u8]) -> (String, Option<EncodingDoubt>) {
    let mut text = String::with_capacity(bytes.len());
    let mut doubt = None;
    for chunk in bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes).utf8_chunks() {
        text.push_str(chunk.valid());
        let stray = WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0;
        if let (None, Some(byte)) = (&doubt, chunk.invalid().first()) {
            let message = format!("this file is UTF-8 but for the byte {byte:#04X}, which is read as `{stray}`");
            doubt = Some(EncodingDoubt { offset: text.len(), message });
        }
        text.push_str(&stray);
    }
    (text, doubt)
}

fn in_a_code_page(bytes: &[u8]) -> (String, Option<EncodingDoubt>) {
    let western = decode_as(WINDOWS_1252, bytes);
    let detected = if is_from_an_old_mac(&western) { MACINTOSH } else { detect(bytes) };
    if detected == WINDOWS_1252 {
        return (western, None);
    }
    let other = decode_as(detected, bytes);
    if other == western {
        return (western, None);
    }
    let doubted = |text: String, message: String| {
        let offset = text.find(|c: char| !c.is_ascii()).unwrap_or(0);
        (text, Some(EncodingDoubt { offset, message }))
    };
    let name = detected.name();
    if detected != MACINTOSH && could_be_western(&western) {
        let letters: FxHashSet<char> = western.chars().filter(|c| !c.is_ascii() && c.is_alphabetic()).collect();
        // A few signs such as `£` and `×` mislead the detector.
        if letters.is_empty() {
            return (western, None);
        }
        if letters.len() < TELLING_LETTERS {
            return doubted(western, format!("this file is not UTF-8, and is read as windows-1252; it may be {name}"));
        }
    }
    doubted(other, format!("this file is not UTF-8, and is read as {name}"))
}

fn detect(bytes: &[u8]) -> &'static Encoding {
    let lines = bytes.split_inclusive(|&byte| byte == b'\n' || byte == b'\r');
    let sample: Vec<u8> = lines.filter(|line| !line.is_ascii()).flatten().copied().take(SAMPLE_BYTES).collect();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, sample.len() < SAMPLE_BYTES);
    detector.guess(None, Utf8Detection::Deny)
}

/// The detector does not know Mac Roman, whose `é`, `ä` and `ü` would be `Ž`, `Š` and `Ÿ` in the middle of a word.
fn is_from_an_old_mac(western: &str) -> bool {
    let mut pairs = western.chars().zip(western.chars().skip(1));
    let is_misread = |c: char| "ŽŠŸ‡ˆ‰\u{8d}\u{8f}\u{90}".contains(c);
    !has_foreign_run(western) && pairs.any(|(before, c)| before.is_ascii_lowercase() && is_misread(c))
}

/// Another code page read as Windows-1252 gives words such as `Ëèñà` or `³¹ka`.
fn could_be_western(western: &str) -> bool {
    let is_odd_sign = |c: char| !c.is_ascii() && !c.is_alphabetic() && !"\u{a0}\u{ad}‘’‚“”„‹›«»–—…·•¡¿°´×".contains(c);
    let mut pairs = western.chars().zip(western.chars().skip(1));
    !has_foreign_run(western) && !pairs.any(|(sign, next)| is_odd_sign(sign) && next.is_alphabetic())
}

/// Four characters on end that are not ASCII, a letter among them.
fn has_foreign_run(western: &str) -> bool {
    let mut runs = western.split(|c: char| c.is_ascii() || c.is_whitespace());
    runs.any(|run| run.chars().count() >= 4 && run.chars().any(char::is_alphabetic))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn saved_as(label: &str, text: &str) -> (String, Option<String>) {
        let (text, doubt) = read(&Encoding::for_label(label.as_bytes()).unwrap().encode(text).0);
        (text, doubt.map(|doubt| doubt.message))
    }

    #[test]
    fn western_text_is_read_in_silence() {
        for text in ["Name\nMärz – Sturm\n", "Name\nCafé\n", "Cost\n£5 × ½\n", "Name\n¿Qué? Año\n", "A\nit’s •••\n"]
        {
            assert_eq!(saved_as("windows-1252", text), (text.into(), None));
        }
    }

    #[test]
    fn another_code_page_is_detected_and_named() {
        for (page, text) in [
            ("windows-1251", "Name\nЛиса\nВолк серый\nЗаяц\n"),
            ("windows-1250", "Name\nŻubr łąka\nŻółw błotny\nWróbel\n"),
            ("windows-1253", "Name\nΗ κόκκινη αλεπού\nΟ λύκος του βουνού\n"),
            ("GBK", "Name\n大熊猫\n东北虎\n金丝猴\n"),
            ("Shift_JIS", "Name\nきつねの嫁入り\nたぬき\n"),
            ("macintosh", "Name\nCafé crème\nMärz\n"),
        ] {
            let message = format!("this file is not UTF-8, and is read as {page}");
            assert_eq!(saved_as(page, text), (text.into(), Some(message)));
        }
    }

    #[test]
    fn a_stray_byte_spoils_nothing_else() {
        let (text, doubt) = read(&["Crème\nit".as_bytes(), b"\x92s"].concat());
        assert_eq!((text.as_str(), doubt.unwrap().offset), ("Crème\nit’s", 9));
    }
}
