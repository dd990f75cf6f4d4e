format: 1
players: 2
zones: { hand: { per: seat, seen_by: holder, shows: [suite], covers: [name] } }
kinds: { plain: { fields: { suit: text } } }
vars:
  cup: { type: dice, per: seat, secret: true }
actions: { stop: finish() }
# ----
# error[unknown-field]: no card has a printed field `suite`
#  --> rulesets/game/ruleset.yaml:3:54
#   |
# 3 | zones: { hand: { per: seat, seen_by: holder, shows: [suite], covers: [name] } }
#   |                                                      ^^^^^
#   |
#   = help: did you mean `suit`?
#
# error[wrong-value]: whoever sees a card knows its `name`
#  --> rulesets/game/ruleset.yaml:3:71
#   |
# 3 | zones: { hand: { per: seat, seen_by: holder, shows: [suite], covers: [name] } }
#   |                                                                       ^^^^
#   |
#   = help: hide the cards with `seen_by`, and list what it `shows`
#
# error[unknown-key]: `secret` is not a key here
#  --> rulesets/game/ruleset.yaml:6:33
#   |
# 6 |   cup: { type: dice, per: seat, secret: true }
#   |                                 ^^^^^^
#   |
#   = help: write `seen_by: holder` or `seen_by: nobody`: see `cardwright manual secrets`
# exit status 1
