format: 1
players: 2
options: { hand_size: 3 }
zones:
  deck: { per: seat, seen_by: nobody }
  hand: { per: seat, seen_by: holder }
kinds:
  beast:
    fields: { points: number, diet: { one_of: [plants, meat] } }
cards:
- { id: hare, kind: beast, points: 1, diet: plants }
actions:
  a:
    effect: say("a: b")
# ----
# error[yaml]: this value holds `: `, which YAML takes for the end of a key
#   --> rulesets/game/ruleset.yaml:14:19
#    |
# 14 |     effect: say("a: b")
#    |                   ^
#    |
#    = help: put the whole value in single quotes, or on the next line after `|`
# exit status 1
