// Choosing what to print on, in the lobby and on the site.

import { select } from "./dom.js";

/** It starts at the usual paper of the reader's country. */
export function paperChooser() {
  const isAmerican = /-(US|CA|MX)$/.test(navigator.language);
  /** @type {[string, string][]} */
  const papers = [
    ["a4", "A4"],
    ["letter", "US Letter"],
  ];
  return select("Paper", papers, isAmerican ? "letter" : "a4");
}
