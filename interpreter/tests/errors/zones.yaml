format: 1
players: 2
zones:
  deck: { per: seat, seen_by: nobody, reshuffle: scrap }
  market: { seen_by: all, reshuffle: scrap }
  scrap: { seen_by: all }
kinds: { ship: { fields: { cost: number } } }
cards:
- { id: barge, kind: ship, cost: me.deck.len }
actions: { stop: finish() }
# ----
# error[wrong-value]: only one of `deck` and `scrap` is shared
#  --> rulesets/game/ruleset.yaml:4:50
#   |
# 4 |   deck: { per: seat, seen_by: nobody, reshuffle: scrap }
#   |                                                  ^^^^^
#   |
#   = help: give both the same `per`
#
# error[wrong-value]: `draw` takes from `deck`, so `market` is never reshuffled
#  --> rulesets/game/ruleset.yaml:5:38
#   |
# 5 |   market: { seen_by: all, reshuffle: scrap }
#   |                                      ^^^^^
#   |
#   = help: call this zone `deck`, or refill it in a script with `move_to` and `shuffle`
#
# error[wrong-value]: expected a whole number, but found `me.deck.len`
#  --> rulesets/game/ruleset.yaml:9:34
#   |
# 9 | - { id: barge, kind: ship, cost: me.deck.len }
#   |                                  ^^^^^^^^^^^
#   |
#   = help: no script runs here: write a plain value, and change it with `modifies`
# exit status 1
