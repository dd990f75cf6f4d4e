format: 1
game: evolution
about: An obstacle goes on a cell with nothing on it and no number. From a number a second may follow.
given:
  cells:
    a9: []
    c7: [{ card: owl, owner: p2 }]
steps:
  - illegal: place bush e5
    because: cannot be the cell
  - illegal: place bush b5
    because: cannot be the cell
  - p1: place bush a9
  - illegal: place bush a9
    because: cannot be the cell
  - p2: place bush h5
  - p2: place quicksand i4
  - p1: move h6
  - p2: place bush i5
  - p2: done
  - expect: p1.supply.len == 7
  - expect: p2.supply.len == 5
