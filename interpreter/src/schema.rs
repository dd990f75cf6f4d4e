//! JSON Schemas, with which editors complete and check a game's YAML. The keys come from the types that
//! read them, and a card's fields from the game's own kinds.

use std::borrow::Cow;

use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde_json::{Map, Value as Json, json};

use crate::content::de::{self, Named};
use crate::content::node::{Node, Snippet, Word};
use crate::content::spec::{AbilitySpec, Behaviour, CardSpec, FieldSpec, FieldType, KindSpec, RulesetSpec, SetSpec};
use crate::content::yaml::FORMAT;
use crate::game::header::Header;
use crate::render::{Color, LookSpec, Size};
use crate::rules::Ruleset;

type Keys = Map<String, Json>;

/// Where a game's schema for one sort of file lies in its project.
pub(crate) fn path(game: &str, sort: &str) -> String {
    format!("schemas/{game}/{sort}.schema.json")
}

/// The path and text of the schema for each sort of file: `ruleset`, `cards`, `mod`, `scenario` and `look`.
pub(crate) fn files(rules: &Ruleset) -> Vec<(String, String)> {
    let mut types = SchemaSettings::draft07().into_generator();
    let behaviour = keys_of::<Behaviour>(&mut types);
    let card = joined(
        [keys_of::<CardSpec>(&mut types), behaviour.clone()],
        json!({ "for_each": true, "other_side": true, "parts": true }),
    );
    let kind = closed(joined([keys_of::<KindSpec>(&mut types), behaviour.clone()], json!({})));
    let ability =
        json!({ "anyOf": [closed(joined([keys_of::<AbilitySpec>(&mut types), behaviour], json!({}))), text()] });
    let named = |entry: &Json| json!({ "type": ["object", "null"], "additionalProperties": entry });
    let declared = json!({ "kinds": named(&kind), "abilities": named(&ability) });
    let sections = joined([keys_of::<RulesetSpec>(&mut types)], declared.clone());
    let set = one_or_more(json!(types.subschema_for::<SetSpec>()));
    let header = keys_of::<Header>(&mut types);

    let mut definitions = types.take_definitions(true);
    definitions.values_mut().for_each(allow_short_form);
    let cards = CardRules::new(rules, &card);
    definitions.extend(cards.definitions.clone());

    let listed = json!({ "format": { "const": FORMAT }, "kind": text(), "cards": { "type": ["array", "null"] } });
    let mut removable: Keys = sections.keys().map(|section| (section.clone(), one_or_more(text()))).collect();
    removable.extend([("cards".into(), one_or_more(suggested(rules.cards.keys()))), ("sets".into(), set.clone())]);
    let patched_card = json!({ "$ref": "#/definitions/patched-card" });
    let known_cards: Keys = rules.cards.keys().map(|id| (id.to_string(), patched_card.clone())).collect();
    let card_patches = json!({ "cards": { "properties": known_cards, "additionalProperties": patched_card } });
    let layer = json!({
        "sets": set,
        "pieces": one_or_more(text()),
        "scripts": one_or_more(text()),
        "functions": text(),
        "language": text(),
        "words": { "type": ["object", "array", "string", "null"] },
        "patch": closed(joined([sections.clone()], card_patches)),
        "remove": closed(removable),
    });
    let layer = joined([keys(listed.clone()), sections], layer);
    let step = json!({ "type": "object", "patternProperties": { "^p[0-9]+$": text() }, "additionalProperties": false,
        "properties": { "p1": text(), "p2": text(), "illegal": text(), "because": text(), "expect": text(), "winners": true,
            "audit": { "enum": ["secrets", "twins", "replay", "engines", "ending"] } } });
    let scenario = json!({ "format": { "const": FORMAT }, "about": text(), "edition": { "type": "integer", "minimum": 1 },
        "steps": { "type": ["array", "null"], "items": step } });

    let sorts = [
        ("ruleset", joined([layer.clone()], json!({ "extends": text() }))),
        ("cards", joined([keys(listed)], declared)),
        ("mod", joined([layer], json!({ "mod": text(), "for": one_or_more(suggested([rules.name()])) }))),
        ("scenario", joined([header], scenario)),
    ];
    let file = |(sort, properties): (&str, Keys)| {
        let mut schema = of_file(rules, sort, properties);
        if sort != "scenario" {
            // The cards of a mod that changes the kinds are not held to the kinds as they were.
            let kinds = json!({ "required": ["kinds"] });
            let changes_kinds =
                json!({ "anyOf": [kinds, { "required": ["patch"], "properties": { "patch": kinds } }] });
            let held = if sort == "mod" {
                json!({ "if": changes_kinds, "else": cards.in_file })
            } else {
                cards.in_file.clone()
            };
            schema["allOf"] = json!([held]);
            schema["definitions"] = definitions.clone().into();
        }
        (path(rules.name(), sort), format!("{schema:#}\n"))
    };
    sorts.map(file).into_iter().chain([(path(rules.name(), "look"), format!("{:#}\n", look(rules)))]).collect()
}

