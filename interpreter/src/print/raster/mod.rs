//! A drawing as a PNG file. Every inset and picture is stretched to whole pixels, so that it needs no mask and
//! cards that touch have no seam.
//!
//! Cards are much alike, so a thread keeps what the next will need again: its memory, the pixels of each letter
//! (`glyphs`) and of each picture at its size (`pictures`).

mod decode;
mod encode;
mod glyphs;
#[cfg(feature = "photos")]
pub(crate) mod photo;
mod pictures;

use resvg::tiny_skia::{
    Color as Rgba, FillRule, IntSize, LineCap, LineJoin, Paint, Path, Pixmap, Rect, Stroke, Transform,
};

use crate::diagnostic::Diagnostic;
use crate::limits;
use crate::render::{Area, Color, Drawing, Element, MM_PER_INCH};
use encode::PngEncoder;
use glyphs::GlyphMasks;
use pictures::ScaledPictures;
pub(super) use pictures::{guarding_svg, svg_as_pixels};

const BYTES_PER_PIXEL: usize = 4;

/// How a drawing is to be made into pixels.
#[derive(Clone, Copy)]
pub(crate) struct PngSettings {
    pub dpi: f32,
    /// A quarter turn clockwise, at the end.
    pub turned: bool,
}

/// One thread's means of drawing.
#[derive(Default)]
pub(super) struct Raster {
    glyphs: GlyphMasks,
    pictures: ScaledPictures,
    /// The memory of canvases that are done with. New memory costs more to get than to draw on.
    spare: Vec<Vec<u8>>,
    encoder: PngEncoder,
}

impl Raster {
    /// It records its resolution, so that it prints at its true size. A very large one gets a lower resolution.
    pub fn png(&mut self, drawing: &Drawing, size: Area, settings: PngSettings) -> Result<Vec<u8>, Diagnostic> {
        let most_per_mm = (limits::PICTURE_PIXELS as f32 / (size.width * size.height)).sqrt();
        let per_mm = (settings.dpi / MM_PER_INCH).min(most_per_mm);
        let [width, height] = [size.width, size.height].map(|mm| (mm * per_mm).round().max(1.));
        let mut memory = self.spare_memory();
        memory.resize(width as usize * height as usize * BYTES_PER_PIXEL, 0);
        let mut canvas = pixmap(memory, width as usize);
        self.paint(&mut canvas, drawing, Area::sized(width, height))?;
        if settings.turned {
            canvas = decode::upright(canvas, decode::NEEDS_A_CLOCKWISE_TURN);
        }
        let file = self.encoder.encode(&canvas, (per_mm * 1000.).round() as u32).expect("memory takes every byte");
        self.spare.push(canvas.take());
        Ok(file)
    }

    fn spare_memory(&mut self) -> Vec<u8> {
        let mut memory = self.spare.pop().unwrap_or_default();
        memory.clear();
        memory
    }

    /// `place` is in the canvas's pixels.
    fn paint(&mut self, canvas: &mut Pixmap, drawing: &Drawing, place: Area) -> Result<(), Diagnostic> {
        let to_pixels = drawing.view.onto(place);
        for item in &drawing.items {
            match item {
                Element::Fill(path, color) => fill(canvas, path, *color, to_pixels),
                Element::Stroke(path, color, width) => {
                    let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
                    let stroke = Stroke { width: *width, line_cap, line_join, ..Stroke::default() };
                    canvas.stroke_path(path, &solid(*color), &stroke, to_pixels, None)
                }
                Element::Text(letters) => self.glyphs.draw(canvas, letters, to_pixels),
                Element::Picture(picture, area) => {
                    if let Some(window) = Window::on(canvas, *area, to_pixels) {
                        self.pictures.draw(canvas, picture, window)?;
                    }
                }
                Element::Inset(inner, area) => {
                    if let Some(window) = Window::on(canvas, *area, to_pixels) {
                        self.inset(canvas, inner, window)?;
                    }
                }
            }
        }
        Ok(())
    }

