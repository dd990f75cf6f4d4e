//! Pictures that a card or a look names: where they may lie, and reading them so that they reach nothing else.

use std::path::{Component, Path};
use std::sync::{Arc, Mutex, OnceLock};

use base64::prelude::{BASE64_STANDARD, Engine};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{self, fontdb};

use super::Area;
use crate::content::encoding::decode;
use crate::content::files::Location;
use crate::content::project;
use crate::diagnostic::{Diagnostic, Result};
use crate::limits;

pub(crate) struct Picture {
    pub name: String,
    pub width: f32,
    pub height: f32,
    pub content: PictureData,
    /// How its pixels are turned, as EXIF numbers it: 1 is upright.
    orientation: u8,
    data_url: OnceLock<String>,
}

pub(crate) enum PictureData {
    Png(Arc<Vec<u8>>),
    Jpeg(Arc<Vec<u8>>),
    Svg(Box<usvg::Tree>),
}

/// A file named in `folder`: beside the file that names it, or from the top of the project. It may not lie
/// outside the project, or outside its mod where there is no project.
pub(super) fn locate(name: &str, folder: &Location) -> Result<Location> {
    let folder = folder.ancestors().swap_remove(0);
    let of_mod = || folder.ancestors().into_iter().find(|above| above.join("mod.yaml").is_file());
    let root = project::project_of(&folder).or_else(of_mod).unwrap_or_else(|| folder.clone());
    let mut path = folder.path.strip_prefix(&root.path).unwrap_or(Path::new("")).to_path_buf();
    for part in Path::new(&name.replace('\\', "/")).components() {
        if part != Component::ParentDir || !path.pop() {
            path.push(part);
        }
    }
    let outside = |_| {
        Diagnostic::error("outside-folder", format!("`{name}` lies outside the project or mod that names it"))
            .help("copy the file into the project or the mod's folder, and give its path from there")
    };
    let beside = root.inside(&path.to_string_lossy()).map_err(outside)?;
    Ok(root.inside(name).ok().filter(|from_top| !beside.is_file() && from_top.is_file()).unwrap_or(beside))
}

pub(crate) fn unreadable(name: &str, why: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::error("wrong-picture", format!("cannot read the picture `{name}`: {why}"))
        .help("save it again as PNG, JPEG or plain SVG")
}

impl Picture {
    pub(super) fn read(file: &Location, fonts: &Arc<fontdb::Database>) -> Result<Self> {
        let (name, mut bytes) = (file.to_string(), file.bytes()?);
        let (orientation, bytes) = (take_orientation(&mut bytes).unwrap_or(1), Arc::new(bytes));
        let content = match bytes.as_slice() {
            [0x89, b'P', b'N', b'G', ..] if !bytes.windows(4).rev().any(|chunk| chunk == b"IEND") => {
                return Err(unreadable(&name, "it is cut short").into());
            }
            [0x89, b'P', b'N', b'G', ..] => PictureData::Png(bytes.clone()),
            [0xff, 0xd8, ..] => PictureData::Jpeg(bytes.clone()),
            _ if file.extension() == "svg" => return Ok(Self::from_svg(&name, &decode(&bytes), fonts)?),
            _ => return Err(unreadable(&name, "it is not a PNG, JPEG or SVG file").into()),
        };
        let (width, height) = raster_size(&bytes).map_err(|why| unreadable(&name, why))?;
        let (width, height) = if orientation > 4 { (height, width) } else { (width, height) };
        Ok(Self { name, width, height, content, orientation, data_url: OnceLock::new() })
    }

    /// Only shapes, text and embedded images are kept, so nothing of a script or a link is passed on.
    pub(super) fn from_svg(name: &str, text: &str, fonts: &Arc<fontdb::Database>) -> Result<Self, Diagnostic> {
        if nesting(text) > limits::SVG_DEPTH {
            return Err(unreadable(name, format_args!("it nests more than {} elements", limits::SVG_DEPTH)));
        }
        let refused = Mutex::new(None);
        let refuse = |fault| {
            _ = refused.lock().map(|mut first| _ = first.get_or_insert(fault));
            None
        };
        let image_href_resolver = usvg::ImageHrefResolver {
            resolve_data: Box::new(|_, data, _| match (raster_size(&data), data.first()) {
                (Ok(_), Some(0x89)) => Some(usvg::ImageKind::PNG(data)),
                (Ok(_), Some(0xff)) => Some(usvg::ImageKind::JPEG(data)),
                _ => refuse(unreadable(name, "an image inside it is too large, or is not a PNG or JPEG")),
            }),
            resolve_string: Box::new(|link, _| {
                let link: String = link.chars().take(100).collect();
                let message = format!("`{name}` links to `{link}`, and an SVG may pull in no other file or address");
                refuse(Diagnostic::error("outside-link", message).help("embed the image in the SVG file instead"))
            }),
        };
        let options = usvg::Options { fontdb: fonts.clone(), image_href_resolver, ..usvg::Options::default() };
        let tree = usvg::Tree::from_str(text, &options).map_err(|why| unreadable(name, why))?;
        drop(options);
        if let Ok(Some(fault)) = refused.into_inner() {
            return Err(fault);
        }
        let (width, height) = (tree.size().width(), tree.size().height());
        Ok(Self {
            name: name.into(),
            width,
            height,
            content: PictureData::Svg(tree.into()),
            orientation: 1,
            data_url: OnceLock::new(),
        })
    }

