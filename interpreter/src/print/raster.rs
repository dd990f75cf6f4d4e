//! A drawing as a PNG file. Every inset and picture is stretched to whole pixels, so that it needs no mask and
//! cards that touch have no seam.

use std::sync::Arc;

use resvg::tiny_skia::{
    FillRule, FilterQuality, IntRect, LineCap, LineJoin, Paint, Path, Pixmap, PixmapPaint, Rect, Stroke, Transform,
};

use crate::diagnostic::Diagnostic;
use crate::limits;
use crate::render::{Area, Color, Drawing, Element, Letters, Picture, PictureData};

pub(super) const MM_PER_INCH: f32 = 25.4;
/// Of the pictures that are kept decoded for the cards to come.
const KEPT_PIXELS: u32 = 8_000_000;

/// One thread's means of drawing.
#[derive(Default)]
pub(super) struct Raster {
    /// Each with the number of times that it has been halved.
    decoded: Vec<(Arc<Picture>, u32, Pixmap)>,
}

impl Raster {
    /// It records its resolution, so that it prints at its true size. A very large one gets a lower resolution.
    pub fn png(&mut self, drawing: &Drawing, size: Area, dpi: f32) -> Result<Vec<u8>, Diagnostic> {
        let per_mm = (dpi / MM_PER_INCH).min((limits::PICTURE_PIXELS as f32 / (size.width * size.height)).sqrt());
        let [width, height] = [size.width, size.height].map(|mm| (mm * per_mm).round().max(1.));
        let mut canvas = Pixmap::new(width as u32, height as u32).expect("it has a size, within the limit");
        self.paint(&mut canvas, drawing, Area::sized(width, height))?;
        Ok(encode(canvas, (per_mm * 1000.).round() as u32).expect("memory takes every byte"))
    }

    /// `place` is in the canvas's pixels.
    fn paint(&mut self, canvas: &mut Pixmap, drawing: &Drawing, place: Area) -> Result<(), Diagnostic> {
        let to_pixels = drawing.view.onto(place);
        let fill = |canvas: &mut Pixmap, path: &Path, color| {
            canvas.fill_path(path, &solid(color), FillRule::Winding, to_pixels, None)
        };
        for item in &drawing.items {
            match item {
                Element::Fill(path, color) => fill(canvas, path, *color),
                Element::Stroke(path, color, width) => {
                    let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
                    let stroke = Stroke { width: *width, line_cap, line_join, ..Stroke::default() };
                    canvas.stroke_path(path, &solid(*color), &stroke, to_pixels, None)
                }
                Element::Text(Letters { text, font, x, y, size, color }) => {
                    font.outline(text, (*x, *y), *size).iter().for_each(|path| fill(canvas, path, *color))
                }
                Element::Picture(picture, area) => {
                    within(canvas, *area, to_pixels, |part, place| self.picture(part, picture, place))?
                }
                Element::Inset(inner, area) => {
                    within(canvas, *area, to_pixels, |part, place| self.paint(part, inner, place))?
                }
            }
        }
        Ok(())
    }

    fn picture(&mut self, canvas: &mut Pixmap, picture: &Arc<Picture>, place: Area) -> Result<(), Diagnostic> {
        if let PictureData::Svg(tree) = &picture.content {
            resvg::render(tree, picture.onto(place), &mut canvas.as_mut());
            return Ok(());
        }
        // Smoothing looks only at the nearest pixels, so a large picture would come out grainy.
        let shrinkage = (picture.width / place.width).min(picture.height / place.height).max(1.);
        let pixels = self.decode(picture, (shrinkage as u32).ilog2())?;
        stretch(pixels, canvas, Area::sized(picture.width, picture.height), picture.onto(place));
        Ok(())
    }

    fn decode(&mut self, picture: &Arc<Picture>, halvings: u32) -> Result<&Pixmap, Diagnostic> {
        let is_it = |(known, halved, _): &(_, u32, _)| Arc::ptr_eq(known, picture) && *halved == halvings;
        if let Some(index) = self.decoded.iter().position(is_it) {
            return Ok(&self.decoded[index].2);
        }
        if self.decoded.iter().map(|(.., pixels)| pixels.width() * pixels.height()).sum::<u32>() > KEPT_PIXELS {
            self.decoded.clear();
        }
        let pixels = (0..halvings).fold(picture.pixels()?, |pixels, _| halved(&pixels));
        self.decoded.push((picture.clone(), halvings, pixels));
        Ok(&self.decoded[self.decoded.len() - 1].2)
    }
}

fn whole(pixels: &Pixmap) -> Area {
    Area::sized(pixels.width() as f32, pixels.height() as f32)
}

fn stretch(pixels: &Pixmap, canvas: &mut Pixmap, over: Area, to_pixels: Transform) {
    let smooth = PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
    canvas.draw_pixmap(0, 0, pixels.as_ref(), &smooth, to_pixels.pre_concat(whole(pixels).onto(over)), None);
}

fn halved(pixels: &Pixmap) -> Pixmap {
    let mut half = Pixmap::new(pixels.width().div_ceil(2), pixels.height().div_ceil(2)).expect("it has a size");
    let area = whole(&half);
    stretch(pixels, &mut half, area, Transform::identity());
    half
}

/// Lets `draw` change only the pixels of an area, which it gets as a canvas of their own, with the area's place.
fn within(
    canvas: &mut Pixmap,
    area: Area,
    to_pixels: Transform,
    draw: impl FnOnce(&mut Pixmap, Area) -> Result<(), Diagnostic>,
) -> Result<(), Diagnostic> {
    let cut_out = || {
        let edge = Rect::from_xywh(area.x, area.y, area.width, area.height)?.transform(to_pixels)?;
        let [left, top, right, bottom] = [edge.left(), edge.top(), edge.right(), edge.bottom()].map(f32::round);
        let (x, y) = (left.max(0.), top.max(0.));
        let (x_end, y_end) = (right.min(canvas.width() as f32), bottom.min(canvas.height() as f32));
        let part = canvas.clone_rect(IntRect::from_ltrb(x as i32, y as i32, x_end as i32, y_end as i32)?)?;
        Some((part, x as usize, y as usize, Area::new(left - x, top - y, right - left, bottom - top)))
    };
    let Some((mut part, x, y, place)) = cut_out() else { return Ok(()) };
    draw(&mut part, place)?;
    let width = canvas.width() as usize;
    for (row, drawn) in canvas.pixels_mut().chunks_mut(width).skip(y).zip(part.pixels().chunks(part.width() as usize)) {
        row[x..x + drawn.len()].copy_from_slice(drawn);
    }
    Ok(())
}

fn solid(Color([red, green, blue]): Color) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, 255);
    paint
}

fn encode(canvas: Pixmap, per_metre: u32) -> Result<Vec<u8>, png::EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, canvas.width(), canvas.height());
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Fast);
    encoder.set_pixel_dims(Some(png::PixelDimensions { xppu: per_metre, yppu: per_metre, unit: png::Unit::Meter }));
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&canvas.take_demultiplied())?;
    writer.finish()?;
    Ok(bytes)
}
