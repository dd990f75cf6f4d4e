format: 1
game: harbour
about: With the customs mod, a second purchase needs a Customs shed.
mods: [customs]
given:
  zones:
    market: [3 herring-smack]
    p1.hand: [2 coal-barge, customs-shed]
    p1.deck: [skiff]
    p2.hand: [skiff]
    p2.deck: [skiff]
steps:
  - p1: play coal-barge
  - p1: play coal-barge
  - p1: buy herring-smack
  - illegal: buy herring-smack
    because: allowance
  - p1: play customs-shed
  - p1: buy herring-smack
  - illegal: buy herring-smack
    because: allowance
