//! One machine's shard of a study, and joining the shards.

use std::collections::BTreeMap;
use std::str::FromStr;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::counts::{Absorb, SeriesCounts};
use super::study::Study;
use crate::content::format::{Versioned, refuse_newer};
use crate::content::yaml::FORMAT;
use crate::diagnostic::{Diagnostic, Result, Source, listing};
use crate::game::fingerprint;
use crate::limits;

/// Every `of`th game, from the `index`th, which counts from 1.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Shard {
    index: u64,
    of: u64,
}

impl Shard {
    pub const WHOLE: Self = Self { index: 1, of: 1 };

    pub fn size(self, games: u64) -> u64 {
        games.saturating_sub(self.index.saturating_sub(1)).div_ceil(self.of.max(1))
    }

    pub(super) fn game(self, number: u64) -> u64 {
        number * self.of + self.index - 1
    }
}

impl FromStr for Shard {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.split_once('/').map(|(index, of)| (index.trim().parse(), of.trim().parse())) {
            Some((Ok(index), Ok(of))) if (1..=of).contains(&index) && of <= limits::SHARDS => Ok(Self { index, of }),
            _ => Err(format!("write it as in `2/8`: shards count from 1, and there may be {}", limits::SHARDS)),
        }
    }
}

/// What `sim --shard` adds to its report, under the key `shard`.
#[derive(Serialize, Deserialize)]
pub(crate) struct ShardReport {
    format: u32,
    #[serde(flatten)]
    shard: Shard,
    study: Study,
    counts: SeriesCounts,
    checksum: String,
}

impl ShardReport {
    pub fn new(shard: Shard, study: Study, counts: SeriesCounts) -> Self {
        let unsigned = Self { format: FORMAT, shard, study, counts, checksum: String::new() };
        Self { checksum: unsigned.sum_of_contents(), ..unsigned }
    }

    fn sum_of_contents(&self) -> String {
        let contents = serde_json::to_string(&(self.shard, &self.study, &self.counts)).unwrap_or_default();
        format!("{:016x}", fingerprint::of_text(&contents))
    }

    fn read(file: &Source) -> Result<Self> {
        #[derive(Deserialize)]
        struct WithShard<T> {
            shard: T,
        }
        let name = &file.name;
        let unreadable = |why: serde_json::Error| {
            refusal(format!("`{name}` is not a shard of a study"), "make shards with `sim --shard 1/4 --json`")
                .note(why.to_string())
        };
        refuse_newer(name, serde_json::from_str::<WithShard<Versioned>>(&file.text).map_err(unreadable)?.shard.format)?;
        let report = serde_json::from_str::<WithShard<Self>>(&file.text).map_err(unreadable)?.shard;
        let (played, due) = (report.counts.games, report.shard.size(report.study.games));
        if report.checksum != report.sum_of_contents() {
            Err(refusal(format!("`{name}` has been changed since `sim` wrote it"), "play that shard again").into())
        } else if played != due {
            Err(refusal(format!("`{name}` was stopped after {played} of {due} games"), "play that shard again").into())
        } else {
            Ok(report)
        }
    }

    /// The first way in which another shard is not of the same study.
    fn difference(&self, other: &Self) -> Option<String> {
        let facts = |Self { shard, study, .. }: &Self| {
            [
                ("Cardwright's version", study.version.clone()),
                ("the game", study.game.clone()),
                ("`--games`", study.games.to_string()),
                ("`--seed`", study.seed.to_string()),
                ("`--seats`", study.bots.join(",")),
                ("`--skill`", study.challenger.clone().unwrap_or("not given".into())),
                ("the number of shards", shard.of.to_string()),
                ("the list of mods and options", format!("[{}]", study.variant.join(", "))),
                ("the list of decks", format!("[{}]", study.decks.join(", "))),
                ("the fingerprint of the rules, cards and decks", study.fingerprint.clone()),
                ("the number of actions counted", study.actions.len().to_string()),
            ]
        };
        let ((what, own), (_, theirs)) = facts(self).into_iter().zip(facts(other)).find(|(a, b)| a != b)?;
        Some(format!("{what} is {theirs}, not {own}"))
    }
}

fn refusal(message: String, help: &str) -> Diagnostic {
    Diagnostic::error("wrong-shard", message).help(help)
}

/// The counts that one machine would have made. Files are read one at a time, as there may be thousands.
pub(crate) fn merge(files: impl IntoIterator<Item = Result<Arc<Source>>>) -> Result<(Study, SeriesCounts)> {
    let (mut whole, mut names) = (None::<(String, ShardReport)>, BTreeMap::new());
    for file in files {
        let file = file?;
        let (name, report) = (&file.name, ShardReport::read(&file)?);
        let Shard { index, of } = report.shard;
        if let Some((first, whole)) = &mut whole {
            if let Some(difference) = whole.difference(&report) {
                let message = format!("`{name}` is not of the same study as `{first}`: {difference}");
                return Err(refusal(message, "play every shard with the same files and flags").into());
            }
            whole.counts.absorb(&report.counts);
        }
        if let Some(earlier) = names.insert(index, name.clone()) {
            let message = format!("shard {index}/{of} is given twice, as `{earlier}` and `{name}`");
            return Err(refusal(message, "leave one out").into());
        }
        whole.get_or_insert((name.clone(), report));
    }
    let (_, ShardReport { shard: Shard { of, .. }, study, counts, .. }) =
        whole.ok_or_else(|| refusal("there is no shard to merge".into(), "name their files"))?;
    let missing: Vec<_> =
        (1..=of.min(limits::SHARDS)).filter(|index| !names.contains_key(index)).map(|i| format!("{i}/{of}")).collect();
    match missing.first() {
        Some(first) => {
            let message = format!("the study is not whole: it lacks {}", listing(&missing, 12));
            Err(refusal(message, &format!("play what is missing, as with `--shard {first}`")).into())
        }
        None => Ok((study, counts)),
    }
}
