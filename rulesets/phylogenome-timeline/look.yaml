format: 1
extends: phylogenome
unconfirmed_note: after a figure means that nobody has confirmed it

kinds:
  species:
    left: generation
    right: scale
    stats: [genome_mb, genes, chromosomes]
    hide: [points, move]

rows:
  line: { gaps: [before, last], caption: figure }

figures:
  Order: 'if options.figure == "published" { "oldest → newest" } else { "smallest → largest" }'
  Turn: '`${game.turn} of ${options.turn_limit}`'
