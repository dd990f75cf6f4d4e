format: 1
players: 4
teams: { Us: [p1, p5], Them: [p2, p1], Nobody: [] }
actions: { stop: finish() }
# ----
# error[unknown-seat]: there is no seat `p5`
#  --> rulesets/game/ruleset.yaml:3:19
#   |
# 3 | teams: { Us: [p1, p5], Them: [p2, p1], Nobody: [] }
#   |                   ^^
#   |
#   = help: the seats are p1, p2, p3, p4
#
# error[duplicate]: p1 is already in another team
#  --> rulesets/game/ruleset.yaml:3:35
#   |
# 3 | teams: { Us: [p1, p5], Them: [p2, p1], Nobody: [] }
#   |                                   ^^
#   |
#   = help: list each seat once
#
# error[wrong-value]: the team `Nobody` has no seat
#  --> rulesets/game/ruleset.yaml:3:48
#   |
# 3 | teams: { Us: [p1, p5], Them: [p2, p1], Nobody: [] }
#   |                                                ^^^
#   |
#   = help: list its seats, as in `[p1, p3]`
# exit status 1
