format: 1
back: { color: "#1d5c3f", symbol: king }

symbols: { jack: ♞, queen: ♛, king: ♚ }

kinds:
  court: { hide: rank }

cards:
  jack: { color: "#1b7f5c", symbol: jack }
  queen: { color: "#8a4a9e", symbol: queen }
  king: { color: "#b3202a", symbol: king }

figures:
  Pot: seats.sum(|seat| seat.stake)
