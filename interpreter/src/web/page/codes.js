// The QR codes that the host shows or prints: one for the whole class, or one for each seat.

import { hostKey, served } from "./api.js";
import { button, dialog, h } from "./dom.js";

/** @import { Overview, Summary } from "./types.js" */

const UNSHARED = "These links work on this computer only. For other devices, start the server with --host.";

/** @param {string} path of the code's picture @param {string} link @param {string} name @param {string} about */
function slip(path, link, name, about) {
  return h(
    "figure.slip",
    h("img", { src: served(`/api/host/${hostKey.get()}${path}`), alt: "QR code" }),
    h("b", name),
    h("span", about),
    h("a", { href: link, target: "_blank", rel: "noopener" }, link),
  );
}

/** @param {string} advice */
function printing(advice) {
  return h(
    ".row.unprinted",
    button("Print", () => print()),
    h("p.faint", advice),
  );
}

/** @param {Overview} overview */
export function showClassCode({ class_link, shared }) {
  const code = slip("/class-code", class_link, "Join the class", "Scan this, and give your name");
  const advice = shared ? "Whoever opens it gets the next free seat." : UNSHARED;
  dialog("Class code", printing(advice), h(".slips.single", code));
}

/** @param {Overview} overview @param {Summary[]} tables */
export function showSeatCodes({ address, shared }, tables) {
  /** @param {Summary} table @param {string} key @param {number} seat */
  const ofSeat = ({ seats, number, title }, key, seat) =>
    !seats[seat]?.bot &&
    slip(`/code/${key}`, `${address}/at/${key}`, seats[seat]?.name ?? "Spectators", `Table ${number} · ${title}`);
  const slips = tables.flatMap((table) => table.links.map((key, seat) => ofSeat(table, key, seat)));
  const advice = shared ? "Give each player their own code: whoever has it has the seat." : UNSHARED;
  dialog("Seat codes", printing(advice), h(".slips", slips)).classList.add("wide");
}
