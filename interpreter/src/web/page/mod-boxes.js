// A box to tick for each mod that a game could take.

import { attempt, h, input } from "./dom.js";

/** @import { Description } from "./types.js" */

/**
 * `choose` is given the mods that are then ticked, in that order. If it fails, the box is as it was.
 * @param {Description["mods"]} offered @param {string[]} ticked @param {(mods: string[]) => Promise<void>} choose
 */
export function modBoxes(offered, ticked, choose) {
  const boxes = (offered ?? []).map(({ path, name, about, fault }) => {
    const box = input({ type: "checkbox", checked: ticked.includes(path) });
    box.onchange = async () => {
      const wanted = box.checked ? [...ticked, path] : ticked.filter((other) => other !== path);
      await attempt(async () => {
        await choose(wanted);
        ticked = wanted;
      });
      box.checked = ticked.includes(path);
    };
    return h(
      "div",
      h("label.mod", box, h("span", h("b", name), " ", h("span.faint", about))),
      fault && h("details.warnings", h("summary", "⚠ It does not load with this game alone"), h("pre.fault", fault)),
    );
  });
  return boxes.length > 0 && h("details", { open: ticked.length > 0 }, h("summary", "Mods"), boxes);
}
