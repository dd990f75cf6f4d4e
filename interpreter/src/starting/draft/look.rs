//! The `look.yaml` of a drafted project: where each field goes, and what gives a card its colour.

use indexmap::IndexMap;

use super::scalar;
use crate::content::names::{fold, joined};
use crate::content::sheet::survey::{GuessedField, GuessedKind, GuessedType, SheetSurvey};
use crate::engine::show::capitalised;
use crate::render::{Color, in_words};

/// Words of the headers whose fields go in the top corners, and under the name.
const LEFT: &str = "cost price energy level kosten coût costo coste стоимость";
const RIGHT: &str = "points point vp victory score value punkte siegpunkte puntos очки";
const SUBTITLE: &str = "subtitle subtype subtypes type title traits";
/// Words of the headers whose values give a colour each, if several fields could.
const GROUPS: &str = "faction suit class element guild tribe family category house team";
/// The most characters that can be read in a corner.
const FITS_A_CORNER: usize = 4;

pub(super) fn write(survey: &SheetSurvey) -> String {
    let mut lines = vec!["format: 1".to_string(), String::new(), "kinds:".into()];
    for (index, (name, kind)) in survey.kinds.iter().enumerate() {
        lines.push(format!("  {}:", scalar(name)));
        lines.push(format!("    color: \"{}\"", Color::nth(index)));
        if capitalised(&kind.label) != in_words(name) {
            lines.push(format!("    label: {}", scalar(&kind.label)));
        }
        let colours = colours(kind, survey.kinds.len() == 1);
        place_fields(kind, &mut lines);
        if let Some((field, colours)) = colours {
            lines.extend(["    by:".into(), format!("      {field}:")]);
            lines.extend(colours.iter().map(|(value, colour)| format!("        {}: \"{colour}\"", scalar(value))));
        }
    }
    let labels = labels(survey);
    if !labels.is_empty() {
        lines.extend([String::new(), "fields:".into()]);
        lines.extend(labels);
    }
    lines.push(String::new());
    lines.join("\n")
}

fn mentions(field: &GuessedField, words: &str) -> bool {
    joined(&field.header, " ").split(' ').any(|own| words.split(' ').any(|word| word == own))
}

fn is_figure(field: &GuessedField) -> bool {
    matches!(field.ty, GuessedType::Number | GuessedType::Decimal | GuessedType::Figure)
}

/// Codes such as `#c03020` colour the card, and are not printed.
fn holds_colour_codes(field: &GuessedField) -> bool {
    let is_code = |value: &String| value.starts_with('#') && Color::parse(value).is_some();
    mentions(field, "color colour farbe couleur цвет")
        && !field.few_values.is_empty()
        && field.few_values.iter().all(is_code)
}

fn place_fields(kind: &GuessedKind, lines: &mut Vec<String>) {
    let mut rest = Vec::from_iter(&kind.fields);
    let mut place_one = |key: &str, fits: &dyn Fn(&GuessedField) -> bool| {
        if let Some(index) = rest.iter().position(|(_, field)| fits(field)) {
            lines.push(format!("    {key}: {}", rest.remove(index).0));
        }
    };
    let fits_a_corner = |field: &GuessedField| is_figure(field) && !field.has_blanks && field.longest <= FITS_A_CORNER;
    place_one("left", &|field| fits_a_corner(field) && mentions(field, LEFT));
    place_one("right", &|field| fits_a_corner(field) && mentions(field, RIGHT));
    place_one("subtitle", &|field| {
        matches!(field.ty, GuessedType::Text | GuessedType::Listed(_))
            && mentions(field, SUBTITLE)
            && field.longest <= 45
    });
    let mut place_all = |key: &str, fits: &dyn Fn(&GuessedField) -> bool| {
        let names = Vec::from_iter(rest.iter().filter(|(_, field)| fits(field)).map(|(name, _)| name.as_str()));
        if !names.is_empty() {
            lines.push(format!("    {key}: [{}]", names.join(", ")));
        }
    };
    // A letter or two means nothing without its header.
    let is_tag = |field: &GuessedField| {
        field.ty == GuessedType::Bool || (matches!(field.ty, GuessedType::Listed(_)) && field.longest > 2)
    };
    place_all("stats", &is_figure);
    place_all("tags", &is_tag);
    place_all("hide", &holds_colour_codes);
}

/// A field that names colours gives them. With one kind, any field of a few values does, so that the cards differ.
fn colours(kind: &GuessedKind, is_only_kind: bool) -> Option<(&str, Vec<(&str, Color)>)> {
    fn values(field: &GuessedField) -> Vec<&str> {
        match &field.ty {
            GuessedType::Listed(values) => values.keys().map(String::as_str).collect(),
            _ => field.few_values.iter().map(String::as_str).collect(),
        }
    }
    for (name, field) in kind.fields.iter().filter(|(_, field)| !is_figure(field)) {
        let named = Vec::from_iter(values(field).into_iter().filter_map(|value| Some((value, frame_colour(value)?))));
        if 2 * named.len() > values(field).len() && (holds_colour_codes(field) || !named[0].0.starts_with('#')) {
            return Some((name, named));
        }
    }
    if !is_only_kind {
        return None;
    }
    let listed = kind.fields.iter().filter(|(_, field)| matches!(&field.ty, GuessedType::Listed(all) if all.len() > 1));
    let (name, field) = listed.min_by_key(|(_, field)| !mentions(field, GROUPS))?;
    Some((name, values(field).into_iter().enumerate().map(|(index, value)| (value, Color::nth(index))).collect()))
}

/// CSS's own red, green and blue are too harsh for a frame, and it knows them only in English.
fn frame_colour(value: &str) -> Option<Color> {
    Color::parse(match &*fold(value) {
        "red" | "rot" | "rouge" | "rojo" | "rosso" => "firebrick",
        "green" | "grün" | "grun" | "vert" | "verde" => "seagreen",
        "blue" | "blau" | "bleu" | "azul" | "blu" => "steelblue",
        "yellow" | "gelb" | "jaune" | "amarillo" | "giallo" => "goldenrod",
        "white" | "weiß" | "weiss" | "blanc" | "blanco" | "bianco" => "gainsboro",
        "black" | "schwarz" | "noir" | "negro" | "nero" => "#303038",
        _ => value,
    })
}

/// For each field and value that would otherwise be shown in other words than the sheet's.
fn labels(survey: &SheetSurvey) -> Vec<String> {
    let mut fields: IndexMap<&str, (&str, IndexMap<&str, &str>)> = IndexMap::new();
    for (name, field) in survey.kinds.values().flat_map(|kind| &kind.fields) {
        let (_, labels) = fields.entry(name).or_insert((&field.header, IndexMap::new()));
        if let GuessedType::Listed(values) = &field.ty {
            let respelt = values.iter().filter(|(value, written)| in_words(value) != capitalised(written));
            labels.extend(respelt.map(|(value, written)| (value.as_str(), written.as_str())));
        }
    }
    let mut lines = Vec::new();
    for (name, (header, values)) in fields {
        if values.is_empty() && capitalised(header) == in_words(name) {
            continue;
        }
        lines.extend([format!("  {name}:"), format!("    label: {}", scalar(header))]);
        if !values.is_empty() {
            lines.push("    values:".into());
        }
        lines.extend(
            values.iter().map(|(value, label)| format!("      {}: {{ label: {} }}", scalar(value), scalar(label))),
        );
    }
    lines
}
