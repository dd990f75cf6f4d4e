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
signals: { dawn: { seat: seat } }
actions:
  hash:
    effect: raise("dawn", #{seat:me})
  folded:
    effect: >
      me.draw(1); // one card
      me.draw(2);
# ----
# error[yaml-script]: YAML takes the rest of this line, from ` #`, for a comment
#   --> rulesets/game/ruleset.yaml:15:26
#    |
# 15 |     effect: raise("dawn", #{seat:me})
#    |                          ^
#    |
#    = help: put the whole script in single quotes, or on the next line after `|`
#
# error[yaml-script]: YAML joins these lines, so the comment swallows the code after it
#   --> rulesets/game/ruleset.yaml:18:19
#    |
# 18 |       me.draw(1); // one card
#    |                   ^^^^^^^^^^^
#    |
#    = help: start the script with `|`, which keeps its lines
# exit status 1
