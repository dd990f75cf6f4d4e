// The class's card form, in a dialog.

import { useInPlaceOfServer } from "../src/web/page/api.js";
import { cardForm } from "../src/web/page/card-form.js";
import { attempt, button, confirmed, dialog, h, select, toast } from "../src/web/page/dom.js";
import { titled } from "../src/web/page/words.js";
import { Engine } from "./engine.js";

/** @import { FilledForm, FormField } from "../src/web/page/class-cards.js" */
/** @import { Workshop } from "./workshop.js" */

/**
 * @param {Workshop} workshop @param {string} wanted a kind @param {string | null} card to start from
 * @param {Record<string, string>} typed into the form of another kind
 */
export async function showForm(workshop, wanted, card, typed = {}) {
  const { project } = workshop;
  const { kinds } = await workshop.soundGame();
  const subject = { recipe: project.about.recipe, kind: kinds.includes(wanted) ? wanted : kinds[0], card };
  const engine = new Engine(workshop.source);
  /**
   * On a copy of the files as they now are. So a form that is given up leaves nothing behind.
   * @param {string} method @param {unknown} argument @param {Blob} [upload] @returns {Promise<import("./engine.js").Answer<any>>}
   */
  const call = async (method, argument, upload) => {
    const files = new Map(project.files);
    if (upload) files.set(".upload", new Uint8Array(await upload.arrayBuffer()));
    return engine.call(`studio.${method}`, argument, files);
  };
  const opened = await call("form", subject).catch((error) => {
    engine.end();
    throw error;
  });
  /** @type {{ mod: string, fields: FormField[], filled: FilledForm, is_own: boolean }} */
  const { mod, fields, filled, is_own } = opened.result;
  for (const key of ["name", "text", "credit"]) if (typed[key]) filled.values[key] = typed[key];

  /** @param {import("./types.js").Files} written @param {string | null} id of the card to show */
  const keep = async (written, id) => {
    const { recipe } = project.about;
    project.write(written);
    project.describe({ recipe: { ...recipe, mods: [...new Set([...recipe.mods, mod])] } });
    box.close();
    await workshop.load();
    workshop.view(id);
  };
  useInPlaceOfServer({
    async ask(path, _, { body }) {
      const { result, written } = await call(path.slice(1), [subject, filled], body instanceof Blob ? body : undefined);
      if (result.kept) await keep(written, result.id);
      return result;
    },
    load() {},
    address: (path) => path,
    hasLobby: false,
    keepsScenarios: false,
  });

  const drop = async () => keep((await call("drop-card", subject)).written, null);
  const dropButton = button("Delete this card", () => confirmed("Delete this card for good?", "Delete", drop));
  const kind = select(
    "Kind",
    kinds.map((name) => [name, titled(name)]),
    subject.kind,
  );
  kind.onchange = () => {
    box.close();
    void attempt(() => showForm(workshop, kind.value, null, filled.values));
  };
  const heading = is_own ? h(".row", dropButton) : h("div", kinds.length > 1 && h("label.field", "Kind", kind));
  const wordsAlone =
    "The text is printed on the card. The game here does not read it: for that, a card needs an effect, written in a file.";
  heading.append(h("p.faint", wordsAlone));
  const done = () => toast(`The card is a row of ${mod}/cards.csv. The game has been set up again with it.`);
  const label = is_own ? "Keep the changes" : "Add the card";
  const box = dialog(
    is_own ? "Edit the card" : "A new card",
    cardForm({ address: "", fields, pass: "", filled, label, done, heading }),
  );
  box.classList.add("card-editor");
  box.addEventListener("close", () => engine.end());
}
