//! What is said of a name, a key or a scenario's step, in Markdown.

use super::Editor;
use super::document::{Crumb, Scalar};
use super::files::Treatment;
use super::meaning::{Home, Meaning, Sort};
use super::study::{Inquiry, StudiedGame};
use crate::check::editing::FunctionNote;
use crate::content::spec::{Per, SeenBy};
use crate::diagnostic::{Span, names};
use crate::engine::api::{API, ApiType};
use crate::engine::show::constant;
use crate::game::Game;
use crate::rules::types::Type;
use crate::rules::{Card, Role, field};
use crate::scenario::{Scenario, transcript};

/// The names that the engine gives to scripts.
const GIVEN_NAMES: [(&str, &str); 8] = [
    ("me", "The seat whose turn, action, card or score this is."),
    ("game", "Holds the variables, zones and boards that are shared."),
    ("options", "Holds the game's options."),
    ("card", "The card whose script this is."),
    ("signal", "The signal that is heard, with the values that it carries."),
    ("value", "The value so far."),
    ("reacting", "Whether the card is played as a reaction."),
    ("replaced", "Calls the script that this one replaces."),
];

#[derive(Default)]
pub(crate) struct Description {
    /// Plain text, to be shown as code.
    pub heading: String,
    /// Markdown.
    pub text: String,
}

impl Description {
    fn new(heading: impl Into<String>, text: impl Into<String>) -> Self {
        Self { heading: heading.into(), text: text.into() }
    }

    pub fn markdown(&self) -> String {
        let longest_run = self.heading.split(|c| c != '`').map(str::len).max().unwrap_or(0);
        let fence = "`".repeat(longest_run.max(2) + 1);
        format!("{fence}text\n{}\n{fence}\n\n{}", self.heading.trim_end(), self.text).trim_end().into()
    }
}

/// Users' text as Markdown that shows just that.
fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    for line in text.trim().lines() {
        if !escaped.is_empty() {
            escaped.push_str("  \n");
        }
        let mut chars = line.trim().chars().peekable();
        while let Some(c) = chars.next() {
            // Elsewhere a `.` or a `:` could make a link of an address, or start a numbered list.
            let ends_word = chars.peek().is_none_or(|&next| next == ' ') && !escaped.ends_with(char::is_numeric);
            let is_harmless = ",;'\"?%".contains(c) || (".:".contains(c) && ends_word);
            if c.is_ascii_punctuation() && !is_harmless {
                escaped.push('\\');
            }
            escaped.push(c);
        }
    }
    escaped
}

impl Editor {
    /// What is at a cursor, and what there is to say of it.
    pub fn hover(&self, cursor: &Span) -> Option<(Span, Description)> {
        let inquiry = self.inquire_about_word(cursor)?;
        let scalar = inquiry.document.find(|scalar| (scalar.span.start..=scalar.span.end).contains(&cursor.start));
        let step = scalar.as_ref().and_then(|(scalar, trail)| step_of(&inquiry, scalar, trail));
        // Of the words of a move, only a card says more than the table does.
        let is_move = step.is_some() && scalar.as_ref().is_some_and(|(scalar, _)| !scalar.is_script());
        let name = inquiry.name_at(cursor).filter(|name| !is_move || name.here[0].meaning.sort == Sort::Card);
        if let (Some(name), Some(study)) = (name, &inquiry.study) {
            let here = name.here.last()?;
            return Some((here.span.clone(), study.describe(&name.word, &here.meaning, here.ty.as_ref())));
        }
        let (scalar, _) = scalar?;
        if let Some(step) = step {
            let game = self.game_after(&cursor.source.name, step + 1)?;
            return Some((scalar.span, Description::new(transcript::table(&game), "")));
        }
        let (_, _, help) =
            scalar.key_of?.0.fixed_keys().find(|(key, _, help)| *key == &**scalar.text && !help.is_empty())?;
        Some((scalar.span, Description::new(&**scalar.text, *help)))
    }

    /// After so many steps of a scenario, or as many of them as can be played.
    pub(super) fn game_after(&self, scenario: &str, steps: usize) -> Option<Game> {
        let file = self.files(Treatment::mending()).location(scenario);
        Some(Scenario::read(&file).ok()?.open(steps, false, None).ok()?.0)
    }
}

