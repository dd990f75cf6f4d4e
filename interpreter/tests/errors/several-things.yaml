format: 1
players: 2
actions:
  one: { args: { die: { from: 1..=6, when: die > 2 } } }
  both: { args: { dice: { from: 1..=6, count: 2, max: 3 } } }
  after: { args: { dice: { from: 1..=6, min: 1 }, bonus: 0..=dice.len } }
# ----
# error[wrong-value]: `when` is for a list, and `die` is one thing
#  --> rulesets/game/ruleset.yaml:4:44
#   |
# 4 |   one: { args: { die: { from: 1..=6, when: die > 2 } } }
#   |                                            ^^^^^^^
#   |
#   = help: narrow `from` with `filter`, or add `min` to let the player pick several
#
# error[wrong-value]: `dice` has a `count`, and so no `min` or `max`
#  --> rulesets/game/ruleset.yaml:5:55
#   |
# 5 |   both: { args: { dice: { from: 1..=6, count: 2, max: 3 } } }
#   |                                                       ^
#   |
#   = help: keep one or the other
#
# error[wrong-value]: the choices for `bonus` cannot depend on the list `dice`
#  --> rulesets/game/ruleset.yaml:6:58
#   |
# 6 |   after: { args: { dice: { from: 1..=6, min: 1 }, bonus: 0..=dice.len } }
#   |                                                          ^^^^^^^^^^^^
#   |
#   = help: put `bonus` first, or test `dice` in the `when` of a list
# exit status 1
