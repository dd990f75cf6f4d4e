format: 1
mod: my-prize
for: phylogenome
patch:
  cards:
    nobel-prize:
      name: Nobel prize
      # What the card says.
      text: >
        When the other player plays an event,
        discard it without effect. Then draw 1.
      # What the card does.
      reacts:
        effect: |
          signal.cancel();
          me.draw(1);
