format: 1
back: { color: "#16405a", symbol: helix }

symbols:
  helix:
  - { draw: M36 8H64M40 50H60M30 42H70M30 58H70M36 92H64M38 17H62M38 83H62, line: 4, color: light }
  - { draw: M28 2C28 30 72 26 72 50S28 70 28 98, line: 8 }
  - { draw: M72 2C72 30 28 26 28 50S72 70 72 98, line: 8 }
  bolt: M58 0 16 58H44L36 100 84 38H54z
  steps: M2 96V68H32V40H64V10H98V96z
  crop: M46 98V60C16 62 4 44 4 22 32 22 46 32 50 46 52 18 70 6 98 6 98 40 82 54 54 56V98z
  drug: ⚕
  branch: { draw: M50 94V60M50 60 14 10M50 60 86 10M68 35 50 10, line: 12 }
  risk: ⚠
  bowl: M2 36H98C98 64 84 78 70 84V92H30V84C16 78 2 64 2 36z
  germ: ☣
  lock: [M14 44H86V98H14z, { draw: M30 46V28A20 20 0 0 1 70 28V46, line: 12 }]

fields:
  genome_mb: { label: Genome size, unit: Mb }
  published: Genome published
  banned: Bans generation
  interest:
    values:
      crops: { color: "#3f7d20", symbol: crop }
      drugs-production: { color: "#1f6fb2", symbol: drug }
      evolutionary-interest: { color: "#7a4a9e", symbol: branch }
      extinction-risk: { color: "#b45f06", symbol: risk }
      food-production: { color: "#8a6d00", symbol: bowl }
      pathogen: { color: "#b3261e", symbol: germ }

kinds:
  species:
    symbol: helix
    left: scale
    right: points
    subtitle: latin
    stats: [genome_mb, genes, chromosomes, generation, move]
    unconfirmed: unchecked
    by:
      generation: { 1: "#1b7f5c", 2: "#1f6fb2", 3: "#7a4a9e" }
  event: { color: "#b5481c", symbol: bolt }
  progress: { color: "#4b5563", symbol: steps, count: 2 }

cards:
  extinction: { symbol: risk }
  mutation: { symbol: branch }
  pharmaceutical-industry: { symbol: drug }
  plague: { symbol: crop }
  power-outage: { symbol: bowl }
  vaccine: { symbol: germ }
  nobel-prize: { symbol: star }
  technological-advancement: { symbol: steps }

boards:
  board: "#9db4b8"

figures:
  Actions left: { value: game.actions_to_go, when: game.actions_to_go > 0 }
  Events left:
    value: options.events_per_turn - game.events_played
    when: game.actions_to_go > 0
  Generation: { value: seat_generation(me), per: seat }
  To advance:
    value: '`${toward_next(me)} of ${options.to_advance} species`'
    when: seat_generation(me) < 3
    per: seat

badges:
  Lost when this turn ends:
    cards: game.noted_species & broken()
    warns: true
    text: Join it to a Progress card, within 1 in scale of each neighbour placed earlier.
  At risk:
    cards: broken() - game.noted_species
    warns: true
    color: "#ffb020"
    symbol: risk
    text: Cut off, or beside the wrong scale. Lost when its owner's next turn, or the game, ends.
  Too advanced to place:
    cards: me.hand.species.filter(|species| species.generation > seat_generation(me))
    color: "#4b5563"
    symbol: lock
    text: Its generation is later than yours.

functions: |
  fn toward_next(seat) {
      let first = species_of(seat).where("generation", 1).len;
      if first < options.to_advance { first } else { species_of(seat).where("generation", 2).len }
  }
