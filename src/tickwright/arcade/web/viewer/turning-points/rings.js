/** Rings on the board, at the squares that a turning point's two moves name. */

import { el } from "../../shell/dom.js";

/** @import {Screen} from "../../types.js" */
/** @import {Point} from "./search.js" */

const LEAST_PX = 22;

/**
 * @param {Screen} screen
 * @param {Point} point
 * @param {() => boolean} isShown They follow the board until this is false.
 */
export function ringMoves(screen, point, isShown) {
  const rings = /** @type {const} */ (["played", "better"]).flatMap((name) => {
    const move = point[name];
    const place = "action" in move && screen.placeOf?.(move.action);
    const props = { class: "move-ring", "data-move": name, "aria-hidden": "true" };
    return place ? { place, ring: el("div", props, el("span", {}, name)) } : [];
  });

  function follow() {
    const board = isShown() && screen.board?.();
    for (const { place, ring } of rings) {
      if (!board) ring.remove();
      else {
        const { x, y } = board.matrix.transformPoint(place);
        const width = `${Math.max(Math.hypot(board.matrix.a, board.matrix.b), LEAST_PX)}px`;
        Object.assign(ring.style, { left: `${x}px`, top: `${y}px`, width });
        ring.style.setProperty("--across", `${(100 * x) / innerWidth}%`);
      }
    }
    if (board && rings.length) setTimeout(follow, 100);
  }
  document.body.append(...rings.map(({ ring }) => ring));
  follow();
}