    /// What takes it, drawn at its own width and height, upright onto the area.
    pub fn onto(&self, area: Area) -> Transform {
        let [a, b, c, d]: [f32; 4] = match self.orientation {
            2 => [-1., 0., 0., 1.],
            3 => [-1., 0., 0., -1.],
            4 => [1., 0., 0., -1.],
            5 => [0., 1., 1., 0.],
            6 => [0., 1., -1., 0.],
            7 => [0., -1., -1., 0.],
            8 => [0., -1., 1., 0.],
            _ => [1., 0., 0., 1.],
        };
        let (x, y) = (if a + c < 0. { area.right() } else { area.x }, if b + d < 0. { area.bottom() } else { area.y });
        let (across, down) = (area.width, area.height);
        Transform::from_row(a * across, b * down, c * across, d * down, x, y)
            .pre_scale(1. / self.width, 1. / self.height)
    }

    /// Of a PNG or a JPEG, as they are stored.
    pub fn pixels(&self) -> Result<Pixmap, Diagnostic> {
        if let PictureData::Png(bytes) = &self.content {
            return Pixmap::decode_png(bytes).map_err(|why| unreadable(&self.name, why));
        }
        // The renderer offers its JPEG decoder only through SVG, and draws nothing if that fails.
        let (width, height) = if self.orientation > 4 { (self.height, self.width) } else { (self.width, self.height) };
        let (size, url) = (format!(r#"width="{width}" height="{height}""#), self.data_url());
        let svg = format!(r#"<svg xmlns="http://www.w3.org/2000/svg" {size}><image {size} href="{url}"/></svg>"#);
        let draw = || {
            let tree = usvg::Tree::from_str(&svg, &usvg::Options::default()).ok()?;
            let mut pixels = Pixmap::new(width as u32, height as u32)?;
            resvg::render(&tree, Transform::identity(), &mut pixels.as_mut());
            (pixels.pixel(0, 0)?.alpha() > 0).then_some(pixels)
        };
        draw().ok_or_else(|| unreadable(&self.name, "it is damaged"))
    }

    pub(super) fn data_url(&self) -> &str {
        let url = |format: &str, bytes: &[u8]| format!("data:image/{format};base64,{}", BASE64_STANDARD.encode(bytes));
        self.data_url.get_or_init(|| match &self.content {
            PictureData::Png(bytes) => url("png", bytes),
            PictureData::Jpeg(bytes) => url("jpeg", bytes),
            PictureData::Svg(tree) => url("svg+xml", tree.to_string(&usvg::WriteOptions::default()).as_bytes()),
        })
    }
}

/// A phone saves a photo as the sensor saw it, with a note of how to turn it. Browsers obey the note and PDF does
/// not, so it is taken out of the file and obeyed here.
fn take_orientation(jpeg: &mut [u8]) -> Option<u8> {
    let find = |bytes: &[u8], wanted: &[u8]| bytes.windows(wanted.len()).take(1 << 16).position(|at| at == wanted);
    let start = find(jpeg, b"Exif\0\0").filter(|_| jpeg.starts_with(&[0xff, 0xd8]))? + 6;
    let exif = &mut jpeg[start..];
    // The entry of tag 274, which holds one short, in either byte order.
    let at = match exif.first()? {
        b'I' => find(exif, &[0x12, 1, 3, 0, 1, 0, 0, 0])? + 8,
        _ => find(exif, &[1, 0x12, 0, 3, 0, 0, 0, 1])? + 9,
    };
    Some(std::mem::replace(exif.get_mut(at).filter(|value| (1..=8).contains(*value))?, 1))
}

fn raster_size(bytes: &[u8]) -> Result<(f32, f32), String> {
    let size = imagesize::blob_size(bytes).map_err(|_| "it is damaged")?;
    match size.width.saturating_mul(size.height) {
        0 => Err("it is empty".into()),
        1..=limits::PICTURE_PIXELS => Ok((size.width as f32, size.height as f32)),
        _ => Err(format!("it has more than {} million pixels", limits::PICTURE_PIXELS / 1_000_000)),
    }
}

/// About how deep the elements go. It is asked first, because the XML parser recurses.
fn nesting(xml: &str) -> usize {
    let step = |depth: &mut usize, tag: &str| {
        if tag.starts_with('/') {
            *depth = depth.saturating_sub(1);
        } else if !tag.starts_with(['!', '?']) && !tag.split('>').next().unwrap_or(tag).ends_with('/') {
            *depth += 1;
        }
        Some(*depth)
    };
    xml.split('<').skip(1).scan(0, step).max().unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_photo_taken_sideways_is_turned_once() {
        let mut jpeg =
            b"\xff\xd8\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0".to_vec();
        let orientation = take_orientation(&mut jpeg).unwrap();
        assert_eq!(take_orientation(&mut jpeg), Some(1));
        let (name, content, data_url) = (String::new(), PictureData::Jpeg(jpeg.into()), OnceLock::new());
        let picture = Picture { name, width: 2., height: 4., content, orientation, data_url };
        // Its first pixel goes to the top right, and its first row runs down.
        assert_eq!(picture.onto(Area::sized(2., 4.)), Transform::from_row(0., 2., -0.5, 0., 2., 0.));
    }
}
