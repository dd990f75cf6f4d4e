//! Names in spreadsheets. The loader gives their places in a grid of its own, which is not the text of any file.

use rustc_hash::FxHashMap;

use super::Editor;
use crate::content::names::fold;
use crate::diagnostic::{CELL_GAP, Span, range_within};

/// Where a key is spelt in the header above a cell. `None` if the ruleset's `columns` gives the header its meaning.
pub(super) fn in_header(cell: &Span, key: &str) -> Option<Span> {
    let (headers, column) = (&cell.source.grid.as_ref()?.headers, cell.line_and_column().1 - 1);
    let header = headers.get(column)?;
    let mut start = cell.source.text.find(&headers.join(CELL_GAP))?;
    start += headers[..column].iter().map(|earlier| earlier.len() + CELL_GAP.len()).sum::<usize>();
    // A header may be a path, as `modifies.power.to` is.
    let part = [header.as_str()].into_iter().chain(header.split('.')).find(|part| fold(part) == fold(key))?;
    start += range_within(header, part).start;
    Some(Span::new(&cell.source, start..start + part.len()))
}

impl Editor {
    /// Each place of a name as it is in its file, or else the first that cannot be edited.
    pub(super) fn in_files<'s>(&self, places: &[&'s Span], name: &str) -> Result<Vec<Span>, &'s Span> {
        let mut known = FxHashMap::default();
        let mut in_file = |place: &'s Span| {
            if place.source.grid.is_none() {
                return Some(place.clone());
            }
            // An id that is made from a card's name is not written anywhere.
            let (header, _) = place.header_and_cell()?;
            if fold(place.text()) != fold(name) || fold(header) == "name" {
                return None;
            }
            let in_csv = known.entry((&place.source.name, place.text())).or_insert_with(|| self.places_in_csv(place));
            in_csv.as_ref()?.get(&place.range().start).cloned()
        };
        places.iter().map(|&place| in_file(place).ok_or(place)).collect()
    }

    /// A CSV file has the words of its grid in the same order. Gives where it has these, by where the grid does.
    fn places_in_csv(&self, words: &Span) -> Option<FxHashMap<usize, Span>> {
        let (grid, file) = (&words.source, self.location(&words.source.name));
        let is_workbook = grid.grid.as_ref()?.tab.is_some();
        // An editor would take any other encoding for UTF-8, and spoil it.
        if is_workbook || str::from_utf8(&file.bytes().ok()?).is_err() {
            return None;
        }
        let source = file.source().ok()?;
        let [in_grid, in_file] = [grid, &source].map(|of| Vec::from_iter(of.text.match_indices(words.text())));
        if in_grid.len() != in_file.len() {
            return None;
        }
        let pairs = in_grid.into_iter().zip(in_file);
        Some(pairs.map(|((from, _), (to, text))| (from, Span::new(&source, to..to + text.len()))).collect())
    }
}
