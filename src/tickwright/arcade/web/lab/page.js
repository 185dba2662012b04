/** The Lab: move a dial, see what it does, study that variant, and keep it. Its state is in the address. */

import { warmed } from "../play/warm-up.js";
import { call, listGames, startRun } from "../shell/api.js";
import { button, capital, counted, el, fill, icon } from "../shell/dom.js";
import { figure, numberIn } from "../shell/figures.js";
import { messageOf, toast } from "../shell/notices.js";
import { pageHeader } from "../shell/page.js";
import { botChoices, picker } from "../shell/picker.js";
import { admitted } from "../shell/token-prompt.js";
import { auditPanel, targetsPanel } from "./checks.js";
import { curvePanel } from "./curve.js";
import { dialPanel } from "./dials.js";
import { fileButtons } from "./files.js";
import { results } from "./results.js";
import { studyBar } from "./study.js";
import { triesPanel } from "./tries.js";

/** @import {Changes, Dial} from "./dials.js" */
/** @import {Bench, Order, Preview, StudyStatus, Try} from "./types.js" */

const main = el("main");
const asked = new URLSearchParams(location.search);
const ADDRESS_MS = 300;
/** A variant that a slider only passes through is not a try. */
const KEEP_AFTER_MS = 1500;
const VIEWS = /** @type {const} */ (["effect", "curve", "targets", "audit", "tries"]);

/**
 * @param {Dial[]} dials
 * @returns {Changes}
 */
function changesInAddress(dials) {
  const entries = dials.flatMap(({ name, value }) => {
    const text = asked.get(`dial.${name}`)?.trim();
    if (!text) return [];
    const given = text === "true" || (text === "false" ? false : numberIn(text));
    return given === value ? [] : [[name, given]];
  });
  return Object.fromEntries(entries);
}

/**
 * @param {Order} order
 * @param {string} view
 */
function addressOf({ dials, ...rest }, view) {
  const set = Object.entries(dials).map(([name, value]) => [`dial.${name}`, String(value)]);
  return `?${new URLSearchParams({ ...rest, view, ...Object.fromEntries(set) })}`;
}

/** @param {Order} order */
function commandFor({ game, preset, dials }) {
  // Text can come from a link, and has no place in a command that will be pasted.
  const set = Object.entries(dials).map(([name, value]) =>
    typeof value === "string" ? "" : ` --set ${name}=${value}`,
  );
  return `tickwright judge ${game} --preset ${preset}${set.join("")}`;
}

