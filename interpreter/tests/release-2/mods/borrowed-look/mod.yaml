format: 1
for: smugglers
about: A look that is borrowed from a built-in game.
