/** How each surface stands, in words. */

/** @import {View} from "../view.js" */

/** @param {View} view */
function plot({ ledger: { crop, planted, growth, water, vigour, soil }, tonight }) {
  const ground = `Water ${water.amount}/${water.most}, soil ${soil.amount}/${soil.most}.`;
  if (crop.amount) return { brief: `${crop.amount} ripe`, full: `${crop.amount} crop to harvest. ${ground}` };
  if (!planted.amount) return { brief: "bare", full: `Nothing is sown. ${ground}` };
  const grown = `${growth.amount}/${growth.most}`;
  const setback = tonight.crop_setback && ` It will not grow tonight, for ${tonight.crop_setback}.`;
  return {
    brief: tonight.crop_setback || `growth ${grown}`,
    full: `${planted.amount} sown, growth ${grown}, vigour ${vigour.amount}/${vigour.most}. ${ground}${setback}`,
    isUrgent: Boolean(setback),
  };
}

/**
 * @param {View} view
 * @returns {Record<string, {brief: string, full: string, isUrgent?: boolean}>}
 */
export function surfaceStates(view) {
  const { ledger, tonight, lore } = view;
  const share = (/** @type {string} */ name) => `${ledger[name].amount}/${ledger[name].most}`;
  const next = lore.find(({ is_known }) => !is_known);
  const rot = tonight.rot ? `${tonight.rot} food will rot tonight.` : "Nothing will rot tonight.";
  const ifBreached = tonight.siege_fuel ? `, or up to ${tonight.fuel} if the walls fall` : "";
  return {
    hearth: {
      brief: tonight.fuel_short ? `${tonight.fuel_short} short` : `${ledger.fire.amount} fuel`,
      full: `It holds ${ledger.fire.amount} fuel, and tonight burns ${tonight.fuel - tonight.siege_fuel}${ifBreached}.`,
      isUrgent: tonight.fuel_short > 0,
    },
    forge: { brief: `walls ${share("walls")}`, full: `Walls ${share("walls")}, door ${share("door")}.` },
    bed: { brief: "rest", full: `Health ${share("health")}, warmth ${share("warmth")}.` },
    storage: {
      brief: tonight.rot ? `${tonight.rot} will rot` : `food ${ledger.food.amount}`,
      full: `${ledger.food.amount} food, ${ledger.rations.amount} rations. ${rot}`,
      isUrgent: tonight.rot > 0,
    },
    study: {
      brief: `lore ${share("lore")}`,
      full: next ? `Next is ${next.name}. ${next.about}` : "All is known.",
    },
    plot: plot(view),
  };
}
