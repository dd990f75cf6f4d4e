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
- { id: hare, kind: beast, points: 2, diet: plants }
- { id: wolf, kind: beast, pionts: 2, diet: meat }
- { id: lynx, kind: beast, diet: meat }
- { id: boar, kind: beast, points: many, diet: Planst }
- { id: bear, kind: baest, points: 1, diet: meat }
- { id: owl, kind: beast, points: 1, diet: meat, colour: grey, abilities: [flying] }
- { id: elk, kind: beast, points: 1, diet: meat, text: 'Worth {pionts}.' }
- { id: red deer, kind: beast, points: 1, diet: meat }
- { kind: beast, points: 1, diet: meat }
patch: { cards: { hair: { points: 3 } } }
actions: { a: { efect: finish() } }
# ----
# error[duplicate]: `cards` already has `hare`
#   --> rulesets/game/ruleset.yaml:12:9
#    |
# 11 | - { id: hare, kind: beast, points: 1, diet: plants }
#    |         ---- first here
# 12 | - { id: hare, kind: beast, points: 2, diet: plants }
#    |         ^^^^
#    |
#    = help: rename one; a mod changes the first with `patch: { cards: { hare: … } }`
#
# error[unknown-field]: a beast has no field `pionts`
#   --> rulesets/game/ruleset.yaml:13:28
#    |
# 13 | - { id: wolf, kind: beast, pionts: 2, diet: meat }
#    |                            ^^^^^^
#    |
#    = help: did you mean `points`?
#
# error[missing-field]: `lynx` lacks `points`
#   --> rulesets/game/ruleset.yaml:14:9
#    |
# 14 | - { id: lynx, kind: beast, diet: meat }
#    |         ^^^^
#    |
#    = help: add what is missing, or give the field a `default` where its kind declares it
#
# error[wrong-value]: expected a whole number, but found `many`
#   --> rulesets/game/ruleset.yaml:15:36
#    |
# 15 | - { id: boar, kind: beast, points: many, diet: Planst }
#    |                                    ^^^^
#    |
#    = help: write it in digits, as in `3`
#
# error[unknown-value]: `Planst` is not one of the values of `diet`
#   --> rulesets/game/ruleset.yaml:15:48
#    |
# 15 | - { id: boar, kind: beast, points: many, diet: Planst }
#    |                                                ^^^^^^
#    |
#    = help: did you mean `plants`?
#
# error[unknown-kind]: there is no kind `baest`
#   --> rulesets/game/ruleset.yaml:16:21
#    |
# 16 | - { id: bear, kind: baest, points: 1, diet: meat }
#    |                     ^^^^^
#    |
#    = help: did you mean `beast`?
#
# error[unknown-field]: a beast has no field `colour`
#   --> rulesets/game/ruleset.yaml:17:50
#    |
# 17 | - { id: owl, kind: beast, points: 1, diet: meat, colour: grey, abilities: [flying] }
#    |                                                  ^^^^^^
#    |
#    = help: declare it under the kind's `fields`, or use it in this card as `card.colour` or `{colour}`
#
# error[unknown-ability]: there is no ability `flying`
#   --> rulesets/game/ruleset.yaml:17:76
#    |
# 17 | - { id: owl, kind: beast, points: 1, diet: meat, colour: grey, abilities: [flying] }
#    |                                                                            ^^^^^^
#    |
#    = help: declare it under `abilities`
#
# error[unknown-field]: there is no field `pionts` to print here
#   --> rulesets/game/ruleset.yaml:18:63
#    |
# 18 | - { id: elk, kind: beast, points: 1, diet: meat, text: 'Worth {pionts}.' }
#    |                                                               ^^^^^^^^
#    |
#    = help: did you mean `points`?
#    = note: to print the braces themselves, write `\{pionts}`
#
# error[wrong-name]: no move could spell `red deer`
#   --> rulesets/game/ruleset.yaml:19:9
#    |
# 19 | - { id: red deer, kind: beast, points: 1, diet: meat }
#    |         ^^^^^^^^
#    |
#    = help: use letters, digits and `-`, as in `my-card`
#
# error[missing-key]: this card has no `id`
#   --> rulesets/game/ruleset.yaml:20:3
#    |
# 20 | - { kind: beast, points: 1, diet: meat }
#    |   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
#    |
#    = help: add one such as `id: my-card`
#
# error[unknown-target]: `cards` has no `hair` to change
#   --> rulesets/game/ruleset.yaml:21:19
#    |
# 21 | patch: { cards: { hair: { points: 3 } } }
#    |                   ^^^^
#    |
#    = help: did you mean `hare`?
#
# error[unknown-key]: `efect` is not a key here
#   --> rulesets/game/ruleset.yaml:22:17
#    |
# 22 | actions: { a: { efect: finish() } }
#    |                 ^^^^^
#    |
#    = help: did you mean `effect`?
# exit status 1
