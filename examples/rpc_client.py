"""Plays a game over RPC: `python3 examples/rpc_client.py`, with `cardwright` installed."""

import json
import random
import subprocess
from subprocess import PIPE
from typing import Any

with subprocess.Popen(["cardwright", "rpc"], stdin=PIPE, stdout=PIPE, encoding="utf-8") as referee:

    def call(method: str, **params: object) -> Any:
        assert referee.stdin and referee.stdout
        request = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
        print(json.dumps(request), file=referee.stdin, flush=True)
        reply = json.loads(referee.stdout.readline())
        if "error" in reply:
            raise RuntimeError(reply["error"]["message"])
        return reply["result"]

    status = call("start", game="hearts", seed=42)
    while not status["over"]:
        # A player that is fair looks only at `call("view", seat=status["seat"])`.
        move = random.choice(status["moves"])
        print(f"{status['seat']}: {move}")
        status = call("move", move=move)
    print(f"Scores: {status['scores']}. Winners: {', '.join(status['winners'])}.")
