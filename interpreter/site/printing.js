// The cards as a PDF, to print and cut out.

import { dialog, download, fill, form, h, input, select } from "../src/web/page/dom.js";
import { paperChooser } from "../src/web/page/paper.js";
import { Ended } from "./engine.js";
import { fileName } from "./sharing.js";

/** @import { Workshop } from "./workshop.js" */

/** @param {number} count @param {string} noun */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {Workshop} workshop */
export async function showPrinting(workshop) {
  await workshop.soundGame();
  const { recipe, name } = workshop.project.about;
  const card = workshop.cardInView;
  /** @type {[string, string][]} */
  const parts = [
    ["cards", "All the cards and pieces"],
    ["all", "The whole game, with its boards and rules"],
  ];
  if (recipe.mods.length) parts.push(["changed", "Only what my mods add or change"]);
  if (card) parts.push(["one", `Only ${card.name || card.id}`]);
  const isOnlyAMod = recipe.mods.length > 0 && !workshop.contents.own_games.includes(recipe.game);
  const which = select("What to print", parts, isOnlyAMod ? "changed" : "cards");
  const paper = paperChooser();
  const backs = input({ type: "checkbox" });
  const saveInk = input({ type: "checkbox" });
  const results = h(".job", { role: "status" });

  const make = async () => {
    fill(results, "Making the PDF…");
    const engine = workshop.engineFor(box);
    const part = which.value === "one" ? { one: card?.id } : which.value;
    const order = { recipe, which: part, paper: paper.value, backs: backs.checked, save_ink: saveInk.checked };
    try {
      /** @type {import("./engine.js").Answer<{ cards: number, pieces: number, pages: number, warnings: string }>} */
      const { result, download: pdf } = await engine.call("studio.print", order);
      if (!pdf) return fill(results, "There is nothing to print, as no card looks different. Choose another part.");
      download(`${fileName(name)}.pdf`, new Blob([pdf]));
      const held = [counted(result.cards, "card"), result.pieces > 0 && counted(result.pieces, "piece")].filter(
        Boolean,
      );
      const sides = backs.checked ? ", on both sides, turning on the long edge" : "";
      fill(
        results,
        h(
          "p",
          `Downloaded ${held.join(" and ")} on ${counted(result.pages, "page")}. Print at actual size (100%)${sides}.`,
        ),
        result.warnings && h("pre.fault", { tabindex: 0 }, result.warnings),
      );
    } catch (error) {
      fill(results);
      if (!(error instanceof Ended)) throw error;
    } finally {
      engine.end();
    }
  };
  const fields = [
    h("label.field", "What to print", which),
    h("label.field", "Paper", paper),
    h("label.tick", backs, "With backs, for printing on both sides"),
    h("label.tick", saveInk, "Save ink: outlines on white"),
  ];
  const box = dialog("Print", form("Make the PDF", make, fields), results);
}
