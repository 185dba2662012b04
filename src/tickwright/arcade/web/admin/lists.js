/** Lists that come from the server a page at a time, and the buttons on their rows. */

import { call } from "../shell/api.js";
import { button, el, fill, hint } from "../shell/dom.js";
import { toast } from "../shell/notices.js";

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

/** @param {{run: string | null, input?: number | null, t?: number | null}} moment */
export function watchLink({ run, input, t }) {
  const moment = Object.entries({ input, t }).flatMap(([name, value]) =>
    value == null ? [] : `${name}=${value}`,
  );
  const href = `/watch/${run}${moment.length ? "?" : ""}${moment.join("&")}`;
  return run && el("a", { class: "button", href }, "Watch");
}
