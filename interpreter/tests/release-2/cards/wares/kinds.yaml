format: 1
kinds:
  ware:
    fields:
      seal: { type: text, unique: true }
      kilos: decimal
      origin: { one_of: [north, south] }
      size: { one_of: [small, large] }
      worth: { type: number, formula: 'if card.kilos > 10 { 3 } else { 1 }' }
    spellings:
      kilos: [Weight (kg), Mass]
      origin: Port
      size: { header: Bulk, values: { large: [big, huge] } }
    checks:
      a ware weighs something: card.kilos > 0
    only_warn: true