fn look(rules: &Ruleset) -> Json {
    let mut types = SchemaSettings::draft07().into_generator();
    let properties =
        joined([keys_of::<LookSpec>(&mut types)], json!({ "format": { "const": FORMAT }, "extends": text() }));
    let mut definitions = types.take_definitions(true);
    definitions.values_mut().for_each(allow_short_form);
    let mut schema = of_file(rules, "look", properties);
    schema["definitions"] = definitions.into();
    schema
}

fn of_file(rules: &Ruleset, sort: &str, properties: Keys) -> Json {
    json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": format!("{} {sort}", rules.name()),
        "type": "object",
        "required": ["format"],
        "additionalProperties": false,
        "properties": properties,
    })
}

/// What a game's kinds ask of its cards.
struct CardRules {
    definitions: Keys,
    /// Holds each card of a file to its own `kind`, or else to the file's.
    in_file: Json,
}

impl CardRules {
    fn new(rules: &Ruleset, common: &Keys) -> Self {
        let (content, kinds) = (&rules.origin.content, Vec::from_iter(rules.kinds.keys().map(|kind| kind.to_string())));
        let common = joined([common.clone()], json!({ "kind": { "enum": kinds } }));
        let (mut definitions, mut of_any_kind) = (Keys::new(), common.clone());
        let has_script = Behaviour::KEYS.iter().map(|key| json!({ "required": [key] }));
        let fills_text = json!({ "required": ["text"], "properties": { "text": { "pattern": "[{]" } } });
        let may_have_own_fields = json!({ "anyOf": Vec::from_iter(has_script.chain([fills_text])) });
        for kind in &kinds {
            let (fields, spellings) = (content.declared_fields(kind), content.spellings(kind));
            let mut all = common.clone();
            all.extend(fields.iter().map(|(name, spec)| (name.to_string(), field(spec))));
            for (name, spelling) in spellings.iter().filter(|(_, spelling)| !spelling.values.is_empty()) {
                let words = Vec::from_iter(spelling.values.iter().flat_map(|(_, words)| words).cloned());
                let Some(usual) = all.get_mut(&**name) else { continue };
                let either = json!({ "anyOf": [usual.take(), listed(&words)] });
                let is_list = fields.iter().any(|(field, spec)| field.text == name.text && !spec.several_of.is_empty());
                *usual = if is_list { one_or_more(either) } else { either };
            }
            // A patch does not say its card's kind, so its fields are offered and not checked.
            of_any_kind.extend(fields.iter().map(|(name, _)| (name.to_string(), json!({}))));
            let required = fields.iter().filter(|(_, spec)| spec.is_required()).map(|(name, _)| name.to_string());
            let names = json!({ "propertyNames": { "enum": Vec::from_iter(all.keys()) } });
            let card = json!({ "properties": all, "allOf": [
                { "if": { "required": ["for_each"] }, "else": { "required": Vec::from_iter(required) } },
                { "if": may_have_own_fields, "else": names },
            ] });
            definitions.insert(format!("kind-{kind}"), card);
        }
        let is = |kind: &String| json!({ "required": ["kind"], "properties": { "kind": { "const": kind } } });
        let card_of = |kind: &String| json!({ "$ref": format!("#/definitions/kind-{kind}") });
        let by_own_kind = Vec::from_iter(kinds.iter().map(|kind| json!({ "if": is(kind), "then": card_of(kind) })));
        let mut card = json!({ "type": "object", "required": ["id"], "properties": common });
        // An empty `allOf` is no valid schema.
        if !by_own_kind.is_empty() {
            card["allOf"] = by_own_kind.into();
        }
        definitions.insert("card".into(), card);
        definitions.insert("patched-card".into(), json!({ "type": "object", "properties": of_any_kind }));

        let each_card = |card: Json| json!({ "properties": { "cards": { "items": card } } });
        let by_file = kinds.iter().map(|kind| {
            json!({ "if": is(kind), "then": each_card(json!({ "if": { "required": ["kind"] }, "else": card_of(kind) })) })
        });
        let of_any_file = json!({ "properties": { "kind": { "enum": kinds }, "cards": { "items": { "$ref": "#/definitions/card" } } } });
        Self { definitions, in_file: json!({ "allOf": Vec::from_iter(by_file.chain([of_any_file])) }) }
    }
}

fn listed(words: &[Word]) -> Json {
    json!({ "enum": Vec::from_iter(words.iter().flat_map(|word| readings(word))) })
}

