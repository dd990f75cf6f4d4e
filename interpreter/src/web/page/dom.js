// Building the page. Text only ever becomes text nodes, so no name or card can become markup.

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

/** @param {HTMLElement} element @param {(Child | Child[])[]} children */
export function fill(element, ...children) {
  element.replaceChildren(...h("div", ...children).childNodes);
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

/** @param {() => unknown} work */
export async function attempt(work) {
  try {
    await work();
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error);
    if (message.includes("\n")) dialog("That did not work", h("pre.fault", message));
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

/** @param {string} title @param {(Child | Child[])[]} body */
export function dialog(title, ...body) {
  const close = button("✕", () => box.close(), ".quiet");
  close.setAttribute("aria-label", "Close");
  const parts = [h("header", h("h2", title), close), h(".body", ...body)];
  const box = /** @type {HTMLDialogElement} */ (h("dialog", { "aria-label": title }, parts));
  box.addEventListener("close", () => box.remove());
  box.addEventListener("click", (event) => event.target === box && box.close());
  document.body.append(box);
  box.showModal();
  return box;
}

/** Asks before something that cannot be undone. @param {string} question @param {string} yes @param {() => unknown} work */
export function confirmed(question, yes, work) {
  const agree = button(yes, () => (box.close(), work()), ".primary");
  const box = dialog(
    question,
    h(
      ".row",
      agree,
      button("Cancel", () => box.close()),
    ),
  );
}

/** @param {string} message */
export function toast(message) {
  document.querySelector(".toast")?.remove();
  const note = h(".toast", { role: "alert", popover: "manual" }, message);
  document.body.append(note);
  note.showPopover();
  setTimeout(() => note.remove(), 5000);
}

/** @param {string} name @param {string} text */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text]));
  h("a", { href, download: name }).click();
  URL.revokeObjectURL(href);
}

/** `hand_size` as `Hand size`. @param {string} name */
export const titled = (name) => name.charAt(0).toUpperCase() + name.slice(1).replace(/[_-](?=\p{L})/gu, " ");

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