    /// It is drawn on a copy of the window's pixels, so that it can change no others.
    fn inset(&mut self, canvas: &mut Pixmap, inner: &Drawing, window: Window) -> Result<(), Diagnostic> {
        let mut memory = self.spare_memory();
        for row in window.rows(canvas) {
            memory.extend_from_slice(row);
        }
        let mut part = pixmap(memory, window.width);
        self.paint(&mut part, inner, window.place)?;
        for (row, drawn) in window.rows(canvas).zip(part.data().chunks(window.width * BYTES_PER_PIXEL)) {
            row.copy_from_slice(drawn);
        }
        self.spare.push(part.take());
        Ok(())
    }
}

/// The pixels of a canvas that an area covers.
#[derive(Clone, Copy)]
struct Window {
    x: usize,
    y: usize,
    width: usize,
    height: usize,
    /// The whole area in pixels from the window's corner. It is larger than the window where it runs off the canvas.
    place: Area,
}

impl Window {
    fn on(canvas: &Pixmap, area: Area, to_pixels: Transform) -> Option<Self> {
        let edge = Rect::from_xywh(area.x, area.y, area.width, area.height)?.transform(to_pixels)?;
        let [left, top, right, bottom] = [edge.left(), edge.top(), edge.right(), edge.bottom()].map(f32::round);
        let (x, y) = (left.max(0.), top.max(0.));
        let (width, height) = (right.min(canvas.width() as f32) - x, bottom.min(canvas.height() as f32) - y);
        if width < 1. || height < 1. {
            return None;
        }
        let place = Area::new(left - x, top - y, right - left, bottom - top);
        Some(Self { x: x as usize, y: y as usize, width: width as usize, height: height as usize, place })
    }

    fn rows(self, canvas: &mut Pixmap) -> impl Iterator<Item = &mut [u8]> {
        let row_bytes = canvas.width() as usize * BYTES_PER_PIXEL;
        let rows = canvas.data_mut().chunks_mut(row_bytes).skip(self.y).take(self.height);
        rows.map(move |row| &mut row[self.x * BYTES_PER_PIXEL..][..self.width * BYTES_PER_PIXEL])
    }
}

/// Of rows that are `width` pixels long.
fn pixmap(bytes: Vec<u8>, width: usize) -> Pixmap {
    let size = IntSize::from_wh(width as u32, (bytes.len() / BYTES_PER_PIXEL / width) as u32);
    size.and_then(|size| Pixmap::from_vec(bytes, size)).expect("whole rows, and at least one pixel")
}

fn fill(canvas: &mut Pixmap, path: &Path, color: Color, to_pixels: Transform) {
    if covers(path, to_pixels, canvas) {
        let Color([red, green, blue]) = color;
        canvas.fill(Rgba::from_rgba8(red, green, blue, 255));
    } else {
        canvas.fill_path(path, &solid(color), FillRule::Winding, to_pixels, None);
    }
}

/// Whether it is a rectangle over every pixel, as a card's ground is.
fn covers(path: &Path, to_pixels: Transform, canvas: &Pixmap) -> bool {
    let whole = Area::sized(canvas.width() as f32, canvas.height() as f32);
    let reaches = |edge: Rect| Area::new(edge.x(), edge.y(), edge.width(), edge.height()).contains(whole);
    path.bounds().transform(to_pixels).is_some_and(reaches)
        && *path == resvg::tiny_skia::PathBuilder::from_rect(path.bounds())
}

fn solid(Color([red, green, blue]): Color) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, 255);
    paint
}

/// `value` times `share` out of 255, rounded.
fn share_of(value: u8, share: u8) -> u8 {
    let product = u16::from(value) * u16::from(share) + 128;
    ((product + (product >> 8)) >> 8) as u8
}

/// Paints one pixel over another. The colours of both are already multiplied by their opacity.
fn lay_over(below: &mut [u8; BYTES_PER_PIXEL], above: [u8; BYTES_PER_PIXEL]) {
    for (channel, added) in below.iter_mut().zip(above) {
        *channel = added.saturating_add(share_of(*channel, 255 - above[3]));
    }
}

fn is_opaque(pixels: &Pixmap) -> bool {
    // Without an early exit, this is done many pixels at a time.
    let pixels = pixels.data().as_chunks().0.iter();
    pixels.fold(u32::MAX, |shared, &pixel| shared & u32::from_le_bytes(pixel)).to_le_bytes()[3] == 255
}
