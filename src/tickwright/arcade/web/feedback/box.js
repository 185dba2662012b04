/** The feedback box. What is typed stays in the tab until the server has it. */

import { newsForm } from "../launcher/news.js";
import { call } from "../shell/api.js";
import { button, el, fill, icon } from "../shell/dom.js";
import { LIMITS } from "../shell/limits.js";
import { messageOf, openDialog } from "../shell/notices.js";
import { scene, wellFormed, whereabouts } from "./moment.js";

const DRAFT = "tickwright.feedback";

/** @param {"tool" | "button"} look */
export function feedbackButton(look) {
  const props = { class: `${look} feedback-opener`, "aria-label": "Feedback" };
  return button([icon("megaphone"), el("span", {}, "Feedback")], openFeedback, props);
}

async function openFeedback() {
  scene.pause();
  const where = await whereabouts();
  const text = el("textarea", { rows: 6, dir: "auto", required: true, autofocus: true });
  text.value = sessionStorage.getItem(DRAFT) ?? "";
  text.oninput = () => sessionStorage.setItem(DRAFT, text.value);
  const problem = el("p", { class: "problem", role: "alert" });
  const submit = el("button", { class: "button primary" }, "Send");

  /** @param {SubmitEvent} event */
  async function send(event) {
    event.preventDefault();
    submit.disabled = true;
    try {
      const extra = [...text.value].length - LIMITS.text;
      if (extra > 0) throw new Error(`That is ${extra} over the limit of ${LIMITS.text} characters.`);
      await call("feedback", { ...where, text: wellFormed(text.value) });
      sessionStorage.removeItem(DRAFT);
      const back = button("Carry on", () => dialog.close(), { class: "button primary" });
      fill(form, el("p", { role: "status" }, "Thank you. It is in the designer's inbox."), back);
      back.focus();
    } catch (error) {
      problem.textContent = `${messageOf(error)} Your words are kept here.`;
      text.focus();
    }
    submit.disabled = false;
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
  const dialog = openDialog("Feedback", form, news);
  dialog.classList.add("feedback-box");
  // What is typed here is not for the game.
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
}
