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
  a: { when: true and false }
  b: { when: not true }
  c: if true { } elif false { }
  d: { when: 1 ~= 2 }
  e: { when: 1 === 2 }
  f: { when: me.hand.first == null }
  g: { when: True }
  h: me.hand.create('hare')
  i: me.hand.filter(c => c.points > 1)
  j: eval("1")
  k: |
    let n = 1
    me.draw(n);
  l: me.draw(1
  m: if true finish();
# ----
# error[syntax]: `and` does not work here
#   --> rulesets/game/ruleset.yaml:13:19
#    |
# 13 |   a: { when: true and false }
#    |                   ^^^
#    |
#    = help: write `&&`
#
# error[syntax]: `not` does not work here
#   --> rulesets/game/ruleset.yaml:14:14
#    |
# 14 |   b: { when: not true }
#    |              ^^^
#    |
#    = help: write `!`
#
# error[syntax]: `elif` does not work here
#   --> rulesets/game/ruleset.yaml:15:18
#    |
# 15 |   c: if true { } elif false { }
#    |                  ^^^^
#    |
#    = help: write `else if`
#
# error[syntax]: `~=` does not work here
#   --> rulesets/game/ruleset.yaml:16:16
#    |
# 16 |   d: { when: 1 ~= 2 }
#    |                ^^
#    |
#    = help: write `!=`
#
# error[syntax]: `===` does not work here
#   --> rulesets/game/ruleset.yaml:17:16
#    |
# 17 |   e: { when: 1 === 2 }
#    |                ^^^
#    |
#    = help: write `==`
#
# error[reserved-word]: Rhai reserves the word `null`
#   --> rulesets/game/ruleset.yaml:18:31
#    |
# 18 |   f: { when: me.hand.first == null }
#    |                               ^^^^
#    |
#    = help: write `()` for nothing
#
# error[unknown-variable]: nothing here is called `True`
#   --> rulesets/game/ruleset.yaml:19:14
#    |
# 19 |   g: { when: True }
#    |              ^^^^
#    |
#    = help: write `true`
#
# error[syntax]: `'` does not work here
#   --> rulesets/game/ruleset.yaml:20:21
#    |
# 20 |   h: me.hand.create('hare')
#    |                     ^
#    |
#    = help: put text in double quotes
#
# error[syntax]: `=>` does not work here
#   --> rulesets/game/ruleset.yaml:21:23
#    |
# 21 |   i: me.hand.filter(c => c.points > 1)
#    |                       ^^
#    |
#    = help: write a closure as `|item| …`
#
# error[reserved-word]: Rhai reserves the word `eval`
#   --> rulesets/game/ruleset.yaml:22:6
#    |
# 22 |   j: eval("1")
#    |      ^^^^
#    |
#    = help: it is outside the dialect; if it is a name of yours, choose another
#
# error[syntax]: a `;` is missing after this
#   --> rulesets/game/ruleset.yaml:24:13
#    |
# 24 |     let n = 1
#    |             ^
#    |
#    = help: end the statement with `;`
#
# error[syntax]: this `(` is never closed
#   --> rulesets/game/ruleset.yaml:26:13
#    |
# 26 |   l: me.draw(1
#    |             ^
#    |
#    = help: add the `)` that ends it
#
# error[syntax]: expected `{`, but found `finish`
#   --> rulesets/game/ruleset.yaml:27:14
#    |
# 27 |   m: if true finish();
#    |              ^^^^^^
#    |
#    = help: the body of `if`, `for`, `while` and `fn` goes in `{ }`
# exit status 1
