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
actions: { a: finish(), a: finish() }
# ----
# error[duplicate]: `a` is given twice
#   --> rulesets/game/ruleset.yaml:12:25
#    |
# 12 | actions: { a: finish(), a: finish() }
#    |            - first here ^
#    |
#    = help: keep one; if a new card starts here, put `- ` before it
# exit status 1
