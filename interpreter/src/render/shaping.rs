//! From characters to glyphs, in any script. A paragraph is cut into runs of one font, script and direction, and each
//! run is shaped once. Lines are slices of that, so trying another size or width shapes nothing again.

use std::ops::Range;
use std::sync::{Arc, LazyLock};

use icu_segmenter::{GraphemeClusterSegmenter, LineSegmenter, LineSegmenterBorrowed};
use unicode_bidi::{Level, ParagraphBidiInfo};
use unicode_script::{Script, UnicodeScript};

use super::font::{Font, Fonts, Glyph, is_unseen};
use super::text::Sign;

/// In ems.
pub(super) const SYMBOL_WIDTH: f32 = 1.1;
/// Stands for a symbol in the text. It has no direction of its own, and holds on to its neighbours as a letter does.
const SYMBOL_STAND_IN: char = '□';

/// With the model that finds the words of Thai, Lao, Khmer and Burmese, which are written without spaces.
static LINE_BREAKER: LazyLock<LineSegmenterBorrowed> = LazyLock::new(|| LineSegmenter::new_lstm(Default::default()));

#[derive(Default)]
pub(crate) struct ShapedText {
    pub(super) paragraphs: Vec<ShapedParagraph>,
}

/// Its runs and clusters are in the order in which they are read.
pub(super) struct ShapedParagraph {
    pub text: String,
    /// As its first letter runs.
    pub right_to_left: bool,
    runs: Vec<ShapedRun>,
    pub clusters: Vec<Cluster>,
}

/// What no line break may part: a letter with its marks, a ligature, a syllable or a symbol.
pub(super) struct Cluster {
    /// Its first byte.
    start: usize,
    /// In ems.
    pub width: f32,
    pub is_space: bool,
    pub may_start_a_line: bool,
}

pub(super) struct ShapedRun {
    pub bytes: Range<usize>,
    /// How deeply it lies in text of the other direction.
    pub level: Level,
    script: Script,
    pub content: RunContent,
}

pub(super) enum RunContent {
    /// An index of the look's symbols.
    Symbol(usize),
    /// From left to right.
    Glyphs(Arc<Font>, Vec<Glyph>),
}

impl Fonts {
    pub(super) fn shape(&self, signs: &[Sign]) -> ShapedText {
        if signs.is_empty() {
            return ShapedText::default();
        }
        ShapedText { paragraphs: signs.split(|sign| sign.is('\n')).map(|signs| self.shape_paragraph(signs)).collect() }
    }

    fn shape_paragraph(&self, signs: &[Sign]) -> ShapedParagraph {
        let text: String = signs.iter().map(|&sign| character(sign)).collect();
        let (levels, right_to_left) = directions(&text);
        let mut runs = self.runs(signs, &text, &levels);
        for run in &mut runs {
            if let RunContent::Glyphs(font, glyphs) = &mut run.content {
                *glyphs = font.shape(&text, run.bytes.clone(), run.script, run.level.is_rtl());
            }
        }
        let clusters = clusters(&text, &runs);
        ShapedParagraph { text, right_to_left, runs, clusters }
    }

    /// Still without their glyphs.
    fn runs(&self, signs: &[Sign], text: &str, levels: &[Level]) -> Vec<ShapedRun> {
        let mut runs: Vec<ShapedRun> = Vec::new();
        let mut letter_ends = GraphemeClusterSegmenter::new().segment_str(text);
        let mut letter_end = 0;
        let mut font_of_letter = None;
        for (&sign, (start, c)) in signs.iter().zip(text.char_indices()) {
            let (bytes, level, script) = (start..start + c.len_utf8(), levels[start], own_script(c));
            let style = match sign {
                Sign::Char(_, style) => style,
                Sign::Symbol(index) => {
                    runs.push(ShapedRun { bytes, level, script, content: RunContent::Symbol(index) });
                    font_of_letter = None;
                    continue;
                }
            };
            // A joiner belongs to the word around it, whichever font that is in.
            if start >= letter_end && !is_unseen(c) {
                letter_end = letter_ends.find(|&end| end > start).unwrap_or(text.len());
                font_of_letter = Some(self.for_letter(&text[start..letter_end], style));
            }
            let font = *font_of_letter.get_or_insert_with(|| self.for_char(c, style));
            match runs.last_mut() {
                Some(run) if run.goes_on_with(font, level, script) => {
                    run.bytes.end = bytes.end;
                    if script != Script::Common {
                        run.script = script;
                    }
                }
                _ => {
                    let content = RunContent::Glyphs(font.clone(), Vec::new());
                    runs.push(ShapedRun { bytes, level, script, content });
                }
            }
        }
        runs
    }
}

