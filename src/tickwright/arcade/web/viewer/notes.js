/** The admin's notes, as pins on the timeline and a dialog to add and delete them. */

import { call } from "../shell/api.js";
import { button, el, fill, icon } from "../shell/dom.js";
import { messageOf, openDialog, toast } from "../shell/notices.js";

/** @import {Controls} from "./controls.js" */
/** @typedef {{id: string, frame: number, text: string}} Note */

/** @param {Controls} controls */
export async function addNotes(controls) {
  const path = `admin/runs/${controls.frames.runId}/notes`;
  const pins = el("div", { class: "note-pins" });
  const list = el("ul", { class: "note-list" });
  const problem = el("p", { class: "problem", role: "alert" });
  const text = el("input", { required: true, autocomplete: "off", autofocus: true });

  /** @param {Note} note */
  function visit({ frame, text }) {
    list.closest("dialog")?.close();
    controls.jump(frame);
    toast(text);
  }

  /** @param {Note} note */
  function pin(note) {
    const props = { class: "note-pin", "aria-label": `Note: ${note.text}`, "data-tip": note.text };
    const element = button("", () => visit(note), props);
    element.style.left = controls.share(note.frame);
    return element;
  }

  /** @param {Note} note */
  function row(note) {
    const remove = () => change(() => call(`admin/notes/${note.id}/delete`, {}));
    return el(
      "li",
      {},
      button(`Frame ${note.frame}`, () => visit(note)),
      el("p", {}, note.text),
      button(icon("x"), remove, { class: "tool", "aria-label": `Delete the note: ${note.text}` }),
    );
  }

  async function refresh() {
    /** @type {Note[]} */
    const notes = await call(path);
    fill(pins, notes.map(pin));
    fill(list, notes.map(row));
  }

  /** @param {() => Promise<unknown>} act */
  async function change(act) {
    try {
      await act();
      await refresh();
      fill(problem);
    } catch (error) {
      fill(problem, messageOf(error));
    }
    text.focus();
  }

  function open() {
    controls.play(false);
    const { frame } = controls;
    const add = el("button", { class: "button primary" }, "Add the note");
    const form = el("form", {}, el("label", {}, `A note at frame ${frame}`, text), problem, add);
    form.onsubmit = async (event) => {
      event.preventDefault();
      add.disabled = true;
      await change(async () => {
        await call(path, { frame, text: text.value });
        text.value = "";
      });
      add.disabled = false;
    };
    openDialog("Notes", el("p", { class: "hint" }, "Only the admin sees these."), form, list);
  }

  controls.addTool("Notes", "sticky-note", open);
  controls.seek.append(pins);
  await refresh();
}
