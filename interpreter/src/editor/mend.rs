//! Making half-typed YAML parse, by turning the lines at fault into comments of the same length.

use std::ops::Range;
use std::sync::Arc;

use crate::content::node::Node;
use crate::content::yaml;
use crate::diagnostic::Source;
use crate::syntax::mend::CURSOR_MARK;

const MOST_SLIPS: usize = 6;
/// A quote or a bracket that is left open is noticed only some lines later.
const LINES_LOOKED_BACK: usize = 12;
/// Of all the tries together, so that a huge file full of slips is given up soon.
const MOST_BYTES_PARSED: usize = 24 << 20;

/// The file's root, whose source is the mended one. `None` if it is beyond mending.
pub(super) fn yaml(source: &Arc<Source>) -> Option<Node> {
    let mut tries_left = MOST_BYTES_PARSED / source.text.len().max(1);
    let (mut source, mut slips) = match attempt(source) {
        Ok(root) => return Some(root),
        Err(slips) => (source.clone(), slips),
    };
    for _ in 0..MOST_SLIPS {
        if slips.len() > MOST_SLIPS {
            return None;
        }
        // The try that gets furthest is built on.
        let mut best: Option<(Arc<Source>, Vec<usize>)> = None;
        for line in suspects(&source, *slips.first()?) {
            tries_left = tries_left.checked_sub(1)?;
            let mut text = source.text.clone();
            blank(&mut text, line);
            let tried = Source::new(source.name.clone(), &text);
            match attempt(&tried) {
                Ok(root) => return Some(root),
                Err(left) if best.as_ref().is_none_or(|(_, least)| left.first() > least.first()) => {
                    best = Some((tried, left))
                }
                Err(_) => {}
            }
        }
        (source, slips) = best?;
    }
    None
}

/// Or else where its faults are, in order.
fn attempt(source: &Arc<Source>) -> Result<Node, Vec<usize>> {
    yaml::parse(source).map_err(|error| {
        let mut slips = Vec::from_iter(error.0.iter().filter_map(|fault| Some(fault.span.as_ref()?.start as usize)));
        slips.sort_unstable();
        slips
    })
}

/// The line of a slip and those above it, the nearest first. The cursor's line is never given up.
fn suspects(source: &Source, slip: usize) -> Vec<Range<usize>> {
    let lines = (1..=source.line_at(slip)).rev().map(|line| source.line_range(line));
    let is_suspect = |line: &Range<usize>| {
        let text = source.text[line.clone()].trim();
        !text.is_empty() && !text.starts_with('#') && !text.contains(CURSOR_MARK)
    };
    lines.filter(is_suspect).take(LINES_LOOKED_BACK).collect()
}

/// Makes a comment of each of some whole lines.
pub(super) fn blank(text: &mut String, lines: Range<usize>) {
    let mut comments = String::with_capacity(lines.len());
    for line in text[lines.clone()].split_inclusive('\n') {
        let length = line.trim_end_matches('\n').len();
        comments.extend(std::iter::once('#').chain(std::iter::repeat(' ')).take(length));
        comments.push_str(&line[length..]);
    }
    text.replace_range(lines, &comments);
}

/// What closes the quotes and brackets of YAML that are open at the end of a line.
pub(super) fn closers(line: &str) -> String {
    let (mut awaited, mut is_at_value) = (Vec::new(), true);
    let mut chars = line.chars().peekable();
    while let Some(c) = chars.next() {
        let (last, ends_word) = (awaited.last().copied(), chars.peek().is_none_or(|&next| next == ' '));
        match (last, c) {
            (Some('"'), '\\') => _ = chars.next(),
            (Some('\''), '\'') if chars.next_if_eq(&'\'').is_some() => {}
            (Some(closer), _) if closer == c => _ = awaited.pop(),
            (Some('"' | '\''), _) | (_, ' ') => continue,
            (_, '"' | '\'') if is_at_value => awaited.push(c),
            (_, '{') if is_at_value => awaited.push('}'),
            (_, '[') if is_at_value => awaited.push(']'),
            // Inside brackets, a script that leaves `(` open is taken to have been cut at a comma.
            (Some(_), '(') => awaited.push(')'),
            _ => {}
        }
        is_at_value = match c {
            ':' => ends_word,
            '-' | '{' | '[' => is_at_value,
            ',' => last.is_some(),
            _ => false,
        };
    }
    awaited.iter().rev().collect()
}
