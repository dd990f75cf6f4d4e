//! Kinds and abilities, and the fields that cards have.

use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::Checker;
use crate::content::de::{Named, unknown_key};
use crate::content::layers::PIECE_KIND;
use crate::content::node::{Entries, Node, Snippet, Word};
use crate::content::spec::{AbilitySpec, Behaviour, CardSpec, FieldSpec, FieldType, KindSpec, Per};
use crate::diagnostic::{Diagnostic, Span, nearest};
use crate::rules::names::Symbol;
use crate::rules::types::{Type, Which};
use crate::rules::{ByName, Field, Kind, Role, domain, field};
use crate::value::Value;

#[derive(Default)]
pub(super) struct KindInfo {
    pub declared: Rc<ByName<DeclaredField>>,
    pub behaviour: Rc<Behaviour>,
    pub pay: Option<Snippet>,
    pub shows: Option<Snippet>,
    /// Each variable's field, and where it starts.
    pub vars: Vec<(usize, Value)>,
    /// The fields that only some of its cards have.
    pub partial: ByName<usize>,
    pub checks: Named<Snippet>,
    pub only_warns: bool,
}

pub(super) struct DeclaredField {
    pub field: usize,
    /// With the values that this kind lists, where the field's own type has those of all kinds.
    pub ty: Type,
    pub range: (Option<Value>, Option<Value>),
    pub default: Option<Value>,
    pub formula: Option<Snippet>,
    pub is_unique: bool,
    /// The value that each other word stands for, by that word's `spelling`.
    pub respelt: FxHashMap<String, Word>,
}

pub(super) struct AbilityInfo {
    pub spec: Rc<AbilitySpec>,
    pub behaviour: Rc<Behaviour>,
    pub vars: Vec<(usize, Value)>,
}

impl Checker {
    /// In the order of `rules::field`.
    pub(super) fn declare_common_fields(&mut self) {
        let listed = |domain| Type::Text(Some(domain));
        let abilities = listed(domain::ABILITY).list();
        for (name, ty) in [
            ("id", listed(domain::CARD_ID)),
            ("name", Type::TEXT),
            ("kind", listed(domain::KIND)),
            ("abilities", abilities),
        ] {
            self.add_field(name.into(), ty, Role::Printed);
        }
    }

    /// Kinds are named before anything else is read, as each is also a type.
    pub(super) fn name_kinds(&mut self, kinds: &Named<Node>) {
        let content = self.rules.origin.content.clone();
        let has_pieces = content.cards.values().any(|card| card.get("kind").and_then(Node::text) == Some(PIECE_KIND));
        for name in kinds.iter().map(|(name, _)| &**name).chain(has_pieces.then_some(PIECE_KIND)) {
            self.rules.kinds.insert(name.into(), Kind::default());
            self.add_to_domain(domain::KIND, name);
        }
        self.kinds.resize_with(self.rules.kinds.len(), KindInfo::default);
    }

    pub(super) fn declare_kinds(&mut self, kinds: &Named<Node>, abilities: &Named<Node>) {
        for (index, (name, node)) in kinds.iter().enumerate() {
            self.rules.names.define(Symbol::Kind(index), &name.span);
            let (spec, behaviour): (KindSpec, _) = self.with_behaviour(node, KindSpec::KEYS);
            let mut declared: ByName<_> =
                spec.fields.iter().map(|(name, field)| (name.text.clone(), self.declare_field(name, field))).collect();
            self.declare_spellings(name, &spec.spellings, &mut declared);
            self.rules.kinds[index].fields = declared.values().map(|declared| declared.field).collect();
            self.rules.kinds[index].announce = spec.announce.and_then(|name| self.announcement(&name));
            let vars = self.declare_card_vars(&behaviour);
            self.kinds[index] = KindInfo {
                declared: Rc::new(declared),
                behaviour: Rc::new(behaviour),
                pay: spec.pay,
                shows: spec.shows,
                vars,
                partial: ByName::default(),
                checks: spec.checks,
                only_warns: spec.only_warn,
            };
            if spec.rotates {
                self.declare_turning(index, name);
            }
        }
        self.declare_part();
        for (name, node) in abilities.iter() {
            self.require_word(name);
            self.define_listed(domain::ABILITY, name);
            let (spec, behaviour): (AbilitySpec, _) = self.with_behaviour(node, AbilitySpec::KEYS);
            spec.params.iter().for_each(|param| self.require_identifier(param));
            let vars = self.declare_card_vars(&behaviour);
            self.abilities
                .insert(name.text.clone(), AbilityInfo { spec: Rc::new(spec), behaviour: Rc::new(behaviour), vars });
        }
    }

