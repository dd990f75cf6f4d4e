//! Fonts: which one has a character, how wide it is, and its shape. A character is one glyph, set left to right.

use std::sync::{Arc, LazyLock};

use resvg::tiny_skia::{Path, PathBuilder, Transform};
use resvg::usvg::fontdb;
use rustc_hash::FxHashMap;
use ttf_parser::{Face, GlyphId, OutlineBuilder};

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

pub(crate) struct Font {
    pub data: Arc<dyn AsRef<[u8]> + Send + Sync>,
    pub style: Emphasis,
    pub built_in: bool,
    /// Each character's glyph, and its advance in ems.
    glyphs: FxHashMap<char, (u16, f32)>,
}

static BUILT_IN: LazyLock<Vec<Arc<Font>>> = LazyLock::new(|| {
    use dejavu::sans_condensed::{bold, bold_oblique, oblique, regular};
    let files = [regular(), bold(), oblique(), bold_oblique()].into_iter().zip(Emphasis::ALL);
    let font = |(data, style)| Font::parse(Arc::new(data), style).map(|font| Arc::new(Font { built_in: true, ..font }));
    files.filter_map(font).collect()
});

impl Font {
    pub fn parse(data: Arc<dyn AsRef<[u8]> + Send + Sync>, style: Emphasis) -> Option<Self> {
        let face = Face::parse((*data).as_ref(), 0).ok()?;
        let mut tables = face.tables().cmap?.subtables.into_iter().filter(|table| table.is_unicode());
        let table = tables.by_ref().last()?;
        let em = f32::from(face.units_per_em());
        let mut glyphs = FxHashMap::default();
        table.codepoints(|code| {
            let Some((c, glyph)) = char::from_u32(code).and_then(|c| Some((c, table.glyph_index(code)?))) else {
                return;
            };
            glyphs.insert(c, (glyph.0, f32::from(face.glyph_hor_advance(glyph).unwrap_or(0)) / em));
        });
        Some(Self { data, style, built_in: false, glyphs })
    }

    pub fn has(&self, c: char) -> bool {
        self.glyphs.contains_key(&c)
    }

    /// Glyph 0 is a font's empty box.
    pub fn glyph(&self, c: char) -> (u16, f32) {
        self.glyphs.get(&c).copied().unwrap_or((0, 0.9))
    }

    /// In ems.
    pub fn width(&self, text: &str) -> f32 {
        text.chars().map(|c| self.glyph(c).1).sum()
    }

    pub fn outline(&self, text: &str, (mut x, y): (f32, f32), size: f32) -> Option<Path> {
        let face = Face::parse((*self.data).as_ref(), 0).ok()?;
        let scale = size / f32::from(face.units_per_em());
        let mut whole = PathBuilder::new();
        for (glyph, advance) in text.chars().map(|c| self.glyph(c)) {
            let mut pen = Pen(PathBuilder::new());
            face.outline_glyph(GlyphId(glyph), &mut pen);
            let placed =
                pen.0.finish().and_then(|path| path.transform(Transform::from_row(scale, 0., 0., -scale, x, y)));
            placed.iter().for_each(|path| whole.push_path(path));
            x += advance * size;
        }
        whole.finish()
    }
}

/// A project's own fonts, then ours.
#[derive(Clone, Default)]
pub(crate) struct Fonts {
    pub own: Vec<Arc<Font>>,
}

impl Fonts {
    /// The best font that has the character, or else the best.
    pub fn for_char(&self, c: char, style: Emphasis) -> &Arc<Font> {
        let fitting = |fonts| Self::styled(fonts, style).chain(Self::styled(fonts, Emphasis::PLAIN));
        let mut all = fitting(&self.own).chain(fitting(&BUILT_IN));
        all.find(|font| font.has(c)).unwrap_or(&BUILT_IN[0])
    }

    fn styled(fonts: &[Arc<Font>], style: Emphasis) -> impl Iterator<Item = &Arc<Font>> {
        fonts.iter().filter(move |font| font.style == style)
    }

    /// For text inside SVG files. The machine's fonts are left out, so that a game prints alike everywhere.
    pub fn database(&self) -> Arc<fontdb::Database> {
        let mut database = fontdb::Database::new();
        for font in self.own.iter().chain(&*BUILT_IN) {
            database.load_font_source(fontdb::Source::Binary(font.data.clone()));
        }
        let family = database.faces().find_map(|face| Some(face.families.first()?.0.clone())).unwrap_or_default();
        database.set_sans_serif_family(&family);
        database.set_serif_family(family);
        Arc::new(database)
    }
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
