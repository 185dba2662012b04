/** The controls for each kind of ghost riddle. A choice shows its own clue, and rules out no other. */

import { picture } from "../art.js";
import { action } from "../parts.js";
import { h } from "../render.js";

/** @import {Riddle, Ui} from "../view.js" */

/** The most numbers that fit in a row on a phone. */
const MOST_IN_ROW = 7;
/** The same, if some have more than `SHORT_NUMBER` letters, as "12 o'clock" has. */
const MOST_LONG_IN_ROW = 4;
const SHORT_NUMBER = 4;

/**
 * @param {Ui} ui
 * @param {Riddle} ghost
 * @param {string | undefined} chosen
 * @param {(id: string) => void} choose
 */
export function drawGuesses(ui, { form, question, choices, tries, answer }, chosen, choose) {
  const buttons = choices.map(({ id, name }) => {
    const tried = tries.find(({ choice }) => choice === id);
    const leanings = form === "wish" && ui.view.manual.wishes[id].leanings.join(" · ");
    const remark = tried?.gist ?? (id === answer && h("b.good", {}, "Right"));
    const label = [
      h("span.guess-name", {}, form === "wish" && [picture(id), " "], name),
      remark ? h("small.guess-clue", {}, remark) : leanings && h("small", {}, leanings),
    ];
    return action(label, () => choose(id), {
      key: id,
      class: `act guess${tried ? " is-tried" : ""}`,
      "aria-pressed": id === chosen,
      tip: tried && (() => [h("strong", {}, name), leanings && h("p", {}, leanings), h("p", {}, tried.clue)]),
      isOff: tried || ui.isLocked,
    });
  });
  const inRow = choices.some(({ name }) => name.length > SHORT_NUMBER) ? MOST_LONG_IN_ROW : MOST_IN_ROW;
  const columns = Math.ceil(choices.length / Math.ceil(choices.length / inRow));
  const style = form === "number" ? { "--columns": columns } : {};
  return h("div.guesses", { class: `is-${form}`, style, role: "group", "aria-label": question }, buttons);
}
