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
- { id: fox, kind: beast, points: 2, diet: meat, modifies: { points: value + roll() } }
setup: me.act("a")
actions:
  a: { when: refill() }
  b: { args: { pick: me.hand.sample(1) } }
functions: fn refill() { me.draw(1).len > 0 }
# ----
# error[side-effect]: `roll` draws at random, which a modifier may not
#   --> rulesets/game/ruleset.yaml:12:78
#    |
# 12 | - { id: fox, kind: beast, points: 2, diet: meat, modifies: { points: value + roll() } }
#    |         --- in this card                                                     ^^^^
#    |
#    = help: this is worked out again and again, and may only read; do it in an effect
#
# error[side-effect]: `act` asks a question, which `setup` may not
#   --> rulesets/game/ruleset.yaml:13:11
#    |
# 13 | setup: me.act("a")
#    |           ^^^
#    |
#    = help: ask in `opening`
#
# error[side-effect]: `refill` changes the game, which a condition may not
#   --> rulesets/game/ruleset.yaml:15:14
#    |
# 15 |   a: { when: refill() }
#    |              ^^^^^^
#    |
#    = help: this is worked out again and again, and may only read; do it in an effect
#
# error[side-effect]: `sample` draws at random, which an argument's choices may not
#   --> rulesets/game/ruleset.yaml:16:30
#    |
# 16 |   b: { args: { pick: me.hand.sample(1) } }
#    |                              ^^^^^^
#    |
#    = help: this is worked out again and again, and may only read; do it in an effect
# exit status 1
