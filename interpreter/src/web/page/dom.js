// Building the page. Text only ever becomes text nodes, so no name or card can become markup.

import { t } from "./words.js";

/** @typedef {Node | string | number | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: never) => unknown)>} Attributes */

/**
 * An element from `tag.class.class`, attributes and children. `on…` is a listener and `--…` a CSS variable.
 * @param {string} selector
 * @param {(Child | Child[] | Attributes)[]} parts
 */
export function h(selector, ...parts) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag || "div");
  element.className = classes.join(" ");
  for (const part of parts.flat()) {
    if (part instanceof Node) element.append(part);
    else if (part && typeof part === "object") setAttributes(element, part);
    else if (part || part === 0) element.append(String(part));
  }
  return element;
}

/** @param {HTMLElement} element @param {Attributes} attributes */
function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) continue;
    if (typeof value === "function") element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    else if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else element.setAttribute(name, value === true ? "" : String(value));
  }
}

/** @param {Element} element @param {(Child | Child[])[]} children */
export function fill(element, ...children) {
  element.replaceChildren(...h("div", ...children).childNodes);
}

/**
 * Gives a function that fills the element, but only when what it is handed differs from the last time. So what the
 * user has folded or is about to click stays.
 * @param {HTMLElement} element @param {() => Child | Child[]} draw
 */
export function redrawn(element, draw) {
  let drawn = "";
  return (/** @type {unknown} */ shown) => {
    const now = JSON.stringify(shown);
    if (now !== drawn) fill(element, draw());
    drawn = now;
  };
}

/**
 * Fills a list that grows at its end. The items that are the same stay, with whatever is selected in them.
 * @param {HTMLElement} list @param {Child[]} items
 */
export function extend(list, items) {
  const wanted = [...h("div", items).children];
  [...list.children].slice(wanted.length).forEach((item) => item.remove());
  for (const [index, item] of wanted.entries()) {
    const present = list.children[index];
    if (!present) list.append(item);
    else if (!present.isEqualNode(item)) present.replaceWith(item);
  }
}

/**
 * Gives a function that keeps a panel for each of some items. A panel is made once and then updated, so that news of
 * one item takes no click and no focus from another.
 * @template T
 * @param {HTMLElement} list @param {(item: T) => string} keyOf
 * @param {(item: T) => { element: HTMLElement, update: (now: T) => void }} makePanel
 * @returns {(items: T[]) => void}
 */
export function panelsIn(list, keyOf, makePanel) {
  /** @type {Map<string, ReturnType<typeof makePanel>>} */
  const panels = new Map();
  return (items) => {
    const wanted = new Set(items.map(keyOf));
    for (const [key, { element }] of panels) {
      if (wanted.has(key)) continue;
      element.remove();
      panels.delete(key);
    }
    for (const [index, item] of items.entries()) {
      const panel = panels.get(keyOf(item)) ?? makePanel(item);
      panels.set(keyOf(item), panel);
      panel.update(item);
      if (!panel.element.parentNode) list.insertBefore(panel.element, list.children[index] ?? null);
    }
  };
}

/**
 * A button that waits for its work, ignores clicks meanwhile, and tells of a failure.
 * @param {Child | Child[]} label @param {(event: MouseEvent) => unknown} work @param {string} [classes]
 */
export function button(label, work, classes = "") {
  let busy = false;
  /** @param {MouseEvent} event */
  const onclick = async (event) => {
    if (busy) return;
    busy = true;
    await attempt(() => work(event));
    busy = false;
  };
  return h(`button.button${classes}`, { type: "button", onclick }, label);
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** @param {() => unknown} work */
export async function attempt(work) {
  try {
    await work();
  } catch (error) {
    const message = messageOf(error);
    if (message.includes("\n")) dialog(t("That did not work"), h("pre.fault", message));
    else toast(message);
  }
}

/** @param {Attributes} attributes */
export const input = (attributes) => /** @type {HTMLInputElement} */ (h("input", attributes));

/** @param {string} label @param {[string, string][]} choices each a value and its words @param {string} [chosen] */
export function select(label, choices, chosen) {
  const options = choices.map(([value, text]) => h("option", { value, selected: value === chosen }, text));
  return /** @type {HTMLSelectElement} */ (h("select", { "aria-label": label }, options));
}

/**
 * Fields and a button, which Enter presses too. If the work fails, it says why and keeps what was typed.
 * @param {string} label of the button @param {() => unknown} work @param {(Child | Child[])[]} body
 */
export function form(label, work, ...body) {
  const fault = h(".field-fault", { role: "alert" });
  let busy = false;
  /** @param {SubmitEvent} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    if (busy) return;
    busy = true;
    fill(fault);
    try {
      await work();
    } catch (error) {
      const message = messageOf(error);
      fill(fault, message.includes("\n") ? h("pre.fault", message) : message);
      fault.scrollIntoView({ block: "nearest" });
    }
    busy = false;
  };
  const accept = h("button.button.primary", { type: "submit" }, label);
  return h("form.form", { onsubmit, novalidate: true }, ...body, fault, h(".row", accept));
}

/**
 * A dialog with a `form`. It closes once the work is done, unless that gives `false`.
 * @param {string} title @param {string} label @param {() => unknown} work @param {(Child | Child[])[]} body
 */
export function formDialog(title, label, work, ...body) {
  const accept = async () => {
    if ((await work()) !== false) box.close();
  };
  const box = dialog(title, form(label, accept, ...body));
  const first = box.querySelector("[autofocus]") ?? box.querySelector("[type=submit]");
  if (first instanceof HTMLElement) first.focus({ preventScroll: true });
  return box;
}

/** @param {string} title @param {(Child | Child[])[]} body */
export function dialog(title, ...body) {
  const close = button("✕", () => box.close(), ".quiet");
  close.setAttribute("aria-label", t("Close"));
  const parts = [h("header", h("h2", title), close), h(".body", ...body)];
  const box = /** @type {HTMLDialogElement} */ (h("dialog", { "aria-label": title }, parts));
  box.addEventListener("close", () => box.remove());
  // A click beside a form must not cost what was typed in it.
  box.addEventListener("click", (event) => {
    if (event.target === box && !box.querySelector("form input")) box.close();
  });
  document.body.append(box);
  box.showModal();
  return box;
}

/** Asks before something that cannot be undone. @param {string} question @param {string} yes @param {() => unknown} work */
export function confirmed(question, yes, work) {
  const box = formDialog(question, yes, work);
  box.querySelector("[type=submit]")?.after(button(t("Cancel"), () => box.close()));
}

/** @param {string} message */
export function toast(message) {
  document.querySelector(".toast")?.remove();
  const note = h(".toast", { role: "alert" }, message);
  // Nothing outside an open dialog can lie over it.
  const box = [...document.querySelectorAll("dialog[open]")].at(-1);
  const outlast = () => box?.contains(note) && document.body.append(note);
  box?.addEventListener("close", outlast);
  (box ?? document.body).append(note);
  setTimeout(() => note.remove(), 5000);
}

/** Whether the page has room for panels beside the table. The style sheets change their layout at the same width. */
export const isWideScreen = () => innerWidth > 1000;

/** @param {string} name @param {string | Blob} contents */
export function download(name, contents) {
  const href = URL.createObjectURL(new Blob([contents]));
  h("a", { href, download: name }).click();
  URL.revokeObjectURL(href);
}

/** A name that runs from right to left must not take the words and figures beside it along. @param {string} name */
export const isolated = (name) => (RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name);
const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
