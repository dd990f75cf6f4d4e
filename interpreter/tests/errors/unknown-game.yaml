format: 1
extends: harts
# ----
# error[unknown-game]: there is no game `harts`
#  --> rulesets/game/ruleset.yaml:2:10
#   |
# 2 | extends: harts
#   |          ^^^^^
#   |
#   = help: did you mean `hearts`?
# exit status 1
