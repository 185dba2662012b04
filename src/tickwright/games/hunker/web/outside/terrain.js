/** Drawing the land, and what stands on it. */

import { svg } from "/static/kit.js";
import { lookOf, sprite, TILE } from "../art.js";
import { damageOutside } from "../damage.js";
import { corner, diamond } from "./grid.js";

/** @import {Foe, Outside, View} from "../view.js" */

/** @type {Record<string, string>} */
const COVER = { "*": "drift", "~": "ice" };

export function definitions() {
  const pattern = (/** @type {string} */ id, /** @type {number} */ side, transform = "") => ({
    id,
    width: side,
    height: side,
    patternUnits: "userSpaceOnUse",
    patternTransform: transform || null,
  });
  return svg(
    "defs",
    {},
    svg(
      "pattern",
      pattern("stripes", 28, "rotate(45)"),
      svg("path", { d: "M0 0h28v28H0z", fill: "#ff5a4066" }),
      svg("path", { d: "M0 0h12v28H0z", fill: "#d41f14" }),
    ),
    svg(
      "radialGradient",
      { id: "moonlight" },
      svg("stop", { offset: 0.55, "stop-color": "#c5d6eecc" }),
      svg("stop", { offset: 1, "stop-color": "#c5d6ee00" }),
    ),
    svg(
      "radialGradient",
      { id: "lamplight" },
      svg("stop", { offset: 0.2, "stop-color": "#ffb34799" }),
      svg("stop", { offset: 1, "stop-color": "#ffb34700" }),
    ),
  );
}

/** @param {Outside} outside */
export function ground(outside) {
  const { width, height } = outside;
  const tiles = [...outside.ground].map((cover, tile) => ({ cover, at: corner(outside, tile) }));
  const chequers = tiles
    .filter(({ at: [x, y] }) => (x + y) % (2 * TILE))
    .map(({ at }) => `M${at}h100v100h-100z`);
  return [
    svg("rect", { width: width * TILE, height: height * TILE, fill: "#a4bdd8" }),
    svg("path", { d: chequers.join(""), fill: "#9db7d4" }),
    ...tiles.filter(({ cover }) => COVER[cover]).map(({ cover, at: [x, y] }) => sprite(COVER[cover], x, y)),
  ];
}

/** @type {(x: number, y: number, count: number, most: number, kind: string) => Element} */
function pips(x, y, count, most, kind) {
  const width = Math.min(20, 92 / most);
  const left = x + (TILE - width * most) / 2;
  const each = Array.from({ length: most }, (_, index) =>
    svg("rect", { x: left + index * width, y, width, height: 13, class: index < count ? "" : "spent" }),
  );
  return svg("g", { class: `pips ${kind}` }, ...each);
}

/** @param {View} view */
export function fixtures({ outside, things }) {
  const sites = outside.sites
    .toSorted((a, b) => a.tile - b.tile)
    .flatMap(({ tile, kind, takings }) => {
      const [x, y] = corner(outside, tile);
      const tally = Array.from({ length: takings }, (_, index) =>
        svg("circle", { class: "taking", cx: x + 90, cy: y + 88 - index * 17, r: 6.5 }),
      );
      return [sprite(kind, x, y), ...tally];
    });
  const placed = things.flatMap((thing) => {
    if (thing.tile === null) return [];
    const [x, y] = corner(outside, thing.tile);
    return [sprite(lookOf(thing), x, y), pips(x, y + 87, thing.uses, thing.most_uses, "uses")];
  });
  return [...sites, ...placed];
}

/**
 * The cabin is drawn over the dark, which its windows light.
 * @param {View} view
 */
export function homestead(view) {
  const { outside, ledger } = view;
  const [x, y] = corner(outside, outside.cabin[0]);
  const isLit = ledger.fire.amount > 0;
  return [
    isLit && svg("ellipse", { cx: x + 150, cy: y + 190, rx: 300, ry: 210, fill: "url(#lamplight)" }),
    sprite("cabin", x, y),
    svg("g", { transform: `translate(${x} ${y})` }, ...damageOutside(view)),
    isLit && svg("path", { class: "smoke", d: `M${x + 232} ${y - 36}q-18-22 4-38t14-40` }),
  ];
}

/**
 * Dawn or dusk over everything, and the murk in which foes cannot be seen.
 * @param {View} view
 */
export function murk({ outside, is_dark, turn, day_turns, today }) {
  const whole = `M0 0H${outside.width * TILE}V${outside.height * TILE}H0z`;
  const lateness = is_dark ? 1 : Math.max(0, turn / day_turns - 0.55) / 0.6;
  const fog = !is_dark && today.weather === "blizzard" ? "#dfe9f4a8" : "#050a1e80";
  const isLimited = outside.sight < outside.width + outside.height;
  const earliness = is_dark ? 0 : Math.max(0, 1 - turn / day_turns / 0.25);
  return [
    earliness > 0 && svg("path", { d: whole, fill: "#ffb48a", opacity: 0.22 * earliness }),
    svg("path", { d: whole, fill: is_dark ? "#101c4a" : "#4a2a5e", opacity: 0.45 * lateness }),
    isLimited &&
      svg("path", {
        d: whole + diamond(outside, outside.player, outside.sight),
        fill: fog,
        "fill-rule": "evenodd",
      }),
  ];
}

/**
 * @param {Foe} foe
 * @param {boolean} facesRight
 */
export function figure(foe, facesRight) {
  const sign = foe.marks.length ? "!" : foe.dazed && foe.damage ? "z" : "";
  return [
    svg("circle", { cx: 50, cy: 54, r: 62, fill: "url(#moonlight)" }),
    foe.damage > 0 && svg("ellipse", { class: "foe-ring", cx: 50, cy: 84, rx: 45, ry: 14 }),
    svg("g", { transform: facesRight ? `translate(${TILE} 0) scale(-1 1)` : null }, sprite(foe.kind)),
    foe.burning > 0 && sprite("fire", 24, 6, 52),
    foe.poisoned > 0 && sprite("flask", -6, 14, 36),
    foe.damage > 0 && pips(0, -4, foe.health, foe.most_health, "life"),
    sign && svg("text", { class: "sign", x: 90, y: 44 }, sign),
  ];
}
