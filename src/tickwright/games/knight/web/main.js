/** Knight vs. Pawns' screen: its parts, put together. */

import { el, isPageKey, loadCanvasFont, twemojiCredit } from "/static/kit.js";
import { ActionSender } from "./action-sender.js";
import { loadArt } from "./art.js";
import { Banner } from "./banner.js";
import { BeatMeter } from "./beat-meter.js";
import { Board } from "./board/board.js";
import { Controls } from "./controls.js";
import { lastPool, nameOfPool, openDraft } from "./draft.js";
import { Ending } from "./ending.js";
import { EventEffects } from "./event-effects.js";
import { FrameQueue } from "./frame-queue.js";
import { openGuide } from "./guide.js";
import { Hud } from "./hud.js";
import { Inventory } from "./inventory.js";
import { recall, remember } from "./memory.js";
import { Sound } from "./sound.js";
import { StatusLine } from "./status-line.js";
import { Tutorial } from "./tutorial.js";

/** @import {GameEvent, Host, Screen} from "/static/types.js" */
/** @import {View} from "./view.js" */

/**
 * @param {HTMLElement} root
 * @param {Host} host
 * @returns {Promise<Screen>}
 */
export async function mount(root, host) {
  await Promise.all([loadArt(), loadCanvasFont()]);
  const [board, sound, hud, meter] = [new Board(), new Sound(), new Hud(), new BeatMeter()];
  const [inventory, banner, tutorial] = [new Inventory(), new Banner(), new Tutorial()];
  const sender = new ActionSender(host, new EventEffects(board, sound));
  const controls = new Controls(
    board,
    sender,
    (piece) => sender.view && inventory.card.showPiece(sender.view, piece),
  );
  const ending = new Ending(host, (item) => sender.view && inventory.card.showItem(sender.view, item));
  const statusLine = new StatusLine({ draft, wait: () => sender.wait(), retire });
  const updates = new FrameQueue();
  let isNewcomer = false;

  board.clock = () => sender.now();
  board.guidance = () => controls.guidance();
  board.onFrame = (view, clock) => {
    meter.tick(view, clock);
    hud.tick(view, clock);
  };
  board.element.append(tutorial.bubble);
  const marquee = el("div", { class: "marquee" }, meter.element, banner.element);
  const stage = el("div", { class: "stage" }, marquee, board.element, statusLine.element, ending.element);
  root.append(el("div", { class: "knight-game" }, hud.element, stage, inventory.element, twemojiCredit()));

  // A replay's clock starts again with a press on its controls, and no view need come with it.
  if (host.watching) for (const type of ["click", "keydown"]) addEventListener(type, () => board.wake());

  const focusBoard = () => board.element.focus({ preventScroll: true });

  function draft() {
    const { view } = sender;
    if (view?.draft && !host.watching)
      openDraft(view, view.draft, host).addEventListener("close", focusBoard);
    else ending.retry(true);
  }

  function retire() {
    if (sender.view?.has_won && sender.canPress) host.act("retire");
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

  const toggleSound = sound.addTool(host);
  host.addTool("Guide", "book-open", () => sender.view && openGuide(sender.view));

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
    const lesson = tutorial.teach(view, events, usesTouch, isNewcomer);
    const pool = view.draft && !isNewcomer ? nameOfPool(view.draft, view.draft.pool) : undefined;
    statusLine.show(view, { lesson, pool, usesTouch });
  }

  return {
    board: () => board.placement(),
    show(/** @type {View} */ view, events, stepMs) {
      const [isStep, before] = [stepMs > 0, sender.view];
      sender.follow(view, events, isStep);
      updates.add(hud, () => hud.show(view, isStep));
      updates.add(inventory, () => inventory.show(view, events));
      updates.add(banner, () => banner.show(view, events, isStep));
      if (!isStep || view.phase !== "playing") updates.finish();
      meter.show(view, isStep && view.beat.number !== before?.beat.number);
      if (host.watching) return statusLine.narrate(view);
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
