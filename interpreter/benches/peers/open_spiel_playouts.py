"""Prints how many uniform random games OpenSpiel plays in a CPU-second or so. The argument is its name for the game."""

import importlib
import itertools
import json
import os
import sys
import time
from collections.abc import Callable
from typing import Any

BATCH = 200


def batch_player(spiel: Any, game: Any) -> Callable[[], None]:
    if game.get_type().chance_mode == spiel.GameType.ChanceMode.DETERMINISTIC:
        # One step of search is one evaluation of the start, so all its rollouts stay in C++.
        searcher = spiel.MCTSBot(game, spiel.RandomRolloutEvaluator(BATCH, 1), 1.0, 1, 100, False, 1, False)
        start = game.new_initial_state()

        def search() -> None:
            searcher.mcts_search(start)

        return search

    # A search cannot start at a deal, so these come back to Python after each game.
    bots = [spiel.make_uniform_random_bot(seat, seat + 1) for seat in range(game.num_players())]
    seeds = itertools.count()

    def deal_and_play() -> None:
        for seed in itertools.islice(seeds, BATCH):
            spiel.evaluate_bots(game.new_initial_state(), bots, seed)

    return deal_and_play


def main() -> None:
    # Set before the import, or NumPy's idle threads would be counted.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    spiel = importlib.import_module("pyspiel")
    play_batch = batch_player(spiel, spiel.load_game(sys.argv[1]))
    games, start = 0, time.process_time()
    while time.process_time() < start + 1:
        play_batch()
        games += BATCH
    print(json.dumps({"games": games, "cpu_seconds": time.process_time() - start}))


if __name__ == "__main__":
    main()
