/** What an export's player is told about the playtest, and what they can do about it. */

import { button, counted, el, fill, hint, icon, singleClicks } from "../shell/dom.js";
import { openDialog } from "../shell/notices.js";
import { saveFile } from "./playtest-file.js";
import { record } from "./playtest-record.js";
import { answer, arcade, consent, sendNow, withdraw } from "./playtest-sending.js";

/** @import {Stored} from "./storage.js" */

/** How long the feedback box waits to hear that a note has arrived. */
const PATIENCE_MS = 5000;
const host = arcade && new URL(arcade).host;
const WHAT = [
  "when and how long you play, and on what kind of device",
  "replays of the runs that you finish or have finished here, with anything that you typed in them",
  "your feedback, with the run that it is about",
];
/** @type {Promise<unknown> | undefined} */
let asking;

const whatIsShared = () =>
  el(
    "ul",
    { class: "shared" },
    WHAT.map((words) => el("li", {}, words)),
  );

/** Nothing is sent, and no run begins, until the player has answered. To close the dialog is to decline. */
export function askOnce() {
  asking ??= new Promise((resolve) => {
    if (!arcade || consent()) return resolve(null);
    const dialog = openDialog(
      "This is a playtest",
      el("p", {}, "If you agree, this page sends the game's designer, at ", el("b", {}, host), ":"),
      whatIsShared(),
      hint("It sends no name. The game is the same either way, and you can change your mind under Feedback."),
      el(
        "p",
        { class: "buttons" },
        button("Share my play", () => dialog.close("yes"), { class: "button primary" }),
        button("Play without sharing", () => dialog.close()),
      ),
    );
    dialog.classList.add("playtest");
    dialog.addEventListener("keydown", (event) => event.stopPropagation());
    dialog.addEventListener("close", () => resolve(answer(dialog.returnValue === "yes")));
  });
  return asking;
}

/** @param {Stored} changes What one step of a live run has stored. */
export function noteStep(changes) {
  record.noteStep(changes);
  if (changes.heads[0]?.info.over) sendNow();
}

/**
 * @param {{text: string}} note
 * @returns {Promise<string>} What has become of it.
 */
export async function keepNote(note) {
  record.addNote(note);
  const { id } = record.read().feedback.slice(-1)[0];
  const kept = record.isLasting ? "It is kept in this browser" : "It is kept only until you leave this page";
  if (!consent()?.shares)
    return `${kept}. To give it to the designer, save the file below and send them that.`;
  await Promise.race([sendNow(), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  return consent()?.sent[id] === true
    ? "It is in the designer's inbox."
    : `${kept}, and will be sent when the designer's arcade can be reached.`;
}

export const isSharing = () => Boolean(consent()?.shares);

/**
 * The part of the feedback box that is an export's own.
 * @param {() => void} onAnswer
 * @param {() => Promise<boolean>} keepTyped So that the file lacks nothing that is in the box.
 */
export function playtestControls(onAnswer, keepTyped) {
  const status = el("p", { role: "status" });
  const sharing = singleClicks(el("div"));
  const save = button([icon("download"), "Save a file for the designer"], async () => {
    save.disabled = true;
    const missing = (await keepTyped()) && (await saveFile());
    status.textContent = missing ? `${counted(missing, "run")} could not be put in the file.` : "";
    save.disabled = false;
  });

  /** @param {...(HTMLElement | false | undefined)} parts */
  function show(...parts) {
    const hadFocus = sharing.contains(document.activeElement);
    fill(sharing, parts);
    if (hadFocus) sharing.querySelector("button")?.focus();
    onAnswer();
  }

  function showChoice() {
    const toggle = () => {
      answer(!isSharing());
      showChoice();
    };
    show(
      hint(
        isSharing()
          ? `You are sharing with the designer, at ${host}:`
          : `Nothing is being sent. You can share with the designer, at ${host}:`,
      ),
      whatIsShared(),
      el(
        "p",
        { class: "buttons" },
        button(isSharing() ? "Stop sharing" : "Share my play", toggle),
        consent()?.has_sent && button("Delete what was sent", confirmDeletion),
      ),
    );
  }

  function confirmDeletion() {
    async function remove() {
      status.textContent = await withdraw().then(
        () => "The designer's arcade has deleted it.",
        () => "The designer's arcade cannot be reached, so nothing was deleted. Try again later.",
      );
      showChoice();
    }
    show(
      el(
        "p",
        {},
        "This stops sharing, and deletes all that was sent and your feedback. Your runs stay in this browser.",
      ),
      el("p", { class: "buttons" }, button("Keep it", showChoice), button("Delete it", remove)),
    );
  }

  if (arcade) showChoice();
  return el(
    "section",
    { class: "playtest" },
    el("h3", {}, "The playtest"),
    Boolean(arcade) && sharing,
    hint(
      `${arcade ? "" : "This site sends nothing. "}You can save your runs, your times of play and your feedback as one file.`,
    ),
    save,
    status,
  );
}
