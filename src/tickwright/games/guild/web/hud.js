/** The strip over the desktop: the level, the stores, and the decisions that are waiting. */

import { el } from "/static/kit.js";
import { picture } from "./art.js";
import { recall, remember } from "./memory.js";
import { action, note } from "./parts.js";
import { h, renderInto } from "./render.js";
import { STORES } from "./windows/stores.js";

/** @import {Ui} from "./view.js" */

/** @type {(art: string, name: string, short: string, about: string) => import("./render.js").VNode} */
const setting = (art, name, short, about) =>
  h(
    "span.setting",
    { tabindex: 0, tip: () => note(name, about) },
    picture(art),
    h("span.long", {}, ` ${name}`),
    h("span.short", {}, short),
  );

export class Hud {
  element = el("div", { class: "hud" });
  /** Whether the game pauses when a decision arises. */
  pauses = recall("pauses") !== false;
  /** @type {unknown[]} */
  #drawnFrom = [];

  /**
   * @param {Ui} ui
   * @param {boolean} isWatching
   */
  draw(ui, isWatching) {
    const { depth, is_detour, house, stores, waiting, stairs, manual } = ui.view;
    const boss = stairs.boss?.depth === depth && !is_detour && manual.monsters[stairs.boss.kind].name;
    const reads = [depth, is_detour, house, stores, waiting, boss];
    if (reads.every((each, at) => each === this.#drawnFrom[at])) return;
    this.#drawnFrom = reads;
    const counts = STORES.map((name) =>
      h(
        "span.count",
        {
          role: "img",
          "aria-label": `${stores[name]} ${name}`,
          tip: () => `${stores[name]} ${name} in the stores`,
        },
        picture(name),
        stores[name],
      ),
    );
    const decisions = waiting.map(({ window, page, text }) =>
      action(text, () => ui.open(window, page), { key: `${window} ${page}`, class: "decision" }),
    );
    const settings = [
      is_detour && setting("detour", "Detour", "Detour", "An extra, easier level, by the back stairs."),
      boss &&
        setting("boss", boss, "Boss", "It guards this level's stairs. The Stairs window says what helps."),
      house && setting("house", house, "Harder", "A harder house. You chose it at the start."),
    ].filter(Boolean);
    const onchange = () => {
      this.pauses = !this.pauses;
      remember("pauses", this.pauses);
    };
    renderInto(
      this.element,
      h(
        "p.depth",
        {},
        h("b", {}, `Level ${depth}`),
        h("small.levels", {}, ` of ${manual.levels}`),
        settings.length > 0 && h("span.settings", {}, settings),
      ),
      h("p.counts", {}, counts),
      h("p.due", {}, waiting.length ? `${waiting.length} to decide` : "Nothing to decide"),
      h("div.decisions", { steady: true, role: "group", "aria-label": "Decisions waiting" }, decisions),
      !isWatching &&
        h(
          "label.pauses",
          {},
          h("input", { type: "checkbox", checked: this.pauses, onchange }),
          "Pause to decide",
        ),
    );
  }
}
