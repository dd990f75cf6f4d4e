format: 1
players: 2
zones: { hand: { per: seat, seen_by: holder }, pot: all }
kinds: { plain: { fields: { suit: text }, vars: { damage: 0 } } }
vars: { money: { per: seat, seen_by: holder }, round: 0 }
actions:
  boast: me.reveal("mony")
  count: game.reveal("round")
  show: me.reveal("hand")
  bleed: me.hand.reveal("damage")
  turn: seats.pass_round("pot")
  sneak: { secret: true, plays: me.hand }
# ----
# error[unknown-variable]: a seat has no variable `mony`
#  --> rulesets/game/ruleset.yaml:7:20
#   |
# 7 |   boast: me.reveal("mony")
#   |                    ^^^^^^
#   |
#   = help: did you mean `money`?
#
# error[type-mismatch]: everyone sees `round` already
#  --> rulesets/game/ruleset.yaml:8:22
#   |
# 8 |   count: game.reveal("round")
#   |                      ^^^^^^^
#   |
#   = help: declare it with `seen_by`
#
# error[unknown-variable]: a seat has no variable `hand`
#  --> rulesets/game/ruleset.yaml:9:19
#   |
# 9 |   show: me.reveal("hand")
#   |                   ^^^^^^
#   |
#   = help: `hand` is a zone: show its cards with `.hand.show_to(seats)`
#
# error[type-mismatch]: `damage` is a variable, which is seen by those who see the card
#   --> rulesets/game/ruleset.yaml:10:25
#    |
# 10 |   bleed: me.hand.reveal("damage")
#    |                         ^^^^^^^^
#    |
#    = help: name a printed field, or use `show_to`
#
# error[unknown-zone]: no zone `pot` is `per: seat`
#   --> rulesets/game/ruleset.yaml:11:26
#    |
# 11 |   turn: seats.pass_round("pot")
#    |                          ^^^^^
#    |
#    = help: choose from `hand`
#
# error[wrong-value]: a card that is played is seen by all, so this is no secret
#   --> rulesets/game/ruleset.yaml:12:33
#    |
# 12 |   sneak: { secret: true, plays: me.hand }
#    |                                 ^^^^^^^
#    |
#    = help: choose the card under `args`, and move it in the `effect`
# exit status 1
