/** The fights as they are shown: the map, the Battle window and the sound all play the same beats. */

/** @import {GameEvent} from "/static/types.js" */
/** @import {Battle, Hero, Monster, View} from "../view.js" */

/** @typedef {{id: number, name: string, room: number, style: string, isHero: boolean}} Fighter */
/** @typedef {Monster & {goneAt?: number}} ShownMonster */
/** @typedef {Omit<Battle, "monsters"> & {monsters: ShownMonster[]}} ShownBattle */
/**
 * @typedef {object} Beat An event, with those in it and its moment.
 * @property {string} type
 * @property {Fighter | undefined} by
 * @property {Fighter} on
 * @property {number} amount
 * @property {string} rule The relic or boon that caused it, if one did.
 * @property {number} delay In ms from the start of the step.
 */

/** Any faster, and the next blow comes before one can be read. */
const READABLE_TICK_MS = 100;
/** A beaten monster keeps its place this long, so that the last blow has something to land on. */
const LINGER_TICKS = 2;
const LONGEST_GAP_MS = 220;
/** From the start of a blow until it lands. */
export const STRIKE_MS = 190;

/** @param {Beat} beat A rule that acts on its own fighter, with no number, needs no more words. */
export const speaksForItself = ({ rule, by, on, amount }) => Boolean(rule) && by === on && !amount;

/** @param {View[]} views The last and this one, since a fighter may have left. */
function fightersOf(views) {
  /** @type {Map<number, Fighter>} */
  const fighters = new Map();
  for (const { heroes, sheets, battles, manual } of views) {
    for (const [at, { id, room }] of heroes.entries())
      fighters.set(id, { id, room, name: sheets[at].name, style: sheets[at].style, isHero: true });
    for (const { room, monsters } of battles) {
      for (const { id, kind } of monsters) {
        const { name, style } = manual.monsters[kind];
        fighters.set(id, { id, room, name, style, isHero: false });
      }
    }
  }
  return fighters;
}

/**
 * Those who act in one room take turns across the step, so that no two blows land at once.
 * @param {Beat[]} beats
 * @param {number} stepMs
 */
function stagger(beats, stepMs) {
  /** @type {Map<number, {actor: Fighter | undefined, turn: number}>} */
  const rooms = new Map();
  const turns = beats.map(({ by, on }) => {
    const last = rooms.get(on.room) ?? { actor: by, turn: 0 };
    const now = by && by !== last.actor ? { actor: by, turn: last.turn + 1 } : last;
    rooms.set(on.room, now);
    return now.turn;
  });
  for (const [at, beat] of beats.entries()) {
    const count = 1 + (rooms.get(beat.on.room)?.turn ?? 0);
    beat.delay = Math.round(turns[at] * Math.min(stepMs / count, LONGEST_GAP_MS));
  }
}

/**
 * @param {ShownBattle[]} shown
 * @param {View} view
 * @returns {ShownBattle[]} The view's battles, and the monsters that have only just been beaten.
 */
function withTheBeaten(shown, view) {
  const battles = new Map(view.battles.map((battle) => [battle.room, /** @type {ShownBattle} */ (battle)]));
  const living = new Set(view.battles.flatMap(({ monsters }) => monsters.map(({ id }) => id)));
  for (const old of shown) {
    const now = battles.get(old.room);
    // The heroes have fled or fallen, and the monsters are back at rest.
    if (!now && view.rooms.find(({ id }) => id === old.room)?.monsters.length) continue;
    /** @type {ShownMonster[]} */
    const monsters = [...(now?.monsters ?? [])];
    for (const [at, monster] of old.monsters.entries()) {
      const goneAt = monster.goneAt ?? view.time;
      if (!living.has(monster.id) && view.time < goneAt + LINGER_TICKS)
        monsters.splice(at, 0, { ...monster, health: 0, goneAt });
    }
    if (monsters.length) battles.set(old.room, { ...(now ?? old), monsters });
  }
  return [...battles.values()];
}

/**
 * The winners may walk on at once. They are shown in the room for as long as its battle is.
 * @param {Hero[]} shown
 * @param {ShownBattle[]} battles
 * @param {View} view
 */
function withTheWinners(shown, battles, view) {
  const won = battles
    .filter(({ monsters }) => monsters.every(({ health }) => !health))
    .map(({ room }) => room);
  if (!won.length) return view.heroes;
  return view.heroes.map((hero) => {
    const { room } = shown.find(({ id }) => id === hero.id) ?? hero;
    const fightsAgain = view.battles.some((battle) => battle.room === hero.room && battle.began < view.time);
    return won.includes(room) && !fightsAgain ? { ...hero, room } : hero;
  });
}

class Scene {
  /** @type {Hero[]} The view's, each in the room where it is shown. */
  heroes = [];
  /** @type {ShownBattle[]} */
  battles = [];
  /** @type {Beat[]} Of the last step. */
  beats = [];
  isReadable = false;
  /** Whether this view follows the last, on the same level. */
  isContinued = false;

  /**
   * @param {View} last
   * @param {View} view
   * @param {GameEvent[]} events
   * @param {number} stepMs 0 after a jump.
   */
  hear(last, view, events, stepMs) {
    this.isContinued = stepMs > 0 && last.depth === view.depth && last.is_detour === view.is_detour;
    this.isReadable = this.isContinued && stepMs / Math.max(view.time - last.time, 1) >= READABLE_TICK_MS;
    this.battles = this.isReadable && !view.ending ? withTheBeaten(this.battles, view) : view.battles;
    this.heroes = withTheWinners(this.heroes, this.battles, view);
    const fighters = fightersOf(this.isContinued ? [last, { ...view, heroes: this.heroes }] : []);
    this.beats = events.flatMap(({ type, by, on, hero, monster, amount = 0, rule }) => {
      const target = fighters.get(on ?? hero ?? monster);
      return target ? [{ type, by: fighters.get(by), on: target, amount, rule: rule ?? "", delay: 0 }] : [];
    });
    stagger(this.beats, stepMs);
  }

  /**
   * The battle that a hero is in, or else any.
   * @param {number} heroId
   */
  battleOf(heroId) {
    const room = this.heroes.find(({ id }) => id === heroId)?.room;
    return this.battles.find((each) => each.room === room) ?? this.battles.at(0);
  }
}

export const scene = new Scene();
