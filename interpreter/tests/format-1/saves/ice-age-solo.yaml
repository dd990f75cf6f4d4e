format: 1
game: ice-age-solo
players: 1
seed: 7
people: []
content: 836b36e4eda079aa
moves:
- play white-spruce 1,0
- play reindeer 1,-1
- play mountain-avens 1,-2
- play rock-ptarmigan 1,-3
- play irish-elk 0,-2
- play woolly-rhinoceros 2,-2
- play giant-beaver 1,1
- play common-cottongrass 2,-3
- play muskox 2,-4
- play mountain-hare 3,-3
- play trembling-aspen 0,1
- play land-bridge 2,-2 -1,1
- play neanderthal 2,-2
- play arctic-willow 2,1
- drop hunters
- play cave-lion 0,-1
- stop
outcomes: [4458f7, 110393, 52b933, debabf, e94a12, f3b66b, 153e22, 771331, 220436, 2063af, e70e6d, 86a559,
  28db5e, fc6473, a934aa, 2b1451, 93ab9c, c1b205]
