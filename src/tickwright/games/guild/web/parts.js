/** The pieces that windows are made of. */

import { el, openDialog } from "/static/kit.js";
import { colourOf, picture } from "./art.js";
import { h, renderInto } from "./render.js";

/** @import {Child, Props} from "./render.js" */
/** @import {Hero, Sheet, Ui, View} from "./view.js" */

/**
 * One that is off keeps the focus, which a disabled one would drop.
 * @param {Child} label
 * @param {() => unknown} press
 * @param {Props & {isOff?: unknown}} props
 */
export function action(label, press, { isOff, ...props } = {}) {
  const onclick = isOff ? null : () => void press();
  return h(
    "button",
    { type: "button", class: "act", onclick, "aria-disabled": Boolean(isOff), ...props },
    label,
  );
}

/**
 * @param {string} kind Its class.
 * @param {number} share
 * @param {number[]} marks As shares.
 */
export function meter(kind, share, marks = []) {
  const width = `${Math.round(100 * Math.max(0, Math.min(share, 1)))}%`;
  const lines = marks.map((mark) => h("b", { style: { left: `${100 * mark}%` } }));
  return h("span.meter", { class: kind }, h("i", { style: { width } }), lines);
}

/**
 * @param {Child} label
 * @param {Child} bar
 * @param {Child} value
 * @param {() => Child} tip
 */
export const gauge = (label, bar, value, tip) =>
  h("div.gauge", { tabindex: 0, tip }, h("span", {}, label), bar, h("span.value", {}, value));

/**
 * @param {Child} title
 * @param {...Child} lines
 */
export const note = (title, ...lines) => [
  h("strong", {}, title),
  lines.map((line) => line && h("p", {}, line)),
];

/** @param {[Child, Child][]} rows */
export const table = (rows) =>
  rows.map(([name, value]) => h("span.pair", {}, h("span", {}, name), h("span", {}, value)));

/** @param {string[]} changes As one text, in which no line ends at a times sign. */
export const sentences = (changes) => changes.join(" ").replaceAll(" × ", "\u00a0×\u00a0");

/** @param {Child} words */
export const empty = (words) => h("p.empty", {}, words);

/** @param {Sheet} sheet */
export function bandedName({ name, name_bands, is_rainbow }) {
  let end = 0;
  const bands = name_bands.map(([calling, letters]) => {
    end += letters;
    return h("span", { style: { color: colourOf(calling) } }, name.slice(end - letters, end));
  });
  const tip = () => note("A bit of everything", "All of this hero's classes are within one notch.");
  return h(
    "span.name",
    {},
    bands,
    is_rainbow && h("span.rainbow", { role: "img", "aria-label": "rainbow dot", tip }),
  );
}

/**
 * @param {View} view
 * @param {Hero} hero
 */
export function trouble(view, hero) {
  if (hero.status === "fallen" && view.ending) return "Fallen";
  if (hero.status === "fallen")
    return `Fallen: ${Math.max((hero.holds_on_until ?? 0) - view.time, 0)} ticks left`;
  return hero.status === "panicked" ? "Panicking" : hero.is_stunned ? "Stunned" : "";
}

/**
 * @param {View} view
 * @param {string} kind
 * @param {...Child} more
 */
export function monsterCard(view, kind, ...more) {
  const { name, style, about, knacks, is_boss } = view.manual.monsters[kind];
  const title = [picture(kind), ` ${name}`, h("small", {}, ` ${style}${is_boss ? ", boss" : ""}`)];
  return note(title, h("em", {}, about), ...knacks, ...more);
}

/**
 * A dialog of choices. It is drawn once, so nothing in it moves while the game goes on.
 * @param {string} title
 * @param {string} kind Its class.
 * @param {(close: () => void) => Child} draw
 */
export function openChoice(title, kind, draw) {
  const body = el("div", { class: `stack ${kind}` });
  const dialog = openDialog(title, body);
  dialog.classList.add("guild-dialog");
  // The second half of the double click that opened it would land on a choice.
  body.addEventListener("click", (event) => event.detail > 1 && event.stopPropagation(), { capture: true });
  renderInto(
    body,
    draw(() => dialog.close()),
  );
}

/**
 * A window's tabs, over the page that is chosen.
 * @param {Ui} ui
 * @param {string} window
 * @param {({id: string, label: Child, name?: string, draw: () => Child} | false)[]} offered
 */
export function paged(ui, window, offered) {
  const pages = offered.filter((page) => page !== false);
  const open = pages.find(({ id }) => id === ui.pages[window]) ?? pages[0];
  ui.pages[window] = open.id;
  const tabs = pages.map(({ id, label, name }) => {
    const turn = () => {
      ui.pages[window] = id;
      ui.redraw();
    };
    return action([label, name && h("span.spoken", {}, ` ${name}`)], turn, {
      key: id,
      class: "page-tab",
      "aria-pressed": id === open.id,
    });
  });
  return [h("div.page-tabs", { steady: true }, tabs), h("div.page", { key: open.id }, open.draw())];
}
