/** On a public server, the Lab opens only to the admin's token. */

import { call, keepToken } from "../api.js";
import { el, fill } from "../dom.js";
import { messageOf } from "../notices.js";

const TOKEN_WANTED = 401;

/** @param {HTMLElement} place Holds the form until the token is right. */
export async function admitted(place) {
  const { open, status } = await call("lab");
  if (open) return;
  if (status !== TOKEN_WANTED)
    throw new Error(
      "On a public server the Lab is for the admin only. Start it with TICKWRIGHT_ADMIN_TOKEN set.",
    );
  const token = el("input", { type: "password", autocomplete: "current-password", autofocus: true });
  const problem = el("p", { class: "problem", role: "alert" });
  await new Promise((resolve) => {
    /** @param {SubmitEvent} event */
    async function knock(event) {
      event.preventDefault();
      keepToken(token.value.trim());
      try {
        if ((await call("lab")).open) resolve(null);
        else problem.textContent = "That is not the admin token.";
        token.select();
      } catch (error) {
        problem.textContent = messageOf(error);
      }
    }
    const about = el("p", {}, "On this server the Lab is for the admin only.");
    const enter = el("button", { class: "button primary" }, "Open the Lab");
    fill(
      place,
      el(
        "form",
        { class: "door", onsubmit: knock },
        about,
        el("label", {}, "Admin token", token),
        enter,
        problem,
      ),
    );
  });
  fill(place);
}
