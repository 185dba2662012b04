/** The Last Warren's screen: its parts, put together. */

import { el, isPageKey, loadCanvasFont } from "/static/kit.js";
import { QUIET_TICK_MS } from "./action-sender.js";
import { Board } from "./board/board.js";
import { openChronicle } from "./chronicle.js";
import { showClock } from "./clock.js";
import { Controls } from "./controls.js";
import { Effects } from "./effects.js";
import { openGuide } from "./guide.js";
import { showPanel } from "./hud.js";
import { targetOf, wordsFor } from "./move-words.js";
import { PhaseDialogs } from "./phase-dialogs.js";
import { StatusLine } from "./status-line.js";
import { Tutorial } from "./tutorial.js";
import { routeTo } from "./view.js";

/** @import {Host, Screen} from "/static/types.js" */
/** @import {View} from "./view.js" */

/**
 * @param {HTMLElement} root
 * @param {Host} host
 * @returns {Promise<Screen>}
 */
export async function mount(root, host) {
  await loadCanvasFont();
  const board = new Board(!host.watching);
  const effects = new Effects(board.canvas);
  const tutorial = new Tutorial();
  const controls = new Controls(host, board, showAim);
  const statusLine = new StatusLine(() => controls.commit(controls.aim));
  const phaseDialogs = new PhaseDialogs(host);
  const clock = el("div", { class: "clock" });
  const panel = el("div", {
    class: "panel",
    role: "region",
    "aria-label": "The troop and its odds",
    tabindex: 0,
  });
  /** @type {import("./hud.js").Resumed | null} */
  let resumed = null;
  const playing = host.watching ? [] : [controls.bar.element, phaseDialogs.element];
  board.element.append(effects.flash, statusLine.chip);
  root.append(
    el(
      "div",
      { class: "warren-game" },
      el("div", { class: "stage" }, clock, board.element, statusLine.element, playing),
      panel,
    ),
  );

  /** Everything that depends on what the player is pointing at. */
  function showAim() {
    const { view, aim } = controls;
    if (!view) return;
    const preview = controls.previewOf(aim);
    const canCommit = !host.watching && view.phase === "night";
    const showsRoute = canCommit && !!preview?.action?.startsWith("go ");
    board.aimAt(aim?.spot ? { spot: aim.spot, showsRoute, isDanger: preview?.tone === "blood" } : null);
    board.canvas.classList.toggle("inviting", canCommit && !!preview?.action);
    controls.bar.show(view, aim?.order ?? null);
    statusLine.chip.hidden = true;
    if (preview && aim?.by === "touch") return statusLine.showPreview(preview, canCommit);
    statusLine.tell(view, host.watching ? null : tutorial.advise(view, controls.sender.isWaiting));
    if (!preview || !aim?.spot) return;
    const how = canCommit && `${aim.by === "key" ? "Enter" : "Click"} to ${preview.verb?.toLowerCase()}`;
    const route = [view.troop, ...(showsRoute ? routeTo(view, aim.spot) : []), aim.spot];
    statusLine.showChip(
      preview,
      route.map((spot) => board.pixelOf(spot)),
      how,
    );
  }

  function relearn() {
    tutorial.forget();
    showAim();
  }

  const toggleSound = effects.sound.addTool(host);
  addEventListener(
    "keydown",
    (event) => event.key.toLowerCase() === "m" && !event.repeat && isPageKey(event) && toggleSound(),
  );
  host.addTool("Guide", "book-open", () => controls.view && openGuide(controls.view, relearn));
  host.addTool("Chronicle", "git-fork", () => controls.view && openChronicle(host));
  return {
    board: () => board.placement(),
    placeOf(action) {
      const spot = controls.view && targetOf(action, controls.view);
      return spot ? { x: spot.x + 0.5, y: spot.y + 0.5 } : null;
    },
    wordsFor,
    show(/** @type {View} */ view, events, stepMs) {
      if (!controls.view && !host.watching && host.run().inputs > 0 && !view.ending)
        resumed = {
          after: view.log.at(-1)?.number ?? 0,
          text: `Resumed on night ${view.night}, tick ${view.tick}.`,
        };
      controls.view = view;
      if (view.phase !== "night") controls.aim = null;
      statusLine.hear(stepMs > 0 ? events : []);
      controls.sender.follow(view, events, stepMs > 0);
      board.hasCaptions = !host.watching && tutorial.isNewcomer && view.phase === "night";
      board.show(view, events, controls.sender.isWaiting ? Math.min(stepMs, QUIET_TICK_MS) : stepMs);
      if (stepMs > 0) effects.play(view, events);
      showClock(clock, view);
      showPanel(panel, view, resumed);
      if (!host.watching) phaseDialogs.show(view, stepMs > 0);
      showAim();
    },
  };
}
