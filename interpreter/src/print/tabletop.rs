//! For Tabletop Simulator: sheets of cards, and a saved object that lays out the decks, boards and pieces.

use std::sync::Arc;

use serde_json::{Value, json};

use super::images::{Image, Planned, Sink};
use super::raster::PngSettings;
use super::{Job, Printed, Progress};
use crate::diagnostic::Result;
use crate::render::{Area, Color, Drawing, MM_PER_INCH};

/// What it takes on one sheet. It shows the last place to those who may not see a card.
const MOST_COLUMNS: usize = 10;
const MOST_ROWS: usize = 7;
const LEAST_SIDE: usize = 2;
const SHEET_PIXELS: f32 = 4096.;
/// A card's number is that of its sheet times this, plus its place there.
const NUMBERS_ON_A_SHEET: usize = 100;
/// Between the middles of two things on the table, in its units, and the millimetres that a tile of scale 1 stands for.
const SPACING: f32 = 4.;
const TILE_MM: f32 = 50.;

pub(crate) const SAVED_OBJECT: &str = "saved-object.json";

struct DeckSheet<'a> {
    cards: Vec<&'a Printed>,
    /// An index of the job's backs.
    back: usize,
    grid: DeckGrid,
}

#[derive(Clone, Copy)]
struct DeckGrid {
    columns: usize,
    rows: usize,
    dpi: f32,
}

/// The columns, rows and resolution that give each card the most pixels, up to `wanted_dpi`. Of grids that are as good,
/// it is the one with the fewest empty places.
fn best_grid(places: usize, card: Area, wanted_dpi: f32) -> DeckGrid {
    let grid = |columns: usize| {
        let rows = places.div_ceil(columns).max(LEAST_SIDE);
        let longer_side = (columns as f32 * card.width).max(rows as f32 * card.height);
        DeckGrid { columns, rows, dpi: wanted_dpi.min(SHEET_PIXELS / longer_side * MM_PER_INCH) }
    };
    let grids = (LEAST_SIDE..=MOST_COLUMNS).map(grid).filter(|grid| grid.rows <= MOST_ROWS);
    let best = grids.max_by(|a, b| a.dpi.total_cmp(&b.dpi).then((b.columns * b.rows).cmp(&(a.columns * a.rows))));
    best.expect("a sheet is given no more cards than it holds")
}

