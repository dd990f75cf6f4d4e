format: 1
seats: ["#b3202a", "#1f6fb2", "#1b7f5c", "#b45f06", "#7a4a9e", "#4b5563"]

figures:
  Bid:
    value: '`${game.bid_count} × face ${game.bid_face}, by ${game.bidder}`'
    when: game.bid_count > 0
    instead_of: [bid_count, bid_face]
  Dice in all: seats.playing.sum(|seat| seat.dice_left)
  Ones count as any face: { when: options.wild_ones }
