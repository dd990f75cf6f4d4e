format: 1
players: 2
vars: { gold: { per: seat } }
actions: { work: { args: { hours: 1..=3 }, effect: me.gold += hours } }
bots:
  greedy: me.gold
  lazy: {}
  rush: { moves: { wrok: 1, work: hour }, position: me.gold += 1 }
# ----
# error[duplicate]: every game already has the player `greedy`
#  --> rulesets/game/ruleset.yaml:6:3
#   |
# 6 |   greedy: me.gold
#   |   ^^^^^^
#   |
#   = help: choose another name
#
# error[missing-key]: the bot `lazy` rates nothing
#  --> rulesets/game/ruleset.yaml:7:3
#   |
# 7 |   lazy: {}
#   |   ^^^^
#   |
#   = help: add `position:` with a number, or `moves:` with one for each action
#
# error[unknown-value]: `wrok` is not an action
#  --> rulesets/game/ruleset.yaml:8:20
#   |
# 8 |   rush: { moves: { wrok: 1, work: hour }, position: me.gold += 1 }
#   |                    ^^^^
#   |
#   = help: did you mean `work`?
#
# error[unknown-variable]: nothing here is called `hour`
#  --> rulesets/game/ruleset.yaml:8:35
#   |
# 8 |   rush: { moves: { wrok: 1, work: hour }, position: me.gold += 1 }
#   |                                   ^^^^
#   |
#   = help: did you mean `hours`?
#
# error[side-effect]: setting `gold` changes the game, which a bot's rating may not
#  --> rulesets/game/ruleset.yaml:8:56
#   |
# 8 |   rush: { moves: { wrok: 1, work: hour }, position: me.gold += 1 }
#   |                                                        ^^^^
#   |
#   = help: this is worked out again and again, and may only read; do it in an effect
#
# error[type-mismatch]: this script must give a decimal, but `+=` gives no value
#  --> rulesets/game/ruleset.yaml:8:61
#   |
# 8 |   rush: { moves: { wrok: 1, work: hour }, position: me.gold += 1 }
#   |                                                             ^^
#   |
#   = help: end it with a value, with no `;` after it, and give every `if` an `else`
# exit status 1
