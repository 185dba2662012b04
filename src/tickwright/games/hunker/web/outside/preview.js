/** What choosing a tile would do, and what it would cost. */

import { capital, counted } from "/static/kit.js";
import { lookOf } from "../art.js";
import { duration, gained } from "../parts.js";
import { beside, xy } from "./grid.js";

/** @import {Step, Thing, View} from "../view.js" */
/**
 * @typedef {object} Preview
 * @property {number} tile
 * @property {string} art
 * @property {string} title
 * @property {string} about
 * @property {string} [cost]
 * @property {string} [verdict]
 * @property {boolean} [isBad]
 * @property {string} [verb]
 * @property {string} [action]
 * @property {number[]} [path]
 */

/** @type {Record<string, string[]>} */
const GROUND = {
  ".": ["frost", "Snow", ""],
  "*": ["drift", "Deep snow", "Slow to cross."],
  "~": ["ice", "Ice", "A step onto it slides one tile further."],
};
/** @type {Record<string, string>} */
export const VERBS = { move: "Step", lunge: "Lunge", shove: "Shove", gather: "Gather", enter: "Go in" };

/** @type {(view: View, tile: number) => number} The harm that is marked on a tile. */
export const threatAt = ({ outside }, tile) =>
  tile === outside.door
    ? 0
    : outside.foes.reduce((sum, foe) => sum + (foe.marks.includes(tile) ? foe.damage : 0), 0);

/** @type {(view: View, step: Step) => number} What the other foes have marked where a step ends. */
export function threatAfter(view, { ends, target }) {
  const foes = view.outside.foes.filter(({ tile }) => tile !== target);
  return threatAt({ ...view, outside: { ...view.outside, foes } }, ends);
}

/** @type {(cover: string, hasFooting: boolean) => string[]} */
function underfoot(cover, hasFooting) {
  const [art, title, about] = GROUND[cover];
  return [art, title, about && hasFooting ? "With your footing, it is like any other ground." : about];
}

/** @type {(view: View, tile: number) => string[]} A drawing, a title and a line. */
function describe(view, tile) {
  const { outside, ledger } = view;
  const foe = outside.foes.find((each) => each.tile === tile);
  if (foe) {
    const states = [
      foe.marks.length > 0 && "about to strike",
      foe.dazed > 0 && `skips ${counted(foe.dazed, "turn")}`,
      foe.burning > 0 && "on fire",
      foe.poisoned > 0 && "poisoned",
    ];
    const state = states.map((each) => (each ? `, ${each}` : "")).join("");
    return [foe.kind, `${capital(foe.kind)} ${foe.health}/${foe.most_health}${state}`, foe.rule];
  }
  const site = outside.sites.find((each) => each.tile === tile);
  if (site?.kind === "hole") {
    return [
      "hole",
      `A hole in the ice${site.why_not ? "" : `: ${gained(site.gives)}`}`,
      "It can be fished once a day.",
    ];
  }
  if (site)
    return [
      site.kind,
      `${capital(site.kind)}: ${gained(site.gives)}`,
      `${counted(site.takings, "gathering")} left.`,
    ];
  const thing = view.things.find((each) => each.tile === tile);
  if (thing) {
    const game = thing.catch_percent ? ` ${thing.catch_percent}% to catch game tonight.` : "";
    const effects = thing.effects.map(({ text }) => text).join(" ");
    return [lookOf(thing), `${thing.name}, ${counted(thing.uses, "use")}`, effects + game];
  }
  if (outside.cabin.includes(tile))
    return ["door", "Home", `Walls ${ledger.walls.amount}, door ${ledger.door.amount}.`];
  return tile === outside.player
    ? ["you", "You", `A lunge deals ${outside.damage}.`]
    : underfoot(outside.ground[tile], outside.has_footing);
}

/** @type {(view: View, tile: number) => Partial<Preview>} */
function trip(view, tile) {
  const { routes, player, door } = view.outside;
  if (!routes[tile]) return {};
  const [, turns, warmth, , allWarmth, spare, harm] = routes[tile];
  const path = [tile];
  while (path[0] !== player) path.unshift(routes[path[0]][0]);
  const cost = `${duration(view, turns)}${warmth ? `, −${warmth} warmth` : ""}`;
  if (view.siege_turns) return { path };
  const when = spare < 0 ? "after dark" : `with ${duration(view, spare)} of light`;
  const body = harm ? `frozen: −${harm} health` : `${view.ledger.warmth.amount - allWarmth} warmth left`;
  return {
    path,
    cost,
    verdict: `${tile === door ? "Home" : "Then home"} ${when}, ${body}.`,
    isBad: spare < 0 || harm > 0,
  };
}

/**
 * @param {View} view
 * @param {number} chosen
 * @param {Thing | null} placing
 * @returns {Preview}
 */
export function previewTile(view, chosen, placing) {
  const { outside } = view;
  const tile = outside.cabin.includes(chosen) ? outside.door : chosen;
  const spot = xy(outside, tile).join(" ");
  if (placing) {
    const about = placing.effects.map(({ text }) => text).join(" ");
    const look = { tile, art: lookOf(placing), title: placing.name, about };
    if (outside.places.includes(tile))
      return { ...look, verb: "Place", action: `place ${placing.id} ${spot}` };
    return { ...look, verdict: "Choose an outlined tile beside you.", isBad: true };
  }
  const [art, title, about] = describe(view, tile);
  const look = { tile, art, title, about };
  if (tile === outside.player) return look;
  const site = outside.sites.find((each) => each.tile === tile);
  if (site?.why_not) return { ...look, verdict: capital(site.why_not), isBad: true };
  const found = Object.entries(outside.steps).find(
    ([way, { ends, target }]) =>
      tile === ends || tile === target || tile === beside(outside, outside.player, way),
  );
  if (found) {
    const [way, step] = found;
    const threat = threatAfter(view, step);
    const isBlow = step.kind === "lunge" || step.kind === "shove";
    const blow =
      step.kind === "lunge" ? `A lunge deals ${outside.damage}.` : "A shove deals no wound of its own.";
    return {
      ...look,
      ...(isBlow
        ? { verdict: blow, path: [outside.player, step.ends] }
        : trip(view, step.target ?? step.ends)),
      ...(threat ? { verdict: `You would end on a mark: −${threat} health.`, isBad: true } : {}),
      verb: VERBS[step.kind],
      action: `step ${way}`,
    };
  }
  const dealt = outside.foes.find((foe) => foe.tile === tile)?.throw_damage;
  if (dealt) {
    const threat = threatAt(view, outside.player);
    const verdict = `A throw deals ${dealt}.${threat ? " You would stay on a mark." : ""}`;
    return { ...look, verdict, isBad: threat > 0, verb: "Throw", action: `throw ${spot}` };
  }
  if (!outside.routes[tile]) return { ...look, verdict: "No step ends there." };
  return { ...look, ...trip(view, tile), verb: site ? "Gather" : "Go", action: `walk ${spot}` };
}
