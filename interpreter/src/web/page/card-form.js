// The form for one card, with its picture and its faults as they stand. Students and the host use the same.

import { STATUS, ask, hasStatus } from "./api.js";
import { attempt, button, dialog, fill, form, h, input, messageOf, pause, select } from "./dom.js";
import { lightened } from "./photo.js";
import { titled } from "./words.js";

/** @import { FilledForm, FormFault, FormField } from "./class-cards.js" */

/** How long typing may pause before the card is drawn again. */
const TYPING_PAUSE = 350;

/** @param {FormFault} fault @param {string} [label] of its field, where that is not beside it */
export function faultLine({ message, is_error }, label) {
  const words = message.replace(/`([^`]*)`/g, "“$1”");
  const sentence = label ? `${label}: ${words}.` : `${words.charAt(0).toUpperCase()}${words.slice(1)}.`;
  return h(is_error ? "p.is-error" : "p.is-warning", sentence);
}

/**
 * @param {object} how
 * @param {string} how.address of the collection, for its sender
 * @param {FormField[]} how.fields
 * @param {string} how.pass
 * @param {FilledForm} how.filled which this changes as the user types
 * @param {string} how.label of the button
 * @param {() => unknown} how.done once the server has kept the card
 * @param {() => void} [how.changed]
 * @param {HTMLElement} [how.heading] goes before the fields
 */
export function cardForm({ address, fields, pass, filled, label, done, changed, heading }) {
  const face = /** @type {HTMLImageElement} */ (h("img", { alt: "The card as it stands" }));
  const enlarge = () => dialog("The card", h("img.whole-card", { src: face.src, alt: "" }));
  const preview = h("button.card-preview", { type: "button", onclick: enlarge, disabled: true }, face);
  const general = h(".faults", { role: "status" });
  let edits = 0;
  /** How many of them the picture shows, once there is one. @type {number | null} */
  let editsShown = null;
  let isAsking = false;
  let wasSent = false;
  let uploading = Promise.resolve();
  let warningsSeen = "";

  const edited = () => {
    edits += 1;
    changed?.();
    void redraw();
  };
  const rows = new Map(fields.map((field) => [field.key, fieldRow(field, filled, edited)]));
  const picture = pictureRow(address, filled, edited, (work) => (uploading = work));
  rows.set("picture", picture);

  /** @param {FormFault[]} faults */
  const show = (faults) => {
    const told = faults.filter((fault) => wasSent || !fault.is_blank);
    rows.forEach((row, key) => row.show(told.filter((fault) => fault.field === key)));
    const elsewhere = told.filter((fault) => !rows.has(fault.field ?? ""));
    fill(
      general,
      elsewhere.map((fault) => faultLine(fault, fault.field ? titled(fault.field) : undefined)),
    );
  };
  const tryOut = async () => {
    const asked = edits;
    /** @type {{ face: string | null, faults: FormFault[] }} */
    const proof = await ask(`${address}/proof`, { pass, ...filled });
    editsShown = asked;
    if (proof.face) face.src = `data:image/svg+xml,${encodeURIComponent(proof.face)}`;
    preview.toggleAttribute("disabled", !face.src);
    // What was wrong with an older value would only confuse.
    if (asked === edits) show(proof.faults);
    return proof.faults;
  };
  // One request at a time, however fast the typing.
  const redraw = async () => {
    if (isAsking) return;
    isAsking = true;
    do {
      await pause(editsShown === null ? 0 : TYPING_PAUSE);
      if (!element.isConnected || editsShown === edits) break;
      try {
        await tryOut();
      } catch (error) {
        fill(general, h("p.is-error", messageOf(error)));
        if (!hasStatus(error, STATUS.unreached)) break;
        await pause(2000);
      }
    } while (editsShown !== edits);
    isAsking = false;
  };
  /** @param {string} message */
  const stop = (message) => {
    element.querySelector(".faults p")?.scrollIntoView({ block: "center" });
    fill(verdict, message);
  };
  const send = async () => {
    await uploading;
    wasSent = true;
    fill(verdict);
    const faults = await tryOut();
    if (faults.some((fault) => fault.is_error)) return stop("Mend what is marked in red.");
    // A warning may be wrong about an unusual card, so it stops the card once only.
    const warnings = JSON.stringify(faults);
    if (faults.length && warnings !== warningsSeen) {
      warningsSeen = warnings;
      return stop(`Look at what is marked in yellow. If it is right as it is, press “${label}” again.`);
    }
    /** @type {{ kept: boolean, faults: FormFault[] }} */
    const answer = await ask(`${address}/card`, { pass, ...filled });
    if (answer.kept) return done();
    show(answer.faults);
    stop("Mend what is marked in red.");
  };

  const verdict = h("p.is-warning.form-verdict", { role: "alert" });
  const ordered = [...rows.values()].filter((row) => row !== picture).map((row) => row.element);
  // The picture's credit is the last field.
  ordered.splice(-1, 0, picture.element);
  const element = h(".card-form", h(".beside", preview), form(label, send, heading, ordered, general, verdict));
  void redraw();
  return element;
}

let rowsMade = 0;

/** A control with the place for its faults. @param {HTMLElement} labelled @param {HTMLElement} control */
function row(labelled, control) {
  const faults = h(".faults", { id: `faults-${++rowsMade}`, "aria-live": "polite" });
  control.setAttribute("aria-describedby", faults.id);
  /** @param {FormFault[]} own */
  const show = (own) => {
    fill(
      faults,
      own.map((fault) => faultLine(fault)),
    );
    control.setAttribute("aria-invalid", String(own.some((fault) => fault.is_error)));
  };
  return { element: h(".form-row", labelled, faults), show };
}

/** @param {FormField} field @param {FilledForm} filled @param {() => void} edited */
function fieldRow(field, filled, edited) {
  const { key, label, required, worked_out } = field;
  const value = filled.values[key] ?? field.initial;
  const hint = worked_out ? "worked out if left empty" : !required && field.control !== "tick" && "optional";
  const words = h("span", label, hint && h("small.faint", ` ${hint}`));
  if (field.control === "several") {
    const boxes = field.choices.map(([choice]) =>
      input({ type: "checkbox", value: choice, checked: value.split("\n").includes(choice) }),
    );
    const oninput = () => {
      filled.values[key] = boxes.flatMap((box) => (box.checked ? [box.value] : [])).join("\n");
      edited();
    };
    const choices = boxes.map((box, index) => h("label.tick", box, field.choices[index][1]));
    const group = h("fieldset", { oninput }, h("legend", words), choices);
    return row(group, group);
  }
  const control = controlFor(field, value);
  control.addEventListener("input", () => {
    const isTick = control instanceof HTMLInputElement && control.type === "checkbox";
    filled.values[key] = isTick ? (control.checked ? "yes" : "no") : control.value;
    edited();
  });
  const isTick = control.type === "checkbox";
  return row(isTick ? h("label.tick", control, words) : h("label.field", words, control), control);
}

/** @param {FormField} field @param {string} value */
function controlFor({ control, label, choices, worked_out, most_characters, may_be_negative }, value) {
  const text = { value, maxlength: most_characters, autocomplete: "off" };
  switch (control) {
    case "one":
      return select(label, [["", ""], ...choices], value);
    case "tick":
      if (!worked_out) return input({ type: "checkbox", checked: value === "yes" });
      return select(
        label,
        ["", "yes", "no"].map((word) => [word, word]),
        value,
      );
    case "lines":
      return /** @type {HTMLTextAreaElement} */ (h("textarea", { rows: 3, maxlength: most_characters }, value));
    case "date":
      return input({ type: "date", value });
    // A field of type `number` would hand over nothing for what it cannot read. Some keypads lack a minus sign.
    case "number":
    case "decimal":
      return input({ ...text, inputmode: may_be_negative ? "text" : control === "number" ? "numeric" : "decimal" });
    default:
      return input(text);
  }
}

/**
 * @param {string} address @param {FilledForm} filled @param {() => void} edited
 * @param {(work: Promise<void>) => void} waitFor is told of each upload
 */
function pictureRow(address, filled, edited, waitFor) {
  const chooser = input({ type: "file", accept: "image/jpeg,image/png,image/webp" });
  const status = h("span.faint", { role: "status" });
  /** @param {string | null} photo */
  const take = (photo) => {
    filled.photo = photo;
    remove.hidden = !photo;
    if (!photo) chooser.value = "";
    edited();
  };
  const remove = button("Remove the picture", () => take(null), ".quiet");
  remove.hidden = !filled.photo;
  /** @param {File} file */
  const upload = async (file) => {
    fill(status, "Sending the picture…");
    chooser.disabled = true;
    try {
      const headers = { "content-type": "application/octet-stream" };
      take(await ask(`${address}/photo`, null, { body: await lightened(file), headers }));
    } catch (error) {
      chooser.value = "";
      throw error;
    } finally {
      chooser.disabled = false;
      fill(status);
    }
  };
  chooser.onchange = () => {
    const file = chooser.files?.[0];
    if (file) waitFor(attempt(() => upload(file)));
  };
  const labelled = h("label.field", h("span", "Picture", h("small.faint", " optional")), chooser);
  return row(h("div", labelled, status, remove), chooser);
}
