# What commands print, and what the host's routes give once the stored tables have resumed.
# `says` and `omits` are parts of the text. `holds` is JSON, whose objects may gain keys.
commands:
- run: rpc
  input:
  - &night |
    {"jsonrpc":"2.0","method":"start","params":{"game":"smugglers","given":{"zones":{"deck":[],"quay":["cask-1","cask-2"],"p1.hand":["tea","lace","brandy"],"p2.hand":["tobacco","silk"],"p3.hand":["cask-3","tea","lace"],"p4.hand":["brandy","silk","tobacco"]},"vars":{"p1.role":"hand","p2.role":"informer","p3.role":"hand","p4.role":"hand","patrol":5,"a1.tide":2,"b1.tide":6}}}}
    {"jsonrpc":"2.0","method":"move","params":{"move":"land lace+tea"}}
    {"jsonrpc":"2.0","method":"move","params":{"move":"question p3"}}
    {"jsonrpc":"2.0","method":"move","params":{"move":"scout"}}
    {"jsonrpc":"2.0","method":"move","params":{"move":"stow silk cave_2"}}
    {"jsonrpc":"2.0","method":"move","params":{"move":"watch p1"}}
    {"jsonrpc":"2.0","method":"move","params":{"move":"bribe 1"}}
    {"jsonrpc":"2.0","method":"move","params":{"move":"bribe 0"}}
    {"jsonrpc":"2.0","method":"move","params":{"move":"bribe 1"}}
    {"jsonrpc":"2.0","method":"move","params":{"move":"bribe 1"}}
    {"jsonrpc":"2.0","method":"move","params":{"move":"swap"}}
    {"jsonrpc":"2.0","method":"move","params":{"move":"swap"}}
    {"jsonrpc":"2.0","method":"move","params":{"move":"pass"}}
    {"jsonrpc":"2.0","method":"move","params":{"move":"swap"}}
    {"jsonrpc":"2.0","method":"move","params":{"move":"stow tobacco cave_2"}}
    {"jsonrpc":"2.0","method":"move","params":{"move":"bury brandy a1"}}
    {"jsonrpc":"2.0","method":"move","params":{"move":"display lace cask-2"}}
    {"jsonrpc":"2.0","method":"move","params":{"move":"appraise"}}
  - '{"jsonrpc":"2.0","id":1,"method":"view","params":{"seat":"p1"}}'
  omits: [carries wares worth, a1.tide]
  holds:
    result:
      vars:
        p1.purse: 4
        p2.purse: 4
        p1.bribe: 1
        p2.bribe: {}
        p3.bribe: {}
        p4.bribe: {}
        p1.role: hand
        p2.role: {}
        p3.role: {}
        p4.role: {}
        p1.suspicion: {}
        p2.suspicion: 1
        p3.suspicion: 0
        p4.suspicion: 0
        patrol: 5
        b1.tide: 6
      zones:
        deck: []
        p1.hand:
        - {card: brandy, owner: p1}
        p2.hand: []
        p3.hand:
        - learnt:
            origin:
              is: [south]
            size:
              not: [small]
        - learnt:
            origin:
              is: [north]
            size:
              is: [small]
        p4.hand:
        - learnt:
            origin:
              is: [south]
        - learnt:
            origin:
              is: [south]
        p1.cellar:
        - {card: tea, owner: p1}
        - {card: lace, owner: p1}
        p2.cellar: []
        quay:
        - {card: cask-1, owner: null}
        - card: lace
          owner: p3
          covered: [worth]
        - card: cask-2
          owner: null
          covered: [worth]
        cave_1: []
        cave_2:
        - {card: tobacco, owner: p1}
        - {}
        discard: []
