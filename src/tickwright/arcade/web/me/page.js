/** A player's own page: their name, their other devices, and their data. */

import { newsForm } from "../launcher/news.js";
import { call, listGames } from "../shell/api.js";
import { button, el, fill, icon, singleClicks } from "../shell/dom.js";
import { messageOf, openDialog, toast } from "../shell/notices.js";
import { pageHeader } from "../shell/page.js";
import { lineForm } from "./form.js";
import { nameForm } from "./name.js";

/** @import {Child} from "../shell/dom.js" */

const main = singleClicks(el("main"));
const held = el("div", { class: "held" });
const MOST_HELD = 8;
const naming = el("div");

/**
 * @param {string} title
 * @param {string} about
 * @param {...Child} content
 */
const card = (title, about, ...content) =>
  el("section", {}, el("h2", {}, title), el("p", { class: "hint" }, about), content);

function codeMaker() {
  const shown = el("div", { role: "status" });
  async function make() {
    const { code, minutes } = await call("me/code", {});
    const advice = `Type it on this page on the other device, within ${minutes} minutes. It works once. Whoever uses it can play, export and delete your runs.`;
    fill(shown, el("p", { class: "code" }, code), el("p", { class: "hint" }, advice));
  }
  return el(
    "div",
    {},
    button("Make a code", () => make().catch(toast)),
    shown,
  );
}

function joinForm() {
  const input = el("input", {
    autocomplete: "one-time-code",
    autocapitalize: "characters",
    spellcheck: "false",
    required: true,
  });
  return lineForm("A code from your other device", input, "Join", async (code) => {
    fill(naming, nameForm(await call("me/join", { code })));
    input.value = "";
    await showHeld();
    // That list may have pushed this form off the screen.
    input.scrollIntoView({ block: "center" });
    return "Joined. Both devices now share their runs.";
  });
}

async function showHeld() {
  const [runs, games] = await Promise.all([call("me/held"), listGames()]);
  /** @param {{id: string, game: string, day: string | null, until: string, summary: {title: string} | null}} run */
  function row({ id, game, day, until, summary }) {
    const name = [games.find(({ id }) => id === game)?.title ?? game, day && "daily seed", summary?.title];
    return el(
      "li",
      {},
      el("a", { href: `/play/${game}?run=${id}` }, name.filter(Boolean).join(" · ")),
      `: until ${until}.`,
    );
  }
  const [first, rest] = [runs.slice(0, MOST_HELD), runs.slice(MOST_HELD)];
  fill(
    held,
    runs.length > 0 && [
      el(
        "p",
        { class: "hint" },
        "An export leaves out these replays for now, since each holds a secret seed:",
      ),
      el("ul", {}, first.map(row)),
    ],
    rest.length > 0 &&
      el("details", {}, el("summary", {}, `And ${rest.length} more`), el("ul", {}, rest.map(row))),
  );
}

function confirmDeleting() {
  async function erase() {
    await call("me/delete", {});
    for (const key of Object.keys(localStorage))
      if (key.startsWith("tickwright")) localStorage.removeItem(key);
    dialog.close();
    fill(
      main,
      card(
        "Deleted",
        "Your data is gone. If you play again, you start as a stranger. A daily seed that you tried today stays closed to you.",
      ),
    );
  }
  const dialog = openDialog(
    "Delete your data?",
    el(
      "p",
      {},
      "Your runs, replays, places on the boards, name, feedback and email address go, on every joined device. This cannot be undone, and gives no second try at today's daily seed.",
    ),
    el(
      "p",
      { class: "buttons" },
      button("Keep it", () => dialog.close(), { autofocus: true }),
      button("Delete everything", () => erase().catch(toast), { class: "button danger" }),
    ),
  );
}

async function open() {
  fill(naming, nameForm(await call("me")));
  await showHeld();
  const download = el(
    "a",
    { class: "button", href: "/api/me/export", download: true },
    icon("download"),
    "Export",
  );
  fill(
    main,
    card("Name", "The boards show it beside your runs, in any script. It is optional.", naming),
    card(
      "Your data",
      "The arcade keeps your runs, with their inputs and cursor, and what you send it. It keeps no IP address, and uses no tracker.",
      el(
        "div",
        { class: "buttons" },
        download,
        button("Delete", confirmDeleting, { class: "button danger" }),
      ),
      held,
    ),
    card(
      "Play on another device",
      "There is no account. Your runs belong to a cookie in this browser, and clearing it loses them. A code shares them with a second device.",
      codeMaker(),
    ),
    card("Bring your runs here", "The runs on this device are kept, and join the others.", joinForm()),
    card("News", "An occasional email, if you want one.", newsForm()),
  );
}

document.body.prepend(pageHeader("You", "Your name, your devices and your data"), main);
open().catch((problem) => fill(main, el("p", { class: "problem", role: "alert" }, messageOf(problem))));
