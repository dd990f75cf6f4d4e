// Where the class's link leads: a student gives a name, and is taken to a seat as soon as one is free.

import { askUntilAnswered, newPass, served } from "./api.js";
import { fill, form, h, input, pause } from "./dom.js";
import { makeButton, student } from "./making.js";
import { speak, t } from "./words.js";

/** @param {string} key */
export async function openJoining(key) {
  speak(await askUntilAnswered(`/api/join/${key}`));
  const name = input({ value: student.get(), maxlength: 40, autocomplete: "off", autofocus: true });
  const status = h("p", { role: "status" });
  const join = async () => {
    const arrival = { name: name.value, pass: passOf(key, name.value) };
    name.readOnly = true;
    try {
      for (;;) {
        fill(status, status.textContent || t("Looking for a seat…"));
        /** @type {{ seat: string | null }} */
        const { seat } = await askUntilAnswered(`/api/join/${key}`, arrival);
        if (seat) return location.assign(served(`/at/${seat}`));
        fill(
          status,
          t("No seat is free yet. Keep this page open, and you will be seated when the host opens a table."),
        );
        await pause(2000);
      }
    } finally {
      name.readOnly = false;
      fill(status);
    }
  };
  const ways = form(t("Take a seat"), join, h("label.field", t("Your name"), name));
  ways.querySelector("[type=submit]")?.after(makeButton(key, name));
  document.body.append(
    h(
      "main.door.joining",
      h("img", { src: served("/page/icon.svg"), alt: "" }),
      h("h1", t("Join the class")),
      ways,
      status,
      h("p.faint", t("To get back to your seat, give the same name on the same device.")),
    ),
  );
}

/**
 * The secret by which the server knows this student again. Each name has its own, as students may share a browser.
 * @param {string} key @param {string} name
 */
function passOf(key, name) {
  const entry = `pass for ${key} as ${name.trim().toLowerCase()}`;
  const pass = localStorage.getItem(entry) ?? newPass();
  localStorage.setItem(entry, pass);
  return pass;
}
