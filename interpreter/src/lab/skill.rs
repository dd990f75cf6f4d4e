//! How much skill matters: the same deal is played twice, the second time with a stronger bot in one seat.

use serde::{Deserialize, Serialize};

use super::counting::GameResult;
use super::counts::{Absorb, Moments, merge_fields};
use super::findings::{FEWEST, Finding};
use super::page::{ReportRow, Section, Unit};
use super::report::games;
use super::stats::{Interval, Z95};
use crate::table::ids::Seat;
use crate::value::Value;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct SkillCounts {
    games: u64,
    wins: u64,
    /// Of the usual bot, in the same seat.
    usual_wins: u64,
    /// The games that only one of the two won.
    changed: u64,
    extra_score: Moments,
}
merge_fields!(SkillCounts { games, wins, usual_wins, changed, extra_score });

impl SkillCounts {
    pub(super) fn add(&mut self, seat: Seat, challenged: &GameResult, usual: &GameResult) {
        let (won, usually_won) = (challenged.winners.contains(seat), usual.winners.contains(seat));
        self.games += 1;
        self.wins += u64::from(won);
        self.usual_wins += u64::from(usually_won);
        self.changed += u64::from(won != usually_won);
        if let Some((score, usual)) = challenged.score(seat).zip(usual.score(seat)) {
            self.extra_score.add(Value::saturating_sub(score, usual));
        }
    }
}

#[derive(Serialize)]
pub(crate) struct SkillReport {
    bot: String,
    games: u64,
    win_rate: Interval,
    usual_win_rate: Interval,
    extra_wins: Interval,
    extra_score: Option<Interval>,
}

impl SkillReport {
    pub(super) fn new(bot: &str, counts: &SkillCounts) -> Option<Self> {
        let (games, extra) = (counts.games as f64, counts.wins as f64 - counts.usual_wins as f64);
        // Agresti and Min's interval for paired shares, which does not shrink to nothing when no result changed.
        let variance = counts.changed as f64 + 1.0 - extra * extra / (games + 2.0);
        let (middle, margin) = (extra / (games + 2.0), Z95 * variance.sqrt() / (games + 2.0));
        let estimate = extra / games;
        let extra_wins = Interval::new(estimate, estimate.min(middle - margin), estimate.max(middle + margin));
        (counts.games > 0).then(|| Self {
            bot: bot.into(),
            games: counts.games,
            win_rate: Interval::share(counts.wins, counts.games),
            usual_win_rate: Interval::share(counts.usual_wins, counts.games),
            extra_wins: extra_wins.within(1.0),
            extra_score: (counts.extra_score.count > 0).then(|| Interval::mean(&counts.extra_score)),
        })
    }

    pub(super) fn finding(&self, lowest_wins: bool) -> Finding {
        let (bot, played) = (&self.bot, games(self.games));
        let [rate, usual] = [self.win_rate, self.usual_win_rate].map(|rate| Unit::Share.show(rate.estimate));
        let figures = format!("`{bot}` wins {rate} of {played}, where the usual bot wins {usual} from the same seats");
        let better_score =
            self.extra_score.filter(|extra| if lowest_wins { extra.high < 0.0 } else { extra.low > 0.0 });
        if self.games < FEWEST {
            Finding::new("too-few", format!("Too few games to tell if skill matters: {figures}."))
        } else if self.extra_wins.low > 0.0 {
            Finding::new("skill", format!("Skill matters: {figures}."))
        } else if self.extra_wins.high < 0.0 {
            Finding::new("no-skill", format!("`{bot}` is the weaker here, so it tells nothing of skill: {figures}."))
        } else if let Some(extra) = better_score {
            let points = Unit::Change.show(extra.estimate);
            Finding::new("skill", format!("Skill shows in the score ({points}), but not clearly in wins: {figures}."))
        } else {
            let text =
                format!("No gain from skill was seen: {figures}. Luck may decide, or the bot may miss the skill.");
            Finding::new("no-skill", text)
        }
    }

    pub(super) fn section(&self) -> Section {
        let row = |name: &str, figure, unit| ReportRow::measuring([name.to_string()], figure, unit);
        let rows = [
            row(&format!("{} wins", self.bot), self.win_rate, Unit::Share),
            row("the usual bot wins", self.usual_win_rate, Unit::Share),
            row("gain in wins", self.extra_wins, Unit::Points),
        ];
        let score = self.extra_score.map(|extra| row("change of score", extra, Unit::Change));
        Section::new(["Skill", "figure", "95% interval"], rows.into_iter().chain(score))
            .noting("Each deal is played twice, once with the stronger bot in a seat. It takes each seat in turn.")
    }
}
