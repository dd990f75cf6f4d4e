format: 1
game: phylogenome-challenge
players: 2
options:
  round_limit: 10
seed: 1
people: []
content: 2bd3f6bbef368f1b
moves:
- call genome_mb
- call published
- call genes
- call published
- call genes
- call published
- call genes
- call chromosomes
- call chromosomes
- call chromosomes
- call genes
- call published
- call genome_mb
outcomes: [4ee9ac, c931c8, 64ddea, b858fd, 36a371, c1fc22, 106c39, eb0838, 3ece1d, 08cfcf, 456a42, ca105c,
  9fd7d9, f08de5]