- run: rpc
  input: [*night, '{"jsonrpc":"2.0","id":1,"method":"view","params":{"seat":"p2"}}']
  says: [p1 carries wares worth 3., You will learn how much they carry.]
  holds:
    result:
      vars:
        p1.purse: 4
        p2.purse: 4
        p1.bribe: {}
        p2.bribe: 0
        p3.bribe: {}
        p4.bribe: {}
        p1.role: hand
        p2.role: informer
        p3.role: {}
        p4.role: {}
        p1.suspicion: 0
        p2.suspicion: {}
        p3.suspicion: 0
        p4.suspicion: 0
        patrol: {}
        b1.tide: 6
      zones:
        deck: []
        p1.hand:
        - learnt:
            origin:
              is: [south]
        p2.hand: []
        p3.hand:
        - learnt:
            worth:
              is: [3]
            origin:
              is: [south]
            size:
              not: [small]
        - learnt:
            origin:
              is: [north]
            size:
              is: [small]
        p4.hand:
        - {card: tobacco, owner: p4}
        - {card: silk, owner: p4}
        p1.cellar:
        - learnt:
            origin:
              is: [north]
        - learnt:
            origin:
              is: [north]
        p2.cellar: []
        quay:
        - {card: cask-1, owner: null}
        - card: lace
          owner: p3
          covered: [worth]
        - card: cask-2
          owner: null
          covered: [worth]
        cave_1: []
        cave_2:
        - {card: tobacco, owner: p1}
        - {card: silk, owner: p4}
        discard: []
      cells:
        a1:
        - {card: brandy, owner: p2}
- run: rpc
  input: [*night, '{"jsonrpc":"2.0","id":1,"method":"view","params":{"seat":"p3"}}']
  omits: [carries wares worth]
  holds:
    result:
      vars:
        p1.purse: 4
        p2.purse: 4
        p1.bribe: {}
        p2.bribe: {}
        p3.bribe: 1
        p4.bribe: {}
        p1.role: {}
        p2.role: {}
        p3.role: hand
        p4.role: {}
        p1.suspicion: 0
        p2.suspicion: 1
        p3.suspicion: {}
        p4.suspicion: 0
        patrol: 5
        a1.tide: 2
        b1.tide: 6
      zones:
        deck: []
        p1.hand:
        - learnt:
            origin:
              is: [south]
        p2.hand: []
        p3.hand:
        - {card: cask-3, owner: p3}
        - {card: tea, owner: p3}
        p4.hand:
        - learnt:
            origin:
              is: [south]
        - learnt:
            origin:
              is: [south]
        p1.cellar:
        - {card: tea, owner: p1}
        - {card: lace, owner: p1}
        p2.cellar: []
        quay:
        - {card: cask-1, owner: null}
        - {card: lace, owner: p3}
        - card: cask-2
          owner: null
          covered: [worth]
        cave_1: []
        cave_2:
        - {card: tobacco, owner: p1}
        - {}
        discard: []
      cells:
        a1:
        - owner: p2
          learnt:
            origin:
              is: [south]
- run: rpc
  input:
  - |
    {"jsonrpc":"2.0","method":"start","params":{"game":"post-roads"}}
    {"jsonrpc":"2.0","id":1,"method":"move","params":{"move":"open birch-dale"}}
    {"jsonrpc":"2.0","id":1,"method":"move","params":{"move":"drive"}}
    {"jsonrpc":"2.0","id":1,"method":"move","params":{"move":"retire"}}
    {"jsonrpc":"2.0","id":1,"method":"view","params":{"seat":"p1"}}
  says:
  - p1 opens the road between Birch Cross
  - p2 delivers a letter.
  - p1 has sold the coach.
- run: rpc
  input:
  - |
    {"jsonrpc":"2.0","method":"start","params":{"game":"post-roads","given":{"vars":{"p2.goods":{"oats":3,"iron":3}}}}}
    {"jsonrpc":"2.0","id":1,"method":"move","params":{"move":"retire"}}
    {"jsonrpc":"2.0","id":1,"method":"view","params":{"seat":"p1"}}
  says: [p2 has the fuller stable.]
- run: play post-roads --mod caminos --seats human,human
  input: ["drive\n"]
  says: [p1 entrega una carta.]
