//! The form for a kind: what it asks for, and its values as the cells of a sheet.

use indexmap::IndexMap;
use serde::Serialize;

use crate::content::de::truth;
use crate::content::node::{Node, Word};
use crate::content::sheet::write::is_plain_item;
use crate::content::spec::{FieldSpec, FieldType, SpellingSpec};
use crate::engine::show::constant;
use crate::limits;
use crate::render::Look;
use crate::rules::types::Type;
use crate::rules::{Card, Ruleset};

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum FormControl {
    Line,
    Lines,
    Number,
    Decimal,
    Date,
    Tick,
    One,
    Several,
}

#[derive(Serialize)]
pub(crate) struct FormField {
    pub key: String,
    pub label: String,
    pub control: FormControl,
    pub required: bool,
    /// A formula fills it, and only the host may overrule that.
    pub worked_out: bool,
    /// Each value with its words.
    pub choices: Vec<(String, String)>,
    /// What an empty form holds.
    pub initial: String,
    pub most_characters: usize,
    /// Its range or some card says so.
    pub may_be_negative: bool,
    /// Some value of its type, for a card that is drawn before this is filled in.
    #[serde(skip)]
    pub stand_in: String,
}

/// The name, the kind's own fields, the text and the picture's credit. None of them can hold a script or a path.
pub(crate) fn of_kind(rules: &Ruleset, look: &Look, kind: &str) -> Vec<FormField> {
    let spellings = rules.origin.content.spellings(kind);
    let spelling = |key: &str| spellings.iter().find(|(known, _)| **known == *key).map(|(_, spelling)| spelling);
    let mut fields = vec![FormField { required: true, ..FormField::of_text("name", "Name") }];
    let declared = rules.origin.content.declared_fields(kind);
    fields.extend(declared.iter().map(|(key, spec)| FormField::declared(key, spec, spelling(key), look)));
    let (control, most_characters) = (FormControl::Lines, limits::FORM_TEXT_CHARACTERS);
    fields.push(FormField { control, most_characters, ..FormField::of_text("text", "Text") });
    fields.push(FormField::of_text("credit", "Who made the picture"));

    let kind = rules.kinds.get_index_of(kind);
    let cards = || rules.cards.values().filter(|card| Some(card.kind) == kind);
    // A formula is likelier to work on the values of a real card.
    let model = cards().next();
    for field in &mut fields {
        if matches!(field.control, FormControl::Number | FormControl::Decimal) {
            let is_negative = |card| printed(rules, card, &field.key).is_some_and(|value| value.starts_with('-'));
            field.may_be_negative |= cards().any(is_negative);
        }
        if let Some(header) = spelling(&field.key).and_then(|spelling| spelling.header.first()) {
            field.label = header.to_string();
        }
        let of_model = model.and_then(|card| printed(rules, card, &field.key)).unwrap_or_default();
        if field.key != "name" && !of_model.is_empty() {
            field.stand_in = of_model;
        }
    }
    fields
}

/// What a form would hold for a card. A field that the card leaves out is as in an empty form.
pub(crate) fn values_of(rules: &Ruleset, card: &Card, fields: &[FormField]) -> IndexMap<String, String> {
    let written = &rules.origin.content.cards[&card.id];
    let value = |field: &FormField| match (field.key.as_str(), written.get(&field.key).filter(|node| !node.is_null())) {
        ("name", _) => card.name.to_string(),
        (_, None) => field.initial.clone(),
        ("text" | "credit", Some(node)) => node.text().unwrap_or_default().into(),
        (key, Some(_)) => printed(rules, card, key).unwrap_or_default(),
    };
    fields.iter().map(|field| (field.key.clone(), value(field))).collect()
}

fn printed(rules: &Ruleset, card: &Card, key: &str) -> Option<String> {
    let &(field, value) = card.values.iter().find(|(field, _)| *rules.fields[*field].name == *key)?;
    Some(match &rules.fields[field].ty {
        Type::List(item) if **item != Type::Number => {
            Vec::from_iter(rules.constants.get(&value).iter().map(|&value| constant(rules, value, item))).join("\n")
        }
        ty => constant(rules, value, ty),
    })
}

