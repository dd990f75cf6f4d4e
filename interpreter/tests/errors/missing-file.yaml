format: 1
players: 2
scripts: [rules.rhai]
# ----
# error[missing-file]: there is no file `rulesets/game/rules.rhai`
#  --> rulesets/game/ruleset.yaml:3:11
#   |
# 3 | scripts: [rules.rhai]
#   |           ^^^^^^^^^^
#   |
#   = help: check the path, or create the file
# exit status 1
