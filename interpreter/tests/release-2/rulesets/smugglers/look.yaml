format: 1
kinds:
  ware: { right: worth, by: { origin: { north: steelblue, south: peru } } }
zones:
  cave: cascade
  cellar: fan
  discard: pile
  deck: row
rows:
  quay: { gaps: [display], caption: size, ends: [seaward, landward] }
figures:
  In the cellar: { value: me.cellar.len, per: team }
