/** Knight vs. Pawns' screen: its parts, put together. */

import { el, isPageKey, loadCanvasFont, twemojiCredit } from "/static/kit.js";
import { loadArt } from "./art.js";
import { Banner } from "./banner.js";
import { Board } from "./board/board.js";
import { Chores } from "./chores.js";
import { Coach } from "./coach.js";
import { Controls } from "./controls.js";
import { lastPool, nameOfPool, openDraft } from "./draft.js";
import { Ending } from "./endings.js";
import { openGuide } from "./guide.js";
import { Hud } from "./hud.js";
import { recall, remember } from "./memory.js";
import { Meter } from "./meter.js";
import { Pilot } from "./pilot.js";
import { Prompt } from "./prompt.js";
import { Shelf } from "./shelf.js";
import { Sound } from "./sound.js";
import { addSoundTool } from "./sound-tool.js";
import { Spectacle } from "./spectacle.js";

/** @import {GameEvent, Host, Screen} from "/static/types.js" */
/** @import {View} from "./view.js" */

/**
 * @param {HTMLElement} root
 * @param {Host} host
 * @returns {Promise<Screen>}
 */
export async function mount(root, host) {
  await Promise.all([loadArt(), loadCanvasFont()]);
  const [board, sound, hud, meter] = [new Board(), new Sound(), new Hud(), new Meter()];
  const [shelf, banner, coach] = [new Shelf(), new Banner(), new Coach()];
  const pilot = new Pilot(host, new Spectacle(board, sound));
  const controls = new Controls(
    board,
    pilot,
    (piece) => pilot.view && shelf.card.showPiece(pilot.view, piece),
  );
  const ending = new Ending(host, (item) => pilot.view && shelf.card.showItem(pilot.view, item));
  const prompt = new Prompt({ draft, wait: () => pilot.wait(), retire });
  const chores = new Chores();
  let isNewcomer = false;

  board.clock = () => pilot.now();
  board.guidance = () => controls.guidance();
  board.onFrame = (view, clock) => {
    meter.tick(view, clock);
    hud.tick(view, clock);
  };
  board.element.append(coach.bubble);
  const marquee = el("div", { class: "marquee" }, meter.element, banner.element);
  const stage = el("div", { class: "stage" }, marquee, board.element, prompt.element, ending.element);
  root.append(el("div", { class: "knight-game" }, hud.element, stage, shelf.element, twemojiCredit()));

  // A replay's clock starts again with a press on its controls, and no view need come with it.
  if (host.watching) for (const type of ["click", "keydown"]) addEventListener(type, () => board.wake());

  const focusBoard = () => board.element.focus({ preventScroll: true });

  function draft() {
    const { view } = pilot;
    if (view?.draft && !host.watching)
      openDraft(view, view.draft, host).addEventListener("close", focusBoard);
    else ending.retry(true);
  }

  function retire() {
    if (pilot.view?.has_won && pilot.canPress) host.act("retire");
  }

  /** @param {View} view The first that this page shows. */
  function welcome(view) {
    const pool = lastPool(view);
    const isAsked = recall("redraft") === true;
    isNewcomer = view.runs === 0 && recall("pool") === null;
    if (!view.draft) return;
    remember("redraft", false);
    if (isAsked || (view.runs > 0 && !pool && !view.draft.pool.length)) draft();
    else if (pool?.length && !view.draft.pool.length) host.act({ draft: pool });
  }

  const toggleSound = addSoundTool(host, sound);
  host.addTool("Guide", "book-open", () => pilot.view && openGuide(pilot.view));

  addEventListener("keydown", (event) => {
    // On some keyboards one of these letters lies under a move's key, and the move has it.
    if (event.repeat || event.defaultPrevented || !isPageKey(event)) return;
    const isOnControl = event.target instanceof Element && event.target.matches("a, button, select");
    const enter = isOnControl ? undefined : () => ending.retry(false);
    const press = { m: toggleSound, g: draft, t: retire, enter }[event.key.toLowerCase()];
    if (!press) return;
    event.preventDefault();
    press();
  });

  /**
   * What only a player is shown.
   * @param {View} view
   * @param {GameEvent[]} events
   */
  function advise(view, events) {
    const { usesTouch } = controls;
    const lesson = coach.teach(view, events, usesTouch, isNewcomer);
    const pool = view.draft && !isNewcomer ? nameOfPool(view.draft, view.draft.pool) : undefined;
    prompt.show(view, { lesson, pool, usesTouch });
  }

  return {
    board: () => board.placement(),
    show(/** @type {View} */ view, events, stepMs) {
      const [isStep, before] = [stepMs > 0, pilot.view];
      pilot.follow(view, events, isStep);
      chores.add(hud, () => hud.show(view, isStep));
      chores.add(shelf, () => shelf.show(view, events));
      chores.add(banner, () => banner.show(view, events, isStep));
      if (!isStep || view.phase !== "playing") chores.finish();
      meter.show(view, isStep && view.beat.number !== before?.beat.number);
      if (host.watching) return prompt.narrate(view);
      if (!before) welcome(view);
      advise(view, events);
      const escaped = events.findLast(({ type }) => type === "escape")?.id;
      ending.show(
        view,
        isStep,
        before?.pieces.find(({ id }) => id === escaped),
      );
    },
  };
}
