format: 1
extends: hearts
back: { color: "#22305c", symbol: spades }

# Partners sit in like colours.
seats: ["#1f6fb2", "#b3202a", "#17808c", "#b45f06"]

rows:
  trick: {}

figures:
  Deal: '`${game.turn} of ${options.deals}`'
  Trumps: '"spades"'
  Suit led: { value: game.trick.first.suit, when: game.trick.len > 0 }
  Spades are broken: { when: game.spades_broken, instead_of: spades_broken }
  Bid:
    value: if me.bid == 0 { "nil" } else { `${me.bid}` }
    when: me.bid > 0 || has_play_begun()
    per: seat
    instead_of: bid
  Tricks: { value: me.tricks, when: has_play_begun(), per: seat, instead_of: tricks }
  Taken:
    value: '`${me.team.sum(|seat| seat.tricks)} of ${me.team.sum(|seat| seat.bid)} bid`'
    when: has_play_begun()
    per: team

badges:
  Highest:
    cards: either(game.trick.where("suit", "spades"), following(game.trick)).highest("rank")
    when: game.trick.len > 0
    text: It takes the trick unless it is beaten or trumped.

functions: |
  fn has_play_begun() { game.trick.len + game.played.len > 0 }
