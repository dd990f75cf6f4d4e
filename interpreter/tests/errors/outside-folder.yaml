format: 1
players: 2
scripts: [../rules.rhai]
# ----
# error[outside-folder]: `../rules.rhai` lies outside the folder of the file that names it
#  --> rulesets/game/ruleset.yaml:3:11
#   |
# 3 | scripts: [../rules.rhai]
#   |           ^^^^^^^^^^^^^
#   |
#   = help: copy the file into that folder
# exit status 1
