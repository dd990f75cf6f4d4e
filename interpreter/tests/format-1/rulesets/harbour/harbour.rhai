fn empty_piles() { pool.values("id").len - game.market.values("id").len }

// The rivals who do not ward off a raid.
fn raid(seat) { seat.others.filter(|rival| raise("raided", #{ seat: rival })) }

// A played card waits until the turn ends, so that no reshuffle brings it back.
fn launch(card) {
    card.move_to(me.played);
    me.coins += card.coins;
}