    /// Reads keys that are partly those of `T` and partly a behaviour's.
    fn with_behaviour<T: serde::de::DeserializeOwned + Default>(
        &mut self,
        node: &Node,
        own_keys: &[&str],
    ) -> (T, Behaviour) {
        let Some(entries) = node.entries() else { return (self.read(node).unwrap_or_default(), Behaviour::default()) };
        let known = [own_keys, Behaviour::KEYS].concat();
        let mut own = Entries::new();
        let mut behaviour = Entries::new();
        for (key, value) in entries {
            if !known.contains(&&**key) {
                self.report(unknown_key(key, value, &known));
            }
            if let Some(meant) = nearest(key, known.iter().copied()) {
                let part = if own_keys.contains(&meant) { &mut own } else { &mut behaviour };
                part.entry(meant.into()).or_insert(value.clone());
            }
        }
        let own = self.read(&Node::map(own, &node.span)).unwrap_or_default();
        let behaviour = self.read(&Node::map(behaviour, &node.span)).unwrap_or_default();
        (own, behaviour)
    }

    pub(super) fn declare_card_vars(&mut self, behaviour: &Behaviour) -> Vec<(usize, Value)> {
        behaviour.vars.iter().filter_map(|(name, var)| self.declare_var(name, var, Per::Card)).collect()
    }

    fn announcement(&mut self, name: &Word) -> Option<usize> {
        let signal = self.signal(name, || name.span.clone())?;
        self.rules.names.note_use(Symbol::Signal(signal), &name.span);
        let Type::Record(members) = &self.rules.signals[signal].ty else { return None };
        if !matches!(&members[..], [(_, Type::Seat | Type::Unknown), (_, Type::Card(_) | Type::Unknown)]) {
            let fault =
                Diagnostic::error("type-mismatch", format!("`{name}` must carry the seat that plays, then the card"));
            self.report(fault.at(&name.span).help(format!("declare it as `{name}: {{ seat: seat, card: card }}`")));
        }
        Some(signal)
    }

    fn declare_field(&mut self, name: &Word, spec: &FieldSpec) -> DeclaredField {
        self.require_identifier(name);
        if CardSpec::KEYS.contains(&&**name) || Behaviour::KEYS.contains(&&**name) {
            let fault = Diagnostic::error("duplicate", format!("every card already has the key `{name}`"));
            self.report(fault.at(&name.span).help("remove this field, or choose another name"));
        }
        let (ty, of_all_kinds) = match (spec.r#type, spec.one_of.as_slice(), spec.several_of.as_slice()) {
            (Some(plain), [], []) => {
                let ty = match plain {
                    FieldType::Number => Type::Number,
                    FieldType::Numbers => Type::Number.list(),
                    FieldType::Decimal => Type::Decimal,
                    FieldType::Text => Type::TEXT,
                    FieldType::Date => Type::Date,
                    FieldType::Bool => Type::Bool,
                };
                (ty.clone(), ty)
            }
            (None, values @ [_, ..], []) => self.listed(name, values),
            (None, [], values @ [_, ..]) => {
                let (own, all) = self.listed(name, values);
                (own.list(), all.list())
            }
            _ => {
                let fault = Diagnostic::error("wrong-value", format!("the field `{name}` needs exactly one type"))
                    .at(&name.span);
                self.report(fault.help(
                    "write `number`, `decimal`, `text`, `date`, `bool`, `{ one_of: […] }` or `{ several_of: […] }`",
                ));
                (Type::Unknown, Type::Unknown)
            }
        };
        let default = spec.default.as_ref().map(|default| self.literal(default, &ty));
        if let (Some(default), Some(_)) = (&spec.default, &spec.formula) {
            let fault = Diagnostic::error("wrong-value", format!("`{name}` has both a `default` and a `formula`"));
            self.report(fault.at(&default.key_span()).help("keep one: each is for a card that leaves the field out"));
        }
        DeclaredField {
            field: self.field(name, of_all_kinds, Role::Printed),
            ty,
            range: (spec.min, spec.max),
            default,
            formula: spec.formula.clone(),
            is_unique: spec.unique,
            respelt: FxHashMap::default(),
        }
    }

