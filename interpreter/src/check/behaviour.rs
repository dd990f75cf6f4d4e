//! The scripts of cards: playing them, their reactions, triggers and modifiers. A card does what its
//! kind does, then what its abilities do, then what it says itself.

use super::Checker;
use super::arguments::with_arguments;
use super::cards::{CardInfo, collect_mentions};
use super::passes;
use super::scripts::{Constants, Gives, Setting};
use crate::content::node::{Snippet, Word};
use crate::content::spec::{ArgSpec, Behaviour, ModifierSpec, ReactionSpec, TriggerSpec};
use crate::diagnostic::Diagnostic;
use crate::rules::names::Symbol;
use crate::rules::types::{Type, Which};
use crate::rules::{Argument, Filter, Lending, Modifier, Play, Reaction, Role, Target, Trigger};
use crate::syntax::mend::CURSOR_MARK;

impl Checker {
    pub(super) fn check_behaviour(&mut self, cards: &[CardInfo]) {
        for kind in 0..self.kinds.len() {
            let behaviour = self.kinds[kind].behaviour.clone();
            let pay = self.kinds[kind].pay.clone();
            let shows = self.kinds[kind].shows.clone();
            let setting = self.setting(&behaviour, Which::Kind(kind), Constants::default(), &[]);
            let playing = setting.with("reacting", Type::Bool);
            self.rules.kinds[kind].when = behaviour.when.as_ref().map(|when| self.script(when, &playing.condition()));
            self.rules.kinds[kind].pay = pay.map(|pay| self.script(&pay, &playing));
            self.rules.kinds[kind].shows =
                shows.map(|shows| self.script(&shows, &setting.reading("`shows`", Gives::Something)));
        }
        let mut shared_mentions = rustc_hash::FxHashSet::default();
        let content = self.rules.origin.content.clone();
        for section in ["kinds", "abilities"] {
            if let Some(node) = content.rules.get(section) {
                collect_mentions(node, &mut shared_mentions);
            }
        }
        for (face, card) in cards.iter().enumerate() {
            // An editor offers every argument after `card.`.
            let has_cursor = self.notes.is_some() && card.mentions.iter().any(|name| name.contains(CURSOR_MARK));
            let is_mentioned =
                |name: &str| has_cursor || card.mentions.contains(name) || shared_mentions.contains(name);
            self.check_card(face, card, &is_mentioned);
        }
        self.scripts.card = None;
    }

    pub(super) fn setting(
        &mut self,
        behaviour: &Behaviour,
        which: Which,
        constants: Constants,
        outer: &[usize],
    ) -> Setting {
        let scopes =
            outer.iter().copied().chain(behaviour.functions.as_ref().map(|functions| self.scope(functions))).collect();
        Setting { constants, scopes, ..Setting::default() }.with("card", Type::Card(which))
    }

    fn check_card(&mut self, face: usize, card: &CardInfo, is_mentioned: &dyn Fn(&str) -> bool) {
        let kind = self.rules.cards[face].kind;
        let of_kind = self.kinds[kind].behaviour.clone();
        let kind_setting = self.setting(&of_kind, Which::Kind(kind), Constants::default(), &[]);
        let mut parts = vec![(&*of_kind, kind_setting.clone())];
        for (ability, constants) in &card.abilities {
            parts.push((ability, self.setting(ability, Which::Kind(kind), constants.clone(), &[])));
        }
        let own = self.setting(&card.behaviour, Which::Face { face, kind }, Constants::default(), &kind_setting.scopes);
        parts.push((&card.behaviour, own));
        self.scripts.card = Some(card.id.span.clone());

        let mut play = self.check_play(&parts);
        self.keep_arguments(face, &mut play, &card.id, is_mentioned);
        for (part, setting) in &parts {
            if let Some(mut reaction) = part.reacts.as_ref().and_then(|reaction| self.check_reaction(reaction, setting))
            {
                self.keep_arguments(face, &mut reaction.play, &card.id, is_mentioned);
                self.rules.cards[face].reactions.push(reaction);
            }
            for (signal, trigger) in part.on.iter() {
                let trigger = self.check_trigger(signal, trigger, setting);
                self.rules.cards[face].triggers.extend(trigger);
            }
            for (name, modifier) in part.modifiers() {
                let Some(checked) = self.check_modifier(name, modifier, setting) else { continue };
                let loan = Lending(checked.filter);
                self.rules.cards[face].modifiers.push(checked);
                modifier.lends.iter().for_each(|ability| self.lend(face, ability, loan));
            }
        }
        let only_reacts = parts.iter().any(|(part, _)| part.reacts.is_some())
            && play.effects.is_empty()
            && parts[1..].iter().all(|(part, _)| part.args.is_empty());
        self.rules.cards[face].play = (!only_reacts).then_some(play);
    }

