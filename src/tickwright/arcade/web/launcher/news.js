/** The optional sign-up for news, and the way to withdraw it. */

import { call } from "../shell/api.js";
import { button, el, fill, singleClicks } from "../shell/dom.js";
import { messageOf } from "../shell/notices.js";

export function newsForm() {
  // Not `type: "email"`, with which browsers refuse addresses in other scripts.
  const email = el("input", {
    inputmode: "email",
    autocomplete: "email",
    autocapitalize: "off",
    required: true,
  });
  const problem = el("p", { class: "problem", role: "alert" });
  const form = el("form", { class: "line-form news-form", "aria-label": "News by email", onsubmit: signUp });

  /** @param {string[]} emails */
  function show(emails) {
    if (emails.length) {
      const signedUp = el("p", { class: "signed-up" }, `News goes to ${emails.join(" and ")}.`);
      return fill(
        form,
        signedUp,
        button("Withdraw", () => change("news/withdraw", {})),
        problem,
      );
    }
    const promise = el(
      "p",
      { class: "hint" },
      "It is only for news of these games. You can withdraw it here.",
    );
    const submit = el("button", { class: "button" }, "Sign up");
    return fill(form, el("label", {}, "Email address", email), submit, promise, problem);
  }

  /**
   * @param {string} route
   * @param {object} body
   */
  async function change(route, body) {
    try {
      const { emails } = await call(route, body);
      problem.textContent = "";
      show(emails).querySelector("button")?.focus();
    } catch (error) {
      problem.textContent = messageOf(error);
    }
  }

  /** @param {SubmitEvent} event */
  function signUp(event) {
    event.preventDefault();
    change("news", { email: email.value });
  }

  call("news").then(
    ({ emails }) => emails.length && show(emails),
    (error) => fill(problem, messageOf(error)),
  );
  // Withdraw appears where Sign up was.
  return singleClicks(show([]));
}
