// The list of what is wrong with a project.

import { button, h } from "../src/web/page/dom.js";

/** @import { Fault } from "./types.js" */

const FAULTS_LISTED = 30;

/** @param {Fault[] | null} faults @param {string | null} unloaded why the game does not load @param {(file: string, line: number) => unknown} open */
export function problemLines(faults, unloaded, open) {
  if (!faults) return [h("li.faint", "Reading the files…")];
  const errors = faults.filter((fault) => fault.is_error);
  // The editor checks each game and each mod alone, and some faults are only in the two together.
  if (unloaded && !errors.length) return [h("li.is-error", h("pre.fault", unloaded))];
  if (!faults.length) return [h("li.is-fine", "✓ No mistakes found")];
  /** @param {Fault} fault */
  const line = ({ file, place, range, is_error, message, help }) => {
    const words = [h("b", `${is_error ? "✗" : "⚠"} ${message}`), help && ` – ${help}`, " ", h("span.faint", place)];
    return h(
      is_error ? "li.is-error" : "li.is-warning",
      button(h("span", words), () => open(file, range[0]), ".quiet"),
    );
  };
  const listed = [...errors, ...faults.filter((fault) => !fault.is_error)].slice(0, FAULTS_LISTED).map(line);
  return [...listed, faults.length > FAULTS_LISTED && h("li.faint", `…and ${faults.length - FAULTS_LISTED} more`)];
}
