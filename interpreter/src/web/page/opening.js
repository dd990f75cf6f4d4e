// The form that opens tables: who sits where, the mods, the options, and how many tables.

import { askAsHost, backend } from "./api.js";
import { BUILT_IN_BOTS, botName } from "./bots.js";
import { attempt, button, fill, formDialog, h, input, select } from "./dom.js";
import { modBoxes } from "./mod-boxes.js";
import { rulesText } from "./rules.js";
import { warningsBox } from "./troubles.js";
import { titled } from "./words.js";

/** @import { Description, GameOption, Recipe } from "./types.js" */

const USUAL_BOT = "mcts";
/** In the menu of decks, the value that is no list but says that the player brings one. */
const CHOOSES = "#";
const MOST_TABLES = 200;

const openingWord = () => (backend.hasLobby ? "Open" : "Play");

/** @param {Recipe} recipe @param {() => Promise<void>} opened */
export async function openingForm(recipe, opened) {
  /** @type {Description} */
  let game = await askAsHost("/game", recipe);
  let mods = [...recipe.mods];
  const options = { ...recipe.options };
  /** @type {ReturnType<typeof chair>[]} */
  let chairs = [];
  /** @type {ReturnType<typeof optionField>[]} */
  let optionFields = [];
  const seats = h(".chairs");
  const settings = h(".options");
  const warnings = h(".troubles");
  const count = checkedField("Tables like this", input({ inputmode: "numeric", value: 1 }), (text) =>
    /^\s*\d+\s*$/.test(text) && Number(text) >= 1 && Number(text) <= MOST_TABLES
      ? null
      : `Give a number from 1 to ${MOST_TABLES}.`,
  );
  const seed = input({ placeholder: "A number, a date or a word" });
  const addSeat = button("Add a seat", () => seat(chairs.length + 1));
  const removeSeat = button("Remove a seat", () => seat(chairs.length - 1));

  /** @param {number} players */
  const seat = (players) => {
    const [least, most] = game.players;
    const length = Math.min(most, Math.max(least, players));
    chairs = Array.from({ length }, (_, index) => chairs[index] ?? chair(game, index));
    // A mod may bring bots of its own.
    chairs.forEach(({ offerBots }) => offerBots(game.bots));
    addSeat.hidden = length >= most;
    removeSeat.hidden = length <= least;
    fill(
      seats,
      chairs.map(({ row }) => row),
    );
  };
  /** @param {string} name @param {unknown} value @returns {Promise<string | null>} */
  const faultOf = (name, value) => askAsHost("/option", { game: recipe.game, mods, options: { [name]: value } });
  const showGame = () => {
    optionFields = game.options.map((option) => optionField(option, options, faultOf));
    fill(
      settings,
      optionFields.map(({ element }) => element),
    );
    fill(warnings, warningsBox(game.warnings));
    seat(chairs.length);
  };
  const modChoice = modBoxes(game.mods, mods, async (wanted) => {
    game = await askAsHost("/game", { ...recipe, mods: wanted });
    mods = wanted;
    showGame();
  });
  const open = async () => {
    for (const field of [...optionFields, count]) if (!(await field.accept())) return false;
    const known = Object.entries(options).filter(([name]) => game.options.some((option) => option.name === name));
    const order = {
      game: recipe.game,
      mods,
      options: Object.fromEntries(known),
      seats: chairs.map(({ read }) => read()),
    };
    await askAsHost("/tables", { order: { ...order, seed: seed.value }, count: Number(count.control.value) });
    await attempt(opened);
    scrollTo({ top: 0 });
  };

  showGame();
  formDialog(
    game.title,
    openingWord(),
    open,
    h("p", game.about),
    warnings,
    h("details", h("summary", "Rules"), rulesText(game)),
    game.options.length > 0 && h("details", h("summary", "Options"), settings),
    modChoice,
    h("h3", "Seats"),
    seats,
    h(".row", addSeat, removeSeat),
    backend.hasLobby
      ? h(".options.pair", count.element, h("label.field", "Seed, for the same deal at each", seed))
      : h("label.field", "Seed, to have the same deal again", seed),
  );
}

