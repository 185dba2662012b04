/** The priority bar. */

import { capital } from "/static/kit.js";
import { colourOf, picture } from "../art.js";
import { ARROWS } from "../controls.js";
import { action, meter, note, table } from "../parts.js";
import { h } from "../render.js";
import { divided, edgeOf, toggled } from "./shares.js";

/** @import {Hero, Sheet, Ui} from "../view.js" */
/** @import {Shares} from "./shares.js" */

/** @type {{hero: number, shares: Shares} | null} A bar that is being dragged, or that the server has yet to take. */
let draft = null;
/** @type {{divider: number, from: Shares} | null} */
let drag = null;

/**
 * @param {Ui} ui
 * @param {Shares} shares
 */
function sketch(ui, shares) {
  draft = { hero: ui.heroId, shares };
  ui.redraw();
  return draft;
}

/**
 * @param {Ui} ui
 * @param {Shares} shares
 */
async function send(ui, shares) {
  const sent = sketch(ui, shares);
  await ui.act({ type: "bar", hero: sent.hero, bar: Object.fromEntries(shares) });
  if (draft === sent && !drag) draft = null;
  ui.redraw();
}

/**
 * A press anywhere on the bar takes the nearest divider, so that a finger need not be exact.
 * @param {Ui} ui
 * @param {Shares} shares
 */
function dragging(ui, shares) {
  /** @param {PointerEvent & {currentTarget: HTMLElement}} event */
  function notchAt({ currentTarget, clientX }) {
    const { left, width } = currentTarget.getBoundingClientRect();
    return ((clientX - left) / width) * ui.view.manual.notches;
  }
  /** @type {(event: Parameters<typeof notchAt>[0]) => unknown} */
  const onpointermove = (event) =>
    drag && sketch(ui, divided(drag.from, drag.divider, Math.round(notchAt(event))));
  /** @type {typeof onpointermove} */
  const onpointerdown = (event) => {
    if (event.button) return;
    const away = shares.slice(1).map((_, divider) => Math.abs(edgeOf(shares, divider) - notchAt(event)));
    drag = { divider: away.indexOf(Math.min(...away)), from: shares };
    event.currentTarget.setPointerCapture(event.pointerId);
    onpointermove(event);
  };
  const onpointerup = () => {
    const moved = drag && draft;
    drag = null;
    if (moved) send(ui, moved.shares);
  };
  const onpointercancel = () => {
    drag = draft = null;
    ui.redraw();
  };
  return { onpointerdown, onpointermove, onpointerup, onpointercancel };
}

/**
 * @param {Ui} ui
 * @param {Shares} shares
 */
function drawBar(ui, shares) {
  const { notches, classes } = ui.view.manual;
  const percent = (/** @type {number} */ count) => `${(100 * count) / notches}%`;
  const parts = shares.map(([name, count]) =>
    h(
      "div.share",
      { key: name, style: { width: percent(count), background: colourOf(name) } },
      count > 1 && picture(name),
      count > 3 && percent(count),
    ),
  );
  const dividers = shares.slice(1).map(([right, after], at) => {
    const [[left, before], edge] = [shares[at], edgeOf(shares, at)];
    /** @param {KeyboardEvent} event */
    const onkeydown = (event) => {
      const way = ARROWS[event.key];
      const to = way ? edge + way.x - way.y : { Home: 0, End: notches }[event.key];
      if (to === undefined || ui.isLocked) return;
      event.preventDefault();
      send(ui, divided(shares, at, to));
    };
    return h("div.divider", {
      role: "slider",
      tabindex: 0,
      onkeydown,
      style: { left: percent(edge) },
      "aria-label": `Between ${classes[left].name} and ${classes[right].name}`,
      "aria-valuemin": 0,
      "aria-valuemax": notches,
      "aria-valuenow": edge,
      "aria-disabled": ui.isLocked,
      "aria-valuetext": `${classes[left].name} ${percent(before)}, ${classes[right].name} ${percent(after)}`,
    });
  });
  const listeners = dividers.length && !ui.isLocked ? { ...dragging(ui, shares), class: "is-split" } : {};
  const props = {
    ...listeners,
    role: "group",
    "aria-label": "Priority bar",
    style: { "--notches": notches },
  };
  return h("div.priority-bar", props, h("div.shares", {}, parts), dividers);
}

/**
 * @param {Ui} ui
 * @param {Hero} hero
 * @param {Sheet} sheet
 */
export function drawPriorities(ui, hero, sheet) {
  const { classes, notches } = ui.view.manual;
  const bar = draft?.hero === hero.id ? Object.fromEntries(draft.shares) : sheet.bar;
  /** @type {Shares} */
  const shares = ui.view.classes.filter((name) => bar[name]).map((name) => [name, bar[name]]);
  const tabs = ui.view.classes.map((id) => {
    const { name, about, style, grows } = classes[id];
    const gains = Object.entries(grows).filter(([, gain]) => gain);
    const tip = () =>
      note(
        [name, h("small", {}, ` ${style}`)],
        about,
        "Each rank adds:",
        table(gains.map(([at, gain]) => [capital(at), `+${gain}`])),
      );
    const isOnly = bar[id] === notches;
    const label = [
      picture(id),
      h("span", {}, name),
      h("small", {}, isOnly ? "" : bar[id] ? `${(100 * bar[id]) / notches}% ×` : "+"),
    ];
    return action(label, () => send(ui, toggled(shares, id)), {
      class: "calling",
      tip,
      style: { "--own": colourOf(id) },
      isOff: ui.isLocked || isOnly,
      "aria-pressed": id in bar,
    });
  });
  const next = classes[sheet.next_class];
  return [
    drawBar(ui, shares),
    h("div.callings", {}, tabs),
    h(
      "p.next",
      {},
      h("span", {}, "Next level-up: ", h("b", { style: { color: colourOf(sheet.next_class) } }, next.name)),
      meter("learned", hero.learned),
    ),
    h("p.hint", {}, next.about),
  ];
}
