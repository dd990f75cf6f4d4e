format: 1
game: coast-roads
players: 2
seed: 1
folder: ../rulesets/coast-roads
saved_in: /games/release-2/saves
people: []
content: c13d7354a532ae13
moves:
- open birch-dale
- sell oats
- open birch-cedar
- open ash-birch
- open seal-point-dale
- sell oats
- drive
- drive
rules:
  edition: 11
  game: rulesets/coast-roads
  files:
    rulesets/coast-roads/roads.csv: |
      From,To,Length
      Ash,Birch,1
      Birch,Cedar,1
      Birch,Dale,2
      Dale,Elm,2
      Seal Point,Dale,4
    rulesets/coast-roads/ruleset.yaml: |
      format: 1
      extends: post-roads
      name: Coast roads
      about: Post roads, on a map that a sheet gives.
      patch:
        boards:
          shire: { places: towns.csv, routes: roads.csv }
      words: { letters: parcels }
    rulesets/coast-roads/towns.csv: |
      Name,X,Y,Size,Port,Mark,Ground,# Note
      Ash,40,40,1,no,,,
      Birch,150,40,2,yes,,,the ferry
      Cedar,260,40,1,no,capital,,
      Dale,150,160,3,no,,moor,
      Elm,260,160,0,no,,,
      Seal Point,40,160,4,yes,,,
    rulesets/post-roads/ruleset.yaml: |
      format: 1
      name: Post roads
      about: Open roads between towns, and race the mail coach round its circuit.
      players: [2, 3]

      options:
        rounds: { default: 4, min: 1, max: 9 }
        prices: { default: { oats: 1, iron: 2 } }
        costs: { default: { lane: { oats: 1 }, turnpike: { oats: 1, iron: 1 } } }

      boards:
        shire:
          places:
            ash: [40, 40]
            birch: { at: [150, 40], name: Birch Cross, size: 2, port: true }
            cedar: { at: [260, 40], size: 1, mark: capital }
            dale: { at: [150, 160], size: 3, ground: moor }
            elm: [260, 160]
          routes:
          - ash birch cedar
          - { joins: birch dale elm, length: 2 }
          - { joins: cedar elm, length: 3 }
          - { joins: ash birch, id: ash-birch-2 }
        circuit: { places: 6, routes: ring, stacks: true }
        fame: { places: [unknown, known, famous], routes: track, per: seat }

      pieces: [road, coach, star]

      vars:
        goods: { per: seat, start: { oats: 3, iron: 2 } }
        visits: { keys: cell, start: 0 }
        sold: { keys: [oats, iron], start: 0 }
        letters: { per: seat, start: 0 }

      functions: |
        fn roads(seat) { shire.routes.owned_by(seat) }
        fn grade(route) { if route.length > 1 { "turnpike" } else { "lane" } }
        fn can_pay(seat, route) { seat.goods.keys.all(|ware| seat.goods[ware] >= options.costs[grade(route)][ware]) }
        fn wealth(seat) { seat.goods.keys.sum(|ware| seat.goods[ware] * options.prices[ware]) }

      setup: |
        for seat in seats {
            circuit.cell("1").create("coach", seat);
            seat.fame.cell("unknown").create("star");
        }

      actions:
        open:
          when: (me.goods.oats > 0).because("The horses have no oats.")
          args:
            route:
              from: shire.routes.empty.filter(|route| can_pay(me, route)).because(|route| `${route.ends.first} cannot be reached with what you have.`)
              text: Which road will you open?
          effect: |
            for ware in me.goods.keys { me.goods[ware] -= options.costs[grade(route)][ware]; }
            route.create("road", me).because(`${me} opens the road between ${route.ends}.`);
            let star = me.fame.first;
            if roads(me).joins(shire.cell("ash"), shire.cell("cedar")) && star.ahead(1) != () { star.move_to(star.ahead(1)); }
        drive:
          log: "{me} cracks the whip."
          effect: |
            let coach = circuit.owned_by(me).first;
            coach.move_to(coach.ahead(roll()));
            game.visits[coach.cell] += 1;
            me.letters += 1.because(`${me} delivers a letter.`);
            me.goods.oats += 1;
        sell:
          args:
            ware: me.goods.keys.filter(|ware| me.goods[ware] > 0)
          effect: |
            me.goods[ware] -= 1;
            game.sold[ware] += 1;
            me.letters += options.prices[ware];
        retire:
          unlisted: true
          confirm: End the game for everyone?
          effect: finish().because(`${me} has sold the coach.`)
        survey:
          unlisted: true
          effect: |
            let birch = shire.cell("birch");
            let lane = shire.routes.cell("birch-ash");
            say(`names: ${birch.name}, ${shire.cell("ash").name}, ${lane.name}`);
            say(`routes of the shire: ${shire.routes.cells}`);
            say(`routes of birch: ${birch.routes}; ends of ash-birch: ${lane.ends}; around it: ${lane.around}`);
            say(`around birch: ${birch.around}; from ash to elm: ${shire.cell("ash").distance(shire.cell("elm"))}`);
            say(`ports: ${shire.where("port", true)}; others: ${shire.except("port", true)}; capital: ${shire.marked("capital")}`);
            say(`sizes: ${shire.cells.sum("size")}; highest: ${shire.cells.highest("size")}; sorted: ${shire.cells.sorted("size")}`);
            say(`joins ash to elm: ${roads(me).joins(shire.cell("ash"), shire.cell("elm"))}`);
            say(`joins ash to cedar: ${roads(me).joins(shire.cell("ash"), shire.cell("cedar"))}`);
            say(`longest trail: ${roads(me).longest_trail}; blocked at dale: ${roads(me).longest_trail(shire.cell("dale"))}`);
            say(`ring: 5 ahead 3 is ${circuit.cell("5").ahead(3)}; 1 back 1 is ${circuit.cell("1").ahead(-1)}`);
            say(`track: ${me.fame.cell("unknown").ahead(2).name}; ends: ${me.fame.cell("known").ahead(2) == ()}`);
            let tally = table_of(10);
            for word in ["b", "a", "b"] { tally[word] += 1; }
            say(`table: ${tally.keys} ${tally.values}; unset: ${tally["c"]}; a cost that is left out: ${options.costs["lane"]["iron"]}`);
            say(`visits: ${game.visits.keys} ${game.visits.values}`);
            say(`round ${game.round}, ${if game.ends_round { "its last turn" } else { "with turns to come" }}`);
            say(`a signed number: ${-1.5.floor}, ${switch 0 - 1 { -1 => "matched", _ => "missed" }}`);

      turn: |
        me.act(["open", "drive", "sell"]);
        if game.ends_round && game.round == options.rounds { finish("the last post has gone"); }

      score:
        letters: me.letters
        trail: roads(me).longest_trail
        fame: me.fame.first.cell.column - 1
      tiebreak: wealth(me).because(`${me} has the fuller stable.`)

      measures:
        wealth: wealth(me)

      bots:
        builder:
          moves: { open: 2 + route.length, drive: 1, sell: -1 }
        miser:
          position: wealth(me)
outcomes: [cf1aa3, 08b847, 4bab15, 10a9f2, 9659f5, d1715a, 670225, a28862, d52ae3]
