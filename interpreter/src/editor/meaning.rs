//! What a name stands for, in terms that hold from one game to another.

use std::sync::Arc;

use super::study::StudiedGame;
use crate::diagnostic::SpanIdentity;
use crate::rules::domain;
use crate::rules::names::Symbol;
use crate::rules::types::Type;
use crate::value::Value;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Sort {
    Local,
    /// Of an action or a card.
    Argument,
    /// Of a record.
    Member,
    Function,
    Api,
    Option,
    Variable,
    Field,
    Zone,
    Board,
    Kind,
    Signal,
    Card,
    Action,
    Ability,
    /// One of the values that a field or an option lists.
    Listed,
    /// Of a look.
    Symbol,
    /// These are suggested, and are no names.
    Key,
    Keyword,
    Move,
}

/// Tells apart things of one sort and one name.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Home {
    Game,
    /// Of a function, as in `FunctionNote::scope`.
    Scope(usize),
    /// An index of `API.functions`.
    Api(usize),
    /// Of a local: its script, and where it is declared in that.
    Declared(SpanIdentity, usize),
    /// Of a local that the engine gives to a script, such as `card`.
    GivenTo(SpanIdentity),
    /// Of an argument: the script that gives its choices.
    Choices(SpanIdentity),
    /// Of a listed value that no field or option lists, such as a direction.
    Domain(usize),
    /// The field or option that lists a value.
    List(Arc<str>),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Meaning {
    pub sort: Sort,
    pub home: Home,
}

impl Meaning {
    /// Of a name that holds in the whole game.
    pub fn of(sort: Sort) -> Self {
        Self { sort, home: if sort == Sort::Function { Home::Scope(0) } else { Home::Game } }
    }
}

const DOMAINS: [(Sort, usize); 4] = [
    (Sort::Card, domain::CARD_ID),
    (Sort::Kind, domain::KIND),
    (Sort::Ability, domain::ABILITY),
    (Sort::Action, domain::ACTION),
];

fn domain_of_sort(sort: Sort) -> Option<usize> {
    DOMAINS.iter().find(|(known, _)| *known == sort).map(|&(_, domain)| domain)
}

fn domain_of_type(ty: &Type) -> Option<usize> {
    if let Type::Text(domain) = ty.scalar() { *domain } else { None }
}

impl StudiedGame {
    /// A local's home is for its script to say.
    pub fn meaning_of(&self, symbol: Symbol) -> Meaning {
        let sort = match symbol {
            Symbol::Api(index) => return Meaning { sort: Sort::Api, home: Home::Api(index) },
            Symbol::Function(index) => {
                return Meaning { sort: Sort::Function, home: Home::Scope(self.notes.functions[index].scope) };
            }
            Symbol::Listed { domain, .. } => match DOMAINS.iter().find(|(_, known)| *known == domain) {
                Some(&(sort, _)) => sort,
                None => {
                    let list = self.lists().find(|(_, known)| *known == domain);
                    let home = list.map_or(Home::Domain(domain), |(name, _)| Home::List(name.clone()));
                    return Meaning { sort: Sort::Listed, home };
                }
            },
            Symbol::Local(_) => Sort::Local,
            Symbol::Member => Sort::Member,
            Symbol::Option(_) => Sort::Option,
            Symbol::Variable(_) => Sort::Variable,
            Symbol::Field(_) => Sort::Field,
            Symbol::Zone(_) => Sort::Zone,
            Symbol::Board(_) => Sort::Board,
            Symbol::Kind(_) => Sort::Kind,
            Symbol::Signal(_) => Sort::Signal,
        };
        Meaning::of(sort)
    }

    /// Each field and option that lists its values, with their domain.
    fn lists(&self) -> impl Iterator<Item = (&Arc<str>, usize)> {
        let fields = self.rules.fields.iter().map(|field| (&field.name, &field.ty));
        let options = self.rules.options.iter().map(|(name, option)| (name, &option.ty));
        fields.chain(options).filter_map(|(name, ty)| Some((name, domain_of_type(ty)?)))
    }

    /// The values that the field or option of this name lists.
    pub fn listed_for(&self, name: &str) -> Vec<&str> {
        let list = self.lists().find(|(known, _)| &***known == name);
        list.map(|(_, domain)| self.texts_of(domain)).unwrap_or_default()
    }

    fn texts_of(&self, domain: usize) -> Vec<&str> {
        self.rules.domains[domain].values.iter().map(|&text| &*self.rules.texts[text as usize]).collect()
    }

    /// The game's names of a sort. One may come twice.
    pub fn names(&self, sort: Sort) -> Vec<&str> {
        let rules = &self.rules;
        let names: Vec<&Arc<str>> = match sort {
            Sort::Function => rules.modifiable.keys().collect(),
            Sort::Option => rules.options.keys().collect(),
            Sort::Variable => rules.vars.keys().collect(),
            Sort::Field => rules.fields.iter().map(|field| &field.name).collect(),
            Sort::Zone => rules.zones.iter().map(|zone| &zone.name).collect(),
            Sort::Board => rules.boards.iter().map(|board| &board.name).collect(),
            Sort::Signal => rules.signals.keys().collect(),
            _ => return domain_of_sort(sort).map(|domain| self.texts_of(domain)).unwrap_or_default(),
        };
        names.into_iter().map(|name| &**name).collect()
    }

    /// The first of some sorts of which the game has a thing of this name.
    pub fn sort_of(&self, name: &str, sorts: &[Sort]) -> Option<Sort> {
        let is_function = || self.notes.functions.iter().any(|known| known.scope == 0 && known.name.text == name);
        let has = |&sort: &Sort| match domain_of_sort(sort) {
            Some(domain) => {
                let text = self.rules.texts.get_index_of(name);
                text.is_some_and(|text| self.rules.domains[domain].values.contains(&(text as Value)))
            }
            None => sort == Sort::Symbol || self.names(sort).contains(&name),
        };
        if let Some(sort) = sorts.iter().copied().find(has) {
            return Some(sort);
        }
        // `names` has only the functions that cards may modify.
        if sorts.contains(&Sort::Function) && is_function() {
            return Some(Sort::Function);
        }
        // A mod names what it takes away.
        let is_removed = self.rules.origin.content.removed.iter().any(|(_, removed)| &**removed == name);
        if is_removed { Some(sorts[0]) } else { None }
    }
}
