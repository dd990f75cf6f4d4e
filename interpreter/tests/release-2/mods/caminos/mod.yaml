format: 1
mod: caminos
for: post-roads
about: Some of Post roads, in Spanish.
language: es
words:
- spanish/cardwright.yaml
- game.yaml
- { "drive (action)": "conducir" }
