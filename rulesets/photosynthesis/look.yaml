format: 1
seats: ["#1f6fb2", "#d9531e", "#8a4a9e", "#1b6b3a"]

symbols:
  cloud: ☁
  sun:
  - draw: M50 4V16M50 84V96M4 50H16M84 50H96M17 17 26 26M74 74 83 83M83 17 74 26M26 74 17 83
    color: "#f29d0c"
    line: 7
  - { draw: circle, color: "#f29d0c", at: [50, 50, 54] }
  - { draw: circle, color: "#ffd23f", at: [50, 50, 44] }
  seed:
  - M24 44H76C78 74 62 88 50 98 38 88 22 74 24 44z
  - { draw: M14 48C14 26 30 16 46 15V2H54V15C70 16 86 26 86 48z, color: dark }
  sapling:
  - { draw: M45 50H55V96H45z, color: "#6b4423" }
  - { draw: circle, at: [50, 34, 58] }
  - { draw: circle, color: light, at: [40, 24, 14] }
  tree:
  - { draw: M45 50H55L58 96H42z, color: "#6b4423" }
  - { draw: circle, color: dark, at: [50, 50, 74, 44] }
  - { draw: circle, at: [50, 31, 60, 54] }
  - { draw: circle, color: light, at: [40, 22, 11] }
  - { draw: circle, color: light, at: [58, 34, 11] }
  giant:
  - { draw: M43 50H57L62 97H38z, color: "#6b4423" }
  - { draw: circle, color: dark, at: [28, 53, 44] }
  - { draw: circle, color: dark, at: [72, 53, 44] }
  - { draw: circle, at: [50, 36, 66] }
  - { draw: circle, color: light, at: [50, 20, 10] }
  - { draw: circle, color: light, at: [37, 40, 10] }
  - { draw: circle, color: light, at: [63, 40, 10] }

kinds:
  tree:
    piece: bare
    hide: [free]
    by:
      size:
        0: { symbol: seed, scale: 40 }
        1: { symbol: sapling, scale: 56 }
        2: { symbol: tree, scale: 72 }
        3: { symbol: giant, scale: 90 }

boards:
  board:
    color: "#5f8a4a"
    # A dot for each leaf of the soil.
    rings:
    - { color: "#9cc47c", label: •••• }
    - { color: "#b5d494", label: ••• }
    - { color: "#cfe3b0", label: •• }
    - { color: "#e9f1cf", label: • }

compass:
  shadows: { symbol: sun, opposite: true }

figures:
  Round:
    value: '`${game.round} of ${6 * options.revolutions}`'
    when: game.round > 0
    instead_of: round
  Rounds to play: { value: 6 * options.revolutions, when: game.round == 0 }
  Collect scores:
    value: '`${worth(1)} on •, ${worth(2)} on ••, ${worth(3)} on •••, ${worth(4)} on ••••`'
  Score:
    value: '`${me.points} collected + ${me.light / options.light_per_point} for light`'
    when: me.points > 0
    per: seat
    instead_of: points
  Next round:
    value: '`+${(board.owned_by(me) - unlit_next()).sum("size")} light`'
    when: has_next_round()
    per: seat

tints:
  Shade now:
    cells: shaded(1)
    when: game.round > 0
    color: "#35502b"
    text: A tree casts a shadow as many cells long as its size.
  Shade next round:
    cells: shaded_next(1)
    when: has_next_round()
    color: "#1d2447"
    text: Where the shadows of these trees will fall once the sun has moved.
  Used this turn:
    cells: game.used
    color: "#8a5a00"
    symbol: cross
    text: A cell takes part in only one action a turn.

badges:
  No light next round:
    cards: unlit_next()
    when: has_next_round()
    color: "#1d2447"
    symbol: cloud
    text: As things stand, a tree at least as tall will shade it.
  Price in light:
    cards: me.shop
    value: price(card)
    per: seat
    color: "#4a3500"
    symbol: sun
    text: What the next piece of this size costs to buy.

functions: |
  fn left(stack) { options.tokens[stack].len - game.taken[stack] }
  fn worth(leaves) {
      for stack in (0..leaves).reversed {
          if left(stack) > 0 { return options.tokens[stack][game.taken[stack]]; }
      }
      0
  }

  fn has_next_round() { game.round < 6 * options.revolutions }

  fn shaded_next(size) {
      let cells = [];
      for height in size..=3 {
          cells += board.where("size", height).rays(board.directions[game.round % 6], height);
      }
      cells
  }

  fn unlit_next() { board.at_least("size", 1).filter(|tree| tree in shaded_next(tree.size)) }
