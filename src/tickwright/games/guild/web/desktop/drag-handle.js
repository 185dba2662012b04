/** Moving a window by its title, with the pointer or the arrow keys. */

import { ARROWS } from "../controls.js";

/** @import {Point} from "./geometry.js" */

const KEY_STEP = 32;

/**
 * @param {HTMLElement} grip
 * @param {object} window
 * @param {() => Point | undefined} window.corner None while it cannot be moved.
 * @param {(from: Point, to: Point) => boolean} window.drag Tells whether it is pushed off the screen.
 * @param {(isPushedOff: boolean) => void} window.drop
 */
export function listenToGrip(grip, { corner, drag, drop }) {
  /** Where the window would be with nothing in its way. */
  let wanted = { x: 0, y: 0 };
  /** @type {Point | null} */
  let offset = null;
  let isPushedOff = false;
  let lastKey = "";

  /** @param {Point} to */
  function pull(to) {
    isPushedOff = drag(wanted, to);
    wanted = to;
  }

  grip.onpointerdown = (event) => {
    const start = corner();
    if (!start || event.button) return;
    [wanted, isPushedOff, lastKey] = [start, false, ""];
    offset = { x: start.x - event.clientX, y: start.y - event.clientY };
    grip.setPointerCapture(event.pointerId);
  };
  grip.onpointermove = (event) => {
    if (offset) pull({ x: event.clientX + offset.x, y: event.clientY + offset.y });
  };
  grip.onpointerup = grip.onpointercancel = ({ type }) => {
    if (offset) drop(isPushedOff && type === "pointerup");
    offset = null;
  };
  grip.onblur = () => {
    lastKey = "";
  };
  grip.onkeydown = (event) => {
    const [way, start] = [ARROWS[event.key], corner()];
    if (!way || !start) return;
    event.preventDefault();
    event.stopPropagation();
    // Presses of one key add up against whatever is in the way, as a drag does.
    if (event.key !== lastKey) wanted = start;
    lastKey = event.key;
    pull({ x: wanted.x + KEY_STEP * way.x, y: wanted.y + KEY_STEP * way.y });
    // A held key stops at the wall.
    if (isPushedOff && event.repeat) lastKey = "";
    drop(isPushedOff && !event.repeat);
  };
}
