fn deal(seat) {
    board.cell(seat.index, 0).create("progress", seat);
    seat.deck.create(if seat.deck_list.is_empty { random_deck() } else { seat.deck_list });
    seat.deck.shuffle();
    seat.draw(options.hand_size);
}

fn random_deck() {
    let cards = pool.event.sample(options.events_in_deck);
    for (count, index) in options.species_in_deck {
        cards += pool.species.where("generation", index + 1).sample(count);
    }
    cards
}

fn species_of(seat) { board.species.owned_by(seat) }

fn seat_generation(seat) {
    let own = species_of(seat);
    if own.where("generation", 1).len < options.to_advance { return 1; }
    if own.where("generation", 2).len < options.to_advance { 2 } else { 3 }
}

// The progress cards, and those of `species` that are joined to one.
fn linked(species) { board.progress + board.progress.flood(species) }

// Those of `others` that are too far in scale to lie beside `species`.
fn clashing(species, others) {
    others - others.between("scale", species.scale - 1, species.scale + 1)
}

// A species that is on the board is judged as if lifted off it.
fn fits(species) {
    let others = board.species - species;
    linked(others).around.empty.because("A species must be joined to a Progress card.")
        - clashing(species, others).around.because(|cell| {
            let other = clashing(species, cell.adjacent.species).first;
            `Neighbours' scales may differ by 1 at most, and ${other} is scale ${other.scale}.`
        })
}

// Cut off, or clashing with a neighbour that was there first.
fn broken() {
    let crowded = board.species.filter(|s| !clashing(s, s.adjacent.species).older_than(s).is_empty);
    board.species - linked(board.species) + crowded
}

fn warning(at_risk) {
    let cut_off = at_risk - linked(board.species);
    if cut_off.is_empty {
        `You lose ${at_risk} after this turn, if still beside a species over 1 away in scale.`
    } else if cut_off.len == at_risk.len {
        `You lose ${at_risk} after this turn, if still not joined to a Progress card.`
    } else {
        `You lose ${at_risk} after this turn, if still cut off or beside the wrong scale.`
    }
}

fn advice() {
    let at_risk = game.noted_species & broken();
    if !at_risk.is_empty { return warning(at_risk); }
    if !me.can("play") { return "None of your cards can be played now. Discard one to draw more."; }
    "Pick a card to play. A species goes beside a Progress card, or a species of about its scale."
}

// Where a seat may place a species.
fn sites(seat, species) {
    if species.generation <= seat_generation(seat) { fits(species) } else {
        [].because({
            let yours = seat_generation(seat);
            `${species} is generation ${species.generation}, and you are at ${yours}.`
        })
    }
}

// Where a species may be moved to, by any means.
fn landings(species) { fits(species) }

// What it cannot pass over on the way.
fn obstacles(species) { board.filled }

fn place(seat, species, cell) {
    species.owner = seat;
    species.move_to(cell);
    game.placed = true;
}

fn rival(seat) { (seats - seat).first }

fn chain(seat) { species_of(seat).longest_path("published") }

fn variety(seat) { species_of(seat).values("interest").len }

// A record that both seats hold goes to neither.
fn record(best) {
    if !best.is_empty && best == best.owned_by(me) { options.record_bonus } else { 0 }
}
