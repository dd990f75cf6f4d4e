//! All that a look says of one card, laid together: its kind's style, its own, and those that go `by` its values.

use super::look::named;
use super::spec::{LookSpec, PieceShape, Style};
use super::tile::edges_of;
use crate::content::layers::PIECE_KIND;
use crate::engine::show::{names_value, printed_words};
use crate::rules::{Card, Role, Ruleset};

/// Nothing goes `by` the fields that are `ignored`. `vars` are those of its variables that have moved from their start.
pub(super) fn style_of(
    rules: &Ruleset,
    spec: &LookSpec,
    card: &Card,
    ignored: &[&str],
    vars: &[(usize, Vec<String>)],
) -> Style {
    let values = |name: &str| {
        let Some((field, at_start)) = printed_words(rules, card, name).filter(|_| !ignored.contains(&name)) else {
            return Vec::new();
        };
        vars.iter().find(|(var, _)| *var == field).map_or(at_start, |(_, now)| now.clone())
    };
    let kind = &rules.kinds.keys()[card.kind];
    let piece = match edges_of(rules, card) {
        Some(turning) if turning.sides.len() == 6 => Some(PieceShape::Hexagon),
        Some(_) => Some(PieceShape::Square),
        None => (&**kind == PIECE_KIND).then_some(PieceShape::Disc),
    };
    let mut style = Style { piece, ..Style::default() };
    for over in [named(&spec.kinds, kind), named(&spec.cards, &card.id)].into_iter().flatten() {
        lay(&mut style, over, &values);
    }
    style.piece.take_if(|shape| *shape == PieceShape::Card);
    style
}

fn lay(style: &mut Style, over: &Style, values: &dyn Fn(&str) -> Vec<String>) {
    style.lay(over);
    for (field, styles) in over.by.iter() {
        let own = values(field);
        let matching = styles.iter().filter(|(key, _)| own.iter().any(|value| names_value(key, value)));
        matching.for_each(|(_, over)| lay(style, over, values));
    }
}

/// The variables of cards that some style goes `by`, as indexes of `rules.fields`.
pub(super) fn styled_vars(rules: &Ruleset, spec: &LookSpec) -> Vec<usize> {
    fn goes_by(style: &Style, name: &str) -> bool {
        let mut by = style.by.iter();
        by.any(|(field, styles)| &**field == name || styles.iter().any(|(_, style)| goes_by(style, name)))
    }
    let is_styled = |&field: &usize| {
        let (field, mut styles) = (&rules.fields[field], spec.kinds.iter().chain(spec.cards.iter()));
        matches!(field.role, Role::Variable { .. }) && styles.any(|(_, style)| goes_by(style, &field.name))
    };
    (0..rules.fields.len()).filter(is_styled).collect()
}
