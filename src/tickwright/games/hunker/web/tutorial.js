/** The line under the board: in a first winter the next thing to learn, and otherwise the news. */

import { el, fill, isTouch } from "/static/kit.js";

/** @import {GameEvent} from "/static/types.js" */
/** @import {View} from "./view.js" */

/** Days after which only a danger gets a hint. */
const LESSON_DAYS = 3;
const NEWS =
  "gather hurt kill trap ward batter theft broken dusk place lift lunge shove siege throw noise smoke alarm flame poison heat dressed".split(
    " ",
  );

/** @param {View} view */
function outdoors({ outside, siege_turns, is_dark, ledger, things, day }) {
  const { foes, player, door } = outside;
  if (foes.some(({ marks }) => marks.includes(player)) && player !== door) {
    return "The striped tiles are struck next turn. Step off them, or shove the attacker.";
  }
  if (siege_turns && player === door) {
    return ledger.walls.amount
      ? "Stay in and trust the walls, or go out and fight."
      : "The walls are down, and each blow now hurts you. Go out and fight, or hope to last.";
  }
  if (siege_turns && !ledger.walls.amount)
    return "With the walls down, the siege runs out only while you are indoors.";
  if (foes.some(({ damage }) => damage)) return "Step toward a foe to lunge at it. Step into it to shove it.";
  if (is_dark || ledger.warmth.amount <= 2) return "With no warmth left, the cold takes health. Head home.";
  if (things.some(({ can_place }) => can_place))
    return "You carry something to place. Set it near the cabin.";
  if (day > 1) return "";
  return `${isTouch() ? "Tap" : "Point at"} a tree or a bush to see what the trip costs. Be home by dusk.`;
}

/** @param {View} view */
function indoors({ ruling, tonight, room, things, ledger, day, turn, is_dark }) {
  if (ledger.crop.amount) return ruling ? "" : "The crop is ripe. Harvest it at the plot.";
  if (tonight.siege && !ruling && !tonight.fuel_short) {
    const isSafe = tonight.sitting_out && !tonight.sitting_out.harm;
    return isSafe
      ? "A siege comes tonight. The walls will hold if you stay in."
      : "Tonight's siege will break in. Raise the walls, or make a weapon or a trap.";
  }
  if (tonight.siege && !ruling) return "A siege comes tonight. Feed the fire first: broken walls burn more.";
  if (day > LESSON_DAYS) return "";
  if (ruling?.verdict === "answered") return "";
  if (ruling) {
    const isOffer = ruling.verdict === "attempt";
    return isOffer ? "These are the stakes. To walk away costs nothing." : "Asking is free. Try other words.";
  }
  if (!things.length && !turn && day === 1) {
    return room.at_hand
      ? "Say what you want to make, and from what. Any idea gets a ruling."
      : `${isTouch() ? "Tap" : "Click"} the forge, and invent something from your stores.`;
  }
  if (tonight.fuel_short && ledger.wood.amount)
    return "The fire will not last the night. Feed it at the hearth.";
  if (is_dark) return "The light is gone. Time to sleep.";
  if (!ledger.planted.amount && ledger.seed.amount && day > 1)
    return "Seed sown at the plot now feeds you later.";
  return "Gather wood and food outside. Sleep when tonight is covered.";
}

export class Tutorial {
  element = el("p", { class: "coach", role: "status" });

  /**
   * @param {View} view
   * @param {GameEvent[]} events
   * @param {boolean} teaches
   */
  show(view, events, teaches) {
    const isOut = view.scene === "outside";
    const hint = teaches && !view.ending ? (isOut ? outdoors : indoors)(view) : "";
    const news = isOut ? events.filter(({ type }) => NEWS.includes(type)).map(({ text }) => text) : [];
    const words = news.slice(-2).join(" ") || view.today.news || view.today.omen;
    fill(this.element, hint ? [el("b", {}, "Hint"), hint] : !view.ending && words);
  }
}
