/** The controls beside the outside's board. */

import { button, capital, counted, el, isTouch } from "/static/kit.js";
import { lookOf, picture } from "../art.js";
import { duration, keyCap, meter, spoken } from "../parts.js";
import { beside, WAYS } from "./grid.js";
import { previewTile, threatAfter, threatAt, VERBS } from "./preview.js";

/** @import {Child} from "/static/types.js" */
/** @import {Foe, Site, Thing, View} from "../view.js" */
/** @import {Preview} from "./preview.js" */
/** @import {OutsideScene} from "./scene.js" */

export const SITE_KINDS = ["tree", "bush", "reeds", "rock", "carcass", "ore", "hole"];
/** @type {Record<string, string>} */
const ARROWS = { west: "←", north: "↑", south: "↓", east: "→" };

/** @type {(view: View, kind: string) => Site | undefined} */
export function nearest({ outside: { sites, routes } }, kind) {
  const open = sites.filter((site) => site.kind === kind && routes[site.tile] && !site.why_not);
  return open.toSorted((a, b) => routes[a.tile][1] - routes[b.tile][1])[0];
}

/**
 * A button that shows its tile on the board while it is pointed at or focused.
 * @param {OutsideScene} scene
 * @param {string} key
 * @param {number | null | undefined} tile None disables it.
 * @param {() => unknown} press
 * @param {Child[]} label
 */
function aiming(scene, key, tile, press, label, props = {}) {
  return button(label, press, {
    "data-key": key,
    disabled: tile == null,
    onpointermove: (/** @type {PointerEvent} */ event) => event.pointerType === "mouse" && scene.aimAt(tile),
    onfocus: (/** @type {FocusEvent} */ { target }) =>
      target instanceof Element && target.matches(":focus-visible") && scene.aimAt(tile),
    ...props,
  });
}

/** @type {(view: View, aim: Preview | null, go: () => void) => Child[]} */
export function inspector(view, aim, go) {
  if (!aim) {
    const home = previewTile(view, view.outside.door, null);
    const how = `${isTouch() ? "Tap" : "Point at"} anything to see what it is and what it costs.`;
    const title = view.siege_turns ? "The siege" : "Outside";
    const verdict =
      home.cost &&
      el("p", { class: home.isBad ? "bad" : "good" }, `From here: ${home.verdict?.toLowerCase()}`);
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

/** @type {(scene: OutsideScene, view: View, placing: Thing | null) => Child[]} */
export function stepButtons(scene, view, placing) {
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
    return aiming(
      scene,
      way,
      isOpen ? ahead : null,
      () => (placing ? scene.choose(ahead) : scene.step(way)),
      label,
      {
        class: `button step ${placing ? "" : step?.kind}`,
      },
    );
  });
}

/** @type {(scene: OutsideScene, view: View) => Child[]} */
export function gatherButtons(scene, view) {
  const kinds = SITE_KINDS.filter((kind) => kind !== "hole" || nearest(view, kind));
  return kinds.map((kind, index) => {
    const site = nearest(view, kind);
    const isBad = site && previewTile(view, site.tile, null).isBad;
    const time = site ? `${isBad ? "! " : ""}${duration(view, view.outside.routes[site.tile][1])}` : "–";
    const [good, amount] = site ? Object.entries(site.gives)[0] : [kind];
    const label = [
      picture(kind),
      spoken(`Nearest ${kind}: `),
      el("span", {}, site && el("span", { class: "amount" }, `+${amount} `), good),
      el("small", { class: isBad ? "bad" : "hint" }, time),
      keyCap(index + 1),
    ];
    return aiming(scene, kind, site?.tile, () => scene.gather(site), label, {
      class: "button errand",
    });
  });
}

/** @type {(scene: OutsideScene, view: View, placing: Thing | null) => Child[]} */
export function thingButtons(scene, { things, outside }, placing) {
  const usable = things.filter(({ can_place, can_lift }) => can_lift || (can_place && outside.places.length));
  return usable.map((thing) => {
    const verb = thing.can_lift ? "Lift" : thing === placing ? "Keep" : "Place";
    const label = [
      picture(lookOf(thing)),
      el("span", {}, `${verb} ${thing.name}`),
      keyCap(thing.can_lift ? "L" : "P"),
    ];
    return button(label, () => scene.handle(thing), { "data-key": `thing-${thing.id}` });
  });
}

/** @type {(view: View) => Foe | undefined} The one that a throw would best be spent on. */
export function quarry({ outside }) {
  const foes = outside.foes.filter(({ tile }) => outside.targets.includes(tile));
  return foes.toSorted((a, b) => Number(!a.damage) - Number(!b.damage) || a.health - b.health)[0];
}

/** @type {(scene: OutsideScene, view: View) => Child[]} */
export function rangedButtons(scene, view) {
  const [foe, { hearers }] = [quarry(view), view.outside];
  const throwing = foe && [
    picture("bow"),
    el("span", {}, `Hit the ${foe.kind} for ${foe.throw_damage}`),
    keyCap("T"),
  ];
  const sounding = [picture("horn"), el("span", {}, `Startle ${counted(hearers, "foe")}`), keyCap("B")];
  return [
    throwing && aiming(scene, "throw", foe?.tile, () => scene.throwAt(foe), throwing),
    hearers > 0 && button(sounding, () => scene.order("sound"), { "data-key": "sound" }),
  ];
}

/** @type {(scene: OutsideScene, view: View) => Child[]} */
export function exitButtons(scene, view) {
  const { door, player, routes } = view.outside;
  const threat = threatAt(view, player);
  const hit = threat > 0 && el("small", { class: "bad" }, `hit −${threat}`);
  const wait = button([el("span", {}, "Wait ", hit), keyCap("Space")], () => scene.order("wait"), {
    "data-key": "wait",
  });
  if (player === door) {
    return [
      button([picture("walls"), "Sit it out", keyCap("H")], () => scene.home(), { "data-key": "home" }),
      wait,
    ];
  }
  const time = routes[door] && el("small", { class: "hint" }, duration(view, routes[door][1]));
  const label = [picture("door"), el("span", {}, "Go home ", time), keyCap("H")];
  // Home is not where Sleep will be, so that one press too many cannot end the day.
  return [aiming(scene, "home", routes[door] && door, () => scene.home(), label), wait];
}

/** @param {View} view */
export function foeRules({ outside }) {
  const rules = new Map(outside.foes.filter(({ damage }) => damage).map(({ kind, rule }) => [kind, rule]));
  return [...rules].map(([kind, rule]) =>
    el("li", {}, picture(kind), el("p", {}, el("b", {}, capital(kind)), ` ${rule}`)),
  );
}

/** @param {View} view */
export function siegeBanner({ siege_turns, is_stalled, ledger }) {
  const part = (/** @type {string} */ name) => {
    const { amount, most } = ledger[name];
    return el(
      "span",
      { class: amount ? "" : "bad" },
      `${capital(name)} ${amount || "down"}`,
      meter(amount, most),
    );
  };
  const left = is_stalled ? "Siege: it waits for you" : `Siege: ${counted(siege_turns, "turn")} left`;
  return [el("b", {}, left), part("walls"), part("door")];
}
