format: 1
players: 2
vars: { gold: { per: seat, start: 0 } }
actions:
  earn: earn(1)
  spend: spend(1)
  steal: steal()
functions: |
  fn earn(sum) {
    if sum > 0 {
      me.gold += sum;
  }

  fn spend(sum) {
    me.gold -= ;
  }

  fn steal() {
    me.next.glod -= 1;
  }
# ----
# error[syntax]: this `{` is never closed
#   --> rulesets/game/ruleset.yaml:10:16
#    |
# 10 |     if sum > 0 {
#    |                ^
#    |
#    = help: add the `}` that ends it
#
# error[syntax]: expected a value, but found `;`
#   --> rulesets/game/ruleset.yaml:15:16
#    |
# 15 |     me.gold -= ;
#    |                ^
#    |
#    = help: look for something left out just before this
#
# error[unknown-property]: a seat has no property `glod`
#   --> rulesets/game/ruleset.yaml:19:13
#    |
# 19 |     me.next.glod -= 1;
#    |             ^^^^
#    |
#    = help: did you mean `gold`?
# exit status 1
