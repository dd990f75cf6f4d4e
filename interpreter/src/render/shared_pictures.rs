//! One copy of each photograph, however many looks name it. A server has a look for each choice of mods and options.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use super::picture::{Picture, PictureData};

/// The latest picture of each name, for as long as a look holds it.
static IN_USE: Mutex<BTreeMap<String, Weak<Picture>>> = Mutex::new(BTreeMap::new());

/// The same picture, which another look may hold already.
pub(super) fn share(picture: Picture) -> Arc<Picture> {
    let mut in_use = IN_USE.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(known) = in_use.get(&picture.name).and_then(Weak::upgrade)
        && is_same(&known, &picture)
    {
        return known;
    }
    let picture = Arc::new(picture);
    in_use.insert(picture.name.clone(), Arc::downgrade(&picture));
    picture
}

/// An SVG file is never the same, as it is laid out in the fonts of its look.
fn is_same(one: &Picture, other: &Picture) -> bool {
    match (&one.content, &other.content) {
        (PictureData::Raster(_, bytes), PictureData::Raster(_, others)) => {
            one.orientation == other.orientation && bytes == others
        }
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use resvg::tiny_skia::Pixmap;

    use super::*;
    use crate::content::files::Location;
    use crate::content::memory::MemoryFiles;
    use crate::load::Variant;
    use crate::render::Look;
    use crate::rules::Ruleset;

    fn picture_of_a_game(width: u32) -> Arc<Picture> {
        let mut files = MemoryFiles::default();
        let ruleset = "format: 1\nplayers: 1\nkinds: { a: {} }\nactions: { wait: {} }\n\
            cards: [{ id: fox, kind: a, picture: shared-fox.png }]";
        files.insert("game/ruleset.yaml", ruleset);
        files.insert("game/shared-fox.png", Pixmap::new(width, 1).unwrap().encode_png().unwrap());
        let here = Location::working_directory(Arc::new(files));
        let look = Look::load(&Ruleset::load_named("game", &Variant::default(), &here).unwrap()).unwrap();
        look.pictures.into_values().next().unwrap()
    }

    #[test]
    fn looks_share_a_photograph_until_its_file_changes() {
        let first = picture_of_a_game(1);
        assert!(Arc::ptr_eq(&first, &picture_of_a_game(1)));
        assert_eq!(picture_of_a_game(2).width, 2.);
    }
}
