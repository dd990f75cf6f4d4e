format: 1
back: { color: "#1f4a7a", symbol: spades }

symbols: { spades: ♠ }

fields:
  rank:
    values: { jack: { label: J }, queen: { label: Q }, king: { label: K }, ace: { label: A } }
  suit:
    values: { clubs: { label: ♣ }, diamonds: { label: ♦ }, hearts: { label: ♥ }, spades: { label: ♠ } }

kinds:
  playing_card:
    template: card.svg
    color: "#22252a"
    by:
      suit: { diamonds: "#c0202a", hearts: "#c0202a" }

table:
- [stock, waste, ., foundation]
- column

zones:
  waste: pile
  foundation: pile
  column: cascade