async function open() {
  await admitted(main, "lab", "the Lab");
  const games = await listGames();
  const game = games.find(({ id }) => id === asked.get("game")) ?? games[0];
  await warmed(game, main);
  const preset = game.presets.find((name) => name === asked.get("preset")) ?? game.default_preset;
  if (asked.has("saved")) toast(`Saved as the preset ${preset}, which is the one in use now.`);
  if (preset !== (asked.get("preset") ?? preset))
    toast(`${game.title} has no preset "${asked.get("preset")}", so this is ${preset}.`);
  /** @type {[Bench, Dial[]]} */
  const [bench, dials] = await Promise.all([
    call(`lab/games/${game.id}`),
    call(`games/${game.id}/dials?${new URLSearchParams({ preset })}`),
  ]);
  const bot = game.bots.find(({ name }) => name === asked.get("bot"))?.name ?? bench.bot;
  const order = { game: game.id, preset, bot, dials: changesInAddress(dials) };
  const shown = results(bench);
  const status = el("p", { class: "status hint" }, "The bot is playing its first runs…");
  const problem = el("p", { class: "problem", role: "alert" });
  const count = el("p", { class: "hint" });
  const flags = el("code");
  const { elements: sliders, setAll } = dialPanel(dials, bench.first_dials, order.dials, changed);
  const study = studyBar(order, studyDone);
  const panels = {
    effect: { element: shown.chart },
    curve: curvePanel(order, bench, dials, study.form, setAll),
    targets: targetsPanel(bench, study.form),
    audit: auditPanel(game.id, study.form),
    tries: triesPanel(game.id, bench, restore),
  };
  const tabs = VIEWS.map((name) => button(capital(name), () => showView(name), { class: "tool" }));
  let view = VIEWS.find((name) => name === asked.get("view")) ?? VIEWS[0];
  let [typicalSeed, tryId] = ["0", ""];
  let [isPlaying, isSettled] = [false, false];
  let [addressTimer, keepTimer] = [0, 0];

  const noteAddress = () => history.replaceState(null, "", addressOf(order, view));

  /** @param {(typeof VIEWS)[number]} name */
  function showView(name) {
    view = name;
    for (const [at, each] of VIEWS.entries()) {
      tabs[at].setAttribute("aria-pressed", String(each === name));
      panels[each].element.hidden = each !== name;
    }
    shown.details.hidden = name !== "effect";
    showTries();
    noteAddress();
  }

  function showTries() {
    if (view === "tries") panels.tries.show(tryId).catch(toast);
  }

  /** What has been kept of the variant that the dials stand at. */
  async function showStudies() {
    const id = tryId;
    const kept = id ? await call(`lab/games/${game.id}/tries/${id}`) : {};
    if (id !== tryId) return;
    panels.curve.show(kept.curve);
    panels.targets.show(kept.targets);
    panels.audit.show(kept.audit, id);
    if (id) showTries();
  }

  /** @param {StudyStatus} ended */
  async function studyDone(ended) {
    await showStudies();
    return ended.try === tryId;
  }

  /** One request at a time, each for the dials as they then are, until the sample is whole and kept. */
  async function play() {
    if (isPlaying) return;
    isPlaying = true;
    for (let isDone = false; !isDone; ) {
      const sent = JSON.stringify([order, isSettled]);
      const [variant, isChanged] = [JSON.stringify(order), Object.keys(order.dials).length > 0];
      const keep = isSettled && isChanged;
      /** @type {Preview | Error} */
      const reply = await call(`lab/preview?keep=${keep}`, order).catch((error) => error);
      const isCurrent = variant === JSON.stringify(order);
      isDone =
        sent === JSON.stringify([order, isSettled]) && (reply instanceof Error || reply.games === reply.of);
      problem.textContent = reply instanceof Error && isCurrent ? reply.message : "";
      if (reply instanceof Error) continue;
      shown.show(reply, isChanged);
      typicalSeed = reply.typical_seed;
      main.classList.toggle("stale", !isCurrent);
      status.textContent = `${figure(reply.games)}${reply.games === reply.of ? "" : ` of ${figure(reply.of)}`} seeds${isChanged ? ", each played both ways" : ""}`;
      if (isCurrent && tryId !== reply.try) {
        tryId = reply.try;
        showStudies().catch(toast);
      } else if (keep) showTries();
    }
    isPlaying = false;
    main.setAttribute("aria-busy", "false");
  }

  function changed() {
    flags.textContent = commandFor(order);
    count.textContent = `${counted(Object.keys(order.dials).length, "dial")} changed`;
    // Safari refuses a page that rewrites its address as fast as a slider moves.
    clearTimeout(addressTimer);
    addressTimer = setTimeout(noteAddress, ADDRESS_MS);
    clearTimeout(keepTimer);
    keepTimer = setTimeout(() => {
      isSettled = true;
      play();
    }, KEEP_AFTER_MS);
    [isSettled, tryId] = [false, ""];
    showStudies();
    main.classList.add("stale");
    main.setAttribute("aria-busy", "true");
    play();
  }

  /** @param {Partial<Order>} other */
  function goTo(other) {
    location.assign(addressOf({ ...order, ...other }, view));
  }

  /** @param {Try} tried */
  function restore(tried) {
    const other = { preset: tried.preset, bot: tried.briefs.preview?.bot ?? order.bot, dials: tried.dials };
    if (other.preset === preset && other.bot === order.bot) setAll(tried.dials);
    else goTo(other);
  }

  /** @param {object} who */
  function begin(who) {
    noteAddress();
    startRun({ game: game.id, preset, dials: order.dials, ...who }).catch(toast);
  }

  /** @param {string} name */
  function chooseBot(name) {
    order.bot = name;
    changed();
  }

  const pickers = el(
    "div",
    { class: "fields" },
    games.length > 1 &&
      picker(
        "Game",
        games.map(({ id, title }) => [id, title]),
        game.id,
        (id) => location.assign(`?game=${id}`),
      ),
    picker(
      "Preset",
      game.presets.map((name) => [name, name]),
      preset,
      (name) => goTo({ preset: name }),
    ),
    game.bots.length > 0 && picker("Bot", botChoices(game), bot, chooseBot),
  );
  const files = fileButtons(order, bench, {
    saved: (name) => location.assign(`${addressOf({ ...order, preset: name, dials: {} }, view)}&saved`),
    loaded: setAll,
  });
  const buttons = el(
    "div",
    { class: "buttons" },
    button([icon("play"), "Play this variant"], () => begin({}), { class: "button primary" }),
    game.bots.length > 0 &&
      button([icon("eye"), "Watch the bot"], () => begin({ bot: order.bot, seed: typicalSeed })),
  );
  subject.textContent = game.title;
  fill(
    main,
    el(
      "section",
      { class: "summary" },
      shown.score,
      el("div", { class: "notes" }, problem, status),
      el("nav", { class: "views", "aria-label": "Views" }, tabs),
      study.elements,
      VIEWS.map((name) => panels[name].element),
    ),
    el("section", { class: "controls" }, pickers, sliders, el("div", { class: "keeping" }, count, files)),
    el(
      "section",
      { class: "details" },
      buttons,
      shown.details,
      el("h2", { class: "label" }, "This variant in a command"),
      flags,
    ),
  );
  showView(view);
  study.resume();
  changed();
}

const subject = el("span");
document.body.prepend(pageHeader("Lab", subject), main);
open().catch((problem) => fill(main, el("p", { class: "problem door" }, messageOf(problem))));
