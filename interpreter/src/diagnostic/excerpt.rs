//! The part of a source that a message shows. A file may be one line of megabytes, so only what is near
//! a mark is handed to the renderer.

use std::borrow::Cow;
use std::ops::Range;

use super::Span;
use crate::limits::ECHOED_BYTES;

pub(super) struct Excerpt {
    pub text: String,
    /// The number of its first line in the source.
    pub first_line: usize,
    /// Where each span lies in `text`, up to the end of its first line.
    pub marks: Vec<Range<usize>>,
    /// Whether a line has lost its start, so that columns in `text` are not those of the source.
    pub is_shifted: bool,
}

impl Excerpt {
    /// The spans are of one source, and there is at least one.
    pub fn around(spans: &[&Span]) -> Self {
        let source = &spans[0].source;
        let lines: Vec<usize> = spans.iter().map(|span| span.line()).collect();
        let first_line = lines.iter().copied().min().unwrap_or(1);
        let last_line = lines.iter().copied().max().unwrap_or(1);
        let mut excerpt = Self { text: String::new(), first_line, marks: vec![0..0; spans.len()], is_shifted: false };
        // The renderer folds the lines between two marks, unless there are very few.
        let is_shown = |number: usize| lines.iter().any(|line| line.abs_diff(number) <= 2);
        for number in first_line..=last_line {
            let line = source.line_range(number);
            if is_shown(number) {
                let focus = lines.iter().position(|&line| line == number).map(|index| spans[index].start as usize);
                let kept = window(&source.text, line.clone(), focus.unwrap_or(line.start));
                if kept.start > line.start {
                    excerpt.text.push('…');
                    excerpt.is_shifted = true;
                }
                let moved = |at: u32| excerpt.text.len() + (at as usize).clamp(kept.start, kept.end) - kept.start;
                for (index, span) in spans.iter().enumerate().filter(|&(index, _)| lines[index] == number) {
                    excerpt.marks[index] = moved(span.start)..moved(span.end);
                }
                excerpt.text.push_str(&source.text[kept.clone()]);
                if kept.end < line.end {
                    excerpt.text.push('…');
                }
            }
            if line.end < source.text.len() {
                excerpt.text.push('\n');
            }
        }
        excerpt
    }
}

/// All of a short line, or the part of a long one that is around `focus`.
fn window(text: &str, line: Range<usize>, focus: usize) -> Range<usize> {
    if line.len() <= ECHOED_BYTES {
        return line;
    }
    let start = focus.saturating_sub(ECHOED_BYTES / 2).max(line.start);
    let end = (start + ECHOED_BYTES).min(line.end);
    text.floor_char_boundary(start)..text.floor_char_boundary(end)
}

/// A message with the middle of each overlong line left out, as it may quote a whole cell.
pub(super) fn abridged(message: String) -> String {
    fn abridge(line: &str) -> Cow<'_, str> {
        if line.len() <= ECHOED_BYTES {
            return line.into();
        }
        let head = line.floor_char_boundary(ECHOED_BYTES / 2);
        let tail = line.floor_char_boundary(line.len() - ECHOED_BYTES / 2);
        format!("{}…{}", &line[..head], &line[tail..]).into()
    }
    if message.len() <= ECHOED_BYTES {
        return message;
    }
    Vec::from_iter(message.split('\n').map(abridge)).join("\n")
}
