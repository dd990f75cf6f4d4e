// The host looks through the cards that a class has sent, and accepts, returns or edits each.

import { ask, askAsHost, hostKey, newPass, served } from "./api.js";
import { cardForm, faultLine } from "./card-form.js";
import { button, confirmed, dialog, fill, formDialog, h, input, panelsIn, redrawn } from "./dom.js";
import { titled } from "./words.js";

/** @import { CollectionSummary, FilledForm, Review, ReviewedCard } from "./class-cards.js" */

const STATES = { waiting: "Waiting", returned: "Returned", accepted: "Accepted" };

/**
 * Gives the dialog, and a function that brings it up to date.
 * @param {CollectionSummary} collection @param {() => Promise<void>} changed is told of what the host does
 */
export async function openReview({ number, name }, changed) {
  const path = `/collections/${number}`;
  const address = `/api/host/${hostKey.get()}${path}`;
  /** @type {Review} */
  let review = await askAsHost(path);
  const gallery = h(".gallery.reviewed");
  const count = h("p.faint", { role: "status" });

  /** @param {object} verdict */
  const judge = (verdict) => askAsHost(path, verdict).finally(changed);
  /** @param {ReviewedCard[]} cards */
  const accept = (cards) => judge({ do: "accept", cards: cards.map(({ pass, revision }) => [pass, revision]) });
  const faultless = () => review.cards.filter(({ state, faults }) => state === "waiting" && !faults.length);

  /** @param {string} title @param {string} pass @param {FilledForm} filled */
  const edit = async (title, pass, filled) => {
    const oninput = () => (filled.author = author.value);
    const author = input({ value: filled.author, maxlength: 40, oninput });
    const heading = h("label.field", "Made by", author);
    const fields = await ask(`${address}/form`);
    const done = () => {
      editor.close();
      return changed();
    };
    const editor = dialog(title, cardForm({ address, fields, pass, filled, label: "Save", done, heading }));
    editor.classList.add("card-editor");
  };
  /** @param {ReviewedCard} card */
  const giveBack = ({ pass, form, note }) => {
    const words = input({ value: note, maxlength: 600, autofocus: true });
    const work = () => judge({ do: "return", pass, note: words.value });
    formDialog(`Return “${form.values.name}”`, "Return it", work, h("label.field", "What should change?", words));
  };
  /** @param {ReviewedCard} card */
  const parts = (card) => {
    const { pass, id, revision, form, state, note, faults } = card;
    const labelOf = (/** @type {string} */ key) => review.fields.find((one) => one.key === key)?.label ?? titled(key);
    const src = served(`${address}/face?${new URLSearchParams({ id, revision: String(revision) })}`);
    const enlarge = () => dialog(form.values.name, h("img.whole-card", { src, alt: "" }));
    const remove = () => confirmed(`Delete “${form.values.name}”?`, "Delete it", () => judge({ do: "delete", pass }));
    return [
      card.is_drawn ? h("img", { src, alt: form.values.name, onclick: enlarge }) : h("h3", form.values.name),
      h("figcaption", h("b", form.author), h(`span.state.${state}`, STATES[state])),
      h(
        ".row",
        state !== "accepted" && button("Accept", () => accept([card]), ".primary"),
        button("Return", () => giveBack(card)),
        button("Edit", () => edit(`Edit “${form.values.name}”`, pass, structuredClone(form))),
        button("Delete", remove, ".quiet"),
      ),
      h(
        ".faults",
        faults.map((fault) => faultLine(fault, fault.field ? labelOf(fault.field) : undefined)),
      ),
      note && h("p.faint", `Your note: ${note}`),
    ].filter((part) => part instanceof Node);
  };
  /** @param {ReviewedCard} card */
  const tile = (card) => {
    const element = h("figure");
    const draw = redrawn(element, () => parts(card));
    /** @param {ReviewedCard} now */
    const update = (now) => {
      element.setAttribute("aria-label", now.form.values.name);
      card = now;
      draw(card);
    };
    return { element, update };
  };
  const drawTiles = panelsIn(gallery, ({ pass }) => pass, tile);
  const draw = () => {
    drawTiles(review.cards);
    fill(count, review.cards.length ? `${faultless().length} waiting with no fault` : "No card has come yet.");
    acceptAll.toggleAttribute("disabled", !faultless().length);
  };

  const acceptAll = button("Accept all with no fault", () => accept(faultless()));
  const add = button("Add a card", () => edit("Add a card", newPass(), { author: "", values: {}, photo: null }));
  draw();
  const box = dialog(`Cards of ${name}`, h(".row", acceptAll, add, count), gallery);
  box.classList.add("wide");
  const update = async () => {
    review = await askAsHost(path);
    draw();
  };
  return { box, update };
}
