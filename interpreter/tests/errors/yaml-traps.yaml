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
  tag:
    when: !me.hand.is_empty == true
  comma: { effect: me.draw(min(1, 2)) }
# ----
# error[yaml-script]: YAML takes a leading `!` for a tag, and drops that word
#   --> rulesets/game/ruleset.yaml:14:11
#    |
# 14 |     when: !me.hand.is_empty == true
#    |           ^
#    |
#    = help: put the whole value in single quotes, or on the next line after `|`
#
# error[yaml-script]: inside `{ }` or `[ ]`, YAML ends this value at the comma
#   --> rulesets/game/ruleset.yaml:15:20
#    |
# 15 |   comma: { effect: me.draw(min(1, 2)) }
#    |                    ^^^^^^^^^^^^^
#    |
#    = help: put the whole value in single quotes, or on the next line after `|`
# exit status 1
