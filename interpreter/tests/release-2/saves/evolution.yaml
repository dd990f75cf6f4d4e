format: 1
game: evolution
players: 2
options:
  turn_limit: 20
seed: 1
people: []
content: e09512314be6a703
moves:
- place bush h5
- place quicksand g4
- place bush d4
- place bush c3
- place bush e6
- place quicksand c4
- place quicksand h6
- place bush i4
- place quicksand d6
- place quicksand i3
- place quicksand g7
- place bush f1
- place bush g1
- move b9
- place quicksand a7
- place bush e1
- move h6
- place quicksand g2
- move b8
outcomes: [c8bc4a, a9017b, 591be8, 58d366, 2b35f1, afb1a2, a2c1ec, 7be095, bb6ad7, a7ce71, 062121, 394d8a,
  6b8688, ac6418, 48ef16, e7a874, 133d25, 657bae, 68b868, e4c1fb]
