// What a hand meant. One gesture does one thing, though the page may change under the finger before it is over.

/** In milliseconds. */
const DOUBLE_TAP = 400;
const HOLD = 450;
/** In pixels: how far a finger strays while it means to stay in one place. */
const TAP_SLACK = 30;
const HOLD_SLACK = 10;
/** These are meant to be pressed again and again, and are drawn anew each time. */
const REPEATABLE = ".turn, .trial";
/** These stay where they are, and a second press would do a second thing. */
const SINGLE = ".choice, .undo";

/** @param {MouseEvent} one @param {MouseEvent} other */
const distance = (one, other) => Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** The rest of a double click, a double tap or a held Enter must not land on whatever its start brought up. */
export function ignoreEchoes() {
  /** @type {{ control: Element | null, click: MouseEvent, time: number } | null} */
  let first = null;
  let isTouch = false;
  /** Safari counts no taps. @param {MouseEvent} click */
  const isSecondTap = (click) =>
    isTouch && first !== null && Date.now() - first.time < DOUBLE_TAP && distance(click, first.click) < TAP_SLACK;
  /** @param {MouseEvent} click */
  const judge = (click) => {
    if (!(click.target instanceof Element) || !click.isTrusted || click.detail === 0) return;
    const control = click.target.matches("dialog") ? click.target : click.target.closest("button, a");
    if (click.detail === 1 && !isSecondTap(click)) {
      first = { control, click, time: Date.now() };
      return;
    }
    if (!control || (control.matches(REPEATABLE) && first?.control?.matches(REPEATABLE))) return;
    if (control !== first?.control || control.matches(SINGLE)) swallow(click);
  };
  /** @param {KeyboardEvent} event */
  const judgeKey = (event) => {
    if (event.repeat && event.key === "Enter" && !(event.target instanceof HTMLTextAreaElement)) swallow(event);
  };
  document.addEventListener("pointerdown", (event) => (isTouch = event.pointerType === "touch"), true);
  document.addEventListener("click", judge, true);
  document.addEventListener("keydown", judgeKey, true);
}

/**
 * Hears a press that is held, and a right click. Safari sends no `contextmenu` for a finger, so the press is timed here.
 * @param {(target: EventTarget | null) => (() => void) | null} workFor what holding this would do, if anything
 */
export function onHold(workFor) {
  /** @type {{ down: PointerEvent, timer: ReturnType<typeof setTimeout> } | null} */
  let press = null;
  let wasHeld = false;
  const release = () => {
    clearTimeout(press?.timer);
    press = null;
  };
  document.addEventListener("pointerdown", (down) => {
    release();
    wasHeld = false;
    const work = down.pointerType !== "mouse" && down.isPrimary && workFor(down.target);
    if (!work) return;
    const held = () => {
      wasHeld = true;
      work();
    };
    press = { down, timer: setTimeout(held, HOLD) };
  });
  document.addEventListener("pointermove", (move) => press && distance(move, press.down) > HOLD_SLACK && release());
  document.addEventListener("pointerup", release);
  document.addEventListener("pointercancel", release);
  document.addEventListener("contextmenu", (event) => {
    const work = workFor(event.target);
    if (work || wasHeld) event.preventDefault();
    if (!work || wasHeld) return;
    wasHeld = press !== null;
    release();
    work();
  });
  // Lifting the finger may still count as a click.
  addEventListener("click", (click) => wasHeld && click.detail > 0 && swallow(click), true);
}
