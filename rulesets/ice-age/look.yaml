format: 1
back: { color: "#2b5876", symbol: snowflake }

symbols:
  snowflake: ❄
  leaf:
  - M10 90C0 36 36 6 94 6 96 62 66 100 10 90z
  - { draw: M4 96 70 30M34 66V42M48 52H70, line: 4, color: light }
  hoof: M45 4C22 22 8 52 10 78 12 98 44 100 45 80zM55 4C78 22 92 52 90 78 88 98 56 100 55 80z
  paw:
  - M50 46C66 46 70 62 80 72 90 90 70 98 50 90 30 98 10 90 20 72 30 62 34 46 50 46z
  - { draw: circle, at: [12, 46, 21, 28] }
  - { draw: circle, at: [36, 20, 23, 32] }
  - { draw: circle, at: [64, 20, 23, 32] }
  - { draw: circle, at: [88, 46, 21, 28] }
  tent: M50 6 100 92H62L50 56 38 92H0z
  fir: M50 0 80 42H66L92 82H57V100H43V82H8L34 42H20z
  grass: { draw: M50 94V10M34 94Q32 50 10 30M66 94Q68 50 90 30, line: 11 }
  drop: M50 0C62 26 84 44 84 66A34 34 0 0 1 16 66C16 44 38 26 50 0z
  hills: M0 88 32 24 52 58 68 38 100 88z
  cloud: ☁
  sun: ☀
  bone: †

fields:
  extinct: { symbol: bone }
  terrains:
    values:
      tundra: { color: "#7a6548", symbol: hills }
      forest: { color: "#2d6a36", symbol: fir }
      grassland: { color: "#7d7d12", symbol: grass }
      freshwater: { color: "#14808c", symbol: drop }
  climates:
    values:
      arctic: { color: "#4a56b8", symbol: snowflake }
      cold: { color: "#1f6fb2", symbol: cloud }
      temperate: { color: "#b45f06", symbol: ring }
      hot: { color: "#b3261e", symbol: sun }

kinds:
  species:
    left: scale
    right: points
    subtitle: latin
    stats: [rank, diet, move]
    unconfirmed: unchecked
    by:
      diet:
        plant: { color: "#3c7a3a", symbol: leaf }
        herbivore: { color: "#8f6a1e", symbol: hoof }
        omnivore: { color: "#7a4a7e", symbol: paw }
        carnivore: { color: "#a33a2c", symbol: paw }
  event: { color: "#2b6f9c", symbol: snowflake, hide: [needs_rival] }
  home: { color: "#5b5148", symbol: tent, count: 2 }

boards:
  board: "#a9c3d1"

figures:
  Actions left: options.actions - game.actions_taken
  The game is ending: { when: game.ending, warns: true, instead_of: ending }
  Extra turns:
    value: '`${game.extra_turns} of ${options.extra_turns} at most`'
    when: game.extra_turns > 1
    instead_of: extra_turns

badges:
  Starves when this turn ends:
    cards: game.noted_species & unsupported(game.active)
    warns: true
    text: Move it, or put what it needs beside it, in a terrain and a climate that they share.
  Hungry:
    cards: unsupported(seats) - game.noted_species
    warns: true
    color: "#ffb020"
    symbol: bone
    text: Nothing supports it. It starves when its owner's next turn, or the game, ends.
  Tundra: { cards: living_in("tundra"), color: "#7a6548", symbol: hills }
  Forest: { cards: living_in("forest"), color: "#2d6a36", symbol: fir }
  Grassland: { cards: living_in("grassland"), color: "#7d7d12", symbol: grass }
  Freshwater: { cards: living_in("freshwater"), color: "#14808c", symbol: drop }
  Arctic: { cards: suited_to("arctic"), color: "#4a56b8", symbol: snowflake }
  Cold: { cards: suited_to("cold"), color: "#1f6fb2", symbol: cloud }
  Temperate: { cards: suited_to("temperate"), color: "#b45f06", symbol: ring }
  Hot: { cards: suited_to("hot"), color: "#b3261e", symbol: sun }

links:
  Is eaten by:
    from: board.species
    to: card.adjacent.species.at_least("rank", 2).filter(|eater| card in feeders(eater))
    text: An animal eats a neighbour of a lower rank that shares a terrain and a climate with it.

functions: |
  fn living_in(terrain) { board.species.where("terrains", terrain) }
  fn suited_to(climate) { board.species.where("climates", climate) }
