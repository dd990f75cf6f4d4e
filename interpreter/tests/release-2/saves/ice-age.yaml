format: 1
game: ice-age
players: 2
seed: 2
people: []
content: 90675df98cbdffdb
moves:
- play purple-saxifrage 1,-1
- pass
- play trembling-aspen 2,0
- drop european-sabre-toothed-cat
- play mountain-avens 1,-2
- drop fringed-sage
- play saiga-antelope 2,1
- play arctic-fox 2,-1
- play bellardi-bog-sedge 3,-1
- play arctic-willow 3,0
- pass
- play altai-fescue 4,-1
- play end-card
- play muskox 0,-2
- play irish-elk 5,-1
- play muskox 4,0
- play dire-wolf 5,0
outcomes: [138e07, fd3463, ddb8e6, e3330a, d6c197, e3d007, ea6e62, e0aab6, 8dcc70, 7d80e5, dcf02d, 1c64c9,
  9679b1, b944d1, 088175, 11ba89, 5525de, 48a504]
