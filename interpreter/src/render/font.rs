//! Fonts: which one has a character, the glyphs that a run of text becomes in it, and their outlines.

use std::ops::Range;
use std::sync::{Arc, LazyLock, Mutex, OnceLock, PoisonError};

use resvg::tiny_skia::{Path, PathBuilder, Transform};
use resvg::usvg::fontdb;
use rustc_hash::FxHashMap;
use rustybuzz::ttf_parser::{GlyphId, OutlineBuilder, Tag};
use rustybuzz::{BufferFlags, Direction, Face, ShapePlan, UnicodeBuffer};
use unicode_script::Script;
use unicode_width::UnicodeWidthStr;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Emphasis {
    pub bold: bool,
    pub italic: bool,
}

impl Emphasis {
    pub const PLAIN: Self = Self { bold: false, italic: false };
    pub const BOLD: Self = Self { bold: true, italic: false };
    pub const ITALIC: Self = Self { bold: false, italic: true };
    pub const ALL: [Self; 4] = [Self::PLAIN, Self::BOLD, Self::ITALIC, Self { bold: true, italic: true }];
}

pub(crate) type FontData = Arc<dyn AsRef<[u8]> + Send + Sync>;

self_cell::self_cell!(
    /// A font's file with its tables, which are too slow to read again for each word.
    struct ParsedFont {
        owner: FontData,
        #[covariant]
        dependent: Face,
    }
);

pub(crate) struct Font {
    parsed: ParsedFont,
    pub style: Emphasis,
    pub built_in: bool,
    /// Whether it has each character, by blocks.
    coverage: Vec<OnceLock<Vec<bool>>>,
    /// Which of its tables apply to a script, from right to left or not.
    plans: Mutex<FxHashMap<(Script, bool), Arc<ShapePlan>>>,
}

/// Characters are looked up this many at a time, when one is first needed.
const BLOCK: usize = 256;

/// One shape of a font, placed. Lengths are in ems, and `up` is toward the top of the page.
#[derive(Clone)]
pub(crate) struct Glyph {
    /// 0 is the font's empty box.
    pub id: u16,
    pub advance: f32,
    pub right: f32,
    pub up: f32,
    /// The bytes that it stands for. A ligature has several characters, and a letter shares these with its marks.
    pub text: Range<usize>,
}

static BUILT_IN: LazyLock<Vec<Arc<Font>>> = LazyLock::new(|| {
    use dejavu::sans_condensed::{bold, bold_oblique, oblique, regular};
    let files = [regular(), bold(), oblique(), bold_oblique()].into_iter().zip(Emphasis::ALL);
    let font =
        |(data, style)| Font::parse(Arc::new(data), Some(style)).map(|font| Arc::new(Font { built_in: true, ..font }));
    files.filter_map(font).collect()
});

impl Font {
    /// With no `style`, it has the one that the file states.
    pub fn parse(data: FontData, style: Option<Emphasis>) -> Option<Self> {
        let parsed = ParsedFont::try_new(data, |data| Face::from_slice((**data).as_ref(), 0).ok_or(())).ok()?;
        let face = parsed.borrow_dependent();
        face.tables().cmap?;
        let style = style.unwrap_or(Emphasis { bold: face.is_bold(), italic: face.is_italic() });
        let coverage = (0..=char::MAX as usize / BLOCK).map(|_| OnceLock::new()).collect();
        Some(Self { parsed, style, built_in: false, coverage, plans: Mutex::default() })
    }

    pub fn data(&self) -> &FontData {
        self.parsed.borrow_owner()
    }

    fn face(&self) -> &Face<'_> {
        self.parsed.borrow_dependent()
    }

    fn ems_per_unit(&self) -> f32 {
        1. / self.face().units_per_em() as f32
    }

    pub fn has(&self, c: char) -> bool {
        let (block, place) = (c as usize / BLOCK, c as usize % BLOCK);
        let has_code = |code: usize| {
            let glyph = char::from_u32(code as u32).and_then(|c| self.face().glyph_index(c));
            glyph.is_some_and(|id| id.0 != 0)
        };
        self.coverage[block].get_or_init(|| (block * BLOCK..(block + 1) * BLOCK).map(has_code).collect())[place]
    }

    /// The glyphs of a part of a paragraph that is in one script, from left to right. The rest of the paragraph says
    /// how its first and last letters join.
    pub fn shape(&self, paragraph: &str, part: Range<usize>, script: Script, right_to_left: bool) -> Vec<Glyph> {
        let direction = if right_to_left { Direction::RightToLeft } else { Direction::LeftToRight };
        let script_tag = rustybuzz::Script::from_iso15924_tag(Tag::from_bytes_lossy(script.short_name().as_bytes()));
        let mut buffer = UnicodeBuffer::new();
        buffer.set_pre_context(&paragraph[..part.start]);
        buffer.push_str(&paragraph[part.clone()]);
        buffer.set_post_context(&paragraph[part.end..]);
        buffer.set_flags(BufferFlags::REMOVE_DEFAULT_IGNORABLES);
        buffer.set_direction(direction);
        if let Some(script_tag) = script_tag {
            buffer.set_script(script_tag);
        }
        let plan = {
            let mut plans = self.plans.lock().unwrap_or_else(PoisonError::into_inner);
            let new_plan = || Arc::new(ShapePlan::new(self.face(), direction, script_tag, None, &[]));
            plans.entry((script, right_to_left)).or_insert_with(new_plan).clone()
        };
        let shaped = rustybuzz::shape_with_plan(self.face(), &plan, buffer);

        let unit = self.ems_per_unit();
        let mut glyphs = Vec::with_capacity(shaped.len());
        for (info, position) in shaped.glyph_infos().iter().zip(shaped.glyph_positions()) {
            glyphs.push(Glyph {
                id: info.glyph_id as u16,
                advance: position.x_advance as f32 * unit,
                right: position.x_offset as f32 * unit,
                up: position.y_offset as f32 * unit,
                text: part.start + info.cluster as usize..part.end,
            });
        }
        if right_to_left {
            end_where_the_next_starts(glyphs.iter_mut(), part.end);
        } else {
            end_where_the_next_starts(glyphs.iter_mut().rev(), part.end);
        }
        make_room_for_wide_letters(&mut glyphs, paragraph);
        glyphs
    }

    /// Of one glyph whose baseline starts at this point.
    pub fn outline(&self, id: u16, (x, y): (f32, f32), size: f32) -> Option<Path> {
        let mut pen = Pen(PathBuilder::new());
        self.face().outline_glyph(GlyphId(id), &mut pen);
        let scale = size * self.ems_per_unit();
        pen.0.finish()?.transform(Transform::from_row(scale, 0., 0., -scale, x, y))
    }

    pub fn outline_of_char(&self, c: char, size: f32) -> Option<Path> {
        self.outline(self.face().glyph_index(c)?.0, (0., 0.), size)
    }
}

