"""Prints how many uniform random games of connect four OpenSpiel plays in two CPU-seconds."""

import importlib
import json
import os
import time

ROLLOUTS = 2000


def main() -> None:
    # Set before the import, or NumPy's idle threads would be counted.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    spiel = importlib.import_module("pyspiel")
    game = spiel.load_game("connect_four")
    # One step of search is one evaluation of the empty board, so all its rollouts stay in C++.
    rollouts = spiel.RandomRolloutEvaluator(ROLLOUTS, 1)
    searcher = spiel.MCTSBot(game, rollouts, 1.0, 1, 100, False, 1, False)
    games, deadline = 0, time.process_time() + 2
    while time.process_time() < deadline:
        searcher.mcts_search(game.new_initial_state())
        games += ROLLOUTS
    print(json.dumps({"games": games, "cpu_seconds": time.process_time() - deadline + 2}))


if __name__ == "__main__":
    main()
