format: 1
players: 2
vars: { gold: { per: seat, start: 0 } }
actions:
  earn: earn(1)
  spend: spend(1)
  steal: steal()
functions: |
  fn earn(sum) {
    if sum > 0 {
      me.gold += sum;
  }

  fn spend(sum) {
    me.gold -= ;
  }

  fn steal() {
    me.next.glod -= 1;
  }
# ----
