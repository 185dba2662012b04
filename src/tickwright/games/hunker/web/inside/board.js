/** The board of the inside. */

import { capital, fill, prefersCalm, svg } from "/static/kit.js";
import { sprite, TILE } from "../art.js";
import { damageInside, doorDamage } from "../damage.js";
import { playerFigure } from "../figure.js";
import { refill } from "../parts.js";
import { BACK_WALL, belongings, contents, FURNITURE, sunbeams, timbers, WALL } from "./cabin.js";
import { surfaceStates } from "./states.js";

/** @import {View} from "../view.js" */

const MARGIN = 24;
/** @type {Record<string, number[]>} Where a name plate hangs, from its tile's middle. */
const PLATES = {
  hearth: [0, -140],
  forge: [-6, -150],
  storage: [-6, 82],
  bed: [6, -150],
  study: [6, 84],
  plot: [0, 78],
};

/** @type {(x: number, y: number, name: string, state: string, key: string | number) => Element} */
function plate(x, y, name, state, key) {
  return svg(
    "g",
    { transform: `translate(${x} ${y})` },
    svg(
      "g",
      { class: "plate" },
      svg("rect", { x: -78, y: -27, width: 156, height: 54, rx: 8 }),
      svg("text", { y: -4 }, svg("tspan", { class: "key", "aria-hidden": "true" }, `${key} `), capital(name)),
      svg("text", { y: 18, class: "state" }, state),
    ),
  );
}

export class InsideBoard {
  #timbers = svg("g", {});
  #changes = svg("g", {});
  #surfaces = svg("g", {});
  #you = /** @type {SVGElement} */ (svg("g", { class: "walker" }));
  #light = /** @type {SVGElement} */ (svg("rect", { class: "firelight", fill: "url(#firelight)", rx: 18 }));
  element = /** @type {SVGSVGElement} */ (
    svg("svg", { class: "room", role: "group", "aria-label": "The cabin" })
  );
  /** @type {View["room"] | null} */
  #room = null;

  /** @param {{visit: (surface: string) => void, goOut: () => void, walk: (x: number, y: number) => void}} orders */
  constructor(orders) {
    this.orders = orders;
    const stop = (/** @type {number} */ offset, /** @type {string} */ colour) =>
      svg("stop", { offset, "stop-color": colour });
    const glow = [stop(0, "#ffb34788"), stop(0.4, "#ff8a2a22"), stop(1, "#0a0f2499")];
    const gradient = svg("radialGradient", { id: "firelight", cx: 0.44, cy: 0.22, r: 0.85 }, ...glow);
    fill(this.element, gradient, this.#timbers, this.#changes, this.#light, this.#surfaces, this.#you);
    this.element.addEventListener("click", (event) => this.#clickFloor(event));
  }

  /**
   * @param {View} view
   * @param {boolean} isStep
   */
  show(view, isStep) {
    const { room, ledger, tonight } = view;
    if (!this.#room) this.#build(room);
    this.#room = room;
    fill(this.#changes, sunbeams(view), damageInside(view), belongings(view));
    fill(this.#you, svg("g", { transform: "translate(-12 -36) scale(1.24)" }, playerFigure(view)));
    const states = surfaceStates(view);
    const surfaces = Object.entries(room.surfaces).map(([name, { spot }], index) => {
      const [[left, top, size], [across, down]] = [FURNITURE[name], PLATES[name]];
      const transform = `translate(${left} ${top}) scale(${size / TILE})`;
      const { brief, full, isUrgent } = states[name];
      const looks = `${name === room.at_hand ? "at-hand" : ""} ${isUrgent ? "urgent" : ""}`;
      return this.#spot(name, spot, full, looks, () => this.orders.visit(name), [
        svg("g", { transform }, box(), sprite(name), ...contents(name, view)),
        plate(TILE / 2 + across, TILE / 2 + down, name, `${isUrgent ? "! " : ""}${brief}`, index + 1),
      ]);
    });
    const door = this.#spot(
      "door",
      room.door,
      `It leads outside, and stands at ${ledger.door.amount} of ${ledger.door.most}.`,
      "",
      this.orders.goOut,
      [
        svg("g", { transform: "translate(-12 -14) scale(1.24)" }, sprite("door"), ...doorDamage(view)),
        plate(TILE / 2, TILE / 2 + 78, "door", "go outside", "O"),
      ],
    );
    refill(this.#surfaces, surfaces, door);
    this.#you.style.translate = `${room.player[0] * TILE}px ${room.player[1] * TILE}px`;
    this.element.classList.toggle("unlit", !ledger.fire.amount);
    this.element.classList.toggle("low", tonight.fuel_short > 0);
    if (isStep && !prefersCalm() && view.scene === "inside") {
      this.element
        .querySelector(".flame")
        ?.animate({ scale: ["1", "0.94 1.1", "1.04 0.93", "0.97 1.06", "1"] }, 600);
    }
  }

  /** @param {View["room"]} room */
  #build(room) {
    const [width, height] = [room.width * TILE + 2 * WALL, room.height * TILE + BACK_WALL + WALL];
    const view = [-WALL - MARGIN, -BACK_WALL - MARGIN, width + 2 * MARGIN, height + 2 * MARGIN];
    this.element.setAttribute("viewBox", view.join(" "));
    for (const [name, value] of Object.entries({ x: -WALL, y: -BACK_WALL, width, height })) {
      this.#light.setAttribute(name, String(value));
    }
    fill(this.#timbers, timbers(room));
  }

  /**
   * @param {string} name
   * @param {number[]} spot
   * @param {string} state
   * @param {string} looks
   * @param {() => void} press
   * @param {Element[]} drawing
   */
  #spot(name, [x, y], state, looks, press, drawing) {
    const props = {
      class: `spot ${looks}`,
      transform: `translate(${x * TILE} ${y * TILE})`,
      role: "button",
      tabindex: 0,
      "aria-description": state,
      "data-key": name,
      onclick: press,
      onkeydown: (/** @type {KeyboardEvent} */ event) => {
        if (event.key !== "Enter" && event.key !== " ") return;
        event.preventDefault();
        press();
      },
    };
    return svg("g", props, ...drawing);
  }

  /** @param {MouseEvent} event */
  #clickFloor(event) {
    if (!this.#room || event.composedPath().includes(this.#surfaces)) return;
    const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(
      this.element.getScreenCTM()?.inverse(),
    );
    const [x, y] = [Math.floor(point.x / TILE), Math.floor(point.y / TILE)];
    if (x >= 0 && y >= 0 && x < this.#room.width && y < this.#room.height) this.orders.walk(x, y);
  }
}

/** So that a press between an anvil's legs still counts. */
const box = () => svg("rect", { width: TILE, height: TILE, fill: "transparent" });
