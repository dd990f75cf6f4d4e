format: 1
players: 2
kinds:
  tile: { rotates: true, fields: { north: &edge { type: number, default: 0 }, east: *edge, south: *edge, west: *edge } }
  half: { rotates: true, fields: { north: number } }
cards:
- { id: a, kind: tile, parts: [north est, north] }
- { id: b, kind: tile, other_side: cc }
actions: { pass: {} }
# ----
# error[wrong-value]: `half` rotates, so it needs all its edges, of one type
#  --> rulesets/game/ruleset.yaml:5:3
#   |
# 5 |   half: { rotates: true, fields: { north: number } }
#   |   ^^^^
#   |
#   = help: declare `north`, `east`, `south`, `west` as words, or as numbers
#
# error[unknown-value]: this tile has no edge `est`
#  --> rulesets/game/ruleset.yaml:7:32
#   |
# 7 | - { id: a, kind: tile, parts: [north est, north] }
#   |                                ^^^^^^^^^
#   |
#   = help: did you mean `east`?
#
# error[duplicate]: `north` is in two parts
#  --> rulesets/game/ruleset.yaml:7:43
#   |
# 7 | - { id: a, kind: tile, parts: [north est, north] }
#   |                                           ^^^^^
#   |
#   = help: list each edge once
#
# error[unknown-card]: there is no card `cc`
#  --> rulesets/game/ruleset.yaml:8:36
#   |
# 8 | - { id: b, kind: tile, other_side: cc }
#   |                                    ^^
#   |
#   = help: choose from `a`, `b`
# exit status 1
