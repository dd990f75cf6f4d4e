// A game's rules for reading. Of Markdown it knows headings, lists, tables and emphasis; the rest stays text.

import { h, titled } from "./dom.js";

/** @param {import("./types.js").Description} game */
export function rulesText({ rules, about, actions }) {
  const moves = actions.map(({ verb, text }) => h("li", h("b", titled(verb)), text && ` – ${text}`));
  if (!rules) return h(".prose", h("p", about), h("h3", "Moves"), h("ul", moves));
  return h(
    ".prose",
    rules
      .replace(/^# .*/, "")
      .trim()
      .split(/\n\s*\n|\n(?=#)/)
      .flatMap(block),
  );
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
export function inline(text) {
  return text.split(/(`[^`]+`|\*\*[^*]+\*\*|\*[^*\s][^*]*\*)/).map((part, index) => {
    if (index % 2 === 0) return part;
    return part.startsWith("**")
      ? h("b", part.slice(2, -2))
      : h(part.startsWith("`") ? "code" : "i", part.slice(1, -1));
  });
}