/**
 * A field that says beside itself what is wrong with it.
 * @param {string} label @param {HTMLInputElement | HTMLSelectElement} control
 * @param {(text: string, isAccepting: boolean) => string | null | Promise<string | null>} faultOf
 * @param {string | null} [about]
 */
function checkedField(label, control, faultOf, about) {
  const message = h("small.field-fault", { role: "alert" });
  let checksBegun = 0;
  /** @param {boolean} isAccepting */
  const check = async (isAccepting) => {
    const text = control.value;
    const number = ++checksBegun;
    const fault = await faultOf(text, isAccepting);
    if (text !== control.value) return false;
    // Enter begins two checks, and the first may be answered last.
    if (number < checksBegun) return !fault;
    fill(message, fault);
    control.setAttribute("aria-invalid", String(Boolean(fault)));
    return !fault;
  };
  control.addEventListener("input", () => {
    fill(message);
    control.removeAttribute("aria-invalid");
  });
  control.addEventListener("change", () => attempt(() => check(false)));
  /** Whether the form may be sent. If not, the field is brought before the user. */
  const accept = async () => {
    if (await check(true)) return true;
    control.closest("details")?.setAttribute("open", "");
    control.focus();
    return false;
  };
  const element = h(".field", h("label.field", label, control), message, about && h("small.faint", about));
  return { element, control, accept };
}

/** @param {Description} game @param {number} index */
function chair({ decks }, index) {
  const label = `Seat ${index + 1}`;
  const name = input({ placeholder: "Name", maxlength: 40, "aria-label": `${label}: name` });
  const player = select(`${label}: player`, []);
  /** @param {string[]} own the game's */
  const offerBots = (own) => {
    const bots = [...BUILT_IN_BOTS, ...own];
    const usual = index === 0 ? "" : USUAL_BOT;
    const wanted = player.length ? player.value : usual;
    const options = bots.map((bot) => h("option", { value: bot }, botName(bot)));
    fill(player, h("option", { value: "" }, "A person"), options);
    player.value = wanted === "" || bots.includes(wanted) ? wanted : USUAL_BOT;
  };
  const lists = (decks ?? []).map(({ name, list }) => /** @type {[string, string]} */ ([list, name]));
  const deck = select(`${label}: deck`, [["", "A dealt deck"], [CHOOSES, "Picks or builds a deck"], ...lists]);
  const read = () => ({
    name: name.value,
    bot: player.value || null,
    choosing: deck.value === CHOOSES,
    deck: ["", CHOOSES].includes(deck.value) ? null : deck.value,
  });
  return { row: h(".row", h("span.badge", index + 1), name, player, decks && deck), read, offerBots };
}

/**
 * @param {GameOption} option @param {Record<string, unknown>} changed where a value that is set by hand goes
 * @param {(name: string, value: unknown) => Promise<string | null>} faultOf
 */
function optionField({ name, text, value: usual, choices }, changed, faultOf) {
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
  /** The text that the host has been asked about once. @type {string | null} */
  let doubted = null;
  /** @param {string} typed @param {boolean} isAccepting */
  const check = async (typed, isAccepting) => {
    if (typed === written && !(name in changed)) return null;
    const given = typeof usual === "string" ? typed : parsed(typed);
    changed[name] = given;
    const fault = await faultOf(name, given);
    // Few rulesets give every count its `min`, and some numbers may well be negative.
    const isDoubtful = typeof usual === "number" && usual > 0 && Number(given) < 0 && typed !== doubted;
    if (fault || !isDoubtful) return fault;
    if (isAccepting) doubted = typed;
    return `This is below 0, and is usually ${usual}. Change it, or if you mean it press ${openingWord()} ${isAccepting ? "again" : "twice"}.`;
  };
  return checkedField(titled(name), field, check, text);
}

/** What is not JSON stays text, and the server says what is wrong with it. @param {string} typed @returns {unknown} */
function parsed(typed) {
  try {
    return JSON.parse(typed.replace("−", "-"));
  } catch {
    return typed;
  }
}
