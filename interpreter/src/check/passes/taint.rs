//! Which values of a ruleset's scripts may come of a secret, and where they go.
//!
//! It errs on the side of "may": a variable of a script counts as all that it is ever given, and a function's parameter
//! as all that any call passes. What is put in an open variable, or chosen openly, is a secret no more.

use rustc_hash::FxHashMap;

use crate::content::spec::SeenBy;
use crate::engine::api::{API, ApiFunction, ApiType, Effect};
use crate::rules::tree::{Builtin, Callee, LocalId, Op, Term};
use crate::rules::types::Type;
use crate::rules::{Ruleset, ScriptId};
use crate::syntax::tree::At;
use crate::table::ids::{Thing, ZoneId};
use crate::value::Value;

/// What a value may have come of, one bit each.
type Taint = u8;

const CHANCE: Taint = 1;
const HIDDEN_FACE: Taint = 1 << 1;
const SECRET_VARIABLE: Taint = 1 << 2;
const SECRET_ANSWER: Taint = 1 << 3;
const SECRET: Taint = CHANCE | HIDDEN_FACE | SECRET_VARIABLE | SECRET_ANSWER;
/// It is the secret itself, and nothing that was worked out from it.
const VERBATIM: Taint = 1 << 4;
/// It is, or it holds, a card that may be hidden. That is no secret until the card's face is read.
const HIDDEN_CARD: Taint = 1 << 5;
const OF_POOL: Taint = 1 << 6;

#[derive(Default)]
pub(in crate::check) struct SecretFlows {
    /// As in `Secrecy`.
    pub held_by_scripts: bool,
    pub picks_cards: bool,
    pub slips: Vec<Slip>,
}

/// A secret that a script copies to where all can read it.
pub(in crate::check) struct Slip {
    pub script: ScriptId,
    pub at: At,
    /// `None` for `say`.
    pub var: Option<usize>,
    /// It is an answer that was given in secret, which no script can `reveal`.
    pub is_answer: bool,
}

/// What is known of one script so far. It only grows.
#[derive(Clone, Default, PartialEq)]
struct ScriptTaint {
    locals: FxHashMap<LocalId, Taint>,
    result: Taint,
    /// What decides whether it is called.
    control: Taint,
    asks: bool,
}

/// `rules.secrecy` must say whether single cards are hidden.
pub(in crate::check) fn flows(rules: &Ruleset) -> SecretFlows {
    let mut summaries = vec![ScriptTaint::default(); rules.scripts.len()];
    for action in rules.actions.values().filter(|action| action.is_secret) {
        for &effect in &action.play.effects {
            let parameters = 0..rules.scripts[effect].parameters.len();
            summaries[effect].locals.extend(parameters.map(|place| (LocalId(place), SECRET_ANSWER | VERBATIM)));
        }
    }
    let hides_a_zone = rules.zones.iter().any(|zone| zone.seen_by != SeenBy::All);
    let hides_in_play = rules.zones.iter().any(|zone| zone.seen_by != SeenBy::All && zone.in_play);
    let mut walk = TaintWalk {
        rules,
        hides_a_zone,
        may_hide_any_card: hides_in_play || rules.secrecy.of_single_cards,
        summaries,
        has_grown: true,
        found: SecretFlows::default(),
        script: 0,
        questions: 0,
        set_before: FxHashMap::default(),
    };
    while std::mem::take(&mut walk.has_grown) {
        walk.found.slips.clear();
        (0..rules.scripts.len()).for_each(|script| walk.script(script));
    }
    walk.found
}

struct TaintWalk<'r> {
    rules: &'r Ruleset,
    hides_a_zone: bool,
    may_hide_any_card: bool,
    summaries: Vec<ScriptTaint>,
    has_grown: bool,
    found: SecretFlows,
    script: ScriptId,
    /// How many questions the walk has passed in this script, and how many it had when each variable was set.
    questions: usize,
    set_before: FxHashMap<LocalId, usize>,
}

fn holds_cards(ty: &Type) -> bool {
    matches!(ty.scalar(), Type::Card(_) | Type::Zone | Type::List(_) | Type::Record(_) | Type::Table(_))
}

fn grow(known: &mut Taint, more: Taint, has_grown: &mut bool) {
    *has_grown |= more & !*known != 0;
    *known |= more;
}

