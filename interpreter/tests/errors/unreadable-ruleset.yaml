format: 1
players: 2
actions: { wait: {} }
turn: { actions: 3 }
# ----
# error[wrong-value]: expected a script here; put it in single quotes if it starts with a bracket or holds `: `
#  --> rulesets/game/ruleset.yaml:4:1
#   |
# 4 | turn: { actions: 3 }
#   | ^^^^
# exit status 1
