format: 1
mod: "class"
for: "skirmish"
about: Cards that the class made.
sets: [cards.csv]
