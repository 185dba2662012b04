/** The controls beside the outside's board. */

import { button, capital, counted, el, isTouch } from "/static/kit.js";
import { groundLook, picture } from "../art.js";
import { duration, keyCap, meter, spoken } from "../parts.js";
import { appraise, threatAfter, threatAt, VERBS } from "./appraisal.js";
import { beside, WAYS } from "./grid.js";

/** @import {Child} from "/static/types.js" */
/** @import {Site, Thing, View} from "../view.js" */
/** @import {Appraisal} from "./appraisal.js" */
/** @import {Field} from "./field.js" */

export const SITE_KINDS = ["tree", "bush", "reeds", "rock", "carcass", "ore"];
/** @type {Record<string, string>} */
const ARROWS = { west: "←", north: "↑", south: "↓", east: "→" };

/** @type {(view: View, kind: string) => Site | undefined} */
export function nearest({ outside: { sites, routes }, is_dark }, kind) {
  const open = is_dark ? [] : sites.filter((site) => site.kind === kind && routes[site.tile]);
  return open.toSorted((a, b) => routes[a.tile][1] - routes[b.tile][1])[0];
}

/**
 * A button that shows its tile on the board while it is pointed at or focused.
 * @param {Field} field
 * @param {string} key
 * @param {number | null | undefined} tile None disables it.
 * @param {() => unknown} press
 * @param {Child[]} label
 */
function aiming(field, key, tile, press, label, props = {}) {
  return button(label, press, {
    "data-key": key,
    disabled: tile == null,
    onpointermove: (/** @type {PointerEvent} */ event) => event.pointerType === "mouse" && field.aimAt(tile),
    onfocus: (/** @type {FocusEvent} */ { target }) =>
      target instanceof Element && target.matches(":focus-visible") && field.aimAt(tile),
    ...props,
  });
}

/** @type {(view: View, aim: Appraisal | null, go: () => void) => Child[]} */
export function inspector(view, aim, go) {
  if (!aim) {
    const home = appraise(view, view.outside.door, null);
    const how = `${isTouch() ? "Tap" : "Point at"} anything to see what it is and what it costs.`;
    const title = view.siege_turns ? "The siege" : "Outside";
    const verdict =
      home.cost &&
      el("p", { class: home.isBad ? "bad" : "good" }, `Turn back now: ${home.verdict?.toLowerCase()}`);
    return [picture("you"), el("div", {}, el("b", {}, title), el("p", { class: "hint" }, how), verdict)];
  }
  return [
    picture(aim.art),
    el(
      "div",
      {},
      el("b", {}, aim.title),
      el("p", { class: "hint" }, [aim.cost && `${aim.cost}.`, aim.about].filter(Boolean).join(" ")),
      el("p", { class: aim.isBad ? "bad" : "good" }, aim.verdict),
    ),
    aim.action && button(aim.verb, go, { class: "button primary confirm", tabindex: -1 }),
  ];
}

/** @type {(field: Field, view: View, placing: Thing | null) => Child[]} */
export function stepButtons(field, view, placing) {
  const { outside } = view;
  return Object.keys(WAYS).map((way) => {
    const [step, ahead] = [outside.steps[way], beside(outside, outside.player, way)];
    const isOpen = placing ? ahead !== null && outside.places.includes(ahead) : step;
    const threat = !placing && step ? threatAfter(view, step) : 0;
    const move = outside.player === outside.door && step?.kind === "move" ? "Go out" : VERBS[step?.kind];
    const verb = !isOpen
      ? "Blocked"
      : placing
        ? "Place"
        : step.kind === "lunge"
          ? `Lunge ${outside.damage}`
          : move;
    const label = [
      el("b", { "aria-hidden": "true" }, ARROWS[way]),
      spoken(`${way}: `),
      verb,
      threat > 0 && el("small", { class: "bad" }, `hit −${threat}`),
    ];
    return aiming(field, way, isOpen ? ahead : null, () => field.step(way), label, {
      class: `button step ${placing ? "" : step?.kind}`,
    });
  });
}

/** @type {(field: Field, view: View) => Child[]} */
export function gatherButtons(field, view) {
  return SITE_KINDS.map((kind, index) => {
    const site = nearest(view, kind);
    const isBad = site && appraise(view, site.tile, null).isBad;
    const time = site ? `${isBad ? "! " : ""}${duration(view, view.outside.routes[site.tile][1])}` : "–";
    const [good, amount] = site ? Object.entries(site.gives)[0] : [kind];
    const label = [
      picture(kind),
      spoken(`Nearest ${kind}: `),
      el("span", {}, site && el("span", { class: "amount" }, `+${amount} `), good),
      el("small", { class: isBad ? "bad" : "hint" }, time),
      keyCap(index + 1),
    ];
    return aiming(field, kind, site?.tile, () => field.choose(site?.tile), label, {
      class: "button errand",
    });
  });
}

/** @type {(field: Field, view: View, placing: Thing | null) => Child[]} */
export function thingButtons(field, { things, outside }, placing) {
  const usable = things.filter(({ can_place, can_lift }) => can_lift || (can_place && outside.places.length));
  return usable.map((thing) => {
    const verb = thing.can_lift ? "Lift" : thing === placing ? "Keep" : "Place";
    const label = [
      picture(groundLook(thing)),
      el("span", {}, `${verb} ${thing.name}`),
      keyCap(thing.can_lift ? "L" : "P"),
    ];
    return button(label, () => field.handle(thing), { "data-key": `thing-${thing.id}` });
  });
}

/** @type {(field: Field, view: View) => Child[]} */
export function exitButtons(field, view) {
  const { door, player, routes } = view.outside;
  const threat = threatAt(view, player);
  const hit = threat > 0 && el("small", { class: "bad" }, `hit −${threat}`);
  const wait = button([el("span", {}, "Wait ", hit), keyCap("Space")], () => field.order("wait"), {
    "data-key": "wait",
  });
  if (player === door) {
    return [
      button([picture("walls"), "Sit it out", keyCap("H")], () => field.home(), { "data-key": "home" }),
      wait,
    ];
  }
  const time = routes[door] && el("small", { class: "hint" }, duration(view, routes[door][1]));
  const label = [picture("door"), el("span", {}, "Go home ", time), keyCap("H")];
  // Home is not where Sleep will be, so that one press too many cannot end the day.
  return [aiming(field, "home", routes[door] && door, () => field.home(), label), wait];
}

/** @param {View} view */
export function foeRules({ outside }) {
  const rules = new Map(outside.foes.filter(({ damage }) => damage).map(({ kind, rule }) => [kind, rule]));
  return [...rules].map(([kind, rule]) =>
    el("li", {}, picture(kind), el("p", {}, el("b", {}, capital(kind)), ` ${rule}`)),
  );
}

/** @param {View} view */
export function siegeBanner({ siege_turns, ledger }) {
  const part = (/** @type {string} */ name) => {
    const { amount, most } = ledger[name];
    return el(
      "span",
      { class: amount ? "" : "bad" },
      `${capital(name)} ${amount || "down"}`,
      meter(amount, most),
    );
  };
  return [el("b", {}, `Siege: ${counted(siege_turns, "turn")} left`), part("walls"), part("door")];
}
