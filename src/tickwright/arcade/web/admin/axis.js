/** An axis of scores that suits people's survival curve and a bot's. */

/** @import {Axis, Curve} from "../shell/survival.js" */

/** A bot that goes much further would squeeze people's curve against the axis. */
const MOST_BEYOND_PEOPLE = 3;

/** @param {number} span */
function roundStep(span) {
  const power = 10 ** Math.floor(Math.log10(span / 5));
  return Math.max(
    ([1, 2, 5].find((factor) => span / (factor * power) <= 5) ?? 10) * power,
    Math.min(span, 1),
  );
}

/**
 * @param {{people: Curve | null, bot: Curve | null}} curves
 * @returns {Axis}
 */
export function axisFor({ people, bot }) {
  const scores = [people, bot].flatMap((curve) => curve?.at ?? []);
  const reach = Math.max(...(people?.at ?? []), 0) * MOST_BEYOND_PEOPLE || Infinity;
  const least = Math.min(...scores, 0);
  const span = Math.min(Math.max(...scores, 0), reach) - least || 1;
  const step = roundStep(span);
  const marks = Array.from({ length: Math.floor(span / step) + 1 }, (_, index) => least + index * step);
  return { least, most: least + span, marks };
}
