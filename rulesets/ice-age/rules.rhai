fn deal(seat) {
    board.cell(seat.index, 0).create("home", seat);
    seat.deck.create(if seat.deck_list.is_empty { standard_deck() } else { seat.deck_list });
    seat.deck.shuffle();
    seat.draw(options.hand_size);
}

fn standard_deck() {
    let cards = pool.event.where("in_every_deck", true);
    cards += (pool.event - cards).sample(options.events_in_deck);
    for (count, index) in options.species_in_deck {
        cards += pool.species.where("rank", index + 1).sample(count);
    }
    cards
}

// Drawing a deck's last card starts the ending.
fn draw(count) {
    if me.draw(count).len > 0 && me.deck.is_empty {
        game.ending = true.because(`${me} has drawn the last card, so this turn is their last.`);
    }
}

fn take_actions(choices) {
    while game.actions_taken < options.actions && me.act(choices).because(advice()) != "pass" {
        game.actions_taken += 1;
    }
}

fn advice() {
    let hungry = game.noted_species & unsupported(me);
    if !hungry.is_empty { return `${hungry} will starve, unless fed or moved in this turn.`; }
    if !me.can("play") { return "None of your cards can be played now, so pick another action."; }
    "Pick a card to play: plants start beside a Home, and animals go beside their food."
}

fn largest_prey(species) { species.scale }

// Those of `cards` that would support a species that lay beside them.
fn supporters(species, cards) {
    let matching = cards.where("terrains", species.terrains).where("climates", species.climates);
    switch species.rank {
        1 => matching + cards.home,
        2 => matching.where("rank", 1),
        _ => {
            let prey = matching.where("rank", 2).at_most("scale", largest_prey(species));
            if species.diet == "omnivore" { prey + matching.where("rank", 1) } else { prey }
        }
    }
}

fn feeders(species) { supporters(species, species.adjacent) }

fn unsupported(owners) { board.species.owned_by(owners).filter(|s| feeders(s).is_empty) }

// Discards those of the noted species that still have no support.
fn starve(noted) {
    if !noted.is_empty {
        (noted & unsupported(me)).discard().because(starving(noted & unsupported(me)));
    }
}

fn starving(species) {
    if species.len == 1 { `${species} starves.` } else { `${species} starve.` }
}

// A species that is on the board is judged as if lifted off it.
fn supported_cells(species) {
    supporters(species, board.cards - species).around.empty.because(wanting(species))
}

fn wanting(it) {
    let alike = `with one of its terrains (${it.terrains}) and of its climates (${it.climates})`;
    switch it.rank {
        1 => `${it} must lie beside a Home, or a species ${alike}.`,
        2 => `${it} must lie beside a rank 1 species ${alike}.`,
        _ => {
            if largest_prey(it) >= 99 { `${it} must lie beside prey of any scale ${alike}.` }
            else { `${it} must lie beside prey, of scale ${largest_prey(it)} or less, ${alike}.` }
        }
    }
}

// Where a species may be placed from the hand.
fn sites(species) { supported_cells(species) }

// Where it may be moved to, by any means.
fn landings(species) { supported_cells(species) }
