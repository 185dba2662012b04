/** Wearing a relic, putting it away, and swapping it for another when the slots are full. */

import { action, note, openChoice, sentences } from "../parts.js";
import { h } from "../render.js";
import { buildEffect, byBuild, tierAtStake } from "./builds.js";
import { relicCard } from "./relic-card.js";

/** @import {Child} from "../render.js" */
/** @import {Relic, Ui, View} from "../view.js" */

/** @type {(view: View, coming: Relic, going: Relic) => Child} */
function swapEffect(view, coming, going) {
  if (!going.build) return going.about;
  if (going.build === coming.build) return "The same build, so no bonus comes or goes";
  const tier = tierAtStake(view, going);
  return tier
    ? h("span.bad", {}, `Loses the bonus at ${tier.worn}: ${sentences(tier.changes)}`)
    : "Loses no bonus";
}

/** @type {(view: View, relic: Relic) => Child} */
function arrival(view, relic) {
  if (!relic.build) return relic.about;
  const [{ name }, tier] = [view.manual.builds[relic.build], tierAtStake(view, relic)];
  return [`${name}. `, buildEffect(view, relic), tier && `: ${sentences(tier.changes)}`];
}

/** @type {(ui: Ui, coming: Relic) => void} */
function openSwap(ui, coming) {
  const { view } = ui;
  openChoice(`Swap in ${coming.name}`, "swapping", (close) => {
    /** @param {Relic} going */
    async function swap(going) {
      close();
      if (await ui.act({ type: "stow", relic: going.id })) await ui.act({ type: "wear", relic: coming.id });
    }
    const worn = view.relics.held.filter(({ is_worn }) => is_worn);
    return [
      h(
        "div.coming",
        {},
        h("div.relic.is-worn", {}, relicCard(view, coming, arrival(view, coming))),
        h("h3", {}, "Which will you put away?"),
      ),
      byBuild(view, worn, (going) =>
        action(relicCard(view, going, swapEffect(view, coming, going)), () => swap(going), {
          key: going.id,
          class: "relic",
        }),
      ),
    ];
  });
}

/**
 * @param {Ui} ui
 * @param {Relic} relic
 */
export function relicRow(ui, relic) {
  const { view } = ui;
  const { id, name, about, build, is_worn } = relic;
  const isSwap = !is_worn && !view.relics.has_room;
  // A designer's setup can wear more than there are slots for, and then to put one away frees none.
  const { held, slots } = view.relics;
  const canSwap = slots > 0 && held.filter((each) => each.is_worn).length === slots;
  const verb = is_worn ? "Put away" : isSwap ? "Swap in" : "Wear";
  const press = () => (isSwap ? openSwap(ui, relic) : ui.act({ type: is_worn ? "stow" : "wear", relic: id }));
  const button = action(verb, press, {
    class: is_worn || isSwap ? "act" : "act main",
    "aria-label": `${verb} ${name}`,
    isOff: ui.isLocked || (isSwap && !canSwap),
  });
  const remark = [is_worn && h("b.worn", {}, "Worn. "), build && buildEffect(view, relic)];
  const tip = () => note(name, h("em", {}, about), build && `Build: ${view.manual.builds[build].name}.`);
  return h(
    "div.relic",
    { key: id, class: is_worn && "is-worn", "data-relic": id, tip },
    relicCard(view, relic, remark, button),
  );
}
