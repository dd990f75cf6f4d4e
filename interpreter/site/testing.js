// Running the scenarios, and accepting what has changed in them.

import { button, dialog, fill, h, messageOf } from "../src/web/page/dom.js";
import { Ended } from "./engine.js";

/** @import { Verdict } from "./types.js" */
/** @import { Workshop } from "./workshop.js" */

const RESULTS = { passed: "passed", failed: "failed", changed: "plays differently now", new: "has no snapshot yet" };

/** @param {Workshop} workshop */
export async function showTests(workshop) {
  await workshop.soundGame();
  const results = h(".job", h("p", { role: "status" }, "Playing the scenarios…"));
  const about =
    "A scenario is a few moves, with what should come of them. To make one, play, then press Host and Keep as a scenario.";
  const box = dialog("Test", results, h("p.faint", about));
  box.classList.add("wide");
  try {
    /** @type {{ own: Verdict[], with_mods: Verdict[] }} */
    const { own, with_mods } = await workshop.engineFor(box).ask("studio.test", workshop.project.about.recipe);
    fill(
      results,
      !own.length && !with_mods.length && h("p", "This project has no scenarios yet."),
      own.length > 0 && ownResults(workshop, own),
      with_mods.length > 0 && modResults(with_mods),
    );
  } catch (error) {
    if (!(error instanceof Ended)) fill(results, h("pre.fault", messageOf(error)));
  }
}

/** @param {Workshop} workshop @param {Verdict[]} verdicts */
function ownResults(workshop, verdicts) {
  const section = h("section.job");
  /** @param {Verdict[]} accepted */
  const accept = async (accepted) => {
    for (const verdict of accepted) {
      await workshop.change("studio.accept", [verdict.file, verdict.transcript]);
      verdict.result = "passed";
    }
    draw();
  };
  const draw = () => {
    const failing = verdicts.filter(({ result }) => result !== "passed");
    const differing = failing.filter(({ result }) => result !== "failed");
    fill(
      section,
      h("h3", { role: "status" }, `${verdicts.length - failing.length} of ${verdicts.length} scenarios pass.`),
      failing.map((verdict, index) => {
        const offer =
          verdict.result !== "failed" && button("Accept: this is right", () => accept([verdict]), ".primary");
        return verdictBox(verdict, index === 0, offer);
      }),
      differing.length > 1 &&
        h(
          ".row",
          button(`Accept all ${differing.length}`, () => accept(differing)),
        ),
    );
  };
  draw();
  return section;
}

/** @param {Verdict[]} verdicts */
function modResults(verdicts) {
  const failing = verdicts.filter(({ result }) => result !== "passed");
  return h(
    "section.job",
    h(
      "h3",
      `With your mods, ${verdicts.length - failing.length} of the game’s ${verdicts.length} scenarios still hold.`,
    ),
    failing.length > 0 && h("p", "The others show the rules that your mods change, which may be just what you meant."),
    failing.map((verdict) => verdictBox(verdict, false, false)),
  );
}

/** @param {Verdict} verdict @param {boolean} open @param {HTMLElement | false} offer */
function verdictBox({ file, result, faults, diff }, open, offer) {
  const line = (/** @type {string} */ text) => h({ "+": "ins", "-": "del" }[text[0]] ?? "span", `${text}\n`);
  return h(
    "details.scenario",
    { open },
    h("summary", h("b", file), ` ${RESULTS[result]}`),
    faults && h("pre.fault", { tabindex: 0 }, faults),
    diff && h("pre.fault.diff", { tabindex: 0 }, diff.trimEnd().split("\n").map(line)),
    offer,
  );
}
