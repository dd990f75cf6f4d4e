format: 1
edges:
  meadow: yellowgreen
  wood: { color: darkgreen, symbol: triangle }
  brook: { color: skyblue, width: 13 }
kinds:
  warden: { piece: disc, right: skill }
cards:
  glade: { piece: card }