/// The index of the scenario's step that a scalar is in.
fn step_of(inquiry: &Inquiry, scalar: &Scalar, trail: &[Crumb]) -> Option<usize> {
    trail.first().filter(|crumb| crumb.key == "steps" && crumb.is_fixed)?;
    step_at(&inquiry.document.root, scalar)
}

pub(super) fn step_at(scenario: &crate::content::node::Node, scalar: &Scalar) -> Option<usize> {
    scenario.get("steps")?.items().iter().rposition(|step| step.span.start <= scalar.span.start)
}

impl StudiedGame {
    /// `ty` is the type that it has where it stands, if that is known.
    pub fn describe(&self, name: &str, meaning: &Meaning, ty: Option<&Type>) -> Description {
        let rules = &self.rules;
        let typed = |ty: Option<&Type>| match ty.filter(|ty| !ty.is_unknown()) {
            Some(ty) => format!("{name}: {}", self.type_name(ty)),
            None => name.into(),
        };
        let described = match (meaning.sort, &meaning.home) {
            (Sort::Api, Home::Api(index)) => Some(self.describe_api(*index, ty)),
            (Sort::Function, Home::Scope(scope)) => {
                self.function(name, *scope).map(|found| self.describe_function(found))
            }
            (Sort::Card, _) => rules.cards.get(name).map(|card| self.describe_card(card)),
            (Sort::Field, _) => {
                let declared = rules.fields.iter().find(|field| &*field.name == name);
                declared.map(|field| {
                    let what = if field.role == Role::Printed { "A field of a card." } else { "A variable of a card." };
                    Description::new(typed(ty.or(Some(&field.ty))), format!("{what}{}", self.values_of(name)))
                })
            }
            (Sort::Option, _) => rules.options.get(name).map(|option| {
                let heading = format!("{} = {}", typed(Some(&option.ty)), constant(rules, option.value, &option.ty));
                Description::new(
                    heading,
                    escaped(option.text.as_deref().unwrap_or("An option.")) + self.values_of(name).as_str(),
                )
            }),
            (Sort::Variable, _) => rules.vars.get(name).map(|var| {
                let holder = match var.per {
                    Per::Seat => "each seat",
                    Per::Team => "each team",
                    Per::Cell => "each cell",
                    Per::Game | Per::Card => "the game",
                };
                Description::new(typed(Some(&var.ty)), format!("A variable of {holder}."))
            }),
            (Sort::Zone, _) => rules.zones.iter().find(|zone| &*zone.name == name).map(|zone| {
                let viewers = match zone.seen_by {
                    SeenBy::All => "all",
                    SeenBy::Holder => "its holder",
                    SeenBy::Others => "all but its holder",
                    SeenBy::Nobody => "nobody",
                    SeenBy::Owner => "each card's owner",
                };
                let whose = if zone.holder.is_some() { "A zone of each seat" } else { "A shared zone" };
                Description::new(typed(ty.or(Some(&Type::Zone))), format!("{whose}, seen by {viewers}."))
            }),
            (Sort::Board, _) => Some(Description::new(typed(Some(&Type::Board)), "")),
            (Sort::Kind, _) => rules.kinds.get(name).map(|kind| {
                let fields = names(kind.fields.iter().map(|&field| escaped(&rules.fields[field].name)));
                let fields = if fields.is_empty() { fields } else { format!(" It has {fields}.") };
                Description::new(typed(ty), format!("A kind of card.{fields}"))
            }),
            (Sort::Signal, _) => {
                rules.signals.get(name).map(|signal| Description::new(typed(Some(&signal.ty)), "A signal."))
            }
            (Sort::Action, _) => rules.actions.get(name).map(|action| {
                let arguments = action.play.arguments.iter().map(|argument| format!(" <{}>", argument.name));
                let text = escaped(action.text.as_deref().unwrap_or("An action."));
                Description::new(format!("{name}{}", String::from_iter(arguments)), text)
            }),
            (Sort::Ability, _) => {
                rules.origin.content.rules.get("abilities").and_then(|all| all.get(name)).map(|ability| {
                    Description::new(
                        name,
                        escaped(ability.get("text").unwrap_or(ability).text().unwrap_or("An ability.")),
                    )
                })
            }
            (Sort::Listed, Home::List(list)) => Some(Description::new(name, format!("A value of {}.", escaped(list)))),
            (Sort::Argument, _) => Some(Description::new(typed(ty), "What the player has chosen.")),
            (Sort::Local, Home::Game | Home::GivenTo(_)) => {
                GIVEN_NAMES.iter().find(|(known, _)| *known == name).map(|(_, help)| Description::new(typed(ty), *help))
            }
            _ => None,
        };
        described.unwrap_or_else(|| Description::new(typed(ty), ""))
    }

