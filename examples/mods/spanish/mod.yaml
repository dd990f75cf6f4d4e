format: 1
mod: spanish
for: phylogenome
about: PhyloGenome in Spanish. A language model translated it, and no Spanish speaker has checked it.

language: es
words: [cardwright.yaml, phylogenome.yaml]
