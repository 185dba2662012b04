/** Hunker's screen: its parts, put together. */

import { el, prefersCalm } from "/static/kit.js";
import { TILE } from "./art.js";
import { Cards } from "./cards.js";
import { Coach } from "./coach.js";
import { openGuide } from "./guide.js";
import { Hud } from "./hud.js";
import { Desk } from "./inside/desk.js";
import { listenToKeys } from "./keys.js";
import { Log } from "./log.js";
import { Field } from "./outside/field.js";
import { showPack } from "./pack.js";

/** @import {GameEvent, Host, Screen} from "/static/types.js" */
/** @import {Act, View} from "./view.js" */

const GUST_MS = 900;
const SNOW_PX = 240;

/**
 * @param {HTMLElement} root
 * @param {Host} host
 * @returns {Screen}
 */
export function mount(root, host) {
  /** @type {View | null} */
  let shown = null;
  /** @type {Act} */
  const act = async (action) =>
    !(host.watching || !shown || shown.asking || shown.ending) && host.act(action);
  const cards = new Cards(host, act);
  const desk = new Desk(act, cards, host.watching);
  const field = new Field(act, host.watching);
  const [hud, coach, log] = [new Hud(), new Coach(), new Log()];
  const pack = el("section", { class: "pack", "aria-label": "Pack and discoveries", tabindex: 0 });
  const snow = el("div", { class: "snowfall" });
  const pain = el("div", { class: "pain" });
  const boards = [desk.board.element, field.yard.element];
  const stage = el("div", { class: "stage" }, boards, snow, pain, field.zoom);
  const side = el("div", { class: "side" }, desk.element, field.element, pack, log.element);
  const game = el(
    "div",
    { class: "hunker", hidden: true },
    hud.element,
    hud.stores,
    stage,
    cards.element,
    coach.element,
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

  host.addTool("Guide", "book-open", () => shown && openGuide(shown));
  if (!host.watching) {
    listenToKeys((key, way, isShifted) => {
      if (!shown || shown.ending || root.inert) return false;
      if (key === "?") return openGuide(shown);
      if (key === "escape" && cards.kind) return cards.close();
      return shown.scene === "inside" ? desk.press(key, way) : field.press(key, way, isShifted);
    });
  }
  return {
    board() {
      const { element } = shown?.scene === "outside" ? field.yard : desk.board;
      const world = /** @type {SVGGraphicsElement} */ (element.querySelector(".world") ?? element);
      return { element, matrix: DOMMatrix.fromMatrix(world.getScreenCTM() ?? {}).scale(TILE) };
    },
    show(/** @type {View} */ view, events, stepMs) {
      shown = view;
      const isStep = stepMs > 0;
      game.hidden = false;
      game.ariaBusy = String(Boolean(view.asking));
      Object.assign(game.dataset, { scene: view.scene, weather: view.today.weather, dark: view.is_dark });
      desk.element.hidden = view.scene !== "inside";
      field.element.hidden = view.scene !== "outside";
      side.inert = stage.inert = Boolean(view.ending);
      hud.show(view, isStep);
      desk.show(view, events, isStep);
      // The yard stays up until the walk home is over.
      game.style.setProperty("--walk", `${field.show(view, events, stepMs)}ms`);
      showPack(pack, view);
      log.show(events, isStep, host.watching ? null : host.run().id);
      coach.show(view, events, view.teaches && !host.watching);
      cards.show(view, events, isStep);
      if (isStep) stir(events);
    },
  };
}
