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
