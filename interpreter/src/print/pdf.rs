//! Pages as a PDF, with real text. Each font and picture is stored once.

use std::sync::Arc;

use krilla::Document;
use krilla::color::rgb;
use krilla::error::KrillaError;
use krilla::geom::{Path, PathBuilder, Point, Rect, Size, Transform};
use krilla::graphic::Graphic;
use krilla::image::Image;
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, FillRule, LineCap, LineJoin, Paint, Stroke};
use krilla::surface::Surface;
use krilla::text::{GlyphId, KrillaGlyph};
use krilla_svg::{SurfaceExt, SvgSettings};
use resvg::tiny_skia::{self, PathSegment};
use rustc_hash::FxHashMap;

use super::Progress;
use super::paper::PrintedPage;
use super::raster::{guarding_svg, svg_as_pixels};
use crate::diagnostic::{Diagnostic, Result};
use crate::render::{
    Area, Color, Drawing, Element, Font, Glyph, Letters, MM_PER_INCH, Picture, PictureData, RasterFormat,
};
use crate::render::{SvgFile, unreadable};

const POINTS_PER_MM: f32 = 72. / MM_PER_INCH;

pub(super) fn write(title: &str, pages: &[PrintedPage], progress: Progress) -> Result<Vec<u8>> {
    let (mut document, mut stored) = (Document::new(), Embedded::default());
    document.set_metadata(Metadata::new().title(title.into()).creator("Cardwright".into()));
    for (index, PrintedPage { sides, drawing, trim }) in pages.iter().enumerate() {
        let mut page = document.start_page_with(page_settings(drawing.view, *trim));
        let mut surface = page.surface();
        surface.push_transform(&Transform::from_scale(POINTS_PER_MM, POINTS_PER_MM));
        for side in sides {
            stored.paint_within(&mut surface, &side.drawing, side.place, side.onto_page());
        }
        stored.paint(&mut surface, drawing);
        surface.pop();
        progress(index + 1, pages.len());
    }
    if let Some(fault) = stored.fault {
        return Err(fault.into());
    }
    let name = |image: &Image| {
        let is_it = |(_, kept): &&(String, Kept)| matches!(kept, Kept::Image(known) if known == image);
        stored.pictures.values().find(is_it).map_or("inside an SVG file", |(name, _)| name)
    };
    document.finish().map_err(|error| {
        let fault = match error {
            KrillaError::Image(image, _, why) => unreadable(name(&image), why),
            KrillaError::Font(_, why) => wrong_font(&why),
            other => Diagnostic::error("wrong-picture", format!("cannot make a PDF of this: {other:?}")),
        };
        fault.into()
    })
}

fn page_settings(page: Area, trim: Option<Area>) -> PageSettings {
    let in_points = |area: Area| {
        let [x, y, width, height] = [area.x, area.y, area.width, area.height].map(|mm| mm * POINTS_PER_MM);
        Rect::from_xywh(x, y, width, height)
    };
    let settings = PageSettings::from_wh(page.width * POINTS_PER_MM, page.height * POINTS_PER_MM);
    let settings = settings.expect("paper has a size");
    match trim {
        Some(trim) => settings.with_trim_box(in_points(trim)).with_bleed_box(in_points(page)),
        None => settings,
    }
}

fn wrong_font(why: &str) -> Diagnostic {
    Diagnostic::error("wrong-font", format!("the look's font cannot be put in a PDF: {why}")).help("use another font")
}

#[derive(Clone)]
enum Kept {
    Image(Image),
    Graphic(Graphic),
}

/// By address, which is safe as the pages outlive this.
#[derive(Default)]
struct Embedded {
    fonts: FxHashMap<*const Font, Option<krilla::text::Font>>,
    pictures: FxHashMap<*const Picture, (String, Kept)>,
    /// Kept until the end, as a page may not be left half painted.
    fault: Option<Diagnostic>,
}

impl Embedded {
    fn paint(&mut self, surface: &mut Surface, drawing: &Drawing) {
        for item in &drawing.items {
            match item {
                Element::Fill(path, color) => {
                    fill_with(surface, *color);
                    draw_path(surface, path);
                }
                Element::Stroke(path, color, width) => {
                    let (paint, line_cap, line_join) = (paint(*color), LineCap::Round, LineJoin::Round);
                    surface.set_fill(None);
                    surface.set_stroke(Some(Stroke { paint, width: *width, line_cap, line_join, ..Stroke::default() }));
                    draw_path(surface, path);
                }
                Element::Text(letters) => self.letters(surface, letters),
                Element::Picture(picture, area) => self.picture(surface, picture, *area),
                Element::Inset(inner, area) => self.paint_within(surface, inner, *area, inner.view.onto(*area)),
            }
        }
    }

