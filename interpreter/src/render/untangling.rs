//! Positions for a map that gives none. Neighbours come about 1 apart, and the same map always lies the same way.

use std::collections::VecDeque;

use super::chart::{Xy, distance};

/// A larger map is set out in rows, as relaxing takes the square of its size.
const MOST_RELAXED: usize = 150;
const ROUNDS: usize = 80;
/// No two places end up much nearer than this.
const LEAST_GAP: f32 = 0.85;

/// `links` are pairs of places, each once and with the lesser first.
pub(super) fn lay_out(count: usize, links: &[[usize; 2]]) -> Vec<Xy> {
    let in_order = links.iter().filter(|[one, other]| one + 1 == *other).count();
    // A few short cuts leave it a track.
    if in_order + 1 == count && links.len() <= count + count / 5 {
        return if count > 2 && links.contains(&[0, count - 1]) { ring(count) } else { track(count) };
    }
    let mut neighbours = vec![Vec::new(); count];
    for &[one, other] in links {
        neighbours[one].push(other);
        neighbours[other].push(one);
    }
    if count > MOST_RELAXED {
        return in_rows(&neighbours, 0);
    }
    let steps = Vec::from_iter((0..count).map(|place| steps_from(&neighbours, place)));
    let tries = if count <= 50 && links.len() <= 150 { count.min(12) } else { 1 };
    let tried = (0..tries).map(|attempt| relaxed(in_rows(&neighbours, attempt * count / tries), &steps));
    let best = tried.min_by_key(|points| if tries == 1 { 0 } else { tangles(points, links) });
    // A hub with very many spokes draws them all onto one another.
    best.filter(|points| least_gap(points) > LEAST_GAP / 2.).map_or_else(|| in_rows(&neighbours, 0), lying_flat)
}

fn least_gap(points: &[Xy]) -> f32 {
    let to_later = |(index, &one): (usize, &Xy)| points[index + 1..].iter().map(move |&other| distance(one, other));
    points.iter().enumerate().flat_map(to_later).fold(f32::MAX, f32::min)
}

/// To and fro, from the top left.
fn track(count: usize) -> Vec<Xy> {
    let across = if count <= 8 { count } else { (count as f32 * 1.6).sqrt().ceil() as usize };
    let at = |place: usize| {
        let (row, along) = (place / across, place % across);
        ((if row % 2 == 0 { along } else { across - 1 - along }) as f32, row as f32 * 1.15)
    };
    (0..count).map(at).collect()
}

/// Clockwise: a circle, or the rim of a square, or for a long one to and fro and back up the left side.
fn ring(count: usize) -> Vec<Xy> {
    if count < 16 {
        let radius = 0.5 / (std::f32::consts::PI / count as f32).sin();
        let turns = (0..count).map(|place| (std::f32::consts::TAU * place as f32 / count as f32).sin_cos());
        return turns.map(|(sin, cos)| (radius * sin, -radius * cos)).collect();
    }
    let mut way = Vec::new();
    let down = if count <= 60 {
        let (down, across) = (count.div_ceil(2) / 2, count.div_ceil(2).div_ceil(2));
        way.extend((0..across).map(|x| (x, 0)).chain((0..down).map(|y| (across, y))));
        way.extend((1..=across).rev().map(|x| (x, down)));
        down
    } else {
        let rows = ((count as f32).sqrt() as usize).next_multiple_of(2);
        let across = count.div_ceil(rows) - 1;
        way.push((0, 0));
        for y in 0..rows {
            way.extend((1..=across).map(|x| (if y % 2 == 0 { x } else { across + 1 - x }, y)));
        }
        rows - 1
    };
    way.extend((1..=down).rev().map(|y| (0, y)));
    (0..count).map(|place| way[place * way.len() / count]).map(|(x, y)| (x as f32, y as f32)).collect()
}

/// A place that cannot be reached counts as just beyond the furthest.
fn steps_from(neighbours: &[Vec<usize>], start: usize) -> Vec<f32> {
    let mut steps = vec![None; neighbours.len()];
    steps[start] = Some(0.);
    let (mut waiting, mut furthest) = (VecDeque::from([(start, 0.)]), 0.);
    while let Some((place, so_far)) = waiting.pop_front() {
        furthest = so_far;
        for &next in &neighbours[place] {
            if steps[next].is_none() {
                steps[next] = Some(so_far + 1.);
                waiting.push_back((next, so_far + 1.));
            }
        }
    }
    steps.into_iter().map(|steps| steps.unwrap_or(furthest + 1.5)).collect()
}