impl TaintWalk<'_> {
    fn script(&mut self, id: ScriptId) {
        self.script = id;
        self.questions = 0;
        self.set_before.clear();
        let result = self.term(&self.rules.scripts[id].tree.body, self.summaries[id].control);
        grow(&mut self.summaries[id].result, result, &mut self.has_grown);
    }

    fn set(&mut self, local: LocalId, taint: Taint) {
        self.set_before.insert(local, self.questions);
        grow(self.summaries[self.script].locals.entry(local).or_default(), taint, &mut self.has_grown);
    }

    /// `control` is what decides whether the term is worked out at all.
    fn term(&mut self, term: &Term, control: Taint) -> Taint {
        let taint = crate::stack::with_room(64 << 10, || self.operation(term, control));
        if holds_cards(&term.ty) { taint } else { taint & !(HIDDEN_CARD | OF_POOL) }
    }

    fn operation(&mut self, term: &Term, control: Taint) -> Taint {
        match &*term.op {
            Op::Constant(zone) if term.ty == Type::Zone && *zone >= 0 => self.of_zone(*zone),
            Op::Constant(_) if matches!(term.ty.scalar(), Type::Card(_)) => OF_POOL,
            Op::Local(local) => {
                let taint = self.summaries[self.script].locals.get(local).copied().unwrap_or(0);
                let has_waited = self.set_before.get(local).copied().unwrap_or(0) < self.questions;
                self.found.held_by_scripts |= has_waited && taint & SECRET != 0;
                taint
            }
            Op::As(inner) => self.term(inner, control),
            Op::Let(local, value) | Op::Set(local, value) => {
                let decided_by = if matches!(*term.op, Op::Set(..)) { control } else { 0 };
                let taint = self.term(value, control);
                self.set(*local, if decided_by == 0 { taint } else { (taint | decided_by) & !VERBATIM });
                0
            }
            Op::Return(value) => {
                let taint = self.term(value, control) | control;
                grow(&mut self.summaries[self.script].result, taint, &mut self.has_grown);
                0
            }
            Op::Block(terms) => terms.iter().fold(0, |_, term| self.term(term, control)),
            Op::If { branches, otherwise } => {
                let (mut decided_by, mut taint) = (0, 0);
                for (condition, branch) in branches {
                    decided_by |= self.term(condition, control | decided_by) & SECRET;
                    taint |= self.term(branch, control | decided_by);
                }
                (taint | self.term(otherwise, control | decided_by) | decided_by) & !VERBATIM
            }
            Op::While { condition, round } => {
                let decided_by = self.term(condition, control) & SECRET;
                self.repeated(&round.body, control | decided_by)
            }
            Op::ForNumbers { item, from, to, round, .. } => {
                let decided_by = (self.term(from, control) | self.term(to, control)) & SECRET;
                self.set(*item, decided_by);
                self.repeated(&round.body, control | decided_by)
            }
            Op::ForItems { item, list, round, .. } | Op::Each { item, list, round, .. } => {
                let items = self.term(list, control) & !VERBATIM;
                self.set(*item, items);
                items | self.repeated(&round.body, control | (items & SECRET))
            }
            Op::Call { callee, arguments, site } => {
                let given = Vec::from_iter(arguments.iter().map(|argument| self.term(argument, control)));
                match callee {
                    Callee::Api(function) => self.api(&API.functions[*function], term, &given, control),
                    Callee::Builtin(builtin) => self.builtin(builtin, term, &given, site),
                    Callee::Script(script) => self.call(*script, &given, control),
                }
            }
            _ => term.parts().into_iter().fold(0, |all, part| all | self.term(part, control)) & !VERBATIM,
        }
    }

    /// A question anywhere in a loop comes between what was set before the loop and all that the loop reads.
    fn repeated(&mut self, body: &Term, control: Taint) -> Taint {
        let is_question = |term: &Term| match &*term.op {
            Op::Call { callee: Callee::Api(function), .. } => API.functions[*function].effect == Effect::Asks,
            Op::Call { callee: Callee::Script(script), .. } => self.summaries[*script].asks,
            _ => false,
        };
        if self.summaries[self.script].asks && body.all().any(is_question) {
            self.questions += 1;
        }
        self.term(body, control) & !VERBATIM
    }

    fn question(&mut self, control: Taint) {
        self.questions += 1;
        self.found.held_by_scripts |= control & SECRET != 0;
        if !self.summaries[self.script].asks {
            self.summaries[self.script].asks = true;
            self.has_grown = true;
        }
    }

    fn of_zone(&self, zone: Value) -> Taint {
        if ZoneId::of(zone).declared(self.rules).seen_by == SeenBy::All { 0 } else { HIDDEN_CARD }
    }

    /// Of looking at the faces of some cards.
    fn of_faces(&self, cards: Taint) -> Taint {
        let may_be_hidden = cards & HIDDEN_CARD != 0 || (self.may_hide_any_card && cards & OF_POOL == 0);
        if may_be_hidden { HIDDEN_FACE } else { 0 }
    }

    fn anywhere(&self) -> Taint {
        if self.hides_a_zone { HIDDEN_CARD } else { 0 }
    }

    fn call(&mut self, script: ScriptId, given: &[Taint], control: Taint) -> Taint {
        let called = &mut self.summaries[script];
        for (place, &taint) in given[1..].iter().enumerate() {
            grow(called.locals.entry(LocalId(place)).or_default(), taint & !VERBATIM, &mut self.has_grown);
        }
        if called.asks {
            self.question(control);
        } else if !self.rules.scripts[script].profile.only_reads {
            grow(&mut called.control, control, &mut self.has_grown);
        }
        self.summaries[script].result & !VERBATIM
    }

    fn builtin(&mut self, builtin: &Builtin, term: &Term, given: &[Taint], site: &At) -> Taint {
        let all = given.iter().fold(0, |all, taint| all | taint);
        let worked_out = all & !VERBATIM;
        match builtin {
            Builtin::Field(_) | Builtin::StoredField(_) if all & HIDDEN_CARD != 0 => all | HIDDEN_FACE | VERBATIM,
            Builtin::Field(_) | Builtin::StoredField(_) | Builtin::OfKind(_) | Builtin::OnBoard(_) => {
                worked_out | self.of_faces(all)
            }
            Builtin::Variable(var) if self.rules.vars[*var].seen_by == SeenBy::All => worked_out | self.anywhere(),
            Builtin::Variable(_) => worked_out | self.anywhere() | SECRET_VARIABLE | VERBATIM,
            &Builtin::SetVariable(var) => {
                let declared = &self.rules.vars[var];
                // `quiet` is what a designer tries first for a hidden die.
                let meant_to_hide =
                    if declared.quiet && !declared.dice { SECRET } else { SECRET_VARIABLE | SECRET_ANSWER };
                if declared.seen_by == SeenBy::All {
                    self.note_slip(given[1], meant_to_hide, site, Some(var));
                }
                0
            }
            Builtin::OfSeat(first) if term.ty == Type::Zone => worked_out | self.of_zone(*first),
            Builtin::CardsOfSeats(first) => worked_out | self.of_zone(*first),
            Builtin::CardsNamed => worked_out | OF_POOL,
            Builtin::Write(_) if all & HIDDEN_CARD != 0 => worked_out | HIDDEN_FACE,
            Builtin::Write(_) if given.iter().any(|taint| taint & VERBATIM != 0) => {
                given.iter().filter(|&taint| taint & VERBATIM != 0).fold(0, |all, taint| all | taint)
            }
            Builtin::Recast { .. } => all,
            &Builtin::Suppose { question, .. } => worked_out | self.call(question, given, 0),
            _ => worked_out,
        }
    }

    fn api(&mut self, function: &ApiFunction, term: &Term, given: &[Taint], control: Taint) -> Taint {
        let all = given.iter().fold(0, |all, taint| all | taint) & !VERBATIM;
        if function.effect == Effect::Asks {
            self.question(control);
            let is_secret = function.name == "choose_secretly";
            return (all & HIDDEN_CARD) | if is_secret { SECRET_ANSWER | VERBATIM } else { 0 };
        }
        let names_field = |(takes, argument): (&ApiType, &&Term)| {
            matches!(takes, ApiType::Field | ApiType::OrderedField | ApiType::Key | ApiType::Amount)
                && argument.ty == Type::Number
        };
        match function.name {
            "roll" => CHANCE | VERBATIM,
            // A bot draws these afresh by itself.
            "sample" if all & OF_POOL != 0 => all | HIDDEN_CARD,
            "sample" => all | CHANCE,
            "pool" | "deck_list" => OF_POOL,
            "draw" => self.anywhere(),
            "cards" if function.parameters == [ApiType::Is(Type::Seat)] => all | self.anywhere(),
            "create" => {
                let is_hidden = given[0] & HIDDEN_CARD != 0 || self.rules.secrecy.of_single_cards;
                let is_copy_of_hidden = given[1] & (HIDDEN_CARD | OF_POOL) == HIDDEN_CARD;
                self.found.picks_cards |= is_hidden && ((all | control) & SECRET != 0 || is_copy_of_hidden);
                given[0] & HIDDEN_CARD
            }
            "say" => {
                self.note_slip(given[0], SECRET_VARIABLE | SECRET_ANSWER, &term.at, None);
                0
            }
            "has" | "having" | "without" => all | self.of_faces(all),
            _ if function.parameters.iter().zip(&term.parts()).any(names_field) => all | self.of_faces(given[0]),
            _ => all,
        }
    }

    fn note_slip(&mut self, value: Taint, secrets: Taint, at: &At, var: Option<usize>) {
        if value & VERBATIM != 0 && value & secrets != 0 {
            self.found.slips.push(Slip {
                script: self.script,
                at: at.clone(),
                var,
                is_answer: value & secrets & SECRET_ANSWER != 0,
            });
        }
    }
}
