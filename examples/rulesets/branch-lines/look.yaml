format: 1
size: mini
back: { color: "#24475c", symbol: rails }
seats: ["#c0272d", "#5b2a86", "#22252a", "#e06c00"]

symbols:
  rails:
  - { draw: M34 4 22 96M66 4 78 96, line: 7 }
  - { draw: M22 18H78M18 40H82M14 62H86M10 84H90, line: 6 }
  waves: { draw: M6 34q11-16 22 0t22 0 22 0 22 0M6 68q11-16 22 0t22 0 22 0 22 0, line: 11 }
  wheat:
  - { draw: M50 96V10, line: 8 }
  - { draw: M26 18 50 40 74 18M26 44 50 66 74 44, line: 12 }
  fir: M50 2 78 40H64L88 76H57V98H43V76H12L36 40H22z
  peaks: M0 88 36 16 56 54 70 34 100 88z

fields:
  ground:
    values:
      coast: { color: "#3d9bd1", symbol: waves }
      fields: { color: "#e3b93c", symbol: wheat }
      forest: { color: "#2f7d46", symbol: fir }
      hills: { color: "#9a6b4a", symbol: peaks }
  from: &towns
    values:
      skerry: { label: Skerry }
      northwick: { label: Northwick }
      crowfell: { label: Crowfell }
      eastlight: { label: Eastlight }
      saltby: { label: Saltby }
      thornley: { label: Thornley }
      highmoor: { label: Highmoor }
      coldharbour: { label: Coldharbour }
      millbeck: { label: Millbeck }
      oxenford: { label: Oxenford }
      gullhaven: { label: Gullhaven }
      seal-point: { label: Seal point }
      southsands: { label: Southsands }
      fernmouth: { label: Fernmouth }
  to: *towns

kinds:
  crew:
    hide: ground
    by:
      ground:
        coast: { color: "#2b7fb0", symbol: waves }
        fields: { color: "#e3b93c", symbol: wheat }
        forest: { color: "#2f7d46", symbol: fir }
        hills: { color: "#9a6b4a", symbol: peaks }
  contract: { color: "#5a4a6e", symbol: rails, right: fee, stats: [from, to] }
  piece: { count: 12 }

boards:
  island: { picture: island.svg, place_size: 52, cell_size: 15 }

zones:
  yard: row

tints:
  Town of your contract:
    cells: towns(me.contracts.filter(|job| !is_met(job)))
    color: "#b3261e"
    symbol: star
    text: Join these towns with your own lines.

badges:
  Joined:
    cards: me.contracts.filter(|job| is_met(job))
    color: "#1b6b3a"
    text: This contract is met, and pays its fee.

functions: |
  fn towns(jobs) { jobs.map(|job| island.cell(job.from)) + jobs.map(|job| island.cell(job.to)) }
