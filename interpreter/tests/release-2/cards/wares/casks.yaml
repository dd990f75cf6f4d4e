format: 1
kind: cask
kinds:
  cask:
    fields: { worth: number, origin: { one_of: [north, south] }, size: { one_of: [small, large] } }
cards:
- { id: 'cask-{worth}', name: 'Cask {worth}', for_each: { worth: 1..=3 }, origin: south, size: large }
