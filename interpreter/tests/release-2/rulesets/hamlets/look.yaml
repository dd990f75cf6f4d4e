format: 1
cards:
  hamlet: { piece: square, count: 1 }
  hedge: { count: 1 }
  tree: { count: 1 }
boards:
  fold: { cells: [ivory, wheat], faces_seats: true }
