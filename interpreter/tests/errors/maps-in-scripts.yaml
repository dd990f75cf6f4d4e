format: 1
players: 2
boards:
  island: { places: { york: { land: hill }, leeds: { land: fen } }, routes: track }
pieces: [rail]
vars:
  role: { per: seat, one_of: [villager, wolf] }
  goods: { per: seat, start: { wood: 2 } }
actions:
  a: island.cell("york").land = "fen"
  b: say(`${island.where("land", "hil")} ${island.cells.sum("lnd")}`)
  c: me.goods["wod"] += 1
  d: me.goods += 1
  e: { when: 'supposing(me.choose("take", 1..3), true)' }
  f: { when: 'supposing(me.draw(1), roll() > 2)' }
  g: say(`${supposing(me.go_next(), island.cards)}`)
  i: say(`${supposing(me.goods.wood = 1, true)}`)
  j: me.role = "wlof"; say(`${island.rail}`)
  h: let counts = table_of(0); counts[me] = 1; counts["two"] = 2;
# ----
# error[read-only]: `land` cannot be changed
#   --> rulesets/game/ruleset.yaml:10:26
#    |
# 10 |   a: island.cell("york").land = "fen"
#    |                          ^^^^
#    |
#    = help: it is written on the map; keep what changes in a variable `per: cell`
#
# error[unknown-value]: `hil` is not one of the values of `land`
#   --> rulesets/game/ruleset.yaml:11:34
#    |
# 11 |   b: say(`${island.where("land", "hil")} ${island.cells.sum("lnd")}`)
#    |                                  ^^^^^
#    |
#    = help: did you mean `hill`?
#
# error[unknown-field]: a cell has no field `lnd`
#   --> rulesets/game/ruleset.yaml:11:61
#    |
# 11 |   b: say(`${island.where("land", "hil")} ${island.cells.sum("lnd")}`)
#    |                                                             ^^^^^
#    |
#    = help: did you mean `land`?
#
# error[unknown-value]: `wod` is not a key of `goods`
#   --> rulesets/game/ruleset.yaml:12:15
#    |
# 12 |   c: me.goods["wod"] += 1
#    |               ^^^^^
#    |
#    = help: did you mean `wood`?
#
# error[type-mismatch]: `+` does not work on a table and a number
#   --> rulesets/game/ruleset.yaml:13:15
#    |
# 13 |   d: me.goods += 1
#    |               ^^
#    |
#    = help: take one entry with `[key]`, or all with `.keys` or `.values`
#
# error[side-effect]: this asks a question, which `supposing` may not
#   --> rulesets/game/ruleset.yaml:14:25
#    |
# 14 |   e: { when: 'supposing(me.choose("take", 1..3), true)' }
#    |                         ^^^^^^^^^^^^^^^^^^^^^^^
#    |
#    = help: suppose each answer in turn
#
# error[unknown-zone]: `draw` needs a zone called `deck`
#   --> rulesets/game/ruleset.yaml:15:28
#    |
# 15 |   f: { when: 'supposing(me.draw(1), roll() > 2)' }
#    |                            ^^^^
#    |
#    = help: declare it under `zones`, or use `move_to`
#
# error[side-effect]: `roll` draws at random, which the question of `supposing` may not
#   --> rulesets/game/ruleset.yaml:15:37
#    |
# 15 |   f: { when: 'supposing(me.draw(1), roll() > 2)' }
#    |                                     ^^^^
#    |
#    = help: this is worked out again and again, and may only read; do it in an effect
#
# error[type-mismatch]: `supposing` cannot bring back a list of cards
#   --> rulesets/game/ruleset.yaml:16:37
#    |
# 16 |   g: say(`${supposing(me.go_next(), island.cards)}`)
#    |                                     ^^^^^^^^^^^^
#    |
#    = help: ask something of it there, as with `.len` or `==`
#
# error[assignment]: `=` stores a value, and does not compare
#   --> rulesets/game/ruleset.yaml:17:37
#    |
# 17 |   i: say(`${supposing(me.goods.wood = 1, true)}`)
#    |                                     ^
#    |
#    = help: write `==`; or, for the change in `supposing`, write `{ … = …; }`
#
# error[unknown-value]: `wlof` is not one of the values of `role`
#   --> rulesets/game/ruleset.yaml:18:16
#    |
# 18 |   j: me.role = "wlof"; say(`${island.rail}`)
#    |                ^^^^^^
#    |
#    = help: did you mean `wolf`?
#
# error[unknown-property]: a board has no property `rail`
#   --> rulesets/game/ruleset.yaml:18:38
#    |
# 18 |   j: me.role = "wlof"; say(`${island.rail}`)
#    |                                      ^^^^
#    |
#    = help: `rail` is a card's id: pick by it with `.where("id", "rail")`
#
# error[type-mismatch]: the key of this table is a seat, but `"two"` is text
#   --> rulesets/game/ruleset.yaml:19:55
#    |
# 19 |   h: let counts = table_of(0); counts[me] = 1; counts["two"] = 2;
#    |                                                       ^^^^^
#    |
#    = help: give a seat here
# exit status 1
