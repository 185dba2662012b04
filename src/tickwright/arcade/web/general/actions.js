/** The legal actions as buttons, and a box for an action of the player's own. */

import { call } from "../shell/api.js";
import { button, el, fill } from "../shell/dom.js";
import { toast } from "../shell/notices.js";

/** @import {Host} from "../types.js" */
/** @typedef {{actions: {action: unknown, kind: string}[], count: number, surfaces: string[]}} Offer */

/** A kind with more actions than this is folded away. */
const MOST_UNFOLDED = 8;

/**
 * @param {unknown} action
 * @returns {string}
 */
export function labelOf(action) {
  if (action === null || typeof action !== "object") return String(action);
  const parts = Object.entries(action).map(([name, value]) =>
    Array.isArray(action) || name === "type" ? labelOf(value) : `${name}: ${labelOf(value)}`,
  );
  return parts.join(" · ");
}

/** @param {string} text JSON, or else the action is the text itself. */
function actionIn(text) {
  try {
    return JSON.parse(text) ?? text;
  } catch {
    return text;
  }
}

export class Actions {
  #buttons = el("div", { class: "buttons", tabindex: -1 });
  #words = el("input", { autocomplete: "off", required: true });
  #caption = el("span", {}, "Or type one, as text or JSON");
  #surface = el("select", { "aria-label": "Where", hidden: true });
  #shown = "";

  /** @param {Host} host */
  constructor(host) {
    this.host = host;
    const send = el("button", { class: "button" }, "Send");
    const form = el(
      "form",
      { class: "inline" },
      el("label", {}, this.#caption, this.#words),
      this.#surface,
      send,
    );
    form.onsubmit = (event) => {
      event.preventDefault();
      this.#send().catch(toast);
    };
    this.element = el("div", { class: "stacked" }, this.#buttons, form);
  }

  /** @param {Offer} offer */
  show({ actions, count, surfaces }) {
    if (surfaces.length && !this.#surface.length) {
      this.#surface.append(...surfaces.map((name) => el("option", {}, name)));
      this.#surface.hidden = surfaces.length === 1;
      this.#caption.textContent = "Or say what you try";
    }
    const text = JSON.stringify([actions, count]);
    if (text === this.#shown) return;
    this.#shown = text;
    const place = this.#buttons;
    const focused = place.contains(document.activeElement) ? document.activeElement?.textContent : null;
    const unfolded = [...place.querySelectorAll("details[open]")].map((each) =>
      each.getAttribute("data-kind"),
    );
    const groups = [...new Set(actions.map(({ kind }) => kind))].flatMap((kind) => {
      const buttons = actions
        .filter((each) => each.kind === kind)
        .map(({ action }) => button(labelOf(action), () => this.host.act(action)));
      if (buttons.length <= MOST_UNFOLDED) return /** @type {HTMLElement[]} */ (buttons);
      const summary = el("summary", {}, `${kind} (${buttons.length})`);
      const props = { "data-kind": kind, open: unfolded.includes(kind) };
      return el("details", props, summary, el("div", { class: "buttons" }, buttons));
    });
    const rest = count - actions.length;
    const hint = rest ? `There are ${rest} more, which can be typed.` : !count && "There are none just now.";
    fill(place, groups, hint && el("p", { class: "hint" }, hint));
    if (focused == null) return;
    const same = [...place.querySelectorAll("button")].find((each) => each.textContent === focused);
    (same ?? place).focus({ preventScroll: true });
  }

  async #send() {
    const words = { surface: this.#surface.value, text: this.#words.value };
    const { action } = words.surface
      ? await call(`runs/${this.host.run().id}/intent`, words)
      : { action: actionIn(words.text.trim()) };
    if (await this.host.act(action)) this.#words.value = "";
    // In real time the shell leaves a refusal for the game to show.
    else if (this.host.now()) toast("That was not taken.");
  }
}
