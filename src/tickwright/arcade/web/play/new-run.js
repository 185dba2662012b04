/** The form that starts a run: who plays and by which rules, with the designer's options folded away. */

import { call, startRun } from "../shell/api.js";
import { capital, el, fill } from "../shell/dom.js";
import { messageOf } from "../shell/notices.js";
import { site } from "../shell/site.js";
import { designerFields } from "./designer.js";

/** @import {GameInfo} from "../types.js" */

/**
 * @param {GameInfo} game
 * @param {string} [firstBot] Who plays at first, if not the person.
 * @param {string} [firstPreset] By default the player's usual one.
 */
export function newRunForm(game, firstBot = "", firstPreset = "") {
  const bots = game.bots.map(({ name }) =>
    el("option", { value: name, selected: name === firstBot }, `Bot: ${name}`),
  );
  const player = el("select", {}, el("option", { value: "" }, "You"), bots);
  const presets = game.presets.map((name) =>
    el("option", { selected: name === (firstPreset || game.default_preset) }, name),
  );
  const preset = el("select", {}, presets);
  const about = el("p", { class: "hint about" });
  const extras = el("dl", { class: "facts extra-rules" });
  const problem = el("p", { class: "problem", role: "alert" });
  const submit = el("button", { class: "button primary" });
  const designer = designerFields(game, preset, problem);
  let usualPreset = Promise.resolve();

  function describePlayer() {
    const bot = game.bots.find(({ name }) => name === player.value);
    const sight = bot?.all_seeing ? " All-seeing: it knows what a player cannot." : "";
    about.textContent = bot ? bot.about + sight : `A fresh run, on a ${site ? "new" : "secret"} seed.`;
    submit.textContent = bot ? "Watch it play" : "New run";
  }

  async function describeRules() {
    const chosen = preset.value;
    /** @type {Record<string, string>} */
    const rules = await call(`games/${game.id}/rules?${new URLSearchParams({ preset: chosen })}`).catch(
      () => ({}),
    );
    const rows = Object.entries(rules).flatMap(([name, words]) => [
      el("dt", {}, capital(name)),
      el("dd", {}, words),
    ]);
    if (chosen === preset.value) fill(extras, rows);
  }

  /** A playtest's split may have given the player another than the default. */
  async function chooseUsualPreset() {
    const usual = await call(`me/preset/${game.id}`).catch(() => null);
    if (!usual || preset.value !== game.default_preset || usual.preset === preset.value) return;
    preset.value = usual.preset;
    await describeRules();
  }

  /** @param {SubmitEvent} event */
  async function start(event) {
    event.preventDefault();
    submit.disabled = true;
    problem.textContent = "";
    await usualPreset;
    const request = {
      game: game.id,
      preset: preset.value,
      bot: player.value || undefined,
      ...designer.read(),
    };
    await startRun(request).catch((error) => {
      problem.textContent = messageOf(error);
    });
    submit.disabled = false;
  }

  player.onchange = describePlayer;
  preset.onchange = describeRules;
  if (firstPreset) describeRules();
  else if (!site) usualPreset = chooseUsualPreset();
  describePlayer();
  return el(
    "form",
    { onsubmit: start, novalidate: true },
    el("div", { class: "fields" }, el("label", {}, "Who plays", player), el("label", {}, "Rules", preset)),
    about,
    extras,
    designer.element,
    el("div", { class: "submit" }, problem, submit),
  );
}
