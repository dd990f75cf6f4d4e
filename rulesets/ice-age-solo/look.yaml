format: 1

figures:
  Cards to draw: { value: game.played, when: game.played > 0 }
  A food chain of three stands:
    when: board.species.where("rank", 3).any(|hunter| tops_chain(hunter))
