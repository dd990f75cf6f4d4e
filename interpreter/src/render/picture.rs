//! Pictures that a card or a look names: where they may lie, and reading them so that they reach nothing else.

use std::path::{Component, Path};
use std::sync::{Arc, Mutex, OnceLock};

use base64::prelude::{BASE64_STANDARD, Engine};
use resvg::usvg::{self, fontdb};

use crate::content::files::{Location, decode};
use crate::content::project;
use crate::diagnostic::{Diagnostic, Result};
use crate::limits;

pub(crate) struct Picture {
    pub name: String,
    pub width: f32,
    pub height: f32,
    pub content: Content,
    data_url: OnceLock<String>,
}

pub(crate) enum Content {
    Png(Arc<Vec<u8>>),
    Jpeg(Arc<Vec<u8>>),
    Svg(Box<usvg::Tree>),
}

/// A file named in `folder`: beside the file that names it, or from the top of the project. It may not lie
/// outside the project, or outside the folder where there is no project.
pub(super) fn locate(name: &str, folder: &Location) -> Result<Location> {
    let folder = folder.ancestors().swap_remove(0);
    let root = project::project_of(&folder).unwrap_or_else(|| folder.clone());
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
        let (name, bytes) = (file.to_string(), Arc::new(file.bytes()?));
        let content = match bytes.as_slice() {
            [0x89, b'P', b'N', b'G', ..] if !bytes.windows(4).rev().any(|chunk| chunk == b"IEND") => {
                return Err(unreadable(&name, "it is cut short").into());
            }
            [0x89, b'P', b'N', b'G', ..] => Content::Png(bytes.clone()),
            [0xff, 0xd8, ..] => Content::Jpeg(bytes.clone()),
            _ if file.extension() == "svg" => return Ok(Self::from_svg(&name, &decode(&bytes), fonts)?),
            _ => return Err(unreadable(&name, "it is not a PNG, JPEG or SVG file").into()),
        };
        let (width, height) = raster_size(&bytes).map_err(|why| unreadable(&name, why))?;
        Ok(Self { name, width, height, content, data_url: OnceLock::new() })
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
        Ok(Self { name: name.into(), width, height, content: Content::Svg(tree.into()), data_url: OnceLock::new() })
    }

    pub(super) fn data_url(&self) -> &str {
        let url = |format: &str, bytes: &[u8]| format!("data:image/{format};base64,{}", BASE64_STANDARD.encode(bytes));
        self.data_url.get_or_init(|| match &self.content {
            Content::Png(bytes) => url("png", bytes),
            Content::Jpeg(bytes) => url("jpeg", bytes),
            Content::Svg(tree) => url("svg+xml", tree.to_string(&usvg::WriteOptions::default()).as_bytes()),
        })
    }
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
