// A number from a wide range, typed or stepped.

import { h, input } from "./dom.js";
import { t } from "./words.js";

/** @import { Word } from "./types.js" */

/** More numbers than this get no button each. */
const NUMBER_BUTTONS = 16;

/** @param {Word[]} words */
export const isWideRange = (words) =>
  words.length > NUMBER_BUTTONS && words.every((word) => word.number !== undefined && word.label !== null);

/**
 * @param {Word[]} words @param {string} label for the button that takes the number
 * @param {{ typed: string }} memory outlives a redrawing @param {(word: Word) => void} choose
 */
export function stepper(words, label, memory, choose) {
  const numbers = words.map((word) => Number(word.number)).sort((a, b) => a - b);
  const [least, most] = [numbers[0], numbers[numbers.length - 1]];
  const field = input({
    type: "text",
    inputmode: least < 0 ? "text" : "numeric",
    autocomplete: "off",
    "aria-label": words[0].asks || t("Number"),
    value: memory.typed || least,
  });
  const typed = () => (field.value.trim() === "" ? NaN : Number(field.value));
  const chosen = () => words.find((word) => word.number === typed());
  const submit = h("button.button.choice.primary", label);
  const range = h("span.faint", { role: "status" });
  const check = () => {
    memory.typed = field.value;
    submit.toggleAttribute("disabled", !chosen());
    const isSkipped = !chosen() && typed() > least && typed() < most;
    range.textContent = isSkipped
      ? t("{number} cannot be chosen", { number: field.value })
      : `${words[0].asks} ${t("{least} to {most}", { least, most })}`;
  };
  /** @param {number} direction */
  const step = (direction) => {
    const next = direction > 0 ? numbers.find((one) => one > typed()) : numbers.findLast((one) => one < typed());
    field.value = String(next ?? (typed() >= most ? most : least));
    check();
  };
  /** @param {string} sign @param {string} name @param {number} direction */
  const stepButton = (sign, name, direction) =>
    h("button.button", { type: "button", "aria-label": name, onclick: () => step(direction) }, sign);
  field.addEventListener("input", check);
  field.addEventListener("focus", () => field.select());
  field.addEventListener("keydown", (event) => {
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    step(event.key === "ArrowUp" ? 1 : -1);
  });
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const word = chosen();
    if (word) choose(word);
  };
  check();
  return h(
    "form.stepper",
    { onsubmit },
    range,
    stepButton("−", t("Less"), -1),
    field,
    stepButton("+", t("More"), 1),
    submit,
  );
}
