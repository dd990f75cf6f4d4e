format: 1
back: { color: midnightblue, symbol: anchor }
symbols:
  anchor: ⚓
  coin: { draw: circle, color: goldenrod }
fields:
  coins: { symbol: coin }
  renown: { symbol: star }
kinds:
  boat: { color: steelblue, symbol: anchor, left: cost, right: renown }
  crew: { color: seagreen, left: cost, hide: [renown] }
  building: { color: sienna, left: cost, right: renown, hide: [coins] }
  burden: { color: dimgray, right: renown, hide: [cost, coins] }
cards:
  skiff: { count: 24 }
  barnacles: { count: 24 }
