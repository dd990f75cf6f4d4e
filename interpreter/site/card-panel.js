// The card in view, as it will print.

import { attempt, button, dialog, fill, h, redrawn, select } from "../src/web/page/dom.js";
import { showForm } from "./form-dialog.js";
import { oneAtATime } from "./workshop.js";

/** @import { Workshop } from "./workshop.js" */

/** @param {Workshop} workshop @param {(file: string, line: number) => unknown} open @param {(card: string) => unknown} give */
export function cardPanel(workshop, open, give) {
  const face = /** @type {HTMLImageElement} */ (h("img"));
  const enlarge = () => dialog(face.alt, h("img.whole-card", { src: face.src, alt: "" }));
  const chooser = select("Card", []);
  const kindInView = () => workshop.cardInView?.kind ?? "";
  const tryIt = button("Put it in my hand", () => give(chooser.value));
  const fromIt = button("", () => showForm(workshop, kindInView(), chooser.value));
  const create = button("New card", () => showForm(workshop, kindInView(), null));
  const note = h("p.is-warning", { hidden: true }, "This is the card as it was before the mistake.");
  const preview = h("button.card-preview", { type: "button", onclick: enlarge }, face);
  const parts = [preview, note, chooser, tryIt, fromIt, create];
  const element = h("section.card-panel.unsettled", { "aria-label": "The card", hidden: true }, parts);

  const listCards = redrawn(chooser, () =>
    workshop.game?.cards.map(({ id, name }) => h("option", { value: id }, name || id)),
  );
  const draw = oneAtATime(async () => {
    const { game, cardInView: card } = workshop;
    element.hidden = !card;
    if (!game || !card) return;
    listCards(game.cards.map(({ id, name }) => [id, name]));
    chooser.value = card.id;
    note.hidden = !workshop.fault;
    tryIt.hidden = !game.has_hands;
    create.hidden = !game.kinds.length;
    fromIt.hidden = !game.kinds.includes(card.kind);
    const isFromForm = card.written?.[0] === `mods/${workshop.project.about.recipe.game}-cards/cards.csv`;
    fill(fromIt, isFromForm ? "Edit it in the form" : "New card like it");
    /** @type {string | null} */
    const svg = await workshop.engine.ask("studio.face", card.id);
    if (!svg) return;
    face.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    face.alt = `${card.name}. ${card.text}`;
  });
  ["load", "card"].forEach((type) => workshop.addEventListener(type, () => attempt(draw)));
  chooser.onchange = () => {
    workshop.view(chooser.value);
    const written = workshop.cardInView?.written;
    if (written) void attempt(() => open(...written));
  };
  return element;
}
