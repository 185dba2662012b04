/** The row of orders under the board, which is the thumb strip on a phone. */

import { capital, el, fill, icon } from "/static/kit.js";
import { previewHunter } from "./preview.js";
import { inReach, isCommitted, percent } from "./view.js";

/** @import {Preview} from "./preview.js" */
/** @import {ActionSender} from "./action-sender.js" */
/** @import {View} from "./view.js" */

/** Each order's key and icon. */
export const ORDERS = {
  tick: ["T", "step-forward"],
  hold: ["H", "hand"],
  attack: ["A", "swords"],
  decoy: ["D", "megaphone"],
  rearguard: ["R", "flag"],
  scout: ["S", "binoculars"],
  dig: ["G", "shovel"],
};

/**
 * @param {View} view
 * @param {string} order
 * @returns {Preview & {note: string}} Without an action, the verdict says why not.
 */
export function previewOrder(view, order) {
  const base = { title: capital(order), verb: capital(order), tone: /** @type {const} */ ("ink") };
  if (order === "tick") return { ...base, detail: "Let exactly one tick pass.", note: "one", action: order };
  if (order === "hold") {
    const isMoving = view.troop.stance === "moving" && !view.commitment;
    const detail = "Stop where you are, and lie still.";
    return {
      ...base,
      detail,
      note: "stop",
      action: isMoving ? order : null,
      verdict: isMoving ? "" : view.commitment ? "Choose a square to hold on." : "Only on the move.",
    };
  }
  if (order === "attack") {
    const [prey] = inReach(view);
    const detail = "Strike the weakest hunter in reach. A loss ends the run, and any fight gives you away.";
    if (prey) return { ...previewHunter(view, prey), detail, note: percent(prey.odds) };
    return {
      ...base,
      detail,
      note: "none",
      action: null,
      verdict: isCommitted(view) ? "Not on the move." : "No hunter is in reach.",
    };
  }
  const { cost, objection } = view.spends[order];
  const race = `Costs ${cost}: ${Math.min(cost, view.troop.reserve)} from the reserve`;
  const detail = view.cards.spends[order];
  return {
    ...base,
    detail,
    race,
    note: `costs ${cost}`,
    action: objection ? null : order,
    verdict: objection ?? "",
  };
}

export class ActionBar {
  /**
   * @param {ActionSender} sender
   * @param {() => void} onStay
   * @param {(order: string, isTouch: boolean) => void} onOrder
   */
  constructor(sender, onStay, onOrder) {
    this.sender = sender;
    this.main = el("button", {
      type: "button",
      class: "order main",
      onpointerdown: (/** @type {PointerEvent} */ event) => event.button === 0 && onStay(),
      onpointerup: () => sender.release(),
      onpointerleave: () => sender.release(),
      onpointercancel: () => sender.release(),
      oncontextmenu: (/** @type {Event} */ event) => event.preventDefault(),
      // Enter and screen readers click without a pointer.
      onclick: (/** @type {PointerEvent} */ event) => {
        if (event.pointerType || event.detail) return;
        onStay();
        sender.release();
      },
    });
    this.mainFace = "";
    this.buttons = Object.entries(ORDERS).map(([order, [key, name]]) => {
      let isTouch = false;
      const note = el("small");
      const button = el(
        "button",
        {
          type: "button",
          class: "order",
          "data-order": order,
          "aria-keyshortcuts": key,
          onpointerdown: (/** @type {PointerEvent} */ event) => {
            isTouch = event.pointerType === "touch";
          },
          onclick: () => onOrder(order, isTouch),
        },
        icon(name),
        el("span", {}, capital(order)),
        note,
        el("kbd", { "aria-hidden": "true" }, key),
      );
      return { order, button, note };
    });
    const all = [this.main, ...this.buttons.map(({ button }) => button)];
    this.element = el("div", { class: "orders", role: "group", "aria-label": "Orders" }, all);
  }

  /** @param {View} view */
  #face({ troop, next }) {
    if (troop.stance === "moving")
      return this.sender.isPaused ? ["play", "Run on", "paused"] : ["pause", "Pause", "to think"];
    if (this.sender.isWaiting) return ["pause", "Stop", "waiting"];
    return next?.is_quiet ? ["chevrons-right", "Stay", "until a change"] : ["hourglass", "Stay", "one tick"];
  }

  /**
   * @param {View} view
   * @param {string | null} armed The order that a second tap would give.
   */
  show(view, armed) {
    const [name, label, note] = this.#face(view);
    // Redrawing a button under a finger would end the press.
    if (note !== this.mainFace) {
      fill(
        this.main,
        icon(name),
        el("span", {}, label),
        el("small", {}, note),
        el("kbd", { "aria-hidden": "true" }, "Space"),
      );
    }
    this.mainFace = note;
    this.element.inert = view.phase !== "night";
    for (const { order, button, note } of this.buttons) {
      const preview = previewOrder(view, order);
      const canHold = view.troop.stance === "moving" && !view.commitment;
      button.hidden = order === (canHold ? "tick" : "hold");
      note.textContent = preview.note;
      button.ariaDisabled = String(!preview.action);
      button.dataset.tip = `${preview.detail} ${preview.action ? `${preview.race ?? "Takes a tick"}.` : preview.verdict}`;
      button.classList.toggle("armed", order === armed);
    }
  }
}
