// How large the boards are drawn, and which part of each is in view. A redrawing changes neither.

import { fill, h } from "./dom.js";
import { inEachLanguage, t } from "./words.js";

/** By how much one press enlarges the boards, and all presses together. */
const STEP = 1.3;
const CLOSEST = 4;
/** The cells that a question names. */
const CONCERNED = ".cell.concerned";
const WARNED = ".cell:has(.cue-frame, .cue-tint.warns)";

export class BoardZoom {
  factor = 1;
  /** The pixels to a cell that each board had before it was zoomed in on, which hold as it grows. @type {number[]} */
  heldCells = [];
  /** Until the viewer zooms or drags a board, the view follows the last move. */
  isSteered = false;
  /** The cells that `showWhatMatters` last found. */
  mattering = "";
  sizes = new ResizeObserver((changes) => changes.forEach(({ target }) => measure(target)));

  /** @param {HTMLElement} stage @param {HTMLElement} controls */
  constructor(stage, controls) {
    this.stage = stage;
    /** @param {string} sign @param {string} name @param {number} step */
    const control = (sign, name, step) =>
      h("button.button.quiet", { type: "button", "aria-label": name, onclick: () => this.zoom(step) }, sign);
    inEachLanguage(() => fill(controls, control("+", t("Zoom in"), STEP), control("−", t("Zoom out"), 1 / STEP)));
    /** @param {Event} event */
    const steer = ({ target }) => {
      if (target instanceof Element && target.closest(".board-room")) this.isSteered = true;
    };
    for (const type of ["wheel", "touchmove"]) stage.addEventListener(type, steer, { passive: true });
    stage.addEventListener("scroll", () => this.rooms.forEach(markCutSides), { capture: true, passive: true });
  }

  get rooms() {
    return [.../** @type {NodeListOf<HTMLElement>} */ (this.stage.querySelectorAll(".board-room"))];
  }

  /** The pixels to a cell at which the whole of each board would show. */
  get fittingCell() {
    const sizes = this.rooms.map((room) => {
      const [, , across, down] = boundsOf(room);
      return Math.min(room.offsetWidth / across, room.offsetHeight / down);
    });
    return Math.min(...sizes);
  }

  /** A board stops shrinking once all of it shows. @param {number} step */
  zoom(step) {
    const widths = () => this.rooms.map((room) => room.firstElementChild?.clientWidth).join();
    const before = widths();
    const restore = this.remember();
    const wanted = Math.min(CLOSEST, this.factor * step);
    if (wanted < Math.sqrt(STEP)) this.heldCells = [];
    else if (!this.heldCells.length) this.heldCells = this.rooms.map((room) => middleOf(room).unit);
    this.stage.style.setProperty("--zoom", String(wanted));
    if (widths() !== before) this.factor = wanted;
    this.stage.style.setProperty("--zoom", String(this.factor));
    this.isSteered = true;
    restore();
  }

  /** Gives what puts the same point of each board in the middle again, though the boards are new or have grown. */
  remember() {
    const middles = this.rooms.map(middleOf);
    return () => {
      this.sizes.disconnect();
      for (const [index, room] of this.rooms.entries()) {
        room.style.setProperty("--held-cell", `${this.heldCells[index] ?? 0}px`);
        measure(room);
        this.sizes.observe(room);
        const [was, is] = [middles[index], middleOf(room)];
        if (was) room.scrollBy((was.x - is.x) * is.unit, (was.y - is.y) * is.unit);
        else room.scrollTo((room.scrollWidth - room.clientWidth) / 2, (room.scrollHeight - room.clientHeight) / 2);
        markCutSides(room);
      }
      if (!this.isSteered) this.bringIntoView(".cell.last.filled");
    };
  }

  /** Brings into view what is asked about, or else warned of. One who steers is taken to the same cells only once. */
  showWhatMatters() {
    const selector = this.stage.querySelector(CONCERNED) ? CONCERNED : WARNED;
    const cells = [...this.stage.querySelectorAll(selector)].map((cell) => cell.getAttribute("data-spot")).join();
    if (!this.isSteered || cells !== this.mattering) this.bringIntoView(selector);
    this.mattering = cells;
  }

  /** On each board where none of these cells shows whole, the first is brought to the middle. @param {string} selector */
  bringIntoView(selector) {
    for (const room of this.rooms) {
      const view = room.getBoundingClientRect();
      const offsets = [...room.querySelectorAll(selector)].map((cell) => {
        const { x, y, width, height } = cell.getBoundingClientRect();
        return [x + width / 2 - view.x - view.width / 2, y + height / 2 - view.y - view.height / 2, width];
      });
      const shows = offsets.some(
        ([x, y, size]) => 2 * Math.abs(x) + size <= view.width && 2 * Math.abs(y) + size <= view.height,
      );
      if (offsets.length && !shows) room.scrollBy(offsets[0][0], offsets[0][1]);
    }
  }
}

/** Tells the style sheet how much room a board has, as Safari 15 has no container queries. @param {Element} room */
function measure(room) {
  if (!(room instanceof HTMLElement)) return;
  room.style.setProperty("--room-width", `${room.offsetWidth}px`);
  room.style.setProperty("--room-height", `${room.offsetHeight}px`);
  markCutSides(room);
}

/** Shows an arrow on each side where the board goes on out of view. @param {HTMLElement} room */
function markCutSides(room) {
  const board = room.firstElementChild;
  const arrows = room.nextElementSibling;
  if (!board || !(arrows instanceof HTMLElement)) return;
  const [view, whole] = [room.getBoundingClientRect(), board.getBoundingClientRect()];
  const hidden = {
    up: view.top - whole.top,
    down: whole.bottom - view.bottom,
    left: view.left - whole.left,
    right: whole.right - view.right,
  };
  arrows.style.height = `${view.height}px`;
  for (const [side, pixels] of Object.entries(hidden))
    arrows.querySelector(`.${side}`)?.classList.toggle("cut", pixels > 8);
}

/** Its board's left, top, width and height, in cells. @param {HTMLElement} room */
const boundsOf = (room) => (room.dataset.bounds ?? "").split(" ").map(Number);

/** The point that is in the middle of the view, in cells, and the pixels to a cell. @param {HTMLElement} room */
function middleOf(room) {
  const [left, top, across] = boundsOf(room);
  const [view, board] = [room, room.firstElementChild ?? room].map((element) => element.getBoundingClientRect());
  const unit = board.width / across;
  return {
    x: left + (view.x + view.width / 2 - board.x) / unit,
    y: top + (view.y + view.height / 2 - board.y) / unit,
    unit,
  };
}
