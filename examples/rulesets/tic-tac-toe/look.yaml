format: 1
cards:
  mark: { piece: bare, symbol: [cross, ring], scale: 66 }
