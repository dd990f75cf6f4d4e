//! How a bot is named: `greedy`, `mcts:200`, a designer's `rush`, or `mcts:200+rush`.

use std::fmt;
use std::str::FromStr;

use arrayvec::ArrayString;

use super::Bot;
use crate::content::names::{composed, is_id};
use crate::diagnostic::Diagnostic;
use crate::limits;
use crate::rules::Ruleset;
use crate::rules::strategy::{BUILT_IN_PLAYERS, Strategy};

/// It is read before the game is, so whether the game has it is asked later.
pub(crate) type StrategyName = ArrayString<{ limits::BOT_NAME }>;

impl Bot {
    /// The designer's bot that it is, or that guides it.
    pub fn strategy(self, rules: &Ruleset) -> Result<Option<&Strategy>, Diagnostic> {
        let (Self::Own(name) | Self::Guided(_, name)) = self else { return Ok(None) };
        rules.strategies.get(name.as_str()).map(Some).ok_or_else(|| {
            let built_in = BUILT_IN_PLAYERS.into_iter().filter(|_| matches!(self, Self::Own(_)));
            let known = built_in.chain(rules.strategies.keys().map(|known| &**known));
            let fault = Diagnostic::error("wrong-players", format!("`{name}` is not a player of {}", rules.name()));
            fault.help("declare it under `bots`").suggest(&name, known)
        })
    }
}

fn strategy_name(name: &str) -> Result<StrategyName, String> {
    let is_sound = is_id(name) && !name.is_empty() && !BUILT_IN_PLAYERS.contains(&name);
    StrategyName::from(&composed(name)).ok().filter(|_| is_sound).ok_or_else(|| {
        format!("`{name}` is not a bot; choose `random`, `greedy`, `mcts`, `mcts:200` or one of the game's own")
    })
}

impl FromStr for Bot {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        if let Some((search, guide)) = name.split_once('+') {
            let Self::Mcts(iterations) = search.parse()? else {
                return Err(format!("only `mcts` takes a guide, as in `mcts+{guide}`"));
            };
            return Ok(Self::Guided(iterations, strategy_name(guide)?));
        }
        match (name, name.strip_prefix("mcts:")) {
            ("random", _) => Ok(Self::Random),
            ("greedy", _) => Ok(Self::Greedy),
            ("mcts", _) => Ok(Self::Mcts(None)),
            (_, Some(count)) => match count.parse() {
                Ok(count @ 1..=limits::ITERATIONS) => Ok(Self::Mcts(Some(count))),
                _ => Err(format!("`mcts:` takes from 1 to {} iterations, as in `mcts:200`", limits::ITERATIONS)),
            },
            _ => strategy_name(name).map(Self::Own),
        }
    }
}

impl fmt::Display for Bot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Random => f.write_str("random"),
            Self::Greedy => f.write_str("greedy"),
            Self::Mcts(None) => f.write_str("mcts"),
            Self::Mcts(Some(iterations)) => write!(f, "mcts:{iterations}"),
            Self::Own(name) => f.write_str(&name),
            Self::Guided(iterations, name) => write!(f, "{}+{name}", Self::Mcts(iterations)),
        }
    }
}
