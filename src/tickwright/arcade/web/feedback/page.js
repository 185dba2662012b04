/** The server adds this to every page, ahead of the page's own script, so that it sees that one fail. */

import { feedbackButton } from "./box.js";
import { watchForErrors } from "./errors.js";

watchForErrors();
addEventListener("DOMContentLoaded", () => {
  const header = document.querySelector("body > header");
  const opener = feedbackButton("tool");
  const neighbour = header?.querySelector(".appearance-opener");
  if (neighbour) neighbour.after(opener);
  else (header?.querySelector("nav") ?? header ?? document.body).append(opener);
});
