// Prints how many uniform random games of connect four go through boardgame.io's reducer in two CPU-seconds.
// The one argument is the folder in which it is installed.

import { createRequire } from "node:module";
import { resolve } from "node:path";

// Its fastest way: production mode does not check each state, and the game keeps nothing for undo.
process.env.NODE_ENV = "production";
const peer = createRequire(resolve(process.argv[2], "index.js"))("boardgame.io/internal");

/** @typedef {{ stacks: string[][], winner: string | null }} Grid Each stack of discs starts at the bottom. */

/** @type {(grid: Grid) => number[]} */
const openColumns = (grid) => grid.stacks.flatMap((stack, column) => (stack.length < 6 ? [column] : []));

/** @type {(context: { G: Grid, playerID: string }, column: number) => void} */
function drop({ G: grid, playerID: seat }, column) {
  const row = grid.stacks[column].push(seat) - 1;
  /** @type {(across: number, up: number, from?: number) => number} */
  const own = (across, up, from = 1) =>
    grid.stacks[column + across * from]?.[row + up * from] === seat ? own(across, up, from + 1) : from - 1;
  const isFour = own(0, -1) >= 3 || [-1, 0, 1].some((up) => own(1, up) + own(-1, -up) >= 3);
  if (isFour) grid.winner = seat;
}

const game = {
  disableUndo: true,
  setup: () => ({ stacks: [[], [], [], [], [], [], []], winner: null }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: { drop },
  /** @type {(context: { G: Grid }) => boolean | undefined} */
  endIf: ({ G: grid }) => grid.winner !== null || grid.stacks.every((stack) => stack.length === 6) || undefined,
};
const reduce = peer.CreateGameReducer({ game });
const empty = peer.InitializeGame({ game, numPlayers: 2 });

/** @type {(seconds: number) => { games: number, decisions: number, cpu_seconds: number }} */
function playFor(seconds) {
  const start = process.cpuUsage();
  const counts = { games: 0, decisions: 0, cpu_seconds: 0 };
  for (; counts.cpu_seconds < seconds; counts.games++) {
    for (let state = empty; !state.ctx.gameover; counts.decisions++) {
      const open = openColumns(state.G);
      const args = [open[Math.floor(Math.random() * open.length)]];
      state = reduce(state, { type: "MAKE_MOVE", payload: { type: "drop", args, playerID: state.ctx.currentPlayer } });
    }
    const used = process.cpuUsage(start);
    counts.cpu_seconds = (used.user + used.system) / 1e6;
  }
  return counts;
}

// The first run is for the JIT compiler.
playFor(1);
console.log(JSON.stringify(playFor(2)));