fn character(sign: Sign) -> char {
    match sign {
        Sign::Char(c, _) => c,
        Sign::Symbol(_) => SYMBOL_STAND_IN,
    }
}

/// `Common` for spaces, digits, punctuation and marks, which go with any script.
fn own_script(c: char) -> Script {
    if c.is_ascii() {
        return if c.is_ascii_alphabetic() { Script::Latin } else { Script::Common };
    }
    match c.script() {
        Script::Inherited | Script::Unknown => Script::Common,
        script => script,
    }
}

/// The level of each byte, and whether the paragraph as a whole runs from right to left.
fn directions(text: &str) -> (Vec<Level>, bool) {
    if text.is_ascii() {
        return (vec![Level::ltr(); text.len()], false);
    }
    let info = ParagraphBidiInfo::new(text, None);
    (info.levels, info.paragraph_level.is_rtl())
}

fn clusters(text: &str, runs: &[ShapedRun]) -> Vec<Cluster> {
    let mut clusters: Vec<Cluster> = Vec::with_capacity(text.len());
    let mut breaks = LINE_BREAKER.segment_str(text).peekable();
    let mut add = |start: usize, width: f32| {
        if let Some(last) = clusters.last_mut().filter(|last| last.start == start) {
            last.width += width;
            return;
        }
        // A break inside the cluster before, as at a space of no width, is taken at the end of that cluster.
        let mut may_start_a_line = false;
        while let Some(at) = breaks.next_if(|&at| at <= start) {
            may_start_a_line |= text[at..start].chars().all(is_unseen);
        }
        clusters.push(Cluster { start, width, is_space: text[start..].starts_with(' '), may_start_a_line });
    };
    for run in runs {
        match &run.content {
            RunContent::Symbol(_) => add(run.bytes.start, SYMBOL_WIDTH),
            RunContent::Glyphs(_, glyphs) if run.level.is_rtl() => {
                glyphs.iter().rev().for_each(|glyph| add(glyph.text.start, glyph.advance));
            }
            RunContent::Glyphs(_, glyphs) => glyphs.iter().for_each(|glyph| add(glyph.text.start, glyph.advance)),
        }
    }
    clusters
}

impl ShapedRun {
    fn goes_on_with(&self, font: &Arc<Font>, level: Level, script: Script) -> bool {
        let is_same_font = matches!(&self.content, RunContent::Glyphs(own, _) if Arc::ptr_eq(own, font));
        let is_same_script = script == self.script || script == Script::Common || self.script == Script::Common;
        is_same_font && is_same_script && level == self.level
    }

    /// The glyphs of a part of the run, with their text counted from the start of that part.
    pub fn glyphs_of(&self, part: Range<usize>) -> Vec<Glyph> {
        let RunContent::Glyphs(_, glyphs) = &self.content else { return Vec::new() };
        let boundary = |byte: usize| {
            if self.level.is_rtl() {
                glyphs.partition_point(|glyph| glyph.text.start >= byte)
            } else {
                glyphs.partition_point(|glyph| glyph.text.start < byte)
            }
        };
        let (one_end, other_end) = (boundary(part.start), boundary(part.end));
        let mut within = glyphs[one_end.min(other_end)..one_end.max(other_end)].to_vec();
        for glyph in &mut within {
            glyph.text = glyph.text.start - part.start..glyph.text.end.min(part.end) - part.start;
        }
        within
    }
}

impl ShapedParagraph {
    pub fn bytes_of(&self, clusters: Range<usize>) -> Range<usize> {
        let start_of = |index: usize| self.clusters.get(index).map_or(self.text.len(), |cluster| cluster.start);
        start_of(clusters.start)..start_of(clusters.end)
    }

    /// The runs that have a part in a line, in the order in which they stand on it.
    pub fn runs_from_the_left(&self, line: Range<usize>) -> Vec<&ShapedRun> {
        if line.is_empty() {
            return Vec::new();
        }
        let first = self.runs.partition_point(|run| run.bytes.end <= line.start);
        let end = self.runs.partition_point(|run| run.bytes.start < line.end);
        let runs = &self.runs[first..end];
        let levels = Vec::from_iter(runs.iter().map(|run| run.level));
        ParagraphBidiInfo::reorder_visual(&levels).into_iter().map(|index| &runs[index]).collect()
    }
}
