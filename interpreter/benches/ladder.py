"""Plays the bots against one another in the bundled games, and prints the table of docs/bots.md.

    python3 interpreter/benches/ladder.py target/release/cardwright [GAME ...]

The game `open-spiel` is connect four against OpenSpiel's own search, and needs `pip install open_spiel`.
"""

import importlib
import json
import math
import re
import resource
import subprocess
import sys
import time
from typing import Any

SEARCH = "mcts:200"

# Each game, with its seats and how many games the search plays. `greedy` meets `random` in twice as many.
RIVALS = {
    "phylogenome": (2, 200),
    "phylogenome-challenge": (2, 20),
    "phylogenome-timeline": (2, 20),
    "ice-age": (2, 10),
    "world-builder": (2, 20),
    "evolution": (2, 10),
    "photosynthesis": (2, 40),
    "tic-tac-toe": (2, 100),
    "connect-four": (2, 100),
    "nine-mens-morris": (2, 20),
    "chess": (2, 6),
    "kuhn-poker": (2, 400),
    "liars-dice": (2, 200),
    "hearts": (4, 20),
    "spades": (4, 6),
    "skirmish": (2, 20),
    "market-day": (2, 10),
    "meadows": (2, 10),
    "branch-lines": (2, 10),
}
# Those with no rival, where the score tells.
ALONE = {"lantern-show": (2, 60), "ice-age-solo": (1, 6), "klondike": (1, 20)}


def simulate(program: str, game: str, seats: list[str], games: int) -> Any:
    command = [program, "sim", game, "--seats", ",".join(seats), "--games", str(games), "--json"]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


def share(wins: int, losses: int) -> str:
    """Of the wins, with its 95% Wilson interval."""
    count, z = wins + losses, 1.96
    if count == 0:
        return "no winner"
    middle = (wins + z * z / 2) / (count + z * z)
    spread = z * math.sqrt(wins * losses / count + z * z / 4) / (count + z * z)
    return f"{wins} to {losses}: {wins / count:.0%} ({max(middle - spread, 0):.0%} to {middle + spread:.0%})"


def match(program: str, game: str, players: int, bots: tuple[str, str], games: int) -> str:
    """The bots sit in turn round the table, and change places for the same deals."""
    wins = dict.fromkeys(bots, 0)
    for order in (bots, bots[::-1]):
        report = simulate(program, game, [order[seat % 2] for seat in range(players)], games // 2)
        for seat in report["seats"].values():
            wins[seat["bot"]] += seat["wins"]
    partners = 2 if game == "spades" else 1
    return share(wins[bots[0]] // partners, wins[bots[1]] // partners)


def mean_score(program: str, game: str, players: int, bot: str, games: int) -> str:
    score = simulate(program, game, [bot] * players, games)["seats"]["p1"]["score"]
    return f"{score['estimate']:.1f} ({score['low']:.1f} to {score['high']:.1f})"


def against_open_spiel(program: str, games: int, iterations: int) -> str:
    """OpenSpiel's budget follows the CPU time that Cardwright has taken, start-up and all."""
    spiel = importlib.import_module("pyspiel")
    game, results, theirs, simulations = spiel.load_game("connect_four"), [], 0.0, iterations
    start = resource.getrusage(resource.RUSAGE_CHILDREN)
    for seed in range(games):
        own, state = seed % 2, game.new_initial_state()
        evaluator = spiel.RandomRolloutEvaluator(1, seed)
        rival = spiel.MCTSBot(game, evaluator, 2.0, simulations, 1000, True, seed, False)
        seats = [f"mcts:{iterations}" if seat == own else "human" for seat in range(2)]
        command = [program, "play", "connect-four", "--seed", str(seed), "--seats", ",".join(seats)]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as table:
            assert table.stdin and table.stdout
            own_moves = filter(None, (re.search(rf"p{own + 1}: drop (\d)", line) for line in table.stdout))
            while not state.is_terminal():
                if state.current_player() == own:
                    state.apply_action(int(next(own_moves)[1]) - 1)
                    continue
                before = time.process_time()
                column = rival.step(state)
                theirs += time.process_time() - before
                state.apply_action(column)
                print(f"drop {column + 1}", file=table.stdin, flush=True)
            table.communicate()
        results.append(state.returns()[own])
        now = resource.getrusage(resource.RUSAGE_CHILDREN)
        ours = now.ru_utime + now.ru_stime - start.ru_utime - start.ru_stime
        simulations = round(simulations * (1.1 if theirs < ours else 0.9))
    outcome = share(results.count(1), results.count(-1))
    return f"mcts:{iterations} against OpenSpiel: {outcome}, in {ours:.0f} and {theirs:.0f} CPU seconds"


def main(program: str, games: list[str]) -> None:
    for game in games or [*RIVALS, *ALONE]:
        if game == "open-spiel":
            print(against_open_spiel(program, 200, 2000))
        elif game in ALONE:
            players, count = ALONE[game]
            scores = [mean_score(program, game, players, bot, count) for bot in (SEARCH, "greedy")]
            scores.append(mean_score(program, game, players, "random", 1000))
            print(f"| `{game}` | {' | '.join(scores)} |", flush=True)
        else:
            players, count = RIVALS[game]
            upper = match(program, game, players, (SEARCH, "greedy"), count)
            lower = match(program, game, players, ("greedy", "random"), 2 * count)
            print(f"| `{game}` | {upper} | {lower} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2:])
