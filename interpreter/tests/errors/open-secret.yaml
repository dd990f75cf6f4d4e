format: 1
players: 2
vars: { money: { per: seat, seen_by: holder }, offer: { per: seat }, die: { start: 0, quiet: true } }
setup: game.die = roll()
actions:
  bid: { secret: true, args: { coins: 0..=me.money }, effect: me.offer = coins }
  boast: say(`${me} has ${me.money}.`)
  stop: finish()
# ----
# warning[open-secret]: `die` is given a secret, and `quiet` does not keep one
#  --> rulesets/game/ruleset.yaml:4:13
#   |
# 4 | setup: game.die = roll()
#   |             ^^^
#   |
#   = help: declare it with `seen_by: nobody` or `seen_by: holder`
#
# warning[open-secret]: `offer` is given a secret, and everyone sees it
#  --> rulesets/game/ruleset.yaml:6:66
#   |
# 6 |   bid: { secret: true, args: { coins: 0..=me.money }, effect: me.offer = coins }
#   |                                                                  ^^^^^
#   |
#   = help: declare it with `seen_by`; or, if all are to know, `reveal` the secret first
#
# warning[open-secret]: `say` tells this secret to everyone
#  --> rulesets/game/ruleset.yaml:7:10
#   |
# 7 |   boast: say(`${me} has ${me.money}.`)
#   |          ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
#   |
#   = help: `tell` it to some seats; or, if all are to know, write `seats.tell(…)`
# exit status 0
