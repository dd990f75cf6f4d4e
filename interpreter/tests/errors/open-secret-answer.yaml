format: 1
players: 3
vars:
  role: { per: seat, one_of: [villager, wolf], start: villager, seen_by: holder }
turn: |
  let pick = me.choose_secretly("bite", me.others);
  say(`${me} wants ${pick}.`);
  pick.reveal("role", me);
  if pick.role == "wolf" { finish(); }
# ----
# warning[open-secret]: `say` tells this secret to everyone
#  --> rulesets/game/ruleset.yaml:7:3
#   |
# 7 |   say(`${me} wants ${pick}.`);
#   |   ^^^^^^^^^^^^^^^^^^^^^^^^^^^
#   |
#   = help: `tell` it to some seats; or, if all are to know, write `seats.tell(…)`
# exit status 0
