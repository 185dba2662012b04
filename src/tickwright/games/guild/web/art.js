/** The drawings: Twemoji, and the apprentices themselves. */

import { loadTwemoji } from "/static/kit.js";
import { CLOTHS, GEAR, GEMS, METALS, SLOTS } from "./art/gear.js";
import { address } from "./art/pen.js";
import { PICTURES } from "./pictures.js";
import { h, reusable } from "./render.js";

/** @import {Sheet} from "./view.js" */

/** Twemoji's only lantern is a red paper one. */
const LANTERN = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 36 36">
  <circle cx="18" cy="5" r="3.5" fill="none" stroke="#b9773f" stroke-width="2"/>
  <path d="M8 14h20l-2 17H10z" fill="#ffc45e"/><path d="M18 17c6 7 3 11 0 11s-6-4 0-11z" fill="#fffbe8"/>
  <path d="M14 7h8l9 8H5zM8 30h20v5H8z" fill="#b9773f"/></svg>`;
/** @type {Record<string, string>} */
const addresses = {};

export async function loadArt() {
  for (const [emoji, drawing] of Object.entries({
    ...(await loadTwemoji(import.meta.resolve("./vendor/twemoji.json"))),
    lantern: LANTERN,
  })) {
    addresses[emoji] = `data:image/svg+xml,${encodeURIComponent(String(drawing))}`;
  }
}

/** @param {string} name An emoji, or a key of `PICTURES`. New content has a stand-in until it is given one. */
export const addressOf = (name) => addresses[PICTURES[name] ?? name] ?? addresses["✨"];

/** @param {string} name */
export const picture = (name) => h("img.emoji", { src: addressOf(name), alt: "", draggable: false });

/** @param {{slot: string, shape?: string, metal?: string, gem?: string | null, id?: number}} item */
export function gearPicture({ slot, shape = "", metal = "", gem, id = 0 }) {
  const [drawn, paint] = [
    shape in GEAR ? shape : (SLOTS[slot]?.[0] ?? "pack"),
    METALS[metal] ?? CLOTHS[id % CLOTHS.length],
  ];
  const key = `${drawn} ${paint} ${gem}`;
  addresses[key] ??= address(GEAR[drawn](paint, GEMS[gem ?? ""] ?? paint));
  return picture(key);
}

/** @param {string} name */
export const colourOf = (name) => `var(--${name}, var(--ink))`;

/** @param {Sheet} sheet The class in which it has most ranks. */
export const callingOf = ({ ranks }) => Object.keys(ranks).reduce((a, b) => (ranks[b] > ranks[a] ? b : a));

/** @type {import("./render.js").VNode | undefined} */
let body;
const drawBody = () => [
  h("ellipse.shadow", { cx: 19, cy: 41, rx: 13, ry: 3 }),
  h("path.cloak", {
    d: "M20 1c-3 3-12 6-12 15 0 3 1 5 3 7-3 5-5 11-5 17 8 3 18 3 26 0 0-6-2-12-5-17 2-2 3-4 3-7 0-7-6-9-10-15z",
  }),
  h("ellipse.face", { cx: 19.5, cy: 16.5, rx: 7.5, ry: 6.5 }),
  h("path.eyes", { d: "M17 15.500v2M23 15.500v2" }),
  h("path.handle", { d: "M29 27l6-3v3" }),
  h("rect.lamp", { x: 31.5, y: 27, width: 7, height: 9, rx: 2 }),
];

/** @param {Sheet} sheet Its cloak is its class's colour, and bears its initial. */
export function figure(sheet) {
  const props = { viewBox: "0 0 40 44", "aria-hidden": true, style: { color: colourOf(callingOf(sheet)) } };
  body ??= reusable(drawBody());
  return h("svg.figure", props, body, h("text", { x: 19, y: 38 }, sheet.name[0]));
}
