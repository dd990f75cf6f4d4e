format: 1
name: World Builder
about: Split the dice, let your rival choose, and fill a planet with landscapes and aliens.
players: 2

options:
  city_groups: [1, 3, 6, 10, 15]  # by size; a larger group scores the last
  city_penalty: 3
  forest_points: 3
  pairing_points: 5
  mountain_bonus: 10
  civilian_points: 4
  small_bonus: 8

boards:
  planet: { hex: 2, per: seat }

vars:
  dice: { type: dice, per: seat }
  pair: { type: dice }
  triple: { type: dice }

kinds:
  landscape: { fields: { die: number } }
  alien: { fields: { die: number } }

cards:
- { id: city, name: City, kind: landscape, die: 1 }
- { id: forest, name: Forest, kind: landscape, die: 2 }
- { id: water, name: Water, kind: landscape, die: 3 }
- { id: mountain, name: Mountain, kind: landscape, die: 4 }
- { id: meadow, name: Meadow, kind: landscape, die: 5 }
- { id: ruin, name: Ruin, kind: landscape, die: 6 }
- { id: civilian, name: Civilian, kind: alien, die: 1 }
- { id: predator, name: Predator, kind: alien, die: 2 }
- { id: aquatic, name: Aquatic, kind: alien, die: 3 }
- { id: flight, name: Flight, kind: alien, die: 4 }
- { id: small, name: Small, kind: alien, die: 5 }

words: { Small: Small alien, smalls: mostly small aliens }  # as players read them

actions:
  core:
    text: Pick one of your dice. Its landscape goes at the centre of your planet.
    args:
      landscape: pool.landscape.where("die", me.dice).because(|it| no_die(it))
    effect: |
      me.planet.centre.create(landscape).because(`${me} starts with ${landscape} at the centre.`);
      me.dice = [];
  split:
    text: Pick two dice. Your rival takes that pair or the other three, and you get the rest.
    args:
      low: { from: me.dice, text: "Which die?" }
      high:
        from: (me.dice - low).filter(|die| die >= low).because("Pick the lower die first.")
        text: With which other die?
    effect: |
      game.pair = [low, high].because(`${me} makes a pair of ${low} and ${high}.`);
      game.triple = (me.dice - game.pair).because("");
      me.dice = [];
  take:
    text: Take the pair or the triple, and use those dice first. Your rival gets the rest.
    args:
      share: { from: [pair, triple], text: "Which share?" }
    effect: |
      let taken = if share == "pair" { game.pair } else { game.triple };
      me.dice = taken.because(`${me} takes the ${share}: ${taken}.`);
      rival(me).dice = (game.pair + game.triple - me.dice).because("");
      game.pair = [];
      game.triple = [];
  build:
    text: Use a die for its landscape. A ruin goes on the other planet.
    args:
      landscape: pool.landscape.where("die", me.dice).because(|it| no_die(it))
      cell: plots(landscape)
    effect: |
      cell.create(landscape).because(`${me} builds ${landscape} on ${cell}.`);
      me.dice -= landscape.die.because("");
  settle:
    text: Use a die for its alien, on a landscape of the same die.
    log: "{me} settles {alien} in the {land}."
    args:
      alien: pool.alien.where("die", me.dice).because(|it| no_die(it))
      land: me.planet.where("die", alien.die).bare
        .because(`${alien} needs a free ${pool.landscape.where("die", alien.die)} on your planet.`)
    effect: |
      land.create(alien).because("");
      me.dice -= alien.die.because("");

opening: |
  for seat in seats {
      seat.dice = roll(2);
      seat.act("core");
  }

turn: |
  me.dice = roll(5).sorted(|die| die);
  me.act("split");
  rival(me).act("take");
  for seat in [rival(me), me] {
      while seat.can(["build", "settle"]) {
          seat.act(["build", "settle"]).because(
              if seat.can("settle") { "Use each die: build its landscape, or settle its alien." }
              else { "Use each die to build its landscape." });
      }
      seat.dice = [];
  }
  if seats.any(|seat| seat.planet.empty.is_empty) { finish().because("A planet is full."); }

score:
  cities: own(me, "city").groups.sum(|group| city_points(group.len))
  forests: own(me, "forest").len * options.forest_points
  meadows: own(me, "meadow").pairs(own(me, "water")) * options.pairing_points
  mountains:
    when: own(me, "mountain").len > own(rival(me), "mountain").len
    points: options.mountain_bonus
  civilians: own(me, "civilian").len * options.civilian_points
  predators: own(me, "predator").len * (own(me, "predator").len - 1)
  aquatics: own(me, "aquatic").len * own(me, "water").len
  flights: own(me, "flight").sum(|flight| flight.adjacent.attached.len)
  smalls:
    when: pool.alien.highest(|alien| own(me, alien.id).len) == pool.alien.where("id", "small")
    points: options.small_bonus

invariants:
  no die is kept: seats.all(|seat| seat.dice.is_empty)
  one alien to a landscape: seats.all(|seat| seat.planet.landscape.all(|l| l.attached.len <= 1))

functions: |
  fn rival(seat) { (seats - seat).first }

  fn own(seat, id) { (seat.planet.landscape + seat.planet.alien).where("id", id) }

  fn plots(landscape) {
      if landscape.id == "ruin" {
          return rival(me).planet.filled.around.empty
              .because("A ruin goes on the other planet, beside a landscape.");
      }
      let water = me.planet.where("id", "water");
      if landscape.id == "water" && !water.is_empty {
          return water.around.empty.because("Water must touch the water that you have.");
      }
      me.planet.filled.around.empty.because("It goes on your own planet, beside a landscape.")
  }

  fn no_die(card) { `${card} takes a ${card.die}, and you have ${me.dice}.` }

  fn city_points(size) {
      let crowding = max(0, size - own(me, "forest").len);
      options.city_groups.top(size).last - crowding * options.city_penalty
  }
