format: 1
game: hamlets
players: 2
seed: 1
folder: ../rulesets/hamlets
saved_in: /games/release-2/saves
people: []
content: 373176e0c64552f4
moves:
- settle a1-se-corner
- herd a3 b3
- settle a1-sw-corner
- settle b1-ne-corner
- settle a2-s-corner
- herd b3 a3
- herd a2 b2
- settle b2-se-corner
- herd b2 a2
- herd c2 b2
- veer
- settle a1-n-corner
rules:
  edition: 11
  game: rulesets/hamlets
  files:
    rulesets/hamlets/ruleset.yaml: |
      format: 1
      name: Hamlets
      about: Settle the corners of the fields, hedge them, and herd three sheep into a row.
      players: 2

      boards:
        land: { hex_rectangle: [2, 2], edges: true, corners: true }
        fold: { square: [3, 3], rows: up }
        orchard: { hex_rhombus: [2, 2], per: seat }

      zones:
        green: { seen_by: all, in_play: true }

      kinds:
        vane:
          rotates: true
          fields: { east: number, south_east: number, south_west: number, west: number, north_west: number, north_east: number }
      cards:
      - { id: vane, kind: vane, east: 1, south_east: 2, south_west: 3, west: 4, north_west: 5, north_east: 6 }

      pieces: [hamlet, hedge, sheep, tree]

      vars:
        days: { start: 0, in_position: false }

      functions: |
        fn hedges(seat) { land.edges.owned_by(seat) }
        fn flock(seat) { fold.owned_by(seat) }

      setup: |
        game.green.create("vane");
        for seat in seats {
            for square in ["a", "c"] { fold.cell(`${square}${1 + 2 * seat.index}`).create("sheep", seat); }
            fold.cell(if seat == p1 { "a2" } else { "c2" }).create("sheep", seat);
        }

      actions:
        settle:
          args:
            corner: land.corners.empty - land.corners.filled.around.because("That is too near a hamlet.")
          effect: |
            corner.create("hamlet", me);
            me.orchard.empty.top(corner.touching.len - 1).create("tree");
        hedge:
          args:
            edge: (land.corners.owned_by(me).edges + hedges(me).around).empty
          effect: edge.create("hedge", me)
        herd:
          args:
            from: flock(me)
            to: from.around.empty.filter(|to| supposing(from.move_to(to), game.repetitions < 3)).because("The sheep have stood so twice.")
          effect: from.move_to(to)
        veer:
          effect: game.green.first.rotation = (game.green.first.rotation + 5) % 6
        rest: {}
        survey:
          unlisted: true
          effect: |
            let field = land.cell("a1");
            let corner = land.corners.cell("a1-se-corner");
            let edge = land.edges.cell("a1-e-edge");
            say(`the land has ${land.corners.cells.len} corners and ${land.edges.cells.len} edges`);
            say(`corners of a1: ${field.corners}`);
            say(`edges of a1: ${field.edges}`);
            say(`a1-se-corner touches ${corner.touching}; edges ${corner.edges}; around ${corner.around}`);
            say(`a1-e-edge touches ${edge.touching}; ends ${edge.ends}; corners ${edge.corners}; around ${edge.around}`);
            say(`hedges: ${hedges(me).longest_trail}; blocked: ${hedges(me).longest_trail(land.corners.owned_by(me.next))}`);
            say(`joined: ${hedges(me).joins(land.corners.cell("a1-n-corner"), corner)}`);
            say(`around a2: ${land.cell("a2").around.len} in a rectangle; around b1: ${me.orchard.cell("b1").around.len} in a rhombus`);
            say(`north of a1: ${fold.cell("a1").step("north")}; row 1: ${fold.row(1)}`);
            say(`the vane: ${land.directions.map(|way| game.green.first.edge(way))}`);
            say(`sheep in a row: ${flock(me).in_lines(3)}`);
            let row = supposing({ fold.cell("a2").card.move_to(fold.cell("b1")); game.days += 5; }, flock(me).in_lines(3).len + game.days);
            say(`supposing: ${row}; really: ${flock(me).in_lines(3).len + game.days}; repetitions: ${game.repetitions}`);

      turn: |
        me.act(["settle", "hedge", "herd", "veer", "rest"]);
        game.days += 1;
        if game.days == 12 { finish("winter has come"); }

      score:
        hedges: hedges(me).longest_trail(land.corners.owned_by(me.next))
        wind: { when: game.green.first.east == me.index + 2, points: 1 }
        trees: me.orchard.len
        flock: flock(me).in_lines(3).len
outcomes: [4d3d32, db9481, 3aacf8, dd0421, 4e8e5c, 045917, 9a4a58, 665aa7, 434a0c, f6a0f6, e95189, 6f8e0f,
  63efa6]
