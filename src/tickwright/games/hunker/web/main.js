/** Hunker's screen: its parts, put together. */

import { el, prefersCalm } from "/static/kit.js";
import { loadArt, TILE } from "./art.js";
import { Cards } from "./cards.js";
import { listenToKeys } from "./controls.js";
import { openGuide } from "./guide.js";
import { Hud } from "./hud.js";
import { InsideScene } from "./inside/scene.js";
import { showInventory } from "./inventory.js";
import { Log } from "./log.js";
import { OutsideScene } from "./outside/scene.js";
import { Ambience } from "./sound.js";
import { Tutorial } from "./tutorial.js";

/** @import {GameEvent, Host, Screen} from "/static/types.js" */
/** @import {Act, View} from "./view.js" */

const GUST_MS = 900;
const SNOW_PX = 240;

/**
 * @param {HTMLElement} root
 * @param {Host} host
 * @returns {Promise<Screen>}
 */
export async function mount(root, host) {
  await loadArt();
  /** @type {View | null} */
  let shown = null;
  /** @type {Act} */
  const act = async (action) =>
    !(host.watching || !shown || shown.asking || shown.ending) && host.act(action);
  const cards = new Cards(host, act);
  const inside = new InsideScene(act, cards, host.watching);
  const outside = new OutsideScene(act, host.watching);
  const [hud, tutorial, log] = [new Hud(), new Tutorial(), new Log()];
  const ambience = new Ambience();
  const pack = el("section", { class: "pack", "aria-label": "Pack and discoveries", tabindex: 0 });
  const snow = el("div", { class: "snowfall" });
  const pain = el("div", { class: "pain" });
  const boards = [inside.board.element, outside.board.element];
  const stage = el("div", { class: "stage" }, boards, snow, pain, outside.zoom);
  const side = el("div", { class: "side" }, inside.element, outside.element, pack, log.element);
  const game = el(
    "div",
    { class: "hunker", hidden: true },
    hud.element,
    hud.stores,
    stage,
    cards.element,
    tutorial.element,
    side,
  );
  root.append(game);

  /**
   * Snow falls and wounds flash only as time passes, so that an idle game draws nothing.
   * @param {GameEvent[]} events
   */
  function stir(events) {
    if (prefersCalm()) return;
    if (events.some(({ type }) => type === "hurt")) pain.animate({ opacity: [1, 0] }, GUST_MS);
    if (shown?.scene !== "outside" || snow.getAnimations().length) return;
    const across = shown.today.weather === "blizzard" ? SNOW_PX : 0;
    snow.animate(
      { translate: ["0 0", `${across}px ${SNOW_PX}px`] },
      { duration: GUST_MS, easing: "ease-out" },
    );
  }

  const toggleSound = ambience.sound.addTool(host);
  host.addTool("Guide", "book-open", () => shown && openGuide(shown));
  if (!host.watching) {
    listenToKeys((key, way, isShifted) => {
      if (!shown || shown.ending || root.inert) return false;
      if (key === "?") return openGuide(shown);
      if (key === "m") return toggleSound();
      if (key === "escape" && cards.kind) return cards.close();
      return shown.scene === "inside" ? inside.press(key, way) : outside.press(key, way, isShifted);
    });
  }
  return {
    board() {
      const { element } = shown?.scene === "outside" ? outside.board : inside.board;
      const world = /** @type {SVGGraphicsElement} */ (element.querySelector(".world") ?? element);
      return { element, matrix: DOMMatrix.fromMatrix(world.getScreenCTM() ?? {}).scale(TILE) };
    },
    placeOf(action) {
      const [, x, y] = /^(?:walk|throw|place \d+) (\d+) (\d+)$/.exec(action) ?? [];
      return x ? { x: Number(x) + 0.5, y: Number(y) + 0.5 } : null;
    },
    show(/** @type {View} */ view, events, stepMs) {
      shown = view;
      const isStep = stepMs > 0;
      game.hidden = false;
      game.ariaBusy = String(Boolean(view.asking));
      Object.assign(game.dataset, { scene: view.scene, weather: view.today.weather, dark: view.is_dark });
      inside.element.hidden = view.scene !== "inside";
      outside.element.hidden = view.scene !== "outside";
      game.style.setProperty(
        "--lateness",
        `${Math.round(100 * Math.min(view.turn / view.day_turns, 1) ** 3)}%`,
      );
      side.inert = stage.inert = Boolean(view.ending);
      hud.show(view, isStep);
      inside.show(view, events, isStep, host.watching ? "" : host.run().id);
      // The yard stays up until the walk home is over.
      game.style.setProperty("--walk", `${outside.show(view, events, stepMs)}ms`);
      showInventory(pack, view);
      log.show(events, isStep, host.watching ? null : host.run().id);
      tutorial.show(view, events, view.teaches && !host.watching);
      cards.show(view, events, isStep);
      if (isStep) stir(events);
      if (isStep) ambience.hear(view, events);
    },
  };
}