    /// Says more than an error does: the kind of a list's cards, and a record's members.
    fn type_name(&self, ty: &Type) -> String {
        match ty {
            Type::List(item) if matches!(**item, Type::Card(which) if which.kind().is_some()) => {
                format!("list of {} cards", self.rules.noun(item))
            }
            Type::Record(members) => {
                let members =
                    Vec::from_iter(members.iter().map(|(name, ty)| format!("{name}: {}", self.type_name(ty))));
                format!("#{{ {} }}", members.join(", "))
            }
            _ => self.rules.noun(ty),
        }
    }

    fn values_of(&self, list: &str) -> String {
        match self.listed_for(list) {
            values if values.is_empty() => String::new(),
            values => format!(" Its values are {}.", names(values.into_iter().map(escaped))),
        }
    }

    fn describe_api(&self, index: usize, ty: Option<&Type>) -> Description {
        let function = &API.functions[index];
        let depends_on_use = !matches!(function.returns, ApiType::Is(_));
        match ty.filter(|ty| depends_on_use && !ty.is_unknown()) {
            Some(ty) => Description::new(format!("{} -> {}", function.usage(), self.type_name(ty)), function.help),
            None => Description::new(function.signature, function.help),
        }
    }

    /// The latest of its name.
    pub fn function(&self, name: &str, scope: usize) -> Option<&FunctionNote> {
        self.notes.functions.iter().rfind(|function| function.name.text == name && function.scope == scope)
    }

    /// With a line for each set of types that it is called with, and the comment above it.
    pub fn describe_function(&self, function: &FunctionNote) -> Description {
        let heading = |types: &[Type], returns: &Type| {
            let parameter = |(index, name): (usize, &crate::syntax::tree::Name)| match types.get(index) {
                Some(ty) if !ty.is_unknown() => format!("{}: {}", name.text, self.type_name(ty)),
                _ => name.text.clone(),
            };
            let parameters = Vec::from_iter(function.parameters.iter().enumerate().map(parameter)).join(", ");
            match returns {
                Type::Unknown | Type::Unit | Type::Never => format!("fn {}({parameters})", function.name.text),
                _ => format!("fn {}({parameters}) -> {}", function.name.text, self.type_name(returns)),
            }
        };
        let scripts = function.scripts.iter().map(|&script| &self.rules.scripts[script]);
        let mut headings = indexmap::IndexSet::<_>::from_iter(scripts.map(|s| heading(&s.parameters, &s.returns)));
        if headings.is_empty() {
            headings.insert(heading(&[], &Type::Unknown));
        }
        let above = function.source.text[..function.name.at.start].rsplit('\n').skip(1);
        let mut comment = Vec::from_iter(above.map_while(|line| line.trim().strip_prefix("//")).map(str::trim));
        comment.reverse();
        Description::new(Vec::from_iter(headings).join("\n"), escaped(&comment.join(" ")))
    }

    fn describe_card(&self, card: &Card) -> Description {
        let rules = &self.rules;
        let mut paragraphs = Vec::new();
        for ability in &card.abilities {
            paragraphs.push(format!("**{}** {}", escaped(&ability.title), escaped(&ability.reminder)));
        }
        paragraphs.push(escaped(&card.text));
        let mut fields = Vec::new();
        for &(index, value) in card.values.iter().filter(|(index, _)| *index > field::ABILITIES) {
            let field = &rules.fields[index];
            if field.role == Role::Printed && !field.ty.is_unknown() {
                let value = constant(rules, value, &field.ty).replace('\n', " ");
                if !value.is_empty() {
                    fields.push(format!("- {}: {}", escaped(&field.name), escaped(&value)));
                }
            }
        }
        paragraphs.push(fields.join("\n"));
        paragraphs.retain(|paragraph| !paragraph.is_empty());
        Description::new(format!("{} ({})", card.name, rules.kinds.keys()[card.kind]), paragraphs.join("\n\n"))
    }
}
