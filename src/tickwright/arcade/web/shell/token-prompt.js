/** On a public server, the admin's pages open only to the token. */

import { keepToken, TOKEN_WANTED } from "./admin-token.js";
import { call } from "./api.js";
import { el, fill } from "./dom.js";
import { messageOf } from "./notices.js";

/**
 * @param {HTMLElement} place Holds the form until the token is right.
 * @param {string} route Says whether the caller is the admin.
 * @param {string} room What is behind the door.
 */
export async function admitted(place, route, room) {
  const { open, status } = await call(route);
  if (open) return;
  if (status !== TOKEN_WANTED) {
    // Players' data opens to the token alone.
    const way =
      route === "admin"
        ? "It holds players' data, so it takes a password. Restart the server with TICKWRIGHT_ADMIN_TOKEN set to a long one of your choice, and type that here."
        : "If that is you, open the owner's link, which the server prints as it starts. A public server needs TICKWRIGHT_ADMIN_TOKEN set.";
    throw new Error(`Only whoever runs this arcade can open ${room}. ${way}`);
  }
  const token = el("input", { type: "password", autocomplete: "current-password", autofocus: true });
  const problem = el("p", { class: "problem", role: "alert" });
  await new Promise((resolve) => {
    /** @param {SubmitEvent} event */
    async function knock(event) {
      event.preventDefault();
      keepToken(token.value.trim());
      try {
        if ((await call(route)).open) resolve(null);
        else problem.textContent = "That is not the admin token.";
        token.select();
      } catch (error) {
        problem.textContent = messageOf(error);
      }
    }
    const about = el("p", {}, `On this server ${room} is for the admin only.`);
    const enter = el("button", { class: "button primary" }, `Open ${room}`);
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
