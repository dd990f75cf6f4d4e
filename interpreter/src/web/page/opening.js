// The form that opens tables: who sits where, the mods, the options, and how many tables.

import { askAsHost } from "./api.js";
import { attempt, button, dialog, fill, h, input, select, titled } from "./dom.js";
import { rulesText } from "./rules.js";

/** @import { Description, GameOption, Recipe } from "./types.js" */

/** @type {[string, string][]} */
const PLAYERS = [
  ["", "A person"],
  ["random", "Bot: easy"],
  ["greedy", "Bot: fair"],
  ["mcts", "Bot: strong"],
];
const CHOOSES = "#";

/** @param {Recipe} recipe @param {() => Promise<void>} opened */
export async function openingForm(recipe, opened) {
  /** @type {Description} */
  let game = await askAsHost("/game", recipe);
  let mods = [...recipe.mods];
  const options = { ...recipe.options };
  /** @type {ReturnType<typeof chair>[]} */
  let chairs = [];
  const [seats, settings] = [h(".chairs"), h(".options")];
  const count = input({ type: "number", min: 1, max: 100, value: 1 });
  const seed = input({ type: "number", min: 0, placeholder: "Any" });

  /** @param {number} players */
  const seat = (players) => {
    const [least, most] = game.players;
    const length = Math.min(most, Math.max(least, players));
    chairs = Array.from({ length }, (_, index) => chairs[index] ?? chair(game, index));
    const more = length < most && button("Add a seat", () => seat(length + 1));
    fill(
      seats,
      chairs.map(({ row }) => row),
      h(".row", more, length > least && button("Remove a seat", () => seat(length - 1))),
    );
  };
  const showGame = () => {
    fill(
      settings,
      game.options.map((option) => optionField(option, options)),
    );
    seat(chairs.length);
  };
  const modBoxes = (game.mods ?? []).map(({ path, name, about }) => {
    const box = input({ type: "checkbox", checked: mods.includes(path) });
    box.onchange = async () => {
      const wanted = box.checked ? [...mods, path] : mods.filter((other) => other !== path);
      await attempt(async () => {
        game = await askAsHost("/game", { ...recipe, mods: wanted });
        mods = wanted;
      });
      box.checked = mods.includes(path);
      showGame();
    };
    return h("label.mod", box, h("span", h("b", name), " ", h("span.faint", about)));
  });
  const open = async () => {
    const known = Object.entries(options).filter(([name]) => game.options.some((option) => option.name === name));
    const order = {
      game: recipe.game,
      mods,
      options: Object.fromEntries(known),
      seats: chairs.map(({ read }) => read()),
    };
    await askAsHost("/tables", {
      order: { ...order, seed: seed.value ? Number(seed.value) : null },
      count: Number(count.value),
    });
    box.close();
    await opened();
    scrollTo({ top: 0 });
  };

  showGame();
  const box = dialog(
    game.title,
    h("p", game.about),
    h("details", h("summary", "Rules"), rulesText(game)),
    game.options.length > 0 && h("details", h("summary", "Options"), settings),
    modBoxes.length > 0 && h("details", { open: mods.length > 0 }, h("summary", "Mods"), modBoxes),
    h("h3", "Seats"),
    seats,
    h(".row", h("label.field", "Tables like this", count), h("label.field", "Seed, for the same deal at each", seed)),
    button("Open", open, ".primary"),
  );
}

/** @param {Description} game @param {number} index */
function chair({ decks }, index) {
  const label = `Seat ${index + 1}`;
  const name = input({ placeholder: "Name", maxlength: 40, "aria-label": `${label}: name` });
  const player = select(`${label}: player`, PLAYERS, index ? "mcts" : "");
  const lists = (decks ?? []).map(({ name, list }) => /** @type {[string, string]} */ ([list, name]));
  const deck = select(`${label}: deck`, [["", "A dealt deck"], [CHOOSES, "Picks or builds a deck"], ...lists]);
  const read = () => ({
    name: name.value,
    bot: player.value || null,
    choosing: deck.value === CHOOSES,
    deck: ["", CHOOSES].includes(deck.value) ? null : deck.value,
  });
  return { row: h(".row", h("span.badge", index + 1), name, player, decks && deck), read };
}

/** @param {GameOption} option @param {Record<string, unknown>} changed where a value that is set by hand goes */
function optionField({ name, text, value: usual, choices }, changed) {
  const value = changed[name] ?? usual;
  const listed = typeof value === "boolean" ? ["true", "false"] : choices;
  const written = typeof value === "string" ? value : JSON.stringify(value);
  const words = (/** @type {string} */ choice) => ({ true: "yes", false: "no" })[choice] ?? choice;
  const field = listed
    ? select(
        titled(name),
        listed.map((choice) => [choice, words(choice)]),
        written,
      )
    : input({ value: written, inputmode: typeof value === "number" && "decimal" });
  field.onchange = () => {
    try {
      changed[name] = typeof usual === "string" ? field.value : JSON.parse(field.value);
    } catch {
      // The server says what is wrong with it.
      changed[name] = field.value;
    }
  };
  return h("label.field", titled(name), field, text && h("small.faint", text));
}
