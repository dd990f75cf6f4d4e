fn begin_round() {
    game.shadows = board.directions[game.round % 6]
        .because(`The sun moves on, and shadows fall ${board.directions[game.round % 6]}.`);
    game.round += 1;
    game.waiting = seats;
    let lit = [];
    for size in 1..=3 { lit += board.where("size", size) - shaded(size); }
    for seat in seats {
        seat.light = min(options.light_cap, seat.light + lit.owned_by(seat).sum("size"))
            .because(`${seat} gathers ${lit.owned_by(seat).sum("size")} light.`);
    }
}

// The cells in which a piece of this size is in the shadow of a tree at least as tall.
fn shaded(size) {
    let cells = [];
    for height in max(size, 1)..=3 {
        cells += board.where("size", height).rays(game.shadows, height);
    }
    cells
}

fn is_lit(tree) { (tree !in shaded(tree.size)).because("That tree is in the shade.") }

fn unplantable() {
    if options.shade == "target" { shaded(0).because("That cell is in the shade.") } else { [] }
}

fn can_grow(tree) {
    (available(tree.size + 1).len > 0).because(
        if tree.size == 3 { "A large tree grows no more, but it can be collected." }
        else { "You have no piece of the next size available. Buy one first." })
        && (options.shade == "none" || is_lit(tree))
}

fn unused() {
    board.owned_by(me) - game.used.because("That cell has been used in this turn already.")
}

fn available(size) { me.available.where("size", size) }

fn in_shop(tree) { me.shop.where("size", tree.size) }

// A column empties from its cheap end.
fn price(tree) { tree.prices[tree.prices.len - in_shop(tree).len] }

fn spend(light, cells) {
    me.light -= light;
    game.used += cells;
}

fn give_back(tree) {
    if in_shop(tree).len < tree.prices.len { tree.move_to(me.shop); } else { tree.destroy(); }
}

// From the stack for so many leaves, or else from the next lower one that has a token.
fn take_token(leaves) {
    for stack in (0..leaves).reversed {
        if game.taken[stack] < options.tokens[stack].len {
            me.points += options.tokens[stack][game.taken[stack]]
                .because(`${me} scores ${options.tokens[stack][game.taken[stack]]} points.`);
            game.taken[stack] += 1;
            return;
        }
    }
}
