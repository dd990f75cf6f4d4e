//! The engine's parts, on its simplest game and its hardest: `cargo bench --bench engine`.

use cardwright::{Game, Ruleset, Setup, Variant, for_benchmarks};
use criterion::{BatchSize, Criterion, criterion_group, criterion_main};

fn parts(criterion: &mut Criterion) {
    for (name, moves_in) in [("connect-four", 8), ("phylogenome", 50)] {
        let load = || Ruleset::load(name, &Variant::default()).unwrap();
        let mut game = Game::new(load(), Setup::default()).unwrap();
        for index in 0..moves_in {
            let moves = game.moves();
            game.play(&moves[index * 3 % moves.len()]).unwrap();
        }
        let (next, rules, mut seed) = (game.moves().swap_remove(0), load(), 0);
        let mut group = criterion.benchmark_group(name);
        group
            .sample_size(20)
            .measurement_time(std::time::Duration::from_secs(2))
            .warm_up_time(std::time::Duration::from_millis(500));
        group.bench_function("load", |bench| bench.iter(load));
        group.bench_function("legal moves", |bench| bench.iter(|| for_benchmarks::legal_moves(&game)));
        group.bench_function("move", |bench| {
            bench.iter_batched_ref(|| game.clone(), |game| game.play(&next).unwrap(), BatchSize::SmallInput)
        });
        group.bench_function("clone", |bench| bench.iter(|| for_benchmarks::clone_table(&game)));
        group.bench_function("search", |bench| bench.iter(|| for_benchmarks::search(&game, 20)));
        group.bench_function("playout", |bench| {
            bench.iter(|| {
                seed += 1;
                for_benchmarks::playout(&rules, seed)
            })
        });
    }
}

criterion_group!(benches, parts);
criterion_main!(benches);