    /// Nothing of it shows outside the area.
    fn paint_within(&mut self, surface: &mut Surface, drawing: &Drawing, area: Area, onto: tiny_skia::Transform) {
        let Some(edge) = area.rounded(0.).as_ref().and_then(convert) else { return };
        surface.push_clip_path(&edge, &FillRule::NonZero);
        push(surface, onto);
        self.paint(surface, drawing);
        surface.pop();
        surface.pop();
    }

    fn letters(&mut self, surface: &mut Surface, Letters { text, glyphs, font, x, y, size, color, .. }: &Letters) {
        let embedded = self
            .fonts
            .entry(Arc::as_ptr(font))
            .or_insert_with(|| krilla::text::Font::new(font.data().clone().into(), 0));
        let Some(embedded) = embedded.clone() else {
            self.fault = Some(wrong_font("it is damaged"));
            return;
        };
        let glyph = |Glyph { id, advance, right, up, text }: &Glyph| {
            KrillaGlyph::new(GlyphId::new((*id).into()), *advance, *right, *up, 0., text.clone(), None)
        };
        fill_with(surface, *color);
        surface.draw_glyphs(
            Point::from_xy(*x, *y),
            &Vec::from_iter(glyphs.iter().map(glyph)),
            embedded,
            text,
            *size,
            false,
        );
    }

    fn picture(&mut self, surface: &mut Surface, picture: &Arc<Picture>, area: Area) {
        let Some(size) = Size::from_wh(picture.width, picture.height) else { return };
        let known = self.pictures.get(&Arc::as_ptr(picture)).map(|(_, kept)| Ok(kept.clone()));
        let kept = known.unwrap_or_else(|| embed(surface, picture, size));
        let kept = match kept {
            Ok(kept) => kept,
            Err(fault) => {
                self.fault = Some(fault);
                return;
            }
        };
        push(surface, picture.onto(area));
        match kept.clone() {
            Kept::Image(image) => surface.draw_image(image, size),
            Kept::Graphic(graphic) => surface.draw_graphic(graphic),
        }
        surface.pop();
        self.pictures.entry(Arc::as_ptr(picture)).or_insert_with(|| (picture.name.clone(), kept));
    }
}

fn embed(surface: &mut Surface, picture: &Picture, size: Size) -> Result<Kept, Diagnostic> {
    let image = match &picture.content {
        PictureData::Raster(RasterFormat::Png, bytes) => Image::from_png(bytes.clone().into(), true),
        PictureData::Raster(RasterFormat::Jpeg, bytes) => Image::from_jpeg(bytes.clone().into(), true),
        PictureData::Raster(RasterFormat::WebP, bytes) => Image::from_webp(bytes.clone().into(), true),
        PictureData::Svg(file) if file.needs_pixels_in_pdf => {
            let pixels = svg_as_pixels(picture, file)?;
            let (width, height) = (pixels.width(), pixels.height());
            Ok(Image::from_rgba8(pixels.take_demultiplied(), width, height))
        }
        PictureData::Svg(file) => return embed_shapes(surface, picture, file, size),
    };
    image.map(Kept::Image).map_err(|why| unreadable(&picture.name, why))
}

fn embed_shapes(surface: &mut Surface, picture: &Picture, file: &SvgFile, size: Size) -> Result<Kept, Diagnostic> {
    // PDF has no filters, so what they touch becomes pixels.
    let settings = SvgSettings { filter_scale: file.safe_scale, ..SvgSettings::default() };
    let mut stream = surface.stream_builder();
    let mut inner = stream.surface();
    if let Err(fault) = guarding_svg(picture, || _ = inner.draw_svg(&file.tree, size, settings)) {
        // A surface that is left half painted panics when it is dropped.
        std::mem::forget(inner);
        return Err(fault);
    }
    drop(inner);
    Ok(Kept::Graphic(Graphic::new(stream.finish(), false)))
}

fn push(surface: &mut Surface, tiny_skia::Transform { sx, ky, kx, sy, tx, ty }: tiny_skia::Transform) {
    surface.push_transform(&Transform::from_row(sx, ky, kx, sy, tx, ty));
}

fn paint(Color([red, green, blue]): Color) -> Paint {
    rgb::Color::new(red, green, blue).into()
}

fn fill_with(surface: &mut Surface, color: Color) {
    surface.set_stroke(None);
    surface.set_fill(Some(Fill { paint: paint(color), ..Fill::default() }));
}

fn draw_path(surface: &mut Surface, path: &tiny_skia::Path) {
    if let Some(path) = convert(path) {
        surface.draw_path(&path);
    }
}

fn convert(path: &tiny_skia::Path) -> Option<Path> {
    let mut converted = PathBuilder::new();
    for segment in path.segments() {
        match segment {
            PathSegment::MoveTo(to) => converted.move_to(to.x, to.y),
            PathSegment::LineTo(to) => converted.line_to(to.x, to.y),
            PathSegment::QuadTo(handle, to) => converted.quad_to(handle.x, handle.y, to.x, to.y),
            PathSegment::CubicTo(a, b, to) => converted.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y),
            PathSegment::Close => converted.close(),
        }
    }
    converted.finish()
}
