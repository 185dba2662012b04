/** What a mouse or fingers do to the map. */

import { ZOOM_FACTOR } from "./camera.js";

/** @import {Point} from "../desktop/geometry.js" */

const TAP_PX = 6;
const WHEEL_A_STEP = 60;

/**
 * @param {HTMLElement} map
 * @param {object} does
 * @param {(by: Point) => void} does.pan
 * @param {(steps: number, about: MouseEvent) => void} does.zoom
 * @param {(event: MouseEvent | null) => void} does.point
 * @param {(event: MouseEvent) => void} does.tap
 */
export function listenToGestures(map, { pan, zoom, point, tap }) {
  /** @type {Map<number, Point>} */
  const down = new Map();
  let [travelled, spread, wheeled] = [0, 0, 0];
  const apart = () => {
    const [a, b] = down.values();
    return b ? Math.hypot(a.x - b.x, a.y - b.y) : 0;
  };

  map.onpointerdown = (event) => {
    if (event.button) return;
    down.set(event.pointerId, { x: event.clientX, y: event.clientY });
    map.setPointerCapture(event.pointerId);
    [travelled, spread] = [down.size > 1 ? Infinity : 0, apart()];
  };
  map.onpointermove = (event) => {
    const last = down.get(event.pointerId);
    if (!last) return point(event);
    const by = { x: (event.clientX - last.x) / down.size, y: (event.clientY - last.y) / down.size };
    down.set(event.pointerId, { x: event.clientX, y: event.clientY });
    travelled += Math.hypot(by.x, by.y);
    if (travelled > TAP_PX) pan(by);
    const steps = spread && apart() && Math.trunc(Math.log(apart() / spread) / Math.log(ZOOM_FACTOR));
    if (!steps) return;
    spread = apart();
    zoom(steps, event);
  };
  map.onpointerup = map.onpointercancel = (event) => down.delete(event.pointerId);
  map.onclick = (event) => travelled <= TAP_PX && tap(event);
  map.onpointerleave = (event) => event.pointerType !== "touch" && point(null);
  map.onwheel = (event) => {
    event.preventDefault();
    wheeled += event.deltaMode ? Math.sign(event.deltaY) * WHEEL_A_STEP : event.deltaY;
    if (Math.abs(wheeled) < WHEEL_A_STEP) return;
    zoom(-Math.sign(wheeled), event);
    wheeled = 0;
  };
}