/// A browser draws what no font of ours has in a font of its own, and squeezes it into the room that we leave. An empty
/// box is room enough for most letters, but not for Chinese, Japanese, Korean or emoji.
fn make_room_for_wide_letters(glyphs: &mut [Glyph], paragraph: &str) {
    /// In ems, as the fonts of the common systems have them.
    const IDEOGRAPH: f32 = 1.;
    const EMOJI: f32 = 1.25;
    for letter in glyphs.chunk_by_mut(|one, next| one.text == next.text) {
        let text = &paragraph[letter[0].text.clone()];
        if letter.iter().all(|glyph| glyph.id != 0) || text.width() < 2 {
            continue;
        }
        let is_emoji = text.chars().any(|c| matches!(c, '\u{2300}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}'));
        let is_ideograph = text.chars().take(1).collect::<String>().width() == 2;
        if is_emoji || is_ideograph {
            // A flag or a family is several characters, and one picture.
            letter.iter_mut().for_each(|glyph| glyph.advance = 0.);
            letter[0].advance = if is_emoji { EMOJI } else { IDEOGRAPH };
        }
    }
}

/// The shaper says only where the text of each glyph starts.
fn end_where_the_next_starts<'a>(last_first: impl Iterator<Item = &'a mut Glyph>, end: usize) {
    let mut cluster = end..end;
    for glyph in last_first {
        if glyph.text.start < cluster.start {
            cluster = glyph.text.start..cluster.start;
        }
        glyph.text = cluster.clone();
    }
}

/// A project's own fonts, then ours, then those that it falls back on.
#[derive(Clone, Default)]
pub(crate) struct Fonts {
    pub own: Vec<Arc<Font>>,
    pub fallback: Vec<Arc<Font>>,
}

impl Fonts {
    /// The best font that has the character, or else the best.
    pub fn for_char(&self, c: char, style: Emphasis) -> &Arc<Font> {
        self.best_first(style).find(|font| font.has(c)).unwrap_or(&BUILT_IN[0])
    }

    /// A letter and its marks come from one font, as only that can place them on each other.
    pub fn for_letter(&self, letter: &str, style: Emphasis) -> &Arc<Font> {
        let with_all = self.best_first(style).find(|font| letter.chars().all(|c| is_unseen(c) || font.has(c)));
        with_all.unwrap_or_else(|| self.for_char(letter.chars().next().unwrap_or(' '), style))
    }

    fn best_first(&self, style: Emphasis) -> impl Iterator<Item = &Arc<Font>> {
        let fitting = move |fonts| Self::styled(fonts, style).chain(Self::styled(fonts, Emphasis::PLAIN));
        fitting(&self.own).chain(fitting(&BUILT_IN)).chain(fitting(&self.fallback)).chain(&self.fallback)
    }

    fn styled(fonts: &[Arc<Font>], style: Emphasis) -> impl Iterator<Item = &Arc<Font>> {
        fonts.iter().filter(move |font| font.style == style)
    }

    /// For text inside SVG files. The machine's fonts are left out, so that a game prints alike everywhere.
    pub fn database(&self) -> Arc<fontdb::Database> {
        let mut database = fontdb::Database::new();
        for font in self.own.iter().chain(&*BUILT_IN).chain(&self.fallback) {
            database.load_font_source(fontdb::Source::Binary(font.data().clone()));
        }
        let family = database.faces().find_map(|face| Some(face.families.first()?.0.clone())).unwrap_or_default();
        database.set_sans_serif_family(&family);
        database.set_serif_family(family);
        Arc::new(database)
    }
}

/// Joiners, marks of direction and selectors of a variant, which steer other characters and need no glyph.
pub(super) fn is_unseen(c: char) -> bool {
    matches!(c, '\u{34f}' | '\u{61c}' | '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}')
        || matches!(c, '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{e0000}'..='\u{e01ef}')
}

struct Pen(PathBuilder);

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
