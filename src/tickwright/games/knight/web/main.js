/** Knight vs. Pawns' screen. */

import { button, el, fill } from "/static/dom.js";

/** @import {Host, Screen} from "/static/types.js" */

/** @type {Record<string, string>} */
const FACES = { skull: "💀", carrier: "🎁", king: "👑", ally: "🐤", pony: "🐴" };

/**
 * @param {HTMLElement} root
 * @param {Host} host
 * @returns {Screen}
 */
export function mount(root, host) {
  const status = el("p");
  const board = el("div", { class: "squares" });
  root.append(status, board);
  return {
    show(view) {
      status.textContent = `Score ${view.score}, lives ${view.lives}. ${view.ending?.text ?? ""}`;
      const faces = Array(64).fill("");
      for (const { square, kind } of view.pieces) faces[square] = FACES[kind] ?? "♟️";
      faces[view.knight.square] = "🐴";
      const open = view.moves[view.knight.square].map((/** @type {number[]} */ [to]) => to);
      const squares = faces.map((face, square) => {
        const move = `move ${square % 8} ${square >> 3}`;
        return button(face, () => host.act(move), { disabled: !open.includes(square), "aria-label": move });
      });
      fill(board, squares);
    },
  };
}
