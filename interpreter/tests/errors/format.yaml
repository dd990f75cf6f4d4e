format: 2
players: 2
# ----
# error[format]: this file is in format 2, and this Cardwright reads up to format 1
#  --> rulesets/game/ruleset.yaml:1:9
#   |
# 1 | format: 2
#   |         ^
#   |
#   = help: install a newer Cardwright
# exit status 1