    /// Checks a kind or an ability as if some card had it, and gives the ways in which that card could be played.
    pub(super) fn check_without_card(&mut self, part: &Behaviour, which: Which, constants: Constants) -> Vec<Play> {
        let setting = self.setting(part, which, constants, &[]);
        let mut plays = vec![self.check_play(&[(&Behaviour::default(), setting.clone()), (part, setting.clone())])];
        let reaction = part.reacts.as_ref().and_then(|reaction| self.check_reaction(reaction, &setting));
        plays.extend(reaction.map(|reaction| reaction.play));
        for (signal, trigger) in part.on.iter() {
            self.check_trigger(signal, trigger, &setting);
        }
        for (name, modifier) in part.modifiers() {
            self.check_modifier(name, modifier, &setting);
        }
        plays
    }

    /// `parts` are the kind, the abilities and the card. A later part's argument takes the place of an
    /// earlier one of its name, and the card's effect that of the kind.
    fn check_play(&mut self, parts: &[(&Behaviour, Setting)]) -> Play {
        let mut declared: Vec<(&Word, &ArgSpec, &Setting)> = Vec::new();
        // How many arguments each part's effect is given: its own, and those of the parts before it.
        let mut argument_counts = Vec::new();
        for (part, setting) in parts {
            for (name, argument) in part.args.iter() {
                match declared.iter().position(|(known, ..)| known.text == name.text) {
                    Some(index) => declared[index] = (name, argument, setting),
                    None => declared.push((name, argument, setting)),
                }
            }
            argument_counts.push(declared.len());
        }
        let mut play = Play::default();
        let after = |setting: &Setting, arguments: &[Argument]| {
            with_arguments(&setting.with("reacting", Type::Bool), arguments)
        };
        for (name, argument, setting) in declared {
            let argument = self.check_argument(name, argument, &after(setting, &[]), &play.arguments);
            play.arguments.push(argument);
        }
        let (of_kind, _) = parts[0];
        let (of_card, _) = parts[parts.len() - 1];
        for (index, (part, setting)) in parts.iter().enumerate() {
            let is_kind = index == 0;
            let is_card = index == parts.len() - 1;
            // A kind's `when` is kept with the kind.
            if !is_kind && let Some(when) = &part.when {
                play.conditions.push(self.script(when, &after(setting, &[]).condition()));
            }
            let Some(effect) = &part.effect else { continue };
            let setting = after(setting, &play.arguments[..argument_counts[index]]);
            if is_card {
                // It runs before the abilities' effects, as the kind's would have.
                play.effects.insert(0, self.script_over(effect, &setting, of_kind.effect.as_ref()));
            } else if !is_kind || of_card.effect.is_none() {
                play.effects.push(self.script(effect, &setting));
            }
        }
        play
    }

    /// A played card keeps an argument that its scripts read as `card.name`.
    fn keep_arguments(&mut self, face: usize, play: &mut Play, id: &Word, is_mentioned: &dyn Fn(&str) -> bool) {
        let kind = self.rules.cards[face].kind;
        for argument in &mut play.arguments {
            // A fixed list, so that no addition to the API changes what `card.name` means.
            let is_taken = matches!(&*argument.name, "owner" | "holder" | "cell" | "host")
                || self.kinds[kind].declared.contains_key(&argument.name);
            if is_mentioned(&argument.name) && !is_taken && argument.several.is_none() {
                let name = Word { text: argument.name.clone(), span: id.span.clone() };
                let field = self.field(&name, argument.ty.clone(), Role::Argument);
                self.add_own_field(face, kind, field);
                argument.kept = Some(field);
            }
        }
    }

    /// `subject` is the type of what `of` picks among, if there is such a thing.
    fn check_filter(
        &mut self,
        of: Option<&Snippet>,
        when: Option<&Snippet>,
        subject: Option<&Type>,
        setting: &Setting,
    ) -> Filter {
        let of = of.and_then(|of| {
            let Some(subject) = subject.filter(|subject| subject.depth() == 0) else {
                let fault = Diagnostic::error("type-mismatch", "there is nothing here for `of` to be about");
                self.report(fault.at(&of.span).help("write a condition with `when` instead"));
                return None;
            };
            let mut of_card = setting.reading("`of`", Gives::Is(subject.widened().list()));
            of_card.parameters.truncate(1);
            Some(self.script(of, &of_card))
        });
        let plainly_of = of.and_then(|of| passes::subject::of(&self.rules.scripts[of].tree.body));
        Filter { of, plainly_of, when: when.map(|when| self.script(when, &setting.condition())) }
    }

