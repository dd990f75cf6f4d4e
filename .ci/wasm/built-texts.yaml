format: 1
game: words
players: 2
seed: 1
folder: rulesets/words
people:
- p1
- p2
content: 300cae153f99a27e
moves:
- speak
- say other-1
- speak
- say one-2
rules:
  edition: 1
  game: rulesets/words
  files:
    rulesets/words/ruleset.yaml: |
      # Texts that a script builds are numbered far above 32 bits.
      format: 1
      players: 2
      vars: { said: start, count: 0 }
      actions:
        speak:
          effect: |
            game.count += 1;
            game.said = me.choose("say", [`one-${game.count}`, `other-${game.count}`]);
outcomes: [3b8870, 57271b, 4d5af3, 7e361e, 5b83ce]
