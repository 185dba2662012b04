/** Lantern Guild's screen: its parts, put together. */

import { el } from "/static/kit.js";
import { Cards } from "./cards.js";
import { listenToKeys } from "./controls.js";
import { Desktop } from "./desktop/desktop.js";
import { Ending } from "./ending.js";
import { loadEffects } from "./fight/effects.js";
import { scene } from "./fight/scene.js";
import { openGuide } from "./guide.js";
import { Hud } from "./hud.js";
import { HouseMap } from "./map/map.js";
import { News } from "./news.js";
import { loadRenderer } from "./render.js";
import { Soundtrack } from "./sound.js";
import { Tooltips } from "./tooltips.js";
import { actOutBlows, battle, hearBlows } from "./windows/battle.js";
import { collection } from "./windows/collection.js";
import { hero, pickNext } from "./windows/hero.js";
import { journal } from "./windows/journal.js";
import { party } from "./windows/party.js";
import { relics } from "./windows/relics.js";
import { stairs } from "./windows/stairs.js";
import { stores } from "./windows/stores.js";

/** @import {Host, Screen} from "/static/types.js" */
/** @import {Ui, View} from "./view.js" */

const PANES = [party, hero, battle, journal, stores, relics, stairs, collection];
const DECISIONS_PX = 44;

/**
 * @param {HTMLElement} root
 * @param {Host} host
 * @returns {Promise<Screen>}
 */
export async function mount(root, host) {
  await loadRenderer();
  loadEffects();
  /** @type {Ui} Nothing is shown, or listened to, before the first view. */
  const ui = {
    view: /** @type {any} */ (null),
    isLocked: true,
    heroId: 0,
    pages: {},
    act: async (action) => !ui.isLocked && host.act(action),
    redraw() {
      desktop.draw(true);
      map.drawTokens();
      cards.draw();
      tooltips.refresh();
    },
    open(window, page) {
      if (page) ui.pages[window] = page;
      cards.notice({ window, page });
      desktop.open(window, Boolean(document.activeElement?.matches(":focus-visible")));
      ui.redraw();
      if (page !== undefined) desktop.windows.get(window)?.beckon();
    },
  };
  const game = el("div", { class: "guild", hidden: true });
  const tooltips = new Tooltips(game);
  const map = new HouseMap(ui, tooltips);
  const desktop = new Desktop(ui, PANES, map.element, game);
  const [hud, cards, news] = [new Hud(), new Cards(ui, host), new News()];
  const ending = new Ending(ui, host);
  const overlay = el("div", { class: "clearing" }, news.element, cards.element, map.tools);
  map.element.after(ending.element, overlay);
  let clearing = { x: 0, y: 0, w: 0, h: 0 };
  /** On a small screen, a card or the row of decisions would hide the party. */
  const beside = () => {
    const top = desktop.hasSheet ? DECISIONS_PX : 0;
    const card = cards.element.offsetHeight;
    const covered = desktop.hasSheet || card > clearing.h / 4 ? card : 0;
    return { ...clearing, y: clearing.y + top, h: Math.max(clearing.h - top - covered, clearing.h / 4) };
  };
  new ResizeObserver(() => map.frame(beside())).observe(cards.element);
  desktop.onclearing = (box) => {
    clearing = box;
    for (const [name, value] of Object.entries(box)) overlay.style.setProperty(`--${name}`, `${value}px`);
    map.frame(beside());
  };
  game.append(hud.element, desktop.dock.element, desktop.element, tooltips.element);
  game.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest(".resizer")) cards.putAside();
  });
  root.append(game);

  const help = () => {
    host.setPaused(true);
    if (ui.view) openGuide(ui, PANES.length, desktop.hasSheet ? null : () => desktop.reset());
  };
  const guide = host.addTool("Guide", "book-open", help);
  const soundtrack = new Soundtrack();
  const toggleSound = soundtrack.sound.addTool(host);
  const shortcuts = {
    ...Object.fromEntries(PANES.map(({ id }, at) => [at + 1, () => desktop.open(id, true)])),
    "?": help,
    "[": () => pickNext(ui, -1),
    "]": () => pickNext(ui, 1),
    "+": () => map.zoom(1),
    "=": () => map.zoom(1),
    "-": () => map.zoom(-1),
    s: toggleSound,
    t: () => map.turn(),
    f: () => map.follow(),
    m: () => map.element.focus(),
    c: () => cards.dismiss(),
    d() {
      const [first] = ui.view.waiting;
      if (!first) return;
      ui.open(first.window, first.page);
      desktop.open(first.window, true);
    },
  };

  /** @type {Promise<Screen> | undefined} A designer's bench takes the game's place. */
  let bench;

  return {
    board: () => map.placement(),
    show(/** @type {View} */ view, events, stepMs) {
      if ("bench" in view) {
        guide.hidden = true;
        bench ??= import("./benches/screen.js").then(({ mountBench }) => mountBench(root, host));
        bench.then((screen) => screen.show(view, events, stepMs));
        return;
      }
      const last = /** @type {View | null} */ (ui.view);
      const wasLocked = ui.isLocked;
      ui.view = view;
      ui.isLocked = host.watching || Boolean(view.ending);
      if (!view.heroes.some(({ id }) => id === ui.heroId)) ui.heroId = view.heroes[0]?.id ?? 0;
      if (!last) {
        game.hidden = false;
        listenToKeys(root, shortcuts);
      }
      const fresh = stepMs ? events : [];
      scene.hear(last ?? view, view, fresh, stepMs);
      hearBlows();
      soundtrack.hear(view, fresh, ui.heroId);
      hud.draw(ui, host.watching);
      map.draw(fresh, stepMs);
      if (view.opened.length !== last?.opened.length) desktop.arrange();
      else if (stepMs && view.time !== last?.time && ui.isLocked === wasLocked) desktop.drawGradually();
      else desktop.draw(ui.isLocked !== wasLocked);
      actOutBlows();
      const told = cards.hear(fresh, stepMs && last ? last : view, hud.pauses);
      const untold = fresh.filter(({ text }) => !told.some((notice) => notice.text?.includes(text)));
      news.hear(untold, !stepMs);
      if (view.ending && !last?.ending) desktop.putSheetAway();
      ending.draw();
      tooltips.refresh();
    },
  };
}
