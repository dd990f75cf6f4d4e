//! Scenarios: a table laid out by hand, some moves, and what must then be true. Each has a snapshot, the
//! transcript of its last accepted run. `docs/scenarios.md` describes both for users.

pub(crate) mod audit;
pub(crate) mod coverage;
pub(crate) mod editions;
pub(crate) mod find;
pub(crate) mod question;
pub(crate) mod run;
pub(crate) mod snapshot;
#[cfg(test)]
mod tests;
pub(crate) mod transcript;
mod twins;
pub(crate) mod write;

use serde::Deserialize;

use crate::content::files::Location;
use crate::content::node::{Node, Snippet, Word};
use crate::content::{de, yaml};
use crate::diagnostic::{Diagnostic, Result, Span};
use crate::game::header::Header;

pub(crate) struct Scenario {
    pub header: Header,
    /// The folders that the header's names stand for.
    pub game: Location,
    pub mods: Vec<Location>,
    /// Where its file lies.
    pub folder: Location,
    /// Of the built-in files, if it names one.
    pub edition: Option<usize>,
    pub steps: Vec<Step>,
}

pub(crate) enum Step {
    Move {
        seat: Word,
        text: Word,
    },
    /// The seat to move must be refused this, for a reason that holds the words.
    Illegal {
        text: Word,
        because: Option<Word>,
    },
    Expect(Snippet),
    /// The game must be over, and won by just these seats.
    Winners(Node),
    Audit(audit::Audit, Span),
}

#[derive(Deserialize)]
struct ScenarioBody {
    edition: Option<Node>,
    #[serde(default)]
    steps: Vec<Node>,
    #[serde(rename = "about")]
    _about: Option<String>,
}

impl Scenario {
    /// Its built-in files are those of the edition that it names, or else of the one that goes with `file`.
    pub fn read(file: &Location) -> Result<Self> {
        let (header, body) = Header::split(yaml::parse_document(&file.source()?)?, &["about", "edition", "steps"])?;
        let body: ScenarioBody = de::read(&body)?;
        let steps = body.steps.iter().map(Step::read).collect::<Result<_>>()?;
        let edition = body.edition.map(|named| editions::read_number(&named, file)).transpose()?;
        let folder = file.parent().in_edition(edition.unwrap_or(file.edition()));
        let (game, mods) = (header.find_game(&folder)?, header.find_mods(&folder)?);
        Ok(Self { header, game, mods, folder, edition, steps })
    }

    fn expressions(&self) -> impl Iterator<Item = &Snippet> {
        self.steps.iter().filter_map(|step| if let Step::Expect(expression) = step { Some(expression) } else { None })
    }
}

impl Step {
    fn read(node: &Node) -> Result<Self> {
        let mut keys = node.entries().into_iter().flatten().filter(|(key, _)| &***key != "because");
        let Some((key, value)) = keys.next() else {
            let help = "write `- p1: a move`, `- illegal: a move`, `- expect: a condition` or `- winners: [p1]`";
            return Err(node.mismatch("a step").help(help).into());
        };
        let is_seat = key.strip_prefix('p').is_some_and(|number| number.parse::<u8>().is_ok());
        let step = match &**key {
            "illegal" => {
                Self::Illegal { text: de::read(value)?, because: node.get("because").map(de::read).transpose()? }
            }
            "expect" => Self::Expect(de::read(value)?),
            "winners" => Self::Winners(value.clone()),
            "audit" => Self::Audit(de::read(value)?, value.span.clone()),
            _ if is_seat => {
                Self::Move { seat: Word { text: key.clone(), span: value.key_span() }, text: de::read(value)? }
            }
            _ => return Err(de::unknown_key(key, value, &["p1", "p2", "illegal", "expect", "winners", "audit"]).into()),
        };
        let stray = node.get("because").filter(|_| &**key != "illegal");
        if let Some(extra) = keys.next().map(|(_, extra)| extra).or(stray) {
            let fault = Diagnostic::error("unknown-key", "a step does one thing").at(&extra.key_span());
            return Err(fault.help("start each step with `- `; only `illegal` takes a second key, `because`").into());
        }
        Ok(step)
    }
}
