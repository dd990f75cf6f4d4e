// Takes the place of the ruleset's function of this name, which `replaced` calls.
fn city_points(size) { replaced(size) + size }
