/** The map's symbols, as paths in a box from −1 to 1, for the canvas and the page alike. */

import { icon, svg } from "/static/kit.js";

/** @type {Record<string, string>} */
const SHAPES = {
  sweeper: "M-.75-.75H.75V.75H-.75Z",
  tracker: "M0-.95L.95.75H-.95Z",
  listener: "M-.9 0A.9.9 0 1 0 .9 0A.9.9 0 1 0-.9 0ZM-.45 0A.45.45 0 1 1 .45 0A.45.45 0 1 1-.45 0Z",
  hound: "M0-1L.85 0L0 1L-.85 0Z",
  combat: "M0-1L.3-.52L.87-.5L.6 0L.87.5L.3.52L0 1L-.3.52L-.87.5L-.6 0L-.87-.5L-.3-.52Z",
  defense: "M0-.92Q.4-.68.8-.68V.05Q.8.62 0 .98Q-.8.62-.8.05V-.68Q-.4-.68 0-.92Z",
  scout: "M-1.05 0Q0-1.3 1.05 0Q0 1.3-1.05 0Z",
  nursery: "M0-.95C.45-.95.76-.25.76.2A.76.74 0 0 1-.76.2C-.76-.25-.45-.95 0-.95Z",
  rearguard: "M-.5.9V-.9L.8-.4L-.5.1",
};
const PENTAGON = "M0-.95L.9-.3L.56.77H-.56L-.9-.3Z";

/** @param {string} kind New content has a stand-in until it is given a shape. */
export const shapeOf = (kind) => SHAPES[kind] ?? PENTAGON;

/** @type {Record<string, string>} */
const GIFT_ICONS = {
  hush: "volume-x",
  brood: "egg",
  walls: "brick-wall",
  deepen: "arrow-down-to-line",
  teeth: "sword",
  legs: "rabbit",
  scatter: "shuffle",
  dig: "shovel",
  combat: "swords",
  defense: "shield",
  scout: "eye",
};

/** @param {string} gift A boon or an heirloom. */
export const giftIcon = (gift) => icon(GIFT_ICONS[gift] ?? "sparkles");

/**
 * @param {string} kind
 * @param {"warren" | "hunter"} role
 */
export function glyph(kind, role) {
  const props = { class: `glyph ${role}`, viewBox: "-1.2 -1.2 2.4 2.4", "aria-hidden": "true" };
  return svg("svg", props, svg("path", { d: shapeOf(kind) }));
}
