format: 1
back: { color: "#8f1d24", symbol: hearts }

symbols: { clubs: ♣, diamonds: ♦, spades: ♠, hearts: ♥ }

fields:
  rank:
    label: ""
    values: { jack: { label: J }, queen: { label: Q }, king: { label: K }, ace: { label: A } }
  penalty: Penalty

kinds:
  playing_card:
    label: ""
    left: rank
    hide: [suit, penalty]
    by:
      suit:
        clubs: { color: "#23553a", symbol: clubs }
        diamonds: { color: "#c8501e", symbol: diamonds }
        spades: { color: "#2a2f3a", symbol: spades }
        hearts: { color: "#b3202a", symbol: hearts, right: penalty }

cards:
  queen-spades: { right: penalty }

figures:
  Suit led: { value: game.trick.first.suit, when: game.trick.len > 0 }
  Hearts are broken: { when: 'seats.taken.where("suit", "hearts").len > 0' }

badges:
  Highest:
    cards: game.trick.where("suit", game.trick.first.suit).highest("rank")
    when: game.trick.len > 0
    text: It takes the trick unless it is beaten in suit.
