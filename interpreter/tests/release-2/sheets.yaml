format: 1
sheets:
  cards/wares/cargo.xlsx: https://docs.google.com/spreadsheets/d/1AbC/edit?usp=sharing
