// The card in view, as it will print, and the form that makes a new one.

import { useInPlaceOfServer } from "../src/web/page/api.js";
import { cardForm } from "../src/web/page/card-form.js";
import { attempt, button, confirmed, dialog, fill, h, redrawn, select, toast } from "../src/web/page/dom.js";
import { titled } from "../src/web/page/words.js";
import { Engine } from "./engine.js";
import { oneAtATime } from "./workshop.js";

/** @import { FilledForm, FormField } from "../src/web/page/class-cards.js" */
/** @import { Workshop } from "./workshop.js" */

/** @param {Workshop} workshop @param {(file: string, line: number) => unknown} open @param {(card: string) => unknown} give */
export function cardPanel(workshop, open, give) {
  const face = /** @type {HTMLImageElement} */ (h("img"));
  const enlarge = () => dialog(face.alt, h("img.whole-card", { src: face.src, alt: "" }));
  const chooser = select("Card", []);
  const inView = () => workshop.game?.cards.find(({ id }) => id === workshop.card);
  const isFromForm = () => inView()?.written?.[0] === `mods/${workshop.project.about.recipe.game}-cards/cards.csv`;
  const tryIt = button("Put it in my hand", () => give(workshop.card ?? ""));
  const fromIt = button("", () => showForm(workshop, inView()?.kind ?? "", workshop.card));
  const create = button("New card", () => showForm(workshop, inView()?.kind ?? "", null));
  const note = h("p.is-warning", { hidden: true }, "This is the card as it was before the mistake.");
  const preview = h("button.card-preview", { type: "button", onclick: enlarge }, face);
  const element = h("section.card-panel", { "aria-label": "The card" }, preview, note, chooser, tryIt, fromIt, create);

  const listCards = redrawn(chooser, () =>
    workshop.game?.cards.map(({ id, name }) => h("option", { value: id }, name || id)),
  );
  const draw = oneAtATime(async () => {
    const { game } = workshop;
    if (workshop.card && !inView()) workshop.card = null;
    const card = inView() ?? game?.cards[0];
    listCards(game?.cards.map(({ id, name }) => [id, name]) ?? []);
    [element.hidden, note.hidden] = [!card, !workshop.fault];
    if (!game || !card) return;
    chooser.value = card.id;
    [tryIt.hidden, create.hidden, fromIt.hidden] = [
      !game.has_hands,
      !game.kinds.length,
      !game.kinds.includes(card.kind),
    ];
    fill(fromIt, isFromForm() ? "Edit it in the form" : "New card like it");
    /** @type {string | null} */
    const svg = await workshop.engine.ask("studio.face", card.id);
    if (svg)
      Object.assign(face, { src: `data:image/svg+xml,${encodeURIComponent(svg)}`, alt: `${card.name}. ${card.text}` });
  });
  ["load", "card"].forEach((type) => workshop.addEventListener(type, () => attempt(draw)));
  chooser.onchange = () => {
    workshop.view(chooser.value);
    const written = inView()?.written;
    if (written) void attempt(() => open(...written));
  };
  return element;
}

/** @param {Workshop} workshop @param {string} wanted a kind @param {string | null} card to start from */
async function showForm(workshop, wanted, card) {
  const { project } = workshop;
  const { kinds } = await workshop.soundGame();
  const subject = { recipe: project.about.recipe, kind: kinds.includes(wanted) ? wanted : kinds[0], card };
  // It works on a copy, so that a form that is given up leaves nothing behind.
  const engine = new Engine(workshop.source, new Map(project.files));
  /** @type {import("./types.js").Files} */
  const written = new Map();
  /** @param {string} method @param {unknown} [argument] @returns {Promise<any>} */
  const ask = async (method, argument) => {
    const answer = await engine.call(`studio.${method}`, argument);
    for (const [path, contents] of answer.written)
      [written, engine.files].forEach((files) => files.set(path, contents));
    return answer.result;
  };
  /** @type {{ mod: string, fields: FormField[], filled: FilledForm, is_own: boolean }} */
  const { mod, fields, filled, is_own } = await ask("form", subject).catch(
    (error) => (engine.end(), Promise.reject(error)),
  );
  let made = card;
  useInPlaceOfServer({
    async ask(path, _, { body }) {
      if (body instanceof Blob) engine.files.set(".upload", new Uint8Array(await body.arrayBuffer()));
      const answer = await ask(path.slice(1), [subject, filled]);
      made = answer.id ?? made;
      return answer;
    },
    load() {},
    address: (path) => path,
    keepsScenarios: false,
  });
  const keep = async () => {
    const { recipe } = project.about;
    project.write(written);
    project.describe({ recipe: { ...recipe, mods: [...new Set([...recipe.mods, mod])] } });
    box.close();
    await workshop.load();
    workshop.view(made);
  };
  const drop = async () => (await ask("drop-card", subject), keep());
  const kind = select(
    "Kind",
    kinds.map((name) => [name, titled(name)]),
    subject.kind,
  );
  kind.onchange = () => (box.close(), attempt(() => showForm(workshop, kind.value, null)));
  const heading = is_own
    ? h(
        ".row",
        button("Delete this card", () => confirmed("Delete this card for good?", "Delete", drop)),
      )
    : h("div", kinds.length > 1 && h("label.field", "Kind", kind));
  const done = async () => (await keep(), toast(`The card is in the game, as a row of ${mod}/cards.csv.`));
  const label = is_own ? "Keep the changes" : "Add the card";
  const box = dialog(
    is_own ? "Edit the card" : "A new card",
    cardForm({ address: "", fields, pass: "", filled, label, done, heading }),
  );
  box.classList.add("card-editor");
  box.addEventListener("close", () => engine.end());
}
