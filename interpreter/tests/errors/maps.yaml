format: 1
players: 2
boards:
  island:
    places:
      york: { at: [1, 2], size: 3 }
      leeds: { at: [4, 2], size: 2 }
      hull: { size: big }
    routes:
    - york leeds hul
    - york leeds
    - leeds york
    - york york
    - york
  field: { square: [3, 3], routes: ring }
actions: { pass: {} }
# ----
# error[wrong-board]: other places have a position, and `hull` has none
#  --> rulesets/game/ruleset.yaml:8:7
#   |
# 8 |       hull: { size: big }
#   |       ^^^^
#   |
#   = help: give it one, as in `at: [120, 80]`
#
# error[wrong-value]: expected a whole number, but found `big`
#  --> rulesets/game/ruleset.yaml:8:21
#   |
# 8 |       hull: { size: big }
#   |                     ^^^
#   |
#   = help: write it in digits, as in `3`
#
# error[unknown-place]: this map has no place `hul`
#   --> rulesets/game/ruleset.yaml:10:18
#    |
# 10 |     - york leeds hul
#    |                  ^^^
#    |
#    = help: did you mean `hull`?
#
# error[duplicate]: there is already a route `leeds-york`
#   --> rulesets/game/ruleset.yaml:12:13
#    |
# 11 |     - york leeds
#    |            ----- the first is here
# 12 |     - leeds york
#    |             ^^^^
#    |
#    = help: remove one; or, for two side by side, write `{ joins: leeds york, id: leeds-york-2 }`
#
# error[wrong-board]: this route leads from `york` to itself
#   --> rulesets/game/ruleset.yaml:13:12
#    |
# 13 |     - york york
#    |            ^^^^
#    |
#    = help: name two different places
#
# error[wrong-board]: a route needs two places
#   --> rulesets/game/ruleset.yaml:14:7
#    |
# 14 |     - york
#    |       ^^^^
#    |
#    = help: write `- york leeds`, or `- { joins: york leeds, length: 2 }`; or `routes: track`
#
# error[wrong-board]: the board `field` has `routes`, but no `places`
#   --> rulesets/game/ruleset.yaml:15:3
#    |
# 15 |   field: { square: [3, 3], routes: ring }
#    |   ^^^^^
#    |
#    = help: list them under `places`
# exit status 1