    /// The type with these values, and the type with the values of every field of this name.
    fn listed(&mut self, name: &Word, values: &[Word]) -> (Type, Type) {
        let noun = format!("one of the values of `{name}`");
        let domain_of =
            |&field: &usize| if let Type::Text(domain) = self.rules.fields[field].ty.scalar() { *domain } else { None };
        let shared = self.fields_named.get(&name.text).and_then(|fields| fields.iter().find_map(domain_of));
        let shared = shared.unwrap_or_else(|| self.domain(&noun, [""; 0]));
        let texts = Vec::from_iter(values.iter().map(|value| self.text(value)));
        for (&text, value) in texts.iter().zip(values) {
            self.rules.names.define(Symbol::Listed { domain: shared, text }, &value.span);
        }
        let all = &mut self.rules.domains[shared].values;
        // From the last, each new value goes before the one that follows it, so that every kind's order holds.
        let mut before = all.len();
        for &text in texts.iter().rev() {
            before = all.get_index_of(&text).unwrap_or_else(|| all.insert_before(before, text).0);
        }
        (Type::Text(Some(self.domain(&noun, values.iter().map(|value| &**value)))), Type::Text(Some(shared)))
    }

    /// Fields of one name, type and role are one field, whichever cards have them.
    pub(super) fn field(&mut self, name: &Word, ty: Type, role: Role) -> usize {
        let is_alike = |&field: &usize| self.rules.fields[field].ty == ty && self.rules.fields[field].role == role;
        if let Some(known) = self.fields_named.get(&name.text).into_iter().flatten().copied().find(is_alike) {
            return known;
        }
        let field = self.add_field(name.text.clone(), ty, role);
        self.rules.names.define(Symbol::Field(field), &name.span);
        field
    }

    fn add_field(&mut self, name: Arc<str>, ty: Type, role: Role) -> usize {
        let field = self.rules.fields.len();
        self.fields_named.entry(name.clone()).or_default().push(field);
        self.rules.fields.push(Field {
            name,
            ty,
            role,
            modified: false,
            is_covered: false,
            turns: false,
            column: None,
        });
        field
    }

    /// The fields that a script may ask such a card for, the most particular first.
    pub(super) fn fields_of(&self, which: Which) -> Vec<usize> {
        let Some(kind) = which.kind() else { return (0..self.rules.fields.len()).collect() };
        let particular = match which {
            Which::Face { face, .. } => self.own_fields[face].clone(),
            _ => self.kinds[kind].partial.values().copied().collect(),
        };
        let vars = self.kinds[kind].vars.iter().map(|&(field, _)| field);
        self.rules.kinds[kind]
            .fields
            .iter()
            .copied()
            .chain(vars)
            .chain(particular)
            .chain(0..=field::ABILITIES)
            .collect()
    }

    pub(super) fn find_field(&self, which: Which, name: &str) -> Option<usize> {
        let named = self.fields_named.get(name)?;
        let Some(kind) = which.kind() else {
            return named.iter().copied().find(|&f| self.rules.fields[f].role != Role::Argument);
        };
        let has = |&field: &usize| {
            let is_particular = match which {
                Which::Face { face, .. } => self.own_fields[face].contains(&field),
                _ => self.kinds[kind].partial.get(name) == Some(&field),
            };
            let is_var = self.kinds[kind].vars.iter().any(|&(var, _)| var == field);
            field <= field::ABILITIES || is_particular || is_var || self.rules.kinds[kind].fields.contains(&field)
        };
        named.iter().copied().find(has)
    }

    /// Reports a name that kinds declare in different ways, where the card might be of any kind.
    pub(super) fn require_one_meaning(&mut self, which: Which, name: &str, place: impl FnOnce() -> Span) {
        if which.kind().is_some() {
            return;
        }
        let declared = |kind: &KindInfo| {
            let var = kind.vars.iter().map(|&(field, _)| field).find(|&field| &*self.rules.fields[field].name == name);
            kind.declared.get(name).map(|declared| declared.field).or(var)
        };
        let mut meanings = self.kinds.iter().enumerate().filter_map(|(kind, info)| Some((kind, declared(info)?)));
        let Some((one, field)) = meanings.next() else { return };
        let Some((other, _)) = meanings.find(|&(_, known)| known != field) else { return };
        let [one, other] = [one, other].map(|kind| self.rules.kinds.keys()[kind].clone());
        let message = format!("`{name}` could be that of `{one}` or of `{other}`, which declare it differently");
        let help = format!("declare it alike, rename one, or pick a kind first, as in `in_play.{one}`");
        self.report(Diagnostic::error("type-mismatch", message).at(&place()).help(help));
    }

    pub(super) fn add_own_field(&mut self, face: usize, kind: usize, field: usize) {
        let name: Arc<str> = self.rules.fields[field].name.clone();
        self.own_fields[face].push(field);
        self.kinds[kind].partial.entry(name).or_insert(field);
    }
}
