/** The page's end of the worker in which an export's Python runs. */

import { site, subjectOfPage } from "../shell/site.js";

/** Some browsers hang while they compile the runtime, with no error. */
const LONGEST_SILENCE_MS = 120_000;

class Python {
  /** How much of its start is done. */
  share = 0;
  /** @type {string | null} Why it cannot start. */
  error = null;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Promise<void> | undefined} */
  #started;
  /** @type {{resolve: (reply: any) => void, reject: (problem: Error) => void}[]} It answers in order. */
  #waiting = [];

  start() {
    this.#started ??= this.#start().catch((problem) => {
      this.error = `This browser could not start the game (${problem.message}). Reload the page, or try a newer browser.`;
      throw new Error(this.error);
    });
    return this.#started;
  }

  /**
   * @param {string} method Of `Host`, in `export/host/worker.py`.
   * @param {...unknown} args
   * @returns {Promise<any>}
   */
  async call(method, ...args) {
    await this.start();
    return this.#ask(method, args);
  }

  async #start() {
    if (!site) throw new Error("it is not an export");
    this.#worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
    const giveUp = (/** @type {string} */ why) => {
      for (const { reject } of this.#waiting.splice(0)) reject(new Error(why));
    };
    let silence = 0;
    const listen = () => {
      clearTimeout(silence);
      silence = setTimeout(() => this.share < 1 && giveUp("it stopped responding"), LONGEST_SILENCE_MS);
    };
    listen();
    this.#worker.onmessage = ({ data }) => {
      if (this.share < 1) listen();
      if ("share" in data) this.share = data.share;
      else if ("failure" in data) this.#waiting.shift()?.reject(new Error(data.failure));
      else this.#waiting.shift()?.resolve(JSON.parse(data.reply));
    };
    this.#worker.onerror = ({ message }) => giveUp(message ?? "a script did not load");
    const game = site.page === "play" ? subjectOfPage() : "";
    const { error } = await this.#ask("start", [site, new URL(".", location.href).href, game]);
    if (error) throw new Error(error);
    this.share = 1;
  }

  /**
   * @param {string} method
   * @param {unknown[]} args
   */
  #ask(method, args) {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ resolve, reject });
      this.#worker?.postMessage({ method, args });
    });
  }
}

export const python = new Python();
