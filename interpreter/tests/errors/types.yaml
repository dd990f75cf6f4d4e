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
actions:
  count: me.draw(1, 2)
  argument: me.draw("two")
  condition: { when: me.hand.len }
  equals: { when: me.hand.len = 2 }
  equals-in-if: if me.hand.len = 2 { finish(); }
  unlike: { when: me == 1 }
  card-and-id: { when: me.hand.first == "hare" }
  branches: me.draw(if true { 1 } else { "a" })
  printed: me.hand.first.points = 3
  score: me.score += 1
  idle: me.hand.len == 2;
  own-count: worth()
  own-type: worth(me)
  own-fine: worth(me.hand.first)
  own-text: eating("maet")
  own-type-later: worth(3)
  not-at-fault: me.draw(bonus(me) + bonus(seats))
functions: |
  fn worth(beast) { beast.points }
  fn eating(diet) { me.hand.where("diet", diet) }
  fn bonus(owners) { owners.hand.len + slip() }
  fn slip() { options.hand_sise }
# ----
# error[argument-count]: `draw` takes 1 argument, but is given 2
#   --> rulesets/game/ruleset.yaml:13:13
#    |
# 13 |   count: me.draw(1, 2)
#    |             ^^^^
#    |
#    = help: write it as in `seats.draw(count: number)`
#
# error[type-mismatch]: `draw` takes a number, but `"two"` is text
#   --> rulesets/game/ruleset.yaml:14:21
#    |
# 14 |   argument: me.draw("two")
#    |                     ^^^^^
#    |
#    = help: give a number here
#
# error[not-a-condition]: a condition is true or false, but `me.hand.len` is a number
#   --> rulesets/game/ruleset.yaml:15:22
#    |
# 15 |   condition: { when: me.hand.len }
#    |                      ^^^^^^^^^^^
#    |
#    = help: compare it, as in `… > 0`
#
# error[assignment]: `=` stores a value, and does not compare
#   --> rulesets/game/ruleset.yaml:16:31
#    |
# 16 |   equals: { when: me.hand.len = 2 }
#    |                               ^
#    |
#    = help: write `==`
#
# error[assignment]: `=` stores a value, and does not compare
#   --> rulesets/game/ruleset.yaml:17:32
#    |
# 17 |   equals-in-if: if me.hand.len = 2 { finish(); }
#    |                                ^
#    |
#    = help: write `==`
#
# error[type-mismatch]: `==` does not work on a seat and a number
#   --> rulesets/game/ruleset.yaml:18:22
#    |
# 18 |   unlike: { when: me == 1 }
#    |                      ^^
#    |
#    = help: a seat is not its number: use `.index`, or `seats[…]`
#
# error[type-mismatch]: `==` does not work on a card and text
#   --> rulesets/game/ruleset.yaml:19:38
#    |
# 19 |   card-and-id: { when: me.hand.first == "hare" }
#    |                                      ^^
#    |
#    = help: a card is not its id: use `.id`, or `.where("id", …)`
#
# error[type-mismatch]: an earlier branch is a number, but this one is text
#   --> rulesets/game/ruleset.yaml:20:42
#    |
# 20 |   branches: me.draw(if true { 1 } else { "a" })
#    |                                          ^^^
#    |
#    = help: let every branch give the same type, or end each with `;`
#
# error[read-only]: `points` cannot be changed
#   --> rulesets/game/ruleset.yaml:21:26
#    |
# 21 |   printed: me.hand.first.points = 3
#    |                          ^^^^^^
#    |
#    = help: it is printed on the card; change it with `modifies`, or declare it under `vars`
#
# error[read-only]: `score` cannot be changed
#   --> rulesets/game/ruleset.yaml:22:13
#    |
# 22 |   score: me.score += 1
#    |             ^^^^^
#    |
#    = help: keep points in a variable `per: seat`, and list that under `score`
#
# error[no-effect]: `me.hand.len == 2` does nothing
#   --> rulesets/game/ruleset.yaml:23:9
#    |
# 23 |   idle: me.hand.len == 2;
#    |         ^^^^^^^^^^^^^^^^
#    |
#    = help: store a value with `=`
#
# error[argument-count]: `worth` takes 1 argument, but is given 0
#   --> rulesets/game/ruleset.yaml:24:14
#    |
# 24 |   own-count: worth()
#    |              ^^^^^
# ...
# 31 |   fn worth(beast) { beast.points }
#    |      ----- defined here
#    |
#    = help: write `worth(beast)`
#
# error[type-mismatch]: `worth` cannot be given a seat
#   --> rulesets/game/ruleset.yaml:25:13
#    |
# 25 |   own-type: worth(me)
#    |             ^^^^^
# ...
# 31 |   fn worth(beast) { beast.points }
#    |                           ------ a seat has no property `points`
#    |
#    = help: give it what its other calls give it
#
# error[unknown-value]: `maet` is not one of the values of `diet`
#   --> rulesets/game/ruleset.yaml:27:20
#    |
# 27 |   own-text: eating("maet")
#    |                    ^^^^^^
#    |
#    = help: did you mean `meat`?
#
# error[type-mismatch]: `worth` cannot be given a number
#   --> rulesets/game/ruleset.yaml:28:19
#    |
# 28 |   own-type-later: worth(3)
#    |                   ^^^^^
# ...
# 31 |   fn worth(beast) { beast.points }
#    |                           ------ a number has no property `points`
#    |
#    = help: give it what its other calls give it
#
# error[unknown-option]: there is no option `hand_sise`
#   --> rulesets/game/ruleset.yaml:34:23
#    |
# 29 |   not-at-fault: me.draw(bonus(me) + bonus(seats))
#    |                         ----- called here with a seat
# ...
# 34 |   fn slip() { options.hand_sise }
#    |                       ^^^^^^^^^
#    |
#    = help: did you mean `hand_size`?
# exit status 1
