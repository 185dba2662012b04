/** An export's runs, in IndexedDB. If that is denied or full, they last only as long as the page. */

import { site } from "../shell/site.js";
import { openDB } from "../vendor/idb.js";

/** @import {RunInfo} from "../types.js" */
/**
 * @typedef {object} Head
 * @property {number} version
 * @property {RunInfo} info
 * @property {string} sequel
 * @property {string} [variant]
 * @property {string} [started]
 * @property {boolean} [reached]
 */
/** @typedef {[run: string, kind: string, number: number, json: string]} Part */
/** @typedef {{heads: Head[], parts: Part[]}} Stored */

/** Not named for the site's path, which a game portal changes with each upload. */
const NAME = "tickwright-export";
const VERSION = 1;

export class Replaced extends Error {}

class Storage {
  /** @type {(value: null) => void} */
  #fail = () => {};
  whenFailed = new Promise((resolve) => {
    this.#fail = resolve;
  });
  #hasFailed = false;
  /** @type {Map<string, Head>} All that this page has read or written, so that it can go on alone. */
  #heads = new Map();
  /** @type {Map<string, Map<string, Part>>} */
  #parts = new Map();
  /** @type {Promise<any> | undefined} */
  #database;

  /** @returns {Promise<Head[]>} Of this site's games and rules, the last played first. */
  async heads() {
    /** @type {Head[]} */
    const all = (await this.#using((database) => database.getAll("heads"))) ?? [];
    const games = site?.games.map(({ id }) => id) ?? [];
    for (const head of all)
      if (games.includes(head.info.game) && head.variant === site?.variant)
        this.#heads.set(head.info.id, head);
    return [...this.#heads.values()].sort((a, b) => (a.info.touched < b.info.touched ? 1 : -1));
  }

  /**
   * @param {string} [run] The one whose parts are wanted.
   * @returns {Promise<Stored>}
   */
  async read(run = "") {
    const heads = await this.heads();
    const range = () => IDBKeyRange.bound([run], [run, []]);
    this.#remember({ heads: [], parts: (await this.#using((all) => all.getAll("parts", range()))) ?? [] });
    return { heads, parts: [...(this.#parts.get(run)?.values() ?? [])] };
  }

  /**
   * Take a run over. Only the holder of the newest claim can write to it.
   * @param {string} run
   * @param {string} claim
   */
  claim(run, claim) {
    return this.#using((database) => database.put("claims", claim, run));
  }

  /**
   * All of it is stored, or none.
   * @param {Stored} changes
   * @param {{run: string, claim: string}} [holder]
   */
  async write({ heads, parts }, holder) {
    if (!heads.length && !parts.length) return;
    const own = heads.map((head) => ({ ...head, variant: site?.variant }));
    await this.#using(async (database) => {
      const writing = database.transaction(["heads", "parts", "claims"], "readwrite");
      writing.done.catch(() => {});
      if (holder && (await writing.objectStore("claims").get(holder.run)) !== holder.claim)
        throw new Replaced();
      await Promise.all([
        ...own.map(async (head) => writing.objectStore("heads").put(head, [head.variant, head.info.id])),
        ...parts.map(async (part) => writing.objectStore("parts").put(part, part.slice(0, 3))),
        writing.done,
      ]);
    });
    this.#remember({ heads: own, parts });
  }

  /** @param {Stored} stored */
  #remember({ heads, parts }) {
    for (const head of heads) this.#heads.set(head.info.id, head);
    for (const part of parts) {
      const [run, kind, number] = part;
      this.#parts.set(run, (this.#parts.get(run) ?? new Map()).set(`${kind} ${number}`, part));
    }
  }

  /**
   * After one failure nothing more is stored, so that a run's inputs never have a gap.
   * @param {(database: any) => Promise<any>} work
   */
  async #using(work) {
    if (this.#hasFailed) return null;
    try {
      this.#database ??= openDB(NAME, VERSION, {
        upgrade(/** @type {IDBDatabase} */ database) {
          for (const name of ["heads", "parts", "claims"]) database.createObjectStore(name);
        },
      });
      return await work(await this.#database);
    } catch (problem) {
      if (problem instanceof Replaced) throw problem;
      this.#hasFailed = true;
      this.#fail(null);
      return null;
    }
  }
}

export const storage = new Storage();