impl Job<'_> {
    /// `address` is what goes before a file's name for the simulator to find it. Returns how many files there are, and
    /// what to enter for each sheet in the dialog for a custom deck.
    pub fn tabletop(
        &mut self,
        dpi: f32,
        address: &str,
        sink: Sink,
        progress: Progress,
    ) -> Result<(usize, Vec<String>)> {
        let format = Image::Png(PngSettings { dpi, turned: false });
        // The sheets come first, so that they keep their names.
        let mut files =
            Vec::from_iter(self.deck_sheets(dpi).iter().zip(1..).map(|(sheet, n)| self.sheet_file(sheet, n)));
        let sheet_count = files.len();
        files.extend(self.back_files(format));
        let first_loose = files.len();
        files.extend(self.board_and_piece_files(format));
        let names = self.write_files(&files, sink, progress)?;

        let sheets = self.deck_sheets(dpi);
        let mut entries = Vec::new();
        let mut decks = vec![Vec::new(); self.backs.len()];
        for (index, sheet) in sheets.iter().enumerate() {
            let DeckSheet { cards, grid: DeckGrid { columns, rows, .. }, .. } = sheet;
            let face = &names[index];
            let back = &names[sheet_count + sheet.back];
            entries.push(format!("Face {face}, Back {back}, Width {columns}, Height {rows}, Number {}", cards.len()));
            let pictures = json!({
                "FaceURL": format!("{address}{face}"),
                "BackURL": format!("{address}{back}"),
                "NumWidth": columns,
                "NumHeight": rows,
                "BackIsHidden": true,
                "UniqueBack": false,
            });
            for (place, printed) in cards.iter().enumerate() {
                decks[sheet.back].push(self.card_object(printed, index + 1, place, &pictures));
            }
        }
        let mut objects = Vec::from_iter(decks.into_iter().map(|cards| self.deck_object(cards)));
        let loose = files[first_loose..].iter().zip(&names[first_loose..]);
        objects.extend(loose.map(|(file, name)| loose_object(file, &format!("{address}{name}"))));
        lay_in_a_row(&mut objects);
        let saved = json!({ "SaveName": self.rules.title, "ObjectStates": objects });
        sink(SAVED_OBJECT, format!("{saved:#}\n").as_bytes())?;
        Ok((names.len() + 1, entries))
    }

    /// Cards with one back are shared evenly among as few sheets as hold them, since a fuller sheet is a coarser one.
    fn deck_sheets(&self, wanted_dpi: f32) -> Vec<DeckSheet<'_>> {
        let mut sheets = Vec::new();
        for back in 0..self.backs.len() {
            let with_back = self.cards.iter().filter(|printed| printed.back == back);
            let copies = Vec::from_iter(with_back.flat_map(|printed| std::iter::repeat_n(printed, printed.copies)));
            let sheet_count = copies.len().div_ceil(MOST_COLUMNS * MOST_ROWS - 1);
            for cards in copies.chunks(copies.len().div_ceil(sheet_count)) {
                let grid = best_grid(cards.len() + 1, self.card_area(), wanted_dpi);
                sheets.push(DeckSheet { cards: cards.to_vec(), back, grid });
            }
        }
        sheets
    }

    fn sheet_file(&self, sheet: &DeckSheet, number: usize) -> Planned {
        let card = self.card_area();
        let DeckGrid { columns, rows, dpi } = sheet.grid;
        let size = Area::sized(columns as f32 * card.width, rows as f32 * card.height);
        let mut drawing = Drawing::new(size);
        // Under the empty places, as a sheet with nothing see-through is quicker to write.
        drawing.fill(size.rounded(0.), Color::WHITE);
        let faces = sheet.cards.iter().map(|printed| &printed.face).enumerate();
        for (place, side) in faces.chain([(columns * rows - 1, &self.backs[sheet.back])]) {
            let (x, y) = ((place % columns) as f32 * card.width, (place / columns) as f32 * card.height);
            drawing.inset(side.clone(), Area { x, y, ..card });
        }
        let format = Image::Png(PngSettings { dpi, turned: false });
        Planned { name: format!("sheet-{number}"), drawing: Arc::new(drawing), size, format, copies: 1, subject: None }
    }

    fn card_object(&self, printed: &Printed, sheet: usize, place: usize, pictures: &Value) -> Value {
        json!({
            "Name": "Card",
            "Nickname": &*self.rules.cards[printed.card].name,
            "Transform": transform(1., true),
            "CardID": sheet * NUMBERS_ON_A_SHEET + place,
            "CustomDeck": { sheet.to_string(): pictures },
        })
    }

    /// The simulator has no deck of one card.
    fn deck_object(&self, mut cards: Vec<Value>) -> Value {
        if cards.len() == 1 {
            return cards.remove(0);
        }
        let sheets = cards.iter().filter_map(|card| card["CustomDeck"].as_object()).flatten();
        let sheets = serde_json::Map::from_iter(sheets.map(|(number, pictures)| (number.clone(), pictures.clone())));
        json!({
            "Name": "DeckCustom",
            "Nickname": self.rules.title,
            "Transform": transform(1., true),
            "DeckIDs": Vec::from_iter(cards.iter().map(|card| &card["CardID"])),
            "CustomDeck": sheets,
            "ContainedObjects": cards,
        })
    }
}

/// A board or a piece as a tile, in a bag if there are several.
fn loose_object(file: &Planned, address: &str) -> Value {
    let name = file.name.trim_start_matches('_');
    let tile = json!({
        "Name": "Custom_Tile",
        "Nickname": name,
        "Transform": transform(file.size.height / TILE_MM, false),
        "ColorDiffuse": { "r": 1.0, "g": 1.0, "b": 1.0 },
        "CustomImage": {
            "ImageURL": address,
            "ImageSecondaryURL": address,
            "CustomTile": { "Type": 0, "Thickness": 0.1, "Stackable": false, "Stretch": true },
        },
    });
    if file.copies == 1 {
        return tile;
    }
    let tiles = vec![tile; file.copies];
    json!({ "Name": "Bag", "Nickname": name, "Transform": transform(1., false), "ContainedObjects": tiles })
}

fn transform(scale: f32, is_face_down: bool) -> Value {
    json!({
        "posX": 0.0, "posY": 1.0, "posZ": 0.0,
        "rotX": 0.0, "rotY": 180.0, "rotZ": if is_face_down { 180.0 } else { 0.0 },
        "scaleX": scale, "scaleY": 1.0, "scaleZ": scale,
    })
}

fn lay_in_a_row(objects: &mut [Value]) {
    let mut edge = 0.;
    for object in objects {
        let width = f64::from(SPACING) * object["Transform"]["scaleX"].as_f64().unwrap_or(1.).max(1.);
        object["Transform"]["posX"] = json!(edge + width / 2.);
        edge += width;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_grid_is_the_one_that_gives_the_most_pixels() {
        let grid = |places, card| {
            let DeckGrid { columns, rows, dpi } = best_grid(places, card, 300.);
            (columns, rows, dpi.round())
        };
        let poker = Area::sized(63., 88.);
        assert_eq!(grid(31, poker), (7, 5, 236.));
        assert_eq!(grid(70, poker), (10, 7, 165.));
        assert_eq!(grid(2, poker), (2, 2, 300.));
        assert_eq!(grid(9, poker), (3, 3, 300.));
        assert_eq!(grid(31, Area::sized(88., 63.)), (5, 7, 236.));
    }
}
