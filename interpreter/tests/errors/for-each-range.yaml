format: 1
players: 2
kinds: { lot: { fields: { worth: number } } }
cards: [{ id: 'lot-{worth}', kind: lot, for_each: { worth: 1..6 } }]
actions: { stop: finish() }
# ----
# error[wrong-value]: expected a list of values, or a range with both its ends, but found `1..6`
#  --> rulesets/game/ruleset.yaml:4:60
#   |
# 4 | cards: [{ id: 'lot-{worth}', kind: lot, for_each: { worth: 1..6 } }]
#   |                                                            ^^^^
#   |
#   = help: write it as in `1..=6`
# exit status 1
