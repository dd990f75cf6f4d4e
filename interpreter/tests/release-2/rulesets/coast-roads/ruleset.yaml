format: 1
extends: post-roads
name: Coast roads
about: Post roads, on a map that a sheet gives.
patch:
  boards:
    shire: { places: towns.csv, routes: roads.csv }
words: { letters: parcels }
