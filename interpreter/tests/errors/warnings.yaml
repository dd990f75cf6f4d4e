format: 1
players: 2
kinds: { beast: { fields: { age: { type: number, default: 1 } } } }
cards: [{ id: hare, kind: beast }]
signals: { dawn: {} }
actions: { a: finish() }
functions: fn tidy() {}
setup: debug(0)
# ----
# warning[unused-field]: no card fills `age`, and no script reads it
#  --> rulesets/game/ruleset.yaml:3:29
#   |
# 3 | kinds: { beast: { fields: { age: { type: number, default: 1 } } } }
#   |                             ^^^
#   |
#   = help: remove it
#
# warning[unused-card]: no script brings `hare` into the game
#  --> rulesets/game/ruleset.yaml:4:15
#   |
# 4 | cards: [{ id: hare, kind: beast }]
#   |               ^^^^
#   |
#   = help: deal it from `pool`, or `create("hare")`
#
# warning[unused-signal]: nothing raises `dawn`
#  --> rulesets/game/ruleset.yaml:5:12
#   |
# 5 | signals: { dawn: {} }
#   |            ^^^^
#   |
#   = help: remove it, or call `raise("dawn")`
#
# warning[unused-function]: nothing calls `tidy`
#  --> rulesets/game/ruleset.yaml:7:15
#   |
# 7 | functions: fn tidy() {}
#   |               ^^^^
#   |
#   = help: remove it, or call it: `turn` and `setup` are keys, as in `turn: tidy()`
# exit status 0
