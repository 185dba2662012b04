/** The end of a game, and the way to bring one about. */

import { button, capital, counted, el, openDialog, replayPageOf, startSequel, toast } from "/static/kit.js";
import { figure, picture } from "./art.js";
import { action } from "./parts.js";
import { h, renderInto } from "./render.js";
import { drawStories } from "./stories.js";

/** @import {Host} from "/static/types.js" */
/** @import {Ui, View} from "./view.js" */

const TALLIES = {
  levels: ["level", "cleared"],
  rooms: ["door", "opened"],
  kills: ["monster", "beaten"],
  honoured: ["ghost", "honoured"],
  deliveries: ["parcel", "home"],
  deaths: ["life", "lost", "lives"],
};
/** The kinds of journal entry with which a game ends. */
const LAST_WORDS = ["won", "lost", "retired", "disheartened"];

/** @param {View} view */
const isWipedOut = ({ heroes }) => heroes.every(({ status }) => status === "fallen");

/** @param {View} view */
function founders({ sheets }) {
  const names = sheets.filter(({ story }) => story.history[0]?.depth === 1).map(({ name }) => name);
  return names.length
    ? ` ${new Intl.ListFormat("en-GB").format(names)} came all the way from the first level.`
    : "";
}

/** @param {View} view */
function epitaph(view) {
  const house = view.house ? ` in ${view.house}` : "";
  if (view.has_won)
    return `The whole house breathes out.${house && ` And they did it${house}.`}${founders(view)}`;
  const last = view.journal.findLast(([, kind]) => kind === "fall" || kind === "death");
  const cause = isWipedOut(view) && last ? ` At the last, ${last[2]}` : "";
  return `They reached level ${view.depth} of ${view.manual.levels}${house}.${cause}`;
}

/** @param {View} view Those who lie fallen when nobody is left to help are lost too. */
function drawTallies(view) {
  const deaths = (view.tally.deaths ?? 0) + (isWipedOut(view) ? view.heroes.length : 0);
  const counts = /** @type {View["tally"]} */ ({ ...view.tally, deaths });
  const items = Object.entries(TALLIES).map(([name, [one, deed, many = `${one}s`]]) =>
    h("li", {}, h("b", {}, counts[name] ?? 0), ` ${counts[name] === 1 ? one : many} ${deed}`),
  );
  return h("ul.tallies", {}, items);
}

/** @param {View} view */
function drawPostMortem({ post_mortem }) {
  if (!post_mortem) return null;
  const advice = post_mortem.advice.map((line) => h("li", {}, picture("idea"), line));
  return h(
    "div.post-mortem",
    {},
    h("h3", {}, "What went wrong"),
    h("p", {}, post_mortem.cause),
    advice.length > 0 && [h("h3", {}, "What might have helped"), h("ul.points", {}, advice)],
  );
}

/** @param {View} view What became of a parcel that was on the road at the end, if one was. */
function lastParcel({ courier, journal }) {
  if (courier.parcel) return "A parcel was still on the road, and is lost.";
  const after = journal.slice(journal.findLastIndex(([, kind]) => LAST_WORDS.includes(kind)) + 1);
  const told = after.find(([, kind]) => kind === "delivery" || kind === "ambush");
  return told && `A courier was still on the road. ${told[2]}`;
}

