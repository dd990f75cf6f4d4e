//! Fonts: which one has a character, how wide it is, and its shape. A character is one glyph, set left to right.

use std::sync::{Arc, LazyLock, OnceLock};

use resvg::tiny_skia::{Path, PathBuilder, Transform};
use resvg::usvg::fontdb;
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
    blocks: Vec<OnceLock<Glyphs>>,
}

/// Characters are looked up this many at a time, when one is first needed.
const BLOCK: usize = 256;
type Glyphs = Vec<(u16, f32)>;

static BUILT_IN: LazyLock<Vec<Arc<Font>>> = LazyLock::new(|| {
    use dejavu::sans_condensed::{bold, bold_oblique, oblique, regular};
    let files = [regular(), bold(), oblique(), bold_oblique()].into_iter().zip(Emphasis::ALL);
    let font = |(data, style)| Font::parse(Arc::new(data), style).map(|font| Arc::new(Font { built_in: true, ..font }));
    files.filter_map(font).collect()
});

impl Font {
    pub fn parse(data: Arc<dyn AsRef<[u8]> + Send + Sync>, style: Emphasis) -> Option<Self> {
        Face::parse((*data).as_ref(), 0).ok()?.tables().cmap?;
        let blocks = (0..=char::MAX as usize / BLOCK).map(|_| OnceLock::new()).collect();
        Some(Self { data, style, built_in: false, blocks })
    }

    pub fn has(&self, c: char) -> bool {
        self.glyph(c).0 != 0
    }

    /// Its id, and its advance in ems. Glyph 0 is a font's empty box.
    pub fn glyph(&self, c: char) -> (u16, f32) {
        let (block, place) = (c as usize / BLOCK, c as usize % BLOCK);
        let read = || {
            let face = Face::parse((*self.data).as_ref(), 0).expect("it was parsed before");
            let glyph = |code: usize| {
                let id = char::from_u32(code as u32).and_then(|c| face.glyph_index(c)).unwrap_or(GlyphId(0));
                (id.0, f32::from(face.glyph_hor_advance(id).unwrap_or(0)) / f32::from(face.units_per_em()))
            };
            (block * BLOCK..(block + 1) * BLOCK).map(glyph).collect()
        };
        self.blocks[block].get_or_init(read)[place]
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
