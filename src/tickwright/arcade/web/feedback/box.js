/** The feedback box. What is typed stays in the tab until the server has it, or an export has kept it. */

import { newsForm } from "../launcher/news.js";
import { call } from "../shell/api.js";
import { button, el, fill, icon } from "../shell/dom.js";
import { LIMITS } from "../shell/limits.js";
import { messageOf, openDialog } from "../shell/notices.js";
import { site } from "../shell/site.js";
import { scene, wellFormed, whereabouts } from "./moment.js";

const DRAFT = "tickwright.feedback";

/** A frame may be denied storage. @param {(storage: Storage) => string | null | void} use */
function withDraft(use) {
  try {
    return use(sessionStorage) ?? "";
  } catch {
    return "";
  }
}

/** @param {{text: string}} note */
const sendToServer = (note) => call("feedback", note).then(() => "It is in the designer's inbox.");

/** @param {"tool" | "button"} look */
export function feedbackButton(look) {
  const props = { class: `${look} feedback-opener`, "aria-label": "Feedback" };
  return button([icon("megaphone"), el("span", {}, "Feedback")], openFeedback, props);
}

async function openFeedback() {
  scene.pause();
  const where = await whereabouts();
  const exported = site && (await import("../exported/playtest.js"));
  const text = el("textarea", { rows: 6, dir: "auto", required: true });
  text.value = withDraft((storage) => storage.getItem(DRAFT));
  text.oninput = () => withDraft((storage) => storage.setItem(DRAFT, text.value));
  const problem = el("p", { class: "problem", role: "alert" });
  const submit = el("button", { class: "button primary" });

  /** @param {SubmitEvent} [event] */
  async function send(event) {
    event?.preventDefault();
    submit.disabled = true;
    try {
      const extra = [...text.value].length - LIMITS.text;
      if (extra > 0) throw new Error(`That is ${extra} over the limit of ${LIMITS.text} characters.`);
      if (!text.value.trim()) throw new Error("There is nothing in it yet.");
      const note = { ...where, text: wellFormed(text.value.trim()) };
      const fate = await (exported ? exported.keepNote : sendToServer)(note);
      withDraft((storage) => storage.removeItem(DRAFT));
      const back = button("Carry on", () => dialog.close(), { class: "button primary" });
      fill(form, el("p", { role: "status" }, `Thank you. ${fate}`), back);
      back.focus();
    } catch (error) {
      problem.textContent = `${messageOf(error)} Your words are kept here.`;
      text.focus();
    }
    submit.disabled = false;
  }

  /** Gives whether all that was typed has been kept. */
  async function keepTyped() {
    if (text.isConnected && text.value.trim()) await send();
    return !(text.isConnected && text.value.trim());
  }

  const attached = where.run ? "This run and this moment go" : "The address of this page goes";
  const form = el(
    "form",
    { onsubmit: send },
    el("label", {}, "What was fun, dull, confusing or broken?", text),
    el("p", { class: "hint" }, `${attached} with it. Only the designer reads it.`),
    problem,
    submit,
  );
  const news = el("details", {}, el("summary", {}, "Get news by email"));
  news.addEventListener("toggle", () => news.append(newsForm()), { once: true });
  const controls = exported?.playtestControls(nameTheButton, keepTyped);
  function nameTheButton() {
    submit.textContent = !exported || exported.isSharing() ? "Send" : "Keep this note";
  }
  nameTheButton();
  const dialog = openDialog("Feedback", form, controls ?? news);
  dialog.classList.add("feedback-box");
  // Another site's frame blocks `autofocus`.
  text.focus();
  // What is typed here is not for the game.
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
}
