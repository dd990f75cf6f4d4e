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
setup: me.deck.create(pool)
actions:
  eat: { args: { food: me.hand } }
  rest: { when: game.turn > 1 }
# ---- play game --seed 4
# error[no-move]: p1 has no legal move
#   --> rulesets/game/ruleset.yaml:14:24
#    |
# 14 |   eat: { args: { food: me.hand } }
#    |                        ------- `eat` cannot be completed with any `food`
# 15 |   rest: { when: game.turn > 1 }
#    |                 ------------- `rest` needs this, which does not hold
#    |
#    = help: offer an action that is always possible, or test with `can` before `act`
#    = note: this happens with seed 4, before any move
# exit status 1