- run: play --load snapshots/post-roads/survey.yaml
  input: ["table\n"]
  says:
  - "Round: 2 of 4"
  - "Oats: p1 (4); p2 (4)"
  - "Ports: shire.birch"
  - "Busy: circuit.3 (1); circuit.5 (1). A coach has stopped here."
  - "Long: Road on shire.birch-dale (2); Road on shire.dale-elm (2). This road is a turnpike."
  - "Chases: Coach on circuit.3 → Coach on circuit.5. That coach is further on."
  omits: [No iron]
- run: sim post-roads --seats builder,miser --games 1 --option rounds=1 --json
  holds:
    seats: { p1: { bot: builder }, p2: { bot: miser } }
    actions: { open: { used: 1 }, drive: { used: 1 }, sell: { used: 0 } }
    measures: { wealth: { p1: { estimate: 4.0 }, p2: { estimate: 8.0 } } }
- run: replay saves/smugglers-with-informers.yaml --as-saved
  says: ["The game is over (dawn has come): the team Crew (p2, p3, p4) wins."]
- run: print smugglers --mod borrowed-look -o borrowed.pdf
  says: [13 cards]
- run: cards smugglers --json
  holds:
  - {id: tea, name: Tea, kind: ware, copies: 2, seal: T, kilos: 2.5, origin: north, size: small, worth: 1, text: 'Worth
      1.
  
      Keep it dry {W}.
  
      *Never taxed.*'}
  - {id: lace, name: Lace, kind: ware, copies: 2, seal: L, kilos: 0.5, origin: north, size: small, worth: 4}
  - {id: brandy, name: Brandy, kind: ware, copies: 2, seal: B, kilos: 30, origin: south, size: large, worth: 3}
  - {id: tobacco, name: Tobacco, kind: ware, copies: 2, seal: O, kilos: 12, origin: south, size: large, worth: 2}
  - {id: silk, name: Silk, kind: ware, copies: 2, seal: S, kilos: 1, origin: south, size: small, worth: 5}
  - {id: cask-1, name: Cask 1, kind: cask, copies: 1, worth: 1, origin: south, size: large}
  - {id: cask-2, name: Cask 2, kind: cask, copies: 1, worth: 2, origin: south, size: large}
  - {id: cask-3, name: Cask 3, kind: cask, copies: 1, worth: 3, origin: south, size: large}
- run: merge shards --json
  holds:
    games: 6
    decisions: 48
    seats:
      p1:
        wins: 5
        bot: builder
        win_rate: {estimate: 0.833333}
        score: {estimate: 6.833333}
        parts:
          letters: {estimate: 1.0}
          trail: {estimate: 5.833333}
          fame: {estimate: 0.0}
      p2:
        wins: 1
        bot: random
        win_rate: {estimate: 0.166667}
        score: {estimate: 4.833333}
        parts:
          letters: {estimate: 2.333333}
          trail: {estimate: 2.333333}
          fame: {estimate: 0.166667}
    measures:
      wealth:
        p1: {estimate: 1.0}
        p2: {estimate: 3.333333}
    early_leader:
      games: 6
      win_rate: {estimate: 0.833333}
    skill:
      bot: greedy
      games: 6
      win_rate: {estimate: 0.5}
      usual_win_rate: {estimate: 0.333333}
      extra_wins: {estimate: 0.166667}
      extra_score: {estimate: 1.0}

host:
  results:
    says: ["5,Liar's dice,Scored as it stood,Ada,5,yes", "8,Hamlets,Finished,Ada,3,yes", "9,Skirmish,Turn 3,Ben,20,no"]
  collections:
    holds: [{ name: class, kind: creature, open: true, waiting: 1, returned: 1, accepted: 2 }]
  collections/1:
    holds:
      cards:
      - { id: otter, state: accepted, faults: [], form: { author: Ana } }
      - { id: heron, state: accepted, faults: [], form: { author: Ben, photo: null } }
      - { id: newt, state: waiting, faults: [], form: { author: Cai, values: { name: Newt, cost: "2" } } }
      - { id: wasp, state: returned, note: "Is a wasp so strong?" }
