// The arrow keys go from a thing to the nearest one in their direction.

import { allThings, things } from "./things.js";

/** @type {Record<string, number[] | undefined>} */
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {KeyboardEvent} event */
export function followArrow(event) {
  const direction = DIRECTIONS[event.key];
  const focused = document.activeElement;
  if (!direction || !focused || !things.has(focused)) return;
  event.preventDefault();
  nearest(focused, direction)?.focus();
}

/** @param {Element} element */
function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** @param {Element} from @param {number[]} direction */
function nearest(from, [dx, dy]) {
  const [fromX, fromY] = centre(from);
  const ahead = allThings().flatMap(([element]) => {
    const [x, y] = centre(element);
    const [along, aside] = [(x - fromX) * dx + (y - fromY) * dy, Math.abs((x - fromX) * dy + (y - fromY) * dx)];
    const isInReach = along > 4 && element.closest("dialog") === from.closest("dialog");
    return isInReach ? [{ element, distance: along + 2 * aside }] : [];
  });
  return ahead.sort((a, b) => a.distance - b.distance)[0]?.element;
}
