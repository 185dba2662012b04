/** What a step of the game has to tell the player. The words are the rules' own: this adds a title and a picture. */

/** @import {GameEvent} from "/static/types.js" */
/** @import {View} from "./view.js" */

/**
 * @typedef {object} Notice
 * @property {string} art
 * @property {string} title
 * @property {string} [text]
 * @property {string} [window] Where "Show me" leads, with `page` and `hero`.
 * @property {string} [page]
 * @property {number} [hero]
 * @property {string} [go] The words on a button that starts the game.
 * @property {string} [system] The system that has opened.
 * @property {boolean} [isDecision] It lasts only while a decision waits at its window and page.
 * @property {boolean} [isPassing] It asks nothing, so the game does not pause for it.
 */

/** @type {Record<string, Notice>} */
const SYSTEMS = {
  dread: { art: "dread", title: "Resolve and Dread", window: "hero", page: "mood" },
  hauntings: { art: "ghost", title: "Hauntings" },
  relics: { art: "relic", title: "Relics" },
  needs: { art: "food", title: "Hunger and thirst", window: "stores", page: "supplies" },
  couriers: { art: "parcel", title: "Couriers", window: "stores", page: "courier" },
  pride: { art: "door", title: "Pride and Confidence", window: "hero", page: "mood" },
  puzzles: { art: "puzzle", title: "Puzzles" },
  bands: { art: "lantern", title: "Separate bands" },
};
/** @type {Record<string, Notice>} Events that bring a decision, or change one. */
const ASKINGS = {
  haunting: { art: "ghost", title: "A haunting", window: "journal" },
  puzzle: { art: "puzzle", title: "A puzzle", window: "journal" },
  clue: { art: "clue", title: "A new clue", window: "journal" },
  known: { art: "idea", title: "Found out", window: "journal" },
  relic: { art: "relic", title: "A find", window: "relics" },
  stairs: { art: "stairs", title: "The stairs", window: "stairs" },
  doubt: { art: "resolve", title: "Losing heart", window: "journal", page: "story" },
  struggle: { art: "resolve", title: "They are struggling", window: "hero", page: "priorities" },
  death: { art: "ghost", title: "A death" },
  recruit: { art: "recruit", title: "A new apprentice", window: "hero", page: "priorities" },
};
/** @type {Record<string, Notice>} What came of a decision. If several come at once, the first here is the title. */
const OUTCOMES = {
  boss: { art: "boss", title: "Victory" },
  honour: { art: "boon", title: "Honoured", window: "journal", page: "fortunes" },
  curse: { art: "curse", title: "Cursed", window: "journal", page: "fortunes" },
  banish: { art: "bell", title: "Banished" },
  ignored: { art: "ghost", title: "Left waiting" },
  solved: { art: "puzzle", title: "Solved" },
  delivery: { art: "parcel", title: "Word from the surface", window: "collection" },
  ambush: { art: "parcel", title: "Ambushed" },
};
/** @type {Record<string, Partial<Notice>>} By place, the decisions that no event brings. */
const UNTOLD = {
  "stores courier": {
    art: "parcel",
    text: "A curio joins the collection only if a courier gets it to the surface.",
  },
  "stores supplies": {
    art: "basket",
    text: "A courier brings more. Lean rations make food and water last longer.",
  },
};
const OTHER = { art: "lantern", title: "News" };

/** @param {string} system */
export const cardOf = (system) => SYSTEMS[system] ?? OTHER;

/** @param {{window?: string, page?: string}} place */
export const placeOf = ({ window = "", page = "" }) => `${window} ${page}`;

/** @param {GameEvent[]} events */
const textOf = (events) => events.map(({ text }) => text).join(" ");

/**
 * @param {GameEvent} event
 * @returns {Notice}
 */
function noticeOf({ type, text, system, riddle, hero }) {
  const page = riddle === undefined ? {} : { page: `riddle ${riddle}`, isDecision: true };
  return { ...(system ? cardOf(system) : (ASKINGS[type] ?? OTHER)), ...page, text, hero, system };
}

/** @type {(event: GameEvent, last: View, view: View) => string | undefined} Of a death, as the hero's story ends. */
function causeOf({ type, hero }, last, view) {
  const name = type === "death" && last.sheets.find(({ id }) => id === hero)?.name;
  return view.departed.findLast((each) => each.name === name)?.story.history.at(-1)?.text;
}

/**
 * A notice for each ghost, puzzle or parcel that has been settled.
 * @param {GameEvent[]} events
 * @returns {Notice[]}
 */
export function outcomesOf(events) {
  const settling = events.filter(({ type }) => type in OUTCOMES);
  return [...new Set(settling.map(({ riddle }) => riddle))].map((riddle) => {
    const own = settling.filter((event) => event.riddle === riddle);
    const kind = Object.keys(OUTCOMES).find((each) => own.some(({ type }) => type === each)) ?? "";
    return { ...OUTCOMES[kind], text: textOf(own), isPassing: !own.some(({ asks }) => asks) };
  });
}

/**
 * A notice for each decision that is new or has changed, and for each other event that asks for the player.
 * @param {GameEvent[]} events
 * @param {View} last
 * @param {View} view
 * @returns {Notice[]}
 */
export function askingsOf(events, last, view) {
  const known = new Set(last.waiting.map(({ key }) => key));
  const changed = view.waiting.filter(({ key }) => !known.has(key));
  const isAbout = (/** @type {GameEvent} */ event, /** @type {View["waiting"][number]} */ decision) =>
    event.type in ASKINGS && placeOf(noticeOf(event)) === placeOf(decision);
  const others = events.filter(
    (event) => event.asks && !(event.type in OUTCOMES) && !changed.some((each) => isAbout(event, each)),
  );
  // What the player's own order changed needs no explaining.
  const hasTicked = view.time !== last.time;
  const decisions = changed.map((decision) => {
    const { window, page, text } = decision;
    const told = events.filter((event) => isAbout(event, decision));
    const chief = told.find(({ asks }) => asks) ?? told[0];
    const heading = chief ? ASKINGS[chief.type] : { art: "hourglass", title: text };
    return {
      ...heading,
      window,
      page,
      text: textOf(told),
      ...(hasTicked && UNTOLD[placeOf(decision)]),
      isDecision: true,
    };
  });
  const happenings = others.map((event) => ({
    ...noticeOf(event),
    text: causeOf(event, last, view) ?? event.text,
  }));
  return [...happenings, ...decisions];
}
