format: 1

kinds:
  species:
    fields:
      latin: text
      points: number
      scale: number
      rank: { type: number, min: 1, max: 3 }
      diet: { one_of: [plant, herbivore, omnivore, carnivore, other] }
      move: number
      terrains: { several_of: [tundra, forest, grassland, freshwater] }
      climates: { several_of: [arctic, cold, temperate, hot] }
      extinct: { type: bool, default: false }
      unchecked:  # what a pupil might take for fact, and nobody has confirmed
        several_of: [scale, diet, terrains, climates]
        default: []
    shows: '`rank ${card.rank}`'
    args:
      cell: sites(card)
    effect: card.move_to(cell)
  event:
    fields:
      in_every_deck: { type: bool, default: false }
      needs_rival: { type: bool, default: false }  # left out of the solo game
    announce: event_played

abilities:
  any-size:
    text: It hunts prey of any scale.
    modifies: { largest_prey: { of: card, to: 99, anywhere: true } }
  avoids-cave-bear:
    text: It scores 1 less while a cave bear is beside it.
    modifies:
      points:
        of: card
        when: card.adjacent.where("id", "cave-bear").len > 0
        to: value - 1
