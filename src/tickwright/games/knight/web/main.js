/** Knight vs. Pawns' screen: its parts, put together. */

import { counted, el, isPageKey, loadCanvasFont, twemojiCredit } from "/static/kit.js";
import { ActionSender } from "./action-sender.js";
import { loadArt } from "./art.js";
import { Banner } from "./banner.js";
import { BeatMeter } from "./beat-meter.js";
import { Board } from "./board/board.js";
import { nameOfPool } from "./catalogue.js";
import { Controls } from "./controls.js";
import { DesignerPanel } from "./designer-panel.js";
import { DraftDialog } from "./draft.js";
import { Ending } from "./ending.js";
import { EventEffects } from "./event-effects.js";
import { Finale } from "./finale.js";
import { FrameQueue } from "./frame-queue.js";
import { openGuide } from "./guide.js";
import { Hud } from "./hud.js";
import { buildSheet, Inventory } from "./inventory.js";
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
  const focusBoard = () => board.element.focus({ preventScroll: true });
  const [drafting, finale] = [new DraftDialog(host, focusBoard), new Finale(host, focusBoard)];
  const stay = () => setRetiring(false);
  const statusLine = new StatusLine({ draft, wait: () => sender.wait(), askToRetire, retire, stay });
  const updates = new FrameQueue();
  let [isNewcomer, isRetiring] = [false, false];

  board.clock = () => sender.now();
  board.guidance = () => controls.guidance();
  board.onFrame = (view, clock) => {
    meter.tick(view, clock);
    hud.tick(view, clock);
  };
  board.element.append(tutorial.bubble);
  const marquee = el("div", { class: "marquee" }, meter.element, banner.element);
  const stage = el(
    "div",
    { class: "stage" },
    marquee,
    board.element,
    statusLine.element,
    finale.element,
    ending.element,
  );
  root.append(el("div", { class: "knight-game" }, hud.element, stage, inventory.element, twemojiCredit()));

  // A replay's clock starts again with a press on its controls, and no view need come with it.
  if (host.watching) for (const type of ["click", "keydown"]) addEventListener(type, () => board.wake());

  function draft() {
    if (sender.view?.draft && !host.watching) drafting.open(sender.view);
  }

  /** @param {boolean} isAsking */
  function setRetiring(isAsking) {
    isRetiring = isAsking;
    if (sender.view) advise(sender.view, []);
  }

  function askToRetire() {
    if (sender.view?.has_won && sender.canPress) setRetiring(true);
    else finale.choose("retire");
  }

  function retire() {
    if (isRetiring) host.act("retire");
  }

  /** @param {View} view The first that this page shows. */
  function welcome({ runs, draft: before }) {
    isNewcomer = runs === 0 && recall("pool") === null;
    if (!before) return;
    const isWanted = runs > 0 && (recall("redraft") === true || !before.pool.length);
    remember("redraft", false);
    if (before.pack.length && (isWanted || before.bundles.length)) draft();
  }

  const toggleSound = sound.addTool(host);
  host.addTool("Guide", "book-open", () => sender.view && openGuide(sender.view));
  const designer = host.watching ? null : new DesignerPanel(host);
  // Outside the game, so that it can be used while the run is paused.
  if (designer) root.after(designer.element);

  addEventListener("keydown", (event) => {
    // On some keyboards one of these letters lies under a move's key, and the move has it.
    if (event.repeat || event.defaultPrevented || !isPageKey(event)) return;
    const isOnControl = event.target instanceof Element && event.target.matches("a, button, select");
    /** @type {Record<string, (() => unknown) | undefined>} */
    const presses = {
      m: toggleSound,
      g: draft,
      t: askToRetire,
      y: retire,
      n: isRetiring ? stay : undefined,
      c: () => finale.choose("continue"),
      l: () => sender.view?.is_drafted && ending.retry(false),
      enter: isOnControl ? undefined : () => ending.retry(true),
    };
    const press = presses[event.key.toLowerCase()];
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
    const { draft: before } = view;
    const picks = before?.bundles.length ? counted(before.bundles.length, "pick") : undefined;
    const pool = before && !isNewcomer ? (picks ?? nameOfPool(before, before.pool)) : undefined;
    isRetiring &&= view.phase === "playing";
    statusLine.show(view, { lesson, pool, usesTouch, isRetiring });
  }

  return {
    board: () => board.placement(),
    placeOf(action) {
      const [, x, y] = /^move (\d+) (\d+)$/.exec(action) ?? [];
      return x ? { x: Number(x) + 0.5, y: Number(y) + 0.5 } : null;
    },
    whilePaused: () => sender.view && buildSheet(sender.view),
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
      drafting.show(view);
      designer?.show(view);
      finale.show(view, isStep);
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
