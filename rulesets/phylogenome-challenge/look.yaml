format: 1
extends: phylogenome

kinds:
  species:
    left: generation
    right: scale
    stats: [genome_mb, genes, chromosomes]
    hide: [points, move]

rows:
  shown: {}

figures:
  Round: '`${game.turn} of ${options.round_limit}`'
  Called: { value: game.figure, when: game.figure != "", instead_of: figure }
