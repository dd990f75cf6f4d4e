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
- id: drought
  kind: beast
  points: 0
  diet: meat
  args: { target: me.hand.beast }
  effect: |
    me.draw(target.pionts);
    me.draw(hand_size);
    me.draw(options.handsize);
    taget.destroy();
    target.destory();
    me.hnad.shuffle();
    me.hand.create("hair");
    me.hand.where("diet", "plnats").destroy();
    me.hand.where("deit", "plants").destroy();
    me.act("paly");
    raise("dawn");
    tidy();
    target.discard();
    me.hand.length;
    me.opponents.draw(1);
    me.deck.top.destroy();
    me.hand.having("flying").destroy();
    me.hand.contains(card);
    [[1], [1]].distinct;
actions: { play: { plays: me.hand } }
abilities: { flying: It flies. }
functions: fn tidy_up() {}
# ----
# error[unknown-field]: a beast has no field `pionts`
#   --> rulesets/game/ruleset.yaml:18:20
#    |
# 12 | - id: drought
#    |       ------- in this card
# ...
# 18 |     me.draw(target.pionts);
#    |                    ^^^^^^
#    |
#    = help: did you mean `points`?
#    = note: the fields of a beast are declared at rulesets/game/ruleset.yaml:9
#
# error[unknown-variable]: nothing here is called `hand_size`
#   --> rulesets/game/ruleset.yaml:19:13
#    |
# 12 | - id: drought
#    |       ------- in this card
# ...
# 19 |     me.draw(hand_size);
#    |             ^^^^^^^^^
#    |
#    = help: write `options.hand_size`
#
# error[unknown-option]: there is no option `handsize`
#   --> rulesets/game/ruleset.yaml:20:21
#    |
# 12 | - id: drought
#    |       ------- in this card
# ...
# 20 |     me.draw(options.handsize);
#    |                     ^^^^^^^^
#    |
#    = help: did you mean `hand_size`?
#
# error[unknown-variable]: nothing here is called `taget`
#   --> rulesets/game/ruleset.yaml:21:5
#    |
# 12 | - id: drought
#    |       ------- in this card
# ...
# 21 |     taget.destroy();
#    |     ^^^^^
#    |
#    = help: did you mean `target`?
#
# error[unknown-method]: a beast has no method `destory`
#   --> rulesets/game/ruleset.yaml:22:12
#    |
# 12 | - id: drought
#    |       ------- in this card
# ...
# 22 |     target.destory();
#    |            ^^^^^^^
#    |
#    = help: did you mean `destroy`?
#
# error[unknown-property]: a seat has no property `hnad`
#   --> rulesets/game/ruleset.yaml:23:8
#    |
# 12 | - id: drought
#    |       ------- in this card
# ...
# 23 |     me.hnad.shuffle();
#    |        ^^^^
#    |
#    = help: did you mean `hand`?
#
# error[unknown-card]: `hair` is not the id of a card
#   --> rulesets/game/ruleset.yaml:24:20
#    |
# 12 | - id: drought
#    |       ------- in this card
# ...
# 24 |     me.hand.create("hair");
#    |                    ^^^^^^
#    |
#    = help: did you mean `hare`?
#
# error[unknown-value]: `plnats` is not one of the values of `diet`
#   --> rulesets/game/ruleset.yaml:25:27
#    |
# 12 | - id: drought
#    |       ------- in this card
# ...
# 25 |     me.hand.where("diet", "plnats").destroy();
#    |                           ^^^^^^^^
#    |
#    = help: did you mean `plants`?
#
# error[unknown-field]: a card has no field `deit`
#   --> rulesets/game/ruleset.yaml:26:19
#    |
# 12 | - id: drought
#    |       ------- in this card
# ...
# 26 |     me.hand.where("deit", "plants").destroy();
#    |                   ^^^^^^
#    |
#    = help: did you mean `diet`?
#
# error[unknown-value]: `paly` is not an action
#   --> rulesets/game/ruleset.yaml:27:12
#    |
# 12 | - id: drought
#    |       ------- in this card
# ...
# 27 |     me.act("paly");
#    |            ^^^^^^
#    |
#    = help: did you mean `play`?
#
# error[unknown-signal]: there is no signal `dawn`
#   --> rulesets/game/ruleset.yaml:28:11
#    |
# 28 |     raise("dawn");
#    |           ^^^^^^
#    |
#    = help: choose from `entered`, `left`, `turn_began`, `turn_ended`
#
# error[unknown-function]: there is no function `tidy`
#   --> rulesets/game/ruleset.yaml:29:5
#    |
# 12 | - id: drought
#    |       ------- in this card
# ...
# 29 |     tidy();
#    |     ^^^^
#    |
#    = help: choose from `tidy_up`, `min`, `max`, `abs`, `roll`, `raise`, `finish`, `say`, `debug`, `table_of`, `supposing`, `replaced`
#
# error[unknown-zone]: `discard` needs a zone called `discard`
#   --> rulesets/game/ruleset.yaml:30:12
#    |
# 12 | - id: drought
#    |       ------- in this card
# ...
# 30 |     target.discard();
#    |            ^^^^^^^
#    |
#    = help: declare it under `zones`, or use `move_to`
#
# error[unknown-property]: a zone has no property `length`
#   --> rulesets/game/ruleset.yaml:31:13
#    |
# 12 | - id: drought
#    |       ------- in this card
# ...
# 31 |     me.hand.length;
#    |             ^^^^^^
#    |
#    = help: write `.len`
#
# error[unknown-property]: a seat has no property `opponents`
#   --> rulesets/game/ruleset.yaml:32:8
#    |
# 12 | - id: drought
#    |       ------- in this card
# ...
# 32 |     me.opponents.draw(1);
#    |        ^^^^^^^^^
#    |
#    = help: write `.others`
#
# error[unknown-property]: a zone has no property `top`
#   --> rulesets/game/ruleset.yaml:33:13
#    |
# 12 | - id: drought
#    |       ------- in this card
# ...
# 33 |     me.deck.top.destroy();
#    |             ^^^
#    |
#    = help: write `.first`, or `.top(2)` for several
#
# error[unknown-card]: `flying` is not the id of a card
#   --> rulesets/game/ruleset.yaml:34:20
#    |
# 12 | - id: drought
#    |       ------- in this card
# ...
# 34 |     me.hand.having("flying").destroy();
#    |                    ^^^^^^^^
#    |
#    = help: it is an ability: pick by it with `.where("abilities", "flying")`
#
# error[unknown-method]: a zone has no method `contains`
#   --> rulesets/game/ruleset.yaml:35:13
#    |
# 12 | - id: drought
#    |       ------- in this card
# ...
# 35 |     me.hand.contains(card);
#    |             ^^^^^^^^
#    |
#    = help: write `item in list`
#
# error[type-mismatch]: lists and records cannot be compared
#   --> rulesets/game/ruleset.yaml:36:16
#    |
# 12 | - id: drought
#    |       ------- in this card
# ...
# 36 |     [[1], [1]].distinct;
#    |                ^^^^^^^^
#    |
#    = help: `map` each to one value first
# exit status 1