/** @param {View} view */
function drawLegacy(view) {
  const { collection, badges, manual } = view;
  const opened = manual.unlocks.filter(({ opens_at }) => opens_at <= collection.length);
  const next = manual.unlocks[opened.length];
  const relics = collection.filter((name) => name in manual.relic_ids);
  const parcel = lastParcel(view);
  const kept = `${counted(collection.length, "find")} in its collection, and ${counted(badges.length, "badge")}`;
  /** @type {(kind: string, art: string, title: string) => string[] | false} */
  const openedOf = (kind, art, title) => {
    const names = opened.filter((each) => each.kind === kind).map(({ name }) => name);
    return names.length > 0 && [art, `${title} that it has opened: ${names.join(", ")}.`];
  };
  const points = [
    parcel && ["parcel", parcel],
    ["badge", `The guild has ${kept}.`],
    openedOf("class", "star", "Classes"),
    openedOf("house", "house", "Harder houses"),
    manual.unlocks.length > 0 &&
      relics.length > 0 && ["relic", `The next game can begin with one of these: ${relics.join(", ")}.`],
    next && ["lock", `${counted(next.opens_at - collection.length, "more find")} will open ${next.name}.`],
  ];
  const items = points.map((point) => point && h("li", {}, picture(point[0]), point[1]));
  return [h("h3", {}, "What the guild keeps"), h("ul.points.legacy", {}, items)];
}

export class Ending {
  element = el("section", { class: "ending", "aria-label": "The end", tabindex: -1, hidden: true });
  /** Folded down to its heading, so that the map and the windows can be looked at. */
  #isFolded = false;

  /**
   * @param {Ui} ui
   * @param {Host} host
   */
  constructor(ui, host) {
    this.ui = ui;
    this.host = host;
  }

  draw() {
    const [{ element, host }, { view }] = [this, this.ui];
    const isNew = element.hidden && view.ending;
    element.hidden = !view.ending;
    if (!view.ending) return;
    element.classList.toggle("is-won", view.has_won);
    element.classList.toggle("is-folded", this.#isFolded);
    const fold = () => {
      this.#isFolded = !this.#isFolded;
      this.draw();
    };
    const folder = action(this.#isFolded ? "Read" : "Hide", fold, { "aria-expanded": !this.#isFolded });
    renderInto(
      element,
      h("header", {}, h("h2", {}, capital(view.ending)), folder),
      !this.#isFolded && this.#drawPage(),
    );
    if (isNew && !host.watching) element.focus();
  }

  #drawPage() {
    const [{ host }, { view }, run] = [this, this.ui, this.host.run()];
    const company = view.sheets.map((sheet, at) => {
      const pose = view.heroes[at].status === "fallen" ? "fallen" : "well";
      return h("span", { class: `is-${pose}` }, figure(sheet, pose));
    });
    const lamp = view.has_won && picture("lantern");
    return h(
      "div.page",
      { tabindex: 0, role: "group", "aria-label": "How it went" },
      h("div.company", {}, lamp, company.length ? company : picture("grave"), lamp),
      h("p.epitaph", {}, epitaph(view)),
      drawPostMortem(view),
      drawTallies(view),
      drawLegacy(view),
      drawStories(view),
      !host.watching &&
        h(
          "div.choices.pinned",
          {},
          action("Next game", () => startSequel(run).catch(toast), { class: "act main" }),
          h("a.act", { href: replayPageOf(run) }, "Watch the replay"),
        ),
    );
  }
}

/** @param {Ui} ui */
export function openRetiring(ui) {
  const { parcel } = ui.view.courier;
  const retire = () => {
    dialog.close();
    ui.act({ type: "retire" });
  };
  // It opens under the pointer, where the second click of two would land.
  const confirm = el(
    "button",
    {
      type: "button",
      class: "act main",
      onclick: (/** @type {MouseEvent} */ { detail }) => detail < 2 && retire(),
    },
    "Call them home",
  );
  const dialog = openDialog(
    "Call the party home?",
    el(
      "p",
      {},
      "This ends the game. The collection and the badges are kept, but not the finds that the party still carries.",
    ),
    parcel &&
      (parcel.arrives_on_retiring
        ? el("p", { class: "good" }, "The parcel on the road will arrive safely.")
        : el(
            "p",
            { class: "bad" },
            "The parcel on the road will be lost. To keep it, wait for the courier.",
          )),
    el(
      "div",
      { class: "choices" },
      button("Stay", () => dialog.close(), { class: "act" }),
      confirm,
    ),
  );
  dialog.classList.add("guild-dialog");
}
