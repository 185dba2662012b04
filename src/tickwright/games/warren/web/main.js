/** The Last Warren's screen: its parts, put together. */

import { el, loadCanvasFont } from "/static/kit.js";
import { Board } from "./board/board.js";
import { openChronicle } from "./chronicle.js";
import { showClock } from "./clock.js";
import { Coach } from "./coach.js";
import { Controls } from "./controls.js";
import { openGuide } from "./guide.js";
import { Moments } from "./moments.js";
import { showPanel } from "./panel.js";
import { Voice } from "./voice.js";

/** @import {Host, Screen} from "/static/types.js" */
/** @import {View} from "./view.js" */

/**
 * @param {HTMLElement} root
 * @param {Host} host
 * @returns {Promise<Screen>}
 */
export async function mount(root, host) {
  await loadCanvasFont();
  const board = new Board();
  const coach = new Coach();
  const controls = new Controls(host, board, showAim);
  const voice = new Voice(() => controls.commit(controls.aim));
  const moments = new Moments(host, (action) => controls.pilot.order(action));
  const clock = el("div", { class: "clock" });
  const panel = el("div", {
    class: "panel",
    role: "region",
    "aria-label": "The troop and its odds",
    tabindex: 0,
  });
  const playing = host.watching ? [] : [controls.bar.element, moments.element];
  board.element.append(voice.chip);
  root.append(
    el(
      "div",
      { class: "warren-game" },
      el("div", { class: "stage" }, clock, board.element, voice.element, playing),
      panel,
    ),
  );

  /** Everything that depends on what the player is pointing at. */
  function showAim() {
    const { view, aim } = controls;
    if (!view) return;
    const appraisal = controls.appraisalOf(aim);
    const canCommit = !host.watching && view.phase === "night";
    const showsRoute = canCommit && !!appraisal?.action?.startsWith("go ");
    board.aimAt(aim?.spot ? { spot: aim.spot, showsRoute, isDanger: appraisal?.tone === "blood" } : null);
    board.canvas.classList.toggle("inviting", canCommit && !!appraisal?.action);
    controls.bar.show(view, aim?.order ?? null);
    voice.chip.hidden = true;
    if (appraisal && aim?.by === "touch") return voice.preview(appraisal, canCommit);
    voice.tell(view, host.watching ? null : coach.advise(view));
    if (!appraisal || !aim?.spot) return;
    const how = canCommit && `${aim.by === "key" ? "Enter" : "Click"} to ${appraisal.verb?.toLowerCase()}`;
    voice.showChip(appraisal, board.pixelOf(aim.spot), board.pixelOf(view.troop), how);
  }

  function relearn() {
    coach.forget();
    showAim();
  }

  host.addTool("Guide", "book-open", () => controls.view && openGuide(controls.view, relearn));
  host.addTool("Chronicle", "git-fork", () => controls.view && openChronicle(host));
  return {
    board: () => board.placement(),
    show(/** @type {View} */ view, events, stepMs) {
      controls.view = view;
      if (view.phase !== "night") controls.aim = null;
      controls.pilot.follow(view, events, stepMs > 0);
      board.hasCaptions = !host.watching && coach.isNewcomer && view.phase === "night";
      board.show(view, events, stepMs);
      showClock(clock, view);
      showPanel(panel, view);
      if (!host.watching) moments.show(view, stepMs > 0);
      showAim();
    },
  };
}
