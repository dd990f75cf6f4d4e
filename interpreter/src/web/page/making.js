// A student's page for making cards: the form, and how the cards that they have sent stand.

import { ask, newPass, poll, served } from "./api.js";
import { cardForm } from "./card-form.js";
import { attempt, button, fill, h, redrawn } from "./dom.js";
import { t } from "./words.js";

/** @import { FilledForm, News, SentCard } from "./class-cards.js" */

/** @typedef {{ pass: string, filled: FilledForm }} Draft */
/** @typedef {{ passes: string[], drafts: Record<string, Draft> }} Remembered the drafts are by collection */

const STATES = { waiting: "Waits for the host", returned: "Returned to you", accepted: "Accepted" };
const NEWS_PAUSE = 3000;

/** Whoever last gave a name in this tab. */
export const student = {
  get: () => sessionStorage.getItem("student") ?? "",
  /** @param {string} name */
  set: (name) => sessionStorage.setItem("student", name.trim()),
};

/**
 * A button for the page of the class's link, which shows while the host takes cards.
 * @param {string} key @param {HTMLInputElement} name
 */
export function makeButton(key, name) {
  const make = button(t("Make a card"), () => {
    if (!name.value.trim()) throw new Error(t("Give your name first."));
    student.set(name.value);
    location.assign(served(`/make/${key}`));
  });
  make.hidden = true;
  const look = async () => {
    const news = await ask(`/api/make/${key}`, []).catch(() => undefined);
    if (news !== undefined) make.hidden = !news;
    setTimeout(look, NEWS_PAUSE);
  };
  void look();
  return make;
}

/** @param {string} key */
export async function openMaking(key) {
  const author = student.get();
  if (!author) return location.replace(served(`/join/${key}`));
  // Each name has its own, as students may share a browser.
  const entry = `cards for ${key} as ${author.toLowerCase()}`;
  /** @type {() => Remembered} */
  const recall = () => JSON.parse(localStorage.getItem(entry) ?? "null") ?? { passes: [], drafts: {} };
  /** @param {(remembered: Remembered) => unknown} change */
  const remember = (change) => {
    const remembered = recall();
    change(remembered);
    localStorage.setItem(entry, JSON.stringify(remembered));
  };
  /** @type {News | null | undefined} */
  let news;
  const title = h("h1.title", "Make a card");
  const offline = h(".offline", { role: "status", hidden: true });
  const sent = h("section.own-cards");
  const editor = h("section");

  const close = () => {
    fill(editor);
    sent.hidden = false;
  };
  /** @param {News} collection @param {Draft} draft */
  const edit = async ({ number, name }, draft) => {
    const address = `/api/make/${key}/${number}`;
    const fields = await ask(`${address}/form`);
    remember(({ passes }) => {
      if (!passes.includes(draft.pass)) passes.push(draft.pass);
    });
    const changed = () => remember(({ drafts }) => (drafts[name] = draft));
    const done = async () => {
      remember(({ drafts }) => delete drafts[name]);
      await refresh();
      close();
      scrollTo({ top: 0 });
    };
    const known = news?.cards.find((card) => card.pass === draft.pass);
    const heading = h(
      ".own-cards",
      known?.note && h("p.host-note", `The host says: ${known.note}`),
      Boolean(news?.cards.length) && h(".row", button("Cancel", done)),
    );
    sent.hidden = true;
    fill(editor, cardForm({ address, fields, ...draft, label: "Send the card", done, changed, heading }));
  };
  const blank = () => ({ pass: newPass(), filled: { author, values: {}, photo: null } });
  /** @param {News} collection @param {SentCard} card */
  const standing = (collection, { pass, form, state, note }) =>
    h(
      "article.panel",
      h("header", h("h3", form.values.name), h(`span.state.${state}`, STATES[state])),
      note && h("p.host-note", `The host says: ${note}`),
      state !== "accepted" &&
        h(
          ".row",
          button("Change it", () => edit(collection, { pass, filled: structuredClone(form) })),
        ),
    );
  const drawSent = redrawn(sent, () => {
    const collection = news;
    if (!collection) return h("p", "The host is not taking cards now. What you have typed is kept on this device.");
    const another = button(collection.cards.length ? "Make another card" : "Make a card", () =>
      edit(collection, recall().drafts[collection.name] ?? blank()),
    );
    return [...collection.cards.map((card) => standing(collection, card)), h(".row", another)];
  });
  const refresh = async () => {
    const before = news?.name;
    /** @type {News | null} */
    const now = await ask(`/api/make/${key}`, recall().passes);
    news = now;
    drawSent(now);
    if (now?.name === before) return;
    close();
    if (!now) return;
    fill(title, `${now.title}: your ${now.kind} card`);
    const draft = recall().drafts[now.name];
    const isAccepted = now.cards.some((card) => card.pass === draft?.pass && card.state === "accepted");
    if (isAccepted) remember(({ drafts }) => delete drafts[now.name]);
    else if (draft || !now.cards.length) await attempt(() => edit(now, draft ?? blank()));
  };

  const back = h("a.button", { href: served(`/join/${key}`) }, "Play");
  document.body.append(h("header.bar", title, h("span.faint", author), back), offline, h("main.making", sent, editor));
  await poll(refresh, NEWS_PAUSE, offline);
}
