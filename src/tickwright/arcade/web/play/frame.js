/** The frame around every game: the top bar, the curtain, and loading the game's own screen. */

import { appearanceButton } from "../appearance/opener.js";
import { sendError } from "../feedback/errors.js";
import { call, listGames, startRun } from "../shell/api.js";
import { button, el, fill, icon } from "../shell/dom.js";
import { messageOf, toast } from "../shell/notices.js";
import { address, site } from "../shell/site.js";
import { openRunMenu } from "./run-menu.js";
import { warmed } from "./warm-up.js";

/** @import {Child} from "../shell/dom.js" */
/** @import {Breakage, GameInfo, Host, RunInfo, Screen} from "../types.js" */

export class Frame {
  title = el("h1", {}, "Tickwright");
  subtitle = el("p", { class: "subtitle" });
  judge = el(
    "a",
    { class: "judge-name", href: site ? null : "/models", hidden: true },
    el("small"),
    el("span"),
  );
  tools = el("nav", { "aria-label": "Tools" });
  main = el("main");
  curtain = el("section", { class: "curtain", "aria-label": "Notice", role: "alert", hidden: true });
  /** @type {GameInfo | null} Set once its screen is up, unless it is only watched. */
  #played = null;

  constructor() {
    const home = el(
      "a",
      { class: "tool", href: address("/"), "aria-label": "All games" },
      icon("arrow-left"),
    );
    const bar = el("header", { class: "bar" }, home, this.title, this.subtitle, this.judge, this.tools);
    document.body.prepend(bar, this.main, this.curtain);
  }

  /**
   * Name the page for a game, and wait until the game can run.
   * @param {string} id
   * @param {boolean} [onlyToPlay]
   */
  async prepare(id, onlyToPlay = false) {
    const game = (await listGames()).find((found) => found.id === id);
    if (!game) {
      const broken = /** @type {Breakage[]} */ (await call("games/broken")).find((found) => found.id === id);
      throw new Error(broken?.problem ?? `There is no game called "${id}".`);
    }
    this.title.textContent = game.title;
    document.title = `${game.title} · Tickwright`;
    if (game.warm < 1) this.cover(game.feeling);
    await warmed(game, this.curtain, onlyToPlay);
    this.uncover();
    return game;
  }

  /**
   * @param {GameInfo} game
   * @param {Omit<Host, "addTool">} host
   * @returns {Promise<Screen>}
   */
  async mount(game, host) {
    const folder = address(game.has_view ? `/games/${game.id}` : "/static/general");
    const sheet = el("link", { rel: "stylesheet", href: `${folder}/style.css` });
    const styled = new Promise((resolve) => {
      sheet.onload = sheet.onerror = resolve;
    });
    document.head.append(sheet);
    const [{ mount }] = await Promise.all([import(`${folder}/main.js`), styled]);
    const addTool = this.addTool.bind(this);
    const screen = await mount(this.main, { ...host, addTool }, game);
    if (!host.watching) this.#played = game;
    this.tools.append(appearanceButton("tool"));
    // On a phone, this is the way to the Appearance dialog.
    addTool("Run", "menu", () => host.run() && openRunMenu(game, host.run())).classList.add("legible");
    return screen;
  }

  /**
   * @param {string} label
   * @param {string} name An icon's.
   * @param {() => void} press
   */
  addTool(label, name, press) {
    const tool = button([icon(name), el("span", {}, label)], press, { class: "tool", "aria-label": label });
    this.tools.append(tool);
    return tool;
  }

  /** @param {RunInfo} run */
  describe(run) {
    const standing = [run.day && "daily seed", !run.ranked && "unranked"].filter(Boolean).join(", ");
    const player = run.bot ? `played by ${run.bot}` : standing;
    const words = [run.summary?.title, player].filter(Boolean).join(" · ");
    // Every reply describes the run, and even the same words would cost a layout.
    if (words !== this.subtitle.textContent) this.subtitle.textContent = words;
  }

  /**
   * @param {string} heading
   * @param {...Child} content
   */
  cover(heading, ...content) {
    fill(this.curtain, el("h2", {}, heading), ...content).hidden = false;
    this.main.inert = true;
  }

  uncover() {
    this.curtain.hidden = true;
    this.main.inert = false;
  }

  /** @param {unknown} problem */
  fail(problem) {
    // A plain Error is a refusal that says what is wrong. Any other kind is a fault in the code.
    if (problem instanceof Error && problem.name !== "Error") sendError(problem);
    const home = el("a", { class: "button", href: address("/") }, "Back to the arcade");
    const game = this.#played?.id;
    const anew =
      game && button("New run", () => startRun({ game }).catch(toast), { class: "button primary" });
    this.cover("This run cannot be opened", el("p", { class: "reason" }, messageOf(problem)), anew, home);
  }
}
