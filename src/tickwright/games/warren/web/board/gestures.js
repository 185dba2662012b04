/** Dragging and pinching the map. */

/** @import {Camera} from "./camera.js" */

const TAP_SLOP = 10;

export class Gestures {
  /** Whether the last touch was more than a tap. */
  hasMoved = false;
  /** @type {Map<number, number[]>} */
  #fingers = new Map();

  /**
   * @param {HTMLElement} element
   * @param {Camera} camera
   * @param {() => void} onChange
   */
  constructor(element, camera, onChange) {
    element.addEventListener("pointerdown", ({ pointerType, pointerId, clientX, clientY }) => {
      if (pointerType === "touch") this.#fingers.set(pointerId, [clientX, clientY]);
      this.hasMoved = this.isPinching;
    });
    element.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
      const was = this.#fingers.get(pointerId);
      if (!was) return;
      const moved = [clientX - was[0], clientY - was[1]];
      this.hasMoved ||= Math.hypot(...moved) > TAP_SLOP;
      if (!this.hasMoved) return;
      const span = this.#span();
      this.#fingers.set(pointerId, [clientX, clientY]);
      if (span > 0) camera.zoom(this.#span() / span);
      camera.pan(moved.map((pixels) => pixels / this.#fingers.size));
      onChange();
    });
    for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
      element.addEventListener(type, ({ pointerId }) => {
        if (this.#fingers.delete(pointerId) && this.hasMoved) onChange();
      });
    }
  }

  get isPinching() {
    return this.#fingers.size > 1;
  }

  #span() {
    const [one, other] = this.#fingers.values();
    return other ? Math.hypot(one[0] - other[0], one[1] - other[1]) : 0;
  }
}
