/** The Lab: move a dial, see the curves change, and play that variant. Its state is kept in the address. */

import { warmed } from "../play/warm-up.js";
import { call, listGames, startRun } from "../shell/api.js";
import { button, el, fill, icon } from "../shell/dom.js";
import { figure, numberIn } from "../shell/figures.js";
import { messageOf, toast } from "../shell/notices.js";
import { pageHeader } from "../shell/page.js";
import { botChoices, picker } from "../shell/picker.js";
import { admitted } from "../shell/token-prompt.js";
import { dialPanel } from "./dials.js";
import { results } from "./results.js";

/** @import {Changes, Dial} from "./dials.js" */
/** @import {Bench, Preview} from "./types.js" */

const main = el("main");
const asked = new URLSearchParams(location.search);
const ADDRESS_MS = 300;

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

async function open() {
  await admitted(main, "lab", "the Lab");
  const games = await listGames();
  const game = games.find(({ id }) => id === asked.get("game")) ?? games[0];
  await warmed(game, main);
  const preset = game.presets.find((name) => name === asked.get("preset")) ?? game.default_preset;
  /** @type {[Bench, Dial[]]} */
  const [bench, dials] = await Promise.all([
    call(`lab/games/${game.id}`),
    call(`games/${game.id}/dials?${new URLSearchParams({ preset })}`),
  ]);
  const bot = game.bots.find(({ name }) => name === asked.get("bot"))?.name ?? bench.bot;
  const order = { game: game.id, preset, bot, dials: changesInAddress(dials) };
  const shown = results(bench);
  const status = el("p", { class: "status hint" });
  const problem = el("p", { class: "problem", role: "alert" });
  const flags = el("code");
  let typicalSeed = "0";
  let isPlaying = false;
  let addressTimer = 0;

  function address(/** @type {Record<string, string>} */ other = {}) {
    const set = Object.entries(order.dials).map(([name, value]) => [`dial.${name}`, String(value)]);
    return `?${new URLSearchParams({ game: game.id, preset, bot: order.bot, ...Object.fromEntries(set), ...other })}`;
  }

  /** One request at a time, each for the dials as they then are, until the sample is whole. */
  async function play() {
    if (isPlaying) return;
    isPlaying = true;
    for (let isDone = false; !isDone; ) {
      const sent = JSON.stringify(order);
      const isChanged = Object.keys(order.dials).length > 0;
      /** @type {Preview | Error} */
      const reply = await call("lab/preview", order).catch((error) => error);
      const isCurrent = sent === JSON.stringify(order);
      isDone = isCurrent && (reply instanceof Error || reply.games === reply.of);
      problem.textContent = reply instanceof Error && isCurrent ? reply.message : "";
      if (reply instanceof Error) continue;
      shown.show(reply, isChanged);
      typicalSeed = reply.typical_seed;
      main.classList.toggle("stale", !isCurrent);
      status.textContent = `${figure(reply.games)}${isDone ? "" : ` of ${figure(reply.of)}`} seeds${isChanged ? ", each played both ways" : ""}`;
    }
    isPlaying = false;
    main.setAttribute("aria-busy", "false");
  }

  function changed() {
    // Text can come from a link, and has no place in a command that will be pasted.
    const set = Object.entries(order.dials).map(([name, value]) =>
      typeof value === "string" ? "" : ` --set ${name}=${value}`,
    );
    flags.textContent = `tickwright judge ${game.id} --preset ${preset}${set.join("")}`;
    // Safari refuses a page that rewrites its address as fast as a slider moves.
    clearTimeout(addressTimer);
    addressTimer = setTimeout(() => history.replaceState(null, "", address()), ADDRESS_MS);
    main.classList.add("stale");
    main.setAttribute("aria-busy", "true");
    play();
  }

  /** @param {object} who */
  function begin(who) {
    history.replaceState(null, "", address());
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
      (name) => location.assign(address({ preset: name })),
    ),
    game.bots.length > 0 && picker("Bot", botChoices(game), bot, chooseBot),
  );
  const buttons = el(
    "div",
    { class: "buttons" },
    button([icon("play"), "Play this variant"], () => begin({}), { class: "button primary" }),
    game.bots.length > 0 &&
      button([icon("eye"), "Watch the bot"], () => begin({ bot: order.bot, seed: typicalSeed })),
  );
  subject.textContent = game.title;
  shown.summary.append(el("div", { class: "notes" }, problem, status));
  shown.details.prepend(buttons);
  shown.details.append(el("h2", { class: "label" }, "Check it against the targets"), flags);
  const controls = el(
    "section",
    { class: "controls" },
    pickers,
    dialPanel(dials, bench.first_dials, order.dials, changed),
  );
  fill(main, shown.summary, controls, shown.details);
  changed();
}

const subject = el("span");
document.body.prepend(pageHeader("Lab", subject), main);
open().catch((problem) => fill(main, el("p", { class: "problem door" }, messageOf(problem))));