fn field(spec: &FieldSpec) -> Json {
    match spec.r#type {
        Some(FieldType::Number) => {
            let bounds = [("minimum", spec.min), ("maximum", spec.max)];
            let bounds = bounds.into_iter().filter_map(|(key, bound)| Some((key.into(), bound?.into())));
            joined([bounds.collect()], json!({ "type": "integer" })).into()
        }
        Some(FieldType::Numbers) => one_or_more(json!({ "type": "integer" })),
        Some(FieldType::Decimal) => json!({ "type": "number" }),
        Some(FieldType::Text) => text(),
        Some(FieldType::Date) => json!({ "type": "string", "pattern": "^[0-9]{4}-[0-9]{1,2}-[0-9]{1,2}$" }),
        Some(FieldType::Bool) => truth(),
        None if spec.one_of.is_empty() => one_or_more(listed(&spec.several_of)),
        None => listed(&spec.one_of),
    }
}

/// A listed value is text, but an editor reads `1.5` as a number, and `true` or even `yes` as a truth.
fn readings(word: &str) -> Vec<Json> {
    let mut readings = vec![json!(word)];
    if let Ok(whole) = word.parse::<i64>() {
        readings.push(whole.into());
    } else if let Some(decimal) = word.parse().ok().and_then(serde_json::Number::from_f64) {
        readings.push(decimal.into());
    } else if let Some(truth) = de::truth(word).filter(|_| word.len() > 1) {
        readings.push(truth.into());
    }
    readings
}

/// As `content::de` reads one.
fn truth() -> Json {
    let words = "^([Tt]rue|TRUE|[Ff]alse|FALSE|[Yy]es|YES|[Nn]o|NO|[YyNnXx01])$";
    json!({ "anyOf": [{ "type": ["boolean", "null"] }, { "enum": [0, 1] }, { "type": "string", "pattern": words }] })
}

/// YAML reads `3` and `true` as other types, and a text or a script may be just that.
fn text() -> Json {
    json!({ "type": ["string", "number", "boolean"] })
}

fn suggested<S: AsRef<str>>(words: impl IntoIterator<Item = S>) -> Json {
    json!({ "type": "string", "examples": Json::from_iter(words.into_iter().map(|word| json!(word.as_ref()))) })
}

fn one_or_more(item: Json) -> Json {
    json!({ "anyOf": [{ "type": "array", "items": item }, item] })
}

fn closed(properties: Keys) -> Json {
    json!({ "type": ["object", "null"], "properties": properties, "additionalProperties": false })
}

fn keys(object: Json) -> Keys {
    if let Json::Object(keys) = object { keys } else { Keys::new() }
}

fn joined<const N: usize>(parts: [Keys; N], more: Json) -> Keys {
    parts.into_iter().flatten().chain(keys(more)).collect()
}

fn keys_of<T: JsonSchema>(types: &mut SchemaGenerator) -> Keys {
    let mut properties = T::json_schema(types).to_value()["properties"].take();
    allow_other_spellings(&mut properties);
    keys(properties)
}

/// As `content::de` reads them: a struct may be just its first field. Nothing is required, as a patch
/// gives only what changes.
fn allow_short_form(definition: &mut Json) {
    allow_other_spellings(definition);
    let properties = keys(definition["properties"].clone());
    if let Some(short) = properties.values().next().cloned() {
        *definition = json!({ "anyOf": [closed(properties), { "allOf": [{ "not": { "type": "object" } }, short] }] });
    } else if let Some(definition) = definition.as_object_mut() {
        definition.shift_remove("properties");
    }
}

/// A list of one may be just its item, and a truth may be `yes`.
fn allow_other_spellings(schema: &mut Json) {
    schema.as_object_mut().into_iter().flat_map(Keys::values_mut).for_each(allow_other_spellings);
    let about = schema.get("description").cloned();
    *schema = match schema.get("type") {
        Some(ty) if ty == "array" => one_or_more(schema["items"].take()),
        Some(ty) if ty == "boolean" || *ty == json!(["boolean", "null"]) => truth(),
        _ => return,
    };
    if let Some(about) = about {
        schema["description"] = about;
    }
}

macro_rules! written_in_place {
    ($(impl$(<$item:ident>)? for $ty:ty => |$types:pat_param| $schema:expr;)*) => {$(
        impl$(<$item: JsonSchema>)? JsonSchema for $ty {
            fn inline_schema() -> bool {
                true
            }

            fn schema_name() -> Cow<'static, str> {
                std::any::type_name::<Self>().into()
            }

            fn json_schema($types: &mut SchemaGenerator) -> Schema {
                $schema
            }
        }
    )*};
}

written_in_place! {
    impl for Node => |_| json_schema!({});
    impl for Word => |_| keys(text()).into();
    impl for Color => |_| json_schema!({ "type": "string" });
    impl for Size => |_| json_schema!({ "type": "string" });
    impl for Snippet => |_| keys(text()).into();
    impl<T> for Named<T> => |types| {
        json_schema!({ "type": ["object", "null"], "additionalProperties": types.subschema_for::<T>() })
    };
}
