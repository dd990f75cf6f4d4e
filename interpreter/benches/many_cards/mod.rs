//! A game with any number of scripted cards.

use std::fmt::Write;

pub const RULESET: &str = "format: 1\nextends: skirmish\nsets: [many]\n";
const COLUMNS: [&str; 9] =
    ["id", "kind", "cost", "power", "health", "amount", "text", "on.entered.effect", "modifies.power.to"];

/// No two cards have the same scripts, so nothing is checked once for all.
fn card(n: usize) -> [String; 9] {
    [
        format!("card-{n}"),
        "creature".into(),
        (n % 7).to_string(),
        (n % 5).to_string(),
        (1 + n % 6).to_string(),
        (1 + n % 3).to_string(),
        format!("Number {n} deals {{amount}} damage to weak enemies."),
        format!("for foe in creatures(me.next).filter(|c| c.power < {n}) {{ hurt(foe, card.amount); }}"),
        format!("value + min(creatures(me).len, {n})"),
    ]
}

pub fn yaml(cards: usize) -> String {
    (0..cards).map(card).fold("format: 1\ncards:\n".into(), |mut all, [id, kind, cost, power, health, amount, text, effect, to]| {
        _ = write!(
            all,
            "- id: {id}\n  kind: {kind}\n  cost: {cost}\n  power: {power}\n  health: {health}\n  amount: {amount}\n  \
            text: {text}\n  on: {{ entered: {{ effect: '{effect}' }} }}\n  modifies: {{ power: {{ to: '{to}' }} }}\n"
        );
        all
    })
}

pub fn csv(cards: usize) -> String {
    (0..cards).map(card).fold(COLUMNS.join(",") + "\n", |all, cells| all + "\"" + cells.join("\",\"").as_str() + "\"\n")
}
