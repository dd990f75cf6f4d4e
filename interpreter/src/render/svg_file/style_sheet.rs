//! The properties of an SVG element, from its attributes and the file's style sheets. Matching a selector can take
//! very many steps, so they are counted.

use std::cell::Cell;

use roxmltree::{Document, Node};
use simplecss::{AttributeOperator, DeclarationTokenizer, PseudoClass, StyleSheet};

/// A name and its value.
pub(super) type Property<'a> = (&'a str, &'a str);

pub(super) fn of_document<'a>(document: &'a Document) -> StyleSheet<'a> {
    let mut sheet = StyleSheet::new();
    for text in document.descendants().filter(|node| node.has_tag_name("style")).filter_map(|node| node.text()) {
        sheet.parse_more(text);
    }
    sheet
}

/// Its attributes, and then what its `style` holds.
pub(super) fn own_properties<'a>(element: Node<'a, '_>) -> Vec<Property<'a>> {
    let attributes = element.attributes().map(|attribute| (attribute.name(), attribute.value()));
    let mut properties = Vec::from_iter(attributes.filter(|&(name, _)| name != "style"));
    let style = DeclarationTokenizer::from(element.attribute("style").unwrap_or(""));
    properties.extend(style.map(|declaration| (declaration.name, declaration.value)));
    properties
}

/// Every value that any source gives it, whichever would win. Matching gives up when no steps are left.
pub(super) fn all_properties<'a>(
    element: Node<'a, '_>,
    sheet: &StyleSheet<'a>,
    steps_left: &Cell<u64>,
) -> Vec<Property<'a>> {
    let mut properties = own_properties(element);
    let counted = CountedElement { element, steps_left };
    for rule in &sheet.rules {
        if counted.step() && rule.selector.matches(&counted) {
            properties.extend(rule.declarations.iter().map(|declaration| (declaration.name, declaration.value)));
            steps_left.set(steps_left.get().saturating_sub(rule.declarations.len() as u64));
        }
    }
    properties
}

struct CountedElement<'a, 'input> {
    element: Node<'a, 'input>,
    steps_left: &'a Cell<u64>,
}

impl CountedElement<'_, '_> {
    /// Returns whether there was one left.
    fn step(&self) -> bool {
        self.steps_left.replace(self.steps_left.get().saturating_sub(1)) > 0
    }
}

impl simplecss::Element for CountedElement<'_, '_> {
    fn parent_element(&self) -> Option<Self> {
        let element = self.element.parent_element().filter(|_| self.step())?;
        Some(Self { element, ..*self })
    }

    fn prev_sibling_element(&self) -> Option<Self> {
        let element = self.element.prev_sibling_element().filter(|_| self.step())?;
        Some(Self { element, ..*self })
    }

    fn has_local_name(&self, name: &str) -> bool {
        self.element.tag_name().name() == name
    }

    fn attribute_matches(&self, name: &str, operator: AttributeOperator) -> bool {
        self.step() && self.element.attribute(name).is_some_and(|value| operator.matches(value))
    }

    fn pseudo_class_matches(&self, class: PseudoClass) -> bool {
        matches!(class, PseudoClass::FirstChild) && self.prev_sibling_element().is_none()
    }
}
