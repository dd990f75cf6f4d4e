format: 1
font: { fallback: [peak.ttf] }
symbols:
  peak: 山
fields:
  ground: { values: { moor: { color: tan, symbol: triangle } } }
cards:
  star: { symbol: peak, count: 1 }
  coach: { count: 1 }
  road: { count: 2 }
boards:
  shire:
    picture: shire.svg
    place_size: 36
    places: { color: ivory, shows: [size, ground] }
    routes: { in_picture: true, shows: [length] }
    marks: { capital: gold }
  circuit:
    routes: { color: grey }

table:
- [shire, ., [circuit, fame]]

figures:
  Round: { value: '`${game.round} of ${options.rounds}`' }
  Oats: { value: me.goods.oats, per: seat, instead_of: goods }
  No iron: { when: me.goods.iron == 0, per: seat, warns: true }
tints:
  Ports: shire.where("port", true)
  Busy:
    cells: busy_stops()
    value: game.visits[cell]
    when: game.round > 1
    warns: true
    text: A coach has stopped here.
    color: orange
    symbol: ring
  Served: { cells: roads(me).ends, per: seat }
badges:
  Long:
    cards: roads(me).filter(|road| road.cell.length > 1)
    value: card.cell.length
    when: game.round > 1
    per: seat
    warns: true
    text: This road is a turnpike.
    color: firebrick
    symbol: star
links:
  Chases:
    from: circuit.owned_by(me)
    to: circuit.filter(|other| other.cell.column > card.cell.column)
    when: game.round > 1
    per: seat
    text: That coach is further on.
    color: navy
functions: |
  fn busy_stops() { circuit.cells.filter(|stop| game.visits[stop] > 0) }
