format: 1
players: 2
boards: { field: { square: 3, seen_by: holder } }
zones: { pile: { seen_by: all, count: 0 }, tricks: { per: team, seen_by: all } }
vars:
  code: { seen_by: holder }
  purse: { per: seat, seen_by: owner }
actions: { stop: finish() }
# ----
# error[wrong-value]: `field` is shared, and so has no holder
#  --> rulesets/game/ruleset.yaml:3:11
#   |
# 3 | boards: { field: { square: 3, seen_by: holder } }
#   |           ^^^^^
#   |
#   = help: add `per: seat`, or let it be seen by `all` or `nobody`
#
# error[limit]: a row has from 1 to 100 zones
#  --> rulesets/game/ruleset.yaml:4:10
#   |
# 4 | zones: { pile: { seen_by: all, count: 0 }, tricks: { per: team, seen_by: all } }
#   |          ^^^^
#   |
#   = help: change its `count`
#
# error[wrong-value]: `tricks` is `per: team`, and no team is fixed
#  --> rulesets/game/ruleset.yaml:4:44
#   |
# 4 | zones: { pile: { seen_by: all, count: 0 }, tricks: { per: team, seen_by: all } }
#   |                                            ^^^^^^
#   |
#   = help: list each team's seats, as in `teams: { Us: [p1, p3], Them: [p2, p4] }`
#
# error[wrong-value]: `code` is shared, and so has no holder
#  --> rulesets/game/ruleset.yaml:6:3
#   |
# 6 |   code: { seen_by: holder }
#   |   ^^^^
#   |
#   = help: add `per: seat`, or let it be seen by `all` or `nobody`
#
# error[wrong-value]: only a card has an owner
#  --> rulesets/game/ruleset.yaml:7:3
#   |
# 7 |   purse: { per: seat, seen_by: owner }
#   |   ^^^^^
#   |
#   = help: write `seen_by: holder`
# exit status 1
