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
- id: fox
  kind: beast
  points: 2
  diet: meat
  effect: raise("dawn")
- id: lark
  kind: beast
  points: 0
  diet: plants
  on: { dawn: me.draw(share(card)) }
boards: { sky: { square: 1 } }
signals: { dawn: {} }
setup: me.hand.create(["fox", "hare"]); sky.create("lark", me);
actions: { play: { plays: me.hand }, wait: {} }
functions: |
  fn share(beast) {
      10 / beast.points
  }
# ---- play game --seats human,human --seed 4 < wait; wait; play fox; play hare
# error[script-failed]: division by zero: 10 / 0
#   --> rulesets/game/ruleset.yaml:28:10
#    |
# 28 |       10 / beast.points
#    |          ^
#    |
#    = help: numbers have up to 18 digits, and nothing divides by 0
#    = note: reached from rulesets/game/ruleset.yaml:21
#    = note: in the trigger on `dawn` of Lark
#    = note: reached from rulesets/game/ruleset.yaml:16
#    = note: in the effect of Fox
#    = note: this happens with seed 4 and the moves: wait; wait; play fox
# The move has been taken back.
# exit status 1
