format: 1
players: 2
vars: { cup: { type: dice, per: seat, seen_by: holder } }
actions: { stop: finish() }
# ----
# error[unknown-key]: `seen_by` is not a key here
#  --> rulesets/game/ruleset.yaml:3:39
#   |
# 3 | vars: { cup: { type: dice, per: seat, seen_by: holder } }
#   |                                       ^^^^^^^
#   |
#   = help: variables are open to all, so keep a secret as cards: see Secrets in `cardwright manual rulesets`
# exit status 1