/// On a grid, sorted across by the way between two far places, and down by the way between two others.
fn in_rows(neighbours: &[Vec<usize>], start: usize) -> Vec<Xy> {
    let count = neighbours.len();
    let from_furthest = |far: &dyn Fn(usize) -> f32| {
        steps_from(neighbours, (0..count).max_by(|&one, &other| far(one).total_cmp(&far(other))).unwrap_or(0))
    };
    let left = steps_from(neighbours, start);
    let right = from_furthest(&|place| left[place]);
    let top = from_furthest(&|place| left[place].min(right[place]));
    let bottom = from_furthest(&|place| top[place]);
    let by = |near: &[f32], far: &[f32], one: usize, other: usize| {
        (near[one] - far[one]).total_cmp(&(near[other] - far[other]))
    };
    let (mut order, mut points) = (Vec::from_iter(0..count), vec![(0., 0.); count]);
    order.sort_by(|&one, &other| by(&top, &bottom, one, other));
    for (y, row) in order.chunks_mut((count as f32).sqrt().ceil() as usize).enumerate() {
        row.sort_by(|&one, &other| by(&left, &right, one, other));
        for (x, &place) in row.iter().enumerate() {
            points[place] = (x as f32 + (y % 2) as f32 / 2., y as f32);
        }
    }
    points
}

/// Stress majorization: each place in turn goes where its distances to the others best match the steps to them.
fn relaxed(mut points: Vec<Xy>, steps: &[Vec<f32>]) -> Vec<Xy> {
    for round in 0..ROUNDS {
        for (place, steps) in steps.iter().enumerate() {
            let (here, mut sum, mut weights) = (points[place], (0., 0.), 0.);
            for (&other, &steps) in points.iter().zip(steps).filter(|(_, steps)| **steps > 0.) {
                let apart = distance(here, other).max(1e-3);
                // Places must pass one another at first, and are pushed apart only once they have settled.
                let is_crowded = round >= ROUNDS / 2 && apart < LEAST_GAP;
                let (wanted, weight) = if is_crowded { (1., 6.) } else { (steps, 1. / (steps * steps)) };
                sum.0 += weight * (other.0 + wanted * (here.0 - other.0) / apart);
                sum.1 += weight * (other.1 + wanted * (here.1 - other.1) / apart);
                weights += weight;
            }
            if weights > 0. {
                points[place] = (sum.0 / weights, sum.1 / weights);
            }
        }
    }
    points
}

/// Routes that cross, and routes that run over a place.
fn tangles(points: &[Xy], links: &[[usize; 2]]) -> usize {
    let side = |[from, to]: [usize; 2], place: usize| {
        let (from, to, at) = (points[from], points[to], points[place]);
        (to.0 - from.0) * (at.1 - from.1) - (to.1 - from.1) * (at.0 - from.0)
    };
    let straddles = |one, other: [usize; 2]| side(one, other[0]) * side(one, other[1]) < -1e-6;
    let runs_over = |[from, to]: [usize; 2], place: usize| {
        let detour = distance(points[from], points[place]) + distance(points[place], points[to]);
        place != from && place != to && detour - distance(points[from], points[to]) < 0.08
    };
    let of_link = |&link: &[usize; 2]| {
        let crossings = links.iter().filter(|&&other| straddles(link, other) && straddles(other, link)).count();
        crossings + 4 * (0..points.len()).filter(|&place| runs_over(link, place)).count()
    };
    links.iter().map(of_link).sum()
}

/// Turned so that it is wider than it is high.
fn lying_flat(points: Vec<Xy>) -> Vec<Xy> {
    let furthest = |from: Xy| points.iter().copied().max_by(|&a, &b| distance(from, a).total_cmp(&distance(from, b)));
    let Some(right) = points.first().copied().and_then(furthest) else { return points };
    let left = furthest(right).unwrap_or(right);
    let length = distance(left, right).max(1e-3);
    let (cos, sin) = ((right.0 - left.0) / length, (right.1 - left.1) / length);
    points.iter().map(|&(x, y)| (x * cos + y * sin, y * cos - x * sin)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_places_of_a_ring_lie_apart_and_each_near_the_next() {
        for count in 3..200 {
            let links = Vec::from_iter((1..count).map(|place| [place - 1, place]).chain([[0, count - 1]]));
            let points = lay_out(count, &links);
            assert!(least_gap(&points) > 0.99, "{count}");
            assert!(links.iter().all(|&[one, other]| distance(points[one], points[other]) < 2.01), "{count}");
        }
    }

    #[test]
    fn a_mesh_is_laid_out_with_no_crossing() {
        let place = |x: usize, y: usize| (x + 5 * y) * 7 % 20;
        let across = (0..4).flat_map(|x| (0..4).map(move |y| [place(x, y), place(x + 1, y)]));
        let down = (0..5).flat_map(|x| (0..3).map(move |y| [place(x, y), place(x, y + 1)]));
        let links = Vec::from_iter(across.chain(down).map(|[one, other]| [one.min(other), one.max(other)]));
        let points = lay_out(20, &links);
        assert_eq!(tangles(&points, &links), 0);
        assert!(least_gap(&points) > 0.8);
    }

    #[test]
    fn places_with_one_hub_or_with_no_routes_lie_apart() {
        for count in [1, 2, 20, 100, 400] {
            assert!(least_gap(&lay_out(count, &[])) > 0.4, "{count}");
            let spokes = Vec::from_iter((1..count).map(|place| [0, place]));
            assert!(least_gap(&lay_out(count, &spokes)) > 0.3, "{count}");
        }
    }
}
