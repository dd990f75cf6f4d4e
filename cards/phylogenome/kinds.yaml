format: 1
# What is printed on a species. Each game that takes this set says what one does.
kinds:
  species:
    fields:
      latin: { type: text, unique: true }
      points:
        type: number
        formula: '[4, 3, 2, 2, 3][card.scale - 1]'
      generation: { type: number, min: 1, max: 3 }
      scale:
        type: number
        min: 1
        max: 5
        formula: 1 + [10, 100, 500, 2000].count(|step| card.genome_mb >= step)
      move:
        type: number
        formula: 3 - [100, 2000].count(|step| card.genome_mb >= step)
      published: date
      genome_mb: decimal
      genes: number
      chromosomes: number
      interest:
        several_of: [crops, drugs-production, evolutionary-interest, extinction-risk,
                     food-production, pathogen]
        default: []
      classification: { type: text, default: "" }
      unchecked:
        several_of: [generation, published, genome_mb, genes, chromosomes]
        default: []

    # As the game's authors head their columns.
    spellings:
      name: Common name
      latin: Scientific name
      generation: { header: Sequencing generation, values: { 1: First, 2: Second, 3: Third } }
      published: First publication date
      genome_mb: Genome size (Mb)
      genes: Coding genes
      chromosomes: Unique chromosomes

    only_warn: true
    checks:
      a species is worth 1 to 9 points: card.points >= 1 && card.points <= 9
      a move is 0 or more: card.move >= 0
      a genome is larger than 0 Mb: card.genome_mb > 0
      a species has at least one gene: card.genes > 0
      a species has at least one chromosome: card.chromosomes > 0
      the first generation was published from 1976 to 2015:
        card.published.year in 1976..=2015 || card.generation != 1
      the second generation was published from 2005 to 2035:
        card.published.year in 2005..=2035 || card.generation != 2
      the third generation was published from 2011 to 2035:
        card.published.year in 2011..=2035 || card.generation != 3