    /// The signal, the setting of scripts that hear it, and the type of its first value.
    fn hearing(&mut self, name: &Word, setting: &Setting) -> Option<(usize, Setting, Option<Type>)> {
        let signal = self.signal(name, || name.span.clone())?;
        self.rules.names.note_use(Symbol::Signal(signal), &name.span);
        let ty = self.rules.signals[signal].ty.clone();
        let subject = if let Type::Record(members) = &ty { members.first().map(|(_, ty)| ty.clone()) } else { None };
        Some((signal, setting.with("signal", ty), subject))
    }

    pub(super) fn check_trigger(&mut self, name: &Word, trigger: &TriggerSpec, setting: &Setting) -> Option<Trigger> {
        let (signal, setting, subject) = self.hearing(name, setting)?;
        self.rules.signals[signal].heard = true;
        let filter = self.check_filter(trigger.of.as_ref(), trigger.when.as_ref(), subject.as_ref(), &setting);
        if trigger.anywhere && self.rules.signals[signal].card_places().next().is_none() {
            let fault =
                Diagnostic::error("type-mismatch", format!("`{name}` is not about a card, so `anywhere` cannot hold"));
            self.report(fault.at(&name.span).help("remove `anywhere`, or let the signal carry the card"));
        }
        let TriggerSpec { anywhere, order, .. } = *trigger;
        Some(Trigger { signal, filter, effect: self.script(&trigger.effect, &setting), anywhere, order, loan: None })
    }

    fn check_reaction(&mut self, reaction: &ReactionSpec, setting: &Setting) -> Option<Reaction> {
        let (signal, setting, subject) = self.hearing(&reaction.to, setting)?;
        self.rules.signals[signal].answered = true;
        if self.rules.known_zones.hand.is_none() {
            let fault =
                Diagnostic::error("unknown-zone", "a reaction is played from the zone `hand`, which this game lacks");
            self.report(
                fault.at(&reaction.to.span).help("declare `hand: { per: seat, seen_by: holder }` under `zones`"),
            );
        }
        let filter = self.check_filter(reaction.of.as_ref(), reaction.when.as_ref(), subject.as_ref(), &setting);
        let arguments = self.check_arguments(&reaction.args, &setting);
        let effects = vec![self.script(&reaction.effect, &with_arguments(&setting, &arguments))];
        Some(Reaction { signal, filter, play: Play { conditions: Vec::new(), arguments, effects } })
    }

    pub(super) fn check_modifier(
        &mut self,
        name: &Word,
        modifier: &ModifierSpec,
        setting: &Setting,
    ) -> Option<Modifier> {
        let field = self.find_field(Which::Any, name).filter(|&field| field >= crate::rules::field::ABILITIES);
        if !self.rules.modifiable.contains_key(&name.text) {
            self.require_one_meaning(Which::Any, name, || name.span.clone());
        }
        let (target, ty, about) = match (self.rules.modifiable.get_full(&name.text), field) {
            (Some((index, _, function)), _) => {
                if let Some(written) = self.functions.find(&[], name) {
                    self.rules.names.note_use(Symbol::Function(written), &name.span);
                }
                (Target::Function(index), function.returns.clone(), function.parameters.clone())
            }
            (None, Some(field)) => {
                self.rules.fields[field].modified = true;
                self.rules.names.note_use(Symbol::Field(field), &name.span);
                (Target::Field(field), self.rules.fields[field].ty.clone(), vec![("it".into(), Type::CARD)])
            }
            (None, None) => {
                let fields = self.rules.fields[crate::rules::field::ABILITIES..].iter().map(|field| &field.name);
                let fault = Diagnostic::error(
                    "unknown-field",
                    format!("`{name}` is neither a card's field nor a modifiable function"),
                );
                let fault = match self.functions.find(&[], name) {
                    Some(_) => fault.help("list the function under `modifiable`, with the types of its parameters"),
                    None => fault.suggest(name, fields.chain(self.rules.modifiable.keys())),
                };
                self.report(fault.at(&name.span));
                return None;
            }
        };
        let mut setting = setting.with("value", ty.clone());
        setting.parameters.extend(about.iter().cloned());
        let filter =
            self.check_filter(modifier.of.as_ref(), modifier.when.as_ref(), about.first().map(|(_, ty)| ty), &setting);
        let to = self.new_value(name, modifier, target)?;
        let to = self.script(&to, &setting.reading("a modifier", Gives::Is(ty)));
        if modifier.anywhere && !matches!(about.first(), Some((_, Type::Card(_)))) {
            let fault =
                Diagnostic::error("type-mismatch", format!("`{name}` is not about a card, so `anywhere` cannot hold"));
            self.report(fault.at(&name.span).help("remove `anywhere`"));
        }
        if modifier.anywhere && !self.rules.modified_anywhere.contains(&target) {
            self.rules.modified_anywhere.push(target);
        }
        Some(Modifier { target, filter, to, anywhere: modifier.anywhere, order: modifier.order, loan: None })
    }
}
