format: 1
extends: hearts
back: { color: "#22305c", symbol: spades }

# Partners sit in like colours.
seats: ["#1f6fb2", "#b3202a", "#17808c", "#b45f06"]

rows:
  trick: {}
