/** What the admin's views share: the address that holds their state, filters, tables and paged lists. */

import { call } from "../api.js";
import { button, el, fill, svg } from "../dom.js";
import { figure, percent } from "../lab/figures.js";
import { toast } from "../notices.js";

/** @import {Child} from "../dom.js" */
/** @import {GameInfo} from "../types.js" */

/** @typedef {{games: GameInfo[], signal: AbortSignal}} Context `signal` says when the view has been left. */

const TIME = new Intl.DateTimeFormat("en", { dateStyle: "medium", timeStyle: "short" });
const DEVICES = ["desktop", "phone", "tablet", "unknown"];

/** @param {string} name */
export const asked = (name) => new URLSearchParams(location.search).get(name) ?? "";

/** @param {Record<string, string>} changes An empty value is left out. */
export function addressWith(changes) {
  const entries = Object.entries({ ...Object.fromEntries(new URLSearchParams(location.search)), ...changes });
  return `?${new URLSearchParams(entries.filter(([, value]) => value))}`;
}

/** @param {string} address */
export function go(address) {
  history.pushState(null, "", address);
  dispatchEvent(new PopStateEvent("popstate"));
}

/** @param {...string} names */
export const queryOf = (...names) => new URLSearchParams(names.map((name) => [name, asked(name)]));

/**
 * @param {string} label
 * @param {string} name Its name in the address.
 * @param {string[][]} choices Each a value and its text.
 * @param {{value?: string, resets?: Record<string, string>}} options
 */
export function filter(label, name, choices, { value = asked(name), resets = {} } = {}) {
  const all = choices.some(([each]) => each === value) ? choices : [...choices, [value, value]];
  const options = all.map(([each, text]) => el("option", { value: each, selected: each === value }, text));
  const select = el("select", { id: name }, options);
  select.onchange = () => go(addressWith({ ...resets, [name]: select.value }));
  return el("label", {}, label, select);
}

/**
 * @param {GameInfo[]} games
 * @param {string} [chosen] Where one game has to be chosen.
 */
export function gameFilter(games, chosen) {
  const choices = [...(chosen ? [] : [["", "All games"]]), ...games.map(({ id, title }) => [id, title])];
  return filter("Game", "game", choices, { value: chosen, resets: { rules: "", bot: "", outcome: "" } });
}

export const deviceFilter = () =>
  filter("Device", "device", [["", "All"], ...DEVICES.map((kind) => [kind, kind])]);

export function sinceFilter() {
  const day = el("input", { id: "since", type: "date", value: asked("since"), max: "9999-12-31" });
  // A year that is still being typed is a date too.
  day.onchange = () => day.value.startsWith("0") || go(addressWith({ since: day.value }));
  return el("label", {}, "Since (UTC)", day);
}

export const kindFilter = () =>
  filter("Runs", "kind", [
    ["", "All runs"],
    ["first", "First runs"],
    ["never_returned", "First runs of players who never came back"],
    ["only", "First runs with no second"],
    ["no_milestone", "Runs short of the milestone"],
    ["feedback", "Runs with feedback"],
    ["errors", "Runs with errors"],
    ["notes", "Runs with notes"],
  ]);

/** @param {{rules: string, preset: string | null}} version */
export const versionName = ({ rules, preset }) => `${preset ?? "earlier"} · ${rules.slice(0, 6)}`;

/** @param {...Child} fields */
export const filters = (...fields) => el("div", { class: "filters" }, fields);

/** @param {number} count */
export const whole = (count) => count.toLocaleString("en");

/**
 * @param {number} count
 * @param {string} thing
 */
export const amount = (count, thing) => `${whole(count)} ${thing}${count === 1 ? "" : "s"}`;

/** @param {string} time */
export const when = (time) => time && el("time", { datetime: time }, TIME.format(new Date(time)));

/**
 * @param {GameInfo | undefined} game
 * @param {number} time
 */
export function gameTime(game, time) {
  if (game?.clock !== "realtime") return amount(Math.round(time), game?.clock === "turns" ? "turn" : "tick");
  return `${Math.floor(time / 60_000)}:${String(Math.floor(time / 1000) % 60).padStart(2, "0")}`;
}

/** @param {...number} shares Laid end to end. The second is drawn hollow. */
export function bar(...shares) {
  const parts = shares.map((share, index) =>
    svg("rect", { x: `${index ? 100 * shares[0] : 0}%`, width: `${100 * share}%`, height: "100%" }),
  );
  return svg("svg", { class: "meter", "aria-hidden": "true" }, ...parts);
}

/**
 * @param {number} part
 * @param {number} all
 */
export const share = (part, all) =>
  el("span", { class: "share" }, bar(all && part / all), all ? percent(part / all) : "–");

/**
 * @param {string} caption
 * @param {Child[]} headings
 * @param {(Child | Child[])[][]} rows Each begins with its own heading.
 */
export function table(caption, headings, rows) {
  const lines = rows.map(([first, ...rest]) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, first),
      rest.map((cell) => el("td", {}, typeof cell === "number" ? figure(cell) : cell)),
    ),
  );
  const head = el(
    "thead",
    {},
    el(
      "tr",
      {},
      headings.map((text) => el("th", { scope: "col" }, text)),
    ),
  );
  const props = { class: "sheet", role: "group", "aria-label": caption, tabindex: 0 };
  return el("div", props, el("table", {}, head, el("tbody", {}, lines)));
}

/**
 * @param {string} title
 * @param {...(Child | Child[])} content
 */
export const section = (title, ...content) => el("section", {}, el("h2", {}, title), ...content);

/** @param {string} words */
export const hint = (words) => el("p", { class: "hint" }, words);

/** @param {{run: string | null, input?: number | null, t?: number | null}} moment */
export function watchLink({ run, input, t }) {
  const moment = Object.entries({ input, t }).flatMap(([name, value]) =>
    value == null ? [] : `${name}=${value}`,
  );
  const href = `/watch/${run}${moment.length ? "?" : ""}${moment.join("&")}`;
  return run && el("a", { class: "button", href }, "Watch");
}

/**
 * A list that grows a page at a time.
 * @param {string} name The route's, and that of the list in its reply.
 * @param {URLSearchParams} query
 * @param {(item: any) => HTMLElement} row
 * @param {string} ifEmpty
 */
export async function pagedList(name, query, row, ifEmpty) {
  const list = el("ul", { class: `items ${name}` });
  const more = button("Show more", () => load().then((added) => added?.focus(), toast));
  const element = el("div", { class: "paged" }, list, more);
  let count = 0;

  async function load() {
    more.disabled = true;
    const reply = await call(`admin/${name}?${query}`).finally(() => more.removeAttribute("disabled"));
    /** @type {HTMLElement[]} */
    const rows = reply[name].map(row);
    list.append(...rows);
    query.set("before", reply.next);
    more.hidden = !reply.next;
    count = reply.count;
    rows[0]?.setAttribute("tabindex", "-1");
    return rows[0];
  }

  if (!(await load())) fill(element, hint(ifEmpty));
  return { element, count };
}

/**
 * A button that sets a flag on the server, and can set it back. Its row stays where it is.
 * @param {string} route
 * @param {string} flag
 * @param {boolean} isSet
 * @param {[string, string]} labels For setting it, and for clearing it.
 */
export function toggle(route, flag, isSet, labels) {
  const control = button("", () => call(route, { [flag]: !isSet }).then((reply) => show(reply[flag]), toast));
  function show(/** @type {boolean} */ value) {
    isSet = value;
    fill(control, labels[Number(isSet)]).classList.toggle("set", isSet);
  }
  show(isSet);
  return control;
}
