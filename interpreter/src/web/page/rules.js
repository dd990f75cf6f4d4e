// A game's rules for reading. Of Markdown it knows headings, lists, tables, pictures and emphasis; the rest stays text.

import { drawnPicture } from "./api.js";
import { fill, h } from "./dom.js";
import { called, t, translated, verbCalled } from "./words.js";

/** @import { Description, GameOption } from "./types.js" */

/** `![words](path "title")`, or `<img src="path" alt="words">`. */
const PICTURE = /(!\[[^\]]*\]\([^)]+\)|<img\s[^>]*>)/;

/** How one table differs from the written rules, which give the usual options and know no mod. @param {Description} game */
export function houseRules({ options, mods_in_use: mods }) {
  /** @param {GameOption} option */
  const setting = ({ name, value, text }) =>
    h("li", h("b", `${called(name)}: ${inWords(value)}`), text && h("small.faint", translated(text)));
  const [set, others] = [options.filter((option) => option.set), options.filter((option) => !option.set)];
  const added = mods.map(({ name, about }) =>
    h("li", h("b", called(name)), about && h("small.faint", translated(about))),
  );
  return h(
    ".prose.house-rules",
    mods.length > 0 && [h("h3", t("Mods at this table")), h("ul", added)],
    set.length > 0 && [h("h3", t("Options set for this table")), h("ul", set.map(setting))],
    others.length > 0 &&
      h("details", h("summary", set.length ? t("The other options") : t("Options")), h("ul", others.map(setting))),
  );
}

/** @param {unknown} value @returns {string} */
function inWords(value) {
  if (typeof value === "boolean") return value ? t("yes") : t("no");
  if (Array.isArray(value)) return value.map(inWords).join(", ") || t("none");
  if (value === null || typeof value !== "object") return translated(String(value ?? t("none")));
  return inWords(Object.entries(value).map(([key, held]) => `${key} ${inWords(held)}`));
}

/** @param {Description} game @param {(path: string) => string} [addressOf] without it, a picture is told in words */
export function rulesText({ rules, about, actions }, addressOf) {
  const moves = actions.map(({ verb, text }) => h("li", h("b", verbCalled(verb)), text && ` – ${translated(text)}`));
  if (!rules) return h(".prose", h("p", translated(about)), h("h3", t("Moves")), h("ul", moves));
  const text = h(
    ".prose",
    rules
      .replace(/^# .*/, "")
      .trim()
      .split(/\n\s*\n|\n(?=#)/)
      .flatMap(block),
  );
  for (const place of text.querySelectorAll(".illustration")) {
    const path = place.getAttribute("data-path");
    const alt = place.textContent;
    if (!addressOf || !path) continue;
    fill(place, drawnPicture(addressOf(path), { alt, onerror: () => fill(place, alt) }));
  }
  return text;
}

const BULLET = /^\s*(?:[-*]|\d+\.) /m;

/** @param {string} text @returns {HTMLElement[]} */
function block(text) {
  const [first, ...rest] = text.split("\n");
  if (first.startsWith("#")) return [h("h3", inline(first.replace(/^#+/, ""))), ...block(rest.join("\n"))];
  if (first.startsWith("|")) {
    const rows = [first, ...rest.slice(1)].map((row) => row.split("|").slice(1, -1));
    return [
      h(
        "table",
        rows.map((cells, row) =>
          h(
            "tr",
            cells.map((cell) => h(row ? "td" : "th", inline(cell))),
          ),
        ),
      ),
    ];
  }
  if (/^( {4}|```)/.test(first)) return [h("pre", text.replace(/^```.*$/gm, ""))];
  const [lead, ...items] = text.split(BULLET);
  const list = h(
    /^\s*\d+\. /m.test(text) ? "ol" : "ul",
    items.map((item) => h("li", inline(item))),
  );
  return [...(lead.trim() ? [h("p", inline(lead))] : []), ...(items.length ? [list] : [])];
}

/** @param {string} text */
function inline(text) {
  return text.split(PICTURE).flatMap((part, index) => (index % 2 ? [illustration(part)] : emphasised(part)));
}

/** The place of a picture, with its words. @param {string} written */
function illustration(written) {
  const path = (/\]\(([^\s)]+)/.exec(written) ?? /\ssrc="([^"]*)"/.exec(written))?.[1];
  const words = (/^!\[([^\]]*)/.exec(written) ?? /\salt="([^"]*)"/.exec(written))?.[1];
  return h("span.illustration", { "data-path": path }, words);
}

/** @param {string} text */
function emphasised(text) {
  return text.split(/(`[^`]+`|\*\*[^*]+\*\*|\*[^*\s][^*]*\*)/).map((part, index) => {
    if (index % 2 === 0) return part;
    return part.startsWith("**")
      ? h("b", part.slice(2, -2))
      : h(part.startsWith("`") ? "code" : "i", part.slice(1, -1));
  });
}
