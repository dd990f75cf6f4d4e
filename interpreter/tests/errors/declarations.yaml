format: 1
players: 2
boards:
  flat: {}
  small: { square: [2, 2], map: ". ." }
vars:
  default: 1
  tally: { type: numbres }
acions: { a: finish() }
# ----
# error[wrong-board]: the board `flat` needs exactly one shape
#  --> rulesets/game/ruleset.yaml:4:3
#   |
# 4 |   flat: {}
#   |   ^^^^
#   |
#   = help: write `square: [columns, rows]`, `hex: radius`, `places`, or `open: square` (which takes no map)
#
# error[wrong-board]: this map has 1 row, and the board 2
#  --> rulesets/game/ruleset.yaml:5:34
#   |
# 5 |   small: { square: [2, 2], map: ". ." }
#   |                                  ^^^
#   |
#   = help: after `map: |` give each row a line and each cell a word: `.` for a plain cell, `-` for none
#
# error[reserved-word]: Rhai reserves the word `default`, so no script could use this
#  --> rulesets/game/ruleset.yaml:7:3
#   |
# 7 |   default: 1
#   |   ^^^^^^^
#   |
#   = help: choose another name, such as `default_value`
#
# error[unknown-type]: `numbres` is not a type
#  --> rulesets/game/ruleset.yaml:8:18
#   |
# 8 |   tally: { type: numbres }
#   |                  ^^^^^^^
#   |
#   = help: did you mean `numbers`?
#
# error[unknown-key]: `acions` is not a key here
#  --> rulesets/game/ruleset.yaml:9:1
#   |
# 9 | acions: { a: finish() }
#   | ^^^^^^
#   |
#   = help: did you mean `actions`?
# exit status 1
