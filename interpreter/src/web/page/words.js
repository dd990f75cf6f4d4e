// The language that the page speaks. Each of its own sentences goes through `t`, whole and as a literal, so that a
// test can hold it to the list that translators are given.

/** @import { Language } from "./types.js" */

/** @type {Map<string, string>} */
let words = new Map();
let spoken = "null";
/** @type {(() => void)[]} */
const labellings = [];

/** @param {Language | null} language */
export function speak(language) {
  if (JSON.stringify(language) === spoken) return;
  spoken = JSON.stringify(language);
  words = new Map(Object.entries(language?.words ?? {}));
  document.documentElement.lang = language?.code ?? "en";
  document.documentElement.dir = language?.right_to_left ? "rtl" : "ltr";
  labellings.forEach((label) => label());
}

/** For what is made only once: labels it now, and again in each new language. @param {() => void} label */
export function inEachLanguage(label) {
  labellings.push(label);
  label();
}

/** As the server's `text_key`. @param {string} text */
const keyOf = (text) => text.toLowerCase().replace(/[_-]/g, " ").replace(/’/g, "'").trim().replace(/\s+/g, " ");

/** A text of the game's or the server's, translated if it can be. @param {string} english @returns {string} */
export function translated(english) {
  const [, name, number] = /^(.*\D)(\d+)$/.exec(english) ?? [];
  const numbered = name && words.has(keyOf(name)) ? `${words.get(keyOf(name))} ${number}` : undefined;
  const text = words.get(keyOf(english)) ?? numbered;
  if (text === undefined) return english;
  return /^\p{Lu}/u.test(english) ? text.charAt(0).toUpperCase() + text.slice(1) : text;
}

/** @param {string} template @param {Record<string, string | number>} [values] for its `{holes}` */
export function t(template, values = {}) {
  /** @param {string} part @param {string | undefined} hole */
  const filled = (part, hole) => (hole === undefined ? part[0] : String(values[hole.toLowerCase()] ?? part));
  return translated(template).replace(/\{\{|\}\}|\{([^{}]*)\}/g, filled);
}

/** `hand_size` as `Hand size`. @param {string} name */
export const titled = (name) => name.charAt(0).toUpperCase() + name.slice(1).replace(/[_-](?=\p{L})|_(?=\d)/gu, " ");

/** What players call something that the game declares. @param {string} name */
export const called = (name) => titled(translated(name));

/** The same for an action, whose name may also be a zone's or a field's. @param {string} verb */
export const verbCalled = (verb) => titled(words.get(keyOf(`${verb} (action)`)) ?? translated(verb));

/** How the engine names a seat: the first is `p1`. @param {number} seat */
export const seatWord = (seat) => `p${seat + 1}`;

/** `Ann, Bo and Cy` @param {string[]} names */
export function listed(names) {
  if (names.length < 2) return names.join("");
  return t("{others} and {last}", { others: names.slice(0, -1).join(", "), last: names[names.length - 1] });
}
