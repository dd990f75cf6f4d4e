format: 1
game: branch-lines
players: 2
options:
  rails: 8
seed: 1
people: []
content: 15ebffdf892cfbef
moves:
- hire fields-crew
- build northwick-thornley
- hire hills-crew
- hire coast-crew
- build gullhaven-eastlight
- build saltby-seal-point
- build oxenford-fernmouth
- hire fields-crew
- hire forest-crew
- hire coast-crew
- build oxenford-southsands
- hire coast-crew
outcomes: [d0cedd, 6aea03, 441465, 2440bd, a14c0c, 61a081, 71e8f3, e11263, e9185a, 2fb56b, e73129, 68ad9d,
  da720c]
