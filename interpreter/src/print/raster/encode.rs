//! Pixels as the bytes of a PNG file. The rows are filtered here and not by the `png` crate, because most rows of a
//! card are the same as the one above, and can be passed over.

use resvg::tiny_skia::{Pixmap, PremultipliedColorU8};

use super::{BYTES_PER_PIXEL, is_opaque};

/// The first byte of a row says what its bytes are the difference from: the byte above, or the nearest of three.
const FILTER_UP: u8 = 2;
const FILTER_PAETH: u8 = 4;
const ROOM_FOR_HEADERS: usize = 100;

/// Keeps its memory from one file to the next.
#[derive(Default)]
pub(super) struct PngEncoder {
    compressed: Vec<u8>,
}

impl PngEncoder {
    /// A picture with nothing see-through is written without its opacity.
    pub fn encode(&mut self, canvas: &Pixmap, per_metre: u32) -> Result<Vec<u8>, png::EncodingError> {
        let is_opaque = is_opaque(canvas);
        self.compress(canvas, is_opaque)?;
        let mut file = Vec::with_capacity(self.compressed.len() + ROOM_FOR_HEADERS);
        let mut header = png::Encoder::new(&mut file, canvas.width(), canvas.height());
        header.set_color(if is_opaque { png::ColorType::Rgb } else { png::ColorType::Rgba });
        header.set_pixel_dims(Some(png::PixelDimensions { xppu: per_metre, yppu: per_metre, unit: png::Unit::Meter }));
        let mut writer = header.write_header()?;
        writer.write_chunk(png::chunk::IDAT, &self.compressed)?;
        writer.finish()?;
        Ok(file)
    }

    fn compress(&mut self, canvas: &Pixmap, is_opaque: bool) -> std::io::Result<()> {
        let width = canvas.width() as usize;
        let channels = if is_opaque { 3 } else { 4 };
        let length = width * channels;
        // Each has a pixel of zeros before its first, and a byte to spare after its last.
        let (mut row, mut above) = (vec![0; channels + length + 1], vec![0; channels + length + 1]);
        let (mut filtered, mut unchanged) = (vec![FILTER_PAETH; 1 + length], vec![0; 1 + length]);
        unchanged[0] = FILTER_UP;

        self.compressed.clear();
        let mut compressor = fdeflate::Compressor::new(&mut self.compressed)?;
        let mut bytes_above: &[u8] = &[];
        for (bytes, pixels) in canvas.data().chunks(width * BYTES_PER_PIXEL).zip(canvas.pixels().chunks(width)) {
            if bytes == bytes_above {
                compressor.write_data(&unchanged)?;
                continue;
            }
            if is_opaque {
                drop_opacity(bytes, &mut row[channels..]);
            } else {
                demultiply(pixels, &mut row[channels..]);
            }
            paeth(&row, &above, channels, &mut filtered[1..]);
            compressor.write_data(&filtered)?;
            std::mem::swap(&mut row, &mut above);
            bytes_above = bytes;
        }
        compressor.finish().map(|_| ())
    }
}

fn drop_opacity(pixels: &[u8], row: &mut [u8]) {
    // Four bytes are copied faster than three, and the next pixel covers the fourth.
    for (index, pixel) in pixels.as_chunks::<BYTES_PER_PIXEL>().0.iter().enumerate() {
        row[index * 3..index * 3 + BYTES_PER_PIXEL].copy_from_slice(pixel);
    }
}

fn demultiply(pixels: &[PremultipliedColorU8], row: &mut [u8]) {
    for (pixel, bytes) in pixels.iter().zip(row.as_chunks_mut().0) {
        let color = pixel.demultiply();
        *bytes = [color.red(), color.green(), color.blue(), color.alpha()];
    }
}

/// Each byte less the one to its left, above it or between those, whichever is nearest to `left + up - corner`.
/// It is all worked out within bytes, which the processor takes many at a time.
fn paeth(row: &[u8], above: &[u8], channels: usize, filtered: &mut [u8]) {
    // `abs_diff` would be worked out in wider numbers.
    let distance = |a: u8, b: u8| a.max(b) - a.min(b);
    let length = filtered.len();
    let (lefts, corners) = (&row[..length], &above[..length]);
    let (bytes, ups) = (&row[channels..channels + length], &above[channels..channels + length]);
    for index in 0..length {
        let (left, up, corner) = (lefts[index], ups[index], corners[index]);
        let (from_left, from_up) = (distance(up, corner), distance(left, corner));
        // Unless the corner lies between the other two, it is the farthest.
        let from_corner = if (left < corner) == (corner < up) { distance(from_left, from_up) } else { u8::MAX };
        let up_or_corner = if from_up <= from_corner { up } else { corner };
        let nearest = if from_left <= from_up.min(from_corner) { left } else { up_or_corner };
        filtered[index] = bytes[index].wrapping_sub(nearest);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::print::raster::pixmap;
    use crate::table::rng::Rng;

    #[test]
    fn a_decoder_gets_back_every_pixel() {
        let (mut rng, mut encoder) = (Rng::new(1), PngEncoder::default());
        // Few levels make ties between the three neighbours, and narrow pictures make equal rows.
        for (width, levels, has_holes) in [(50, 256, false), (50, 4, false), (1, 2, false), (9, 3, true), (1, 2, true)]
        {
            let mut pixel = |_| {
                let [red, green, blue, hole] = [0; 4].map(|_| (rng.below(levels) * (255 / (levels - 1))) as u8);
                if has_holes && hole == 0 { [0; 4] } else { [red, green, blue, 255] }
            };
            let canvas = pixmap((0..width * 200).flat_map(&mut pixel).collect(), width);
            assert!(Pixmap::decode_png(&encoder.encode(&canvas, 1).unwrap()).unwrap() == canvas, "{width} {levels}");
        }
    }
}
