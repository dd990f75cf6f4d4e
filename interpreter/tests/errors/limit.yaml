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
setup: |
  me.deck.create(pool);
  while me.deck.len > 0 { }
actions: { a: finish() }
# ----
# error[limit]: the scripts took over 5000000 steps without asking for a move
#   --> rulesets/game/ruleset.yaml:14:9
#    |
# 14 |   while me.deck.len > 0 { }
#    |         ^^^^^^^^^^^^^^^
#    |
#    = help: look for a loop that never ends, or a turn that asks nothing
#    = note: this happened in set-up, with seed 0
# exit status 1
