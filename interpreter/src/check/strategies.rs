//! The designer's own bots.

use super::Checker;
use super::arguments::with_arguments;
use super::scripts::{Gives, Setting};
use crate::content::de::Named;
use crate::content::node::Word;
use crate::content::spec::BotSpec;
use crate::diagnostic::Diagnostic;
use crate::limits;
use crate::rules::domain;
use crate::rules::names::Symbol;
use crate::rules::strategy::{BUILT_IN_PLAYERS, Strategy};
use crate::rules::types::Type;

impl Checker {
    pub(super) fn check_strategies(&mut self, bots: &Named<BotSpec>) {
        let rating = Setting::default().reading("a bot's rating", Gives::Is(Type::Decimal));
        for (name, bot) in bots.iter() {
            self.check_name_of_bot(name);
            if bot.position.is_none() && bot.moves.is_empty() {
                let fault = Diagnostic::error("missing-key", format!("the bot `{name}` rates nothing")).at(&name.span);
                self.report(fault.help("add `position:` with a number, or `moves:` with one for each action"));
            }
            let mut moves = vec![None; self.rules.actions.len()];
            for (verb, script) in bot.moves.iter() {
                let Some((index, _, action)) = self.rules.actions.get_full(&verb.text) else {
                    let fault = Diagnostic::error("unknown-value", format!("`{verb}` is not an action")).at(&verb.span);
                    self.faults.push(fault.suggest(verb, self.rules.actions.keys()));
                    continue;
                };
                let (setting, text) = (with_arguments(&rating, &action.play.arguments), action.verb);
                self.rules.names.note_use(Symbol::Listed { domain: domain::ACTION, text }, &verb.span);
                moves[index] = Some(self.script(script, &setting));
            }
            let position = bot.position.as_ref().map(|script| self.script(script, &rating));
            self.rules.strategies.insert(name.text.clone(), Strategy { moves, position });
        }
    }

    fn check_name_of_bot(&mut self, name: &Word) {
        self.require_word(name);
        if BUILT_IN_PLAYERS.contains(&&**name) {
            let fault = Diagnostic::error("duplicate", format!("every game already has the player `{name}`"));
            self.report(fault.at(&name.span).help("choose another name"));
        } else if name.len() > limits::BOT_NAME {
            let fault = Diagnostic::error("limit", format!("a bot's name may take {} bytes", limits::BOT_NAME));
            self.report(fault.at(&name.span).help("choose a shorter one"));
        }
    }
}