impl FormField {
    fn of_text(key: &str, label: &str) -> Self {
        Self {
            key: key.into(),
            label: label.into(),
            control: FormControl::Line,
            required: false,
            worked_out: false,
            choices: Vec::new(),
            initial: String::new(),
            most_characters: limits::FORM_VALUE_CHARACTERS,
            may_be_negative: false,
            stand_in: "…".into(),
        }
    }

    fn declared(key: &str, spec: &FieldSpec, spelling: Option<&SpellingSpec>, look: &Look) -> Self {
        let choices = choices(key, spec, spelling, look);
        let least = spec.min.unwrap_or(spec.max.map_or(1, |most| most.min(1))).to_string();
        let first_choice = || choices.first().map(|(value, _)| value.clone()).unwrap_or_default();
        let (control, stand_in) = match spec.r#type {
            None if spec.one_of.is_empty() => (FormControl::Several, String::new()),
            _ if !choices.is_empty() => (FormControl::One, first_choice()),
            Some(FieldType::Number) => (FormControl::Number, least),
            Some(FieldType::Decimal) => (FormControl::Decimal, least),
            Some(FieldType::Numbers) => (FormControl::Line, least),
            Some(FieldType::Date) => (FormControl::Date, "2000-01-01".into()),
            Some(FieldType::Bool) => (FormControl::Tick, "no".into()),
            Some(FieldType::Text) | None => (FormControl::Line, "…".into()),
        };
        let worked_out = spec.formula.is_some();
        let default = Vec::from_iter(spec.default.iter().flat_map(Node::items).filter_map(Node::text));
        // These two have no way to be left empty.
        let initial = match control {
            FormControl::Tick if default.first().is_some_and(|text| truth(text) == Some(true)) => "yes".into(),
            FormControl::Tick if !worked_out => "no".into(),
            FormControl::Several => default.join("\n"),
            _ => String::new(),
        };
        let required = spec.is_required() && !matches!(control, FormControl::Tick | FormControl::Several);
        let mut field = Self::of_text(key, &look.field_label(key));
        field.may_be_negative = spec.min.is_some_and(|least| least < 0);
        if control == FormControl::Several {
            field.most_characters += choices.iter().map(|(value, _)| value.len() + 1).sum::<usize>();
        }
        Self { control, required, worked_out, choices, initial, stand_in, ..field }
    }

    /// A value as the cell of a sheet.
    pub fn cell(&self, value: &str) -> String {
        let may_stay = |c: &char| !c.is_control() || *c == '\n';
        let value = String::from_iter(value.trim().replace('\t', " ").chars().filter(may_stay));
        let lines = Vec::from_iter(value.lines());
        match self.control {
            FormControl::Lines => value,
            FormControl::Several if lines.is_empty() && !self.initial.is_empty() => "[]".into(),
            FormControl::Several if lines.iter().all(|item| is_plain_item(item)) => lines.join(", "),
            FormControl::Several => serde_json::Value::from(lines).to_string(),
            _ => lines.join(" "),
        }
    }
}

/// The listed values; or the numbers of a range, if each of them has a word.
fn choices(key: &str, spec: &FieldSpec, spelling: Option<&SpellingSpec>, look: &Look) -> Vec<(String, String)> {
    let respelt = spelling.map_or(&[][..], |spelling| &spelling.values);
    let word = |value: &str| respelt.iter().find(|(known, _)| **known == *value).and_then(|(_, words)| words.first());
    if let (Some(FieldType::Number), Some(least), Some(most)) = (spec.r#type, spec.min, spec.max) {
        let choice = |number: i64| Some((number.to_string(), word(&number.to_string())?.to_string()));
        return (least..=most).map(choice).collect::<Option<_>>().unwrap_or_default();
    }
    let choice = |value: &Word| (value.to_string(), look.value_label(key, value));
    spec.one_of.iter().chain(&spec.several_of).map(choice).collect()
}
