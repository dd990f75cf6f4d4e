format: 1
players: 2
kinds: { lot: { fields: { worth: number } } }
cards: [{ id: 'lot-{worth}', kind: lot, for_each: { worth: 1..6 } }]
actions: { stop: finish() }
# ----
# error[wrong-value]: expected a list of values, but found `1..6`
#  --> rulesets/game/ruleset.yaml:4:60
#   |
# 4 | cards: [{ id: 'lot-{worth}', kind: lot, for_each: { worth: 1..6 } }]
#   |                                                            ^^^^
#   |
#   = help: write them out, as in `[1, 2, 3]`
# exit status 1
