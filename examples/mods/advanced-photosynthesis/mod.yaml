format: 1
mod: advanced-photosynthesis
for: photosynthesis
about: The advanced game. The sun goes round four times, and a piece in shade can neither grow nor plant.

patch:
  options: { revolutions: 4, shade: source }
